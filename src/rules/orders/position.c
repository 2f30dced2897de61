// What follows from the fields of a position, and which of them do not go together.
#include "rules/orders/orders.h"

static void place(const Scenario *scenario, State *state, int index, const Node *node,
                  Reader *reader) {
    const Unit *unit = &state->units[index];
    Spot *spot = spot_at(state, unit->at);
    if (!orders_is_corner(scenario, unit->facing))
        diagnose(reader->diagnostics, node_get(node, "facing")->location,
                 "a unit faces a corner; use %d or %d", unit->facing == 1 ? 12 : unit->facing - 1,
                 unit->facing % 12 + 1);
    if (spot->unit != NO_UNIT)
        diagnose(reader->diagnostics, node_get(node, "at")->location,
                 "\"%s\" is in this hex already, and it holds one brigade or battery",
                 scenario->piece_ids[spot->unit]);
    spot->unit = (int16_t)index;
    take_spot(spot, side_of(scenario, index));
}

// The arm that most of a commander's own brigades belong to.
static int usual_arm(const Scenario *scenario, const State *state, int commander) {
    int horse = 0;
    EACH_UNIT(unit, state)
        if (state->units[unit].home == commander && is_brigade(scenario, unit))
            horse += type_of(scenario, unit) == INFANTRY ? -1 : 1;
    return horse > 0 ? HORSE : FOOT;
}

static void complete_line(const Scenario *scenario, State *state, int commander, const Node *node,
                          Reader *reader) {
    Line *line = line_of(scenario, state, commander);
    if (state->units[commander].arm == NO_ARM)
        state->units[commander].arm = (int16_t)usual_arm(scenario, state, commander);
    if (line->order.start != AT_ONCE ||
        (line->waiting.kind != NO_ORDER && line->waiting.start == AT_ONCE))
        diagnose(reader->diagnostics, node->location,
                 "an order with a turn or a trigger goes under \"waiting\", and no other does");
    if (line->order.kind == NO_ORDER)
        line->order = orders_make(DEFEND, cell_of(state, commander));
    if ((line->order.kind == ATTACK || line->order.kind == RESERVE) &&
        line->order.first == NO_CELL && line->order.from == NO_CELL)
        line->order.from = cell_of(state, commander);
}

void orders_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader) {
    state->active = (int16_t)side_of_phase(state);
    EACH_UNIT(unit, state) {
        const Node *node = node_item(node_get(root, "units"), unit);
        if (has_mark(state, unit, ROUTED))
            state->units[unit].marks |= DISRUPTED;
        if (is_fielded(scenario, state, unit))
            place(scenario, state, unit, node, reader);
        if (type_of(scenario, unit) == LINE_COMMANDER)
            complete_line(scenario, state, unit, node, reader);
        else if (node_get(node, "order") || node_get(node, "delayed") || node_get(node, "waiting"))
            diagnose(reader->diagnostics, node->location,
                     "only a line-commander has orders; move them to one");
    }
}
