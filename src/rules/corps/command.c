// The start of a side's turn: who arrives, and who is in command.
#include "rules/corps/corps.h"

// How much nearer a hex is to a side's own units than to the enemy's. Squares of the straight
// distances tell more hexes apart than counts of hexes do.
static int safety_of(const Scenario *scenario, const State *state, Cell cell, int enemy) {
    int safety = 0;
    for (int unit = 0; unit < state->unit_count; unit++) {
        if (cell_of(state, unit) == NO_CELL)
            continue;
        Axial way = hex_offset(grid_of(scenario), cell, cell_of(state, unit));
        safety += (way.q * way.q + way.q * way.r + way.r * way.r) *
                  (side_of(scenario, unit) == enemy ? 1 : -1);
    }
    return safety;
}

// Ties go by where the armies stand, so that it does not matter which way up the map is.
static Cell nearest_free_hex(const Scenario *scenario, const State *state, Cell entry, int enemy) {
    if (!is_held_by(state, entry, enemy))
        return entry;
    const HexGrid *grid = grid_of(scenario);
    Cell nearest = NO_CELL;
    int shortest = INT_MAX, safest = INT_MIN;
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        if (!hex_exists(grid, cell) || is_held_by(state, cell, enemy) ||
            hex_distance(grid, entry, cell) > shortest)
            continue;
        int distance = hex_distance(grid, entry, cell),
            safety = safety_of(scenario, state, cell, enemy);
        if (distance < shortest || safety > safest) {
            shortest = distance;
            safest = safety;
            nearest = cell;
        }
    }
    return nearest;
}

void corps_bring_arrivals(const Scenario *scenario, State *state, Sink *sink) {
    for (int unit = 0, told = NO_UNIT; unit < state->unit_count; unit++) {
        Unit *due = &state->units[unit];
        if (side_of(scenario, unit) != state->active || due->arrives == 0 ||
            due->arrives > state->turn)
            continue;
        Cell cell = nearest_free_hex(scenario, state, due->entry, enemy_of(state->active));
        if (cell == NO_CELL)
            continue;
        due->arrives = 0;
        due->entry = NO_CELL;
        corps_put(scenario, state, unit, cell);
        if (counter_of(scenario, unit)->division != told)
            TELL(sink, RULE_ARRIVAL, "{piece} arrives at {hex}.", unit, cell);
        told = counter_of(scenario, unit)->division;
        corps_occupy(scenario, state, cell, sink);
    }
}

static bool is_leader_of(const Scenario *scenario, const State *state, int leader, int unit) {
    int corps = counter_of(scenario, leader)->corps;
    return !is_combat(scenario, leader) &&
           is_fielded(scenario, state, leader, side_of(scenario, unit)) &&
           (corps == NO_CORPS || corps == counter_of(scenario, unit)->corps);
}

static bool is_in_radius(const Scenario *scenario, const State *state, int unit,
                         const int16_t *leaders) {
    int head = corps_head_of(scenario, state, unit); // a line is in command or out of it as one
    Cell cell = cell_of(state, head == NO_UNIT ? unit : head);
    for (const int16_t *leader = leaders; *leader != NO_UNIT; leader++)
        if (is_leader_of(scenario, state, *leader, unit) &&
            hex_distance(grid_of(scenario), cell, cell_of(state, *leader)) <=
                state->units[*leader].radius)
            return true;
    return false;
}

void corps_check_radius(const Scenario *scenario, State *state) {
    int16_t leaders[UNIT_LIMIT + 1], *next = leaders;
    for (int unit = 0; unit < state->unit_count; unit++)
        if (!is_combat(scenario, unit) && is_fielded(scenario, state, unit, state->active))
            *next++ = (int16_t)unit;
    *next = NO_UNIT;
    for (int unit = 0; unit < state->unit_count && scenario->setup->led[state->active]; unit++)
        if (is_combat(scenario, unit) && is_fielded(scenario, state, unit, state->active) &&
            !is_in_radius(scenario, state, unit, leaders))
            state->units[unit].marks |= UNCOMMANDED;
}

int corps_initiative_of(const Scenario *scenario, const State *state, int unit) {
    for (int leader = 0; leader < state->unit_count; leader++)
        if (is_leader_of(scenario, state, leader, unit) &&
            counter_of(scenario, leader)->corps != NO_CORPS)
            return state->units[leader].initiative;
    return scenario->setup->leaderless_initiative;
}
