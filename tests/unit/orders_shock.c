// Closing for a shock: after an enemy's step back, and by the better of two ways.
#include "support/orders.h"

#define HORSE_AT(at) C(H12, "") A(a, cavalry, at, "") K(H6, "")

static void after_french(const char *units, const char *moves) {
    unbound(units);
    act("end");
    act(moves);
}

TEST(any_move_from_two_hexes_to_three_invites_the_long_shock) {
    static const char *const moves[] = {"move d H7; end", "move d I7; end", "move d J7; end",
                                        "move d G7; end", "move d J8; end"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        after_french(HORSE_AT(H10) F(d, cavalry, H8, ""), moves[i]);
        act("shock a d");
    }
    after_french(HORSE_AT(H10) F(d, cavalry, H6, ""), "move d H7; end");
    assert_refused("shock a d", "long-shock.reach");
}

TEST(so_does_a_line_replacement) {
    after_french(HORSE_AT(H10) F(d, cavalry, H8, "") F(e, cavalry, I7, ""), "relieve e d");
    roll("0 0");
    act("end");
    act("shock a d");
}

TEST(the_way_in_is_the_same_on_either_wing) {
    static const char *const facings[] = {HORSE_AT(H10) F(d, cavalry, H8, "facing: 4"),
                                          HORSE_AT(H10) F(d, cavalry, H8, "facing: 8")};
    for (int i = 0; i < COUNT_OF(facings); i++) {
        unbound(facings[i]);
        assert_string_equal(modifiers("shock a d"), "base.shock+3");
    }
    static const char *const streams[] = {"edges: {stream: [[H8, H9]]}",
                                          "edges: {stream: [[H8, I9]]}"};
    for (int i = 0; i < COUNT_OF(streams); i++) {
        field(HORSE_AT(H10) F(d, cavalry, H8, ""), UNWRITTEN, streams[i], "");
        assert_string_equal(modifiers("shock a d"), "");
    }
}

TEST(a_defender_closes_over_the_hex_that_his_side_controls) {
    static const char *const held[] = {"state: {held: {french: [H9]}}",
                                       "state: {held: {french: [I9]}}"};
    for (int i = 0; i < COUNT_OF(held); i++) {
        field(C(H12, "order: {kind: defend, at: H11, width: 1}") A(a, cavalry, H10, "") K(H4, "")
                  F(d, cavalry, H8, ""),
              "", "", held[i]);
        end_phases(2);
        act("shock a d");
        assert_unit("a", i == 0 ? "'at':'I9'" : "'at':'H9'");
    }
}

TEST(a_unit_turns_alike_to_an_enemy_on_either_hand) {
    unbound(HORSE_AT(H11) F(d, cavalry, L10, ""));
    act("move a H10");
    assert_unit("a", "'facing':2");
    unbound(HORSE_AT(H11) F(d, cavalry, D10, ""));
    act("move a H10");
    assert_unit("a", "'facing':10");
}

TEST(a_shock_in_which_both_give_way_is_not_won) {
    // Neither can pass a check, and each that fails routs.
    field(C(H12, "") K(H4, "") A(a, cavalry, H10, "disrupted: yes")
              F(d, cavalry, H8, "disrupted: yes"),
          UNWRITTEN, "", "settings: {drawn.check: 9, rout-roll: 0}");
    assert_string_equal(chance("shock a d", "won"), "'2/5'");
    assert_string_equal(chance("shock a d", "drawn"), "'1/5'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_move_from_two_hexes_to_three_invites_the_long_shock),
        cmocka_unit_test(so_does_a_line_replacement),
        cmocka_unit_test(the_way_in_is_the_same_on_either_wing),
        cmocka_unit_test(a_defender_closes_over_the_hex_that_his_side_controls),
        cmocka_unit_test(a_unit_turns_alike_to_an_enemy_on_either_hand),
        cmocka_unit_test(a_shock_in_which_both_give_way_is_not_won),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
