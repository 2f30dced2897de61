// Written orders through whole turns, and the ways in which a player might get round them.
#include "support/orders.h"

TEST(a_delayed_order_is_overtaken_by_another) {
    under_orders(LINE(""));
    order("order c attack H4", "9");
    next_turn();
    order("order c move P12", "9");
    order("end", "9");
    next_turn();
    order("end", "0"); // the newest is rolled first
    assert_unit("c", "'order':{'kind':'move'");
    assert_lacks("c", "delayed");
    assert_string_equal(to_move(), "french");
}

TEST(a_delayed_order_is_overtaken_by_initiative) {
    under_orders(LINE("delayed: [{kind: attack, at: H4}]"));
    order("initiative c reserve", "2");
    act("end");
    assert_unit("c", "'order':{'kind':'reserve'");
    assert_lacks("c", "delayed");
}

TEST(a_triggered_order_gets_three_rolls_at_once) {
    under_orders(LINE(""));
    act("order c attack H6 when near 6 H12");
    skip_to("act", "french");
    act("move d H6");
    next_turn();
    order("end", "9 9 0");
    assert_unit("c", ATTACKING);
    under_orders(LINE("") SECOND_LINE);
    act("order c attack H4 when attacks e");
    order("order e attack J4", "0");
    next_turn();
    order("end", "9 9 9");
    assert_unit("c", "'delayed':[{'kind':'attack'");
    assert_string_equal(to_move(), "french");
}

TEST(a_move_becomes_an_attack_and_then_a_defence) {
    under_orders(C(H12, "") A(a, infantry, H12, "") K(A7, "") F(d, infantry, A7, ""));
    order("order c attack H8 after H10", "0");
    end_phases(2);
    assert_refused("move a I9", "written-orders.move");
    next_turn();
    end_phases(2);
    act("move a H8");
    assert_unit("c", ATTACKING);
    act("end");
    assert_at("c", H8);
    assert_unit("c", DEFENDING ",'at':'H8'");
}

TEST(written_orders_bind_under_chits_too) {
    field(FACING("order: {kind: defend, at: H12, width: 1}"), "alternating-turns: off", "", "");
    end_phases(2);
    act("chits 1");
    act("draw c");
    assert_refused("shock a d", "written-orders.defend");
}

TEST(a_defence_retakes_only_what_was_held) {
    const char *units = C(H10, "") A(a, infantry, H10, "") FAR_ENEMY;
    begin_acting(units, "");
    assert_refused("move a H8", "written-orders.attack");
    field(units, "", "", "state: {held: {french: [H9, I9]}, lost: {allied: [H8]}}");
    end_phases(2);
    act("move a H8");
}

TEST(an_order_cannot_be_dodged) {
    begin_acting(FACING("order: {kind: reserve}") A(b, cavalry, J10, ""), "");
    act("move c N10");
    assert_refused("move b N10", "written-orders.defend");
    begin_acting(LINE("order: {kind: move, at: D12}")
                     SECOND_LINE PIECE("allied", f, infantry, I12, "line: e"),
                 "free-facing: off");
    assert_refused("move c D12", "written-orders.move");
    assert_refused("face a 2", "written-orders.move");
    assert_refused("relieve f a", "written-orders.move");
    begin_acting(LINE("") SECOND_LINE, "fixed-lines: on");
    act("assign a e; move a I12");
    assert_refused("assign a c", "base.line");
    begin_acting(C(H3, "order: {kind: defend, at: H14}") PIECE("allied", lone, infantry, H9, "")
                     FAR_ENEMY,
                 "");
    assert_refused("move lone H8", "written-orders.attack");
}

TEST(a_waiting_order_buys_no_rolls) {
    under_orders(LINE(""));
    assert_refused("order c attack H4 when taken H12", "written-orders.timed");
    assert_refused("order c attack H4 width 5", "written-orders.attack");
    under_orders(LINE("waiting: {kind: attack, at: H4, turn: 4}"));
    order("order c attack H4", "9");
    next_turn();
    order("end", "9");
    assert_string_equal(to_move(), "french");
    under_orders(LINE("waiting: {kind: attack, at: H4, turn: 4, accepted: yes}"));
    assert_refused("order c reserve when lost H12", "written-orders.timed");
    order("order c reserve", "0");
    assert_lacks("c", "waiting");
}

static void next_move(void) {
    skip_to("act", "allied");
}

#define AT_C12(order) C(C12, order) A(a, infantry, C12, "") FAR_ENEMY
#define IN_RESERVE "order: {kind: reserve}"

TEST(a_reserve_stays_at_its_post) {
    begin_acting(AT_C12(IN_RESERVE), "");
    act("move a F12");
    next_move();
    assert_at("c", F12);
    assert_refused("move a H12", "written-orders.reserve");
    act("move a G12");
    next_turn();
    order("order c reserve", "0");
    next_move();
    assert_refused("move a H12", "written-orders.reserve");
    act("move a D12");
}

TEST(a_commander_who_rides_ahead_gives_his_line_no_free_march) {
    const char *units = C(K12, "") A(a, infantry, C12, "") FAR_ENEMY;
    under_orders(units);
    order("order c reserve", "0");
    assert_unit("c", "'from':'C12'");
    under_orders(units);
    order("order c defend K12", "0");
    assert_unit("c", "'after':'K12'");
    next_move();
    act("end");
    assert_at("a", D12);
    assert_at("c", E12);
}

TEST(a_far_defence_is_a_move_first) {
    under_orders(AT_C12(""));
    order("order c defend L12", "0");
    next_move();
    assert_refused("move a D12", "written-orders.move");
    next_turn();
    assert_at("a", F12);
    assert_string_equal(fact("order c attack C6", "modifier"), "2");
    next_turn();
    next_turn();
    assert_unit("c", DEFENDING ",'at':'L12'}");
    begin_acting(AT_C12("order: {kind: defend, at: L12}"), "");
    assert_refused("hold a", "written-orders.move");
    under_orders(AT_C12(""));
    order("order c defend G12", "0");
    next_move();
    act("move a D12");
}

TEST(a_short_move_hides_no_far_defence) {
    under_orders(AT_C12(""));
    order("order c defend N12 after D12", "0");
    next_turn();
    next_move();
    assert_at("a", D12);
    assert_refused("move a E12", "written-orders.move");
}

TEST(a_move_ends_beside_those_who_hold_its_destination) {
    under_orders(C(F12, "order: {kind: move, at: J12}") A(a, infantry, F12, "")
                     SECOND_LINE FAR_ENEMY);
    next_turn();
    assert_at("a", I12);
    assert_unit("c", DEFENDING ",'at':'J12'");
}

TEST(a_delayed_order_is_not_sent_again_in_other_words) {
    static const char *const delayed[] = {LINE("delayed: [{kind: move, at: N12}]"),
                                          LINE("delayed: [{kind: defend, at: N12}]"),
                                          LINE("delayed: [{kind: defend, at: N12, after: N12}]")};
    for (int i = 0; i < COUNT_OF(delayed); i++) {
        under_orders(delayed[i]);
        assert_refused("order c move N12", "written-orders.no-resend");
        assert_refused("order c defend N12", "written-orders.no-resend");
        assert_refused("order c defend N12 after N12", "written-orders.no-resend");
        assert_refused("order c defend N12 after K12 on 2", "written-orders.no-resend");
        assert_refused("initiative c move N12", "written-orders.initiative");
        assert_refused("initiative c defend N12", "written-orders.initiative");
        act("order c move M12");
    }
}

TEST(a_runaway_is_not_the_enemys_line) {
    under_orders(FACING("") F(r, infantry, H3, "routed: yes"));
    assert_refused("order c attack H1", "written-orders.objective");
    under_orders(FACING("") F(r, infantry, H3, "disrupted: yes"));
    act("order c attack H1");
}

TEST(an_attack_takes_no_ground_outside_its_boundaries_in_passing) {
    field(C(H9, "order: {kind: attack, at: H3, width: 1}") A(a, cavalry, H9, "") FAR_ENEMY, "",
          "edges: {river: [[H8, H7], [H8, I7], [G8, H7], [G8, G7], [G8, F8], [I9, I8], [H8, I8]]}",
          "");
    next_move();
    assert_refused("move a H7", "written-orders.attack");
}

TEST(a_commander_takes_no_ground) {
    field(LINE("order: {kind: attack, at: H7}"), "", "",
          "objectives: [{at: H7}], state: {turn: 9}, settings: {attack-compels: no}");
    next_move();
    act("move c H7; end");
    assert_unit("c", ATTACKING);
    act("end");
    assert_string_equal(state_of("winner"), "'french'");
}

TEST(a_commander_does_nothing_for_the_other_arm) {
    field(C(H11, "arm: horse") K(H6, "") A(a, infantry, H11, "disrupted: yes")
              A(b, infantry, H10, "") F(d, infantry, H8, ""),
          UNWRITTEN "arm-commanders: on", "", "");
    assert_refused("rally c a", "arm-commanders.arm");
    assert_string_equal(odds_reasons("shock b d"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_delayed_order_is_overtaken_by_another),
        cmocka_unit_test(a_delayed_order_is_overtaken_by_initiative),
        cmocka_unit_test(a_triggered_order_gets_three_rolls_at_once),
        cmocka_unit_test(a_move_becomes_an_attack_and_then_a_defence),
        cmocka_unit_test(written_orders_bind_under_chits_too),
        cmocka_unit_test(a_defence_retakes_only_what_was_held),
        cmocka_unit_test(an_order_cannot_be_dodged),
        cmocka_unit_test(a_waiting_order_buys_no_rolls),
        cmocka_unit_test(a_reserve_stays_at_its_post),
        cmocka_unit_test(a_commander_who_rides_ahead_gives_his_line_no_free_march),
        cmocka_unit_test(a_far_defence_is_a_move_first),
        cmocka_unit_test(a_short_move_hides_no_far_defence),
        cmocka_unit_test(a_move_ends_beside_those_who_hold_its_destination),
        cmocka_unit_test(a_delayed_order_is_not_sent_again_in_other_words),
        cmocka_unit_test(a_runaway_is_not_the_enemys_line),
        cmocka_unit_test(an_attack_takes_no_ground_outside_its_boundaries_in_passing),
        cmocka_unit_test(a_commander_takes_no_ground),
        cmocka_unit_test(a_commander_does_nothing_for_the_other_arm),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
