// Reads what changes in play: the units' places, and the `state` of a game under way.
#include "rules/cards/cards.h"

static void place_piece(const Scenario *scenario, State *state, int piece, Cell cell,
                        const Node *at, Reader *reader) {
    if (!ground_at(scenario, cell)->passable)
        diagnose(reader->diagnostics, at->location,
                 "%s is %s ground, where no piece may stand; move %s", at->text,
                 cards_ground_names[scenario->hexes->ground[cell]], scenario->piece_ids[piece]);
    else if (!cards_has_room(scenario, state, piece, false, cell))
        diagnose(reader->diagnostics, at->location,
                 "%s already holds %s; a hex has room for one unit and one general of one side",
                 at->text, scenario->piece_ids[occupant_of(state, cell)]);
    else
        cards_put(scenario, state, piece, cell);
}

// A piece with a misspelt type or side is not placed, or it would seem to crowd its own stack.
static bool is_legible(const Scenario *scenario, int piece, const Node *node, Reader *reader) {
    const Node *type = node_get(node, "type");
    int named = read_keyword(reader, type, "type", cards_type_names, -1);
    if (named >= 0 && named != type_of(scenario, piece))
        diagnose(reader->diagnostics, type->location,
                 "the scenario has %s as %s; make the two agree", scenario->piece_ids[piece],
                 cards_type_names[type_of(scenario, piece)]);
    return named >= 0 &&
           read_keyword(reader, node_get(node, "side"), "side", scenario->sides, -1) >= 0;
}

static void read_piece(const Scenario *scenario, State *state, int index, const Node *node,
                       Reader *reader) {
    Piece *piece = &state->pieces[index];
    bool legible = is_legible(scenario, index, node, reader);
    bool general = type_of(scenario, index) == GENERAL;
    int full = legible ? figures_of(scenario, index)->figures : FIGURE_LIMIT;
    int figures = read_number(reader, node_get(node, "figures"), 1, full, full);
    int facing = read_argument(reader, node_get(node, "facing"), &argument_hour, scenario,
                               forward_hour(side_of(scenario, index)));
    piece->at = NO_CELL;
    piece->battles = (uint8_t)read_number(reader, node_get(node, "battles"), 0, UINT8_MAX, 0);
    for (int bit = 0; cards_mark_names[bit]; bit++)
        piece->marks |= read_flag(reader, node_get(node, cards_mark_names[bit]), false) << bit;
    const Node *at = read_required(reader, node, "at");
    const char *where = read_scalar(reader, at);
    if (!where || word_is(where, "destroyed"))
        return;
    piece->figures = (uint8_t)figures;
    if (word_is(where, "reserve")) {
        if (general)
            diagnose(reader->diagnostics, at->location,
                     "a general cannot wait in reserve; give him a hex");
        return;
    }
    piece->facing = (uint8_t)(general ? 0 : facing);
    Cell cell = read_argument(reader, at, &argument_hex, scenario, NO_CELL);
    if (cell != NO_CELL && legible)
        place_piece(scenario, state, index, cell, at, reader);
}

static void deal_out(const Scenario *scenario, State *state, const Node *list,
                     uint8_t pile[CARD_COUNT], Reader *reader) {
    for (int i = 0; i < node_length(list); i++) {
        const Node *node = node_item(list, i);
        int card = read_argument(reader, node, &cards_argument_card, scenario, NO_CARD);
        if (card == NO_CARD)
            continue;
        if (state->deck[card] == 0) {
            diagnose(reader->diagnostics, node->location,
                     "the deck has only %d of %s; take this one out",
                     scenario->setup->cards[card].copies, node->text);
            continue;
        }
        state->deck[card]--;
        pile[card]++;
    }
}

static void read_cards(const Scenario *scenario, State *state, const Node *node, Reader *reader) {
    const Node *hands[SIDE_COUNT], *last[SIDE_COUNT];
    read_by_side(reader, scenario, node_get(node, "hands"), hands);
    read_by_side(reader, scenario, node_get(node, "last-card"), last);
    for (int card = 0; card < CARD_COUNT; card++)
        state->deck[card] = (uint8_t)scenario->setup->cards[card].copies;
    for (int side = 0; side < SIDE_COUNT; side++) {
        deal_out(scenario, state, hands[side], state->hands[side], reader);
        state->held[side] = (int16_t)cards_count(state->hands[side]);
        state->last_card[side] =
            (int16_t)read_argument(reader, last[side], &cards_argument_card, scenario, NO_CARD);
    }
    deal_out(scenario, state, node_get(node, "discards"), state->discards, reader);
    state->card = (int16_t)read_argument(reader, node_get(node, "card"), &cards_argument_card,
                                         scenario, NO_CARD);
}

static void read_progress(const Scenario *scenario, State *state, const Node *node,
                          Reader *reader) {
    const Node *flags[SIDE_COUNT], *pending = node_get(node, "pending");
    read_by_side(reader, scenario, node_get(node, "flags"), flags);
    for (int side = 0; side < SIDE_COUNT; side++)
        state->flags[side] = (int16_t)read_number(reader, flags[side], 0, UNIT_LIMIT, 0);
    state->turn = (int16_t)read_number(reader, node_get(node, "turn"), 1, scenario->turn_limit, 1);
    state->active = (int16_t)read_argument(reader, node_get(node, "to-play"), &argument_side,
                                           scenario, scenario->setup->first);
    state->winner = (int16_t)read_argument(reader, node_get(node, "winner"), &argument_side,
                                           scenario, ACTOR_NOBODY);
    if (pending)
        frames_read(&state->pending, cards_frame_kinds, scenario, pending, reader);
    else if (state->winner == ACTOR_NOBODY)
        cards_begin_drawing(scenario, state, NULL);
}

void cards_read_state(const Scenario *scenario, const Node *root, State *state, Reader *reader) {
    state->piece_count = (int16_t)scenario->piece_count;
    for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
        *spot_to_change(state, cell) = (Spot){.unit = NO_PIECE, .general = NO_PIECE};
    for (int piece = 0; piece < scenario->piece_count; piece++)
        read_piece(scenario, state, piece, node_item(node_get(root, "units"), piece), reader);
    const Node *node = node_get(root, "state"), *dug = node_get(node, "dug");
    read_mapping(reader, node,
                 WORDS("turn", "to-play", "pending", "card", "flags", "hands", "discards",
                       "last-card", "dug", "winner"));
    read_cards(scenario, state, node, reader);
    read_progress(scenario, state, node, reader);
    for (int i = 0, cell = 0, side = 0; i < node_length(dug); i++)
        if (hex_map_read_edge(scenario->hexes, node_item(dug, i), &cell, &side, reader))
            cards_add_fieldwork(scenario, state, cell, side);
}
