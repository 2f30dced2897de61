// Measures straight moves and wheels against the ground, the table's edge and the other units.
#include "rules/brigades/brigades.h"

enum { WHEEL_STRIDE = 10 * DEGREE, SHUFFLE_LIMIT = INCH };

static const char too_far[] = "{piece} has too little of its move left to go on.";
static const char at_the_edge[] = "{piece} may not leave the table.";
static const char no_room[] = "{piece} has no room to stand where {piece} is.";

Path brigades_path(const State *state, int unit, bool closing) {
    return (Path){.unit = unit,
                  .moved = state->units[unit],
                  .closing = closing,
                  .ground = -1,
                  .passed = NO_UNIT};
}

// How far the unit has to stay from an enemy, or less than 0 if it may touch it.
static int berth_from(const Scenario *scenario, const State *state, const Path *path, int enemy) {
    const Shape *start = &state->units[path->unit].shape, *other = &state->units[enemy].shape;
    int berth = scenario->setup->keep_off + SLACK;
    if (path->closing)
        return -1;
    return shapes_may_be_near(start, other, berth) ? min(berth, shapes_gap(start, other) - SLACK)
                                                   : berth;
}

static bool stop_at_enemy(const Scenario *scenario, Path *path, int enemy) {
    if (path->closing)
        return path_stops(path, RULE_ROOM, "{piece} finds {piece} in its way.", enemy);
    if (rule_on(scenario, RULE_CHARGE_KEEP_OFF))
        return path_stops(path, RULE_CHARGE_KEEP_OFF,
                          "{piece} must keep off {piece}, unless it charges or supports a charge.",
                          enemy);
    return path_stops(path, RULE_ROOM, "{piece} may touch {piece} only by charging.", enemy);
}

static int short_of_enemies(const Scenario *scenario, const State *state, Path *path, Vec direction,
                            int limit) {
    const Shape *shape = &path->moved.shape;
    EACH_UNIT(enemy, state) {
        const Shape *other = &state->units[enemy].shape;
        if (!is_enemy_body(scenario, state, path->unit, enemy) ||
            !shapes_may_be_near(shape, other, limit + scenario->setup->keep_off))
            continue;
        int berth = berth_from(scenario, state, path, enemy);
        int reach = berth > 0 ? shape_approach(shape, direction, other, berth, limit)
                              : shape_sweep(shape, direction, other).from;
        if (reach < limit)
            stop_at_enemy(scenario, path, enemy);
        limit = min(limit, reach);
    }
    return limit;
}

// The first friend in the way; or with `ending`, one that the unit would be on top of at `limit`.
static int friend_met(const Scenario *scenario, const State *state, const Path *path, Vec direction,
                      int *limit, bool ending) {
    int met = NO_UNIT;
    for (int other = 0; path->moved.type != LEADER && other < state->unit_count; other++) {
        const Shape *shape = &state->units[other].shape;
        if (!is_friendly_body(scenario, state, path->unit, other) ||
            !shapes_may_be_near(&path->moved.shape, shape, *limit))
            continue;
        Span span = shape_sweep(&path->moved.shape, direction, shape);
        Shape end = shape_shifted(path->moved.shape, direction, *limit);
        if (span.from < *limit &&
            (span.to <= *limit ? !ending : shapes_overlap(&end, shape, SLACK) || !ending)) {
            met = other;
            *limit = span.from;
        }
    }
    return met;
}

static int afford(const Scenario *scenario, Path *path, Vec direction, int limit, int rate,
                  int *left) {
    int budget = (int)((int64_t)*left * WHOLE / rate);
    int reach = path->moved.type == LEADER
                    ? min(limit, budget + SLACK)
                    : brigades_cross_ground(scenario, &path->moved, direction, limit, &budget,
                                            &path->ground);
    budget = path->moved.type == LEADER ? max(0, budget - reach) : budget;
    *left = (int)((int64_t)budget * rate / WHOLE);
    return reach;
}

// It passes through friends only if it can pay for that and come out clear beyond them.
static int past_friends(const Scenario *scenario, const State *state, Path *path, Vec direction,
                        int limit, int rate) {
    int first = limit, met = friend_met(scenario, state, path, direction, &first, false);
    if (met == NO_UNIT || limit - first <= SLACK)
        return first;
    Path attempt = *path;
    int left = max(0, path->moved.left - scenario->setup->passing_cost);
    int reach = afford(scenario, &attempt, direction, limit, rate, &left);
    if (reach < limit)
        path_stops(path, RULE_FRIENDS,
                   "{piece} has too little of its move left to go farther through {piece}.", met);
    for (int under;
         (under = friend_met(scenario, state, path, direction, &reach, true)) != NO_UNIT;)
        path_stops(path, RULE_ROOM, no_room, under);
    if (reach <= first + SLACK)
        return first;
    path->passed = met;
    path->moved.left -= scenario->setup->passing_cost;
    return reach;
}

bool brigades_path_go(const Scenario *scenario, const State *state, Path *path, Vec direction,
                      int wanted, int rate) {
    int limit =
        min(wanted, max(0, shape_room(&path->moved.shape, direction, scenario->table->size)));
    path->hitch = (Hitch){RULE_ROOM, at_the_edge, NO_UNIT};
    limit = short_of_enemies(scenario, state, path, direction, limit);
    limit = past_friends(scenario, state, path, direction, limit, rate);
    int left = path->moved.left, reach = afford(scenario, path, direction, limit, rate, &left);
    if (reach < limit)
        path_stops(path, path->ground < 0 || path->ground == ROAD ? RULE_MOVE : RULE_GROUND,
                   too_far, NO_UNIT);
    path->moved.left = left < TOUCH ? 0 : left;
    path->moved.shape = shape_shifted(path->moved.shape, direction, reach);
    path->moved.marks |= MOVED;
    path->distance += reach;
    if (within(wanted, reach))
        path->hitch = (Hitch){0};
    return !path->hitch.says;
}

static bool keeps_off(const Scenario *scenario, const State *state, Path *path,
                      const Shape *shape) {
    EACH_UNIT(enemy, state) {
        const Shape *other = &state->units[enemy].shape;
        if (!is_enemy_body(scenario, state, path->unit, enemy) ||
            !shapes_may_be_near(shape, other, scenario->setup->keep_off))
            continue;
        int berth = berth_from(scenario, state, path, enemy);
        if (berth > 0 ? shapes_gap(shape, other) <= berth : shapes_overlap(shape, other, SLACK))
            return stop_at_enemy(scenario, path, enemy);
    }
    return true;
}

bool brigades_path_fits(const Scenario *scenario, const State *state, Path *path) {
    const Shape *shape = &path->moved.shape;
    if (!keeps_off(scenario, state, path, shape))
        return false;
    int under = brigades_overlapped(state, path->unit, shape, SLACK);
    if (under != NO_UNIT)
        return path_stops(path, RULE_ROOM, no_room, under);
    return brigades_on_table(scenario, shape) || path_stops(path, RULE_ROOM, at_the_edge, NO_UNIT);
}

static Shape wheeled(const Unit *unit, int turn) {
    Vec pivot = {turn > 0 ? unit->shape.half_width : -unit->shape.half_width, 0};
    return shape_pivoted(unit->shape, pivot, heading_of(unit->facing + turn));
}

// The outer rear corner swings wide, so a wheel out of a close line needs a step to get clear.
static int shuffle_clear(const Scenario *scenario, const State *state, const Path *path,
                         const Shape *shape) {
    Shape wider = *shape; // so that the sweep sees even a slight overlap
    wider.half_width += TOUCH;
    wider.tail_half_width += TOUCH;
    int step = 0;
    EACH_UNIT(other, state)
        if (is_friendly_body(scenario, state, path->unit, other) &&
            shapes_overlap(shape, &state->units[other].shape, SLACK))
            step = max(step, shape_sweep(&wider, shape->ahead, &state->units[other].shape).to);
    return step <= SHUFFLE_LIMIT ? step : 0;
}

bool brigades_path_wheel(const Scenario *scenario, const State *state, Path *path, int facing) {
    Unit *unit = &path->moved;
    int turn = turn_between(unit->facing, facing), toll = 0;
    if (turn == 0)
        return true;
    for (int part = WHEEL_STRIDE; part < abs(turn); part += WHEEL_STRIDE) {
        Shape between = wheeled(unit, turn > 0 ? part : -part);
        if (!keeps_off(scenario, state, path, &between))
            return false;
        int crossed =
            brigades_overlapped(state, path->unit, &between, scenario->setup->stand.y / 2);
        toll = crossed != NO_UNIT && path->passed == NO_UNIT ? scenario->setup->passing_cost : toll;
        path->passed = crossed != NO_UNIT ? crossed : path->passed;
    }
    Shape shape = wheeled(unit, turn);
    int step = shuffle_clear(scenario, state, path, &shape);
    int64_t way = arc_length(2 * shape.half_width, turn) + step;
    int cost = toll + (int)(way * brigades_ground_cost(scenario, unit, unit->shape.at) / WHOLE);
    if (!within(cost, unit->left))
        return path_stops(path, RULE_WHEEL,
                          "{piece} has too little of its move left to wheel so far.", NO_UNIT);
    unit->left = max(0, unit->left - cost);
    unit->shape = shape_shifted(shape, shape.ahead, step);
    unit->facing = plain_angle(facing);
    unit->marks |= WHEELED;
    return brigades_path_fits(scenario, state, path);
}

static int off_course(const Unit *unit, const Shape *goal, int turn) {
    Vec at = wheeled(unit, turn).at;
    return turn_between(unit->facing + turn, bearing_of(offset_to(at, shape_nearest(goal, at))));
}

// A wheel moves the middle of the front, and with it the bearing of the goal, so it has to search.
int brigades_facing_toward(const Unit *unit, const Shape *goal, int leeway) {
    int off = off_course(unit, goal, 0), hand = off > 0 ? 1 : -1, short_of = 0, turn = WHEEL_STRIDE;
    if (abs(off) <= leeway + FINEST_WHEEL)
        return unit->facing;
    for (; turn < HALF_TURN && hand * off_course(unit, goal, hand * turn) > leeway;
         turn += WHEEL_STRIDE)
        short_of = turn;
    if (turn >= HALF_TURN) // the goal is too near the pivot ever to be ahead
        return plain_angle(unit->facing + off);
    while (turn - short_of > FINEST_WHEEL) {
        int middle = (short_of + turn) / 2;
        *(hand * off_course(unit, goal, hand * middle) > leeway ? &short_of : &turn) = middle;
    }
    return plain_angle(unit->facing + hand * turn);
}

void brigades_path_take(const Scenario *scenario, State *state, const Path *path, Sink *sink) {
    if (path->passed != NO_UNIT)
        TELL(sink, RULE_FRIENDS, "{piece} pays {inches} to pass through {piece}.", path->unit,
             inches(scenario->setup->passing_cost), path->passed);
    if (path->ground >= 0)
        TELL(sink, path->ground == ROAD ? RULE_ROAD : RULE_GROUND,
             path->ground == ROAD ? "{piece} makes good time on {ground}."
                                  : "{piece} is slowed by {ground}.",
             path->unit, path->ground);
    brigades_place(scenario, state, path->unit, &path->moved);
}
