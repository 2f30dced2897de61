// What no state of a game can be, whether it was played or typed.
#include "rules/brigades/brigades.h"

static const char *flaw_of_unit(const Scenario *scenario, const State *state, int index) {
    const Unit *unit = &state->units[index];
    if (takes_room(unit) &&
        brigades_overlapped(state, index, &unit->shape, TOUCH + SLACK) != NO_UNIT)
        return "two units overlap";
    if (takes_room(unit) && !brigades_on_table(scenario, &unit->shape))
        return "a unit is off the table";
    if (unit->left < 0 || unit->left > full_move(scenario, unit))
        return "a unit has more left than its whole move";
    if ((unit->clash == NO_UNIT) != (unit->role == NO_ROLE) ||
        (unit->type == LEADER && unit->role != NO_ROLE))
        return "a role in a combat needs a clash, and a brigade or battery";
    bool backs = unit->role == SUPPORT || unit->role == ATTACHED;
    if (unit->type != LEADER && backs != (unit->with != NO_UNIT))
        return "only a leader, a supporter or a battery in a combat is attached";
    if ((unit->marks & OWES_A_STAND) && unit->role != SUPPORT)
        return "only a supporter owes a stand";
    if (unit->target != NO_UNIT &&
        (!is_brigade(unit) || are_friends(scenario, index, unit->target) ||
         side_of(scenario, index) != state->active || state->units[unit->target].type == LEADER))
        return "only a brigade of the side to play charges, and only at an enemy brigade or battery";
    if (unit->clash != NO_UNIT && (side_of(scenario, unit->clash) == state->active ||
                                   state->units[unit->clash].role != CONTACT))
        return "a clash is named after its defender in contact";
    if ((unit->incoming > 0) != (unit->shooter != NO_UNIT) ||
        (unit->incoming > 0 && !takes_room(unit)))
        return "fire needs a firer, and a target on the table";
    return (unit->marks & IN_DANGER) && unit->type != LEADER ? "only a leader is in danger" : NULL;
}

static bool step_fits(const Scenario *scenario, const State *state) {
    int step = step_of(state);
    if (step >= STEP_OVER || step == STEP_MOVE || step == STEP_AIM)
        return true;
    int index = frame_value(state, FRAME_UNIT);
    const Unit *unit = &state->units[index];
    switch (step) {
    case STEP_MANOEUVRE:
        return is_brigade(unit) && is_on_table(unit);
    case STEP_PURSUE:
        return is_brigade(unit) && is_on_table(unit) &&
               is_enemy_body(scenario, state, index, frame_value(state, 1));
    case STEP_FIRE:
        return unit->incoming > 0;
    case STEP_LEADER_SHOT:
    case STEP_LEADER_ROUT:
        return unit->marks & IN_DANGER;
    case STEP_LEND:
        return unit->role == INCIDENTAL && unit->clash == frame_value(state, FRAME_CLASH);
    case STEP_BREAKTHROUGH:
        return brigades_head_of(scenario, state, index, ATTACKER) != NO_UNIT;
    default:
        return brigades_head_of(scenario, state, index, ATTACKER) != NO_UNIT &&
               brigades_head_of(scenario, state, index, DEFENDER) != NO_UNIT;
    }
}

const char *brigades_check_invariants(const Scenario *scenario, const State *state) {
    EACH_UNIT(unit, state) {
        const char *flaw = flaw_of_unit(scenario, state, unit);
        if (flaw)
            return flaw;
    }
    if (state->pending.depth > 1 || (state->pending.depth == 1 && is_side(state->winner)))
        return "one step is pending, and none once the game is won";
    return step_fits(scenario, state) ? NULL : "the pending step does not fit the units";
}
