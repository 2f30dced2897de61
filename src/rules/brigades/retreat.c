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
            touch == FAR ? limit : min(limit, max(0, touch - scenario->setup->keep_off - TOUCH));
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
        if (!within(distance, span.from) && !within(span.to, distance)) {
            distance = onward ? span.to : span.from;
            other = -1;
        }
    }
    return distance;
}

// How far it gets one way. `stopped` is set if it was an enemy that cut it short.
static int run_of(const Scenario *scenario, const State *state, int unit, Vec direction,
                  int distance, bool *stopped) {
    int edge = max(0, shape_room(&state->units[unit].shape, direction, scenario->table->size));
    int limit = short_of_enemies(scenario, state, unit, direction, edge);
    int run = clear_of_friends(scenario, state, unit, direction, distance, true);
    *stopped = !within(run, limit) && !within(edge, limit);
    return within(run, limit)
               ? min(run, limit)
               : clear_of_friends(scenario, state, unit, direction, min(distance, limit), false);
}

static void disorder_those_passed(const Scenario *scenario, State *state, int unit, Vec direction,
                                  int run, Sink *sink) {
    EACH_UNIT(index, state) {
        Unit *other = &state->units[index];
        if (!is_brigade(other) || !is_friendly_body(scenario, state, unit, index) ||
            within(run, shape_sweep(&state->units[unit].shape, direction, &other->shape).from))
            continue;
        TELL(sink, RULE_RETREAT, "{piece} passes through {piece}, and disorders it.", unit, index);
        other->marks |= DISORDERED;
    }
}

static int gap_to_enemy(const Scenario *scenario, const State *state, int unit,
                        const Shape *shape) {
    int gap = FAR;
    EACH_UNIT(enemy, state)
        if (is_enemy_body(scenario, state, unit, enemy))
            gap = min(gap, shapes_gap(shape, &state->units[enemy].shape));
    return gap;
}

// Which of two equal swerves to take. It goes by the position and never by right and left, so that
// a mirrored table gives the mirrored retreat.
static bool is_safer(const Scenario *scenario, const State *state, int unit, Vec way, Vec other_way,
                     int run) {
    const Shape *start = &state->units[unit].shape;
    const Shape one = shape_shifted(*start, way, run),
                other = shape_shifted(*start, other_way, run);
    int gain =
        gap_to_enemy(scenario, state, unit, &one) - gap_to_enemy(scenario, state, unit, &other);
    for (int index = 0; within(abs(gain), 0) && index < state->unit_count; index++) {
        Vec place = state->units[index].shape.at;
        int farther = distance_between(one.at, place) - distance_between(other.at, place);
        gain = !is_on_table(&state->units[index])   ? 0
               : are_friends(scenario, unit, index) ? -farther
                                                    : farther;
    }
    Vec middle = {scenario->table->size.x / 2, scenario->table->size.y / 2};
    if (within(abs(gain), 0))
        gain = along(offset_to(one.at, other.at), start->ahead);
    if (within(abs(gain), 0))
        gain = distance_between(other.at, middle) - distance_between(one.at, middle);
    return gain > SLACK;
}

bool brigades_fall_back(const Scenario *scenario, State *state, int unit, Vec direction,
                        int distance, Sink *sink) {
    static const int swerves[] = {0, 30, -30, 60, -60, 90, -90};
    int enough = min(distance, scenario->setup->combat.pushed_back), longest = 0, swerve = 0;
    Vec best = direction;
    bool stopped = true;
    for (int i = 0;
         i < COUNT_OF(swerves) && (swerves[i] < 0 || stopped || !within(enough, longest)); i++) {
        Vec way =
            i == 0 ? direction : placed_from((Vec){0}, direction, heading_of(swerves[i] * DEGREE));
        bool cut_short = false;
        int run = run_of(scenario, state, unit, way, distance, &cut_short);
        bool ties = swerves[i] < 0 && swerves[i] == -swerve && within(longest, run);
        if (within(run, longest) && !(ties && is_safer(scenario, state, unit, way, best, run)))
            continue;
        swerve = swerves[i];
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
