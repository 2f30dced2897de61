// Where a unit can get to in one move, and where it may stop.
#include "rules/orders/orders.h"

enum { WINDOW = 2 * MOVE_LIMIT + 1 };

static bool may_enter(const Scenario *scenario, const State *state, const Reach *reach, Cell cell) {
    int side = side_of(scenario, reach->unit), other = spot_at(state, cell)->unit;
    if (!is_combat(scenario, reach->unit))
        return other == NO_UNIT || side_of(scenario, other) == side;
    return (other == NO_UNIT ||
            (side_of(scenario, other) == side && type_of(scenario, other) == ARTILLERY)) &&
           !orders_touches_enemy(scenario, state, side, cell) &&
           orders_may_occupy(scenario, state, reach->unit, &reach->order, cell, NULL);
}

static void spread_from(const Scenario *scenario, const State *state, Reach *reach, int from,
                        int16_t seen[WINDOW][WINDOW]) {
    const Stop start = reach->stops[from];
    int left = state->units[reach->unit].left;
    for (int side = 0; side < HEX_SIDES; side++) {
        int step = orders_step_cost(scenario, state, reach->unit, start.cell, side),
            cost = from == 0 ? min(step, left) : start.cost + step;
        if (step == 0 || cost > left)
            continue;
        Cell cell = grid_of(scenario)->neighbours[start.cell][side];
        Axial offset = hex_offset(grid_of(scenario), reach->stops[0].cell, cell);
        int16_t *index =
            &seen[offset.q + MOVE_LIMIT][offset.r + MOVE_LIMIT]; // one more; -1 if barred
        if (*index == 0)
            *index = (int16_t)(may_enter(scenario, state, reach, cell) ? ++reach->count : -1);
        else if (*index < 0 || reach->stops[*index - 1].cost <= cost)
            continue;
        if (*index > 0)
            reach->stops[*index - 1] = (Stop){cell, (int16_t)cost, (int16_t)from};
    }
}

static bool has_room(const Scenario *scenario, const State *state, const Reach *reach, int stop) {
    return !is_combat(scenario, reach->unit) ||
           spot_at(state, reach->stops[stop].cell)->unit == NO_UNIT;
}

int orders_cost_of(const Scenario *scenario, const State *state, const Reach *reach, int stop) {
    const Unit *unit = &state->units[reach->unit];
    const Stop *end = &reach->stops[stop];
    bool turns = scenario->setup->turn_cost > 0 && is_combat(scenario, reach->unit) &&
                 !orders_in_front(scenario, unit->at, unit->facing, end->cell);
    int cost = end->cost + (turns ? scenario->setup->turn_cost : 0);
    return end->before == 0 ? min(cost, unit->left) : cost;
}

void orders_reach(const Scenario *scenario, const State *state, int unit, bool bound,
                  Reach *reach) {
    int16_t seen[WINDOW][WINDOW] = {[MOVE_LIMIT][MOVE_LIMIT] = 1};
    reach->unit = unit;
    reach->count = 1;
    reach->order = bound ? orders_binding(scenario, state, unit) : (Order){0};
    reach->stops[0] = (Stop){.cell = cell_of(state, unit)};
    int last = has_mark(state, unit, STRAY) && bound ? min(1, state->units[unit].left)
                                                     : state->units[unit].left;
    for (int cost = 0; cost < last; cost++)
        for (int stop = 0; stop < reach->count; stop++)
            if (reach->stops[stop].cost == cost)
                spread_from(scenario, state, reach, stop, seen);
    orders_set_pace(scenario, state, reach);
}

static bool edges_toward_a_line(const Scenario *scenario, const State *state, int unit, Cell cell) {
    int own = state->units[unit].commander;
    EACH_UNIT(commander, state)
        if (leads_a_line(scenario, commander, side_of(scenario, unit)) &&
            (commander == own || own == NO_UNIT || !rule_on(scenario, RULE_FIXED_OWN)) &&
            hexes_between(scenario, cell, cell_of(state, commander)) <
                distance_of(scenario, state, unit, commander))
            return true;
    return false;
}

bool orders_may_end(const Scenario *scenario, const State *state, const Reach *reach, int stop,
                    Sink *sink) {
    int unit = reach->unit;
    Cell cell = reach->stops[stop].cell;
    if (!has_room(scenario, state, reach, stop))
        return REFUSE(sink, RULE_MOVE, "{piece} is in {hex}.", spot_at(state, cell)->unit, cell);
    if (orders_cost_of(scenario, state, reach, stop) > state->units[unit].left)
        return REFUSE(sink, RULE_FACING,
                      "{piece} would have to turn, and has no point left for that.", unit);
    if (type_of(scenario, unit) == LINE_COMMANDER)
        return orders_may_ride_to(scenario, state, unit, cell, sink);
    if (has_mark(state, unit, STRAY) &&
        (reach->stops[stop].before != 0 || !edges_toward_a_line(scenario, state, unit, cell)))
        return REFUSE(sink, RULE_LINE,
                      "{piece} is not in its line, and can only edge one hex toward one.", unit);
    if (has_mark(state, unit, STRAY) && reach->order.kind == NO_ORDER &&
        rule_on(scenario, RULE_ORDER_NEEDED) &&
        spot_at(state, cell)->holder != side_of(scenario, unit))
        return REFUSE(sink, RULE_ORDER_ATTACK,
                      "{piece} has no order, and only an attack may enter {hex}.", unit, cell);
    return orders_within_bounds(scenario, state, unit, &reach->order, cell, sink) &&
           orders_keeps_pace(scenario, state, reach, cell, sink);
}

int orders_stop_nearest(const Scenario *scenario, const State *state, const Reach *reach,
                        Cell goal) {
    int best = 0, fewest = hexes_between(scenario, reach->stops[0].cell, goal) * 2 * MOVE_LIMIT;
    for (int stop = 1; stop < reach->count; stop++) {
        int rank = hexes_between(scenario, reach->stops[stop].cell, goal) * 2 * MOVE_LIMIT +
                   reach->stops[stop].cost;
        if (rank < fewest && orders_may_end(scenario, state, reach, stop, NULL)) {
            best = stop;
            fewest = rank;
        }
    }
    return best;
}
