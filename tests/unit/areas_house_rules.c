// The house rules of `areas`, a test for each, and the whole life of each marker.
#include "support/areas.h"

#include "odds/odds.h"

#define IN_CONTACT C(a, infantry, h, FOOT) U(d, infantry, h, FOOT)
#define ARROW_S MARKER(confederate, arrow, s)
#define DEFENDED_N MARKER(union, defended, n)
#define MARKERS(list) "markers: [" list "], "
#define OFFICERS                                                                                   \
    C(hill, officer, h, "offense: 2, position: left")                                              \
    C(hood, officer, h, "offense: 1") C(ewell, officer, h, "offense: 0")

TEST(troop_density_limit) {
    const char *units = C(a, infantry, h, "strength: 30") U(d, infantry, h, "strength: 10");
    Match *match = campaign_on("swamp", "", units, UNDER_WAY "switches: {troop-density: on}");
    fight("1", "3");
    assert_logged(match, "fires at the center, with a weight of 12");
    assert_int_equal(told("troop-density.limit"), 1);
    match = campaign_on("swamp", "", units, UNDER_WAY);
    fight("1", "3");
    assert_logged(match, "a weight of 27 against 10");
}

TEST(area_defense_arrow) {
    campaign(ONE_ON_ONE C(guns, artillery, w, "") C(horse, cavalry, e, "") C(ruse, dummy, e, "")
                 C(lee, commander, e, "") C(b, infantry, n, FOOT),
             "");
    act("move horse,ruse,lee h; move b far");
    assert_markers("");
    act("move a h; move guns h");
    assert_markers("s:confederate:arrow w:confederate:arrow");
}

TEST(area_defense_arrow_ends) {
    campaign(IN_CONTACT, MARKERS(ARROW_S) "state: {side: union}");
    act("move d n");
    assert_markers("");
    campaign(IN_CONTACT C(ruse, dummy, h, "") C(worn, infantry, h, "effective: no"),
             MARKERS(ARROW_S));
    act("move a s");
    assert_markers("");
    campaign(IN_CONTACT, MARKERS(ARROW_S) "state: {side: union}");
    act("attack h");
    assert_markers("");
    assert_int_equal(told("area-defense.arrow-ends"), 1);
}

TEST(area_defense_no_exit) {
    campaign(IN_CONTACT C(horse, cavalry, w, "") U(x, infantry, s, FOOT),
             MARKERS(ARROW_S DEFENDED_N));
    assert_refused("move a n", "area-defense.no-exit");
    act("move horse h");
    assert_refused("move horse n", "area-defense.no-exit");
    act("end");
    assert_refused("move d s", "area-defense.no-exit");
    act("move x h");
    assert_markers("n:union:defended s:confederate:arrow s:union:arrow");
    campaign(IN_CONTACT, UNDER_WAY MARKERS(ARROW_S));
    fight("1", "3");
    assert_refused("withdraw s", "area-defense.no-exit");
}

TEST(area_defense_mark) {
    campaign(IN_CONTACT, "");
    open_battle();
    act("mark none");
    fight("1", "3");
    act("stand");
    act("press");
    act("mark center=e");
    assert_markers("e:union:center");
    assert_refused("mark center=n", "area-defense.mark");
    campaign(IN_CONTACT, "");
    open_battle();
    for (int round = 1; round <= 2; round++) {
        act("mark none");
        fight("1", "3");
        act("stand");
        act("press");
    }
    assert_refused("mark center=n", "area-defense.mark");
    campaign(IN_CONTACT, "");
    open_battle();
    act("mark center=e");
    fight("1", "3");
    act("stand");
    act("press");
    assert_true(is_pending("orders"));
    campaign(IN_CONTACT, BATTLE("") MARKERS(DEFENDED_N));
    assert_markers("");
    act("mark center=e");
    const Match *match = campaign(IN_CONTACT, UNDER_WAY MARKERS(MARKER(union, center, e)));
    Refusal refusal = {0};
    assert_null(odds_answer(match->scenario, match->state,
                            (Question){.action = "mark center=n", .staged = true}, &refusal));
    assert_string_equal(refusal.rule, "area-defense.mark");
    text_free(&refusal.text);
}

TEST(area_defense_shape) {
    campaign(IN_CONTACT, "");
    open_battle();
    assert_refused("mark left=e", "area-defense.shape");
    assert_refused("mark center=far", "area-defense.shape");
    assert_refused("mark center=e left=ne", "area-defense.shape");
    assert_refused("mark center=e right=n", "area-defense.shape");
    assert_refused("mark center=w left=n", "area-defense.shape");
    act("mark right=ne center=e left=s");
    assert_markers("ne:union:right e:union:center s:union:left");
}

TEST(area_defense_eligible) {
    campaign(IN_CONTACT C(ruse, dummy, n, ""), MARKERS(ARROW_S));
    open_battle();
    assert_refused("mark center=e left=s", "area-defense.eligible");
    assert_refused("mark center=ne right=n", "area-defense.eligible");
    act("mark center=e right=ne");
    campaign(IN_CONTACT C(x, dummy, n, "") C(y, dummy, ne, "") C(z, dummy, e, ""),
             MARKERS(ARROW_S MARKER(confederate, arrow, w)));
    open_battle();
    assert_true(is_pending("orders"));
}

TEST(area_defense_way_out) {
    campaign_on("clear", "river: [[h, n]]", IN_CONTACT C(x, dummy, ne, "") U(y, dummy, ne, ""),
                MARKERS(MARKER(confederate, defended, e)));
    open_battle();
    assert_refused("mark center=ne left=e right=n", "area-defense.way-out");
    act("mark center=e left=s right=ne");
}

TEST(area_defense_withdraw) {
    campaign(IN_CONTACT, "");
    open_battle();
    act("mark center=e");
    fight("1", "3");
    assert_refused("withdraw n", "area-defense.withdraw");
    act("withdraw e");
    assert_int_equal(told("area-defense.withdraw"), 1);
    assert_markers("");
    campaign(IN_CONTACT, UNDER_WAY);
    fight("1", "3");
    act("withdraw n");
}

TEST(area_defense_defended) {
    campaign(C(a, infantry, h, FOOT) U(d, infantry, h, FOOT)
                 U(worn, infantry, h, "effective: no, position: left")
                     U(porter, officer, h, "position: right"),
             ONLY_CENTER(diversion)
                 MARKERS(MARKER(union, center, e) MARKER(union, left, s) MARKER(union, right, ne)));
    fight("1", "3");
    act("stand");
    act("break-off");
    assert_markers("e:union:defended");
}

TEST(area_defense_defended_ends) {
    campaign(IN_CONTACT, MARKERS(DEFENDED_N));
    act("move a s");
    assert_markers("");
    campaign(IN_CONTACT U(porter, officer, h, ""), MARKERS(DEFENDED_N) "state: {side: union}");
    act("move d n");
    assert_markers("");
    campaign(IN_CONTACT, MARKERS(DEFENDED_N));
    skirmish("mark center=e");
    assert_markers("e:union:defended");
    assert_int_equal(told("area-defense.defended-ends"), 1);
}

TEST(area_defense_breach) {
    campaign(IN_CONTACT C(horse, cavalry, n, "") C(b, infantry, n, FOOT), MARKERS(DEFENDED_N));
    act("move horse h");
    assert_markers("n:union:defended");
    act("move b h");
    assert_markers("n:confederate:arrow");
    campaign(C(ruse, dummy, h, "") U(d, infantry, h, FOOT) C(worn, infantry, n, "effective: no"),
             MARKERS(DEFENDED_N));
    act("move worn h");
    assert_markers("n:union:defended");
}

TEST(area_defense_cavalry) {
    campaign(IN_CONTACT C(horse, cavalry, n, "") U(guard, cavalry, h, ""), MARKERS(DEFENDED_N));
    act("move horse h; move horse e");
    act("meet");
    roll("6");
    assert_at("horse", e);
    assert_markers("n:union:defended");
    campaign(C(horse, cavalry, h, "") U(d, infantry, h, FOOT),
             MARKERS(DEFENDED_N MARKER(union, arrow, e)));
    open_battle();
    assert_refused("mark center=s", "area-defense.cavalry");
    assert_markers("n:union:defended");
}

TEST(area_defense_communications) {
    campaign(IN_CONTACT, MARKERS(DEFENDED_N MARKER(union, arrow, ne) MARKER(union, arrow, e)
                                     MARKER(union, defended, s)
                                         MARKER(union, defended, w)) "bases: {confederate: back}");
    act("end");
    assert_strength("a", 12);
    campaign_on("clear", "river: [[s, w]]", IN_CONTACT C(b, infantry, w, FOOT),
                MARKERS(MARKER(union, defended, w)) "bases: {confederate: back}");
    act("end");
    assert_strength("b", 12);
}

TEST(coordinated_attacks_needs) {
    campaign(TWO_LINES OFFICERS C(lee, commander, h, "position: right"),
             BATTLE("orders: {left: assault}"));
    assert_refused("coordinate center,right center", "coordinated-attacks.needs");
    assert_refused("coordinate left,center center", "coordinated-attacks.needs");
    act("order left diversion; order center diversion");
    assert_refused("coordinate left,center center", "coordinated-attacks.needs");
    act("order left advance; order center advance");
    assert_refused("coordinate left,center left", "base.orders");
    act("coordinate left,center right");
}

TEST(coordinated_attacks_roll) {
    campaign(TWO_LINES OFFICERS C(lee, commander, h, "position: reserve")
                 U(porter, officer, h, "defense: 3") U(sykes, officer, h, "defense: 1"),
             UNDER_WAY);
    assert_string_equal(
        modifiers("coordinate left,center center"),
        "coordinated-attacks.roll+2 coordinated-attacks.roll+1 coordinated-attacks.roll-3 coordinated-attacks.roll+1");
    assert_string_equal(chance("coordinate left,center center", "coordinated"), "'1/3'");
    assert_string_equal(chance("coordinate left,center right", "coordinated"), "'5/6'");
    act("coordinate left,center center");
    roll("4");
    assert_refused("coordinate left,center right", "coordinated-attacks.roll");
    assert_refused("order left hold", "coordinated-attacks.roll");
    fight("1", "4");
    assert_int_equal(told("coordinated-attacks.combined"), 0);
    act("stand");
    act("press");
    act("mark none");
    act("coordinate left,center center");
    campaign(TWO_LINES OFFICERS C(lee, commander, h, ""), UNDER_WAY);
    assert_string_equal(fact("coordinate left,center center", "modifier"), "3");
}

TEST(coordinated_attacks_combined) {
    Match *match = campaign(TWO_LINES OFFICERS, BATTLE("orders: {right: hold}"));
    act("coordinate left,center center");
    roll("3");
    act("fight");
    roll("1 1 1");
    assert_true(is_pending("attacker-fires"));
    roll("1 1 1");
    assert_logged(match, "a weight of 24 against 12");
    assert_int_equal(told("coordinated-attacks.combined"), 1);
    assert_true(is_pending("stand"));
}

static const struct CMUnitTest tests[] = {
    RULE("troop-density.limit", troop_density_limit),
    RULE("area-defense.arrow", area_defense_arrow),
    RULE("area-defense.arrow-ends", area_defense_arrow_ends),
    RULE("area-defense.no-exit", area_defense_no_exit),
    RULE("area-defense.mark", area_defense_mark),
    RULE("area-defense.shape", area_defense_shape),
    RULE("area-defense.eligible", area_defense_eligible),
    RULE("area-defense.way-out", area_defense_way_out),
    RULE("area-defense.withdraw", area_defense_withdraw),
    RULE("area-defense.defended", area_defense_defended),
    RULE("area-defense.defended-ends", area_defense_defended_ends),
    RULE("area-defense.breach", area_defense_breach),
    RULE("area-defense.cavalry", area_defense_cavalry),
    RULE("area-defense.communications", area_defense_communications),
    RULE("coordinated-attacks.needs", coordinated_attacks_needs),
    RULE("coordinated-attacks.roll", coordinated_attacks_roll),
    RULE("coordinated-attacks.combined", coordinated_attacks_combined),
};

TEST(every_house_rule_has_a_test) {
    assert_tests_cover(&campaign(ONE_ON_ONE, "")->scenario->book, HOUSE_RULES, tests,
                       COUNT_OF(tests));
}

TEST(markers_live_through_attack_counterattack_cavalry_and_breach) {
    campaign(ONE_ON_ONE C(b, infantry, far, FOOT) C(horse, cavalry, w, "")
                 U(guard, cavalry, e, FOOT) U(x, infantry, e, FOOT),
             "");
    act("move a h");
    skirmish("mark center=n left=ne");
    assert_markers("n:union:defended s:confederate:arrow");
    act("end");
    act("move x,guard h");
    assert_markers("n:union:defended e:union:arrow s:confederate:arrow");
    skirmish("mark center=w"); // the Union's stay through its own attack
    assert_markers("n:union:defended e:union:arrow w:confederate:defended");
    act("end");
    act("move horse h; probe horse");
    act("meet");
    roll("6");
    assert_markers("n:union:defended e:union:arrow w:confederate:defended");
    act("march b h");
    assert_markers("n:confederate:arrow e:union:arrow w:confederate:defended");
    skirmish("mark center=e");
    assert_markers("n:confederate:arrow e:union:defended w:confederate:defended");
    act("end");
    act("move d,x,guard ne");
    assert_markers("");
}

TEST(markers_go_with_the_last_effective_unit_whatever_wears_it_down) {
    const char *frail =
        C(a, infantry, h, "strength: 6") U(d, infantry, h, FOOT) U(guard, cavalry, s, "");
    campaign(frail, UNDER_WAY MARKERS(ARROW_S));
    act("fight");
    roll("6");
    assert_markers("");
    campaign(frail, MARKERS(ARROW_S) "bases: {confederate: s}");
    act("end");
    assert_markers("");
    campaign(C(horse, cavalry, h, "") U(guard, cavalry, h, ""), MARKERS(DEFENDED_N));
    act("probe horse");
    act("meet");
    roll("6");
    assert_markers("");
}

TEST(a_force_with_every_exit_barred_stays_and_surrenders_only_when_beaten) {
    campaign(C(a, infantry, s, FOOT) C(b, infantry, e, FOOT) C(c, infantry, n, FOOT)
                 C(ruse, dummy, ne, "") U(d, infantry, h, FOOT) REAR_GUARDS,
             "");
    act("move a h; move b h; move c h");
    open_battle();
    fight("1", "1");
    act("stand");
    act("press");
    fight("1", "6");
    assert_at("d", destroyed);
    assert_markers("");
}

TEST(without_area_defense_nothing_is_marked_or_barred) {
    campaign(ONE_ON_ONE, "switches: {area-defense: off}");
    act("move a h");
    open_battle();
    assert_refused("mark center=n", "base.battle");
    fight("1", "3");
    act("withdraw s");
}

int main(void) {
    const struct CMUnitTest others[] = {
        cmocka_unit_test(every_house_rule_has_a_test),
        cmocka_unit_test(markers_live_through_attack_counterattack_cavalry_and_breach),
        cmocka_unit_test(markers_go_with_the_last_effective_unit_whatever_wears_it_down),
        cmocka_unit_test(a_force_with_every_exit_barred_stays_and_surrenders_only_when_beaten),
        cmocka_unit_test(without_area_defense_nothing_is_marked_or_barred),
    };
    return cmocka_run_group_tests(tests, NULL, finish) +
           cmocka_run_group_tests(others, NULL, finish);
}
