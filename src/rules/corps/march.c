// What moving costs, and how far a party can get.
#include "board/flood.h"
#include "rules/corps/corps.h"

#include <string.h>

int corps_ground_cost(const Scenario *scenario, Cell from, int side, bool in_line) {
    Cell to = beside(scenario, from, side);
    if (to == NO_CELL || is_unbridged(scenario, from, side) ||
        (in_line && !corps_may_enter_in_line(scenario, from, side, NULL)))
        return BARRED;
    int way = scenario->hexes->ways[from][side % HEX_SIDES], cost = ground_at(scenario, to)->cost;
    if (way != NO_ROAD && !in_line)
        return scenario->setup->way_cost[way];
    for (int edge = 0; edge < RIVER && scenario->hexes->edges[from][side % HEX_SIDES]; edge++)
        cost += has_edge(scenario, from, side, edge) ? scenario->setup->edges[edge].cost : 0;
    return cost;
}

// `from_foot`: whether the step begins beside enemy infantry.
static inline int step_cost(const Scenario *scenario, const State *state, Cell from, int side,
                            bool in_line, bool from_foot) {
    int cost = in_line ? corps_ground_cost(scenario, from, side, true)
                       : scenario->setup->column_costs[from][side % HEX_SIDES],
        enemy = enemy_of(state->active);
    Cell to = beside(scenario, from, side);
    if (cost == BARRED || is_held_by(state, to, enemy))
        return BARRED;
    bool along_the_enemy = from_foot && (corps_arms_beside(scenario, state, to, enemy) & HAS_FOOT);
    return cost + (along_the_enemy ? scenario->setup->contact_cost : 0);
}

int corps_step_cost(const Scenario *scenario, const State *state, Cell from, int side,
                    bool in_line) {
    return step_cost(scenario, state, from, side, in_line,
                     corps_arms_beside(scenario, state, from, enemy_of(state->active)) & HAS_FOOT);
}

int corps_points_left(const Scenario *scenario, const State *state, const Party *party) {
    int left = INT_MAX;
    EACH_IN(unit, party) {
        int allowance = WHOLE * scenario->setup->move[type_of(scenario, unit)] /
                        (has_mark(state, unit, UNCOMMANDED) ? 2 : 1);
        left = min(left, has_mark(state, unit, HALTED) ? 0 : allowance - state->units[unit].spent);
    }
    return max(left, 0);
}

static bool is_fresh(const State *state, const Party *party) {
    EACH_IN(unit, party) {
        if (has_mark(state, unit, MOVED))
            return false;
    }
    return true;
}

bool corps_may_spend(const Scenario *scenario, const State *state, const Party *party, int cost,
                     Sink *sink) {
    int lead = corps_lead_of(scenario, state, party),
        left = corps_points_left(scenario, state, party);
    EACH_IN(unit, party) {
        if (!corps_may_stir(scenario, state, unit, sink))
            return false;
        if (has_mark(state, unit, HALTED))
            return REFUSE(sink, RULE_ZONE, "{piece} has been stopped by enemy cavalry.", unit);
    }
    return cost <= left || is_fresh(state, party) ||
           REFUSE(sink, RULE_MOVE,
                  "That costs {decimal}, and the movement points of {piece} are down to {decimal}.",
                  cost, lead, left);
}

void corps_spend(const Scenario *scenario, State *state, const Party *party, int cost, Sink *sink) {
    EACH_IN(unit, party) {
        state->units[unit].spent = (int16_t)(state->units[unit].spent + cost);
        state->units[unit].marks |= MOVED;
        corps_note_move(scenario, state, unit, sink);
    }
}

// Cavalry that bears on the hex only as part of a line.
static bool is_line_zone(const Scenario *scenario, const State *state, Cell cell) {
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell next = beside(scenario, cell, side);
        if (!is_held_by(state, next, enemy_of(state->active)))
            continue;
        EACH_AT(unit, state, next) {
            if (type_of(scenario, unit) == CAVALRY)
                return false;
        }
    }
    return true;
}

void corps_heed_zone(const Scenario *scenario, State *state, const Party *party, Cell entered,
                     Sink *sink) {
    int lead = corps_lead_of(scenario, state, party);
    if (has_mark(state, lead, HALTED) ||
        !(corps_arms_beside(scenario, state, entered, enemy_of(state->active)) & HAS_HORSE))
        return;
    corps_mark(state, party, HALTED);
    TELL(sink, is_line_zone(scenario, state, entered) ? RULE_LINE_ZONE : RULE_ZONE,
         "Enemy cavalry brings {piece} to a halt.", lead);
}

enum { SLOT_RADIUS = MARCH_RADIUS + 1 }; // a march looks one hex beyond its reach

// The first way is the party's own hex.
typedef struct {
    Flood flood;
    Way ways[REACH_LIMIT + 1];
    uint16_t slots[HEX_SLOTS(SLOT_RADIUS)];
} March;

// Finds the ways that the party can pay for. With a `goal`, it stops at the cheapest way there, and
// gives that. Every hex costs something, since the figures allow no less than half a point.
static const Way *explore(const Scenario *scenario, const State *state, const Party *party,
                          Cell goal, March *march) {
    int lead = corps_lead_of(scenario, state, party), front = state->units[lead].front;
    int left = corps_points_left(scenario, state, party);
    bool in_line = front != IN_COLUMN, fresh = is_fresh(state, party);
    const HexGrid *grid = grid_of(scenario);
    Cell start = cell_of(state, lead);
    Flood *flood = &march->flood;
    *flood = (Flood){.ways = march->ways, .slots = memset(march->slots, 0, sizeof march->slots)};
    flood_reach(flood, hex_slot(grid, start, start, SLOT_RADIUS), (Way){start, 0, NO_WAY});
    for (int from; (from = flood_next(flood)) != NO_WAY;) {
        Way way = march->ways[from];
        bool first = way.place == start;
        if (!first && way.place == goal)
            return &march->ways[from];
        if (!first && way.cost >= left)
            continue;
        int arms = corps_arms_beside(scenario, state, way.place, enemy_of(state->active));
        if (!first && (arms & HAS_HORSE))
            continue;
        for (int side = in_line ? front : 0, last = in_line ? front + 1 : HEX_SIDES - 1;
             side <= last; side++) {
            Cell to = beside(scenario, way.place, side);
            if (to == NO_CELL)
                continue;
            int slot = hex_slot(grid, start, to, SLOT_RADIUS);
            if (flood_cost(flood, slot) <= way.cost)
                continue;
            int cost = step_cost(scenario, state, way.place, side, in_line, arms & HAS_FOOT);
            if (cost != BARRED && (way.cost + cost <= left || (first && fresh)))
                flood_reach(flood, slot, (Way){to, way.cost + cost, from});
        }
    }
    return NULL;
}

static bool may_stop_at(const Scenario *scenario, const State *state, const Party *party, int lead,
                        Cell cell) {
    return state->units[lead].front == IN_COLUMN
               ? corps_has_room(scenario, state, party, cell)
               : corps_may_stand_in_line(scenario, state, lead, cell, NULL);
}

int corps_cost_to(const Scenario *scenario, const State *state, const Party *party, Cell to) {
    March march;
    const Way *way = explore(scenario, state, party, to, &march);
    return way && may_stop_at(scenario, state, party, corps_lead_of(scenario, state, party), to)
               ? way->cost
               : BARRED;
}

void corps_reach(const Scenario *scenario, const State *state, const Party *party, Reach *reach) {
    March march;
    reach->count = 0;
    if (!corps_may_spend(scenario, state, party, 0, NULL))
        return;
    explore(scenario, state, party, NO_CELL, &march);
    int lead = corps_lead_of(scenario, state, party);
    for (const Way *way = march.ways + 1; way < march.ways + march.flood.count; way++) {
        if (!may_stop_at(scenario, state, party, lead, way->place))
            continue;
        reach->cells[reach->count] = way->place;
        reach->costs[reach->count++] = way->cost;
    }
}
