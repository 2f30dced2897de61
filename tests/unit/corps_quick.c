// Positions in which a player who understands the rules has one clear plan.
#include "support/corps.h"

static const char *plan(const char *units, const char *more) {
    battle(units, more);
    return quick_plan();
}

TEST(it_deploys_before_a_stronger_enemy) {
    const char *steps =
        plan(P(p, infantry, E8, 8, "") F(f, infantry, E4, 14, ""),
             "first: prussian, objectives: [{at: E8, points: 4}], settings: {infantry.move: 2}");
    assert_contains(steps, "deploy p 12");
}

TEST(it_extends_to_attack_two_hexes) {
    const char *units = LINE("E5", 9) F(a, infantry, D4, 3, "") F(b, infantry, E4, 3, "");
    const char *steps = plan(units, "first: prussian");
    assert_contains(steps, "extend p");
    assert_contains(steps, "assault D4,E4");
}

TEST(it_wheels_to_bring_the_enemy_to_its_centre) {
    assert_contains(plan(LINE("[E5, F5]", 9) F(f, infantry, F4, 6, ""), "first: prussian"),
                    "wheel p right");
}

TEST(it_ploys_to_march) {
    assert_contains(
        plan(LINE("E5", 4) F(f, infantry, L1, 1, ""), "first: prussian, objectives: [A12]"),
        "ploy p; move p");
}

TEST(it_turns_the_flank_of_a_line) {
    plan(LINE("E5", 6) F(f, infantry, E3, 7, ""), "");
    assert_true(strstr(unit("f"), "'D5'") || strstr(unit("f"), "'F5'"));
    assert_int_equal(told("line.defence"), 1);
}

TEST(it_keeps_out_of_the_front_when_that_would_only_raise_the_defence) {
    const char *units = LINE("E5", 6) F(flank, infantry, F5, 8, "marks: [moved, halted]")
        F(front, infantry, E4, 2, "marks: [moved, halted]");
    assert_string_equal(plan(units, "state: {pending: [move]}"), "attack flank E5; ");
}

TEST(it_marches_at_night_when_fresh_and_rests_when_tired) {
    const char *units = F(f, infantry, L12, 20, "") P(p, infantry, A1, 4, "");
    assert_contains(plan(units, "hour: 18, objectives: [A1]"), "move f");
    assert_string_equal(
        plan(units,
             "hour: 18, objectives: [A1], state: {tracks: {french: {fatigue: 3, marches: 2}}}"),
        "bivouac french; end; ");
}

#define HOLDING_E10(points)                                                                        \
    "objectives: [{at: E10, points: " #points                                                      \
    "}, {at: E1, points: 9}], state: {held: {french: E10, prussian: E1}}"

TEST(it_leaves_no_garrison_far_from_the_enemy) {
    assert_contains(plan(F(f, infantry, L12, 10, "") P(p, infantry, A1, 4, ""),
                         "objectives: [{at: L12, points: 4}, {at: A1, points: 4}], "
                         "state: {held: {french: L12}}"),
                    "move f");
}

TEST(it_keeps_a_garrison_longer_in_a_rich_objective) {
    const char *units = F(f, infantry, E10, 10, "") P(p, infantry, E4, 4, "");
    assert_contains(plan(units, HOLDING_E10(4)), "move f");
    assert_null(strstr(plan(units, HOLDING_E10(5)), "move f"));
}

TEST(its_guns_follow_their_division) {
    plan(F(f, infantry, E4, 8, "division: d, marks: [moved, halted]")
             F(guns, artillery, E7, 2, "division: d") P(p, infantry, A1, 4, ""),
         "objectives: [{at: E10, points: 4}], state: {pending: [move], held: {french: E10}}");
    assert_contains(unit("guns"), "'E4'");
}

#define AHEAD_AND_SECOND                                                                           \
    "points: {french: 9}, objectives: [{at: E5, points: 1}], first: prussian, state: {to-play: french}, "

TEST(it_runs_a_small_risk_while_it_is_ahead) {
    assert_contains(
        plan(F(f, infantry, E9, 4, "") P(p, infantry, E3, 10, ""), AHEAD_AND_SECOND "turns: 9"),
        "move f E5");
}

TEST(it_heeds_no_danger_in_its_last_turn) {
    const char *units = F(f, infantry, E9, 1, "") P(p, infantry, E3, 14, "");
    assert_null(strstr(plan(units, AHEAD_AND_SECOND "turns: 9"), "move f E5"));
    assert_contains(plan(units, AHEAD_AND_SECOND "turns: 1"), "move f E5");
}

#define BAITED "objectives: [{at: E5, points: 4}], points: {french: 1}"

TEST(its_garrison_is_not_drawn_out_while_others_could_walk_in) {
    plan(F(f, infantry, E5, 12, "") P(bait, cavalry, E4, 2, "") P(p, infantry, E7, 9, ""), BAITED);
    assert_int_equal(told("base.move") + told("base.assault"), 0);
    plan(F(f, infantry, E5, 12, "") P(bait, cavalry, E4, 2, "") P(p, infantry, L12, 9, ""), BAITED);
    assert_true(told("base.assault") > 0);
}

TEST(it_renews_an_assault_against_the_weaker_stack) {
    battle(LINE("[E5, F5]", 5) F(a, infantry, D4, 7, "morale: 6")
               F(b, infantry, E4, 2, "morale: 6"),
           PRUSSIANS_FIRST "," ROOMY);
    fight("attack p D4,E4", "5 1 1");
    assert_string_equal(quick_plan(), "renew E4; ");
}

TEST(the_guns_of_its_line_fire_on_the_hex_that_is_worth_an_assault) {
    assert_string_equal(plan(LINE("E5", 4) P(guns, artillery, E5, 1, "division: d")
                                 F(a, infantry, D4, 12, "") F(b, infantry, E4, 2, ""),
                             PRUSSIANS_FIRST ", state: {pending: [bombard]}"),
                        "bombard guns E4; ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_deploys_before_a_stronger_enemy),
        cmocka_unit_test(it_wheels_to_bring_the_enemy_to_its_centre),
        cmocka_unit_test(it_extends_to_attack_two_hexes),
        cmocka_unit_test(its_garrison_is_not_drawn_out_while_others_could_walk_in),
        cmocka_unit_test(it_renews_an_assault_against_the_weaker_stack),
        cmocka_unit_test(the_guns_of_its_line_fire_on_the_hex_that_is_worth_an_assault),
        cmocka_unit_test(it_ploys_to_march),
        cmocka_unit_test(it_turns_the_flank_of_a_line),
        cmocka_unit_test(it_keeps_out_of_the_front_when_that_would_only_raise_the_defence),
        cmocka_unit_test(it_marches_at_night_when_fresh_and_rests_when_tired),
        cmocka_unit_test(it_leaves_no_garrison_far_from_the_enemy),
        cmocka_unit_test(it_keeps_a_garrison_longer_in_a_rich_objective),
        cmocka_unit_test(its_guns_follow_their_division),
        cmocka_unit_test(it_runs_a_small_risk_while_it_is_ahead),
        cmocka_unit_test(it_heeds_no_danger_in_its_last_turn),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
