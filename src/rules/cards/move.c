// Moving an ordered piece.
#include "board/flood.h"
#include "rules/cards/cards.h"

static bool is_riding_off(const State *state, int piece) {
    return state->card == RAID && state->pieces[piece].battles > 0;
}

static int allowance_of(const Scenario *scenario, const State *state, int piece) {
    return is_riding_off(state, piece)
               ? scenario->setup->raid_move
               : scenario->setup->cards[state->card].move[type_of(scenario, piece)];
}

// The card's own rule where the card has changed the allowance.
static int allowance_rule(const Scenario *scenario, const State *state, int piece) {
    bool usual = allowance_of(scenario, state, piece) == figures_of(scenario, piece)->move;
    return usual && !is_riding_off(state, piece) ? RULE_MOVE : cards_kinds[state->card].rule;
}

static bool is_escorted(const Scenario *scenario, const State *state, int piece) {
    int general = cards_general_with(scenario, state, piece);
    return general != NO_PIECE && (!has_mark(state, general, MOVED) || is_riding_off(state, piece));
}

bool cards_may_move(const Scenario *scenario, const State *state, int piece, Sink *sink) {
    if (!cards_may_use(scenario, state, piece, RULE_ORDER, sink))
        return false;
    if (!has_mark(state, piece, ORDERED))
        return REFUSE(sink, RULE_ORDER, "{piece} has no order this turn.", piece);
    if (is_riding_off(state, piece))
        return !has_mark(state, piece, MOVED_AGAIN) ||
               REFUSE(sink, RULE_RAID, "{piece} has made its second move already.", piece);
    if (step_of(state) == STEP_BATTLE)
        return REFUSE(sink, RULE_TURN, "Nothing moves once the first battle has been fought.");
    if (has_mark(state, piece, MOVED))
        return REFUSE(sink, RULE_MOVE, "{piece} has moved already.", piece);
    return allowance_of(scenario, state, piece) > 0 ||
           REFUSE(sink, allowance_rule(scenario, state, piece), "{piece} stands fast this turn.",
                  piece);
}

static bool lets_pass(const Scenario *scenario, const State *state, int piece, Cell cell) {
    int occupant = occupant_of(state, cell);
    return occupant == NO_PIECE || (type_of(scenario, piece) == GENERAL &&
                                    side_of(scenario, occupant) == side_of(scenario, piece));
}

// A refusal searches again without `heed_ground`, to learn what was in the way.
static void search(const Scenario *scenario, const State *state, int piece, bool heed_ground,
                   Reach *reach) {
    const HexGrid *grid = grid_of(scenario);
    Cell start = cell_of(state, piece);
    int allowance = allowance_of(scenario, state, piece);
    Way ways[REACH_LIMIT + 1];
    Flood flood = {.ways = ways, .slots = (uint16_t[HEX_SLOTS(MOVE_LIMIT)]){0}};
    flood_reach(&flood, hex_slot(grid, start, start, MOVE_LIMIT), (Way){start, 0, NO_WAY});
    for (int from; (from = flood_next(&flood)) != NO_WAY && ways[from].cost < allowance;) {
        Way way = ways[from];
        const GroundFigures *ground = ground_at(scenario, way.place);
        if (from > 0 && (!lets_pass(scenario, state, piece, way.place) ||
                         (heed_ground && (!ground->passable || ground->stops))))
            continue;
        for (int side = 0; side < HEX_SIDES; side++) {
            Cell cell = grid->neighbours[way.place][side];
            if (cell != NO_CELL)
                flood_reach(&flood, hex_slot(grid, start, cell, MOVE_LIMIT),
                            (Way){cell, way.cost + 1, from});
        }
    }
    bool escorted = is_escorted(scenario, state, piece);
    reach->count = 0;
    for (int i = 1; i < flood.count; i++)
        if (cards_has_room(scenario, state, piece, escorted, ways[i].place))
            reach->cells[reach->count++] = ways[i].place;
}

void cards_reach(const Scenario *scenario, const State *state, int piece, Reach *reach) {
    search(scenario, state, piece, true, reach);
}

static bool can_reach(const Scenario *scenario, const State *state, int piece, Cell to,
                      bool heed_ground) {
    Reach reach;
    search(scenario, state, piece, heed_ground, &reach);
    for (int i = 0; i < reach.count; i++)
        if (reach.cells[i] == to)
            return true;
    return false;
}

// Of the hexes that would end a move, the one least out of the way.
static Cell hindering_hex(const Scenario *scenario, Cell from, Cell to) {
    const HexGrid *grid = grid_of(scenario);
    Cell found = NO_CELL;
    int shortest = INT_MAX;
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        const GroundFigures *ground = ground_at(scenario, cell);
        int way = hex_distance(grid, from, cell) + hex_distance(grid, cell, to);
        if (cell != from && cell != to && (ground->stops || !ground->passable) && way < shortest) {
            shortest = way;
            found = cell;
        }
    }
    return found;
}

static bool refuse_way(const Scenario *scenario, const State *state, int piece, Cell to,
                       Sink *sink) {
    Cell from = cell_of(state, piece);
    int distance = hex_distance(grid_of(scenario), from, to);
    if (distance == 0)
        return REFUSE(sink, RULE_MOVE, "{piece} is there already.", piece);
    if (!ground_at(scenario, to)->passable)
        return REFUSE(sink, ground_at(scenario, to)->rule, "No piece may stand {ground}.",
                      scenario->hexes->ground[to]);
    if (distance > allowance_of(scenario, state, piece))
        return REFUSE(sink, allowance_rule(scenario, state, piece),
                      "{piece} moves {hex|hexes}, and {hex} is {n} away.", piece,
                      allowance_of(scenario, state, piece), to, distance);
    if (!cards_has_room(scenario, state, piece, is_escorted(scenario, state, piece), to))
        return REFUSE(sink, RULE_STACKING, "There is no room at {hex}, where {piece} stands.", to,
                      occupant_of(state, to));
    if (!can_reach(scenario, state, piece, to, false))
        return REFUSE(sink, RULE_STACKING, "Other pieces bar the way to {hex}.", to);
    Cell hindrance = hindering_hex(scenario, from, to);
    return REFUSE(sink, ground_at(scenario, hindrance)->rule,
                  "{piece} cannot get past {hex}: no move goes on once it is {ground}.", piece,
                  hindrance, scenario->hexes->ground[hindrance]);
}

static bool check_move(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return cards_may_move(scenario, state, action.subject, sink) &&
           (can_reach(scenario, state, action.subject, action.object, true) ||
            refuse_way(scenario, state, action.subject, action.object, sink));
}

static void list_moves(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(piece, list, state->unit_count) {
        if (!has_mark(state, piece, ORDERED) || !cards_may_move(scenario, state, piece, NULL))
            continue;
        Reach reach;
        cards_reach(scenario, state, piece, &reach);
        for (int i = 0; i < reach.count; i++)
            action_add(list, ACT_MOVE, piece, reach.cells[i]);
    }
}

void cards_take_step(const Scenario *scenario, State *state, int piece, Cell to, Sink *sink) {
    bool escorted = is_escorted(scenario, state, piece);
    TELL_MEASURED(sink, allowance_rule(scenario, state, piece),
                  hex_measure(scenario->hexes, MEASURE_MOVE, cell_of(state, piece), to),
                  "{piece} moves to {hex}.", piece, to);
    if (escorted)
        state->pieces[cards_general_with(scenario, state, piece)].marks |= MOVED;
    state->pieces[piece].marks |= is_riding_off(state, piece) ? MOVED_AGAIN : MOVED;
    cards_march(scenario, state, piece, escorted, to, sink);
}

static void move(const Scenario *scenario, State *state, Action action, Sink *sink) {
    cards_take_step(scenario, state, action.subject, action.object, sink);
    cards_face_by_default(scenario, state, action.subject, sink);
    cards_judge_victory(scenario, state, sink);
}

const ActionKind cards_move = {.verb = "move",
                               .arguments = {&argument_piece, &argument_hex},
                               .steps = 1 << STEP_MOVE | 1 << STEP_BATTLE,
                               .list = list_moves,
                               .check = check_move,
                               .apply = move,
                               .gesture = "cell",
                               .label = "Move {piece} to {hex}"};
