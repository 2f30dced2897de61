// A rear line relieves the front.
#include "rules/orders/orders.h"

static bool may_change_to(const Scenario *scenario, const State *state, int unit, Cell cell,
                          Sink *sink) {
    const Order order = orders_binding(scenario, state, unit);
    if (order.kind == MOVE)
        return REFUSE(sink, RULE_ORDER_MOVE,
                      "The order of {piece} is to move to {hex} as fast as it can.",
                      state->units[unit].commander, order.at);
    if (orders_must_advance(scenario, state, unit, &order) &&
        hexes_between(scenario, cell, order.at) >=
            hexes_between(scenario, cell_of(state, unit), order.at))
        return REFUSE(
            sink, RULE_ORDER_ATTACK,
            "The order of {piece} is to attack {hex}, and no enemy is in reach, so {piece} has to go forward.",
            state->units[unit].commander, order.at, unit);
    return orders_within_bounds(scenario, state, unit, &order, cell, sink);
}

static bool check_relieve(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject, front = action.object;
    if (!orders_may_move(scenario, state, unit, sink))
        return false;
    if (!is_brigade(scenario, unit) || has_mark(state, unit, DISRUPTED | STRAY))
        return REFUSE(sink, RULE_REPLACEMENT,
                      "Only a brigade in good order and in its line relieves another.");
    int side =
        cell_of(state, front) == NO_CELL
            ? -1
            : hex_side_toward(grid_of(scenario), cell_of(state, unit), cell_of(state, front));
    if (side < 0 || !is_brigade(scenario, front) ||
        side_of(scenario, front) != side_of(scenario, unit) ||
        orders_step_cost(scenario, state, unit, cell_of(state, unit), side) == 0 ||
        has_mark(state, front, MOVED | FIRED | FINISHED | ROUTED))
        return REFUSE(sink, RULE_REPLACEMENT,
                      "{piece} is no friendly brigade next to {piece} that has yet to act.", front,
                      unit);
    return may_change_to(scenario, state, unit, cell_of(state, front), sink) &&
           may_change_to(scenario, state, front, cell_of(state, unit), sink);
}

static void relieve(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Unit *unit = &state->units[action.subject], *front = &state->units[action.object];
    Cell rear = unit->at, ahead = front->at;
    TELL_MEASURED(sink, RULE_REPLACEMENT, hex_measure(scenario->hexes, MEASURE_MOVE, rear, ahead),
                  "{piece} relieves {piece}.", action.subject, action.object);
    orders_place(scenario, state, action.subject, ahead, sink);
    orders_place(scenario, state, action.object, rear, sink);
    unit->stepped_from = rear;
    front->stepped_from = ahead;
    unit->facing = front->facing;
    unit->marks |= MOVED;
    front->marks |= MOVED | FINISHED;
    orders_owe_check(state, action.subject, BY_RELIEF, scenario->setup->relief);
    orders_owe_check(state, action.object, BY_RELIEF, scenario->setup->relief);
}

// The candidates are for those that need it.
static void list_reliefs(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(front, list, state->unit_count)
        for (int side = 0;
             (has_mark(state, front, DISRUPTED) || state->units[front].reduced) && side < HEX_SIDES;
             side++) {
            Cell cell = grid_of(scenario)->neighbours[cell_of(state, front)][side];
            if (cell != NO_CELL && spot_at(state, cell)->unit != NO_UNIT)
                list_if_legal(scenario, state,
                              action_of(ACT_RELIEVE, spot_at(state, cell)->unit, front), list);
        }
}

const ActionKind orders_relieve = {.verb = "relieve",
                                   .arguments = {&argument_piece, &argument_piece},
                                   .steps = MOVING_STEPS,
                                   .list = list_reliefs,
                                   .check = check_relieve,
                                   .apply = relieve,
                                   .gesture = "command",
                                   .label = "{}Relieve {piece}"};
