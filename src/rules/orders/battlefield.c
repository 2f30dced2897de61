// Hexes: who stands in them and controls them, what they cost, and which way they lie.
#include "rules/orders/orders.h"

int orders_starting_holder(const Scenario *scenario, Cell cell) {
    for (int side = 0; side < SIDE_COUNT; side++)
        if (depth_of(scenario, side, cell) < scenario->setup->zone[side])
            return side;
    return ACTOR_NOBODY;
}

void orders_place(const Scenario *scenario, State *state, int index, Cell cell, Sink *sink) {
    Unit *unit = &state->units[index];
    if (is_combat(scenario, index) && spot_at(state, unit->at)->unit == index)
        spot_at(state, unit->at)->unit = NO_UNIT;
    unit->at = cell;
    unit->stepped_from = NO_CELL;
    if (cell == NO_CELL) {
        unit->facing = unit->reduced = unit->cause = unit->severity = unit->rallies = 0;
        unit->marks = unit->left = 0;
        unit->target = NO_UNIT;
    } else if (is_combat(scenario, index)) {
        bool taken = spot_at(state, cell)->holder != side_of(scenario, index);
        spot_at(state, cell)->unit = (int16_t)index;
        take_spot(spot_at(state, cell), side_of(scenario, index));
        if (sink && taken)
            EACH_OBJECTIVE(objective, scenario)
                if (objective->at == cell)
                    TELL_GROUND(sink, RULE_VICTORY, "{piece} takes {hex}.", index, cell);
        orders_displace_commanders(scenario, state, index, sink);
    }
}

int orders_step_cost(const Scenario *scenario, const State *state, int unit, Cell from, int side) {
    const HexMap *map = scenario->hexes;
    const Setup *setup = scenario->setup;
    Cell to = map->grid.neighbours[from][side];
    int edges = map->edges[from][side];
    if (to == NO_CELL || (edges >> RIVER & 1 && !(edges >> BRIDGE & 1)))
        return 0;
    if (!is_combat(scenario, unit))
        return 1;
    int extra = edges >> BRIDGE & 1 ? setup->edges[BRIDGE].cost[0]
                : edges >> STREAM & 1 && map->ways[from][side] == NO_ROAD
                    ? setup->edges[STREAM].cost[0]
                    : 0;
    return setup->grounds[map->ground[to]].cost[is_on_foot(scenario, state, unit) ? FOOT : HORSE] +
           extra;
}

bool orders_touches_enemy(const Scenario *scenario, const State *state, int side, Cell cell) {
    for (int way = 0; way < HEX_SIDES; way++) {
        Cell next = grid_of(scenario)->neighbours[cell][way];
        const Spot *spot = next == NO_CELL ? NULL : spot_at(state, next);
        if (spot && spot->unit != NO_UNIT && spot->holder != side &&
            !has_mark(state, spot->unit, ROUTED))
            return true;
    }
    return false;
}

int orders_nearest_enemy(const Scenario *scenario, const State *state, int side, Cell cell) {
    int nearest = NO_UNIT, fewest = INT32_MAX;
    EACH_ENEMY(unit, scenario, state, side) {
        int hexes = hexes_between(scenario, cell, cell_of(state, unit)) +
                    (has_mark(state, unit, ROUTED) ? SHOCK_REACH : 0);
        nearest = hexes < fewest ? unit : nearest;
        fewest = min(fewest, hexes);
    }
    return nearest;
}

bool orders_enemy_within(const Scenario *scenario, const State *state, int side, Cell cell,
                         int hexes) {
    EACH_ENEMY(unit, scenario, state, side)
        if (hexes_between(scenario, cell, cell_of(state, unit)) <= hexes)
            return true;
    return false;
}

static Bearing bearing_of(const Scenario *scenario, Cell from, Cell to) {
    Axial offset = hex_offset(grid_of(scenario), from, to);
    return hex_length(offset) <= SIGHT_LIMIT ? sight_line(scenario->setup->sight, offset)->bearing
                                             : hex_bearing(grid_of(scenario), offset);
}

bool orders_in_front(const Scenario *scenario, Cell from, int facing, Cell cell) {
    return from == cell || bearing_within(bearing_of(scenario, from, cell), facing, FRONT_HOURS);
}

bool orders_is_corner(const Scenario *scenario, int hour) {
    return hour % 2 == grid_of(scenario)->layout.flat_topped;
}

// Between two corners, it takes the one nearer to straight up or down the map, and else the one
// toward the enemy's edge, so that neither wing is favoured.
int orders_corner_toward(const Scenario *scenario, int side, Cell from, Cell to) {
    Bearing bearing = bearing_of(scenario, from, to);
    int hour = bearing.hour % 12, lean = (bearing.half_hours - 2 * hour + 36) % 24 - 12;
    bool back = lean != 0       ? lean < 0
                : hour % 6 == 3 ? (hour == 3) == (side == SIDE_FIRST)
                                : hour % 6 < 3;
    if (!orders_is_corner(scenario, hour))
        hour += back ? -1 : 1;
    return (hour + 11) % 12 + 1;
}
