// The winners of a charge go on together, perhaps into a second combat.
#include "rules/brigades/brigades.h"

void brigades_offer_breakthrough(const Scenario *scenario, State *state, int clash, bool must) {
    EACH_UNIT(unit, state)
        if (is_advancing(scenario, state, unit, clash))
            state->units[unit].left = full_move(scenario, &state->units[unit]) / 2;
    go_to_step(state, STEP_BREAKTHROUGH, clash, must);
}

static void go_straight_on(const Scenario *scenario, State *state, int unit, Sink *sink) {
    Path path = brigades_path(state, unit, false);
    int distance = path.moved.left;
    EACH_UNIT(other, state)
        if (is_friendly_body(scenario, state, unit, other))
            distance = min(distance, shape_sweep(&path.moved.shape, path.moved.shape.ahead,
                                                 &state->units[other].shape)
                                         .from);
    brigades_path_go(scenario, state, &path, path.moved.shape.ahead, distance, WHOLE);
    if (path.distance <= TOUCH)
        return;
    TELL_MEASURED(
        sink, RULE_BREAKTHROUGH,
        measured(scenario, MEASURE_MOVE, state->units[unit].shape.at, path.moved.shape.at),
        "{piece} goes on for {inches}.", unit, inches(path.distance));
    brigades_path_take(scenario, state, &path, sink);
}

static void go_on_with(const Scenario *scenario, State *state, int unit, int leading, int target,
                       Sink *sink) {
    Path path;
    bool supports = leading != NO_UNIT && state->units[leading].target != NO_UNIT;
    if (supports && brigades_plan_support(scenario, state, unit, leading, &path)) {
        brigades_move_up(scenario, state, &path, leading, sink);
    } else if (target != NO_UNIT && takes_room(&state->units[target]) &&
               brigades_charge_is_allowed(scenario, state, unit, target, NULL) &&
               brigades_plan_charge(scenario, state, unit, target, false, &path)) {
        path.moved.marks |= BREAKING_THROUGH;
        if (brigades_make_charge(scenario, state, &path, target, sink))
            brigades_run_down(scenario, state, unit, target, sink);
    } else {
        go_straight_on(scenario, state, unit, sink);
    }
    state->units[unit].left = 0;
}

// With NO_UNIT for a target, they only go straight on.
static void break_through_at(const Scenario *scenario, State *state, int target, Sink *sink) {
    int clash = frame_value(state, FRAME_UNIT), count = 0;
    struct {
        int unit, leading, left;
    } party[UNIT_LIMIT];
    for (int role = CONTACT; role <= SUPPORT; role++)
        EACH_UNIT(unit, state)
            if (is_advancing(scenario, state, unit, clash) && state->units[unit].role == role) {
                party[count].unit = unit;
                party[count].leading = state->units[unit].with;
                party[count++].left = state->units[unit].left;
            }
    TELL(sink, RULE_BREAKTHROUGH, "{piece} breaks through.",
         brigades_head_of(scenario, state, clash, ATTACKER));
    brigades_dissolve_clash(scenario, state, clash);
    for (int i = 0; i < count; i++) {
        state->units[party[i].unit].left = party[i].left;
        go_on_with(scenario, state, party[i].unit, party[i].leading, target, sink);
    }
    EACH_UNIT(unit, state)
        if (state->units[unit].clash == NO_UNIT) {
            brigades_forget_role(&state->units[unit]); // a third rank may fight in the new combat
            state->units[unit].rating = (int16_t)effectiveness_of(scenario, state, unit);
        }
    brigades_measure_clashes(scenario, state);
    int second = target == NO_UNIT ? NO_UNIT : state->units[target].clash;
    if (second != NO_UNIT)
        brigades_tell_roles(scenario, state, second, sink);
    brigades_next_combat(scenario, state, sink);
}

static bool is_engaged(const State *state, int unit, int clash) {
    return state->units[unit].clash != NO_UNIT && state->units[unit].clash != clash;
}

static bool check_target(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int clash = frame_value(state, FRAME_UNIT),
        head = brigades_head_of(scenario, state, clash, ATTACKER), target = action.subject;
    if (!is_enemy_body(scenario, state, head, target))
        return REFUSE(sink, RULE_BREAKTHROUGH,
                      "{piece} is no enemy brigade or battery on the table.", target);
    if (is_engaged(state, target, clash) ||
        is_engaged(state, brigades_body_of(scenario, state, target), clash))
        return REFUSE(sink, RULE_BREAKTHROUGH, "{piece} is in another combat.", target);
    int forbidden = NO_UNIT;
    EACH_UNIT(unit, state) {
        Path path;
        if (!is_advancing(scenario, state, unit, clash) ||
            state->units[unit].role != state->units[head].role ||
            !brigades_plan_charge(scenario, state, unit, target, false, &path))
            continue;
        if (brigades_charge_is_allowed(scenario, state, unit, target, NULL))
            return true;
        forbidden = unit;
    }
    return forbidden != NO_UNIT
               ? brigades_charge_is_allowed(scenario, state, forbidden, target, sink)
               : REFUSE(sink, RULE_BREAKTHROUGH, "{piece} cannot be reached with half a move.",
                        target);
}

static void break_through(const Scenario *scenario, State *state, Action action, Sink *sink) {
    break_through_at(scenario, state, action.subject, sink);
}

static void list_targets(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_UNIT(target, state)
        list_if_legal(scenario, state, action_of(ACT_BREAK_THROUGH, target, 0), list);
}

static void go_on(const Scenario *scenario, State *state, Action action, Sink *sink) {
    break_through_at(scenario, state, NO_UNIT, sink);
}

static void list_go_on(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_GO_ON, 0, 0);
}

static bool check_halt(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return step_of(state) == STEP_PURSUE || !frame_value(state, FRAME_MUST) ||
           REFUSE(sink, RULE_BREAKTHROUGH,
                  "An attacker who has swept the defender away has to go on.");
}

static void halt(const Scenario *scenario, State *state, Action action, Sink *sink) {
    if (step_of(state) == STEP_PURSUE) {
        state->units[frame_value(state, FRAME_UNIT)].left = 0;
        go_to_step(state, STEP_MOVE, 0, 0);
        return;
    }
    brigades_dissolve_clash(scenario, state, frame_value(state, FRAME_UNIT));
    brigades_next_combat(scenario, state, sink);
}

static void list_halt(const Scenario *scenario, const State *state, ActionList *list) {
    list_if_legal(scenario, state, action_of(ACT_HALT, 0, 0), list);
}

const ActionKind brigades_break_through = {
    "break-through", {&argument_piece}, 1 << STEP_BREAKTHROUGH, list_targets,
    check_target,    break_through,     .gesture = "button",    .label = "Charge {piece}"};
const ActionKind brigades_go_on = {"go-on",
                                   .steps = 1 << STEP_BREAKTHROUGH,
                                   .list = list_go_on,
                                   .apply = go_on,
                                   .gesture = "button",
                                   .label = "Go straight on"};
const ActionKind brigades_halt = {
    "halt",         .steps = 1 << STEP_PURSUE | 1 << STEP_BREAKTHROUGH,
    list_halt,      check_halt,
    halt,           .gesture = "button",
    .label = "Halt"};
