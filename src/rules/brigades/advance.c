// A winning attacker takes the ground, and incidental neighbours give way.
#include "rules/brigades/brigades.h"

enum { GIVING_STRIDE = 3 * DEGREE };

static bool is_advancing(const Scenario *scenario, const State *state, int unit, int clash) {
    return shares_result(scenario, state, unit, clash, ATTACKER) && is_brigade(&state->units[unit]);
}

// An attacker that would run into a unit of this shape, or NO_UNIT.
static int hindered_by(const Scenario *scenario, const State *state, int clash,
                       const Shape *shape) {
    EACH_UNIT(unit, state) {
        const Shape *attacker = &state->units[unit].shape;
        if (is_advancing(scenario, state, unit, clash) &&
            shape_sweep(attacker, attacker->ahead, shape).from < scenario->setup->stand.y + TOUCH)
            return unit;
    }
    return NO_UNIT;
}

static bool has_given_way(const Scenario *scenario, const State *state, int unit,
                          const Shape *shape) {
    return hindered_by(scenario, state, state->units[unit].clash, shape) == NO_UNIT &&
           brigades_overlapped(state, unit, shape, SLACK) == NO_UNIT &&
           brigades_on_table(scenario, shape);
}

// It swings back on the rear corner of its far end, which stays in the line.
static void give_way(const Scenario *scenario, State *state, int index, int attacker, Sink *sink) {
    const Unit *unit = &state->units[index];
    const Shape *pressing = &state->units[attacker].shape;
    int hand = seen_from(unit->shape.at, unit->shape.ahead, pressing->at).x > 0 ? 1 : -1;
    Unit moved = *unit;
    for (int turn = GIVING_STRIDE; turn <= RIGHT_ANGLE; turn += GIVING_STRIDE) {
        moved.facing = plain_angle(unit->facing + hand * turn);
        moved.shape =
            shape_pivoted(unit->shape, (Vec){-hand * unit->shape.half_width, -unit->shape.depth},
                          heading_of(moved.facing));
        if (has_given_way(scenario, state, index, &moved.shape)) {
            TELL(sink, RULE_NEIGHBOUR_GIVE_WAY, "{piece} wheels back {degrees} to give way.", index,
                 turn);
            brigades_place(scenario, state, index, &moved);
            return;
        }
    }
    TELL(sink, RULE_NEIGHBOUR_GIVE_WAY, "{piece} has no room to wheel, and steps back to give way.",
         index);
    brigades_fall_back(scenario, state, index, pressing->ahead,
                       scenario->setup->stand.y + 2 * TOUCH, sink);
}

static void step_forward(const Scenario *scenario, State *state, int index, Sink *sink) {
    Unit moved = state->units[index];
    int distance = least(scenario->setup->stand.y,
                         shape_room(&moved.shape, moved.shape.ahead, scenario->table->size));
    EACH_UNIT(other, state)
        if (other != index && takes_room(&state->units[other]))
            distance = least(
                distance,
                shape_sweep(&moved.shape, moved.shape.ahead, &state->units[other].shape).from);
    if (distance <= TOUCH)
        return;
    moved.shape = shape_shifted(moved.shape, moved.shape.ahead, distance);
    TELL(sink, RULE_RESULT,
         moved.role == CONTACT ? "{piece} takes the ground." : "{piece} follows.", index);
    brigades_place(scenario, state, index, &moved);
}

void brigades_take_ground(const Scenario *scenario, State *state, int clash, Sink *sink) {
    EACH_UNIT(unit, state) {
        bool incidental = has_role_in(state, unit, clash) && state->units[unit].role == INCIDENTAL;
        int attacker =
            incidental ? hindered_by(scenario, state, clash, &state->units[unit].shape) : NO_UNIT;
        if (attacker != NO_UNIT)
            give_way(scenario, state, unit, attacker, sink);
    }
    for (int role = CONTACT; role <= SUPPORT; role++)
        EACH_UNIT(unit, state)
            if (is_advancing(scenario, state, unit, clash) && state->units[unit].role == role)
                step_forward(scenario, state, unit, sink);
}
