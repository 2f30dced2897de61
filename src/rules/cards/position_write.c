// Writes what position_read.c reads.
#include "rules/cards/cards.h"

static void write_piece(const Scenario *scenario, const State *state, int index, json_t *unit) {
    const Piece *piece = &state->pieces[index];
    put_string(unit, "type", cards_type_names[type_of(scenario, index)]);
    put(unit, "at",
        piece->at != NO_CELL ? argument_to_json(&argument_hex, scenario, piece->at)
                             : json_string(piece->figures > 0 ? "reserve" : "destroyed"));
    if (piece->figures > 0 && piece->figures != figures_of(scenario, index)->figures)
        put_number(unit, "figures", piece->figures);
    if (piece->facing > 0)
        put_number(unit, "facing", piece->facing);
    if (piece->battles > 0)
        put_number(unit, "battles", piece->battles);
    for (int bit = 0; cards_mark_names[bit]; bit++)
        if (piece->marks >> bit & 1)
            put(unit, cards_mark_names[bit], json_true());
}

static json_t *write_pile(const uint8_t pile[CARD_COUNT]) {
    json_t *cards = json_array();
    for (int card = 0; card < CARD_COUNT; card++)
        for (int copy = 0; copy < pile[card]; copy++)
            append(cards, json_string(cards_card_names[card]));
    return cards;
}

static const char *card_name(int card) {
    return card == NO_CARD ? NULL : cards_card_names[card];
}

json_t *cards_write_dug(const Scenario *scenario, const State *state) {
    json_t *edges = json_array();
    for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
        for (int side = 0; side < HEX_SIDES / 2; side++)
            if (spot_at(state, cell)->dug >> side & 1)
                append(edges, hex_map_write_edge(scenario->hexes, cell, side));
    return edges;
}

void cards_write_state(const Scenario *scenario, const State *state, json_t *units, json_t *rest) {
    for (int piece = 0; piece < state->piece_count; piece++)
        write_piece(scenario, state, piece, json_array_get(units, (size_t)piece));
    json_t *hands = json_object(), *last = json_object();
    for (int side = 0; side < SIDE_COUNT; side++) {
        put_filled(hands, scenario->sides[side], write_pile(state->hands[side]));
        put_string(last, scenario->sides[side], card_name(state->last_card[side]));
    }
    put_number(rest, "turn", state->turn);
    put_string(rest, "to-play", scenario->sides[state->active]);
    put_filled(rest, "pending", frames_write(&state->pending, cards_frame_kinds, scenario));
    put_string(rest, "card", card_name(state->card));
    put(rest, "flags", numbers_by_side(scenario, state->flags[0], state->flags[1]));
    put_filled(rest, "hands", hands);
    put_filled(rest, "discards", write_pile(state->discards));
    put_filled(rest, "last-card", last);
    put_filled(rest, "dug", cards_write_dug(scenario, state));
    put_string(rest, "winner", is_side(state->winner) ? scenario->sides[state->winner] : NULL);
}
