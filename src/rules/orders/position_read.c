// A state from a scenario's `units` and `state`.
#include "rules/orders/orders.h"

static Cell read_cell(const Scenario *scenario, const Node *node, Reader *reader) {
    return read_argument(reader, node, &argument_hex, scenario, NO_CELL);
}

static void read_start(const Scenario *scenario, Order *order, const Node *node, Reader *reader) {
    order->start =
        (int16_t)read_keyword(reader, node_get(node, "when"), "trigger", orders_start_names,
                              node_get(node, "turn") ? ON_TURN : AT_ONCE);
    const char *key = order->start == ON_TURN     ? "turn"
                      : order->start == WHEN_NEAR ? "within"
                                                  : "rolls";
    if (order->start == ON_TURN || order->start == WHEN_NEAR || order->start == TRIGGERED)
        order->count =
            (int16_t)read_number(reader, read_required(reader, node, key), 1, TURN_LIMIT, 1);
    if (order->start > ON_TURN && order->start < TRIGGERED)
        order->watched = read_argument(
            reader, read_required(reader, node, "of"),
            order->start == WHEN_ATTACKS ? &argument_piece : &argument_hex, scenario, 0);
    if (order->start == WHEN_ATTACKS && type_of(scenario, order->watched) != LINE_COMMANDER)
        diagnose(reader->diagnostics, node->location,
                 "a trigger waits for the attack of a line commander; name one under \"of\"");
}

static Order read_order(const Scenario *scenario, const Node *node, Reader *reader) {
    if (!read_mapping(reader, node,
                      WORDS("kind", "at", "after", "from", "width", "turn", "when", "within", "of",
                            "rolls", "rolled", "accepted")))
        return (Order){0};
    int kind = ATTACK + read_keyword(reader, read_required(reader, node, "kind"), "order",
                                     orders_kind_names, RESERVE - ATTACK);
    Order order = orders_make(
        kind, kind == RESERVE
                  ? NO_CELL
                  : max(0, read_cell(scenario, read_required(reader, node, "at"), reader)));
    if ((kind == RESERVE || kind == MOVE) && node_get(node, "after"))
        diagnose(reader->diagnostics, node->location,
                 "only an attack or a defence follows a move; leave out \"after\"");
    order.first = read_cell(scenario, node_get(node, "after"), reader);
    order.from = read_cell(scenario, node_get(node, "from"), reader);
    order.width = (int16_t)read_number(reader, node_get(node, "width"), 1, WIDTH_LIMIT, 0);
    order.rolled = read_flag(reader, node_get(node, "rolled"), false);
    order.accepted = read_flag(reader, node_get(node, "accepted"), false);
    read_start(scenario, &order, node, reader);
    return order;
}

static void read_line(const Scenario *scenario, State *state, int commander, const Node *node,
                      Reader *reader) {
    Line *line = line_of(scenario, state, commander);
    const Node *delayed = node_get(node, "delayed"), *turn = node_get(node, "turn");
    line->order = read_order(scenario, node_get(node, "order"), reader);
    line->waiting = read_order(scenario, node_get(node, "waiting"), reader);
    line->tried = read_order(scenario, node_get(turn, "tries"), reader);
    line->marks = read_marks(reader, node_get(turn, "orders"), orders_line_mark_names);
    if (line->order.start != AT_ONCE ||
        (line->waiting.kind != NO_ORDER && line->waiting.start == AT_ONCE))
        diagnose(reader->diagnostics, node->location,
                 "an order with a turn or a trigger goes under \"waiting\", and no other does");
    if (line->order.kind == NO_ORDER)
        line->order = orders_make(DEFEND, cell_of(state, commander));
    if ((line->order.kind == ATTACK || line->order.kind == RESERVE) &&
        line->order.first == NO_CELL && line->order.from == NO_CELL)
        line->order.from = cell_of(state, commander);
    if (node_length(delayed) > DELAY_LIMIT)
        diagnose(reader->diagnostics, delayed->location, "at most %d orders can be delayed",
                 DELAY_LIMIT);
    for (int i = 0; i < min(node_length(delayed), DELAY_LIMIT); i++)
        line->delayed[i] = read_order(scenario, node_item(delayed, i), reader);
}

static void read_turn(const Scenario *scenario, Unit *unit, const Node *node, Reader *reader) {
    read_mapping(reader, node,
                 WORDS("marks", "left", "stepped-from", "declared", "check", "at", "rallies",
                       "orders", "tries"));
    unit->marks |= read_marks(reader, node_get(node, "marks"), orders_mark_names);
    unit->left = (int16_t)read_number(reader, node_get(node, "left"), 0, MOVE_LIMIT, 0);
    unit->stepped_from = read_cell(scenario, node_get(node, "stepped-from"), reader);
    unit->target = (int16_t)read_argument(reader, node_get(node, "declared"), &argument_piece,
                                          scenario, NO_UNIT);
    unit->cause = (int16_t)read_keyword(reader, node_get(node, "check"), "cause",
                                        orders_cause_names, NO_CAUSE);
    unit->severity = (int16_t)read_number(reader, node_get(node, "at"), -100, 100, 0);
    unit->rallies = (int16_t)read_number(reader, node_get(node, "rallies"), 0, 100, 0);
}

static void read_place(const Scenario *scenario, State *state, int index, const Node *node,
                       Reader *reader) {
    Unit *unit = &state->units[index];
    const Node *at = read_required(reader, node, "at"), *facing = node_get(node, "facing");
    bool lost = is_combat(scenario, index) && at && at->text && word_is(at->text, "destroyed");
    unit->at = lost ? NO_CELL : read_cell(scenario, at, reader);
    if (!is_fielded(scenario, state, index)) {
        unit->at = lost || is_combat(scenario, index) ? NO_CELL : max(unit->at, 0);
        return;
    }
    int ahead =
        (side_of(scenario, index) == SIDE_FIRST ? 12 : 6) - grid_of(scenario)->layout.flat_topped;
    unit->facing = (int16_t)read_argument(reader, facing, &argument_hour, scenario, ahead);
    unit->steps = read_flag(reader, node_get(node, "reduced"), false) ? 1 : FULL_STEPS;
    if (!orders_is_corner(scenario, unit->facing))
        diagnose(reader->diagnostics, facing->location, "a unit faces a corner; use %d or %d",
                 unit->facing == 1 ? 12 : unit->facing - 1, unit->facing % 12 + 1);
    if (at && spot_at(state, unit->at)->unit != NO_UNIT)
        diagnose(reader->diagnostics, at->location,
                 "\"%s\" is in this hex already, and it holds one brigade or battery",
                 scenario->piece_ids[spot_at(state, unit->at)->unit]);
    spot_at(state, unit->at)->unit = (int16_t)index;
    take_spot(spot_at(state, unit->at), side_of(scenario, index));
}

static void read_unit(const Scenario *scenario, State *state, int index, const Node *node,
                      Reader *reader) {
    Unit *unit = &state->units[index];
    read_place(scenario, state, index, node, reader);
    for (int bit = 0; 1 << bit <= DISMOUNTED; bit++)
        unit->marks |= read_flag(reader, node_get(node, orders_mark_names[bit]), false) << bit;
    unit->marks |= unit->marks & ROUTED ? DISRUPTED : 0;
    unit->commander = (int16_t)(node_get(node, "home")
                                    ? orders_read_superior(scenario, index, node_get(node, "line"),
                                                           LINE_COMMANDER, reader)
                                    : counter_of(scenario, index)->home);
    read_turn(scenario, unit, node_get(node, "turn"), reader);
    if (type_of(scenario, index) == LINE_COMMANDER)
        read_line(scenario, state, index, node, reader);
    else if (node_get(node, "order") || node_get(node, "delayed") || node_get(node, "waiting"))
        diagnose(reader->diagnostics, node->location,
                 "only a line-commander has orders; move them to one");
}

static void read_holdings(const Scenario *scenario, State *state, const Node *node, bool still,
                          Reader *reader) {
    const Node *lists[SIDE_COUNT];
    read_by_side(reader, scenario, node, lists);
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < node_length(lists[side]); i++) {
            Spot *spot =
                spot_at(state, max(0, read_cell(scenario, node_item(lists[side], i), reader)));
            spot->held_by |= 1 << side;
            if (still)
                take_spot(spot, side);
        }
}

// An opening order binds as one that has just been accepted does.
static void open_the_battle(const Scenario *scenario, State *state) {
    EACH_UNIT(commander, state)
        if (type_of(scenario, commander) == LINE_COMMANDER)
            orders_add_approach(scenario, commander,
                                orders_place_of_line(scenario, state, commander),
                                &line_of(scenario, state, commander)->order);
    orders_begin_turn(scenario, state, NULL);
}

void orders_read_state(const Scenario *scenario, const Node *root, State *state, Reader *reader) {
    const Node *node = node_get(root, "state"), *pending = node_get(node, "pending"),
               *winner = node_get(node, "winner");
    state->unit_count = (int16_t)scenario->piece_count;
    state->line_count = (int16_t)scenario->setup->line_count;
    read_mapping(reader, node, WORDS("turn", "chits", "pending", "held", "lost", "winner"));
    for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++) {
        spot_at(state, cell)->unit = NO_UNIT;
        take_spot(spot_at(state, cell), orders_starting_holder(scenario, cell));
    }
    read_holdings(scenario, state, node_get(node, "lost"), false, reader);
    read_holdings(scenario, state, node_get(node, "held"), true, reader);
    EACH_UNIT(unit, state) {
        state->first_lines =
            (int16_t)(state->first_lines + leads_a_line(scenario, unit, SIDE_FIRST));
        read_unit(scenario, state, unit, node_item(node_get(root, "units"), unit), reader);
    }
    state->winner = (int16_t)read_side_or_nobody(reader, scenario, winner);
    state->turn = (int16_t)read_number(reader, node_get(node, "turn"), 1, scenario->turn_limit, 1);
    state->chits = (int16_t)read_number(reader, node_get(node, "chits"), 0, DIE_FACES, 0);
    if (pending)
        frames_read(&state->pending, orders_frame_kinds, scenario, pending, reader);
    else if (!winner && reader->diagnostics->count == 0)
        open_the_battle(scenario, state);
}
