// Incidental neighbours make room for a winning attacker, and later close up again.
#include "rules/brigades/brigades.h"

enum { GIVING_STRIDE = 3 * DEGREE };

static int ground_to_give(const Scenario *scenario, const Shape *attacker, const Shape *shape) {
    return scenario->setup->stand.y + TOUCH - shape_sweep(attacker, attacker->ahead, shape).from;
}

// The attacker that would run farthest into a unit of this shape, or NO_UNIT.
static int hindered_by(const Scenario *scenario, const State *state, int clash,
                       const Shape *shape) {
    int hindered = NO_UNIT, deepest = 0;
    EACH_UNIT(unit, state) {
        int depth = is_advancing(scenario, state, unit, clash)
                        ? ground_to_give(scenario, &state->units[unit].shape, shape)
                        : 0;
        hindered = depth > deepest + SLACK ? unit : hindered;
        deepest = hindered == unit ? depth : deepest;
    }
    return hindered;
}

// Sets it down as `moved` if it has room there and is out of the way.
static bool yields(const Scenario *scenario, State *state, int index, const Unit *moved) {
    if (hindered_by(scenario, state, moved->clash, &moved->shape) != NO_UNIT ||
        brigades_overlapped(state, index, &moved->shape, SLACK) != NO_UNIT ||
        !brigades_on_table(scenario, &moved->shape))
        return false;
    brigades_place(scenario, state, index, moved);
    return true;
}

// It swings back on the rear corner of its far end, which stays in the line.
static bool wheels_back(const Scenario *scenario, State *state, int index, int end, Sink *sink) {
    const Unit *unit = &state->units[index];
    Unit moved = *unit;
    for (int turn = GIVING_STRIDE; turn <= RIGHT_ANGLE; turn += GIVING_STRIDE) {
        moved.facing = plain_angle(unit->facing + end * turn);
        moved.shape =
            shape_pivoted(unit->shape, (Vec){-end * unit->shape.half_width, -unit->shape.depth},
                          heading_of(moved.facing));
        if (yields(scenario, state, index, &moved)) {
            TELL(sink, RULE_NEIGHBOUR_GIVE_WAY, "{piece} wheels back {degrees} to give way.", index,
                 turn);
            return true;
        }
    }
    return false;
}

// The unit with so many stands refused at one end, and the other end where it was.
static Unit bent(const Scenario *scenario, const Unit *unit, int end, int stands, bool folded) {
    Unit moved = *unit;
    moved.refused = (int16_t)(end * stands);
    moved.marks = folded ? moved.marks | FOLDED : moved.marks & ~FOLDED;
    brigades_reshape(scenario, &moved);
    moved.shape.at =
        shape_place(&unit->shape, end * (moved.shape.half_width - unit->shape.half_width), 0);
    return moved;
}

static bool refuses(const Scenario *scenario, State *state, int index, int end, Sink *sink) {
    const Unit *unit = &state->units[index];
    if (in_column(unit) || unit->refused * end < 0)
        return false;
    for (int files = front_rank(unit) - 1; files > 0; files--) {
        int stands = unit->stands - files * (unit->formation == SUPPORTED_LINE ? 2 : 1);
        for (int folded = false; folded <= (stands <= files); folded++) {
            Unit moved = bent(scenario, unit, end, stands, folded);
            if (yields(scenario, state, index, &moved)) {
                TELL(sink, RULE_NEIGHBOUR_GIVE_WAY,
                     "{piece} has no room to wheel, and refuses {stand|stands} to give way.", index,
                     stands);
                return true;
            }
        }
    }
    return false;
}

static void give_way(const Scenario *scenario, State *state, int index, int attacker, Sink *sink) {
    const Shape *shape = &state->units[index].shape, *pressing = &state->units[attacker].shape;
    int end = seen_from(shape->at, shape->ahead, pressing->at).x > 0 ? 1 : -1;
    if (is_brigade(&state->units[index]) && (wheels_back(scenario, state, index, end, sink) ||
                                             refuses(scenario, state, index, end, sink)))
        return;
    TELL(sink, RULE_NEIGHBOUR_GIVE_WAY, "{piece} steps back to give way.", index);
    brigades_fall_back(scenario, state, index, pressing->ahead,
                       ground_to_give(scenario, pressing, shape), sink);
}

// Brigades go first, so that their guns can then step back beside them.
void brigades_give_way(const Scenario *scenario, State *state, int clash, Sink *sink) {
    for (int guns = false; guns <= true; guns++)
        EACH_UNIT(index, state) {
            const Unit *unit = &state->units[index];
            if (!has_role_in(state, index, clash) || !is_incidental(state, index) ||
                is_battery(unit) != guns)
                continue;
            int attacker = hindered_by(scenario, state, clash, &unit->shape);
            if (attacker != NO_UNIT)
                give_way(scenario, state, index, attacker, sink);
        }
}

void brigades_straighten(const Scenario *scenario, State *state, int index, Sink *sink) {
    const Unit *unit = &state->units[index];
    Path path = brigades_path(state, index, false);
    path.moved = bent(scenario, unit, refused_end(unit), 0, false);
    if (!brigades_path_fits(scenario, state, &path))
        return;
    TELL(sink, RULE_NEIGHBOUR_GIVE_WAY, "{piece} brings its refused stands back into line.", index);
    brigades_place(scenario, state, index, &path.moved);
}
