// A test for each house rule of `corps`, under that rule's id. corps_sequences.c has longer plays.
#include "support/corps.h"

static void march_and_pass(const char *hex) {
    char command[40];
    snprintf(command, sizeof command, "move f %s", hex);
    act(command);
    pass(2);
}

TEST(casualty) {
    battle(F(f, infantry, E6, 4, "lost: 3") P(p, infantry, E5, 4, ""), ROOMY);
    assert_track("");
    fight("attack f E5", "4");
    assert_track("'casualties':1");
}

TEST(reorganize) {
    battle(F(f, infantry, E10, 4, "lost: 2") P(p, infantry, E2, 4, ""),
           ROOMY ", state: {tracks: {french: {casualties: 1, fatigue: 2}}}");
    act("end");
    roll("1");
    assert_track("'fatigue':2");
}

TEST(demoralized) {
    const char *units = F(f, infantry, E10, 1, "lost: 1") P(p, infantry, E2, 4, "")
        F(g, infantry, A12, 9, "corps: other");
    const char *const lasting[] = {"no", "yes"};
    for (int i = 0; i < COUNT_OF(lasting); i++) {
        char more[200];
        snprintf(
            more, sizeof more,
            "hour: 18, corps: [{id: french, level: 3}], settings: {demoralization-lasts: %s}, state: {tracks: {french: {casualties: 2}}}",
            lasting[i]);
        battle(units, more);
        assert_track("'casualties':2"); // though it is at half strength
        act("move f E9");
        assert_contains(state_of("tracks"), "demoralized");
        fight("end", "6"); // it fails to reorganize
        pass(1);
        act("bivouac french; end");
        assert_track(i == 0 ? "'casualties':2" : "'casualties':2,'marks':['demoralized']");
    }
}

TEST(march) {
    const char *units =
        APART F(g, cavalry, B9, 4, "") F(chief, leader, H9, 1, "corps: french, radius: 20");
    battle(units, ROOMY ", hour: 18, switches: {sustained-march: off}");
    act("move chief H8");
    pass(2);
    assert_track("");
    act("move g B8; move g B7");
    march_and_pass("E9");
    march_and_pass("E8");
    assert_track("'fatigue':2");
    march_and_pass("E7"); // at dawn
    assert_track("'fatigue':2");
}

TEST(bivouac) {
    const char *units = F(f, infantry, E10, 4, "lost: 2") P(p, infantry, E2, 4, "");
    battle(units, ROOMY ", state: {tracks: {french: {fatigue: 3}}}");
    act("bivouac french");
    assert_refused("move f E9", "fatigue.bivouac");
    pass(2); // with no roll to reorganize
    assert_track("'fatigue':2");
    act("move f E9");
    assert_refused("bivouac french", "fatigue.bivouac");
}

TEST(rest_stops_at_the_casualties) {
    battle(APART, ROOMY ", state: {tracks: {french: {casualties: 2, fatigue: 2}}}");
    for (int turn = 0; turn < 4; turn++) {
        act("bivouac french");
        pass(2);
    }
    assert_track("'casualties':2");
    assert_int_equal(told("fatigue.floor"), 2);
}

TEST(enemy_near) {
    battle(DUEL, ROOMY ", state: {tracks: {french: {fatigue: 3}}}");
    assert_refused("bivouac french", "fatigue.enemy-near");
    battle(DUEL,
           ROOMY ", state: {tracks: {french: {fatigue: 3}}}, map: {edges: {river: [[E6, E5]]}}");
    act("bivouac french; end");
    assert_track("'fatigue':2");
}

TEST(three_forced_marches_make_six) {
    battle(APART, ROOMY ", hour: 18");
    march_and_pass("E9");
    assert_track("'fatigue':1,'marches':1");
    march_and_pass("E8");
    assert_track("'fatigue':3,'marches':2");
    act("move f E7; end");
    assert_track("'fatigue':6,'marches':3");
}

TEST(dawn_and_a_halt_clear_the_count_and_not_the_fatigue) {
    battle(APART, ROOMY ", hour: 18");
    march_and_pass("E9");
    pass(2);
    assert_track("'fatigue':1");
    act("move f E8; end");
    assert_track("'fatigue':2,'marches':1");
    pass(1);
    assert_track("'fatigue':2");
}

TEST(deploy) {
    const char *units = P(p, infantry, E5, 4, "division: d") P(horse, cavalry, E5, 2, "division: d")
        P(stranger, cavalry, E5, 2, "") FAR_FRENCH;
    battle(units, PRUSSIANS_FIRST);
    assert_refused("deploy p 1", "line.deploy");
    assert_refused("deploy horse 12", "line.deploy");
    act("deploy p 12");
    assert_unit("p", "'formation':'line','facing':12,'spent':0.5");
    assert_refused("move horse E6", "line.move");
    assert_refused("detach horse", "line.deploy");
    act("move p E4");
    assert_unit("horse", "'at':'E4'");
    assert_unit("stranger", "'at':'E5'");
    act("ploy p");
    assert_unit("p", "'at':'E4','spent':2,");
    pass(1);
    assert_refused("deploy far 12", "line.deploy");
}

TEST(extend) {
    battle(LINE("E5", 4) P(light, light, E5, 3, "division: d") FAR_FRENCH, PRUSSIANS_FIRST);
    assert_refused("extend p F5", "line.extend");
    battle(LINE("E5", 5) FAR_FRENCH, PRUSSIANS_FIRST ", map: {edges: {stream: [[E5, D5]]}}");
    assert_refused("extend p E4", "line.extend");
    act("extend p D5");
    assert_unit("p", "'at':['D5','E5'],'formation':'line','facing':12,'spent':2,");
    act("close p E5");
    assert_unit("p", "'at':'E5','formation':'line','facing':12,'spent':4,");
    battle(LINE("[E5, F5]", 5) F(f, infantry, E4, 10, ""), "");
    fight("attack f F5", "4");
    assert_unit("p", "'strength':4,'morale':4,'at':'E5','formation'");
}

TEST(defence) {
    const char *const ring[][2] = {{"D4", "12"},  {"E4", "21"},  {"F4", "12"}, {"D5", "7.5"},
                                   {"G5", "7.5"}, {"D6", "7.5"}, {"E6", "12"}, {"F6", "7.5"}};
    for (int i = 0; i < COUNT_OF(ring); i++) {
        char units[500];
        snprintf(units, sizeof units,
                 WIDE P(guns, artillery, F5, 3, "division: d")
                     COUNTER("french", f, infantry, "%s", 4, ""),
                 ring[i][0]);
        battle(units, "");
        assert_string_equal(fact("attack f E5", "defense"), ring[i][1]);
    }
    battle(WIDE F(a, infantry, E4, 4, "") F(b, cavalry, E4, 1, "") F(c, infantry, G5, 1, "")
               F(guns, artillery, E6, 1, ""),
           "settings: {two-hex.flank: 0.25}");
    assert_string_equal(fact("attack a,b,c,guns E5", "defense"), "20.25");
}

TEST(zone) {
    battle(WIDE P(horse, cavalry, E5, 2, "division: d") F(f, infantry, H5, 4, ""), "");
    act("move f G5");
    assert_refused("move f H5", "base.zone");
    assert_int_equal(told("line.zone"), 1);
}

TEST(attack) {
    battle(WIDE P(light, light, F5, 1, "division: d") P(horse, cavalry, E5, 3, "division: d")
               P(guns, artillery, E5, 2, "division: d") F(a, infantry, D4, 4, "")
                   F(b, infantry, E4, 5, ""),
           PRUSSIANS_FIRST);
    assert_string_equal(fact("attack p D4", "attack"), "13");
    assert_string_equal(fact("attack horse E4", "attack"), "23");
    assert_string_equal(fact("attack p E4,D4", "attack"), "33");
    assert_string_equal(fact("attack p E4,D4", "defense"), "9");
}

TEST(front_only) {
    battle(WIDE F(a, infantry, D4, 4, "") F(c, infantry, F4, 4, "") F(g, infantry, E6, 4, ""),
           PRUSSIANS_FIRST);
    assert_refused("attack p D4,F4", "line.front-only");
    assert_refused("attack p E6", "line.front-only");
    battle(LINE("E5", 4) F(a, infantry, D4, 4, "") F(b, infantry, E4, 4, ""), PRUSSIANS_FIRST);
    assert_refused("attack p D4,E4", "line.front-only");
}

TEST(ground) {
    const char *const closed[] = {"woods", "forest", "swamp",         "village",
                                  "town",  "city",   "fortified-town"};
    for (int i = 0; i < COUNT_OF(closed); i++) {
        char more[200];
        snprintf(more, sizeof more, PRUSSIANS_FIRST ", map: {terrain: {%s: [D4, E4, B9]}}",
                 closed[i]);
        battle(LINE("E5", 4) F(a, infantry, D4, 4, "") P(q, infantry, B9, 4, ""), more);
        assert_refused("attack p D4", "line.ground");
        assert_refused("move p E4", "line.ground");
        assert_refused("deploy q 12", "line.ground");
    }
    battle(LINE("E5", 4) FAR_FRENCH, PRUSSIANS_FIRST
           ", map: {edges: {bridge: [[E5, D4]], slope: [[E5, E4]]}, highways: [[E5, E4]]}");
    assert_refused("move p D4", "line.ground");
    act("move p E4");
    assert_unit("p", "'spent':2,");
}

TEST(move) {
    battle(LINE("E5", 4) FAR_FRENCH, PRUSSIANS_FIRST);
    assert_refused("move p F5", "line.move");
    assert_refused("wheel p left", "line.move");
    act("move p E3");
    const char *const drills[][2] = {
        {"move p D4", "['D4','E4'],'formation':'line','facing':12,'spent':1,"},
        {"move p F4", "['E4','F4'],'formation':'line','facing':12,'spent':2,"},
        {"wheel p left", "['E5','E4'],'formation':'line','facing':10,"},
        {"wheel p right", "['E4','F5'],'formation':'line','facing':2,"}};
    for (int i = 0; i < COUNT_OF(drills); i++) {
        battle(WIDE FAR_FRENCH, PRUSSIANS_FIRST ", map: {edges: {stream: [[F5, F4]]}}");
        assert_refused("deploy p 6", "line.move");
        assert_refused("move p E6", "line.move");
        act(drills[i][0]);
        assert_unit("p", drills[i][1]);
    }
}

// The line attacks at 5:1, and the defenders run two hexes.
static void win(const char *units, const char *attack, const char *retreat) {
    battle(units, PRUSSIANS_FIRST);
    fight(attack, "2 6");
    act(retreat);
}

TEST(each_way_a_line_advances) {
    const char *const cases[][5] = {
        {WIDE FAR_FRENCH WEAK(x, D4), "attack p D4", "retreat x D2", NULL,
         "['D4','E4'],'formation':'line','facing':12"},
        {WIDE FAR_FRENCH WEAK(x, D4) WEAK(y, E4), "attack p D4", "retreat x D2", NULL,
         "['D4','E5'],'formation':'line','facing':2"},
        {WIDE FAR_FRENCH WEAK(x, F4), "attack p F4", "retreat x F2", NULL,
         "['E4','F4'],'formation':'line','facing':12"},
        {WIDE FAR_FRENCH WEAK(x, F4) WEAK(y, E4), "attack p F4", "retreat x F2", NULL,
         "['F5','F4'],'formation':'line','facing':10"},
        {WIDE FAR_FRENCH WEAK(x, E4), "attack p E4", "retreat x E2", "advance p F4,E4",
         "['E4','F4'],'formation':'line','facing':12"},
        {WIDE FAR_FRENCH WEAK(x, E4) WEAK(y, F4), "attack p E4", "retreat x E2", NULL,
         "['D4','E4'],'formation':'line','facing':12"},
        {WIDE FAR_FRENCH WEAK(x, E4) WEAK(y, F4) WEAK(z, D4), "attack p E4", "retreat x E2",
         "advance p E5,E4", "['E5','E4'],'formation':'line','facing':10"},
        {WIDE FAR_FRENCH WEAK(x, E4) WEAK(y, F4) WEAK(z, D4), "attack p E4", "retreat x E2",
         "advance p E4,F5", "['E4','F5'],'formation':'line','facing':2"},
        {LINE("E5", 4) FAR_FRENCH WEAK(x, E4), "attack p E4", "retreat x E2", NULL,
         "'at':'E4','formation':'line','facing':12"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        win(cases[i][0], cases[i][1], cases[i][2]);
        if (cases[i][3])
            act(cases[i][3]);
        roll("1");
        assert_unit("p", cases[i][4]);
    }
}

TEST(advance) {
    const char *units =
        WIDE P(guns, artillery, E5, 1, "division: d, morale: 2") FAR_FRENCH WEAK(x, D4) WEAK(y, E4);
    for (int passes = 0; passes < 2; passes++) {
        win(units, "attack p D4,E4", "retreat x D2");
        roll("6");
        act("retreat y E2");
        roll(passes ? "3" : "4"); // the guns have to pass too
        assert_unit("p", passes ? "['D4','E4']" : "['E5','F5']");
    }
    assert_refused("leave guns E4", "line.advance");
    act("leave guns F5");
    assert_unit("guns", "'at':'F5'");
}

TEST(wheel_in) {
    const char *const cases[][4] = {{WIDE WEAK(x, D4) F(y, infantry, E4, 3, ""), "attack p D4,E4",
                                     "retreat x D2", "['D4','E5'],'formation':'line','facing':2"},
                                    {WIDE WEAK(x, E4) F(y, infantry, D4, 3, ""), "attack p D4,E4",
                                     "retreat x E2", "['E5','E4'],'formation':'line','facing':10"},
                                    {WIDE WEAK(x, E4) F(y, infantry, F4, 3, ""), "attack p F4,E4",
                                     "retreat x E2", "['E4','F5'],'formation':'line','facing':2"},
                                    {WIDE WEAK(x, F4) F(y, infantry, E4, 3, ""), "attack p F4,E4",
                                     "retreat x F2", "['F5','F4'],'formation':'line','facing':10"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        win(cases[i][0], cases[i][1], cases[i][2]);
        roll("1 1"); // the other stands, and the line passes
        assert_unit("p", cases[i][3]);
        assert_string_equal(state_of("pending"), "['assault','assault-roll']");
    }
}

TEST(bombard) {
    const char *units = WIDE P(guns, artillery, E5, 5, "division: d") WEAK(a, D4) WEAK(b, E4)
        WEAK(c, F4) WEAK(d, D5);
    battle(units, PRUSSIANS_FIRST);
    assert_string_equal(fact("bombard guns", "shares"), "[2,2,1]");
    assert_string_equal(fact("bombard guns F4", "shares"), "[5]");
    assert_refused("bombard guns D5", "line.bombard");
    fight("bombard guns", "6 6 6");
    assert_refused("attack p E4", "base.assault");
    battle(units, PRUSSIANS_FIRST);
    fight("bombard guns D4,E4", "6 6");
    assert_refused("end", "line.bombard");
    assert_refused("attack p F4", "line.bombard");
    act("attack p E4,D4");
    battle(WIDE P(guns, artillery, E5, 1, "division: d") WEAK(a, D4) WEAK(b, E4) WEAK(c, F4),
           PRUSSIANS_FIRST);
    assert_string_equal(fact("bombard guns", "shares"), "[1,1,1]");
}

TEST(one_unit_of_a_stack_runs_and_another_stands) {
    battle(F(f, infantry, E6, 8, "") P(p, infantry, E5, 4, "morale: 5") P(q, infantry, E5, 4, ""),
           "");
    fight("attack f E5", "5 4");
    assert_refused("hold", "stand-or-retreat.check");
    act("retreat q E4");
    assert_unit("q", "'strength':4,'morale':4,'at':'E4'");
    assert_unit("p", "'at':'E5'");
}

TEST(renew) {
    battle(F(f, infantry, E6, 3, "") P(p, infantry, E5, 2, "") P(rest, infantry, A1, 9, ""), ROOMY);
    fight("attack f E5", "4 3"); // Dr at 3:2
    assert_unit("f", "'strength':2,");
    assert_unit("p", "'strength':1,");
    roll("2"); // at 2:1 now, an exchange and not an Ar
    assert_unit("p", "destroyed");
}

TEST(must_advance) {
    const char *units = DUEL F(g, infantry, D6, 1, "");
    battle(units, "");
    fight("assault E5", "5 6");
    act("retreat p E4");
    assert_refused("stay", "must-advance.roll");
    act("advance g E5");
    roll("6 1"); // when one fails, the next has to try
    assert_unit("f", "'at':'E5'");
    battle(units, "switches: {must-advance: off}");
    fight("assault E5", "5 6");
    act("retreat p E4");
    act("stay");
    assert_unit("f", "'at':'E6'");
}

TEST(fortified) {
    const char *const cases[][4] = {
        {"", "6 1", "'strength':2,", "['assault','assault-roll']"},
        {"", "3 1", "'strength':3,", "['assault','assault-roll']"},
        {"fortified-exchange: off", "6 1", "'strength':3,", "['assault','assault-roll']"},
        {"stand-or-retreat: off", "6", "'strength':2,", "['assault']"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char more[200];
        snprintf(more, sizeof more, "map: {terrain: {fortified-town: E5}}, switches: {%s}",
                 cases[i][0]);
        battle(F(f, infantry, E6, 20, "") P(p, infantry, E5, 4, "") P(rest, infantry, A1, 9, ""),
               more);
        fight("attack f E5", cases[i][1]);
        assert_unit("p", cases[i][2]);
        assert_string_equal(state_of("pending"), cases[i][3]);
    }
}

TEST(every_house_rule_has_a_test);

static const struct CMUnitTest tests[] = {
    RULE("morale-track.casualty", casualty),
    RULE("morale-track.reorganize", reorganize),
    RULE("morale-track.demoralized", demoralized),
    RULE("fatigue.march", march),
    RULE("fatigue.bivouac", bivouac),
    RULE("fatigue.floor", rest_stops_at_the_casualties),
    RULE("fatigue.enemy-near", enemy_near),
    RULE("sustained-march.cost", three_forced_marches_make_six),
    RULE("sustained-march.reset", dawn_and_a_halt_clear_the_count_and_not_the_fatigue),
    RULE("line.deploy", deploy),
    RULE("line.extend", extend),
    RULE("line.defence", defence),
    RULE("line.zone", zone),
    RULE("line.attack", attack),
    RULE("line.front-only", front_only),
    RULE("line.ground", ground),
    RULE("line.move", move),
    RULE("line.advance", advance),
    RULE("line.wheel-in", wheel_in),
    RULE("line.bombard", bombard),
    RULE("stand-or-retreat.check", one_unit_of_a_stack_runs_and_another_stands),
    RULE("stand-or-retreat.renew", renew),
    RULE("must-advance.roll", must_advance),
    RULE("fortified-exchange.loss", fortified),
    cmocka_unit_test(each_way_a_line_advances),
    cmocka_unit_test(every_house_rule_has_a_test),
};

TEST(every_house_rule_has_a_test) {
    assert_tests_cover(&battle(DUEL, "")->scenario->book, HOUSE_RULES, tests, COUNT_OF(tests));
}

int main(void) {
    return cmocka_run_group_tests(tests, NULL, finish);
}
