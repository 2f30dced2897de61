// Which counters go together.
#include "rules/corps/corps.h"

// A leader rides with any line in his hex, until he is detached.
int corps_head_of(const Scenario *scenario, const State *state, int unit) {
    int head =
        cell_of(state, unit) == NO_CELL ? NO_UNIT : spot_at(state, cell_of(state, unit))->line;
    if (head == NO_UNIT || side_of(scenario, head) != side_of(scenario, unit))
        return NO_UNIT;
    bool belongs = is_combat(scenario, unit) ? counter_of(scenario, unit)->division ==
                                                   counter_of(scenario, head)->division
                                             : !has_mark(state, unit, DETACHED);
    return belongs ? head : NO_UNIT;
}

static void gather(const Scenario *scenario, const State *state, Cell cell, int head, int mark,
                   Party *party) {
    if (cell == NO_CELL)
        return;
    EACH_AT(unit, state, cell) {
        if (corps_head_of(scenario, state, unit) == head &&
            (mark == 0 || has_mark(state, unit, mark)))
            enlist(party, unit);
    }
}

void corps_stack_of(const Scenario *scenario, const State *state, int unit, int mark,
                    Party *party) {
    int head = corps_head_of(scenario, state, unit);
    party->count = 0;
    gather(scenario, state, cell_of(state, head == NO_UNIT ? unit : head), head, mark, party);
    if (head != NO_UNIT)
        gather(scenario, state, state->units[head].other, head, mark, party);
}

// A leader counts with the first division of his corps in the stack, or else with its first.
static int division_in(const Scenario *scenario, const Party *stack, int member) {
    int division = NO_UNIT;
    if (is_combat(scenario, member))
        return counter_of(scenario, member)->division;
    EACH_IN(unit, stack) {
        if (is_combat(scenario, unit) &&
            counter_of(scenario, unit)->corps == counter_of(scenario, member)->corps)
            return counter_of(scenario, unit)->division;
        division = division == NO_UNIT && is_combat(scenario, unit)
                       ? counter_of(scenario, unit)->division
                       : division;
    }
    return division;
}

// Those that have moved are a party of their own, so that they do not slow those they have joined.
// A stack that is over the limit, as after a retreat, moves division by division.
void corps_party_of(const Scenario *scenario, const State *state, int unit, Party *party) {
    corps_stack_of(scenario, state, unit, 0, party);
    if (corps_head_of(scenario, state, unit) != NO_UNIT)
        return;
    Party stack;
    stack.count = 0;
    EACH_IN(other, party) {
        if (other == unit ||
            (!has_mark(state, unit, DETACHED) && !has_mark(state, other, DETACHED) &&
             has_mark(state, other, MOVED) == has_mark(state, unit, MOVED) &&
             side_of(scenario, other) == side_of(scenario, unit)))
            enlist(&stack, other);
    }
    bool crowded = corps_strength_of(scenario, state, &stack) > scenario->setup->stack_limit;
    party->count = 0;
    EACH_IN(other, &stack) {
        if (!crowded || division_in(scenario, &stack, other) == division_in(scenario, &stack, unit))
            enlist(party, other);
    }
}

int corps_lead_of(const Scenario *scenario, const State *state, const Party *party) {
    int lead = NO_UNIT;
    EACH_IN(unit, party) {
        if (state->units[unit].front != IN_COLUMN)
            return unit;
        if (lead == NO_UNIT || type_of(scenario, unit) < type_of(scenario, lead))
            lead = unit;
    }
    return lead;
}

bool corps_leads(const Scenario *scenario, const State *state, int unit, Party *party) {
    if (!is_fielded(scenario, state, unit, state->active))
        return false;
    corps_party_of(scenario, state, unit, party);
    return corps_lead_of(scenario, state, party) == unit;
}

void corps_marked(const State *state, int mark, Party *party) {
    party->count = 0;
    for (int unit = 0; unit < state->unit_count; unit++)
        if (has_mark(state, unit, mark))
            enlist(party, unit);
}

void corps_mark(State *state, const Party *party, int mark) {
    EACH_IN(unit, party) {
        state->units[unit].marks |= mark;
    }
}

void corps_unmark_all(State *state, int marks) {
    for (int unit = 0; unit < state->unit_count; unit++)
        state->units[unit].marks &= ~marks;
}
