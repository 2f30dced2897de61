// What moving costs, and how far a party can get.
#include "rules/corps/corps.h"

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

enum { SPAN = 2 * (MARCH_RADIUS + 1) + 1, MIDDLE = SPAN * SPAN / 2 }; // it looks one hex beyond

// A slot stands for an offset from the start, so a step to one side always adds the same to it.
typedef struct {
    int16_t places[SPAN * SPAN]; // by slot: one more than its index in `found`
    Reach *found;
} Search;

static bool is_known(const Search *search, int slot, int cost) {
    int place = search->places[slot];
    return slot == MIDDLE || (place > 0 && search->found->costs[place - 1] <= cost);
}

// Gives the hex's index.
static int note_way(Search *search, int slot, Cell cell, int cost) {
    Reach *found = search->found;
    if (search->places[slot] == 0)
        search->places[slot] = (int16_t)++found->count;
    int index = search->places[slot] - 1;
    found->cells[index] = cell;
    found->costs[index] = cost;
    return index;
}

// Hexes are expanded in the order found, going back whenever one is reached more cheaply. With
// a `goal`, no way is followed that costs more than one to it.
static void explore(const Scenario *scenario, const State *state, const Party *party, Cell goal,
                    Reach *reach) {
    int lead = corps_lead_of(scenario, state, party), front = state->units[lead].front;
    int left = corps_points_left(scenario, state, party);
    bool in_line = front != IN_COLUMN, fresh = is_fresh(state, party), expanded[REACH_LIMIT] = {0};
    int slots[REACH_LIMIT];
    Search search = {.found = reach};
    for (int next = -1; next < reach->count;) {
        int index = next++;
        if (index >= 0 && expanded[index])
            continue;
        Cell from = index < 0 ? cell_of(state, lead) : reach->cells[index];
        int so_far = index < 0 ? 0 : reach->costs[index];
        if (index >= 0)
            expanded[index] = true;
        if (index >= 0 && so_far >= left)
            continue;
        int arms = corps_arms_beside(scenario, state, from, enemy_of(state->active));
        if (index >= 0 && (arms & HAS_HORSE))
            continue;
        for (int side = in_line ? front : 0, last = in_line ? front + 1 : HEX_SIDES - 1;
             side <= last; side++) {
            Axial step = hex_steps[side % HEX_SIDES];
            int slot = (index < 0 ? MIDDLE : slots[index]) + step.q * SPAN + step.r;
            if (is_known(&search, slot, so_far))
                continue;
            int cost = step_cost(scenario, state, from, side, in_line, arms & HAS_FOOT);
            if (cost == BARRED || (so_far + cost > left && !(index < 0 && fresh)) ||
                is_known(&search, slot, so_far + cost))
                continue;
            int improved = note_way(&search, slot, beside(scenario, from, side), so_far + cost);
            slots[improved] = slot;
            expanded[improved] = false;
            next = min(next, improved);
            left = reach->cells[improved] == goal ? min(left, so_far + cost) : left;
        }
    }
}

static bool may_stop_at(const Scenario *scenario, const State *state, const Party *party, int lead,
                        Cell cell) {
    return state->units[lead].front == IN_COLUMN
               ? corps_has_room(scenario, state, party, cell)
               : corps_may_stand_in_line(scenario, state, lead, cell, NULL);
}

int corps_cost_to(const Scenario *scenario, const State *state, const Party *party, Cell to) {
    Reach reach;
    reach.count = 0;
    explore(scenario, state, party, to, &reach);
    for (int i = 0; i < reach.count; i++)
        if (reach.cells[i] == to &&
            may_stop_at(scenario, state, party, corps_lead_of(scenario, state, party), to))
            return reach.costs[i];
    return BARRED;
}

void corps_reach(const Scenario *scenario, const State *state, const Party *party, Reach *reach) {
    reach->count = 0;
    if (!corps_may_spend(scenario, state, party, 0, NULL))
        return;
    explore(scenario, state, party, NO_CELL, reach);
    int lead = corps_lead_of(scenario, state, party), kept = 0;
    for (int i = 0; i < reach->count; i++) {
        Cell cell = reach->cells[i];
        if (!may_stop_at(scenario, state, party, lead, cell))
            continue;
        reach->cells[kept] = cell;
        reach->costs[kept++] = reach->costs[i];
    }
    reach->count = kept;
}
