// The house rules of `brigades`, a test for each clause.
#include "support/brigades.h"

#define SUPPORTED CLASH C(b, 6, 20, 19.25, "")

TEST(direct_charge_path) {
    table(C(a, 4, 25, 16, "") C(b, 2, 10, 18, "") C(c, 4, 20, 10, "") U(d, 6, 20, 20, ""), "");
    act("charge a d");
    assert_unit("a", "'at':[23,20");
    assert_unit("a", "'facing':0,");
    act("charge b d");
    assert_unit("b", "'charges':'d'");
    assert_lacks("b", "'facing':0,");
    act("advance c 1");
    assert_refused("charge c d", "direct-charge.path");
    table(C(a, 4, 25, 16, "") U(d, 6, 20, 20, ""), "");
    act("charge a d wheel");
    assert_unit("a", "'facing':33");
    table(C(a, 8, 20, 20, "") C(b, 6, 20, 10, "") U(d, 4, 25.5, 21.5, "") U(e, 4, 25, 12, ""), "");
    act("charge a d; charge b e"); // both swing into their targets, or nearly
}

TEST(direct_charge_outflank) {
    table(C(a, 4, 27, 19.51, "facing: 270") U(d, 6, 20, 20, ""), "");
    assert_contains(odds_reasons("charge a d"), "direct-charge.outflank-3");
    table(C(a, 4, 27, 19.49, "facing: 270") U(d, 6, 20, 20, ""), "");
    assert_fact("charge a d", "outflanks", "false");
    act("charge a d"); // it ends with two stands behind the line, but did not start so
    assert_lacks("a", "outflanking");
}

TEST(direct_charge_keep_off) {
    table(C(a, 4, 20, 15, "") C(b, 4, 20, 14, "") C(c, 2, 12, 15, "") U(d, 6, 20, 20, ""), "");
    assert_refused("move a 20,19", "direct-charge.keep-off");
    assert_refused("move c 19,24", "direct-charge.keep-off"); // nor on the way
    act("charge a d");
    assert_refused("move b 22.5,19.25", "direct-charge.keep-off");
    act("move b 20,19.25");
    table(C(a, 4, 20, 15, "") U(d, 6, 20, 20, ""), "");
    act("move a 20,18.99");
    table(C(a, 4, 20, 19.5, "") U(d, 6, 20, 20, ""), "");
    assert_refused("move a 20,19.6", "direct-charge.keep-off");
    act("move a 20,19.2");
}

TEST(direct_charge_together) {
    table(C(a, 4, 18, 16, "") C(b, 5, 23, 16, "") U(d, 6, 20, 20, ""), NO_FIRE);
    fight("charge a d; charge b d", "5 7"); // +3 to +1 is a tie, where a second bonus would win
    assert_int_equal(told("direct-charge.together"), 1);
    assert_int_equal(told("base.struggle"), 1);
}

TEST(contact_fire_first) {
    table(CLASH, "");
    act("charge a d; end");
    roll("5 1 5 5"); // disordered, so +2 to +2
    assert_int_equal(told("contact-fire.first"), 1);
    assert_int_equal(told("base.struggle"), 1);
}

TEST(contact_fire_frozen) {
    const char *units = C(a, 6, 20, 20, "worn-at: 5") U(d, 6, 20, 20, "");
    table(units, "");
    act("charge a d; end");
    roll("8 1 6 5"); // worn by the fire but fresh in the combat: +2 +1 -1 -1 to +2
    assert_int_equal(told("base.struggle"), 1);
    roll("5 5"); // and still so after the struggle, when the defender is disordered too
    assert_int_equal(told("base.struggle"), 2);
    assert_int_equal(told("contact-fire.frozen"), 2);
    table(units, "switches: {contact-fire: no}");
    act("charge a d; end");
    roll("8 1 8 5");
    assert_int_equal(told("base.struggle"), 1);
    table(CLASH C(b, 6, 30, 21, "") U(e, 7, 27, 25, "worn-at: 6"), "");
    act("charge a d; end");
    take_aim();
    roll("1 1");
    take_aim();
    roll("1 9 10 1"); // the fire wears out `e` before the breakthrough makes contact with it
    act("break-through e");
    assert_lacks("e", "at-contact");
    assert_unit("e", "'stands':6");
}

#define GAP_EXAMPLE                                                                                \
    C(a, 4, 18, 20, "") C(b, 4, 23, 20, "") C(c, 3, 20.5, 17, "") U(d, 6, 20, 20, "")

static void fire_at_the_chargers(const char *more) {
    table(GAP_EXAMPLE, more);
    act("charge a d; charge b d; end; ");
    act("fire");
}

TEST(contact_fire_arc) {
    fire_at_the_chargers("");
    assert_unit("a", "'incoming':3,");
    assert_unit("b", "'incoming':2,");
    assert_lacks("c", "incoming"); // the stand opposite the gap holds its fire
    fire_at_the_chargers("settings: {contact-fire.targets: 3}");
    assert_unit("c", "'incoming':1,");
    fire_at_the_chargers("switches: {contact-fire: no}");
    assert_unit("a", "'incoming':4,");
    table(CLASH C(b, 1, 25.87, 17, ""), "");
    assert_fires("melee a d", "'b':false");
}

TEST(contact_fire_gap) {
    table(GAP_EXAMPLE, "");
    assert_fires("melee a d", "'c':true");
    table(C(a, 4, 18, 20, "") C(b, 4, 22.99, 20, "") C(c, 3, 20.5, 17, "") U(d, 6, 20, 20, ""), "");
    assert_fires("melee a d", "'c':false");
    table(GAP_EXAMPLE, "switches: {contact-fire: no}");
    assert_fires("melee a d", "'c':false");
}

TEST(support_own_rank) {
    const char *units = C(a, 8, 20, 20, "formation: supported-line") U(d, 6, 20, 20, "");
    table(units, "");
    assert_contains(odds_reasons("melee a d"), "support.own-rank+1");
    assert_fact("aim d a", "modifier", "0");
    assert_fact("aim a d", "points", "4");
    act("charge a d; end");
    roll("1");
    assert_unit("d", "'incoming':8,");
    table(units, "switches: {support: no}");
    act("charge a d; end");
    roll("1");
    assert_unit("d", "'incoming':4,");
}

TEST(support_behind) {
    table(CLASH C(b, 5, 20, 19, "") U(e, 5, 22, 21, ""), "");
    assert_role("melee a d", "'b':'support','e':'support'");
    table(CLASH C(b, 5, 20, 18.99, "") U(e, 5, 23.01, 21, ""), "switches: {neighbours: no}");
    assert_role("melee a d", "'b':'none','e':'none'");
    table(C(a, 6, 20, 16, "") C(b, 4, 22, 12, "facing: 10") U(d, 6, 20, 20, ""), "");
    assert_refused("support b a", "support.behind");
    act("charge a d; support b a; end");
    assert_unit("b", "'role':'support'");
}

TEST(support_second_rank) {
    table(CLASH C(b, 7, 20, 19.25, "formation: supported-line"), "");
    assert_fact("melee a d", "stands", "{'attacker':10,'defender':6}");
    act("charge a d; end");
    roll("1");
    assert_unit("d", "'incoming':10,");
    table(C(a, 4, 20, 20, "formation: supported-line") C(b, 3, 20, 19, "") U(d, 6, 20, 20, ""),
          "settings: {stand-depth: 0.5}");
    assert_role("melee a d", "'b':'none'");
    assert_fires("melee a d", "'b':false");
    act("charge a d");
    assert_refused("support b a", "support.second-rank");
    table(CLASH U(e, 4, 20, 20.5, "") U(f, 4, 20, 21, ""), "settings: {stand-depth: 0.5}");
    assert_role("melee a d", "'e':'support','f':'none'");
}

TEST(support_once) {
    table(CLASH C(b, 3, 18.5, 19.25, "") C(c, 3, 21.5, 19.25, ""), NO_FIRE);
    assert_fact("melee a d", "modifier", "{'attacker':4,'defender':0}");
    fight("charge a d", "5 5");
    assert_int_equal(told("support.once"), 1);
}

TEST(support_losses) {
    table(SUPPORTED U(e, 6, 20, 20.75, ""), NO_FIRE);
    fight("charge a d", "5 6");
    assert_unit("a", "'stands':5");
    assert_unit("b", "'stands':6");
    roll("1 10"); // repulsed, for the second and third losses
    assert_unit("a", "'stands':4");
    assert_unit("b", "'stands':5");
    assert_unit("d", "'stands':5");
    assert_unit("e", "'stands':6");
    table(C(a, 4, 18, 20, "") C(b, 5, 22.5, 20, "") C(c, 4, 18, 19.25, "") C(c2, 3, 22.5, 19.25, "")
              U(d, 12, 20, 20, ""),
          NO_FIRE);
    fight("charge a d; charge b d", "1 10");
    assert_unit("b", "'stands':4");
    assert_unit("c2", "'stands':2");
}

TEST(support_fate) {
    table(SUPPORTED, NO_FIRE);
    fight("charge a d", "1 6");
    assert_unit("a", "'at':[20,18]");
    assert_unit("b", "'at':[20,17.25]");
    assert_unit("b", "'disordered':true");
    assert_int_equal(told("support.fate"), 1);
    table(SUPPORTED U(e, 6, 20, 20.75, "") U(f, 4, 25, 24, ""), NO_FIRE);
    fight("charge a d", "10 1");
    assert_unit("e", "'at':[20,32.75]");
    assert_unit("b", "'at':[20,20]"); // it follows onto the ground that was taken
    act("break-through f");
    assert_unit("b", "'role':'support'");
    table(SUPPORTED, NO_FIRE);
    fight("charge a d", "10 1");
    act("go-on");
    assert_unit("b", "'at':[20,26]");
}

#define NEIGHBOUR(x, y, more) C(a, 8, 21, 20, "") U(d, 6, 20, 20, "") U(e, 4, x, y, more)

TEST(neighbours_incidental) {
    table(NEIGHBOUR(25, 21, ""), NO_FIRE);
    assert_role("melee a d", "'e':'incidental'");
    assert_fact("melee a d", "stands", "{'attacker':8,'defender':8}");
    act("charge a d");
    end_quietly();
    assert_string_equal(to_move(), "union");
    assert_refused("lend 3", "neighbours.incidental");
    act("lend 1");
    roll("5 5");
    assert_unit("e", "'at':[25,21],'facing':180,'worn-at':3,'spent-at':2}");
    table(C(a, 12, 21, 20, "") U(d, 6, 20, 20, "") U(e, 6, 28, 20, ""), NO_FIRE);
    act("charge a d");
    end_quietly();
    act("lend 1");
    roll("5 7"); // 12 stands to 7 make it a tie, where 12 to 9 would not
    assert_int_equal(told("base.struggle"), 1);
    table(NEIGHBOUR(25, 21.01, ""), "");
    assert_role("melee a d", "'e':'none'");
    table(NEIGHBOUR(25, 20, ""), "switches: {neighbours: no}");
    assert_role("melee a d", "'e':'contact'");
    table(CLASH U(e, 1, 23.5, 20, ""), "");
    assert_fact("melee a d", "stands", "{'attacker':6,'defender':7}");
    assert_fact("melee a d", "modifier", "{'attacker':3,'defender':2}");
}

TEST(neighbours_give_way) {
    table(NEIGHBOUR(25, 20, ""), NO_FIRE);
    act("charge a d");
    end_quietly();
    act("lend 2");
    roll("5 5");
    assert_unit("a", "'at':[21,20.75]");
    assert_lacks("e", "'facing':180");
    assert_lacks("e", "disordered");
    assert_int_equal(told("neighbours.give-way"), 1);
}

TEST(neighbours_participating) {
    table(C(a, 9, 21.5, 20, "") U(d, 6, 20, 20, "") U(e, 4, 25, 20.5, ""), NO_FIRE);
    assert_fact("melee a d", "stands", "{'attacker':9,'defender':10}");
    assert_fact("melee a d", "modifier", "{'attacker':3,'defender':2}");
    fight("charge a d", "5 5");
    assert_unit("e", "'at':[25,22.5]");
    assert_unit("e", "'disordered':true");
}

#define FLANKED_GUNS C(a, 4, 23.5, 22, "facing: 270") U_OTHER(g, artillery, 20, 20, "")

TEST(batteries_no_flank) {
    table(FLANKED_GUNS, "");
    assert_fact("charge a g", "outflanks", "false");
    assert_fact("aim a g", "points", "4");
    table(FLANKED_GUNS, "switches: {batteries: no}");
    assert_fact("charge a g", "outflanks", "true");
    assert_fact("aim a g", "points", "8");
}

TEST(batteries_alone) {
    const char *units = C(a, 1, 20, 20, "") U_OTHER(g, artillery, 20, 20, "damaged: yes")
        U_OTHER(h, cavalry, 22.5, 21.2, "stands: 4");
    table(units, "");
    assert_fact("melee a g", "modifier", "{'attacker':3,'defender':-2}");
    table(units, "switches: {batteries: no}");
    assert_fact("melee a g", "modifier", "{'attacker':3,'defender':0}");
}

TEST(batteries_limbered) {
#define TEAM U_OTHER(g, artillery, 20, 20, "limbered: yes") FAR_ENEMY
    table(C(a, 4, 20, 15, "") TEAM, "");
    assert_string_equal(odds_chance("charge a g", "escaped"), "'1'");
    act("charge a g");
    assert_unit("g", "'at':[20,28]");
    act("pursue");
    assert_unit("g", "'at':[20,28]");
    table(C_OTHER(a, cavalry, 20, 15, "stands: 4") TEAM, "");
    act("charge a g");
    act("pursue");
    assert_unit("g", "'stands':0");
    table(C_OTHER(a, cavalry, 20, 15, "stands: 4") TEAM, "");
    act("charge a g; halt");
    assert_unit("a", "'at':[20,20]");
    table(C(a, 4, 20, 15, "") TEAM, "switches: {batteries: no}");
    assert_fact("charge a g", "modifier", "{'attacker':3,'defender':-6}");
}

TEST(batteries_attached) {
    const char *units =
        C(a, 4, 25.5, 16, "") U(d, 6, 20, 20, "") U_OTHER(g, artillery, 23.55, 20, "");
    table(units, NO_FIRE);
    fight("charge a g", "9 5");
    assert_unit("d", "'stands':5");
    assert_unit("g", "'at':[23.55,28.8");
    assert_unit("g", "'silenced':true");
    table(C(a, 4, 25.5, 20, "") U(d, 6, 20, 20, "") U_OTHER(g, artillery, 23.56, 20, ""), "");
    assert_role("melee a g", "'g':'contact'");
    table(C(a, 4, 29, 21, "facing: 270") U(d, 6, 20, 20, "") U_OTHER(g, artillery, 23.5, 20, ""),
          "");
    assert_fact("charge a g", "outflanks", "true");
    fight("charge a g", "5 7");
    assert_unit("d", "'at':[18,20]");
    assert_unit("g", "'at':[21.5,20]");
    table(C(a, 1, 20, 20, "") U_OTHER(g, artillery, 20, 20, "") U(e, 2, 21.5, 20.2, "")
              U(d, 8, 15.5, 20.2, ""),
          "");
    assert_role("melee a g", "'e':'incidental','d':'contact'");
}

static const struct CMUnitTest tests[] = {
    RULE("direct-charge.path", direct_charge_path),
    RULE("direct-charge.outflank", direct_charge_outflank),
    RULE("direct-charge.keep-off", direct_charge_keep_off),
    RULE("direct-charge.together", direct_charge_together),
    RULE("contact-fire.first", contact_fire_first),
    RULE("contact-fire.frozen", contact_fire_frozen),
    RULE("contact-fire.arc", contact_fire_arc),
    RULE("contact-fire.gap", contact_fire_gap),
    RULE("support.own-rank", support_own_rank),
    RULE("support.behind", support_behind),
    RULE("support.second-rank", support_second_rank),
    RULE("support.once", support_once),
    RULE("support.losses", support_losses),
    RULE("support.fate", support_fate),
    RULE("neighbours.incidental", neighbours_incidental),
    RULE("neighbours.give-way", neighbours_give_way),
    RULE("neighbours.participating", neighbours_participating),
    RULE("batteries.no-flank", batteries_no_flank),
    RULE("batteries.alone", batteries_alone),
    RULE("batteries.limbered", batteries_limbered),
    RULE("batteries.attached", batteries_attached),
};

TEST(every_house_rule_has_a_test) {
    assert_tests_cover(&table(CLASH, "")->scenario->book, HOUSE_RULES, tests, COUNT_OF(tests));
}

int main(void) {
    const struct CMUnitTest cover[] = {cmocka_unit_test(every_house_rule_has_a_test)};
    return cmocka_run_group_tests(tests, NULL, finish) +
           cmocka_run_group_tests(cover, NULL, finish);
}
