// The base game of `brigades`, a test for each rule.
#include "odds/odds.h"
#include "support/brigades.h"

#define BLOCK "[[0, 12], [48, 12], [48, 18], [0, 18]]"
#define BASE_GAME                                                                                  \
    "switches: {direct-charge: no, contact-fire: no, support: no, neighbours: no, batteries: no}"

TEST(turn) {
    table(C(a, 6, 20, 15, "") U(d, 6, 20, 20, ""), "");
    assert_refused("advance d 1", "base.turn");
    assert_refused("melee a d", "base.turn");
    act("charge a d; end");
    assert_string_equal(state_of("pending"), "[{'step':'fire','at':'a','side':'union'}]");
    roll("1");
    assert_string_equal(state_of("pending"), "[{'step':'fire','at':'d','side':'confederate'}]");
    roll("1");
    assert_true(is_pending("attack-roll"));
    roll("5 7");
    assert_string_equal(state_of("to-play"), "'union'");
    assert_true(is_pending("manoeuvre"));
}

TEST(arrival) {
    table(C(a, 4, 4, 5, "") C(b, 4, 20, 5, "arrives: 2") U(d, 4, 20, 7, ""), NO_FIRE);
    assert_refused("hold b", "base.arrival");
    pass_turn();
    act("advance d 1");
    pass_turn();
    assert_refused("hold b", "base.arrival"); // it is due, but the enemy is within an inch
    table(C(a, 4, 20, 5, "") C(b, 4, 20, 5, "arrives: 2") FAR_ENEMY, "");
    assert_refused("advance b 1", "base.arrival");
    pass_turn();
    pass_turn();
    assert_refused("advance b 1", "base.arrival");
    act("advance a 6");
    pass_turn();
    pass_turn();
    act("advance b 1");
    assert_unit("b", "'at':[20,6]");
}

TEST(effectiveness) {
    table(C(a, 8, 20, 20, "") U(d, 8, 20, 20, ""), "");
    assert_unit("a", "'worn-at':6,'spent-at':4");
    table(C(a, 6, 20, 20, "effectiveness: worn") U(d, 6, 20, 20, "effectiveness: spent"), "");
    assert_fact("melee a d", "modifier", "{'attacker':1,'defender':-2}");
    table(C(a, 6, 20, 20, "worn-at: 5, spent-at: 1") U(d, 4, 20, 20, ""), NO_FIRE);
    fight("charge a d", "1 8");
    assert_int_equal(told("base.effectiveness"), 1);
}

static void manoeuvre_with(const char *units, const char *die, const char *expected) {
    lay_out(units, "");
    roll(die);
    assert_unit("a", expected);
}

TEST(manoeuvre) {
    const char *worn = C(a, 6, 20, 16, "effectiveness: worn") U(d, 6, 20, 20, "");
    manoeuvre_with(worn, "7", "'left':12");
    manoeuvre_with(worn, "6", "'left':6");
    manoeuvre_with(worn, "4", "'at':[20,16]");
    assert_refused("advance a 1", "base.manoeuvre");
    manoeuvre_with(worn, "2", "'at':[20,11.9]");
    manoeuvre_with(C(a, 6, 20, 16, "effectiveness: spent") U(d, 6, 20, 20, ""), "2", "'at':[20,4]");
    manoeuvre_with(C(a, 6, 20, 16, "") FAR_ENEMY, "5", "'left':12");
    manoeuvre_with(C(a, 6, 20, 16, "formation: field-column") FAR_ENEMY, "4", "'left':12");
    const char *disordered =
        C(a, 6, 20, 16, "effectiveness: worn, disordered: yes") U(d, 6, 20, 20, "");
    manoeuvre_with(disordered, "10", "'left':12");
    manoeuvre_with(disordered, "9", "'left':6");
    manoeuvre_with(disordered, "5", "'spent-at':4}");
    manoeuvre_with(disordered, "4", "'disordered':true");
    manoeuvre_with(disordered, "2", "'stands':5,'at':[20,4]");
    manoeuvre_with(C(a, 6, 20, 16, "effectiveness: spent, disordered: yes") FAR_ENEMY, "2",
                   "'stands':0");
}

TEST(leaders) {
#define LED(more) C(a, 6, 20, 20, "effectiveness: worn, " more) FAR_ENEMY
    manoeuvre_with(LED("") C_OTHER(l, leader, 20, 1.25, ""), "6", "'left':12");
    manoeuvre_with(LED("") C_OTHER(l, leader, 20, 1.24, ""), "6", "'left':6");
    manoeuvre_with(LED("") C_OTHER(l, leader, 1, 1, "attached: a"), "5", "'left':12");
    manoeuvre_with(LED("leader: l") C_OTHER(l, leader, 20, 9, "leader: m")
                       C_OTHER(m, leader, 20, 9, ""),
                   "5", "'left':12");
    manoeuvre_with(LED("leader: l") C_OTHER(l, leader, 20, 9, "") C_OTHER(m, leader, 20, 9, ""),
                   "5", "'left':6");
    act("attach m a; advance a 2");
    assert_unit("m", "'at':[20,21.25],'attached':'a'");
    assert_refused("move l 40,9", "base.move");
    table(LED("") C_OTHER(l, leader, 44, 33.5, ""), "");
    assert_unit("l", "'attached':'a'");
}

TEST(victory) {
    const char *terms = "turns: 1, objectives: [{at: [20, 20], points: 2}]";
    table(C(a, 4, 20, 10, "") U(z, 4, 44, 34, "effectiveness: worn")
              C(b, 4, 4, 4, "effectiveness: spent"),
          terms);
    act("advance a 7");
    pass_turn();
    assert_string_equal(state_of("held"), "['confederate']");
    end_quietly();
    assert_string_equal(state_of("winner"), "'confederate'");
    table(C(a, 4, 20, 10, "") U(z, 4, 44, 34, "effectiveness: worn")
              C(b, 4, 4, 4, "effectiveness: spent"),
          terms);
    act("advance a 6.99");
    pass_turn();
    end_quietly();
    assert_string_equal(state_of("winner"), "'union'");
    table(C(a, 4, 4, 4, "") C_OTHER(l, leader, 20, 10, "")
              C_OTHER(g, artillery, 22, 14, "limbered: yes") FAR_ENEMY,
          terms);
    act("go l 20,20; go g 22,20");
    pass_turn();
    assert_null(strstr(state_of("held"), "confederate"));
    table(C(a, 6, 20, 20, "") U(d, 1, 20, 20, ""), NO_FIRE);
    fight("charge a d", "10 1");
    act("go-on");
    assert_string_equal(state_of("winner"), "'confederate'");
}

TEST(move) {
    table(C(a, 4, 20, 10, "") C_OTHER(h, cavalry, 5, 5, "stands: 4") FAR_ENEMY, "");
    assert_refused("move a 20,22.01", "base.move");
    assert_refused("move a 24.01,14", "base.move");
    act("move a 24,14");
    assert_unit("a", "'at':[24,14],'facing':0");
    act("move a 24,12");
    assert_unit("a", "'left':2.343");
    act("go h 5,30");
    assert_unit("h", "'at':[5,23]");
    assert_refused("advance h 1", "base.move");
}

TEST(wheel) {
    table(C(a, 4, 20, 10, "") C(b, 8, 8, 10, "") C(c, 4, 2, 10, "") FAR_ENEMY, "");
    act("wheel a 90");
    assert_unit("a", "'at':[22,12],'facing':90");
    assert_unit("a", "'left':5.71");
    assert_refused("wheel a 180", "base.wheel");
    act("wheel b 5");
    assert_unit("b", "'facing':5");
}

TEST(formation) {
    table(C(a, 7, 20, 10, "") C_OTHER(h, cavalry, 5, 5, "stands: 4") C(b, 4, 30, 10, "") FAR_ENEMY,
          "");
    act("form a supported-line");
    assert_unit("a", "'at':[20,10],'facing':0,'formation':'supported-line'");
    assert_unit("a", "'left':6}");
    act("advance a 0.1");
    assert_refused("form a line", "base.formation");
    assert_refused("form b mounted", "base.formation");
    act("form h dismounted; form b about");
    assert_unit("h", "'type':'dismounted-cavalry'");
    assert_unit("h", "'left':6}");
    assert_unit("b", "'at':[30,9.25],'facing':180");
}

TEST(guns) {
    table(C_OTHER(g, artillery, 20, 5, "") C(a, 4, 4, 4, "") U(d, 4, 20, 20, ""), "");
    assert_refused("advance g 1", "base.guns");
    act("form g limbered; advance g 9");
    assert_unit("g", "'at':[20,9]");
    act("end");
    assert_true(is_pending("manoeuvre"));
}

TEST(ground) {
    table(C(a, 4, 20, 10, "") C_OTHER(h, cavalry, 5, 12, "stands: 4") FAR_ENEMY,
          GROUND(woods, BLOCK));
    assert_refused("move a 20,17.1", "base.ground");
    act("advance a 12; advance h 18");
    assert_unit("a", "'at':[20,17]");
    assert_unit("h", "'at':[5,18]");
    table(C(a, 4, 20, 10, "") FAR_ENEMY, GROUND(stream, "[[0, 12], [48, 13]]"));
    act("advance a 12");
    assert_unit("a", "'at':[20,20]");
}

TEST(road) {
    table(
        C(a, 4, 20, 5, "formation: march-column") C(b, 4, 30, 5, "") FAR_ENEMY,
        "map: {ground: [{kind: road, points: [[20, 0], [20, 36]]}, {kind: road, points: [[30, 0], [30, 36]]},"
        "{kind: woods, points: [[15, 9], [25, 9], [25, 15], [15, 15]]}]}");
    act("advance a 30; advance b 30");
    assert_unit("a", "'at':[20,29]");
    assert_unit("b", "'at':[30,17]");
}

TEST(friends) {
    table(C(a, 4, 20, 10, "") C(b, 4, 20, 14, "") FAR_ENEMY, "");
    assert_refused("move a 20,19.1", "base.friends");
    act("advance a 12");
    assert_unit("a", "'at':[20,19]");
}

TEST(room) {
    table(C(a, 4, 20, 10, "") C(b, 4, 20, 14, "") C(c, 4, 3, 10, "") C(e, 4, 44, 30, "") FAR_ENEMY,
          BASE_GAME);
    assert_refused("move a 20,14.2", "base.room");
    assert_refused("move c 1.5,14", "base.room");
    assert_refused("move e 44,34", "base.room");
    act("move e 44,33.9; go a 20,14.2");
    assert_unit("a", "'at':[20,13.25]");
    assert_refused("form b field-column", "base.room");
}

TEST(charge) {
    table(C(a, 4, 27, 19.2, "facing: 270") C(b, 4, 12, 15, "") C(c, 4, 20, 7, "")
              U(d, 6, 20, 20, ""),
          BASE_GAME);
    assert_fact("charge a d", "outflanks", "true");
    assert_refused("charge b d", "base.charge");
    assert_refused("charge c d", "base.charge");
    act("move b 15.5,18.5; charge b d");
    assert_unit("b", "'at':[15.5,20]");
    assert_lacks("b", "outflanking");
    assert_refused("wheel b 10", "base.charge");
}

static bool sees(const char *units, const char *more) {
    table(units, more);
    return strcmp(odds_fact("aim g d", "points"), "0") != 0;
}

static void assert_hidden(const char *units, const char *more) {
    Match *match = table(units, more);
    Refusal refusal = {0};
    Question question = {.action = "aim g d", .asker = VIEWER_UMPIRE, .staged = true};
    assert_null(odds_answer(match->scenario, match->state, question, &refusal));
    assert_string_equal(refusal.rule, "base.sight");
    text_free(&refusal.text);
}

TEST(sight) {
#define DUEL C_OTHER(g, artillery, 20, 10, "") U(d, 2, 20, 20, "")
    assert_true(sees(DUEL, GROUND(woods, "[[0, 18], [48, 18], [48, 30], [0, 30]]")));
    assert_hidden(DUEL, GROUND(woods, "[[0, 17.9], [48, 17.9], [48, 30], [0, 30]]"));
    assert_hidden(DUEL, GROUND(hill, BLOCK));
    assert_true(sees(DUEL, GROUND(hill, "[[0, 12], [48, 12], [48, 30], [0, 30]]")));
    assert_hidden(DUEL C(a, 4, 20, 15, ""), "");
    assert_hidden(DUEL U(e, 4, 20, 15, ""), "");
    assert_hidden(DUEL C(a, 4, 17.25, 15, "") C(b, 4, 22.75, 15, ""), BASE_GAME);
    assert_true(sees(DUEL C(a, 4, 17, 15, "") C(b, 4, 23, 15, ""), BASE_GAME));
    assert_true(sees(C_OTHER(g, artillery, 10, 18, "") U(d, 2, 20, 20, ""), BASE_GAME));
}

TEST(fire) {
    table(C(a, 4, 20, 16, "") U(d, 4, 20, 20, "disordered: yes"), "");
    assert_fact("aim a d", "points", "4");
    assert_fact("aim d a", "points", "2");
    table(C(a, 4, 20, 15.99, "") U(d, 4, 20, 20, ""), "");
    assert_fact("aim a d", "points", "2");
    table(C_OTHER(g, artillery, 20, 4, "") U_OTHER(h, artillery, 20, 20, ""), "");
    assert_fact("aim g h", "points", "3");
    assert_fact("aim h g", "points", "4");
    table(C_OTHER(g, artillery, 20, 1.5, "") U_OTHER(h, artillery, 20, 30, "damaged: yes"), "");
    assert_fact("aim g h", "points", "1");
    assert_fact("aim h g", "points", "1");
    table(C_OTHER(g, artillery, 20, 10, "") U(d, 2, 20, 20, "") U(e, 2, 26, 22, ""), "");
    act("end");
    act("aim g e; fire");
    assert_unit("e", "'incoming':3");
    assert_lacks("d", "incoming");
}

TEST(enfilade) {
    table(C(a, 2, 25, 21, "facing: 270") U(d, 4, 20, 20, ""), "");
    assert_fact("aim a d", "points", "4");
    table(C(a, 2, 20, 17, "") U(d, 4, 20, 20, "formation: field-column"), "");
    assert_fact("aim a d", "points", "4");
}

TEST(fire_roll) {
    table(C(a, 6, 20, 17, "") U(d, 6, 20, 20, ""), "");
    assert_string_equal(odds_chance("aim a d", "no-effect"), "'2/5'");
    assert_string_equal(odds_chance("aim a d", "hit"), "'3/10'");
    table(C(a, 6, 20, 17, "") U_OTHER(d, cavalry, 20, 20, "stands: 6"), "");
    act("end");
    roll("1 10");
    assert_unit("d", "'stands':4");
    assert_unit("d", "'disordered':true");
    table(C(a, 6, 20, 17, "") U(d, 6, 20, 20, ""), GROUND(fieldwork, "[[10, 19.5], [30, 19.5]]"));
    assert_fact("aim a d", "modifier", "-2");
    assert_fact("aim d a", "modifier", "0");
}

static void shoot_at_guns(const char *more, const char *die, const char *expected) {
    start("{rules: brigades, sides: [confederate, union], units: [" C(a, 4, 4, 4, "")
              C_OTHER(g, artillery, 20, 17, "")
                  U_OTHER(h, artillery, 20, 20,
                          "facing: 0, %s") "], settings: {confederate-gun-points: [15, 1, 1, 1]}}",
          more);
    free_all();
    act("end");
    roll(die);
    assert_unit("h", expected);
}

TEST(gun_hits) {
    shoot_at_guns("", "2", "'silenced':true,'turn'");
    shoot_at_guns("", "5", "'silenced':true,'damaged':true");
    shoot_at_guns("", "9", "'silenced':true,'damaged':true");
    shoot_at_guns("limbered: yes", "10", "'stands':0");
    shoot_at_guns("damaged: yes", "5", "'stands':0");
    table(C_OTHER(g, artillery, 20, 5, "silenced: yes") C(a, 2, 4, 4, "") U(d, 6, 20, 20, ""), "");
    act("end");
    assert_true(is_pending("manoeuvre"));
    assert_hidden(C_OTHER(g, artillery, 20, 1.5, "") U(d, 2, 20, 34, ""), "");
}

TEST(ammunition) {
    table(C_OTHER(g, artillery, 20, 5, "") C(a, 2, 4, 4, "") U(d, 6, 20, 20, ""), "");
    act("end");
    roll("10");
    assert_unit("g", "low-on-ammunition");
    assert_fact("aim g d", "points", "1.5");
    free_all();
    pass_turn();
    assert_unit("g", "low-on-ammunition");
    pass_turn();
    assert_lacks("g", "low-on-ammunition");
}

TEST(leader_loss) {
    const char *units =
        C(a, 2, 20, 17, "") U(d, 6, 20, 20, "") U_OTHER(l, leader, 1, 1, "attached: d");
    table(units, "");
    act("end");
    roll("1 10 8");
    assert_unit("l", "'stands':0");
    table(units, "");
    act("end");
    roll("1 10 7");
    assert_unit("l", "'attached':'d'");
    table(CLASH C_OTHER(l, leader, 1, 1, "attached: a"), NO_FIRE);
    fight("charge a d", "1 10 9");
    assert_unit("l", "'stands':0");
}

TEST(combat) {
    table(C(a, 9, 20, 20, "") U(d, 6, 20, 20, "disordered: yes")
              C_OTHER(l, leader, 1, 1, "attached: a"),
          "");
    assert_fact("melee a d", "modifier", "{'attacker':4,'defender':0}");
    assert_fact("melee d a", "modifier", "{'attacker':0,'defender':3}");
    table(C_OTHER(a, cavalry, 20, 20, "stands: 8") U(d, 4, 20, 20, "formation: march-column"), "");
    assert_fact("melee a d", "modifier", "{'attacker':2,'defender':-3}");
    table(
        C(a, 6, 20, 15, "") U(d, 6, 20, 20, ""),
        "map: {ground: [{kind: hill, points: [[0, 18], [48, 18], [48, 30], [0, 30]]}, {kind: wall, points: [[0, 19.8], [48, 19.8]]}]}");
    assert_fact("charge a d", "modifier", "{'attacker':3,'defender':4}");
    table(CLASH, GROUND(wall, "[[20, 20], [24, 20]]"));
    assert_fact("melee a d", "advantage", "0");
    table(CLASH, GROUND(wall, "[[16, 20], [20, 20]]"));
    assert_fact("melee a d", "advantage", "0");
    table(CLASH C(b, 1, 23, 20.55, "facing: 270"), GROUND(wall, "[[10, 20], [30, 20]]"));
    assert_fact("melee a d", "advantage", "1");
    table(C(a, 3, 18.5, 20, "effectiveness: spent") C(b, 3, 21.5, 20, "effectiveness: worn")
              U(d, 6, 20, 20, ""),
          "");
    assert_fact("melee a d", "modifier", "{'attacker':1,'defender':2}");
    table(C(a, 8, 20, 20, "formation: supported-line") U(d, 8, 20, 20, "") U(e, 8, 20, 20.75, ""),
          BASE_GAME);
    assert_fact("melee a d", "modifier", "{'attacker':4,'defender':2}");
    assert_fact("melee a d", "stands", "{'attacker':8,'defender':8}");
}

static void assert_result(const char *dice, const char *attacker, const char *defender) {
    table(CLASH, NO_FIRE);
    fight("charge a d", dice);
    assert_unit("a", attacker);
    assert_unit("d", defender);
}

TEST(result) {
    assert_result("5 5", "'stands':6,'at':[20,20.75]", "'stands':6,'at':[20,22]");
    assert_unit("d", "'disordered':true");
    assert_result("7 5", "'at':[20,20.75]", "'stands':6,'at':[20,22]");
    assert_result("8 5", "'at':[20,20.75]", "'stands':5,'at':[20,28.8");
    assert_result("10 5", "'at':[20,20.75]", "'stands':5,'at':[20,28.8");
    assert_result("10 4", "'at':[20,20.75]", "'stands':4,'at':[20,32]");
    assert_result("1 5", "'stands':6,'at':[20,18]", "'stands':6,'at':[20,20]");
    assert_result("1 6", "'stands':5,'at':[20,11.1", "'at':[20,20]");
    assert_result("1 9", "'stands':4,'at':[20,8]", "'at':[20,20]");
    assert_lacks("d", "disordered");
}

TEST(struggle) {
    table(C(a, 3, 20, 20, "") U(d, 2, 20, 20, ""), NO_FIRE);
    fight("charge a d", "4 6");
    assert_unit("a", "'stands':2");
    assert_unit("a", "'disordered':true");
    assert_unit("d", "'stands':1");
    roll("3 6"); // now outnumbered 2:1, so a tie again
    assert_unit("d", "'stands':0");
    assert_true(is_pending("'must':'yes'"));
    // Of 100 throws 10 are ties, and then nobody is left.
    table(C(a, 1, 20, 20, "") U(d, 1, 20, 20, ""), "confederate: []");
    assert_string_equal(odds_chance("melee a d", "repulsed"), "'4/25'");
    assert_string_equal(odds_chance("melee a d", "swept"), "'3/50'");
}

TEST(retreat) {
    table(CLASH U(e, 6, 20, 22.3, ""), NO_FIRE);
    fight("charge a d", "5 5");
    assert_unit("d", "'at':[20,23.05]");
    assert_unit("e", "'disordered':true");
    table(C(a, 6, 20, 35, "") U(d, 6, 20, 35, "") C(b, 1, 16.5, 36, "") C(c, 1, 23.5, 36, "")
              FAR_ENEMY,
          NO_FIRE);
    fight("charge a d", "5 5");
    assert_unit("d", "'stands':0");
    table(CLASH C(b, 1, 17.5, 22.5, ""), NO_FIRE);
    fight("charge a d", "5 5");
    assert_unit("d", "'stands':6,'at':[21");
}

TEST(breakthrough) {
    const char *units = CLASH U(e, 6, 26, 24, "");
    table(units, NO_FIRE);
    fight("charge a d", "8 5");
    act("halt");
    assert_unit("a", "'at':[20,20.75]");
    table(units, NO_FIRE);
    fight("charge a d", "10 1");
    assert_refused("halt", "base.breakthrough");
    assert_refused("break-through d", "base.breakthrough");
    act("break-through e");
    roll("2 1"); // +1 for the breakthrough makes it 3, and 4 with the next face
    assert_unit("e", "'stands':6");
    table(units, NO_FIRE);
    fight("charge a d", "10 1");
    act("break-through e");
    roll("3 1");
    assert_unit("e", "'stands':5");
    assert_string_equal(state_of("to-play"), "'union'");
    table(CLASH, NO_FIRE);
    fight("charge a d", "10 1");
    act("go-on");
    assert_unit("a", "'at':[20,26.75]");
}

TEST(a_preview_names_the_modifiers_of_the_combat_that_follows) {
    Match *match = table(C(a, 9, 20, 15, "") U(d, 6, 20, 20, "disordered: yes"), NO_FIRE);
    Text previewed = {0}, logged = {0};
    text_add(&previewed, odds_reasons("charge a d"));
    size_t first = match->log.count;
    fight("charge a d", "1 7");
    for (const Entry *entry = match->log.entries + first;
         entry < match->log.entries + match->log.count; entry++)
        if (entry->kind == EVENT_MODIFIER)
            text_format(&logged, "%s%s%+d", logged.length > 0 ? " " : "", entry->rule,
                        entry->amount / WHOLE);
    assert_string_equal(text_of(&logged),
                        "base.combat+2 base.combat+1 base.combat+2 base.combat-1 base.combat-1");
    assert_string_equal(text_of(&previewed), text_of(&logged));
    text_free(&previewed);
    text_free(&logged);
}

TEST(a_place_is_read_however_it_is_typed) {
    table(
        "{id: a, side: Confederate, type: Dismounted Cavalry, stands: 4.0, at: ['20\"', 2e-5], facing: -180°}," FAR_ENEMY,
        "");
    assert_unit("a", "'at':[20,2e-5],'facing':180");
    act("GO A  20, 1.5 ;");
    assert_unit("a", "'at':[20,1.5]");
}

static const struct CMUnitTest tests[] = {
    cmocka_unit_test(a_preview_names_the_modifiers_of_the_combat_that_follows),
    cmocka_unit_test(a_place_is_read_however_it_is_typed),
    RULE("base.turn", turn),
    RULE("base.arrival", arrival),
    RULE("base.effectiveness", effectiveness),
    RULE("base.manoeuvre", manoeuvre),
    RULE("base.leaders", leaders),
    RULE("base.victory", victory),
    RULE("base.move", move),
    RULE("base.wheel", wheel),
    RULE("base.formation", formation),
    RULE("base.guns", guns),
    RULE("base.ground", ground),
    RULE("base.road", road),
    RULE("base.friends", friends),
    RULE("base.room", room),
    RULE("base.charge", charge),
    RULE("base.sight", sight),
    RULE("base.fire", fire),
    RULE("base.enfilade", enfilade),
    RULE("base.fire-roll", fire_roll),
    RULE("base.gun-hits", gun_hits),
    RULE("base.ammunition", ammunition),
    RULE("base.leader-loss", leader_loss),
    RULE("base.combat", combat),
    RULE("base.result", result),
    RULE("base.struggle", struggle),
    RULE("base.retreat", retreat),
    RULE("base.breakthrough", breakthrough),
};

TEST(every_base_rule_has_a_test) {
    assert_tests_cover(&table(CLASH, "")->scenario->book, BASE_RULES, tests, COUNT_OF(tests));
}

int main(void) {
    const struct CMUnitTest cover[] = {cmocka_unit_test(every_base_rule_has_a_test)};
    return cmocka_run_group_tests(tests, NULL, finish) +
           cmocka_run_group_tests(cover, NULL, finish);
}
