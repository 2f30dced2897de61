// Runs of play in which a rule of `areas` could be slipped, or told wrongly.
#include "support/areas.h"

#include "engine/picture.h"
#include "odds/odds.h"

#define SUPPLIED "bases: {confederate: s}, "
#define BEYOND_N C(a, infantry, far, FOOT) U(u9, infantry, e, FOOT)
#define LEADERS C(hill, officer, h, "offense: 2, position: left") C(hood, officer, h, "offense: 2")
#define THREE(side, prefix, type, at)                                                              \
    side(prefix##1, type, at, "") side(prefix##2, type, at, "") side(prefix##3, type, at, "")

static void one_quiet_round(void) {
    fight("1", "3");
    act("stand");
}

TEST(an_attack_by_cavalry_leaves_the_defended_borders_as_they_were) {
    campaign(THREE(C, foot, infantry, s) THREE(C, horse, cavalry, s) THREE(U, d, infantry, h), "");
    act("move foot1,foot2,foot3 h");
    open_battle();
    act("mark center=ne left=e right=n");
    one_quiet_round();
    act("break-off; end");
    act("end");
    act("move horse1,horse2,horse3 h; move foot1,foot2,foot3 s");
    open_battle();
    assert_refused("mark center=w", "area-defense.cavalry");
    one_quiet_round();
    act("press");
    assert_refused("mark center=w", "area-defense.cavalry");
    one_quiet_round();
    act("break-off");
    assert_markers("n:union:defended ne:union:defended e:union:defended s:confederate:arrow");
}

TEST(a_line_that_a_file_marks_against_cavalry_defends_nothing) {
    campaign(C(horse, cavalry, h, FOOT) U(d, infantry, h, FOOT),
             UNDER_WAY "markers: [" MARKER(union, center, e) MARKER(union, defended, n) "]");
    one_quiet_round();
    act("break-off");
    assert_markers("n:union:defended");
}

TEST(an_attack_that_loses_its_infantry_is_still_no_cavalry_attack) {
    campaign(C(a, infantry, h, "strength: 1") C(horse, cavalry, h, FOOT "position: left")
                 LINE(U, d),
             BATTLE("orders: {left: diversion}"));
    fight("1", "1");
    assert_at("a", destroyed);
    assert_contains(state_of("battle"), "'mounted':false");
    act("stand");
    act("press");
    act("mark center=n");
}

// `left` is where the first of two divisions stands. The second is in the center.
static void close_with_center(const char *left, const char *ground, const char *switches,
                              const char *weights) {
    char units[512], more[256];
    bool split = strcmp(left, "left") == 0;
    snprintf(units, sizeof units,
             C(a, infantry, h, "strength: 20, position: %s") C(b, infantry, h, "strength: 20")
                 LEADERS U(d, infantry, h, FOOT) U(x, infantry, h, "strength: 1, position: right"),
             left);
    snprintf(more, sizeof more, UNDER_WAY "switches: {%s}", switches);
    Match *match = campaign_on(ground, "", units, more);
    if (split) {
        act("coordinate left,center center");
        roll("6");
    }
    fight("1", "4");
    assert_logged(match, weights);
    assert_int_equal(told("coordinated-attacks.combined"), split);
}

TEST(combined_positions_weigh_what_one_position_would) {
    for (const char *const *left = WORDS("left", "center"); *left; left++) {
        close_with_center(*left, "clear", "", "a weight of 32 against 12");
        close_with_center(*left, "woods", "troop-density: on", "a weight of 18 against 12");
    }
}

TEST(the_odds_of_a_round_list_the_modifiers_of_each_roll) {
    campaign_on("town", "", C(a, infantry, h, "strength: 20") U(d, infantry, h, "strength: 10"),
                ONLY_CENTER(assault));
    assert_string_equal(
        odds_reasons("fight"),
        "base.fire+1 base.fire-1 base.close-combat+2 base.close-combat+1 base.close-combat-1");
    assert_string_equal(odds_fact("fight", "modifier"), "2");
    const Match *match = campaign(TWO_LINES LEADERS, BATTLE("orders: {right: assault}"));
    act("coordinate left,center center");
    roll("6");
    json_t *odds =
        odds_answer(match->scenario, match->state,
                    (Question){.action = "fight", .ahead = true, .brief = true}, &(Refusal){0});
    const json_t *reasons = json_object_get(odds, "reasons");
    assert_int_equal(json_array_size(reasons), 4);
    assert_string_equal(string_at(json_array_get(reasons, 1), "text"),
                        "Close combat of the left and center: a weight of 24 against 12");
    assert_string_equal(string_at(json_array_get(reasons, 3), "text"),
                        "Close combat of the right: an assault");
    assert_int_equal(json_object_size(json_object_get(odds, "facts")), 0);
    json_decref(odds);
}

TEST(the_odds_of_a_probe_list_those_of_the_cavalry_combat) {
    campaign(C(horse, cavalry, h, "") U(guard, cavalry, h, "strength: 7, known: yes"), "");
    assert_string_equal(odds_reasons("probe horse"), "base.cavalry-combat-1");
}

TEST(each_die_is_followed_by_what_it_decided) {
    const Match *match = campaign(TWO_LINES, UNDER_WAY);
    act("fight");
    roll("1 6 1 1 1 6 1 5 3");
    const char *const *said = WORDS("is unharmed", "takes 1 hit", "is unharmed", "is unharmed",
                                    "is unharmed", "takes 1 hit", "repulsed", "checked", "checked");
    for (size_t i = 0; i < match->log.count; i++)
        if (match->log.entries[i].kind == EVENT_ROLL)
            assert_contains(match->log.entries[i + 1].text, *said++);
    assert_null(*said);
}

TEST(an_attack_in_which_both_sides_die_wins_nothing) {
    const char *units =
        C(a, infantry, h, "strength: 1") U(d, infantry, h, "strength: 1") REAR_GUARDS;
    campaign(units, UNDER_WAY);
    assert_string_equal(odds_chance("fight", "both-lost"), "'1/6'");
    fight("1", "6");
    assert_at("d", destroyed);
    campaign(C(a, infantry, h, "strength: 1") C(b, infantry, h, FOOT "position: reserve")
                 U(d, infantry, h, "strength: 1") U(x, infantry, h, FOOT "position: right")
                     U(y, infantry, h, FOOT "position: left"),
             UNDER_WAY);
    fight("1", "6");
    assert_at("a", destroyed);
    assert_null(strstr(state_of("battle"), "driven"));
}

TEST(an_attacker_who_is_fought_out_does_not_beat_a_line_that_stands) {
    campaign(C(a, infantry, h, "strength: 6") U(d, infantry, h, "strength: 6"), UNDER_WAY);
    fight("1", "6");
    assert_unit("a", "'effective':false");
    assert_unit("d", "'effective':false");
    act("stand");
    assert_true(is_pending("attack"));
}

TEST(a_house_rule_that_is_off_has_no_hold_on_a_stored_battle) {
    campaign(
        TWO_LINES LEADERS,
        BATTLE(
            "orders: {}, targets: {left: center}, tried: 'left,center', combined: yes") "switches: {coordinated-attacks: off}");
    act("order left assault center");
    fight("1", "3");
    assert_int_equal(told("coordinated-attacks.combined"), 0);
    campaign(
        TWO_LINES LEADERS,
        BATTLE(
            "tried: 'left,center'") "state: {pending: coordination-roll}, switches: {coordinated-attacks: off}");
    assert_true(is_pending("orders"));
    campaign(TWO_LINES, BATTLE("") "state: {pending: mark}, switches: {area-defense: off}");
    assert_true(is_pending("orders"));
    campaign(
        C(a, infantry, h, FOOT) U(d, infantry, h, FOOT),
        "markers: [" MARKER(union, defended,
                            n) "], house-rules: [{name: open, without: area-defense.defended}]");
    act("move a n");
}

TEST(only_an_effective_unit_cuts_a_line_and_only_a_unit_keeps_it_open) {
    campaign(BEYOND_N U(ruse, dummy, n, "") U(pope, commander, n, "") U(porter, officer, s, "")
                 U(worn, infantry, h, "effective: no"),
             SUPPLIED);
    act("end");
    assert_strength("a", 12);
    campaign(BEYOND_N U(d, cavalry, n, "") C(ruse, dummy, n, "") C(lee, commander, n, ""),
             SUPPLIED);
    act("end");
    assert_strength("a", 11);
}

static const char *warning_to_end(const Match *match) {
    static char warning[256];
    json_t *scene = picture_of_state(match->scenario, match->state, VIEWER_FIRST, true),
           *offer = NULL;
    warning[0] = '\0';
    EACH_JSON(offer, json_object_get(scene, "offers")) {
        if (string_at(offer, "warning"))
            snprintf(warning, sizeof warning, "%s", string_at(offer, "warning"));
    }
    json_decref(scene);
    return warning;
}

TEST(a_line_past_hidden_pieces_is_in_doubt_until_the_turn_is_ended_for_good) {
    for (const char *const *units =
             WORDS(BEYOND_N U(x, dummy, n, ""), BEYOND_N U(x, cavalry, n, ""));
         *units; units++) {
        Match *match = campaign(*units, SUPPLIED);
        assert_contains(warning_to_end(match), "may have cut off");
        json_t *odds =
            odds_answer(match->scenario, match->state,
                        (Question){.action = "end", .asker = VIEWER_FIRST}, &(Refusal){0});
        assert_true(true_at(odds, "unseen"));
        json_decref(odds);
        act("end");
        Refusal refusal = {0};
        assert_false(match_can_undo(match, VIEWER_FIRST, &refusal));
        text_free(&refusal.text);
    }
    assert_contains(warning_to_end(campaign(BEYOND_N U(x, cavalry, n, "known: yes"), SUPPLIED)),
                    "will weaken");
    assert_string_equal(warning_to_end(campaign(BEYOND_N U(x, officer, n, "known: yes"), SUPPLIED)),
                        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_by_cavalry_leaves_the_defended_borders_as_they_were),
        cmocka_unit_test(a_line_that_a_file_marks_against_cavalry_defends_nothing),
        cmocka_unit_test(an_attack_that_loses_its_infantry_is_still_no_cavalry_attack),
        cmocka_unit_test(combined_positions_weigh_what_one_position_would),
        cmocka_unit_test(the_odds_of_a_round_list_the_modifiers_of_each_roll),
        cmocka_unit_test(the_odds_of_a_probe_list_those_of_the_cavalry_combat),
        cmocka_unit_test(each_die_is_followed_by_what_it_decided),
        cmocka_unit_test(an_attack_in_which_both_sides_die_wins_nothing),
        cmocka_unit_test(an_attacker_who_is_fought_out_does_not_beat_a_line_that_stands),
        cmocka_unit_test(a_house_rule_that_is_off_has_no_hold_on_a_stored_battle),
        cmocka_unit_test(only_an_effective_unit_cuts_a_line_and_only_a_unit_keeps_it_open),
        cmocka_unit_test(a_line_past_hidden_pieces_is_in_doubt_until_the_turn_is_ended_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
