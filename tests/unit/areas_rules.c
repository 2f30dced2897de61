// The base game of `areas`, a test for each rule.
#include "support/areas.h"

#define PLAIN "switches: {area-defense: off}, "
#define SUPPLIED "bases: {confederate: s, union: back}, "

TEST(base_turn) {
    campaign(ONE_ON_ONE C(b, infantry, w, FOOT) U(late, cavalry, back, "arrives: 2"), PLAIN);
    assert_refused("move d n", "base.turn");
    assert_refused("attack h", "base.turn");
    act("move a h");
    skirmish(NULL);
    assert_refused("attack h", "base.turn");
    assert_refused("move b h", "base.turn");
    act("end");
    assert_refused("move late far", "base.move");
    act("end");
    assert_string_equal(state_of("turn"), "2");
    act("end");
    act("move late far");
}

TEST(base_hidden) {
    campaign(ONE_ON_ONE U(x, infantry, n, FOOT), PLAIN);
    act("move a h");
    assert_lacks("d", "known");
    skirmish(NULL);
    act("end");
    act("move d ne");
    assert_unit("d", "'known':true");
    act("move x ne");
    assert_lacks("d", "known");
    assert_unit("a", "'known':true");
}

TEST(base_dummies) {
    campaign(C(a, infantry, s, FOOT) U(ruse, dummy, h, "") U(x, infantry, n, FOOT)
                 U(y, infantry, far, FOOT) U(z, cavalry, far, ""),
             "");
    act("move a h");
    assert_refused("move a n", "base.move");
    act("attack h");
    assert_at("ruse", destroyed);
    assert_true(is_pending("attack"));
    act("end");
    assert_at("ruse", far);
    campaign(ONE_ON_ONE U(ruse, dummy, h, ""), "");
    act("move a h; attack h");
    assert_at("ruse", destroyed);
}

TEST(base_effective) {
    campaign(C(a, infantry, h, "strength: 12, wear: 1, full: 13") U(d, infantry, h, FOOT),
             PLAIN UNDER_WAY);
    fight("1", "1");
    assert_unit("a", "'effective':false");
    act("stand");
    act("end");
    act("end");
    assert_refused("attack h", "base.battle");
    act("end"); // no rest beside the enemy
    act("end");
    act("move a s");
    act("end"); // nor on the march
    assert_unit("a", "'effective':false");
    act("end");
    act("end");
    assert_lacks("a", "effective");
    Match *match = campaign(C(a, infantry, h, FOOT) U(d, infantry, h, FOOT "effective: no")
                                U(x, infantry, h, FOOT "position: reserve"),
                            UNDER_WAY);
    fight("1", "1");
    assert_logged(match, "a weight of 12 against 6");
}

TEST(base_communications) {
    campaign(C(a, infantry, far, FOOT "effective: no") C(horse, cavalry, far, "")
                 U(d, cavalry, n, "") U(x, infantry, back, FOOT),
             SUPPLIED);
    act("end");
    assert_strength("a", 11);
    assert_unit("a", "'effective':false");
    assert_strength("horse", 6);
    assert_string_equal(state_of("cut-off"), "{'confederate':1,'union':0}");
    act("end");
    act("move horse n");
    act("end");
    assert_strength("a", 11);
    campaign(C(a, infantry, far, FOOT) U(d, infantry, n, FOOT), SUPPLIED);
    act("end");
    assert_unit("a", "'known':true");
}

TEST(base_victory) {
    const char *terms = "objectives: [{at: e, points: 4}], points: {union: 3}, state: {turn: 9}";
    campaign(ONE_ON_ONE C(ruse, dummy, s, ""), terms);
    act("move ruse e; end");
    act("end");
    assert_string_equal(state_of("winner"), "'union'");
    campaign(C(a, infantry, s, FOOT "effective: no") U(d, infantry, h, FOOT), terms);
    act("move a e; end");
    assert_string_equal(state_of("held"), "");
    campaign(ONE_ON_ONE, terms);
    act("move a e; end");
    act("end");
    assert_string_equal(state_of("winner"), "'confederate'");
    Match *match = campaign(C(a, infantry, s, "strength: 10, full: 12") U(d, infantry, h, FOOT)
                                U(porter, officer, destroyed, ""),
                            "state: {turn: 9, cut-off: {union: 2}}");
    act("end");
    act("end");
    assert_logged(match, "wins, by 7 points to 2");
}

TEST(base_move) {
    campaign(C(a, infantry, w, FOOT) C(horse, cavalry, w, "") C(b, infantry, s, FOOT)
                 U(d, infantry, ne, FOOT),
             "");
    assert_refused("move a n", "base.move");
    assert_refused("move a,b h", "base.move");
    act("march a,horse n");
    assert_refused("move a far", "base.move");
    act("march horse back");
    assert_refused("move horse far", "base.move");
    campaign_on("swamp", "",
                C(a, infantry, s, FOOT) C(b, infantry, w, FOOT) U(d, infantry, e, FOOT),
                "settings: {infantry.move: 1}");
    act("move a h");
    campaign_on("swamp", "", C(b, infantry, w, FOOT) U(d, infantry, e, FOOT), "");
    act("move b s");
    assert_refused("move b h", "base.move");
    campaign(ONE_ON_ONE, "");
    act("move a h");
    assert_refused("move a s", "base.move");
    assert_refused("with a", "base.move");
    campaign(C(a, infantry, s, FOOT) C(horse, cavalry, s, "") U(ruse, dummy, h, "") REAR_GUARDS,
             "");
    act("move a,horse h; probe horse");
    assert_refused("move a n", "base.move");
    assert_lacks("horse", "known");
}

TEST(base_rivers) {
    campaign_on("clear", "river: [[s, h]], ridge: [[s, e]]", ONE_ON_ONE, "");
    assert_refused("move a h", "base.rivers");
    assert_refused("move a e", "base.rivers");
    Match *match = campaign_on("clear", "bridge: [[s, h]], river: [[h, n]]", ONE_ON_ONE, PLAIN);
    act("move a h");
    open_battle();
    fight("1", "4");
    assert_string_equal(logged_modifiers(match), "base.rivers-1");
    assert_refused("withdraw n", "base.rivers");
}

TEST(base_ride_through) {
    campaign(C(horse, cavalry, s, "") C(stuart, officer, s, "") C(ruse, dummy, s, "")
                 U(d, infantry, h, FOOT),
             "");
    act("move horse,stuart,ruse h");
    assert_refused("move stuart n", "base.ride-through");
    assert_refused("move horse,ruse n", "base.move");
    act("move horse,stuart n");
    assert_at("stuart", n);
    assert_unit("horse", "'known':true");
    assert_lacks("d", "known");
}

TEST(base_probe) {
    campaign(ONE_ON_ONE C(horse, cavalry, s, "") C(more, cavalry, s, "") U(ruse, dummy, h, ""), "");
    assert_refused("probe horse", "base.probe");
    act("move a,horse,more h");
    assert_refused("probe a", "base.probe");
    act("probe horse");
    assert_unit("d", "'known':true");
    assert_at("ruse", destroyed);
    assert_lacks("a", "known");
    assert_refused("probe more", "base.probe");
    assert_refused("move horse n", "base.move");
}

TEST(base_cavalry_combat) {
    const char *units = C(horse, cavalry, s, "strength: 9") U(d, infantry, h, FOOT)
        U(guard, cavalry, h, "strength: 4");
    campaign(units, "");
    act("move horse h; move horse n");
    assert_string_equal(modifiers("meet"), "base.cavalry-combat+2");
    assert_string_equal(chance("meet", "stopped"), "'1/6'");
    act("meet");
    roll("1");
    assert_at("horse", h);
    assert_strength("horse", 8);
    assert_refused("move horse n", "base.move");
    campaign(units, "");
    act("move horse h; probe horse");
    act("meet");
    roll("2");
    assert_strength("guard", 3);
    assert_unit("d", "'known':true");
    // Whether or not the cavalry is there, the defender is asked.
    campaign(C(horse, cavalry, s, "") U(d, infantry, h, FOOT) U(guard, cavalry, far, ""), "");
    act("move horse h; move horse n");
    assert_refused("meet", "base.cavalry-combat");
    act("pass");
    assert_at("horse", n);
}

TEST(base_battle) {
    campaign(TWO_LINES, PLAIN UNDER_WAY);
    assert_refused("break-off", "base.battle");
    for (int round = 1; round <= 4; round++) {
        fight("1", "3");
        act("stand");
        if (round < 4)
            act("press");
    }
    assert_string_equal(state_of("battle"), "");
    campaign(C(a, infantry, s, FOOT) U(porter, officer, h, "") REAR_GUARDS, "");
    act("move a h");
    act("attack h");
    assert_at("porter", destroyed);
}

TEST(base_positions) {
    Match *match = campaign(C(a, infantry, h, "strength: 40") U(d, infantry, h, FOOT), PLAIN);
    act("attack h");
    act("place d reserve");
    assert_refused("ready", "base.positions");
    assert_refused("place a left", "base.positions");
    act("place d center; ready");
    act("place a reserve");
    assert_refused("ready", "base.positions");
    act("place a center; ready");
    fight("1", "1");
    assert_logged(match, "a weight of 32 against 12");
}

TEST(base_orders) {
    campaign(TWO_LINES, UNDER_WAY);
    assert_refused("order left assault left", "base.orders");
    act("order left assault center; order left assault right; order center hold; order right hold; order left hold");
    assert_refused("fight", "base.orders");
    act("order center advance");
    fight("1", "3");
    act("stand");
    act("press");
    assert_contains(state_of("battle"), "'left':'hold','center':'advance'");
    campaign(LINE(C, a) U(d, infantry, h, FOOT "position: left"), UNDER_WAY);
    assert_refused("order left advance right", "base.orders");
    act("order left advance left");
    campaign(C(a, infantry, h, FOOT) C(b, infantry, h, FOOT "position: left, effective: no")
                 LINE(U, d),
             UNDER_WAY);
    assert_refused("order left advance", "base.orders");
}

TEST(base_diversion) {
    Match *match = campaign(
        TWO_LINES U(x, infantry, h, FOOT "position: reserve"),
        BATTLE(
            "orders: {left: diversion, center: assault, right: hold}, targets: {center: right}"));
    act("fight");
    roll("1 1");
    assert_logged(match, "Union right fires at the left");
    assert_contains(logged_modifiers(match), "base.diversion-1");
    roll("1");
    assert_contains(logged_modifiers(match), "base.diversion-2");
    roll("1 3");
    assert_refused("place x left", "base.diversion");
    act("place x right");
}

TEST(base_flank) {
    Match *match =
        campaign(C(a, infantry, h, FOOT "position: left") U(d, infantry, h, FOOT), UNDER_WAY);
    fight("1", "1");
    assert_string_equal(logged_modifiers(match), "base.flank+1 base.flank+1 base.flank+2");
}

TEST(base_fire) {
    const char *units = C(a, infantry, h, FOOT) C(guns, artillery, h, "strength: 8")
        C(b, infantry, h, FOOT "position: left") U(d, infantry, h, FOOT);
    Match *match = campaign_on("woods", "", units, ONLY_CENTER(assault));
    act("fight");
    roll("5"); // the defender first, with 1 more against an assault
    assert_strength("a", 11);
    assert_strength("guns", 8);
    roll("6");
    assert_logged(match, "with a weight of 25.5");
    assert_string_equal(logged_modifiers(match), "base.fire+1 base.fire-1");
    assert_strength("d", 11);
    campaign(units, ONLY_CENTER(advance));
    act("fight");
    roll("4 4");
    assert_strength("a", 12);
    assert_strength("d", 11);
}

TEST(base_massed_fire) {
    const char *units = C(guns, artillery, h, "strength: 14") U(d, infantry, h, FOOT);
    campaign(units, ONLY_CENTER(advance));
    act("fight");
    roll("1 6"); // a weight of 26 is heavy fire and steady fire
    assert_strength("d", 9);
    assert_int_equal(told("base.massed-fire"), 1);
    campaign(units, ONLY_CENTER(advance) "house-rules: [{name: box, without: base.massed-fire}]");
    act("fight");
    roll("1 6");
    assert_strength("d", 10);
}

TEST(base_close_combat) {
    const char *units = C(a, infantry, h, "strength: 16") C(hill, officer, h, "offense: 2")
        U(d, infantry, h, "strength: 8") U(porter, officer, h, "defense: 3")
            U(x, infantry, h, FOOT "position: reserve");
    Match *match = campaign_on("hill", "", units, ONLY_CENTER(assault));
    fight("1", "1");
    assert_string_equal(
        logged_modifiers(match),
        "base.fire+1 base.close-combat+2 base.close-combat+1 base.close-combat-1 base.close-combat-1");
    assert_strength("a", 14);
    campaign(units, ONLY_CENTER(advance));
    fight("1", "5");
    assert_strength("a", 15);
    assert_unit("d", "'strength':7,'full':8,'wear':1,'known':true}");
    campaign(units, ONLY_CENTER(advance));
    fight("1", "6");
    assert_strength("a", 16);
    assert_unit("d", "'effective':false,'known':true,'position':'reserve'");
    assert_unit("porter", "'position':'reserve'");
}

TEST(base_piecemeal) {
    Match *match = campaign(TWO_LINES, BATTLE("orders: {right: hold}, targets: {left: center}"));
    fight("1", "4");
    assert_string_equal(logged_modifiers(match), "base.piecemeal-2");
    assert_strength("al", 12);
    assert_strength("ac", 11);
}

TEST(base_reserves) {
    campaign(TWO_LINES U(x, infantry, h, FOOT "position: reserve")
                 U(worn, infantry, h, FOOT "position: reserve, effective: no")
                     C(b, infantry, h, FOOT "position: reserve"),
             UNDER_WAY);
    assert_refused("place b left", "base.battle");
    fight("1", "3");
    assert_refused("place worn left", "base.reserves");
    assert_refused("place dl center", "base.reserves");
    act("place x left; stand");
    act("place b right; press");
    assert_unit("x", "'position':'left'");
    campaign(TWO_LINES C(hill, officer, h, "position: reserve"), PLAIN ONLY_CENTER(advance));
    fight("1", "3");
    act("stand");
    act("place hill left; press");
    assert_contains(state_of("battle"), "'left':'hold'");
}

TEST(base_withdraw) {
    campaign(TWO_LINES C(ruse, dummy, e, ""),
             PLAIN BATTLE("orders: {left: assault, center: assault, right: hold}"));
    assert_refused("withdraw n", "base.battle");
    fight("1", "6");
    assert_refused("stand", "base.withdraw");
    assert_refused("withdraw e", "base.withdraw");
    assert_refused("withdraw far", "base.withdraw");
    act("withdraw n");
    assert_at("dl", n);
    campaign_on("clear", "river: [[h, n], [h, ne], [h, e], [h, s]]", TWO_LINES REAR_GUARDS,
                PLAIN BATTLE("orders: {left: assault, center: assault}"));
    fight("1", "6");
    assert_at("dl", destroyed);
}

static const struct CMUnitTest tests[] = {
    RULE("base.turn", base_turn),
    RULE("base.hidden", base_hidden),
    RULE("base.dummies", base_dummies),
    RULE("base.effective", base_effective),
    RULE("base.communications", base_communications),
    RULE("base.victory", base_victory),
    RULE("base.move", base_move),
    RULE("base.rivers", base_rivers),
    RULE("base.ride-through", base_ride_through),
    RULE("base.probe", base_probe),
    RULE("base.cavalry-combat", base_cavalry_combat),
    RULE("base.battle", base_battle),
    RULE("base.positions", base_positions),
    RULE("base.orders", base_orders),
    RULE("base.diversion", base_diversion),
    RULE("base.flank", base_flank),
    RULE("base.fire", base_fire),
    RULE("base.massed-fire", base_massed_fire),
    RULE("base.close-combat", base_close_combat),
    RULE("base.piecemeal", base_piecemeal),
    RULE("base.reserves", base_reserves),
    RULE("base.withdraw", base_withdraw),
};

TEST(every_base_rule_has_a_test) {
    assert_tests_cover(&campaign(ONE_ON_ONE, "")->scenario->book, BASE_RULES, tests,
                       COUNT_OF(tests));
}

int main(void) {
    const struct CMUnitTest others[] = {
        cmocka_unit_test(every_base_rule_has_a_test),
    };
    return cmocka_run_group_tests(tests, NULL, finish) +
           cmocka_run_group_tests(others, NULL, finish);
}
