// For odds: setting up an action out of turn, and telling how it came out.
#include "rules/orders/orders.h"

bool orders_stage(const Scenario *scenario, State *state, Action action, Text *why_not) {
    if (action.kind >= ACT_HOLD) {
        text_add(
            why_not,
            "odds takes order, initiative, bombard, fire, shock, rally, relieve and the moves of a unit");
        return false;
    }
    int side = side_of(scenario, subject_of(action));
    state->winner = ACTOR_NOBODY;
    go_to_phase(state,
                action.kind <= ACT_INITIATIVE ? STEP_ORDERS
                : action.kind == ACT_BOMBARD  ? STEP_GUNS
                                              : STEP_ACT,
                side);
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        unit->marks &= LASTING_MARKS;
        unit->rallies = unit->severity = 0;
        unit->cause = NO_CAUSE;
        unit->target = NO_UNIT;
        if (type_of(scenario, index) == LINE_COMMANDER)
            line_of(scenario, state, index)->marks = 0;
        if (phase_of(state) == STEP_ACT && side_of(scenario, index) == side &&
            unit->at != NO_CELL) {
            unit->marks |= ACTIVE;
            unit->left = orders_allowance(scenario, state, index);
        }
    }
    return true;
}

// A declared shot is fired by itself.
void orders_foresee(const Scenario *scenario, const State *before, State *after, Action action,
                    Sink *sink) {
    if (action.kind != ACT_BOMBARD || after->units[action.subject].target == NO_UNIT)
        return;
    orders_shoot(scenario, after, action.subject, action.object, sink);
    orders_proceed(scenario, after, NULL);
}

// The rolls of a phase that runs by itself, such as a barrage, belong to no one action.
bool orders_settled(const Scenario *scenario, const State *before, const State *state,
                    Action action) {
    return state->pending.depth <= 1 || !(DECIDING_STEPS >> phase_of(state) & 1);
}

static const char *harm_to(const State *before, const State *after, int unit) {
    const Unit *was = &before->units[unit], *is = &after->units[unit];
    int gained = is->marks & ~was->marks;
    return is->at == NO_CELL && was->at != NO_CELL ? "destroyed"
           : gained & ROUTED                       ? "routed"
           : is->reduced > was->reduced            ? "reduced"
           : gained & DISRUPTED                    ? "disrupted"
                                                   : NULL;
}

static const char *fate_of_order(const Scenario *scenario, const State *after, Action action) {
    const Line *line = line_of(scenario, after, subject_of(action));
    const Order order = orders_unpack(action);
    if (line->marks & ACCEPTED)
        return "accepted";
    if (action.kind == ACT_INITIATIVE)
        return "failed";
    bool first = line->delayed[0].kind == order.kind && line->delayed[0].at == order.at;
    return first ? "delayed" : line->waiting.accepted ? "accepted" : "waiting";
}

static const char *outcome_of(const Scenario *scenario, const State *before, const State *after,
                              Action action) {
    int unit = action.subject, other = action.object;
    switch (action.kind) {
    case ACT_ORDER:
    case ACT_INITIATIVE:
        return fate_of_order(scenario, after, action);
    case ACT_BOMBARD:
    case ACT_FIRE:
        return !has_mark(after, unit, FIRED)   ? "done"
               : harm_to(before, after, other) ? harm_to(before, after, other)
                                               : "no-effect";
    case ACT_RALLY:
        return before->units[other].marks & ~after->units[other].marks & LASTING_MARKS ? "rallied"
                                                                                       : "failed";
    case ACT_SHOCK:
        if (cell_of(after, other) != cell_of(before, other))
            return cell_of(after, unit) == NO_CELL || has_mark(after, unit, ROUTED) ? "drawn"
                                                                                    : "won";
        return cell_of(after, unit) != NO_CELL && distance_of(scenario, after, unit, other) == 1
                   ? "drawn"
                   : "repulsed";
    default:
        return "done";
    }
}

const char *orders_result(const Scenario *scenario, const State *before, const State *after,
                          Action action, Text *out) {
    const char *result = outcome_of(scenario, before, after, action);
    text_add(out, result);
    for (int unit = 0; action.kind != ACT_END && unit < before->unit_count; unit++) {
        const char *harm = harm_to(before, after, unit);
        if (harm &&
            (action.kind == ACT_SHOCK || action.kind == ACT_RELIEVE || unit != action.object))
            text_format(out, "; %s %s", scenario->roster[unit].name, harm);
    }
    return result;
}
