// Moves and wheels. `move` goes to a place exactly. `go` and `advance` go as far as they may.
#include "rules/brigades/brigades.h"

enum { STRAIGHT_ENOUGH = 2 * DEGREE, CANDIDATE_WHEEL = 30 * DEGREE, WHEEL_MARGIN = 5 * DEGREE };

bool brigades_may_act(const Scenario *scenario, const State *state, int unit, Sink *sink) {
    if (side_of(scenario, unit) != state->active)
        return REFUSE(sink, RULE_TURN, "{piece} is not of the side that is moving.", unit);
    if (!is_on_table(&state->units[unit]))
        return REFUSE(sink, state->units[unit].stands > 0 ? RULE_ARRIVAL : RULE_TURN,
                      "{piece} is not on the table.", unit);
    if (state->units[unit].target != NO_UNIT)
        return REFUSE(sink, RULE_CHARGE, "{piece} has charged, which ends its move.", unit);
    if (state->units[unit].left > 0)
        return true;
    return state->units[unit].marks & (MOVED | WHEELED | FORMED)
               ? REFUSE(sink, RULE_MOVE, "{piece} has finished its move.", unit)
               : REFUSE(sink, RULE_MANOEUVRE, "{piece} may not move this turn.", unit);
}

static bool slide_to(const Scenario *scenario, const State *state, Path *path, Vec place,
                     bool snap) {
    const Setup *setup = scenario->setup;
    Vec offset = offset_to(path->moved.shape.at, place), ahead = path->moved.shape.ahead;
    if (path->moved.type == LEADER)
        return brigades_path_go(scenario, state, path, direction_of(offset), length_of(offset),
                                WHOLE);
    bool back = along(offset, ahead) < 0;
    ahead = back ? reverse_of(ahead) : ahead;
    if (!within_arc(offset, ahead, setup->oblique_edge))
        return path_stops(path, RULE_MOVE, "{piece} cannot slant so far. It has to wheel first.",
                          NO_UNIT);
    Vec direction = snap && within_arc(offset, ahead, heading_of(STRAIGHT_ENOUGH))
                        ? ahead
                        : direction_of(offset);
    return brigades_path_go(scenario, state, path, direction, along(offset, direction),
                            back ? setup->back_cost : WHOLE);
}

// A line keeps its facing if it can. A column follows its head.
static bool head_for(const Scenario *scenario, const State *state, Path *path, Vec place) {
    const Unit *unit = &state->units[path->unit];
    int oblique = scenario->setup->oblique;
    int off = abs(turn_between(unit->facing, bearing_of(offset_to(unit->shape.at, place))));
    bool follows = in_column(unit) || unit->formation == LIMBERED;
    bool wheels = unit->type != LEADER && off > STRAIGHT_ENOUGH &&
                  (follows || (off > oblique && off < HALF_TURN - oblique));
    const Shape goal = point_shape(place);
    const Path start = *path;
    for (int leeway = 0;
         wheels &&
         !brigades_path_wheel(scenario, state, path, brigades_facing_toward(unit, &goal, leeway));
         leeway = max(1, oblique - WHEEL_MARGIN)) {
        Hitch hitch = path->hitch;
        *path = start;
        if (leeway > 0 && off > oblique && off < HALF_TURN - oblique)
            return path_stops(path, hitch.rule, hitch.says, hitch.other);
        wheels = leeway == 0;
    }
    return slide_to(scenario, state, path, place, true);
}

static bool follow(const Scenario *scenario, const State *state, Action action, Path *path) {
    if (is_battery(&path->moved) && path->moved.formation != LIMBERED)
        return path_stops(path, RULE_GUNS, "{piece} has to limber before it moves.", NO_UNIT);
    if (action.kind == ACT_ADVANCE && path->moved.type == LEADER)
        return path_stops(path, RULE_LEADERS, "{piece} has no facing. Name a place for him.",
                          NO_UNIT);
    if (action.kind == ACT_ADVANCE)
        return brigades_path_go(scenario, state, path, path->moved.shape.ahead,
                                from_inch_hundredths(action.object), WHOLE);
    return action.kind == ACT_GO
               ? head_for(scenario, state, path, place_of_value(action.object))
               : slide_to(scenario, state, path, place_of_value(action.object), false);
}

bool brigades_plan_move(const Scenario *scenario, const State *state, Action action, Path *path) {
    *path = brigades_path(state, action.subject, false);
    bool arrived = follow(scenario, state, action, path);
    if (!arrived && path->hitch.rule == RULE_CHARGE_KEEP_OFF) {
        Path closer = brigades_path(state, action.subject, true);
        bool all_the_way = follow(scenario, state, action, &closer);
        if (brigades_supports_a_charge(scenario, state, &closer)) {
            *path = closer;
            path->moved.left = 0;
            arrived = all_the_way;
        }
    }
    bool stirred =
        path->distance > (action.kind == ACT_MOVE ? SLACK : TOUCH) ||
        (action.kind == ACT_GO && path->moved.facing != state->units[action.subject].facing);
    if (arrived && !stirred)
        return path_stops(path, RULE_MOVE, "{piece} is there already.", NO_UNIT);
    return arrived || (stirred && action.kind != ACT_MOVE);
}

static bool check_move(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Path path;
    return brigades_may_act(scenario, state, action.subject, sink) &&
           (brigades_plan_move(scenario, state, action, &path) || refuse_path(&path, sink));
}

static void move(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Path path;
    const Unit *unit = &state->units[action.subject];
    brigades_plan_move(scenario, state, action, &path);
    TELL_MEASURED(sink, RULE_MOVE,
                  measured(scenario, MEASURE_MOVE, unit->shape.at, path.moved.shape.at),
                  path.moved.facing == unit->facing ? "{piece} moves {inches}."
                                                    : "{piece} wheels, and moves {inches}.",
                  action.subject, inches(path.distance));
    if (path.hitch.rule == RULE_CHARGE_KEEP_OFF)
        TELL(sink, RULE_CHARGE_KEEP_OFF, "{piece} keeps off {piece}.", action.subject,
             path.hitch.other);
    path.moved.with = NO_UNIT;
    path.moved.marks |= MOVED;
    brigades_path_take(scenario, state, &path, sink);
}

Action brigades_go_toward(const Scenario *scenario, int unit, Vec place) {
    return action_of(ACT_GO, unit, place_to_value(scenario->table, place));
}

static void propose_moves_of(const Scenario *scenario, const State *state, int index, Filter *keep,
                             ActionList *list) {
    const Unit *unit = &state->units[index];
    int slant = scenario->setup->oblique - WHEEL_MARGIN,
        enemy = brigades_nearest_enemy(scenario, state, index, NULL);
    const int turns[] = {-slant, slant, HALF_TURN};
    keep(scenario, state, action_of(ACT_ADVANCE, index, inches(2 * unit->left)), list);
    keep(scenario, state, action_of(ACT_ADVANCE, index, inches(unit->left / 2)), list);
    for (int i = 0; i < COUNT_OF(turns); i++) {
        Vec place = ahead_by(unit->shape.at, heading_of(unit->facing + turns[i]), unit->left);
        keep(scenario, state, brigades_go_toward(scenario, index, place), list);
    }
    if (enemy != NO_UNIT)
        keep(scenario, state, brigades_go_toward(scenario, index, state->units[enemy].shape.at),
             list);
}

void brigades_propose_moves(const Scenario *scenario, const State *state, Filter *keep,
                            ActionList *list) {
    EACH_UNIT(unit, state)
        if (can_act(scenario, state, unit) && !(state->units[unit].marks & MOVED))
            propose_moves_of(scenario, state, unit, keep, list);
}

static void list_moves(const Scenario *scenario, const State *state, ActionList *list) {
    brigades_propose_moves(scenario, state, list_if_legal, list);
}

static bool check_wheel(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!brigades_may_act(scenario, state, action.subject, sink))
        return false;
    Path path = brigades_path(state, action.subject, false);
    if (path.moved.type == LEADER || path.moved.facing == action.object)
        return REFUSE(sink, RULE_WHEEL,
                      path.moved.type == LEADER ? "{piece} has no facing."
                                                : "{piece} faces that way already.",
                      action.subject);
    return brigades_path_wheel(scenario, state, &path, action.object) || refuse_path(&path, sink);
}

static void wheel(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Path path = brigades_path(state, action.subject, false);
    int turn = turn_between(path.moved.facing, action.object);
    brigades_path_wheel(scenario, state, &path, action.object);
    TELL(sink, RULE_WHEEL,
         turn > 0 ? "{piece} wheels {degrees} to the right."
                  : "{piece} wheels {degrees} to the left.",
         action.subject, abs(turn));
    brigades_path_take(scenario, state, &path, sink);
}

void brigades_propose_wheels(const Scenario *scenario, const State *state, Filter *keep,
                             ActionList *list) {
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        for (int turn = -CANDIDATE_WHEEL; turn <= CANDIDATE_WHEEL; turn += 2 * CANDIDATE_WHEEL)
            if (can_act(scenario, state, index) && !(unit->marks & WHEELED))
                keep(scenario, state, action_of(ACT_WHEEL, index, plain_angle(unit->facing + turn)),
                     list);
    }
}

static void list_wheels(const Scenario *scenario, const State *state, ActionList *list) {
    brigades_propose_wheels(scenario, state, list_if_legal, list);
}

static bool check_hold(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return brigades_may_act(scenario, state, action.subject, sink);
}

static void hold(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->units[action.subject].left = 0;
    state->units[action.subject].marks |= MOVED;
}

static void list_holds(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_UNIT(unit, state)
        if (can_act(scenario, state, unit))
            action_add(list, ACT_HOLD, unit, 0);
}

const ActionKind brigades_move = {
    "move", {&argument_piece, &argument_place}, WHILE_MOVING, .check = check_move, .apply = move};
const ActionKind brigades_go = {
    "go", {&argument_piece, &argument_place}, WHILE_MOVING, list_moves, check_move, .apply = move};
const ActionKind brigades_advance = {"advance",
                                     {&argument_piece, &argument_inches},
                                     WHILE_MOVING,
                                     .check = check_move,
                                     .apply = move};
const ActionKind brigades_wheel = {"wheel",      {&argument_piece, &argument_degrees},
                                   WHILE_MOVING, list_wheels,
                                   check_wheel,  .apply = wheel};
const ActionKind brigades_hold = {
    "hold", {&argument_piece},    WHILE_MOVING,   list_holds, check_hold,
    hold,   .gesture = "command", .label = "Done"};
