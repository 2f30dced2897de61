// The fields of a scenario and of a state, and what follows from them.
#include "engine/objectives.h"
#include "rules/cards/cards.h"

enum { USUAL_FLAGS = 6, USUAL_HAND = 5 };

static int all_figures(const Scenario *scenario, const State *state, int piece) {
    return figures_of(scenario, piece)->figures;
}

static int facing_the_enemy(const Scenario *scenario, const State *state, int piece) {
    return forward_hour(side_of(scenario, piece));
}

static bool is_alive(const Scenario *scenario, const State *state, int piece) {
    return state->pieces[piece].figures > 0;
}

static bool is_on_the_field(const Scenario *scenario, const State *state, int piece) {
    return cell_of(state, piece) != NO_CELL;
}

static void read_at(const FieldSource *source, const Node *node) {
    Unit *unit = source->record;
    const char *where = read_scalar(source->reader, node);
    unit->at = NO_CELL;
    if (!where || word_is(where, "destroyed"))
        return;
    unit->figures = (uint8_t)figures_of(source->scenario, source->piece)->figures;
    if (!word_is(where, "reserve"))
        unit->at = read_argument(source->reader, node, &argument_hex, source->scenario, NO_CELL);
    else if (type_of(source->scenario, source->piece) == GENERAL)
        diagnose(source->reader->diagnostics, node->location,
                 "a general cannot wait in reserve; give him a hex");
}

static json_t *write_at(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    return unit->at != NO_CELL ? argument_to_json(&argument_hex, owner->scenario, unit->at)
                               : json_string(unit->figures > 0 ? "reserve" : "destroyed");
}

static void deal_out(const FieldSource *source, const Node *list, uint8_t pile[CARD_COUNT]) {
    for (int i = 0; i < node_length(list); i++) {
        const Node *node = node_item(list, i);
        int card =
            read_argument(source->reader, node, &cards_argument_card, source->scenario, NO_CARD);
        if (card == NO_CARD)
            continue;
        if (source->state->deck[card] == 0) {
            diagnose(source->reader->diagnostics, node->location,
                     "the deck has only %d of %s; take this one out",
                     source->scenario->setup->cards[card].copies, node->text);
            continue;
        }
        source->state->deck[card]--;
        pile[card]++;
    }
}

static json_t *write_pile(const uint8_t pile[CARD_COUNT]) {
    json_t *cards = json_array();
    for (int card = 0; card < CARD_COUNT; card++)
        for (int copy = 0; copy < pile[card]; copy++)
            append(cards, json_string(cards_card_names[card]));
    return cards;
}

static void read_hands(const FieldSource *source, const Node *node) {
    const Node *hands[SIDE_COUNT];
    read_by_side(source->reader, source->scenario, node, hands);
    for (int side = 0; side < SIDE_COUNT; side++)
        deal_out(source, hands[side], source->state->hands[side]);
}

static json_t *write_hands(const FieldOwner *owner) {
    json_t *hands = json_object();
    for (int side = 0; side < SIDE_COUNT; side++)
        put_filled(hands, owner->scenario->sides[side], write_pile(owner->state->hands[side]));
    return hands;
}

static void read_discards(const FieldSource *source, const Node *node) {
    deal_out(source, node, source->state->discards);
}

static json_t *write_discards(const FieldOwner *owner) {
    return write_pile(owner->state->discards);
}

static void read_dug(const FieldSource *source, const Node *list) {
    for (int i = 0, cell = 0, side = 0; i < node_length(list); i++)
        if (hex_map_read_edge(source->scenario->hexes, node_item(list, i), &cell, &side,
                              source->reader))
            cards_add_fieldwork(source->scenario, source->state, cell, side);
}

static json_t *write_dug(const FieldOwner *owner) {
    json_t *edges = json_array();
    EACH_DUG_SIDE(cell, side, owner->scenario, owner->state)
        append(edges, hex_map_write_edge(owner->scenario->hexes, cell, side));
    return edges;
}

static int attacking_side(const Scenario *scenario, const State *state, int piece) {
    return scenario->attacker;
}

static int first_side(const Scenario *scenario, const State *state, int piece) {
    return scenario->setup->first;
}

const Field cards_terms[] = {
    {"first", KEPT_IN(Setup, first), .argument = &argument_side, .default_of = attacking_side,
     .always = true, .label = "Plays first", .usual = "the attacker"},
    {"flags", KEPT_IN(Setup, flags_to_win), .by_side = true, .min = 1, .max = UNIT_LIMIT,
     .standard = USUAL_FLAGS, .always = true, .label = "Flags that win"},
    {"hand", KEPT_IN(Setup, hand_size), .by_side = true, .min = HAND_MIN, .max = HAND_MAX,
     .standard = USUAL_HAND, .always = true, .label = "Cards in hand"},
    {0}};

const Field cards_objective_fields[] = {OBJECTIVE_PLACE_FIELD(&argument_hex),
                                        {"for", KEPT_IN(Objective, side),
                                         .argument = &argument_side, .standard = -1,
                                         .label = "Counts for", .usual = "both"},
                                        {0}};

const Field cards_unit_fields[] = {UNIT_FIELDS(CARDS_UNIT)};

const Field cards_state_fields[] = {
    TURN_FIELD,
    TO_PLAY_FIELD("to-play", first_side),
    PENDING_FIELD,
    {"card", KEPT_IN(State, card), .argument = &cards_argument_card, .standard = NO_CARD,
     .passing = true},
    {"flags", KEPT_IN(State, flags), .by_side = true, .max = UNIT_LIMIT, .always = true,
     .label = "Flags won"},
    {"hands", .read = read_hands, .write = write_hands, .secret = true},
    {"discards", .read = read_discards, .write = write_discards},
    {"last-card", KEPT_IN(State, last_card), .by_side = true, .argument = &cards_argument_card,
     .standard = NO_CARD},
    {"dug", .read = read_dug, .write = write_dug},
    WINNER_FIELD,
    {0}};

static void place(const Scenario *scenario, State *state, int piece, const Node *at,
                  Reader *reader) {
    Cell cell = cell_of(state, piece);
    state->pieces[piece].at = NO_CELL;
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

void cards_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader) {
    for (int side = 0; side < SIDE_COUNT; side++)
        state->held[side] = (int16_t)cards_count(state->hands[side]);
    for (int piece = 0; piece < state->unit_count; piece++) {
        const Node *unit = node_item(node_get(root, "units"), piece);
        if (cell_of(state, piece) != NO_CELL && !scenario->roster[piece].misread)
            place(scenario, state, piece, node_get(unit, "at"), reader);
    }
}
