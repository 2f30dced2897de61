// Positions in which a player who understands the rules has one clear plan.
#include "support/brigades.h"

#include <math.h>
#include <stdlib.h>

#define HELD_BY_UNION "objectives: [{at: [20, 22], points: 4}]"
#define HELD_BY_US "points: {confederate: 9}"

static const char *plan(const char *units, const char *more) {
    table(units, more);
    return quick_plan();
}

static double depth_of(const char *id) {
    return strtod(strchr(strstr(unit(id), "'at':["), ',') + 1, NULL);
}

TEST(it_brings_up_support_behind_a_charge) {
    assert_contains(
        plan(C(a, 6, 20, 15, "") C(b, 6, 21, 13, "") U(d, 6, 20, 20, ""), HELD_BY_UNION),
        "charge a d; support b a");
}

TEST(it_does_not_charge_canister_with_a_weak_brigade) {
    const char *steps = plan(C(a, 4, 20, 15, "effectiveness: worn") U(d, 6, 20, 20, "")
                                 U_OTHER(g, artillery, 23.5, 20, ""),
                             HELD_BY_UNION);
    assert_null(strstr(steps, "charge"));
}

TEST(it_follows_a_changed_figure) {
    const char *units = C(a, 6, 20, 15, "") U(d, 6, 20, 20, "effectiveness: worn");
    assert_contains(plan(units, HELD_BY_UNION), "charge a d");
    assert_null(strstr(plan(units, HELD_BY_UNION ", settings: {worn.combat: 6}"), "charge"));
}

TEST(it_goes_round_an_open_flank_and_then_charges_it) {
    plan(C(a, 6, 29, 12, "effectiveness: worn") U(d, 6, 20, 20, ""), HELD_BY_UNION ", " NO_FIRE);
    free_all();
    pass_turn();
    assert_contains(quick_plan(), "wheel a 2");
    free_all();
    pass_turn();
    assert_contains(quick_plan(), "charge a d");
    assert_unit("a", "outflanking");
}

TEST(it_keeps_its_line_when_a_brigade_is_held_back) {
    lay_out(C(a, 6, 17, 4, "") C(b, 6, 24, 4, "") U(d, 12, 20, 34, ""),
            "objectives: [{at: [20, 35]}]");
    roll("2 10");
    quick_plan();
    assert_true(depth_of("b") > 6 && fabs(depth_of("b") - depth_of("a")) <= 6.01);
}

TEST(it_guards_a_lone_battery) {
    plan(C_OTHER(g, artillery, 20, 12, "") C(a, 4, 24, 6, "") U(d, 8, 20, 30, ""),
         HELD_BY_US ", " NO_FIRE);
    free_all();
    act("advance d 12");
    pass_turn();
    pass_turn();
    assert_role("charge d g", "'g':'attached'");
}

TEST(it_stands_beside_a_battery_only_if_the_house_rule_makes_that_pay) {
    const char *units = C_OTHER(g, artillery, 20, 12, "") C(a, 4, 24, 6, "") U(d, 8, 20, 30, "");
    assert_contains(plan(units, HELD_BY_US), "go a");
    assert_null(strstr(plan(units, HELD_BY_US ", switches: {batteries: no}"), "go a"));
}

TEST(it_charges_limbered_guns_only_if_it_can_catch_them) {
#define TEAM U_OTHER(g, artillery, 20, 20, "limbered: yes") FAR_ENEMY
    assert_null(strstr(plan(C(a, 4, 20, 15, "") TEAM, "points: {union: 9}"), "charge"));
    assert_contains(plan(C_OTHER(a, cavalry, 20, 15, "stands: 4") TEAM, ""), "charge a g");
}

TEST(it_takes_silenced_guns_out_of_danger) {
    assert_contains(plan(C_OTHER(g, artillery, 20, 12, "silenced: yes") C(a, 4, 4, 4, "")
                             U(d, 8, 20, 18, ""),
                         HELD_BY_US),
                    "form g limbered");
}

TEST(it_takes_ground_before_the_enemy_has_arrived) {
    assert_contains(plan(C(a, 4, 20, 14, "") U(d, 8, 40, 30, "arrives: 3"), HELD_BY_UNION), "go a");
}

TEST(it_takes_an_objective_that_nobody_guards) {
    plan(C(a, 6, 20, 15, "") U(d, 4, 15, 20, ""),
         "objectives: [{at: [26, 22], points: 4}], state: {held: [union]}, " NO_FIRE);
    assert_contains(state_of("held"), "confederate");
}

TEST(it_does_not_turn_its_flank_to_the_enemy_opposite) {
    const char *units = C(a, 6, 20, 15, "") U(d, 6, 20, 25, "") U(e, 4, 33, 19, "");
    assert_null(strstr(plan(units, HELD_BY_US), "wheel a"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_brings_up_support_behind_a_charge),
        cmocka_unit_test(it_does_not_charge_canister_with_a_weak_brigade),
        cmocka_unit_test(it_follows_a_changed_figure),
        cmocka_unit_test(it_goes_round_an_open_flank_and_then_charges_it),
        cmocka_unit_test(it_keeps_its_line_when_a_brigade_is_held_back),
        cmocka_unit_test(it_takes_ground_before_the_enemy_has_arrived),
        cmocka_unit_test(it_guards_a_lone_battery),
        cmocka_unit_test(it_stands_beside_a_battery_only_if_the_house_rule_makes_that_pay),
        cmocka_unit_test(it_charges_limbered_guns_only_if_it_can_catch_them),
        cmocka_unit_test(it_takes_silenced_guns_out_of_danger),
        cmocka_unit_test(it_takes_an_objective_that_nobody_guards),
        cmocka_unit_test(it_does_not_turn_its_flank_to_the_enemy_opposite),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
