// The sequence of play.
#include "rules/brigades/brigades.h"

void brigades_clear_turn(const Scenario *scenario, State *state) {
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        unit->marks &= LASTING_MARKS;
        unit->left = unit->incoming = 0;
        unit->shot = unit->lost = unit->lent = 0;
        unit->shooter = unit->aim = unit->target = unit->clash = NO_UNIT;
        unit->role = NO_ROLE;
        unit->with = (int16_t)(unit->type == LEADER ? unit->with : NO_UNIT);
        unit->rating = (int16_t)effectiveness_of(scenario, state, index);
    }
}

static void arrive(const Scenario *scenario, State *state, int index, Sink *sink) {
    Unit *unit = &state->units[index];
    if (brigades_enemy_within(scenario, state, index, scenario->setup->keep_off) ||
        (unit->type != LEADER &&
         brigades_overlapped(state, index, &unit->shape, SLACK) != NO_UNIT)) {
        TELL(sink, RULE_ARRIVAL, "{piece} has no room to arrive, and waits.", index);
        return;
    }
    unit->marks &= ~WAITING;
    unit->arrives = 0;
    TELL(sink, RULE_ARRIVAL, "{piece} arrives.", index);
}

static bool can_recover(const Scenario *scenario, const State *state, int index) {
    const Unit *unit = &state->units[index];
    return is_on_table(unit) &&
           (unit->marks &
            (is_battery(unit) ? LOW_ON_AMMUNITION | DISORDERED : LOW_ON_AMMUNITION)) &&
           !brigades_enemy_within(scenario, state, index, musket_range(scenario));
}

void brigades_begin_turn(const Scenario *scenario, State *state, Sink *sink) {
    REPORT(sink, .kind = EVENT_HEADING, .rule = RULE_TURN, .says = "Turn {n}: {side}", state->turn,
           state->active);
    brigades_clear_turn(scenario, state);
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        if (side_of(scenario, index) != state->active)
            continue;
        if ((unit->marks & WAITING) && unit->stands > 0 && unit->arrives <= state->turn)
            arrive(scenario, state, index, sink);
        if (unit->refused != 0 && is_on_table(unit))
            brigades_straighten(scenario, state, index, sink);
        unit->left = is_on_table(unit) && !is_brigade(unit) ? full_move(scenario, unit) : 0;
        unit->marks |= can_recover(scenario, state, index) ? RESTING : 0;
    }
    brigades_save_leaders(scenario, state, sink);
    brigades_manoeuvre_from(scenario, state, 0, sink);
}

// Defensive fire is followed by offensive fire, and that by the close combats.
void brigades_proceed(const Scenario *scenario, State *state, Sink *sink) {
    for (int step; (step = step_of(state)) == STEP_FIRE_OVER || step == STEP_COMBAT_OVER;)
        if (step == STEP_COMBAT_OVER)
            brigades_end_combat(scenario, state, frame_value(state, FRAME_UNIT),
                                frame_value(state, FRAME_RESULT), sink);
        else if (frame_value(state, FRAME_SIDE) != state->active)
            brigades_begin_fire(scenario, state, state->active, sink);
        else
            brigades_next_combat(scenario, state, sink);
}

void brigades_end_turn(const Scenario *scenario, State *state, Sink *sink) {
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        if (!(unit->marks & RESTING) || !can_recover(scenario, state, index))
            continue;
        unit->marks &= ~(is_battery(unit) ? LOW_ON_AMMUNITION | DISORDERED : LOW_ON_AMMUNITION);
        TELL(sink, RULE_AMMUNITION, "{piece} is fit to fire again.", index);
    }
    brigades_clear_turn(scenario, state);
    brigades_take_objectives(scenario, state, sink);
    bool second = state->active != scenario->setup->first;
    if (brigades_judge_victory(scenario, state, second && state->turn >= scenario->turn_limit,
                               sink))
        return;
    state->turn = (int16_t)(state->turn + second);
    state->active = (int16_t)enemy_of(state->active);
    brigades_begin_turn(scenario, state, sink);
}

void brigades_close_moves(const Scenario *scenario, State *state) {
    EACH_UNIT(unit, state) {
        state->units[unit].left = 0;
        state->units[unit].marks &= ~(MOVED | WHEELED | FORMED);
        state->units[unit].rating = (int16_t)effectiveness_of(scenario, state, unit);
    }
    brigades_measure_clashes(scenario, state);
}

static void end(const Scenario *scenario, State *state, Action action, Sink *sink) {
    brigades_close_moves(scenario, state);
    for (int clash = 0; sink && clash < state->unit_count; clash++)
        if (state->units[clash].clash == clash)
            brigades_tell_roles(scenario, state, clash, sink);
    brigades_begin_fire(scenario, state, enemy_of(state->active), sink);
}

static void list_end(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_END, 0, 0);
}

const ActionKind brigades_end = {"end",        .steps = WHILE_MOVING, .list = list_end,
                                 .apply = end, .gesture = "finish",   .label = "End the move"};
