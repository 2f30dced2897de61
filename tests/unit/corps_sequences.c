// Plays of several steps, in which a house rule of `corps` has to hold to the end.
#include "support/corps.h"

#define TIRED ROOMY ", state: {tracks: {french: {fatigue: 3}}}"
#define WORN F(f, infantry, A1, 4, "lost: 2") P(p, infantry, L12, 30, "")
#define WORN_TRACK ROOMY ", state: {tracks: {french: {casualties: 2, fatigue: 1}}}"

TEST(a_corps_recovers_all_its_casualties_and_keeps_its_fatigue) {
    battle(WORN, WORN_TRACK);
    for (int turn = 0; turn < 2; turn++) {
        fight("end", "1");
        pass(1);
    }
    pass(4); // with nothing left to roll for
    assert_unit("f", "'strength':6,");
    assert_track("'fatigue':1");
}

TEST(a_setting_caps_what_is_regained) {
    battle(WORN, WORN_TRACK ", settings: {reorganize-limit: 50}");
    fight("end", "1");
    pass(4);
    assert_unit("f", "'strength':5,");
    assert_track("'casualties':1,'fatigue':1");
}

TEST(a_corps_in_bivouac_neither_assaults_nor_bombards) {
    battle(DUEL F(guns, artillery, E6, 2, "") F(g, infantry, D6, 4, "corps: other"),
           TIRED ", map: {edges: {bridge: [[E6, E5]]}}");
    act("bivouac french");
    assert_refused("attack f E5", "fatigue.bivouac");
    assert_refused("attack g,f E5", "fatigue.bivouac");
    assert_refused("bombard guns E5", "fatigue.bivouac");
    assert_string_equal(fact("assault E5", "attack"), "4");
    act("end");
    assert_track("'fatigue':2");
}

TEST(guns_in_bivouac_do_not_fire_with_those_of_another_corps) {
    battle(DUEL F(guns, artillery, E6, 2, "") F(awake, artillery, E6, 1, "corps: other"),
           TIRED ", map: {edges: {river: [[E6, E5]]}}");
    act("bivouac french");
    assert_string_equal(fact("bombard awake E5", "guns"), "1");
}

TEST(a_corps_that_has_fought_cannot_then_bivouac) {
    battle(DUEL F(guns, artillery, E6, 2, ""), TIRED ", map: {edges: {river: [[E6, E5]]}}");
    fight("bombard guns E5", "6");
    assert_refused("bivouac french", "base.turn");
}

TEST(a_bivouac_that_the_enemy_retreats_up_to_gives_no_rest) {
    battle(F(f, infantry, E3, 4, "") F(g, infantry, E6, 4, "corps: other")
               P(p, infantry, E5, 4, ""),
           TIRED);
    fight("bivouac french; attack g E5", "5 6");
    fight("retreat p E4", "6");
    act("end");
    assert_track("'fatigue':3");
}

TEST(fatigue_that_is_switched_off_counts_for_nothing) {
    battle(APART, "corps: [{id: french, level: 3}], switches: {fatigue: off}, "
                  "state: {tracks: {french: {fatigue: 3, marches: 2, marks: [bivouac]}}}");
    assert_null(strstr(state_of("tracks"), "demoralized"));
    act("move f E9; end");
    assert_string_equal(to_move(), "prussian");
    assert_int_equal(told("sustained-march.reset") + told("fatigue.bivouac"), 0);
}

#define STEADY(id, at, strength) F(id, infantry, at, strength, "morale: 6")

// At 3:2 both stacks stand against a Dr, and the exchange leaves the line too weak for two hexes.
static void close_in_mid_assault(void) {
    battle(LINE("[E5, F5]", 5) STEADY(a, D4, 4) STEADY(b, E4, 5), PRUSSIANS_FIRST "," ROOMY);
    fight("attack p D4,E4", "5 1 1");
    assert_unit("p", "'strength':4,'morale':4,'at':'E5','formation'");
}

TEST(a_line_that_closes_to_one_hex_goes_on_against_the_one_that_its_owner_picks) {
    const char *const cases[][3] = {{"renew D4", "a", "b"}, {"renew E4", "b", "a"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        close_in_mid_assault();
        assert_string_equal(to_move(), "prussian");
        assert_refused("end", "base.turn");
        assert_refused("renew F4", "stand-or-retreat.renew");
        fight(cases[i][0], "2"); // 8 against 4 makes it an exchange
        assert_unit(cases[i][1], "'strength':3,");
        assert_unit(cases[i][2], "'strength':4,");
        assert_string_equal(state_of("pending"), "['assault']");
    }
}

TEST(those_who_could_begin_against_both_hexes_go_on_against_both) {
    battle(WIDE STEADY(a, D4, 8) STEADY(b, E4, 8), PRUSSIANS_FIRST "," ROOMY);
    fight("attack p D4,E4", "5 1 1");
    assert_string_equal(state_of("assault"), "{'hexes':['D4','E4']}");
    assert_string_equal(to_move(), "dice");
    battle(P(p, infantry, E5, 16, "") STEADY(a, D4, 8) STEADY(b, E4, 8), PRUSSIANS_FIRST "," ROOMY);
    fight("attack p D4,E4", "5 1 1");
    assert_string_equal(state_of("assault"), "{'hexes':['D4','E4']}");
    assert_string_equal(to_move(), "dice");
}

TEST(a_column_that_the_line_has_left_goes_on_against_the_hex_that_it_touches) {
    battle(WIDE P(k, infantry, C4, 4, "morale: 6") STEADY(a, D4, 15) STEADY(b, E4, 15),
           PRUSSIANS_FIRST "," ROOMY);
    fight("attack p,k D4,E4", "2 5");
    fight("retreat p E6", "5");
    assert_string_equal(state_of("assault"), "{'hexes':['D4']}");
    assert_null(strstr(unit("b"), "defending"));
}

#define GUNS(strength) P(guns, artillery, E5, strength, "division: d")

TEST(a_line_of_one_hex_fires_only_to_its_front) {
    battle(LINE("E5", 4) GUNS(3) WEAK(rear, E6) WEAK(flank, F5), PRUSSIANS_FIRST);
    assert_refused("bombard guns E6", "line.bombard");
    assert_refused("bombard guns F5", "line.bombard");
    assert_refused("bombard guns", "line.bombard");
    battle(LINE("E5", 4) GUNS(3) WEAK(rear, E6) WEAK(front, E4), PRUSSIANS_FIRST);
    fight("bombard guns", "1");
    assert_unit("front", "destroyed");
}

TEST(a_line_of_one_hex_assaults_the_hex_that_it_fired_on_or_nothing) {
    const char *const sequels[] = {"attack p D4", "end"};
    for (int i = 0; i < COUNT_OF(sequels); i++) {
        battle(LINE("E5", 4) GUNS(3) WEAK(a, D4) WEAK(b, E4), PRUSSIANS_FIRST);
        fight("bombard guns D4", "6");
        assert_refused("attack p E4", "line.bombard");
        act(sequels[i]);
    }
}

TEST(a_line_whose_guns_have_emptied_its_target_assaults_nothing) {
    battle(WIDE GUNS(3) WEAK(a, D4) STEADY(b, E4, 4) P(k, infantry, F4, 2, ""), PRUSSIANS_FIRST);
    fight("bombard guns D4", "1");
    assert_unit("a", "destroyed");
    assert_refused("attack p E4", "line.bombard");
    assert_string_equal(fact("assault E4", "attack"), "2");
    act("end");
}

TEST(a_line_whose_target_others_have_driven_off_assaults_nothing) {
    battle(WIDE GUNS(3) STEADY(a, D4, 2) STEADY(b, F4, 4) P(k, infantry, C4, 2, ""),
           PRUSSIANS_FIRST);
    fight("bombard guns D4", "6");
    fight("attack k D4", "5 6");
    fight("retreat a D3", "6");
    assert_refused("attack p F4", "line.bombard");
    act("end");
}

TEST(a_line_that_retreats_through_woods_falls_into_column) {
    const char *const cases[][2] = {{"", "'at':'E7','formation':'line'"},
                                    {"map: {terrain: {woods: [D6, E6]}}", "'at':'E7','corps'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        battle(LINE("E5", 4) F(f, infantry, E4, 12, ""), cases[i][0]);
        fight("attack f E5", "6 6");
        act("retreat p E7");
        assert_unit("p", cases[i][1]);
    }
}

TEST(a_retreating_line_keeps_its_shape_or_falls_into_column) {
    const char *const cases[][2] = {{"", "'at':['E6','F6'],'formation':'line','facing':12"},
                                    {"map: {terrain: {woods: [D6, F6]}}", "'at':'E6','corps'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        battle(WIDE F(f, infantry, D5, 5, ""), cases[i][0]);
        fight("attack f E5", "5 6");
        act("retreat p E6");
        assert_unit("p", cases[i][1]);
    }
}

TEST(a_line_retreats_from_both_its_hexes_and_not_over_a_bridge) {
    battle(WIDE F(a, cavalry, D4, 9, "") F(b, cavalry, D6, 9, ""), "");
    fight("attack a,b E5", "5 6");
    assert_refused("retreat p F5", "base.retreat");
    act("retreat p G5");
    assert_unit("p", "'strength':9,'morale':4,'at':'G5','corps'");
    battle(LINE("E5", 4) F(a, infantry, D5, 2, ""), "map: {edges: {bridge: [[E5, E6]]}}");
    fight("attack a E5", "5 6");
    act("retreat p E6");
    assert_unit("p", "'at':'E6','corps'");
}

TEST(a_weak_line_closes_up_toward_its_attacker) {
    battle(LINE("[E5, F5]", 5) F(a, infantry, G5, 5, ""), "");
    fight("attack a E5", "3 1");
    assert_unit("p", "'at':'F5','formation':'line'");
    assert_string_equal(state_of("pending"), "['assault','assault-roll']");
}

TEST(a_line_is_barred_by_the_river_that_it_would_cross) {
    battle(WIDE WEAK(a, D4) WEAK(b, E4), PRUSSIANS_FIRST ", map: {edges: {river: [[F5, E4]]}}");
    assert_refused("attack p D4,E4", "line.ground");
    act("attack p E4");
    battle(WIDE WEAK(a, D4) WEAK(b, E4), PRUSSIANS_FIRST ", map: {edges: {river: [[E5, E4]]}}");
    act("attack p D4,E4");
}

TEST(a_line_assaults_what_its_guns_have_left) {
    battle(WIDE P(guns, artillery, E5, 2, "division: d") WEAK(a, D4) F(b, infantry, E4, 4, ""),
           PRUSSIANS_FIRST);
    fight("bombard guns D4,E4", "6 1");
    assert_unit("a", "destroyed");
    assert_refused("end", "line.bombard");
    act("attack p E4");
}

TEST(a_counter_that_retreats_into_its_line_does_not_assault_again) {
    battle(WIDE P(h, cavalry, G5, 3, "division: d") F(a, infantry, G4, 3, "")
               F(b, infantry, E4, 4, ""),
           PRUSSIANS_FIRST);
    fight("attack h G4", "2 6");
    act("retreat h F5");
    assert_string_equal(fact("attack p E4", "attack"), "18");
}

TEST(a_column_whose_hex_emptied_early_still_has_to_advance) {
    battle(WIDE P(k, infantry, C4, 2, "") WEAK(x, D4) F(y, infantry, E4, 3, "") FAR_FRENCH,
           PRUSSIANS_FIRST);
    fight("attack p,k D4,E4", "2 6");
    act("retreat x D2");
    roll("1 6 2 6"); // y stands, the line fails to wheel in, and then y runs
    act("retreat y E2");
    act("advance k D4");
}

TEST(guns_do_not_stand_for_the_assault_that_has_run) {
    battle(DUEL F(guns, artillery, E6, 1, "morale: 7"), "");
    fight("assault E5", "2 5");
    act("retreat f E7");
    assert_unit("guns", "'at':'E7'");
    assert_unit("p", "'strength':4,");
}

TEST(two_counters_may_be_written_with_one_line) {
    battle(LINE("[E5, F5]", 3) COUNTER("prussian", q, infantry, "[F5, E5]", 3,
                                       "division: d, formation: line, facing: 12") WEAK(a, E4),
           "");
    assert_string_equal(fact("attack a E5", "defense"), "12");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corps_recovers_all_its_casualties_and_keeps_its_fatigue),
        cmocka_unit_test(a_setting_caps_what_is_regained),
        cmocka_unit_test(a_corps_in_bivouac_neither_assaults_nor_bombards),
        cmocka_unit_test(guns_in_bivouac_do_not_fire_with_those_of_another_corps),
        cmocka_unit_test(a_corps_that_has_fought_cannot_then_bivouac),
        cmocka_unit_test(a_bivouac_that_the_enemy_retreats_up_to_gives_no_rest),
        cmocka_unit_test(fatigue_that_is_switched_off_counts_for_nothing),
        cmocka_unit_test(
            a_line_that_closes_to_one_hex_goes_on_against_the_one_that_its_owner_picks),
        cmocka_unit_test(those_who_could_begin_against_both_hexes_go_on_against_both),
        cmocka_unit_test(a_column_that_the_line_has_left_goes_on_against_the_hex_that_it_touches),
        cmocka_unit_test(a_line_of_one_hex_fires_only_to_its_front),
        cmocka_unit_test(a_line_of_one_hex_assaults_the_hex_that_it_fired_on_or_nothing),
        cmocka_unit_test(a_line_whose_guns_have_emptied_its_target_assaults_nothing),
        cmocka_unit_test(a_line_whose_target_others_have_driven_off_assaults_nothing),
        cmocka_unit_test(a_line_that_retreats_through_woods_falls_into_column),
        cmocka_unit_test(a_retreating_line_keeps_its_shape_or_falls_into_column),
        cmocka_unit_test(a_line_retreats_from_both_its_hexes_and_not_over_a_bridge),
        cmocka_unit_test(a_weak_line_closes_up_toward_its_attacker),
        cmocka_unit_test(a_line_is_barred_by_the_river_that_it_would_cross),
        cmocka_unit_test(a_line_assaults_what_its_guns_have_left),
        cmocka_unit_test(a_counter_that_retreats_into_its_line_does_not_assault_again),
        cmocka_unit_test(a_column_whose_hex_emptied_early_still_has_to_advance),
        cmocka_unit_test(guns_do_not_stand_for_the_assault_that_has_run),
        cmocka_unit_test(two_counters_may_be_written_with_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
