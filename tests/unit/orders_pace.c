// How an attack order drives a line forward.
#include "support/orders.h"

#define ADVANCING(more)                                                                            \
    C(H12, "order: {kind: attack, at: H4}") A(a, infantry, H12, "") more FAR_ENEMY

TEST(a_line_left_alone_advances_and_takes_its_objective) {
    begin_acting(ADVANCING(""), "");
    act("end");
    assert_unit("a", "9'");
    for (int turn = 0; turn < 3; turn++)
        next_turn();
    assert_at("a", H4);
    assert_unit("c", DEFENDING ",'at':'H4'");
}

TEST(each_brigade_has_to_gain_a_hex) {
    begin_acting(ADVANCING(A(b, dragoons, I12, "")), "");
    assert_refused("hold a", "written-orders.attack");
    assert_refused("move a G12", "written-orders.attack");
    assert_refused("move a H13", "written-orders.attack");
    assert_refused("remount b", "written-orders.attack");
    assert_refused("relieve a b", "written-orders.attack");
    act("move a H11; end");
    assert_at("a", H11);
    assert_unit("b", "7'");
}

TEST(the_setting_lets_an_attack_stand) {
    field(ADVANCING(""), "", "", "settings: {attack-compels: no}");
    next_turn();
    assert_at("a", H12);
    skip_to("act", "allied");
    act("move a H13");
}

TEST(a_line_with_an_enemy_in_reach_may_stand) {
    begin_acting(ADVANCING(A(b, infantry, J12, "") F(d, infantry, L12, "")), "");
    act("hold b; end");
    assert_at("a", H12);
    begin_acting(ADVANCING(A(b, infantry, J12, "") F(d, infantry, M12, "")), "");
    assert_refused("hold b", "written-orders.attack");
}

TEST(a_line_that_is_mostly_shaken_may_stand) {
    begin_acting(
        ADVANCING(A(b, infantry, I12, "disrupted: yes") A(r, infantry, H15, "routed: yes")), "");
    act("end");
    assert_at("a", H12);
    begin_acting(ADVANCING(A(b, infantry, I12, "disrupted: yes")), "");
    assert_refused("hold a", "written-orders.attack");
}

TEST(guns_and_shaken_brigades_go_along_unless_they_are_held) {
    const char *units = ADVANCING(A(s, infantry, G12, "disrupted: yes") A(g, artillery, I12, ""));
    begin_acting(units, "");
    act("hold s; hold g; end");
    assert_at("s", G12);
    assert_at("g", I12);
    begin_acting(units, "");
    act("end");
    assert_unit("s", "9'");
    assert_unit("g", "10'");
}

TEST(a_line_that_cannot_get_nearer_stands_but_gives_no_ground) {
    field(
        ADVANCING(""), "",
        "edges: {river: [[H12, H11], [H12, I11], [H12, G12], [H12, I12]]}, terrain: {woods: [H13, I13]}",
        "");
    skip_to("act", "allied");
    assert_refused("move a H13", "written-orders.attack");
    act("hold a");
}

TEST(a_commander_cannot_ride_away_from_an_attack) {
    begin_acting(ADVANCING(A(g, artillery, H15, "")), "");
    assert_refused("move c H15", "written-orders.attack");
    act("move c H14; move a H9");
    skip_to("act", "allied");
    assert_unit("a", "stray");
    assert_refused("move a H10", "written-orders.attack");
    act("end");
    assert_at("c", H9);
}

TEST(an_attack_compels_under_chits_too) {
    field(ADVANCING(""), "alternating-turns: off", "", "");
    end_phases(2);
    act("chits 1");
    act("draw k");
    end_phases(2);
    assert_unit("a", "10'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_left_alone_advances_and_takes_its_objective),
        cmocka_unit_test(each_brigade_has_to_gain_a_hex),
        cmocka_unit_test(the_setting_lets_an_attack_stand),
        cmocka_unit_test(a_line_with_an_enemy_in_reach_may_stand),
        cmocka_unit_test(a_line_that_is_mostly_shaken_may_stand),
        cmocka_unit_test(guns_and_shaken_brigades_go_along_unless_they_are_held),
        cmocka_unit_test(a_line_that_cannot_get_nearer_stands_but_gives_no_ground),
        cmocka_unit_test(a_commander_cannot_ride_away_from_an_attack),
        cmocka_unit_test(an_attack_compels_under_chits_too),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
