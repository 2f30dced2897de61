// Going back: through friends, and around the enemy and the table's edge.
#include "rules/brigades/brigades.h"

Vec brigades_away_from(const State *state, int unit, int enemy) {
    Vec centre = shape_centre(&state->units[unit].shape);
    return direction_of(offset_to(shape_nearest(&state->units[enemy].shape, centre), centre));
}

static int short_of_enemies(const Scenario *scenario, const State *state, int unit, Vec direction,
                            int limit) {
    const Shape *shape = &state->units[unit].shape;
    EACH_UNIT(enemy, state) {
        if (!is_enemy_body(scenario, state, unit, enemy))
            continue;
        int touch = shape_sweep(shape, direction, &state->units[enemy].shape).from;
        limit =
            touch == FAR ? limit : least(limit, most(0, touch - scenario->setup->keep_off - TOUCH));
    }
    return limit;
}

// From `distance`, onward or backward to the first place that is clear of friends.
static int clear_of_friends(const Scenario *scenario, const State *state, int unit, Vec direction,
                            int distance, bool onward) {
    const Shape *shape = &state->units[unit].shape;
    for (int other = 0; other < state->unit_count; other++) {
        Span span = is_friendly_body(scenario, state, unit, other)
                        ? shape_sweep(shape, direction, &state->units[other].shape)
                        : NO_SPAN;
        if (span.from < distance && distance < span.to) {
            distance = onward ? span.to : span.from;
            other = -1;
        }
    }
    return distance;
}

// How far it gets one way. `stopped` is set if it was an enemy that cut it short.
static int run_of(const Scenario *scenario, const State *state, int unit, Vec direction,
                  int distance, bool *stopped) {
    int edge = most(0, shape_room(&state->units[unit].shape, direction, scenario->table->size));
    int limit = short_of_enemies(scenario, state, unit, direction, edge);
    int run = clear_of_friends(scenario, state, unit, direction, distance, true);
    *stopped = run > limit && limit < edge;
    return run <= limit
               ? run
               : clear_of_friends(scenario, state, unit, direction, least(distance, limit), false);
}

static void disorder_those_passed(const Scenario *scenario, State *state, int unit, Vec direction,
                                  int run, Sink *sink) {
    EACH_UNIT(index, state) {
        Unit *other = &state->units[index];
        if (!is_brigade(other) || !is_friendly_body(scenario, state, unit, index) ||
            shape_sweep(&state->units[unit].shape, direction, &other->shape).from >= run)
            continue;
        TELL(sink, RULE_RETREAT, "{piece} passes through {piece}, and disorders it.", unit, index);
        other->marks |= DISORDERED;
    }
}

bool brigades_fall_back(const Scenario *scenario, State *state, int unit, Vec direction,
                        int distance, Sink *sink) {
    static const int swerves[] = {0, 30, -30, 60, -60, 90, -90};
    int enough = least(distance, scenario->setup->combat.pushed_back), longest = 0;
    Vec best = direction;
    bool stopped = true;
    for (int i = 0;
         i < COUNT_OF(swerves) && (swerves[i] < 0 || stopped || !within(enough, longest)); i++) {
        Vec way =
            i == 0 ? direction : placed_from((Vec){0}, direction, heading_of(swerves[i] * DEGREE));
        bool cut_short = false;
        int run = run_of(scenario, state, unit, way, distance, &cut_short);
        if (run <= longest + SLACK)
            continue;
        best = way;
        longest = run;
        stopped = cut_short;
    }
    if (!within(enough, longest))
        return false;
    Unit moved = state->units[unit];
    moved.shape = shape_shifted(moved.shape, best, longest);
    TELL_MEASURED(sink, RULE_RETREAT,
                  measured(scenario, MEASURE_MOVE, state->units[unit].shape.at, moved.shape.at),
                  "{piece} goes back {inches}.", unit, inches(longest));
    disorder_those_passed(scenario, state, unit, best, longest, sink);
    brigades_place(scenario, state, unit, &moved);
    return true;
}

void brigades_retreat(const Scenario *scenario, State *state, int unit, Vec direction, int distance,
                      Sink *sink) {
    if (brigades_fall_back(scenario, state, unit, direction, distance, sink))
        return;
    TELL(sink, RULE_RETREAT, "{piece} has no way back, and is lost.", unit);
    brigades_remove(scenario, state, unit);
}
