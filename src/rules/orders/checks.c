// Disruption checks, and what a second disruption does.
#include "rules/orders/orders.h"

// A unit owes one check at a time, and takes the hardest.
void orders_owe_check(State *state, int index, int cause, int severity) {
    Unit *unit = &state->units[index];
    if (unit->cause != NO_CAUSE && unit->severity >= severity)
        return;
    unit->cause = (int16_t)cause;
    unit->severity = (int16_t)severity;
}

bool orders_await_check(const Scenario *scenario, State *state) {
    EACH_UNIT(unit, state)
        if (state->units[unit].cause != NO_CAUSE) {
            frame_push(&state->pending, (Frame){STEP_CHECK_ROLL, {unit}});
            return true;
        }
    return false;
}

void orders_rout(const Scenario *scenario, State *state, int unit, Sink *sink) {
    bool guns = type_of(scenario, unit) == ARTILLERY;
    TELL_OUTCOME(sink, RULE_SECOND, guns ? "{piece} is abandoned by its crews." : "{piece} routs.",
                 unit);
    state->units[unit].marks = (state->units[unit].marks & ~ROUT_DUE) | ROUTED | JUST_ROUTED;
    if (guns)
        orders_place(scenario, state, unit, NO_CELL, sink);
    else
        orders_retreat(scenario, state, unit, scenario->setup->rout_hexes, NO_CELL, sink);
}

void orders_roll_check(const Scenario *scenario, State *state, int die, Sink *sink) {
    Frame frame = frame_pop(&state->pending);
    int index = frame.values[0], morale = state->units[index].morale;
    Unit *unit = &state->units[index];
    bool spreads = unit->cause >= BY_RETREAT && rule_on(scenario, RULE_RETREAT_ROUT),
         fails = die + unit->severity > morale;
    tell_die(&die_d10_from_zero, RULE_CHECK, die, SECRECY_PUBLIC, sink);
    REPORT(sink, .recap_role = fails ? RECAP_OUTCOME : RECAP_NONE, .rule = RULE_CHECK,
           .says = !fails ? "{piece} stands firm, with {signed} against morale {n}."
                   : unit->marks & DISRUPTED
                       ? "{piece} fails again, with {signed} against morale {n}."
                       : "{piece} is disrupted, with {signed} against morale {n}.",
           index, unit->severity, morale);
    unit->cause = NO_CAUSE;
    unit->severity = 0;
    if (!fails)
        return;
    if (!(unit->marks & DISRUPTED)) {
        unit->marks |= DISRUPTED;
    } else if (spreads) {
        TELL(sink, RULE_RETREAT_ROUT,
             "{piece} was disrupted already, so the disorder carries it away.", index);
        orders_rout(scenario, state, index, sink);
    } else {
        frame_push(&state->pending, (Frame){STEP_SECOND_ROLL, {index}});
    }
}

void orders_roll_second(const Scenario *scenario, State *state, int die, Sink *sink) {
    Frame frame = frame_pop(&state->pending);
    int index = frame.values[0];
    Unit *unit = &state->units[index];
    tell_die(&die_d10_from_zero, RULE_SECOND, die, SECRECY_PUBLIC, sink);
    if (die < scenario->setup->rout_roll) {
        TELL_OUTCOME(sink, RULE_SECOND,
                     unit->reduced ? "{piece} is reduced again, and destroyed."
                                   : "{piece} is reduced.",
                     index);
        if (unit->reduced)
            orders_place(scenario, state, index, NO_CELL, sink);
        else
            unit->reduced = true;
    } else if (phase_of(state) == STEP_BARRAGE) {
        TELL(sink, unit->marks & ROUT_DUE ? RULE_GUNS_DECLARE : RULE_GUNS_REDUCE_FIRST,
             unit->marks & ROUT_DUE ? "That fire is wasted, since {piece} is beaten already."
                                    : "{piece} will rout, once all the guns have fired.",
             index);
        unit->marks |= ROUT_DUE;
    } else {
        orders_rout(scenario, state, index, sink);
    }
}
