// Moving up behind a brigade that has charged.
#include "rules/brigades/brigades.h"

int brigades_stands_behind(const Scenario *scenario, const Unit *unit, const Shape *front) {
    int count = 0;
    for (int stand = 0; stand < unit->stands; stand++) {
        Vec seen = seen_from(front->at, front->ahead, brigades_stand_centre(scenario, unit, stand));
        count += seen.y < 0 && within(abs(seen.x), front->half_width);
    }
    return count;
}

static bool would_support(const Scenario *scenario, const Unit *unit, const Unit *leading) {
    Shape clash_line = front_edge(&leading->shape);
    return rule_on(scenario, RULE_SUPPORT_BEHIND) && is_brigade(unit) &&
           leading->target != NO_UNIT && is_one_rank(leading) &&
           shapes_within(&unit->shape, &clash_line, scenario->setup->combat.support_range) &&
           2 * brigades_stands_behind(scenario, unit, &leading->shape) > unit->stands;
}

bool brigades_supports_a_charge(const Scenario *scenario, const State *state, const Path *path) {
    EACH_UNIT(leading, state)
        if (is_friendly_body(scenario, state, path->unit, leading) &&
            would_support(scenario, &path->moved, &state->units[leading]))
            return true;
    return false;
}

bool brigades_plan_support(const Scenario *scenario, const State *state, int unit, int leading,
                           Path *path) {
    const Unit *ahead = &state->units[leading];
    *path = brigades_path(state, unit, true);
    const Shape *shape = &path->moved.shape;
    if (would_support(scenario, &path->moved, ahead))
        return true;
    if (!shapes_may_be_near(shape, &ahead->shape, 2 * path->moved.left))
        return path_stops(path, RULE_MOVE, "{piece} is too far from {piece}.", leading);
    if (!brigades_path_wheel(scenario, state, path, ahead->facing))
        return false;
    int play = max(0, ahead->shape.half_width - shape->half_width);
    int aside = max(-play, min(seen_from(ahead->shape.at, ahead->shape.ahead, shape->at).x, play));
    Vec offset = offset_to(shape->at, shape_place(&ahead->shape, aside, -ahead->shape.depth));
    if (!within_arc(offset, shape->ahead, scenario->setup->oblique_edge))
        return path_stops(path, RULE_MOVE,
                          "{piece} cannot slant far enough to come up behind {piece}.", leading);
    bool arrived =
        brigades_path_go(scenario, state, path, direction_of(offset), length_of(offset), WHOLE);
    if (would_support(scenario, &path->moved, ahead))
        return true;
    return arrived &&
           path_stops(path, RULE_SUPPORT_BEHIND,
                      "{piece} cannot have over half its stands close behind {piece}.", leading);
}

static bool check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const Unit *leading = &state->units[action.object];
    if (!brigades_may_act(scenario, state, action.subject, sink))
        return false;
    if (!rule_on(scenario, RULE_SUPPORT_BEHIND))
        return REFUSE(sink, RULE_COMBAT,
                      "Without the house rule on support, only brigades in contact fight.");
    if (!is_brigade(&state->units[action.subject]) || leading->target == NO_UNIT)
        return REFUSE(sink, RULE_SUPPORT_BEHIND,
                      "Only a brigade supports, and only one that has charged.");
    if (!is_one_rank(leading))
        return REFUSE(sink, RULE_SUPPORT_SECOND_RANK,
                      "{piece} is its own second rank, so a brigade behind it takes no part.",
                      action.object);
    Path path;
    return brigades_plan_support(scenario, state, action.subject, action.object, &path) ||
           refuse_path(&path, sink);
}

void brigades_move_up(const Scenario *scenario, State *state, Path *path, int leading, Sink *sink) {
    TELL_MEASURED(
        sink, RULE_SUPPORT_BEHIND,
        measured(scenario, MEASURE_MOVE, state->units[path->unit].shape.at, path->moved.shape.at),
        "{piece} moves up behind {piece}.", path->unit, leading);
    path->moved.left = 0;
    path->moved.marks |= MOVED;
    brigades_path_take(scenario, state, path, sink);
}

static void support(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Path path;
    brigades_plan_support(scenario, state, action.subject, action.object, &path);
    brigades_move_up(scenario, state, &path, action.object, sink);
}

static void list(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_UNIT(leading, state)
        for (int unit = 0; state->units[leading].target != NO_UNIT && unit < state->unit_count;
             unit++)
            list_if_legal(scenario, state, action_of(ACT_SUPPORT, unit, leading), list);
}

const ActionKind brigades_support = {"support",
                                     {&argument_piece, &argument_piece},
                                     WHILE_MOVING,
                                     list,
                                     check,
                                     support,
                                     .gesture = "target",
                                     .rolls = true};
