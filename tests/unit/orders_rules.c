// The base game of `orders`, a test for each rule.
#include "support/orders.h"

#define CHITS UNWRITTEN "alternating-turns: off"
#define ALONE C(H12, "") A(a, infantry, H12, "") FAR_ENEMY

TEST(base_turn) {
    unbound(CLASH("", ""));
    assert_refused("move d H6", "base.turn");
    act("shock a d");
    assert_refused("end", "base.turn");
    roll("0 5 0 0");
    assert_refused("fire a d", "base.turn");
    act("end");
    act("end");
    assert_string_equal(state_of("turn"), "2");
    act("fire a d");
}

TEST(base_chits) {
    field(CLASH("", "") LEADER(e, M14, "") PIECE("allied", b, cavalry, M14, "line: e"), CHITS, "",
          "");
    assert_refused("chits 7", "base.chits");
    act("chits 2");
    act("draw c");
    assert_refused("move b M12", "base.chits");
    act("end");
    assert_refused("draw c", "base.chits");
    act("draw k");
    act("end");
    assert_refused("move b M10", "base.move"); // left over, it has 3 points for its 5
    assert_refused("shock b d", "base.chits");
    act("move b M11");
}

TEST(base_line) {
    unbound(ALONE A(near, infantry, J12, "") A(cut_off, infantry, D12, "")
                A(far, infantry, M12, ""));
    act("move near J10");
    assert_refused("move cut_off F12", "base.line");
    assert_refused("move far N12", "base.line");
    act("move far L12");
    unbound(C(P16, "") K(H6, "") A(a, infantry, H10, "") F(d, infantry, H8, ""));
    assert_refused("shock a d", "base.line");
    assert_refused("fire a d", "base.line");
    unbound(ALONE LEADER(e, P16, "") PIECE("allied", stray, infantry, I12, "line: e")
                PIECE("allied", shaken, infantry, G12, "line: e, disrupted: yes"));
    assert_unit("stray", "'line':'c'");
    assert_unit("shaken", "'line':'e'");
    under_orders(ALONE LEADER(e, P16, "") PIECE("allied", stray, infantry, I12, "line: e"));
    skip_to("act", "allied");
    assert_unit("stray", "'line':'e'");
    assert_refused("assign stray c", "written-orders.needed");
}

TEST(base_commanders) {
    unbound(ALONE);
    act("move a H10");
    act("end");
    assert_at("c", H10);
    unbound(C(H12, "") A(a, infantry, H12, "") K(H10, "") F(d, infantry, C3, ""));
    act("move a H10");
    assert_at("k", C3);
}

TEST(base_victory) {
    field(ALONE F(runs, infantry, H6, "routed: yes"), UNWRITTEN, "", "breaks-at: 50");
    end_phases(2);
    assert_string_equal(state_of("winner"), "'allied'");
    field(ALONE, UNWRITTEN, "", "objectives: [{at: H8, points: 2}], state: {turn: 9}");
    end_phases(2);
    assert_string_equal(state_of("winner"), "'french'");
    field(C(H10, "") A(a, infantry, H10, "") FAR_ENEMY, UNWRITTEN, "",
          "objectives: [{at: H8, points: 2}], state: {turn: 9}");
    act("move a H8");
    end_phases(2);
    assert_string_equal(state_of("winner"), "'allied'");
}

TEST(base_move) {
    unbound(ALONE A(b, cavalry, I12, ""));
    assert_refused("move a H8", "base.move");
    assert_refused("move a I12", "base.move");
    act("move b I7");
    act("move a H11");
    assert_refused("move a H10", "base.move");
    unbound(ALONE A(guns, artillery, I12, "") A(b, infantry, G12, ""));
    assert_refused("move a E12", "base.ground");
    act("move a K12");
}

TEST(base_ground) {
    field(ALONE, UNWRITTEN, "terrain: {woods: [I12, J12]}, edges: {stream: [[H12, G12]]}", "");
    assert_refused("move a K12", "base.ground");
    assert_refused("move a E12", "base.ground");
    act("move a F12");
    field(CLASH("", ""), UNWRITTEN, "edges: {river: [[H10, H9], [H10, I9]]}", "");
    assert_refused("shock a d", "base.shock");
    field(CLASH("", ""), UNWRITTEN, "terrain: {village: [H8]}", "");
    assert_string_equal(modifiers("shock a d"), "base.ground-2");
}

TEST(base_contact) {
    unbound(CLASH("", ""));
    assert_refused("move a H9", "base.contact");
    unbound(CLASH("", "routed: yes"));
    act("move a H9");
}

TEST(base_facing) {
    field(ALONE, UNWRITTEN "free-facing: off", "", "");
    assert_refused("face a 3", "base.facing");
    assert_refused("move a K12", "base.facing");
    act("face a 2; face a 4; face a 6");
    assert_refused("face a 8", "base.facing");
    unbound(CLASH("facing: 6", ""));
    assert_refused("shock a d", "base.facing");
    assert_refused("fire a d", "base.facing");
}

TEST(base_dragoons) {
    unbound(C(H12, "") K(H6, "") A(a, dragoons, H10, "") A(b, cavalry, I10, "")
                F(d, infantry, H8, ""));
    assert_refused("fire a d", "base.fire");
    assert_refused("remount b", "base.dragoons");
    act("remount a");
    assert_refused("move a H11", "base.move");
    act("fire a d");
}

TEST(base_replacement) {
    unbound(CLASH("disrupted: yes", "") A(b, infantry, H11, ""));
    assert_refused("relieve a b", "base.replacement");
    act("relieve b a");
    roll("6 7");
    assert_at("b", H10);
    assert_at("a", H11);
    assert_unit("b", "'disrupted':true");
}

TEST(base_guns) {
    const char *guns = C(H12, "") K(H6, "") A(g, artillery, H12, "") A(h, artillery, J12, "")
        F(d, infantry, H8, "") F(hidden, infantry, H6, "") F(far, infantry, J2, "");
    field(guns, UNWRITTEN "declared-artillery: off", "terrain: {woods: [H7, I7]}", "");
    assert_refused("bombard g hidden", "base.guns");
    assert_refused("bombard h far", "base.guns");
    assert_string_equal(modifiers("bombard g d"), "base.guns-1");
    act("bombard g d");
    roll("7");
    assert_unit("d", "'disrupted':true"); // before the next gun chooses
    assert_refused("bombard g d", "base.guns");
    act("bombard h d");
}

TEST(base_fire) {
    field(CLASH("disrupted: yes, reduced: yes", "facing: 12"), UNWRITTEN,
          "terrain: {village: [H8]}", "");
    assert_string_equal(modifiers("fire a d"), "base.fire+2 base.fire-1 base.fire-1 base.fire-1");
    assert_string_equal(chance("fire a d", "disrupted"), "'3/10'");
    act("fire a d");
    roll("0");
    assert_refused("fire a d", "base.fire");
}

TEST(base_shock) {
    unbound(CLASH("", "facing: 12"));
    assert_string_equal(modifiers("shock a d"), "base.shock+3");
    act("shock a d");
    roll("3 3");
    assert_at("a", H8);
    assert_unit("d", "'disrupted':true");
    unbound(CLASH("", ""));
    act("shock a d");
    roll("0 3 2");
    assert_at("d", H8);
    assert_lacks("a", "disrupted");
    unbound(C(H12, "") K(H6, "") A(a, cavalry, H12, "") F(d, infantry, H8, ""));
    assert_refused("shock a d", "base.shock");
    act("move a H10");
    assert_refused("shock a d", "base.shock");
}

TEST(base_defensive_fire) {
    unbound(CLASH("disrupted: yes", ""));
    act("shock a d");
    roll("5 9"); // it routs before it can fight
    assert_unit("a", "'routed':true");
    assert_string_equal(to_move(), "allied");
    unbound(CLASH("", "facing: 12"));
    act("shock a d");
    assert_int_equal(told("base.defensive-fire"), 0);
}

TEST(base_check) {
    unbound(CLASH("", ""));
    assert_string_equal(chance("fire a d", "disrupted"), "'2/5'");
    act("fire a d");
    roll("5");
    assert_lacks("d", "disrupted");
}

TEST(base_second) {
    unbound(CLASH("", "disrupted: yes"));
    assert_string_equal(chance("fire a d", "routed"), "'1/5'");
    act("fire a d");
    roll("9 4");
    assert_unit("d", "'reduced':true");
    unbound(CLASH("", "disrupted: yes, reduced: yes"));
    act("fire a d");
    roll("9 4");
    assert_at("d", destroyed);
}

TEST(base_retreat) {
    unbound(CLASH("", "disrupted: yes") F(e, infantry, H7, "") F(f, infantry, I7, ""));
    act("fire a d");
    roll("9 5");
    assert_unit("d", "5'");
    roll("5");
    assert_true(strstr(unit("e"), "disrupted") || strstr(unit("f"), "disrupted"));
    end_phases(4);
    assert_unit("d", "3'");
    end_phases(4);
    assert_at("d", destroyed);
}

TEST(base_rally) {
    unbound(ALONE A(r, infantry, G12, "routed: yes") A(s, infantry, I12, "disrupted: yes")
                A(t, infantry, H13, "disrupted: yes"));
    assert_refused("rally c a", "base.rally");
    assert_string_equal(chance("rally c r", "rallied"), "'1/2'");
    act("rally c r");
    roll("4");
    assert_lacks("r", "routed");
    assert_unit("r", "disrupted");
    act("rally c s");
    roll("4");
    assert_lacks("s", "disrupted");
    assert_refused("rally c t", "base.rally");
}

static const struct CMUnitTest tests[] = {
    RULE("base.turn", base_turn),
    RULE("base.chits", base_chits),
    RULE("base.line", base_line),
    RULE("base.commanders", base_commanders),
    RULE("base.victory", base_victory),
    RULE("base.move", base_move),
    RULE("base.ground", base_ground),
    RULE("base.contact", base_contact),
    RULE("base.facing", base_facing),
    RULE("base.dragoons", base_dragoons),
    RULE("base.replacement", base_replacement),
    RULE("base.guns", base_guns),
    RULE("base.fire", base_fire),
    RULE("base.shock", base_shock),
    RULE("base.defensive-fire", base_defensive_fire),
    RULE("base.check", base_check),
    RULE("base.second", base_second),
    RULE("base.retreat", base_retreat),
    RULE("base.rally", base_rally),
};

TEST(every_base_rule_has_a_test) {
    assert_tests_cover(&unbound(ALONE)->scenario->book, BASE_RULES, tests, COUNT_OF(tests));
}

TEST(a_line_marches_with_one_command) {
    unbound(ALONE A(b, infantry, I12, "") A(rear, infantry, H13, ""));
    act("march c H10");
    assert_at("a", H10);
    assert_at("b", I10);
    assert_at("rear", H11);
}

int main(void) {
    const struct CMUnitTest others[] = {
        cmocka_unit_test(every_base_rule_has_a_test),
        cmocka_unit_test(a_line_marches_with_one_command),
    };
    return cmocka_run_group_tests(tests, NULL, finish) +
           cmocka_run_group_tests(others, NULL, finish);
}
