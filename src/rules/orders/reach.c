// Where a unit can get to in one move, and where it may stop.
#include "rules/orders/orders.h"

static bool may_enter(const Scenario *scenario, const State *state, const Reach *reach, Cell cell) {
    int side = side_of(scenario, reach->unit), other = spot_at(state, cell)->unit;
    if (!is_combat(scenario, reach->unit))
        return other == NO_UNIT || side_of(scenario, other) == side;
    return (other == NO_UNIT ||
            (side_of(scenario, other) == side && type_of(scenario, other) == ARTILLERY)) &&
           !orders_touches_enemy(scenario, state, side, cell) &&
           orders_may_occupy(scenario, state, reach->unit, &reach->order, cell, NULL);
}

// `barred` remembers the hexes that may not be entered, since finding that out is slow.
static void spread_from(const Scenario *scenario, const State *state, const Reach *reach, int from,
                        Flood *flood, bool *barred) {
    const Way start = reach->ways[from];
    int left = state->units[reach->unit].left;
    for (int side = 0; side < HEX_SIDES; side++) {
        int step = orders_step_cost(scenario, state, reach->unit, start.place, side),
            cost = from == 0 ? min(step, left) : start.cost + step;
        if (step == 0 || cost > left)
            continue;
        Cell cell = grid_of(scenario)->neighbours[start.place][side];
        int slot = hex_slot(grid_of(scenario), reach->ways[0].place, cell, MOVE_LIMIT);
        if (flood_cost(flood, slot) == INT_MAX &&
            (barred[slot] || !may_enter(scenario, state, reach, cell)))
            barred[slot] = true;
        else
            flood_reach(flood, slot, (Way){cell, cost, from});
    }
}

static bool has_room(const Scenario *scenario, const State *state, const Reach *reach, int stop) {
    return !is_combat(scenario, reach->unit) ||
           spot_at(state, reach->ways[stop].place)->unit == NO_UNIT;
}

int orders_cost_of(const Scenario *scenario, const State *state, const Reach *reach, int stop) {
    const Unit *unit = &state->units[reach->unit];
    const Way *end = &reach->ways[stop];
    bool turns = scenario->setup->turn_cost > 0 && is_combat(scenario, reach->unit) &&
                 !orders_in_front(scenario, unit->at, unit->facing, end->place);
    int cost = end->cost + (turns ? scenario->setup->turn_cost : 0);
    return end->from == 0 ? min(cost, unit->left) : cost;
}

void orders_reach(const Scenario *scenario, const State *state, int unit, bool bound,
                  Reach *reach) {
    Cell start = cell_of(state, unit);
    Flood flood = {.ways = reach->ways, .slots = (uint16_t[HEX_SLOTS(MOVE_LIMIT)]){0}};
    bool barred[HEX_SLOTS(MOVE_LIMIT)] = {0};
    reach->unit = unit;
    reach->order = bound ? orders_binding(scenario, state, unit) : (Order){0};
    int last = has_mark(state, unit, STRAY) && bound ? min(1, state->units[unit].left)
                                                     : state->units[unit].left;
    flood_reach(&flood, hex_slot(grid_of(scenario), start, start, MOVE_LIMIT),
                (Way){start, 0, NO_WAY});
    for (int from; (from = flood_next(&flood)) != NO_WAY && reach->ways[from].cost < last;)
        spread_from(scenario, state, reach, from, &flood, barred);
    reach->count = flood.count;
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
    Cell cell = reach->ways[stop].place;
    if (!has_room(scenario, state, reach, stop))
        return REFUSE(sink, RULE_MOVE, "{piece} is in {hex}.", spot_at(state, cell)->unit, cell);
    if (orders_cost_of(scenario, state, reach, stop) > state->units[unit].left)
        return REFUSE(sink, RULE_FACING,
                      "{piece} would have to turn, and has no point left for that.", unit);
    if (type_of(scenario, unit) == LINE_COMMANDER)
        return orders_may_ride_to(scenario, state, unit, cell, sink);
    if (has_mark(state, unit, STRAY) &&
        (reach->ways[stop].from != 0 || !edges_toward_a_line(scenario, state, unit, cell)))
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
    int best = 0, fewest = hexes_between(scenario, reach->ways[0].place, goal) * 2 * MOVE_LIMIT;
    for (int stop = 1; stop < reach->count; stop++) {
        int rank = hexes_between(scenario, reach->ways[stop].place, goal) * 2 * MOVE_LIMIT +
                   reach->ways[stop].cost;
        if (rank < fewest && orders_may_end(scenario, state, reach, stop, NULL)) {
            best = stop;
            fewest = rank;
        }
    }
    return best;
}
