// What no state of a game can be, whether it was played or typed.
#include "rules/orders/orders.h"

static const char *check_unit(const Scenario *scenario, const State *state, int index) {
    const Unit *unit = &state->units[index];
    if (is_fielded(scenario, state, index) && spot_at(state, unit->at)->unit != index)
        return "two units share a hex";
    if (unit->commander != NO_UNIT &&
        !leads_a_line(scenario, unit->commander, side_of(scenario, index)))
        return "a unit is under a line commander of its own side";
    if ((unit->marks & DISMOUNTED) && type_of(scenario, index) != DRAGOONS)
        return "only dragoons dismount";
    if (!is_fielded(scenario, state, index) &&
        ((unit->marks & (LASTING_MARKS | ROUT_DUE)) || unit->cause != NO_CAUSE))
        return "only a brigade or battery on the map is disrupted, routs or takes a check";
    if (unit->target != NO_UNIT && (type_of(scenario, index) != ARTILLERY || unit->at == NO_CELL ||
                                    !is_combat(scenario, unit->target)))
        return "only guns on the map declare, and only at a brigade or battery";
    if ((unit->marks & ACTIVE) &&
        (side_of(scenario, index) != state->active || !(MOVING_STEPS >> phase_of(state) & 1)))
        return "a unit is active only while its side acts";
    return NULL;
}

static bool has_chit_left(const Scenario *scenario, const State *state) {
    EACH_UNIT(unit, state)
        if (type_of(scenario, unit) == LINE_COMMANDER && !has_mark(state, unit, ACTIVATED))
            return true;
    return false;
}

static bool roll_fits(const Scenario *scenario, const State *state, const Frame *frame, bool top) {
    int unit = frame->values[0], other = frame->values[1];
    bool of_line = leads_a_line(scenario, unit, state->active) && phase_of(state) <= STEP_DELAYS;
    switch (frame->kind) {
    case STEP_ORDER_ROLL:
        return top && of_line && line_of(scenario, state, unit)->delayed[other].kind != NO_ORDER;
    case STEP_INITIATIVE_ROLL:
        return top && of_line && line_of(scenario, state, unit)->tried.kind != NO_ORDER;
    case STEP_SHOCK_ROLL:
        return is_fielded(scenario, state, unit) && is_fielded(scenario, state, other) &&
               distance_of(scenario, state, unit, other) == 1;
    case STEP_CHECK_ROLL:
    case STEP_SECOND_ROLL:
    case STEP_RALLY_ROLL:
        return top && is_fielded(scenario, state, unit);
    default:
        return false;
    }
}

const char *orders_check_invariants(const Scenario *scenario, const State *state) {
    const FrameStack *pending = &state->pending;
    EACH_UNIT(unit, state) {
        const char *flaw = check_unit(scenario, state, unit);
        if (flaw)
            return flaw;
    }
    if (state->active != side_of_phase(state))
        return "the side whose turn it is does not fit the phase";
    int phase = phase_of(state);
    bool runs_by_itself = phase == STEP_DELAYS || phase == STEP_BARRAGE || phase == STEP_FLIGHT;
    if (pending->depth > 0 && (phase >= STEP_ORDER_ROLL || is_side(state->winner) ||
                               pending->depth > 3 || (runs_by_itself && pending->depth == 1)))
        return "the pending steps are a phase and then its rolls, and none once the game is won";
    for (int i = 1; i < pending->depth; i++)
        if (!roll_fits(scenario, state, &pending->frames[i], i == pending->depth - 1))
            return "a pending roll does not fit the units";
    return phase == STEP_CHIT && !has_chit_left(scenario, state) ? "no chit is left to draw" : NULL;
}
