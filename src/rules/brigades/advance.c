// A winning attacker takes the ground.
#include "rules/brigades/brigades.h"

static void step_forward(const Scenario *scenario, State *state, int index, Sink *sink) {
    Unit moved = state->units[index];
    int distance = min(scenario->setup->stand.y,
                       shape_room(&moved.shape, moved.shape.ahead, scenario->table->size));
    EACH_UNIT(other, state)
        if (other != index && takes_room(&state->units[other]))
            distance =
                min(distance,
                    shape_sweep(&moved.shape, moved.shape.ahead, &state->units[other].shape).from);
    if (distance <= TOUCH)
        return;
    moved.shape = shape_shifted(moved.shape, moved.shape.ahead, distance);
    TELL(sink, RULE_RESULT,
         moved.role == CONTACT ? "{piece} takes the ground." : "{piece} follows.", index);
    brigades_place(scenario, state, index, &moved);
}

void brigades_take_ground(const Scenario *scenario, State *state, int clash, Sink *sink) {
    brigades_give_way(scenario, state, clash, sink);
    for (int role = CONTACT; role <= SUPPORT; role++)
        EACH_UNIT(unit, state)
            if (is_advancing(scenario, state, unit, clash) && state->units[unit].role == role)
                step_forward(scenario, state, unit, sink);
}
