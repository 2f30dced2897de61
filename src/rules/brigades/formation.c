// Changes of formation, facing about, mounting and limbering.
#include "rules/brigades/brigades.h"

static bool is_open_to(const Unit *unit, int change) {
    switch (change) {
    case LIMBERED:
    case UNLIMBER:
        return is_battery(unit) && (unit->formation == LIMBERED) == (change == UNLIMBER);
    case MOUNT:
    case DISMOUNT:
        return unit->type == (change == MOUNT ? DISMOUNTED_CAVALRY : CAVALRY);
    case FACE_ABOUT:
        return is_brigade(unit);
    default:
        return is_brigade(unit) && (unit->formation != change || unit->refused != 0) &&
               (change != SUPPORTED_LINE || unit->stands > 1);
    }
}

static Path changed(const Scenario *scenario, const State *state, Action action) {
    Path path = brigades_path(state, action.subject, false);
    Unit *unit = &path.moved;
    unit->left = max(0, unit->left - full_move(scenario, unit) / 2);
    unit->marks |= FORMED;
    unit->refused = 0;
    brigades_reshape(scenario, unit);
    if (action.object == FACE_ABOUT) {
        unit->shape.at = shape_place(&unit->shape, 0, -unit->shape.depth - unit->shape.tail_depth);
        unit->facing = plain_angle(unit->facing + HALF_TURN);
        unit->marks |= WHEELED;
    } else if (action.object >= MOUNT) {
        unit->type = action.object == MOUNT ? CAVALRY : DISMOUNTED_CAVALRY;
        unit->left = (int)((int64_t)unit->left * full_move(scenario, unit) /
                           full_move(scenario, &state->units[action.subject]));
    } else {
        unit->formation = (int16_t)(action.object == UNLIMBER ? LINE : action.object);
    }
    brigades_reshape(scenario, unit);
    return path;
}

static bool check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const Unit *unit = &state->units[action.subject];
    int rule = is_battery(unit) ? RULE_GUNS : RULE_FORMATION;
    if (!brigades_may_act(scenario, state, action.subject, sink))
        return false;
    if (!is_open_to(unit, action.object))
        return REFUSE(sink, rule, "That is no change that {piece} can make.", action.subject);
    if (!within(full_move(scenario, unit) / 2, unit->left))
        return REFUSE(sink, rule, "{piece} needs half its move for that, and has {inches} left.",
                      action.subject, inches(unit->left));
    Path path = changed(scenario, state, action);
    return brigades_path_fits(scenario, state, &path) || refuse_path(&path, sink);
}

static void form(const Scenario *scenario, State *state, Action action, Sink *sink) {
    static const char *const sentences[CHANGE_COUNT] = {[LIMBERED] = "{piece} limbers.",
                                                        [UNLIMBER] = "{piece} unlimbers.",
                                                        [MOUNT] = "{piece} mounts.",
                                                        [DISMOUNT] = "{piece} dismounts.",
                                                        [FACE_ABOUT] = "{piece} faces about."};
    Path path = changed(scenario, state, action);
    TELL(sink, is_battery(&path.moved) ? RULE_GUNS : RULE_FORMATION,
         sentences[action.object] ? sentences[action.object] : "{piece} forms a {order}.",
         action.subject, action.object);
    brigades_path_take(scenario, state, &path, sink);
}

void brigades_propose_changes(const Scenario *scenario, const State *state, Filter *keep,
                              ActionList *list) {
    EACH_UNIT(unit, state)
        for (int change = 0; can_act(scenario, state, unit) && change < CHANGE_COUNT; change++)
            keep(scenario, state, action_of(ACT_FORM, unit, change), list);
}

static void list(const Scenario *scenario, const State *state, ActionList *list) {
    brigades_propose_changes(scenario, state, list_if_legal, list);
}

static const ArgumentType argument_change = {.name = "formation", .words = brigades_change_names};

const ActionKind brigades_form = {
    "form",           {&argument_piece, &argument_change}, WHILE_MOVING, list, check, form,
    .gesture = "menu"};
