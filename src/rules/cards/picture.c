// The board, pieces, marks and panels that a viewer sees.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/cards/cards.h"

json_t *cards_draw_board(const Scenario *scenario) {
    const HexGrid *grid = grid_of(scenario);
    int wing = cards_wing_width(scenario);
    json_t *board = hex_map_draw(scenario->hexes);
    put(board, "dividers",
        json_pack("[ii]", hex_x(grid, wing), hex_x(grid, 2 * grid->layout.columns - wing)));
    put(board, "sections", json_pack("[sss]", "Left", "Centre", "Right"));
    return board;
}

static const char *status_of(const State *view, int piece) {
    if (!has_mark(view, piece, ORDERED))
        return NULL;
    return view->pieces[piece].battles > 0 ? "battled"
           : has_mark(view, piece, MOVED)  ? "moved"
                                           : "ordered";
}

static json_t *draw_piece(const Scenario *scenario, const State *view, int index) {
    const Piece *piece = &view->pieces[index];
    int full = figures_of(scenario, index)->figures, type = type_of(scenario, index);
    Text note = {0};
    SAY(scenario, &note, "{side} {type}", side_of(scenario, index), type);
    if (type != GENERAL)
        SAY(scenario, &note, ", {n} of {figure|figures}", piece->figures, full);
    SAY(scenario, &note, ", {ground} at {hex}", scenario->hexes->ground[piece->at], piece->at);
    json_t *drawn = json_pack(
        "{ss ss ss ss so si si ss*}", "id", scenario->piece_ids[index], "name",
        scenario->roster[index].name, "side", scenario->sides[side_of(scenario, index)], "type",
        cards_type_names[type], "at", argument_to_json(&argument_hex, scenario, piece->at),
        "strength", piece->figures, "full", full, "status", status_of(view, index));
    if (cards_has_facing(scenario, index)) {
        SAY(scenario, &note, ", facing {hour}", piece->facing);
        put_number(drawn, "facing", (json_int_t)(piece->facing % 12) * DEGREES_AN_HOUR);
        put_number(drawn, "spread", (json_int_t)scenario->setup->front_hours * DEGREES_AN_HOUR);
    }
    put(drawn, "note", string_from(&note));
    return drawn;
}

static void draw_marks(const Scenario *scenario, const State *view, json_t *marks) {
    for (int i = 0; i < scenario->setup->objective_count; i++) {
        Cell cell = scenario->setup->objectives[i];
        append(marks, json_pack("{ss so ss*}", "kind", "objective", "cell",
                                argument_to_json(&argument_hex, scenario, cell), "side",
                                cards_scoring_side(scenario, cell)));
    }
    json_t *dug = cards_write_dug(scenario, view), *edge = NULL;
    EACH_JSON(edge, dug) {
        append(marks, json_pack("{ss sO}", "kind", "fieldwork", "edge", edge));
    }
    json_decref(dug);
}

static json_t *draw_score(const Scenario *scenario, const State *view) {
    json_t *rows = json_array();
    for (int side = 0; side < SIDE_COUNT; side++) {
        int reserves = 0;
        for (int piece = 0; piece < view->piece_count; piece++)
            reserves += side_of(scenario, piece) == side && cell_of(view, piece) == NO_CELL &&
                        view->pieces[piece].figures > 0;
        Text note = {0};
        SAY(scenario, &note, "{card|cards}", view->held[side]);
        if (reserves > 0)
            SAY(scenario, &note, ", {unit|units} in reserve", reserves);
        text_add(&note, side == scenario->attacker && step_of(view) != STEP_OVER
                            ? "; loses if time runs out"
                            : "");
        append(rows, json_pack("{ss si si so}", "side", scenario->sides[side], "value",
                               cards_flags(scenario, view, side), "goal",
                               scenario->setup->flags_to_win[side], "note", string_from(&note)));
    }
    return json_pack("{ss ss so}", "kind", "score", "title", "Flags", "rows", rows);
}

// The enemy's card is seen from across the board. Onlookers sit with the first side.
typedef enum { CARD_OWN, CARD_PLAYABLE, CARD_ENEMY } CardPlace;

static void describe_card(const Scenario *scenario, int card, CardPlace place, Text *out) {
    int pieces = scenario->setup->cards[card].pieces;
    if (card > WHOLE_ARMY) {
        rulebook_fill_in(&scenario->book, scenario->book.rules[cards_kinds[card].rule].text, out);
        return;
    }
    SAY(scenario, out, pieces == UNIT_LIMIT ? "Order every piece" : "Order {piece|pieces}", pieces);
    if (card < ONE_IN_EACH)
        SAY(scenario, out,
            card % SECTION_COUNT == CENTRE ? " in the centre"
            : place == CARD_ENEMY          ? " on their {section}, your {section}"
                                           : " on your {section}",
            card % SECTION_COUNT, RIGHT - card % SECTION_COUNT);
    text_add(out, card == ONE_IN_EACH ? " in each section." : ".");
}

static json_t *draw_card(const Scenario *scenario, const State *view, int card, CardPlace place) {
    const CardKind *kind = &cards_kinds[card];
    bool playable = place == CARD_PLAYABLE;
    int left = place == CARD_ENEMY ? RIGHT : LEFT;
    int effect = playable ? cards_effect_of(view, card) : card;
    Text text = {0};
    describe_card(scenario, card, place, &text);
    if (effect != card)
        SAY(scenario, &text, " That is {card}.", effect);
    json_t *pieces = json_array();
    for (int piece = 0; playable && piece < view->piece_count; piece++)
        if (cards_applies(scenario, view, effect, piece))
            append(pieces, json_string(scenario->piece_ids[piece]));
    json_t *drawn = json_pack("{ss ss so ss so}", "id", cards_card_names[card], "title",
                              kind->title, "text", string_from(&text), "rule",
                              scenario->book.rules[kind->rule].id, "pieces", pieces);
    if (card <= WHOLE_ARMY)
        put(drawn, "sections",
            json_pack("[bbb]", kind->sections >> left & 1, kind->sections >> CENTRE & 1,
                      kind->sections >> (RIGHT - left) & 1));
    return drawn;
}

static json_t *draw_hand(const Scenario *scenario, const State *view, int side) {
    bool playable = step_of(view) == STEP_PLAY && view->active == side;
    json_t *cards = json_array();
    for (int card = 0; card < CARD_COUNT; card++)
        for (int copy = 0; copy < view->hands[side][card]; copy++)
            append(cards, draw_card(scenario, view, card, playable ? CARD_PLAYABLE : CARD_OWN));
    return json_pack("{ss ss ss so}", "kind", "hand", "title", "Hand", "side",
                     scenario->sides[side], "cards", cards);
}

static void draw_panels(const Scenario *scenario, const State *view, Viewer viewer,
                        json_t *panels) {
    append(panels, draw_score(scenario, view));
    int player = view->card != NO_CARD ? view->active : enemy_of(view->active);
    int shown = view->card != NO_CARD ? view->card : view->last_card[player];
    if (shown != NO_CARD && step_of(view) != STEP_OVER)
        append(panels,
               json_pack("{ss ss ss s[o]}", "kind", "played", "title",
                         view->card != NO_CARD ? "In play" : "Last played", "side",
                         scenario->sides[player], "cards",
                         draw_card(scenario, view, shown,
                                   player == (viewer == VIEWER_SECOND) ? CARD_OWN : CARD_ENEMY)));
    for (int side = 0; side < SIDE_COUNT; side++)
        if (may_see(viewer, known_only_to(side)))
            append(panels, draw_hand(scenario, view, side));
}

void cards_draw_scene(const Scenario *scenario, const State *view, Viewer viewer,
                      const ActionList *legal, Scene *scene) {
    for (int piece = 0; piece < view->piece_count; piece++)
        if (cell_of(view, piece) != NO_CELL)
            append(scene->pieces, draw_piece(scenario, view, piece));
    draw_marks(scenario, view, scene->marks);
    draw_panels(scenario, view, viewer, scene->panels);
    cards_prompt(scenario, view, legal, &scene->prompt);
    if (legal->count > 0)
        cards_offer(scenario, view, legal, scene);
}
