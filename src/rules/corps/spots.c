// Counters on the map, and what the hexes know of them.
#include "rules/corps/corps.h"

static int arms_of(const Scenario *scenario, int unit) {
    return is_foot(scenario, unit) ? HAS_FOOT : type_of(scenario, unit) == CAVALRY ? HAS_HORSE : 0;
}

static Cell twin_of(const State *state, Cell cell) {
    int head = spot_at(state, cell)->line;
    if (head == NO_UNIT)
        return NO_CELL;
    return cell_of(state, head) == cell ? state->units[head].other : cell_of(state, head);
}

static void refresh(const Scenario *scenario, State *state, Cell cell) {
    Spot *spot = spot_to_change(state, cell);
    Cell twin = twin_of(state, cell);
    int side = spot->line == NO_UNIT ? NO_SIDE : side_of(scenario, spot->line), arms = 0;
    EACH_AT(unit, state, cell) {
        side = is_combat(scenario, unit) ? side_of(scenario, unit) : side;
        arms |= arms_of(scenario, unit);
    }
    if (twin != NO_CELL) {
        int shared = HAS_FOOT | (in_force(&scenario->book, RULE_LINE_ZONE) ? HAS_HORSE : 0);
        EACH_AT(unit, state, twin) {
            if (corps_head_of(scenario, state, unit) == spot->line)
                arms |= arms_of(scenario, unit) & shared;
        }
    }
    spot->side = (int8_t)side;
    spot->arms = (int8_t)arms;
}

static void refresh_with_twin(const Scenario *scenario, State *state, Cell cell) {
    if (cell == NO_CELL)
        return;
    refresh(scenario, state, cell);
    if (twin_of(state, cell) != NO_CELL)
        refresh(scenario, state, twin_of(state, cell));
}

// The link in a hex's list at which the unit is, or belongs.
static int16_t *link_for(State *state, int unit, Cell cell) {
    int16_t *link = &spot_to_change(state, cell)->first;
    while (*link != NO_UNIT && *link < unit)
        link = &state->units[*link].next;
    return link;
}

void corps_put(const Scenario *scenario, State *state, int unit, Cell to) {
    Unit *counter = &state->units[unit];
    Cell from = counter->at;
    if (from != NO_CELL)
        *link_for(state, unit, from) = counter->next;
    counter->at = to;
    counter->next = NO_UNIT;
    if (to != NO_CELL) {
        int16_t *link = link_for(state, unit, to);
        counter->next = *link;
        *link = (int16_t)unit;
    }
    refresh_with_twin(scenario, state, from);
    refresh_with_twin(scenario, state, to);
}

void corps_set_line(const Scenario *scenario, State *state, int head, Line line) {
    Unit *unit = &state->units[head];
    const Cell old[] = {unit->front == IN_COLUMN ? NO_CELL : unit->at, unit->other};
    for (int i = 0; i < COUNT_OF(old); i++)
        if (old[i] != NO_CELL)
            spot_to_change(state, old[i])->line = NO_UNIT;
    unit->front = (int16_t)line.front;
    unit->other = NO_CELL;
    if (line.front == IN_COLUMN) {
        unit->pledge = 0;
    } else {
        corps_put(scenario, state, head, line.left);
        unit->other = line.right;
        spot_to_change(state, line.left)->line = (int16_t)head;
        if (line.right != NO_CELL)
            spot_to_change(state, line.right)->line = (int16_t)head;
    }
    for (int i = 0; i < COUNT_OF(old); i++)
        refresh_with_twin(scenario, state, old[i]);
    refresh_with_twin(scenario, state, unit->at);
}

static void escape(const Scenario *scenario, State *state, int leader, Sink *sink) {
    int refuge = NO_UNIT, shortest = INT_MAX;
    for (int unit = 0; unit < state->unit_count; unit++) {
        if (!is_combat(scenario, unit) ||
            !is_fielded(scenario, state, unit, side_of(scenario, leader)))
            continue;
        int distance =
            hex_distance(grid_of(scenario), cell_of(state, leader), cell_of(state, unit));
        refuge = distance < shortest ? unit : refuge;
        shortest = min(shortest, distance);
    }
    TELL(sink, RULE_LEADER,
         refuge == NO_UNIT ? "{piece} flees the field." : "{piece} escapes to {piece}.", leader,
         refuge);
    corps_put(scenario, state, leader, refuge == NO_UNIT ? NO_CELL : cell_of(state, refuge));
    if (refuge == NO_UNIT) {
        state->units[leader].strength = state->units[leader].spent = 0;
        state->units[leader].marks = 0;
    }
}

void corps_occupy(const Scenario *scenario, State *state, Cell cell, Sink *sink) {
    if (cell == NO_CELL || spot_at(state, cell)->side == NO_SIDE)
        return;
    Spot *spot = spot_to_change(state, cell);
    for (int unit = spot->first, next; unit != NO_UNIT; unit = next) {
        next = state->units[unit].next;
        if (side_of(scenario, unit) != spot->side)
            escape(scenario, state, unit, sink);
    }
    EACH_OBJECTIVE(objective, scenario)
        if (objective->at == cell && spot->holder != spot->side) {
            spot->holder = spot->side;
            TELL_GROUND(sink, RULE_OBJECTIVE,
                        "{side} troops take {hex}, which is worth {point|points}.", spot->side,
                        cell, objective->points);
        }
}

bool corps_has_room(const Scenario *scenario, const State *state, const Party *party, Cell cell) {
    const Spot *spot = spot_at(state, cell);
    int coming = corps_strength_of(scenario, state, party), present = 0;
    if (spot->side == NO_SIDE || coming == 0)
        return true;
    Party there;
    there.count = 0;
    if (spot->line != NO_UNIT && !is_among(party, spot->line))
        corps_party_of(scenario, state, spot->line, &there);
    EACH_AT(unit, state, cell) {
        if (!is_among(party, unit) && !is_among(&there, unit))
            enlist(&there, unit);
    }
    bool mixed = false;
    EACH_IN(unit, &there) {
        present += is_combat(scenario, unit) ? state->units[unit].strength : 0;
        EACH_IN(comer, party) {
            mixed |= is_combat(scenario, unit) && is_combat(scenario, comer) &&
                     counter_of(scenario, unit)->division != counter_of(scenario, comer)->division;
        }
    }
    return !mixed || coming + present <= scenario->setup->stack_limit;
}

int corps_arms_beside(const Scenario *scenario, const State *state, Cell cell, int enemy) {
    int arms = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell next = beside(scenario, cell, side);
        if (is_held_by(state, next, enemy) && !is_unbridged(scenario, cell, side))
            arms |= spot_at(state, next)->arms;
    }
    return arms;
}

bool corps_is_engaged(const Scenario *scenario, const State *state, int unit, bool river_parts) {
    bool in_line = corps_head_of(scenario, state, unit) != NO_UNIT;
    const Cell cells[] = {cell_of(state, unit),
                          in_line ? twin_of(state, cell_of(state, unit)) : NO_CELL};
    for (int i = 0; i < COUNT_OF(cells); i++)
        for (int side = 0; side < HEX_SIDES; side++)
            if (is_held_by(state, beside(scenario, cells[i], side),
                           enemy_of(side_of(scenario, unit))) &&
                !(river_parts && is_river(scenario, cells[i], side)))
                return true;
    return false;
}

bool corps_may_use(const Scenario *scenario, const State *state, int unit, int rule, Sink *sink) {
    if (side_of(scenario, unit) != state->active)
        return REFUSE(sink, rule, "{piece} is not on the {side} side.", unit, state->active);
    return cell_of(state, unit) != NO_CELL ||
           REFUSE(sink, rule, "{piece} is not on the field.", unit);
}

int corps_strength_of(const Scenario *scenario, const State *state, const Party *party) {
    int strength = 0;
    EACH_IN(unit, party) {
        strength += is_combat(scenario, unit) ? state->units[unit].strength : 0;
    }
    return strength;
}
