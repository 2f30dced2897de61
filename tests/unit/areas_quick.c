// What `quick` does on the map and in a battle.
#include "support/areas.h"

#define PRIZE "objectives: [{at: h, points: 8}], state: {held: {union: h}}, "
#define STRONG "strength: 16, "

TEST(it_attacks_from_several_sides_and_shuts_the_exits) {
    campaign(C(a, infantry, s, STRONG) C(b, infantry, s, STRONG) C(c, infantry, s, STRONG)
                 C(ruse, dummy, far, "") U(d, infantry, h, STRONG),
             PRIZE);
    assert_contains(quick_plan(), "attack h");
    assert_non_null(strchr(markers(), ' '));
    assert_lacks("ruse", "'far'");
    assert_lacks("ruse", "'back'");
}

TEST(it_does_not_attack_a_stronger_enemy) {
    campaign(C(a, infantry, s, FOOT) U(d, infantry, h, STRONG) U(x, infantry, h, STRONG), PRIZE);
    assert_null(strstr(quick_plan(), "attack"));
}

TEST(it_screens_with_a_dummy) {
    campaign(C(a, infantry, back, FOOT) C(ruse, dummy, back, "") U(d, infantry, h, STRONG)
                 U(x, infantry, h, STRONG),
             "");
    quick_plan();
    assert_true(strstr(unit("ruse"), "'at':'n'") || strstr(unit("ruse"), "'at':'far'"));
    assert_at("a", back);
}

TEST(it_probes_what_it_cannot_see) {
    campaign(C(horse, cavalry, h, "turn: {used: 4}") U(d, infantry, h, FOOT) U(ruse, dummy, n, ""),
             "state: {pending: move}");
    assert_contains(quick_plan(), "probe horse");
}

TEST(it_rests_a_worn_unit) {
    campaign(C(a, infantry, w, FOOT "effective: no") U(d, infantry, back, FOOT), "");
    quick_plan();
    assert_lacks("a", "effective");
}

TEST(it_marks_a_full_line_toward_its_base) {
    campaign(TWO_LINES C(ruse, dummy, e, ""), "bases: {union: back}");
    open_battle();
    assert_contains(quick_plan(), "mark center=n");
    assert_non_null(strchr(markers(), ' '));
}

TEST(it_coordinates_and_heeds_the_figures) {
    const char *units = TWO_LINES C(hill, officer, h, "offense: 2, position: left")
        C(hood, officer, h, "offense: 3");
    campaign(units, UNDER_WAY);
    assert_contains(quick_plan(), "coordinate left,center");
    campaign(units, UNDER_WAY "settings: {coordinated-attacks.needed: 20}");
    assert_null(strstr(quick_plan(), "coordinate"));
}

TEST(it_withdraws_before_it_is_beaten_and_stands_when_it_can) {
    campaign(LINE(C, a) U(d, infantry, h, "strength: 5"), UNDER_WAY "state: {pending: stand}");
    assert_contains(quick_plan(), "withdraw");
    campaign(TWO_LINES, UNDER_WAY "state: {pending: stand}");
    assert_string_equal(quick_plan(), "stand; ");
}

#define UNION_IN_TURN(number)                                                                      \
    "objectives: [{at: n, points: 2}], state: {turn: " #number                                     \
    ", side: union, held: {confederate: n}}"

TEST(it_fears_nothing_in_the_last_turn_of_the_game) {
    const char *units = C(a, infantry, h, STRONG) C(b, infantry, h, STRONG)
        C(c, infantry, h, STRONG) U(d, infantry, far, FOOT);
    campaign(units, UNION_IN_TURN(8));
    quick_plan();
    assert_lacks("d", "'at':'n'");
    campaign(units, UNION_IN_TURN(9));
    quick_plan();
    assert_at("d", n);
}

TEST(it_reopens_a_line_that_cavalry_has_cut) {
    campaign(C(a, infantry, h, FOOT) C(b, infantry, h, FOOT) U(raider, cavalry, far, "strength: 20")
                 U(d, infantry, far, "strength: 20"),
             "bases: {confederate: back}");
    quick_plan();
    assert_string_equal(state_of("cut-off"), "");
    campaign(C(a, infantry, h, FOOT) C(b, infantry, h, FOOT) U(raider, cavalry, far, ""),
             "bases: {confederate: back}");
    assert_contains(quick_plan(), "attack far");
}

TEST(it_guards_its_base_against_cavalry) {
    campaign(C(a, infantry, far, STRONG) U(raider, cavalry, w, ""), "bases: {confederate: back}");
    quick_plan();
    assert_at("a", back);
}

TEST(it_keeps_a_garrison_in_the_last_turn_against_those_yet_to_come) {
    campaign(C(a, infantry, h, STRONG) U(d, infantry, e, "strength: 2")
                 U(late, infantry, far, STRONG "arrives: 9"),
             "objectives: [{at: h, points: 8}], state: {turn: 9, held: {confederate: h}}");
    quick_plan();
    assert_at("a", h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_attacks_from_several_sides_and_shuts_the_exits),
        cmocka_unit_test(it_does_not_attack_a_stronger_enemy),
        cmocka_unit_test(it_screens_with_a_dummy),
        cmocka_unit_test(it_probes_what_it_cannot_see),
        cmocka_unit_test(it_rests_a_worn_unit),
        cmocka_unit_test(it_marks_a_full_line_toward_its_base),
        cmocka_unit_test(it_coordinates_and_heeds_the_figures),
        cmocka_unit_test(it_withdraws_before_it_is_beaten_and_stands_when_it_can),
        cmocka_unit_test(it_fears_nothing_in_the_last_turn_of_the_game),
        cmocka_unit_test(it_reopens_a_line_that_cavalry_has_cut),
        cmocka_unit_test(it_guards_its_base_against_cavalry),
        cmocka_unit_test(it_keeps_a_garrison_in_the_last_turn_against_those_yet_to_come),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
