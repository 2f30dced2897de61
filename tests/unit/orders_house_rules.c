// The house rules of `orders`, a test for each clause.
#include "support/orders.h"

#include "engine/picture.h"

#define BATTERIES(target)                                                                          \
    C(H12, "")                                                                                     \
    K(H6, "")                                                                                      \
    A(g, artillery, H10, "")                                                                       \
    A(h, artillery, I10, "") F(d, infantry, H8, target) F(e, infantry, J8, "")

TEST(declared_artillery_declare) {
    unbound(BATTERIES("disrupted: yes, reduced: yes"));
    act("bombard g d");
    assert_refused("bombard g e", "declared-artillery.declare");
    act("bombard h d; end");
    roll("9 0");
    assert_at("d", destroyed);
    assert_string_equal(to_move(), "allied"); // the second shot is wasted
    assert_refused("move h I11", "base.move");
}

TEST(declared_artillery_reduce_first) {
    unbound(BATTERIES("disrupted: yes"));
    act("bombard g d; bombard h d; end");
    roll("9 9");
    assert_at("d", H8);
    roll("9 0");
    assert_unit("d", "'reduced':true,'disrupted':true,'routed':true");
}

TEST(free_facing_turn) {
    unbound(LINE(""));
    act("face a 2; face a 4; face a 6; face a 8; move a K12; face a 6");
    assert_unit("a", "'facing':6");
}

static void step_back(const char *switches, const char *move) {
    field(C(H12, "") A(a, cavalry, H10, "") K(H6, "") F(d, cavalry, H8, ""), switches, "", "");
    act("end");
    act(move);
    act("end");
}

TEST(long_shock_reach) {
    step_back(UNWRITTEN, "move d H7");
    act("shock a d");
    assert_unit("a", "8'");
    step_back(UNWRITTEN, "move d H6");
    assert_refused("shock a d", "base.shock");
    step_back(UNWRITTEN "long-shock: off", "move d H7");
    assert_refused("shock a d", "base.shock");
    step_back(UNWRITTEN, "move d H7");
    end_phases(2);
    assert_refused("shock a d", "long-shock.reach");
}

#define SHAKEN(id, at) F(id, infantry, at, "disrupted: yes")
#define TWO_LINES CLASH("", "disrupted: yes") SHAKEN(e, H7) SHAKEN(f, I7) F(z, infantry, A1, "")

TEST(retreat_rout_rout) {
    unbound(TWO_LINES);
    order("fire a d", "9 9 9");
    assert_true(strstr(unit("e"), "'routed'") || strstr(unit("f"), "'routed'"));
    field(TWO_LINES, UNWRITTEN "retreat-rout: off", "", "");
    order("fire a d", "9 9 9 0");
    assert_true(strstr(unit("e"), "reduced") || strstr(unit("f"), "reduced"));
    unbound(CLASH("disrupted: yes", "") A(b, infantry, H11, ""));
    order("relieve b a", "9");
    assert_unit("a", "'routed':true");
}

TEST(alternating_turns_turn) {
    unbound(LINE("") SECOND_LINE);
    act("move a H10; move b J10; end");
    assert_string_equal(to_move(), "french");
    assert_int_equal(told("base.chits"), 0);
}

TEST(arm_commanders_arm) {
    const char *units = LINE("arm: foot") SECOND_LINE PIECE("allied", horse, cavalry, G12, "");
    field(units, UNWRITTEN "arm-commanders: on", "", "");
    assert_lacks("horse", "'line':'c'");
    assert_refused("assign b c", "arm-commanders.arm");
    unbound(units);
    assert_unit("horse", "'line':'c'");
}

TEST(fixed_lines_own) {
    field(LINE("") LEADER(e, P16, "") PIECE("allied", b, infantry, I12, "line: e"),
          UNWRITTEN "fixed-lines: on", "", "");
    assert_unit("b", "'line':'e'");
    assert_refused("move b H13", "base.line");
}

TEST(fixed_lines_detach) {
    const char *units = LINE("") SECOND_LINE A(f, infantry, I12, "") A(g, infantry, I13, "");
    field(units, "fixed-lines: on", "", "");
    skip_to("act", "allied");
    act("assign a e; assign f e");
    assert_refused("assign g e", "fixed-lines.detach");
    act("assign a c; assign g e");
    field(units, UNWRITTEN "fixed-lines: on", "", "settings: {fixed-lines.attached: 1}");
    act("assign a e");
    assert_refused("assign f e", "fixed-lines.detach");
}

TEST(own_rally_own) {
    const char *units = LINE("") SECOND_LINE A(s, infantry, I12, "disrupted: yes");
    unbound(units);
    assert_refused("rally e s", "own-rally.own");
    assert_refused("rally w s", "own-rally.own");
    act("rally c s");
    field(units, UNWRITTEN "own-rally: off", "", "");
    act("rally e s");
}

TEST(written_orders_needed) {
    Match *match = under_orders(LINE(""));
    order("order c attack H4", "0");
    assert_refused("order c move H14", "written-orders.needed");
    for (size_t i = 0; i < match->log.count; i++)
        assert_false(may_see(VIEWER_SECOND, match->log.entries[i].secrecy) &&
                     match->log.entries[i].kind != EVENT_HEADING);
    json_t *scene = picture_of_state(match->scenario, match->state, VIEWER_SECOND, true);
    char *seen = json_dumps(scene, 0);
    assert_null(strstr(seen, "attack"));
    free(seen);
    json_decref(scene);
}

TEST(written_orders_range) {
    under_orders(WING(H16) LEADER(c, H8, "") LEADER(e, H7, "") A(a, infantry, H10, "") FAR_ENEMY);
    assert_refused("order e move H12", "written-orders.range");
    order("initiative e move H12", "9");
    act("order c move H12");
    field(LINE("") COMMANDER("allied", duke, overall, A16, "range: 2"), "", "",
          "settings: {overall-range-needed: yes}");
    assert_refused("order c move H14", "written-orders.range");
}

TEST(written_orders_accept) {
    under_orders(FACING(""));
    assert_string_equal(chance("order c move H14", "accepted"), "'1/2'");
    under_orders(FACING("") COMMANDER("allied", duke, overall, A16, "initiative: 9, range: 1"));
    assert_string_equal(fact("order c move H14", "rating"), "11");
    assert_string_equal(chance("order c move H14", "accepted"), "'4/5'");
    act("order c move H14");
    int before = told("written-orders.accept");
    roll("8");
    assert_int_equal(told("written-orders.accept") - before, 2); // the die, and why it has failed
    field(FACING(""), "", "", "settings: {to-attack.order: 9}");
    assert_string_equal(chance("order c attack H8", "accepted"), "'1/5'");
}

TEST(written_orders_modifiers) {
    const struct {
        const char *units, *action, *modifier;
    } cases[] = {
        {FACING(""), "order c move H14", "0"},
        {FACING(""), "order c attack H8 after H11", "1"},
        {LINE(""), "order c move H14", "-1"},
        {LINE("order: {kind: reserve}"), "order c move H14", "-2"},
        {FACING("order: {kind: reserve}"), "order c move H14", "0"},
        {LINE("order: {kind: move, at: A12}"), "order c attack H4", "2"},
        {C(H14, "order: {kind: attack, at: H4}") A(a, infantry, H14, "") FAR_ENEMY,
         "order c reserve", "-1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        under_orders(cases[i].units);
        assert_string_equal(fact(cases[i].action, "modifier"), cases[i].modifier);
    }
}

TEST(written_orders_delay) {
    under_orders(LINE(""));
    order("order c attack H4", "7");
    assert_unit("c", DEFENDING);
    next_turn();
    order("end", "7");
    next_turn();
    order("end", "4");
    assert_unit("c", ATTACKING);
    assert_lacks("c", "delayed");
}

TEST(written_orders_no_resend) {
    under_orders(LINE("delayed: [{kind: attack, at: H4}]"));
    assert_refused("order c attack H4 width 2", "written-orders.no-resend");
    act("order c attack I4");
}

TEST(written_orders_timed) {
    under_orders(LINE(""));
    act("order c attack H4 on 4");
    next_turn();
    order("end", "0");
    for (int turn = 2; turn < 4; turn++) {
        assert_unit("c", DEFENDING);
        next_turn();
    }
    assert_unit("c", ATTACKING);
}

TEST(written_orders_initiative) {
    under_orders(LINE("delayed: [{kind: attack, at: H4}]"));
    assert_refused("initiative c attack H4", "written-orders.initiative");
    assert_string_equal(chance("initiative c move H14", "accepted"), "'3/10'");
    order("initiative c move H14", "3");
    assert_refused("initiative c move H15", "written-orders.initiative");
    order("order c move H14", "0"); // the failure cost nothing
    assert_unit("c", "'order':{'kind':'move'");
}

TEST(written_orders_attack) {
    under_orders(C(H10, "order: {kind: move, at: P10}") A(a, cavalry, H10, "") FAR_ENEMY);
    end_phases(2);
    assert_refused("move a L8", "written-orders.attack");
    under_orders(C(H10, "order: {kind: defend, at: H12, width: 2}") A(a, cavalry, H10, "")
                     FAR_ENEMY);
    order("order c attack H6 width 1", "0");
    end_phases(2);
    assert_refused("move a K8", "written-orders.attack");
    act("move a H8");
    under_orders(C(H10, "order: {kind: reserve}") A(a, cavalry, H10, "") FAR_ENEMY);
    end_phases(2);
    assert_refused("move a H8", "written-orders.attack");
}

TEST(written_orders_objective) {
    under_orders(FACING(""));
    assert_refused("order c attack H1", "written-orders.objective");
    act("order c attack H2");
}

TEST(written_orders_move) {
    under_orders(LINE(""));
    assert_refused("order c move H8", "written-orders.move");
    order("order c move N12", "0");
    end_phases(2);
    assert_refused("move a J12", "written-orders.move");
    assert_refused("hold a", "written-orders.move");
    act("end");
    assert_at("a", K12);
    next_turn();
    next_turn();
    assert_unit("c", DEFENDING ",'at':'N12'");
}

TEST(written_orders_defend) {
    under_orders(FACING("order: {kind: defend, at: H12, width: 1}"));
    assert_refused("order c defend H6", "written-orders.defend");
    end_phases(2);
    assert_refused("shock a d", "written-orders.defend");
    assert_refused("move a K10", "written-orders.defend");
    under_orders(FACING("order: {kind: defend, at: H10, width: 1}"));
    end_phases(2);
    act("shock a d");
}

TEST(written_orders_reserve) {
    under_orders(C(H11, "") A(a, infantry, H11, "") K(H6, "") F(d, infantry, H8, ""));
    assert_refused("order c reserve", "written-orders.reserve");
    under_orders(C(H12, "") A(a, infantry, H12, "") K(H6, "") F(d, infantry, H8, ""));
    order("order c reserve", "0");
    end_phases(2);
    assert_refused("move a H11", "written-orders.reserve");
    under_orders(FACING("order: {kind: reserve}"));
    end_phases(2);
    act("shock a d");
}

static const struct CMUnitTest tests[] = {
    RULE("declared-artillery.declare", declared_artillery_declare),
    RULE("declared-artillery.reduce-first", declared_artillery_reduce_first),
    RULE("free-facing.turn", free_facing_turn),
    RULE("long-shock.reach", long_shock_reach),
    RULE("retreat-rout.rout", retreat_rout_rout),
    RULE("alternating-turns.turn", alternating_turns_turn),
    RULE("arm-commanders.arm", arm_commanders_arm),
    RULE("fixed-lines.own", fixed_lines_own),
    RULE("fixed-lines.detach", fixed_lines_detach),
    RULE("own-rally.own", own_rally_own),
    RULE("written-orders.needed", written_orders_needed),
    RULE("written-orders.range", written_orders_range),
    RULE("written-orders.accept", written_orders_accept),
    RULE("written-orders.modifiers", written_orders_modifiers),
    RULE("written-orders.delay", written_orders_delay),
    RULE("written-orders.no-resend", written_orders_no_resend),
    RULE("written-orders.timed", written_orders_timed),
    RULE("written-orders.initiative", written_orders_initiative),
    RULE("written-orders.attack", written_orders_attack),
    RULE("written-orders.objective", written_orders_objective),
    RULE("written-orders.move", written_orders_move),
    RULE("written-orders.defend", written_orders_defend),
    RULE("written-orders.reserve", written_orders_reserve),
};

TEST(every_house_rule_has_a_test) {
    assert_tests_cover(&unbound(LINE(""))->scenario->book, HOUSE_RULES, tests, COUNT_OF(tests));
}

int main(void) {
    const struct CMUnitTest others[] = {cmocka_unit_test(every_house_rule_has_a_test)};
    return cmocka_run_group_tests(tests, NULL, finish) +
           cmocka_run_group_tests(others, NULL, finish);
}
