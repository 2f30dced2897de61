// A test for each base rule of `cards`, under that rule's id.
#include "support/cards.h"

#include "engine/picture.h"

#include <stdio.h>
#include <stdlib.h>

TEST(turn) {
    deal("whole-army", DUEL U(v, infantry, C7), "");
    assert_refused("move v C6", "base.turn");
    act("play whole-army");
    assert_refused("play two-left", "base.turn");
    act("battle u c");
    assert_refused("end", "base.turn");
    roll("cavalry cavalry cavalry cavalry");
    assert_refused("move v C6", "base.turn");
    pass_the_turn();
    assert_string_equal(to_move(), "confederate");
    assert_string_equal(state_of("turn"), "1");
    act("discard two-right");
    assert_string_equal(state_of("turn"), "2");
}

static bool sees(const Match *match, Viewer viewer, const char *text) {
    json_t *seen = json_pack("[oo]", picture_of_state(match->scenario, match->state, viewer, true),
                             log_to_json(&match->log, 0, match->log.count, viewer));
    char *written = json_dumps(seen, 0);
    bool found = strstr(written, text) != NULL;
    free(written);
    json_decref(seen);
    return found;
}

TEST(hand) {
    Match *match = deal("raid", DUEL, "");
    assert_refused("play volley", "base.hand");
    act("discard raid");
    assert_string_equal(to_move(), "dice");
    act("draw marksman");
    assert_contains(state_of("hands"), "'union':['two-left','two-left','marksman']");
    assert_true(sees(match, VIEWER_FIRST, "Marksman"));
    assert_false(sees(match, VIEWER_SECOND, "Marksman"));
    assert_false(sees(match, VIEWER_SPECTATOR, "Marksman"));
    act("discard two-right");
    assert_refused("draw marksman", "base.hand");
}

TEST(reshuffle) {
    Match *match =
        start("{rules: cards, sides: [union, confederate], turns: 40, units: [" DUEL "]}");
    match->options.dice = DICE_SEEDED;
    assert_true(match_roll(match));
    for (int played = 0; played < 51; played++) { // 60 cards, less two hands of 5, and one more
        assert_int_equal(told("base.reshuffle"), 0);
        ActionList legal = {0};
        state_list_actions(match->scenario, match->state, &legal);
        assert_true(match_apply(match, legal.items[legal.count - 1], false) && match_roll(match));
        free(legal.items);
    }
    assert_int_equal(told("base.reshuffle"), 1);
    assert_string_equal(state_of("discards"), "");
}

TEST(no_effect) {
    deal("whole-army", U_WITH(u, infantry, G5, "facing: 6") C(c, infantry, G4), "");
    act("discard whole-army");
    assert_string_equal(state_of("discards"), "['whole-army']");
    assert_string_equal(state_of("to-play"), "'confederate'");
    assert_unit("u", "'facing':6");
}

TEST(sections) {
    const char *units = U(a, infantry, D5) U(b, infantry, D6) U(c, infantry, E5) U(d, infantry, I5)
        U(e, infantry, I6) U(f, infantry, J5) C(x, infantry, I2) C(y, infantry, H2);
    const char *const cases[][2] = {
        {"all-left", "ab"}, {"all-centre", "bcde"}, {"all-right", "ef"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play(cases[i][0], units, "");
        for (char id[] = "a"; *id <= 'f'; id[0]++)
            assert_int_equal(strstr(unit(id), "ordered") != NULL, strchr(cases[i][1], *id) != NULL);
    }
    play("one-left", units, "");
    assert_refused("order c", "base.sections");
    act("done");
    pass_the_turn();
    act("play answer-in-kind"); // the Confederate left is on the Union's right
    assert_unit("x", "ordered");
    assert_null(strstr(unit("cs"), "ordered"));
}

TEST(order) {
    const char *units = U(a, infantry, E5) U(b, infantry, F5) U(c, infantry, G5)
        U(left, infantry, B5) U(both, infantry, D6) C(x, infantry, G4);
    play("two-centre", units, "");
    assert_refused("order x", "base.order");
    assert_refused("order a, a", "base.order");
    act("order a, b");
    assert_refused("order c", "base.turn");
    assert_refused("move c G6", "base.order");
    assert_refused("battle c x", "base.order");
    play("one-in-each", units, "");
    act("order both, a"); // so `both` has the order for the left
    assert_refused("order left", "base.order");
    assert_refused("order b", "base.order");
    act("order us");
    act("move both D5");
}

TEST(move) {
    order_all(U(i, infantry, B7) U(h, cavalry, E7) U(a, artillery, H7) U(g, general, K7), "");
    assert_refused("move i B5", "base.move");
    assert_refused("move h E3", "base.move");
    assert_refused("move a H5", "base.move");
    assert_refused("move g K3", "base.move");
    act("move i B6; move h E4; move a H6; move g K4");
    assert_refused("move i B5", "base.move");
    assert_unit("h", "'at':'E4'");
}

TEST(stacking) {
    order_all(U(h, cavalry, A5) U(i, infantry, A4) U(j, infantry, B5) U(k, infantry, A6)
                  U(g, general, A5) U(far, general, C4) C(x, general, B6),
              "");
    assert_refused("move h B5", "base.stacking");
    assert_refused("move h C5", "base.stacking");
    assert_refused("move j B6", "base.stacking");
    assert_refused("move g C4", "base.stacking");
    act("move g C5");
    act("move j C5");
    assert_unit("j", "'at':'C5'");
}

TEST(escort) {
    const char *units = U(u, infantry, G5) U(g, general, G5) U(v, infantry, H5) U(w, infantry, E5);
    play("one-centre", units, "");
    act("order u; move u G4");
    assert_unit("g", "'at':'G4'");
    order_all(units, "");
    act("move g H5; move u G4; move v I5");
    assert_unit("g", "'at':'H5'");
    order_all(DUEL C(g, general, G4), "");
    act("battle u c");
    roll("flag cavalry cavalry cavalry");
    act("retreat c G3");
    assert_unit("g", "'at':'G3'");
}

TEST(guns) {
    order_all(U(a, artillery, G7) U(i, infantry, H7) C(c, infantry, G4), "");
    act("move a G6; move i H6");
    assert_refused("battle a c", "base.guns");
    act("battle i c");
}

TEST(battle) {
    order_all(U_WITH(u, infantry, G5, "figures: 1") C(c, infantry, G4) U(g, general, H5), "");
    assert_refused("battle g c", "base.battle");
    assert_refused("battle u g", "base.battle");
    assert_refused("battle c u", "base.battle");
    act("battle u c");
    roll("cavalry cavalry cavalry cavalry");
    assert_refused("battle u c", "base.battle");
}

TEST(range) {
    const char *const dice[][2] = {{"infantry", "4321"}, {"cavalry", "3"}, {"artillery", "54321"}};
    for (int type = 0; type < COUNT_OF(dice); type++)
        for (int range = 1; range <= 6; range++) {
            char units[200], expected[] = "base.range+?";
            snprintf(
                units, sizeof units,
                "{id: u, side: union, type: %s, at: %c5}," C_WITH(c, infantry, A5, "facing: 3"),
                dice[type][0], 'A' + range);
            order_all(units, "");
            if (range > (int)strlen(dice[type][1])) {
                assert_refused("battle u c", "base.range");
                continue;
            }
            *strchr(expected, '?') = dice[type][1][range - 1];
            assert_string_equal(modifiers("battle u c"), expected);
        }
}

TEST(neighbour) {
    order_all(DUEL C(far, infantry, I5), "");
    assert_refused("battle u far", "base.neighbour");
    order_all(U(u, infantry, G5) C(g, general, G4) C(far, infantry, I5), "");
    assert_refused("battle u far", "base.neighbour");
}

TEST(sight) {
    order_all(U(u, infantry, E5) U(friend, general, F5) C(c, infantry, G5), "");
    assert_refused("battle u c", "base.sight");
    const char *along_a_hexside = U(u, infantry, G5) C(c, infantry, G3);
    order_all(along_a_hexside, "map: {terrain: {woods: F4, hill: G4}}");
    assert_refused("battle u c", "base.sight");
    order_all(along_a_hexside, "map: {terrain: {woods: F4}}");
    act("battle u c");
    order_all(along_a_hexside, "map: {terrain: {woods: G4}}");
    act("battle u c");
    order_all(U(u, infantry, A5) C(c, infantry, A3), "map: {terrain: {woods: A4}}");
    act("battle u c");
}

TEST(general) {
    order_all(U(i, infantry, G5) U(g, general, G5) U(h, cavalry, F5) U(g2, general, F5)
                  U(a, artillery, E5) U(g3, general, E5) C(c, infantry, F4) C(d, infantry, E4),
              "");
    assert_string_equal(modifiers("battle i c"), "base.range+4 base.general+1");
    assert_string_equal(modifiers("battle h c"), "base.range+3 base.general+1");
    assert_string_equal(modifiers("battle a d"), "base.range+5");
}

TEST(no_dice) {
    order_all(U(u, infantry, G8) C(c, infantry, G4), "map: {terrain: {woods: G4}}");
    assert_refused("battle u c", "base.no-dice");
}

TEST(hit) {
    const char *const types[] = {"infantry", "cavalry", "artillery"};
    const char *const left[] = {"'figures':2", "'figures':1", "destroyed"};
    for (int type = 0; type < COUNT_OF(types); type++) {
        char units[200];
        snprintf(units, sizeof units,
                 U(u, infantry, G5) "{id: c, side: confederate, type: %s, at: G4},", types[type]);
        order_all(units, "");
        act("battle u c");
        roll("infantry cavalry artillery sabres");
        assert_unit("c", left[type]);
    }
}

TEST(lone_general) {
    order_all(U(u, infantry, G5) U(v, infantry, H5) C(g, general, G4), "");
    act("battle u g");
    roll("infantry cavalry artillery infantry");
    assert_unit("g", "'at':'G4'");
    act("battle v g");
    roll("sabres cavalry cavalry cavalry");
    assert_unit("g", "destroyed");
    order_all(U(u, infantry, G5) C_WITH(c, infantry, G4, "figures: 1") C(g, general, G4), "");
    assert_refused("battle u g", "base.lone-general");
    act("battle u c");
    roll("sabres sabres sabres flag");
    assert_unit("g", "'at':'G4'");
    assert_string_equal(state_of("flags"), "{'union':1,'confederate':0}");
}

TEST(retreat) {
    order_all(DUEL, "map: {terrain: {woods: H3, rough: G2}}");
    act("battle u c");
    roll("flag flag cavalry cavalry");
    assert_string_equal(to_move(), "confederate");
    assert_refused("retreat c F4", "base.retreat");
    assert_refused("retreat c H2", "base.retreat");
    act("retreat c H3"); // and on through the woods, by the only way
    assert_unit("c", "'at':'H2'");
    assert_string_equal(to_move(), "union");
    order_all(U(u, infantry, G5) C(g, general, G4) C(c, infantry, G3), "");
    act("battle u g");
    roll("flag flag flag cavalry");
    act("retreat g G3");
    assert_unit("g", "'at':'G3'");
    assert_string_equal(to_move(), "union");
}

TEST(retreat_blocked) {
    order_all(DUEL C(behind, infantry, G3), "map: {terrain: {rough: H3}}");
    act("battle u c");
    roll("flag flag sabres cavalry");
    assert_unit("c", "'at':'G4','figures':1");
    order_all(U(u, infantry, M7) C(c, infantry, M5) C(behind, infantry, L4), "");
    act("battle u c");
    roll("flag cavalry cavalry");
    assert_unit("c", "'at':'M5','figures':3");
}

TEST(retreat_off) {
    order_all(U(u, infantry, G3) C(c, infantry, G2) C(g, general, G2), "");
    act("battle u c");
    roll("flag flag cavalry cavalry");
    act("retreat c G1");
    assert_unit("c", "destroyed");
    assert_unit("g", "'at':'G1'");
    assert_int_equal(told("base.retreat-off"), 1);
}

typedef struct {
    const char *name, *cover;
    bool stops, bars_battle, blocks_sight;
} Ground;

static void try_ground(Ground ground) {
    char map[100], rule[40], dice[60];
    snprintf(map, sizeof map, "map: {terrain: {%s: [G4, B5]}}", ground.name);
    snprintf(rule, sizeof rule, "base.%s", ground.name);
    snprintf(dice, sizeof dice, "base.range+4%s%s%s", *ground.cover ? " " : "",
             *ground.cover ? rule : "", ground.cover);
    order_all(DUEL, map);
    assert_string_equal(modifiers("battle u c"), dice);
    order_all(U(u, infantry, A5) C(c, infantry, C5), map);
    ground.blocks_sight ? assert_refused("battle u c", "base.sight") : act("battle u c");
    order_all(U(u, infantry, A5) C(c, infantry, C5), map);
    act("move u B5");
    ground.bars_battle ? assert_refused("battle u c", rule) : act("battle u c");
    order_all(U(u, cavalry, A5) U(v, infantry, A4) U(w, infantry, A6), map);
    ground.stops ? assert_refused("move u C5", rule) : act("move u C5");
}

TEST(woods) {
    try_ground((Ground){"woods", "-1", .stops = true, .bars_battle = true, .blocks_sight = true});
    order_all(DUEL, "map: {terrain: {woods: G5}}");
    act("battle u c"); // it was there already
}

TEST(building) {
    try_ground(
        (Ground){"building", "-2", .stops = true, .bars_battle = true, .blocks_sight = true});
}

TEST(hill) {
    try_ground((Ground){"hill", "-1", .blocks_sight = true});
    order_all(U(a, artillery, A5) C_WITH(c, infantry, G5, "facing: 9") U(i, infantry, G9)
                  C(far, infantry, H4) C(d, infantry, G4),
              "map: {terrain: {hill: [A5, G9]}}");
    assert_string_equal(modifiers("battle a c"), "base.hill+1");
    assert_refused("battle a far", "base.range");
    assert_refused("battle i d", "base.range");
}

TEST(orchard) {
    try_ground((Ground){"orchard", "-1", .blocks_sight = true});
}

TEST(field) {
    try_ground((Ground){"field", "-1", .blocks_sight = true});
}

TEST(waterway) {
    try_ground((Ground){"waterway", "", .stops = true});
    order_all(DUEL, "map: {terrain: {waterway: G5}}");
    assert_string_equal(modifiers("battle u c"), "base.range+4 base.waterway-1");
}

TEST(bridge) {
    try_ground((Ground){.name = "bridge", .cover = ""});
    order_all(DUEL, "map: {terrain: {bridge: G5, waterway: G5}}");
    assert_string_equal(modifiers("battle u c"), "base.range+4");
}

TEST(rough) {
    order_all(U(u, infantry, A5) C(c, infantry, C5) U(g, general, A5),
              "map: {terrain: {rough: B5}}");
    assert_refused("move u B5", "base.rough");
    assert_refused("move g B5", "base.rough");
    assert_refused("battle u c", "base.sight");
}

TEST(fence) {
    order_all(DUEL U(v, infantry, H5), "map: {edges: {fence: [[G4, G5]]}}");
    assert_string_equal(modifiers("battle u c"), "base.range+4 base.fence-1");
    assert_string_equal(modifiers("battle v c"), "base.range+4");
    order_all(DUEL, "map: {terrain: {building: G4}, edges: {fence: [[G5, G4]]}}");
    assert_string_equal(modifiers("battle u c"), "base.range+4 base.building-2");
    order_all(U(u, infantry, G6) C(c, infantry, G4), "map: {edges: {fence: [[H5, G4]]}}");
    assert_string_equal(modifiers("battle u c"), "base.range+3 base.fence-1");
    order_all(U(u, infantry, G6) C(c, infantry, G4), "map: {edges: {fence: [[G6, G5], [G6, H5]]}}");
    assert_string_equal(modifiers("battle u c"), "base.range+3");
}

TEST(fieldwork) {
    order_all(DUEL,
              "map: {terrain: {woods: G4}, edges: {fieldwork: [[G4, G5]], fence: [[G4, G5]]}}");
    assert_string_equal(modifiers("battle u c"), "base.range+4 base.fieldwork-2");
}

TEST(cannonade) {
    play("cannonade", U(a, artillery, G8) U(b, artillery, B8) U(i, infantry, K8) C(c, infantry, G4),
         "");
    assert_refused("move i K7", "base.order");
    assert_refused("move b B4", "base.cannonade");
    act("move b B5");
    for (int shot = 0; shot < 2; shot++) {
        act("battle a c");
        roll("cavalry cavalry");
    }
    assert_refused("battle a c", "base.battle");
    assert_refused("battle b c", "base.guns");
}

TEST(double_quick) {
    play("double-quick", U(u, infantry, G7) U(v, infantry, B7) U(h, cavalry, H7) C(c, infantry, G4),
         "");
    act("section centre");
    assert_refused("move v B6", "base.order");
    assert_refused("move h H6", "base.order");
    assert_refused("move u F4", "base.double-quick");
    act("move u G5; battle u c");
}

TEST(raid) {
    play("raid", U(h, cavalry, G8) U(g, general, G8) C(c, infantry, G4), "");
    act("move h G5; battle h c");
    roll("cavalry cavalry cavalry cavalry");
    assert_refused("move us M7", "base.turn");
    act("move h D5");
    assert_unit("g", "'at':'D5'");
    assert_unit("h", "'facing':1,");
    assert_refused("move h C5", "base.raid");
}

TEST(follow_me) {
    play("follow-me", DUEL U(g, general, G5) U(v, infantry, H5) U(lone, general, B7), "");
    assert_string_equal(modifiers("battle u c"), "base.range+4 base.general+1 base.follow-me+1");
    assert_refused("battle v c", "base.order");
    act("move lone B6");
}

TEST(answer_in_kind) {
    play("cannonade", DUEL C(a, artillery, B2), "");
    pass_the_turn();
    act("play answer-in-kind");
    assert_string_equal(state_of("card"), "'cannonade'");
    act("move a E2");
    play("answer-in-kind", DUEL, ""); // nothing has been played yet
    assert_refused("battle u c", "base.order");
}

TEST(volley) {
    play("volley", DUEL, "");
    act("section centre");
    assert_refused("move u F5", "base.volley");
    assert_string_equal(modifiers("battle u c"), "base.range+4 base.volley+1");
}

TEST(dig_in) {
    play("dig-in", DUEL U(a, artillery, B7) U(v, infantry, D7), "");
    assert_refused("order us", "base.dig-in");
    act("order u, a");
    assert_refused("move u F5", "base.dig-in");
    assert_refused("battle u c", "base.dig-in");
    assert_string_equal(state_of("dug"), "[['F4','G5'],['G5','G4'],['A6','B7'],['B7','B6']]");
    pass_the_turn();
    act("play all-centre");
    assert_string_equal(modifiers("battle c u"), "base.range+4 base.fieldwork-2");
}

TEST(rally) {
    const char *units = U_WITH(u, infantry, G5, "figures: 1, facing: 6") C(c, infantry, G4);
    play("rally", units, "");
    assert_refused("rally us", "base.rally");
    act("rally u");
    roll("infantry sabres flag cavalry");
    assert_unit("u", "'figures':3,'facing':6");
    play("rally", units, "");
    act("rally u");
    roll("infantry infantry infantry infantry");
    assert_string_equal(unit("u"), "{'type':'infantry','at':'G5','facing':6}");
}

TEST(reinforcements) {
    play("reinforcements", DUEL U(dead, cavalry, destroyed) U(r, infantry, reserve), "");
    assert_refused("reinforce dead C9", "base.reinforcements");
    assert_refused("reinforce r C8", "base.reinforcements");
    assert_refused("reinforce r M9", "base.reinforcements");
    act("reinforce r C9");
    assert_string_equal(unit("r"), "{'type':'infantry','at':'C9','facing':12}");
    play("reinforcements", DUEL U(dead, cavalry, destroyed), "");
    act("reinforce dead C9");
    assert_unit("dead", "'at':'C9','figures':2");
}

TEST(marksman) {
    const char *units = DUEL C(g, general, G4) C(hidden, general, H3) C(far, general, A5);
    play("marksman", units, "");
    assert_refused("shoot c", "base.marksman");
    assert_refused("shoot hidden", "base.marksman");
    assert_refused("shoot far", "base.marksman");
    act("shoot g");
    roll("infantry flag");
    assert_unit("g", "'at':'G4'");
    play("marksman", units, "");
    act("shoot g");
    roll("infantry sabres");
    assert_unit("g", "destroyed");
    assert_string_equal(unit("c"), "{'type':'infantry','at':'G4','facing':6}");
}

TEST(out_of_supplies) {
    play("out-of-supplies", DUEL C(g, general, G4), "");
    assert_refused("send g", "base.out-of-supplies");
    act("send c");
    assert_string_equal(to_move(), "confederate");
    assert_refused("withdraw c C2", "base.out-of-supplies");
    assert_refused("withdraw c A1", "base.out-of-supplies");
    act("withdraw c C1");
    assert_unit("c", "'at':'C1'");
    assert_unit("g", "'at':'C1'");
    play("out-of-supplies", DUEL, "");
    act("send u; withdraw u C9");
    assert_unit("u", "'at':'C9'");
}

TEST(flag) {
    order_all(DUEL U(v, infantry, H5) C(g, general, G4), "");
    act("battle u c");
    roll("sabres sabres sabres sabres");
    act("battle v g");
    roll("sabres sabres sabres sabres");
    assert_string_equal(state_of("flags"), "{'union':2,'confederate':0}");
}

TEST(objective) {
    order_all(
        U(a, infantry, C5) U(b, infantry, E5) U(c, infantry, G5) U(d, infantry, I5)
            U(e, infantry, K5) U(g, general, A5),
        "flags: 2, objectives: [C5, A4, {at: E4, for: confederate}, G4, {at: I4, for: union}]");
    act("move g A4; move b E4; move a C4; move c G4");
    assert_string_equal(to_move(), "union");
    act("move d I4");
    assert_string_equal(state_of("winner"), "'union'");
}

TEST(victory) {
    order_all(DUEL U(v, infantry, B7), "flags: {union: 1}");
    act("battle u c");
    roll("sabres sabres sabres sabres");
    assert_string_equal(state_of("winner"), "'union'");
    assert_refused("end", "base.turn");
    order_all(U(u, infantry, A2), "");
    act("battle u cs");
    roll("sabres sabres sabres sabres");
    assert_string_equal(state_of("winner"), "'union'");
}

TEST(time_limit) {
    const char *const cases[][2] = {{"turns: 1", "'confederate'"},
                                    {"turns: 1, attacker: confederate, first: union", "'union'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        order_all(DUEL, cases[i][0]);
        pass_the_turn();
        act("discard two-right");
        assert_string_equal(state_of("winner"), cases[i][1]);
    }
}

TEST(every_rule_has_a_test);

static const struct CMUnitTest tests[] = {
    RULE("base.turn", turn),
    RULE("base.hand", hand),
    RULE("base.reshuffle", reshuffle),
    RULE("base.no-effect", no_effect),
    RULE("base.sections", sections),
    RULE("base.order", order),
    RULE("base.move", move),
    RULE("base.stacking", stacking),
    RULE("base.escort", escort),
    RULE("base.guns", guns),
    RULE("base.battle", battle),
    RULE("base.range", range),
    RULE("base.neighbour", neighbour),
    RULE("base.sight", sight),
    RULE("base.general", general),
    RULE("base.no-dice", no_dice),
    RULE("base.hit", hit),
    RULE("base.lone-general", lone_general),
    RULE("base.retreat", retreat),
    RULE("base.retreat-blocked", retreat_blocked),
    RULE("base.retreat-off", retreat_off),
    RULE("base.woods", woods),
    RULE("base.building", building),
    RULE("base.hill", hill),
    RULE("base.orchard", orchard),
    RULE("base.field", field),
    RULE("base.waterway", waterway),
    RULE("base.bridge", bridge),
    RULE("base.rough", rough),
    RULE("base.fence", fence),
    RULE("base.fieldwork", fieldwork),
    RULE("base.cannonade", cannonade),
    RULE("base.double-quick", double_quick),
    RULE("base.raid", raid),
    RULE("base.follow-me", follow_me),
    RULE("base.answer-in-kind", answer_in_kind),
    RULE("base.volley", volley),
    RULE("base.dig-in", dig_in),
    RULE("base.rally", rally),
    RULE("base.reinforcements", reinforcements),
    RULE("base.marksman", marksman),
    RULE("base.out-of-supplies", out_of_supplies),
    RULE("base.flag", flag),
    RULE("base.objective", objective),
    RULE("base.victory", victory),
    RULE("base.time", time_limit),
    cmocka_unit_test(every_rule_has_a_test),
};

TEST(every_rule_has_a_test) {
    assert_tests_cover(&deal("raid", DUEL, "")->scenario->book, BASE_RULES, tests, COUNT_OF(tests));
}

int main(void) {
    return cmocka_run_group_tests(tests, NULL, finish);
}
