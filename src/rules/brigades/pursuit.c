// Limbered guns that run from a charge, and the charger who goes after them.
#include "rules/brigades/brigades.h"

bool brigades_will_run(const Scenario *scenario, const State *state, int target) {
    return state->units[target].formation == LIMBERED && rule_on(scenario, RULE_BATTERY_LIMBERED) &&
           brigades_body_of(scenario, state, target) == target;
}

static void catch_guns(const Scenario *scenario, State *state, int unit, int guns, Sink *sink) {
    TELL(sink, RULE_BATTERY_LIMBERED, "{piece} catches {piece}, and destroys it.", unit, guns);
    brigades_remove(scenario, state, guns);
    state->units[unit].left = 0;
}

bool brigades_run_from(const Scenario *scenario, State *state, int unit, int target, Sink *sink) {
    Unit *guns = &state->units[target];
    TELL(sink, RULE_BATTERY_LIMBERED,
         guns->marks & FLED ? "{piece} has run once already." : "{piece} is limbered, and runs.",
         target);
    bool escapes = !(guns->marks & FLED) &&
                   brigades_fall_back(scenario, state, target, state->units[unit].shape.ahead,
                                      full_move(scenario, guns), sink);
    guns->marks |= FLED;
    if (!escapes)
        catch_guns(scenario, state, unit, target, sink);
    return escapes;
}

void brigades_run_down(const Scenario *scenario, State *state, int unit, int guns, Sink *sink) {
    Path path;
    int body = brigades_body_of(scenario, state, guns);
    bool caught = state->units[body].clash == NO_UNIT &&
                  brigades_plan_charge(scenario, state, unit, guns, false, &path);
    if (!caught) {
        path = brigades_path(state, unit, false);
        brigades_path_go(scenario, state, &path, path.moved.shape.ahead, path.moved.left, WHOLE);
    }
    TELL_MEASURED(
        sink, RULE_BATTERY_LIMBERED,
        measured(scenario, MEASURE_MOVE, state->units[unit].shape.at, path.moved.shape.at),
        "{piece} goes on for {inches} after {piece}.", unit, inches(path.distance), guns);
    if (caught && body != guns) { // they have reached their foot, and are a stand of it
        brigades_close_on(scenario, state, &path, guns, sink);
        return;
    }
    path.moved.left = 0;
    brigades_path_take(scenario, state, &path, sink);
    if (caught)
        catch_guns(scenario, state, unit, guns, sink);
}

static void pursue(const Scenario *scenario, State *state, Action action, Sink *sink) {
    brigades_run_down(scenario, state, frame_value(state, FRAME_UNIT), frame_value(state, 1), sink);
    go_to_step(state, STEP_MOVE, 0, 0);
}

static void list_pursuit(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_PURSUE, 0, 0);
}

const ActionKind brigades_pursue = {
    "pursue",        .steps = 1 << STEP_PURSUE, .list = list_pursuit,
    .apply = pursue, .gesture = "button",       .label = "Go after the guns"};
