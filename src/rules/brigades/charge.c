// The charge move, and outflanking.
#include "rules/brigades/brigades.h"

static bool is_direct(const Scenario *scenario) {
    return rule_on(scenario, RULE_CHARGE_PATH);
}

static Vec line_of_charge(const Shape *charger, const Shape *target) {
    return offset_to(charger->at, shape_nearest(target, charger->at));
}

static bool is_part_of(const Scenario *scenario, const State *state, int part, int body) {
    return part == body ||
           (is_battery(&state->units[part]) &&
            shapes_may_be_near(&state->units[part].shape, &state->units[body].shape, TOUCH) &&
            brigades_body_of(scenario, state, part) == body);
}

const Shape *brigades_goal_of(const Scenario *scenario, const State *state, int unit, int target) {
    const Shape *charger = &state->units[unit].shape, *goal = &state->units[target].shape;
    int body = brigades_body_of(scenario, state, target);
    for (int part = 0; is_direct(scenario) && part < state->unit_count; part++) {
        const Shape *shape = &state->units[part].shape;
        if (part != target && is_part_of(scenario, state, part, body) &&
            !within(length_of(line_of_charge(charger, goal)),
                    length_of(line_of_charge(charger, shape))))
            goal = shape;
    }
    return goal;
}

static bool run_in(const Scenario *scenario, const State *state, Path *path, int target,
                   const Shape *goal) {
    const Shape *shape = &path->moved.shape;
    int rule = is_direct(scenario) ? RULE_CHARGE_PATH : RULE_CHARGE;
    Vec line = is_direct(scenario) ? line_of_charge(shape, goal) : shape->ahead;
    if (is_direct(scenario) && !within_arc(line, shape->ahead, scenario->setup->oblique_edge))
        return path_stops(path, rule, "{piece} cannot wheel so as to go straight at {piece}.",
                          target);
    Vec direction = direction_of(line);
    int distance = is_direct(scenario)
                       ? min(length_of(line), shape_sweep(shape, direction, goal).from)
                       : shape_sweep(shape, direction, goal).from;
    if (distance == FAR)
        return path_stops(path, rule, "{piece} would miss {piece}: a charge goes straight ahead.",
                          target);
    brigades_path_go(scenario, state, path, direction, distance, WHOLE);
    if (brigades_touches_body(scenario, state, shape, brigades_body_of(scenario, state, target)))
        return true;
    if (!path->hitch.says || path->hitch.rule == RULE_MOVE || path->hitch.rule == RULE_GROUND)
        return path_stops(path, path->hitch.rule == RULE_GROUND ? RULE_GROUND : RULE_CHARGE,
                          "{piece} has too little of its move to reach {piece}.", target);
    return false;
}

// A wheel that cannot be completed may still swing the charger's end into its target.
static bool wheels_into(const Scenario *scenario, const State *state, Path *path, int target,
                        int facing) {
    const Path start = brigades_path(state, path->unit, true);
    Path best = start;
    for (int done = 0, failed = turn_between(start.moved.facing, facing);
         abs(failed - done) > FINEST_WHEEL;) {
        Path attempt = start;
        int middle = (done + failed) / 2;
        bool possible = brigades_path_wheel(scenario, state, &attempt, start.moved.facing + middle);
        *(possible ? &done : &failed) = middle;
        best = possible ? attempt : best;
    }
    bool touches = brigades_touches_body(scenario, state, &best.moved.shape,
                                         brigades_body_of(scenario, state, target));
    *path = touches ? best : *path;
    return touches;
}

static bool may_reach(const Unit *unit, const Shape *goal) {
    Shape front = front_edge(&unit->shape);
    return shapes_may_be_near(&front, goal, max(TOUCH, unit->left * (in_column(unit) ? 4 : 1)));
}

bool brigades_plan_charge(const Scenario *scenario, const State *state, int unit, int target,
                          bool wheel, Path *path) {
    const Shape *goal = brigades_goal_of(scenario, state, unit, target);
    *path = brigades_path(state, unit, true);
    Shape front = front_edge(&path->moved.shape);
    if (shapes_within(&front, goal, TOUCH))
        return true;
    if (!may_reach(&path->moved, goal))
        return path_stops(path, RULE_CHARGE, "{piece} has too little of its move to reach {piece}.",
                          target);
    bool too_slanted =
        !within_arc(line_of_charge(&front, goal), front.ahead, scenario->setup->oblique_edge);
    if (wheel || (is_direct(scenario) && too_slanted)) {
        int leeway = wheel ? 0 : scenario->setup->oblique - FINEST_WHEEL * 2;
        int facing = brigades_facing_toward(&path->moved, goal, leeway);
        if (!brigades_path_wheel(scenario, state, path, facing))
            return shapes_may_be_near(&front, goal, front.half_width) &&
                   wheels_into(scenario, state, path, target, facing);
    }
    return run_in(scenario, state, path, target, goal);
}

static int stands_behind_line(const Scenario *scenario, const Unit *unit, const Shape *target) {
    int count = 0;
    for (int stand = 0; stand < unit->stands; stand++)
        count +=
            seen_from(target->at, target->ahead, brigades_stand_centre(scenario, unit, stand)).y <
            -SLACK;
    return count;
}

static bool strikes_side_or_back(const Shape *charger, const Shape *target) {
    Shape rear = shape_shifted(*target, target->ahead, -2 * TOUCH);
    rear.depth -= 2 * TOUCH;
    return shapes_within(charger, &rear, TOUCH);
}

bool brigades_outflanks(const Scenario *scenario, const State *state, const Path *path, int target,
                        Sink *sink) {
    int body = brigades_body_of(scenario, state, target);
    const Shape *shape = &state->units[body].shape;
    bool by_start = rule_on(scenario, RULE_CHARGE_OUTFLANK);
    int behind = stands_behind_line(scenario, &state->units[path->unit], shape);
    bool flanks = by_start ? behind >= scenario->setup->combat.flank_stands
                           : strikes_side_or_back(&path->moved.shape, shape);
    if (flanks && is_battery(&state->units[body]) && rule_on(scenario, RULE_BATTERY_NO_FLANK)) {
        TELL(sink, RULE_BATTERY_NO_FLANK, "{piece} is a battery, and has no flank.", body);
        return false;
    }
    int reach = shape->half_width + shape_radius(&path->moved.shape) +
                distance_between(shape->at, state->units[path->unit].shape.at);
    if (by_start && behind > 0)
        TELL_MEASURED(
            sink, RULE_CHARGE_OUTFLANK,
            measured(scenario, MEASURE_RULER, shape_place(shape, -reach, 0),
                     shape_place(shape, reach, 0)),
            flanks
                ? "{piece} starts with {stand|stands} behind the front of {piece}, and outflanks it."
                : "{piece} starts with only {stand|stands} behind the front of {piece}, and does not outflank it.",
            path->unit, behind, body);
    else if (!by_start && flanks)
        TELL(sink, RULE_CHARGE, "{piece} strikes {piece} in the side or back, and outflanks it.",
             path->unit, body);
    return flanks;
}

void brigades_close_on(const Scenario *scenario, State *state, Path *path, int target, Sink *sink) {
    Unit *moved = &path->moved;
    moved->marks |= brigades_outflanks(scenario, state, path, target, sink) ? OUTFLANKING : 0;
    moved->marks |=
        brigades_stands_in(scenario, shape_centre(&state->units[path->unit].shape), HILL)
            ? 0
            : CLIMBING;
    moved->marks |= MOVED;
    moved->target = (int16_t)target;
    moved->left = 0;
    brigades_path_take(scenario, state, path, sink);
}

bool brigades_make_charge(const Scenario *scenario, State *state, Path *path, int target,
                          Sink *sink) {
    const Unit *unit = &state->units[path->unit];
    TELL_MEASURED(sink, is_direct(scenario) ? RULE_CHARGE_PATH : RULE_CHARGE,
                  measured(scenario, MEASURE_LINE, unit->shape.at, path->moved.shape.at),
                  path->moved.facing == unit->facing
                      ? "{piece} charges {piece}, over {inches}."
                      : "{piece} wheels and charges {piece}, over {inches}.",
                  path->unit, target, inches(path->distance));
    if (!brigades_will_run(scenario, state, target)) {
        brigades_close_on(scenario, state, path, target, sink);
        return false;
    }
    path->moved.marks |= MOVED;
    brigades_path_take(scenario, state, path, sink);
    return brigades_run_from(scenario, state, path->unit, target, sink);
}

static bool may_attack(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!is_brigade(&state->units[action.subject]))
        return REFUSE(sink, RULE_CHARGE, "{piece} is no brigade, and cannot charge.",
                      action.subject);
    return is_enemy_body(scenario, state, action.subject, action.object) ||
           REFUSE(sink, RULE_CHARGE, "{piece} is no enemy brigade or battery on the table.",
                  action.object);
}

static bool check_charge(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!may_attack(scenario, state, action, sink) ||
        !brigades_may_act(scenario, state, action.subject, sink) ||
        !brigades_charge_is_allowed(scenario, state, action.subject, action.object, sink))
        return false;
    if (is_direct(scenario) && (state->units[action.subject].marks & (MOVED | WHEELED)))
        return REFUSE(
            sink, RULE_CHARGE_PATH,
            "{piece} has moved. A charge goes straight at its target from where the brigade starts.",
            action.subject);
    Path path;
    return brigades_plan_charge(scenario, state, action.subject, action.object, action.extra,
                                &path) ||
           refuse_path(&path, sink);
}

static void charge(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Path path;
    brigades_plan_charge(scenario, state, action.subject, action.object, action.extra, &path);
    if (brigades_make_charge(scenario, state, &path, action.object, sink) &&
        state->units[action.subject].left > 0)
        go_to_step(state, STEP_PURSUE, action.subject, action.object);
}

void brigades_propose_charges(const Scenario *scenario, const State *state, Filter *keep,
                              ActionList *list) {
    EACH_UNIT(unit, state)
        for (int target = 0; can_act(scenario, state, unit) && target < state->unit_count;
             target++) {
            if (!is_enemy_body(scenario, state, unit, target) ||
                !may_reach(&state->units[unit], &state->units[target].shape))
                continue;
            for (int wheel = false; wheel <= true; wheel++)
                keep(scenario, state, (Action){ACT_CHARGE, .values = {unit, target, wheel}}, list);
        }
}

static bool has_to_turn(const Scenario *scenario, const State *state, Action action) {
    const Unit *charger = &state->units[action.subject];
    const Shape *goal = brigades_goal_of(scenario, state, action.subject, action.object);
    return abs(turn_between(charger->facing, brigades_facing_toward(charger, goal, 0))) >
           5 * DEGREE;
}

// A wheel is listed only where it makes a difference.
static void list_charge(const Scenario *scenario, const State *state, Action action,
                        ActionList *list) {
    if (check_charge(scenario, state, action, NULL) &&
        (!action.extra || has_to_turn(scenario, state, action)))
        action_put(list, action);
}

static void list_charges(const Scenario *scenario, const State *state, ActionList *list) {
    brigades_propose_charges(scenario, state, list_charge, list);
}

static bool check_melee_timing(const Scenario *scenario, const State *state, Sink *sink) {
    return step_of(state) != STEP_MOVE ||
           REFUSE(
               sink, RULE_TURN,
               "Close combats follow by themselves, once the moves have ended and both sides have fired.");
}

static bool check_melee(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!may_attack(scenario, state, action, sink) ||
        !brigades_may_act(scenario, state, action.subject, sink))
        return false;
    const Shape *shape = &state->units[action.subject].shape;
    return brigades_touches_body(scenario, state, shape,
                                 brigades_body_of(scenario, state, action.object)) ||
           REFUSE(sink, RULE_CHARGE, "{piece} does not touch {piece}, but is {inches} from it.",
                  action.subject, action.object,
                  inches(shapes_gap(shape, &state->units[action.object].shape)));
}

// Every brigade that touches the target is taken to have charged it from where it stands.
static void melee(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int body = brigades_body_of(scenario, state, action.object);
    EACH_UNIT(unit, state) {
        Path path = brigades_path(state, unit, true);
        if (is_brigade(&path.moved) && is_enemy_body(scenario, state, body, unit) &&
            brigades_touches_body(scenario, state, &path.moved.shape, body))
            brigades_close_on(scenario, state, &path, action.object, sink);
    }
}

static const ArgumentType argument_manner = {
    .name = "manner", .words = WORDS("direct", "wheel"), .optional = true};

const ActionKind brigades_charge = {"charge",
                                    {&argument_piece, &argument_piece, &argument_manner},
                                    WHILE_MOVING,
                                    list_charges,
                                    check_charge,
                                    charge,
                                    .gesture = "target",
                                    .rolls = true};
const ActionKind brigades_melee = {
    "melee",        {&argument_piece, &argument_piece}, 1 << STEP_FREE_MOVE, .check = check_melee,
    .apply = melee, .check_timing = check_melee_timing};
