// What holds in every state. A file that breaks any of it is refused, so the rules can rely on it.
#include "rules/corps/corps.h"

_Static_assert(sizeof(State) == sizeof(Head) + 24 && sizeof(Spot) == 8, "a state has no padding");

static const char *check_line(const Scenario *scenario, const State *state, int head) {
    Line line = corps_line_of(scenario, state, head);
    Party members;
    if (line.front == IN_COLUMN)
        return line.right != NO_CELL || state->units[head].pledge != 0 ? "a column is in two hexes"
                                                                       : NULL;
    if (spot_at(state, line.left)->line != head || !ground_at(scenario, line.left)->takes_line)
        return "a line stands where it cannot";
    if (line.right == NO_CELL)
        return NULL;
    if (beside(scenario, line.left, line.front + 2) != line.right ||
        spot_at(state, line.right)->line != head || !ground_at(scenario, line.right)->takes_line)
        return "a line has lost its shape";
    corps_stack_of(scenario, state, head, 0, &members);
    return corps_infantry_in(scenario, state, &members) < scenario->setup->extend_strength
               ? "a line has too little infantry for two hexes"
               : NULL;
}

static const char *check_unit(const Scenario *scenario, const State *state, int index) {
    const Unit *unit = &state->units[index];
    bool active = side_of(scenario, index) == state->active,
         fighting = state->fight.hexes[0] != NO_CELL;
    if (unit->at == NO_CELL)
        return unit->marks || unit->front != IN_COLUMN ? "a unit off the field is in use" : NULL;
    if (unit->strength <= 0 || unit->regained > unit->lost)
        return "a unit's strength does not add up";
    if (is_held_by(state, unit->at, enemy_of(side_of(scenario, index))) ||
        (is_combat(scenario, index) && is_held_by(state, unit->at, NO_SIDE)))
        return "both sides are in one hex";
    if (has_mark(state, index,
                 active ? DEFENDING : ATTACKING | WAITING | COMMITTED | UNCOMMANDED) ||
        (!fighting && has_mark(state, index, ASSAULT_MARKS & ~COMMITTED)))
        return "a unit is marked for an assault that it has no part in";
    return check_line(scenario, state, index);
}

static bool is_attacked(const State *state) {
    Party attackers;
    corps_marked(state, ATTACKING, &attackers);
    return attackers.count > 0;
}

static bool suits_fight(const Scenario *scenario, const State *state, const Frame *top) {
    int unit = top->values[FRAME_UNIT], hexes = top->values[FRAME_HEXES],
        result = state->fight.result;
    bool answering = top->kind == STEP_STAND_ROLL || top->kind == STEP_RETREAT;
    if (top->kind <= STEP_GUN_ROLL || state->fight.hexes[0] == NO_CELL || result == EX ||
        answering != (result != NO_RESULT))
        return false;
    if (top->kind == STEP_ASSAULT_ROLL || top->kind == STEP_ADVANCE || top->kind == STEP_RENEW)
        return is_attacked(state);
    if (cell_of(state, unit) == NO_CELL || !is_combat(scenario, unit))
        return false;
    if (top->kind == STEP_LEAVE_GUNS)
        return second_hex(hexes) != NO_CELL &&
               !is_held_by(state, first_hex(hexes), enemy_of(state->active)) &&
               !is_held_by(state, second_hex(hexes), enemy_of(state->active));
    if (top->kind != STEP_RETREAT)
        return has_mark(state, unit,
                        top->kind == STEP_STAND_ROLL && result > EX ? DEFENDING : ATTACKING);
    Party fleeing;
    corps_stack_of(scenario, state, unit, FLEEING, &fleeing);
    return corps_lead_of(scenario, state, &fleeing) == unit;
}

static bool suits_turn(const Scenario *scenario, const State *state) {
    const FrameStack *pending = &state->pending;
    int step = pending->frames[0].kind;
    if (step == STEP_ASSAULT && pending->depth == 2)
        return suits_fight(scenario, state, TOP_FRAME(pending));
    for (int i = 1; i < pending->depth; i++)
        if (step != STEP_BOMBARD || pending->frames[i].kind != STEP_GUN_ROLL ||
            pending->frames[i].values[FRAME_GUNS] < 1)
            return false;
    if (step > STEP_REORGANIZE || state->fight.hexes[0] != NO_CELL)
        return false;
    int unit = pending->frames[0].values[FRAME_UNIT];
    return (step >= STEP_MOVE && step <= STEP_ASSAULT) ||
           (is_combat(scenario, unit) && is_fielded(scenario, state, unit, state->active));
}

const char *corps_check_invariants(const Scenario *scenario, const State *state) {
    for (int unit = 0; unit < state->unit_count; unit++) {
        const char *flaw = check_unit(scenario, state, unit);
        if (flaw)
            return flaw;
    }
    for (int corps = 0; corps < state->corps_count; corps++)
        if (track_of(state, corps)->casualties < 0 || track_of(state, corps)->fatigue < 0)
            return "a track is below zero";
    if (step_of(state) == STEP_OVER)
        return NULL;
    if (is_side(state->winner) || !suits_turn(scenario, state))
        return "the pending steps do not go together";
    if (step_of(state) == STEP_MOVE && corps_pledged_line(scenario, state) == NO_UNIT)
        return NULL; // the turn can be ended, and listing every move would be slow
    ActionList counted = {0};
    state_list(scenario, state, &counted);
    return counted.count == 0 ? "the pending step leaves nothing to do" : NULL;
}
