// A test for each base rule of `corps`, under that rule's id. corps_house_rules.c has the others.
#include "support/corps.h"

TEST(turn) {
    battle(DUEL F(guns, artillery, E6, 1, "") F(far, infantry, B9, 2, ""), "");
    act("bombard guns");
    roll("6");
    assert_refused("move far B8", "base.turn");
    act("attack f E5");
    roll("4");
    assert_refused("bombard guns", "base.turn");
    act("end");
    assert_string_equal(to_move(), "prussian");
    assert_string_equal(state_of("turn"), "1");
    act("end");
    assert_string_equal(state_of("turn"), "2");
}

TEST(night) {
    battle(DUEL F(guns, artillery, E6, 1, ""), "hour: 16");
    assert_string_equal(fact("attack f E5", "attack"), "4");
    for (int turn = 0; turn < 3; turn++) {
        pass(2);
        assert_refused("attack f E5", "base.night");
        assert_refused("bombard guns", "base.night");
    }
    pass(2);
    act("attack f E5");
}

TEST(stragglers) {
    battle(APART P(q, infantry, A2, 3, "") P(still, infantry, C2, 3, ""),
           "hour: 18, first: prussian");
    act("move p E3; move q A3; end");
    roll("1 2 6"); // and the stragglers are not brought back
    assert_unit("p", "'strength':3,");
    assert_unit("q", "'strength':3,");
    act("move f E9; end"); // the French count fatigue instead
    assert_string_equal(to_move(), "prussian");
    battle(APART, "hour: 18, switches: {fatigue: off}");
    act("move f E9; end");
    roll("1");
    assert_unit("f", "'strength':3,");
}

#define BLOCKED(friend, entry)                                                                     \
    F(f, infantry, friend, 4, "")                                                                  \
    P(p, infantry, entry, 4, "") F(blocked, infantry, entry, 2, "arrives: 2")

TEST(arrival) {
    battle(APART F(late, infantry, B9, 2, "arrives: 2"), "");
    assert_refused("move late B8", "base.move");
    pass(2);
    act("move late B8");
    // The second is the first with the map turned round.
    const char *const cases[][2] = {{BLOCKED(G10, E2), "'at':'F3'"},
                                    {BLOCKED(F3, H11), "'at':'G10'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        battle(cases[i][0], "");
        pass(2);
        assert_unit("blocked", cases[i][1]);
    }
}

TEST(command) {
    const char *units = DUEL F(chief, leader, A12, 1, "radius: 2, initiative: 3, corps: french")
        F(near, infantry, B11, 2, "");
    battle(units, "");
    roll("4");
    assert_refused("attack f E5", "base.command");
    assert_refused("move f E9", "base.command");
    act("move f E8; move near B7");
    battle(units, "");
    roll("3");
    act("attack f E5");
}

TEST(reorganize) {
    battle(APART F(worn, infantry, B9, 2, "lost: 3") F(engaged, infantry, E3, 2, "lost: 2"), "");
    act("end");
    roll("5");
    pass(1);
    act("end");
    roll("4");
    assert_unit("worn", "'strength':3,");
    for (int turn = 0; turn < 2; turn++) {
        pass(2);
        roll("1");
    }
    pass(2); // it has all three back
    assert_string_equal(to_move(), "prussian");
    assert_unit("worn", "'strength':5,");
    assert_unit("engaged", "'strength':2,");
    battle(APART F(full, infantry, B9, 100, "lost: 1"), ""); // the most that a file can hold
    act("end");
    assert_string_equal(to_move(), "prussian");
}

TEST(move) {
    battle(APART F(horse, cavalry, E10, 2, ""), "");
    assert_refused("move horse J10", "base.move");
    act("move f G10");
    assert_unit("horse", "'at':'G10'");
    act("detach horse; move horse K10; move f I10");
    assert_refused("move f J10", "base.move");
    battle(DUEL, "settings: {infantry.move: 1}, map: {terrain: {forest: E7}}");
    assert_refused("move f E5", "base.move");
    act("move f E7");
}

TEST(ground) {
    const char *const costs[][2] = {{"terrain: {woods: F10}", "'spent':2"},
                                    {"terrain: {swamp: F10}", "'spent':3"},
                                    {"terrain: {town: F10}", "'spent':1,"},
                                    {"edges: {crest: [[E10, F10]]}", "'spent':1.5"},
                                    {"edges: {stream: [[F10, E10]]}", "'spent':2"}};
    for (int i = 0; i < COUNT_OF(costs); i++) {
        char map[100];
        snprintf(map, sizeof map, "map: {%s}", costs[i][0]);
        battle(APART, map);
        act("move f F10");
        assert_unit("f", costs[i][1]);
    }
}

TEST(road) {
    battle(
        APART,
        "map: {terrain: {forest: [F10, H10]}, roads: [[E10, F10, G10]], highways: [[G10, H10, I10]]}");
    act("move f I10");
    assert_unit("f", "'spent':2.5");
}

TEST(river) {
    battle(DUEL, "map: {edges: {river: [[E6, E5], [E6, F6]]}}, settings: {infantry.move: 1}");
    assert_refused("attack f E5", "base.river");
    assert_refused("move f F6", "base.river");
    battle(DUEL,
           "map: {edges: {river: [[E6, F6]], bridge: [[E6, F6]]}}, settings: {infantry.move: 1}");
    act("move f F6");
    battle(APART P(horse, cavalry, G9, 1, ""), "map: {edges: {river: [[F10, G9]]}}");
    act("move f F10; move f F11");
    battle(WIDE P(k, infantry, E3, 1, "") WEAK(a, D4) WEAK(b, E4),
           PRUSSIANS_FIRST ", map: {edges: {river: [[E3, D4]]}}");
    fight("assault D4,E4", "6");
    assert_refused("advance k D4", "base.advance");
    act("advance k E4");
}

TEST(stacking) {
    battle(APART F(big, infantry, F10, 11, "division: d") F(more, infantry, G10, 9, "division: d")
               F(small, infantry, D10, 3, ""),
           "");
    assert_refused("move f F10", "base.stacking");
    act("move f H10; move small F10");
    battle(APART F(big, infantry, F10, 11, "division: d") F(more, infantry, G10, 9, "division: d"),
           "");
    act("move more F10");
    battle(APART F(big, infantry, E10, 11, "corps: c") F(chief, leader, E10, 1, "corps: c"),
           "state: {pending: [move]}");
    act("move big E9");
    assert_unit("f", "'at':'E10'");
    assert_unit("chief", "'at':'E9'");
}

TEST(zone) {
    battle(APART P(horse, cavalry, G9, 1, ""), "");
    act("move f F10");
    assert_refused("move f F11", "base.zone");
    battle(APART P(foot, infantry, G9, 1, ""), "");
    act("move f F10; move f F11");
    battle(DUEL F(horse, cavalry, D3, 1, ""), "");
    fight("attack f E5", "5 6");
    assert_refused("retreat p D4", "base.zone");
    battle(APART P(horse, cavalry, G9, 1, ""), "settings: {infantry.move: 2}");
    assert_refused("move f G10", "base.move"); // the only way is through the zone
}

TEST(contact) {
    battle(DUEL, "");
    act("move f F5");
    assert_unit("f", "'spent':2");
}

TEST(leader) {
    battle(APART P(chief, leader, E9, 1, "radius: 20"), "");
    act("move f E9");
    assert_unit("chief", "'at':'E2'");
}

TEST(bombard) {
    const char *units = DUEL F(guns, artillery, E6, 2, "") F(more, horse_artillery, E6, 1, "")
        P(far, infantry, E3, 1, "");
    battle(units, "");
    assert_refused("bombard guns E3", "base.bombard");
    act("bombard guns E5");
    roll("2");
    assert_unit("p", "'strength':3,");
    assert_refused("bombard more E5", "base.bombard");
    battle(units, "map: {terrain: {woods: E5}}");
    act("bombard guns E5");
    roll("2");
    assert_unit("p", "'strength':4,");
}

TEST(assault) {
    battle(DUEL F(g, cavalry, D6, 3, "") F(h, infantry, F5, 1, "") F(far, infantry, B9, 2, ""), "");
    assert_string_equal(fact("attack f E5", "odds"), "'1:1'");
    assert_string_equal(fact("attack f,g E5", "odds"), "'3:2'");
    assert_string_equal(fact("assault E5", "odds"), "'2:1'");
    assert_refused("attack far E5", "base.assault");
    assert_refused("attack f F6", "base.assault");
    act("attack f E5");
    roll("4");
    assert_refused("attack f E5", "base.assault");
    assert_string_equal(fact("assault E5", "attack"), "4");
    battle(DUEL P(q, infantry, F5, 4, "") F(g, infantry, D6, 4, ""), "");
    assert_refused("attack f,g E5,F5", "base.assault");
    act("attack f E5,F5");
}

TEST(guns) {
    battle(DUEL F(guns, artillery, E6, 2, "") P(theirs, horse_artillery, E5, 3, ""), "");
    assert_string_equal(fact("attack f,guns E5", "attack"), "4");
    assert_string_equal(fact("attack f E5", "defense"), "7");
    assert_refused("attack guns E5", "base.guns");
}

TEST(cover) {
    battle(DUEL, "map: {terrain: {city: E5}, edges: {slope: [[E6, E5]]}}");
    assert_string_equal(fact("attack f E5", "odds"), "'1:3'");
    battle(DUEL F(g, infantry, D6, 4, ""), "map: {edges: {stream: [[E6, E5]]}}");
    assert_string_equal(fact("attack f E5", "odds"), "'1:2'");
    assert_string_equal(fact("attack f,g E5", "odds"), "'2:1'");
    battle(F(f, infantry, E6, 24, "") P(p, infantry, E5, 4, ""), "map: {terrain: {city: E5}}");
    assert_string_equal(fact("attack f E5", "odds"), "'4:1'"); // from 6:1
}

TEST(result) {
    battle(DUEL P(guns, artillery, E5, 5, "") F(g, infantry, D6, 5, ""), "");
    act("assault E5");
    roll("4");
    assert_unit("g", "'strength':4,");
    assert_unit("p", "'strength':3,");
    assert_string_equal(state_of("pending"), "['assault']");
    battle(DUEL, "");
    fight("attack f E5", "1 6");
    assert_refused("retreat f E7", "base.retreat");
    act("retreat f E8");
}

TEST(shatter) {
    const char *const switches[] = {"", "switches: {stand-or-retreat: off}"};
    for (int i = 0; i < COUNT_OF(switches); i++) {
        battle(F(f, infantry, E6, 40, "") P(p, infantry, E5, 8, "morale: 7")
                   P(q, infantry, A1, 9, ""),
               switches[i]);
        fight("attack f E5", "3");
        assert_refused("hold", "base.shatter");
        assert_refused("retreat p E4", "base.retreat");
        fight("retreat p E3", "1");
        assert_unit("p", "'strength':3,"); // five eighths are lost at 5:1
        assert_unit("f", "'strength':40,'morale':4,'at':'E5'");
    }
}

TEST(hold) {
    battle(DUEL, "switches: {stand-or-retreat: off}");
    fight("attack f E5", "1");
    act("hold");
    assert_unit("f", "'strength':2,'morale':4,'at':'E6'");
    assert_unit("p", "'strength':4,");
    assert_string_equal(state_of("pending"), "['assault']");
}

TEST(retreat) {
    battle(F(f, infantry, B1, 4, "") P(p, infantry, C1, 4, "") P(q, infantry, B2, 1, ""),
           "map: {edges: {river: [[A1, A2], [B1, A2]]}}");
    fight("attack f C1", "1 6"); // the corner is one hex away
    assert_unit("f", "'strength':3,'morale':4,'at':'A1'");
    battle(DUEL P(a, cavalry, E7, 1, "") P(b, cavalry, G7, 1, "") P(c, cavalry, C6, 1, "")
               P(d, cavalry, G5, 1, ""),
           "");
    fight("attack f E5", "2 6");
    assert_unit("f", "'strength':3,'morale':4,'at':'E6'");
}

TEST(rout) {
    battle(F(f, infantry, E6, 9, "") P(p, infantry, E5, 4, "morale: 3")
               P(steady, cavalry, E5, 3, "") P(guns, artillery, E5, 2, "morale: 3"),
           "");
    fight("attack f E5", "5 6");
    act("retreat p E4");
    assert_unit("p", "'strength':3,");
    assert_unit("steady", "'strength':3,");
    assert_unit("guns", "'strength':1,");
    battle(F(f, infantry, E6, 9, "") P(p, infantry, E5, 6, "morale: 3"), "");
    fight("attack f E5", "6 6");
    act("retreat p E3");
    assert_unit("p", "'strength':4,");
}

#define RINGED(morale)                                                                             \
    F(f, infantry, E6, 9, "")                                                                      \
    F(a, cavalry, E4, 1, "") F(b, cavalry, D5, 1, "") P(p, infantry, E5, 6, "morale: " #morale)

TEST(cut_off) {
    battle(RINGED(3), "");
    fight("attack f E5", "5 6");
    assert_string_equal(
        unit("p"), "{'type':'infantry','morale':3,'at':'destroyed','lost':6,'corps':'prussian'}");
    battle(RINGED(4), "");
    fight("attack f E5", "5 6");
    assert_unit("p", "'strength':4,'morale':4,'at':'E5'");
    assert_unit("f", "'strength':9,'morale':4,'at':'E6'");
    assert_string_equal(to_move(), "french");
    battle(RINGED(4), "");
    fight("attack f E5", "6 6");
    assert_unit("p", "'strength':2,'morale':4,'at':'E5'");
}

TEST(morale) {
    battle(DUEL, "");
    fight("attack f E5", "5 4"); // a loser of morale 4 needs 3
    act("retreat p E4");
    roll("5"); // and a winner 5
    assert_unit("f", "'at':'E5'");
}

TEST(advance) {
    const char *units = DUEL F(guns, artillery, E6, 1, "") F(shy, cavalry, E6, 1, "morale: 2")
        F(flying, horse_artillery, E6, 1, "");
    battle(units, "switches: {must-advance: off}");
    fight("assault E5", "5 6");
    act("retreat p E4");
    act("advance f E5");
    roll("4");
    assert_unit("f", "'at':'E5'");
    assert_unit("flying", "'at':'E5'");
    assert_unit("shy", "'at':'E6'");
    assert_unit("guns", "'at':'E6'");
}

TEST(demoralized) {
    const char *units = F(f, infantry, E6, 4, "") P(p, infantry, E5, 4, "corps: worn, lost: 2")
        P(q, infantry, A1, 1, "");
    battle(units, "");
    act("attack f E5");
    roll("4");
    assert_contains(state_of("tracks"), "'worn':{'marks':['demoralized']}");
    pass(1);
    assert_string_equal(fact("attack p E6", "odds"), "'1:2'");
    act("attack p E6");
    roll("3 3"); // its morale is now 3, and 2 as the loser
    act("retreat p E4");
    assert_unit("p", "'strength':2,");
    battle(F(f, infantry, E6, 4, "") P(p, infantry, E5, 4, "lost: 4"), "");
    assert_string_equal(fact("attack f E5", "odds"), "'3:2'");
}

TEST(objective) {
    battle(APART, "turns: 1, objectives: [E9]");
    act("move f E9; move f E8");
    pass(2);
    assert_string_equal(state_of("winner"), "'french'");
    battle(APART F(chief, leader, E10, 1, "radius: 20"), "turns: 1, objectives: [E9]");
    act("detach chief; move chief E9");
    pass(2);
    assert_string_equal(state_of("winner"), "'nobody'");
}

TEST(victory) {
    const char *const cases[][3] = {
        {"", "turns: 1", "'nobody'"},
        {"", "turns: 1, points: {prussian: 1}", "'prussian'"},
        {P(q, infantry, A1, 9, "lost: 4, regained: 1") F(g, infantry, B1, 1, ""), "turns: 1",
         "'french'"},
        {P(q, infantry, A1, 1, "lost: 1, corps: c"),
         "turns: 1, points: {prussian: 2}, settings: {reorganize-limit: 0}", "'french'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char units[400];
        snprintf(units, sizeof units, "%s%s", APART, cases[i][0]);
        battle(units, cases[i][1]);
        pass(2);
        assert_string_equal(state_of("winner"), cases[i][2]);
    }
    battle(F(f, infantry, E10, 4, "") P(p, infantry, E2, 1, "lost: 1"), "");
    act("end");
    assert_string_equal(state_of("winner"), "'french'");
}

TEST(every_base_rule_has_a_test);

static const struct CMUnitTest tests[] = {
    RULE("base.turn", turn),
    RULE("base.night", night),
    RULE("base.stragglers", stragglers),
    RULE("base.arrival", arrival),
    RULE("base.command", command),
    RULE("base.reorganize", reorganize),
    RULE("base.move", move),
    RULE("base.ground", ground),
    RULE("base.road", road),
    RULE("base.river", river),
    RULE("base.stacking", stacking),
    RULE("base.zone", zone),
    RULE("base.contact", contact),
    RULE("base.leader", leader),
    RULE("base.bombard", bombard),
    RULE("base.assault", assault),
    RULE("base.guns", guns),
    RULE("base.cover", cover),
    RULE("base.result", result),
    RULE("base.shatter", shatter),
    RULE("base.hold", hold),
    RULE("base.retreat", retreat),
    RULE("base.rout", rout),
    RULE("base.cut-off", cut_off),
    RULE("base.morale", morale),
    RULE("base.advance", advance),
    RULE("base.demoralized", demoralized),
    RULE("base.objective", objective),
    RULE("base.victory", victory),
    cmocka_unit_test(every_base_rule_has_a_test),
};

TEST(every_base_rule_has_a_test) {
    assert_tests_cover(&battle(DUEL, "")->scenario->book, BASE_RULES, tests, COUNT_OF(tests));
}

int main(void) {
    return cmocka_run_group_tests(tests, NULL, finish);
}
