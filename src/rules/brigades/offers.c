// The prompt, and the gestures that stand for the legal actions.
#include "engine/scene.h"
#include "engine/state.h"
#include "rules/brigades/brigades.h"

static const char *const roll_prompts[STEP_COUNT] = {
    [STEP_MANOEUVRE] = "Roll for the manoeuvre of {piece}.",
    [STEP_FIRE] = "Roll for the fire at {piece}.",
    [STEP_LEADER_SHOT] = "Roll for the life of {piece}.",
    [STEP_ATTACK_ROLL] = "Roll for the attack on {piece}.",
    [STEP_DEFENCE_ROLL] = "Roll for the defence of {piece}.",
    [STEP_LEADER_ROUT] = "Roll for the life of {piece}."};

// For the steps whose prompt needs more than their frame's values.
static const char *decision_prompt(Scene *scene) {
    const State *view = scene->view;
    int mover = state_to_move(scene->scenario, view), unit = frame_value(view, FRAME_UNIT);
    switch (step_of(view)) {
    case STEP_AIM:
        return SCENE_SAY(
            scene,
            mover == view->active
                ? "{side}: offensive fire. Fire as drawn, or first pick a unit and another target."
                : "{side}: defensive fire. Fire as drawn, or first pick a unit and another target.",
            mover);
    case STEP_PURSUE:
        return SCENE_SAY(scene, "{side}: {piece} has {inches} left to go after {piece}.", mover,
                         unit, inches(view->units[unit].left), frame_value(view, 1));
    case STEP_BREAKTHROUGH:
        return SCENE_SAY(scene,
                         frame_value(view, FRAME_MUST) ? "{side}: {piece} has to break through."
                                                       : "{side}: {piece} may break through.",
                         mover, brigades_head_of(scene->scenario, view, unit, ATTACKER));
    default:
        return NULL;
    }
}

void brigades_prompt(Scene *scene) {
    if (is_over(scene->view))
        return;
    const char *roll = roll_prompts[step_of(scene->view)];
    if (roll)
        scene->prompt = SCENE_SAY(scene, roll, frame_value(scene->view, FRAME_UNIT));
    else if (scene->legal->count > 0)
        scene->prompt = decision_prompt(scene);
}

// For an action whose label names its second argument alone, and otherwise NULL.
static const char *label_by_object(Action action) {
    static const char *const changes[CHANGE_COUNT] = {
        "Line",     "Supported line", "Field column", "March column", "Limber",
        "Unlimber", "Mount",          "Dismount",     "Face about"};
    static const char *const labels[ACT_COUNT] = {[ACT_ATTACH] = "{piece}",
                                                  [ACT_CHARGE] = "Charge {piece}",
                                                  [ACT_SUPPORT] = "Support {piece}",
                                                  [ACT_AIM] = "Fire at {piece}"};
    return action.kind == ACT_FORM ? changes[action.object]
           : action.extra          ? "Wheel and charge {piece}"
                                   : labels[action.kind];
}

static void offer_action(Scene *scene, Action action) {
    OfferView offer = scene_offer_of(scene, action);
    if (label_by_object(action))
        offer.label = SCENE_SAY(scene, label_by_object(action), action.object);
    offer.ahead = offer.rolls;
    if (action.kind == ACT_ATTACH) {
        offer.menu = "Join";
    } else if (action.kind == ACT_FORM) {
        offer.menu = "Change";
        offer.target = NULL;
    } else if (action.kind == ACT_FIRE) {
        offer.routine = "Always fire at will";
    } else if (action.kind == ACT_BREAK_THROUGH) {
        offer.piece = NULL; // its argument is the enemy
    }
    scene_add_offer(scene, &offer);
}

// The brigades under a leader go straight ahead by the same distance: that of the slowest.
static void offer_advance(Scene *scene, int leader) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    State *moved = state_clone(scenario, view);
    Action steps[COMMAND_STEP_LIMIT];
    int count = 0, distance = FAR;
    EACH_UNIT(unit, view)
        if (is_brigade(&view->units[unit]) && can_act(scenario, view, unit) &&
            brigades_is_own_leader(scenario, view, leader, unit))
            distance = min(distance, view->units[unit].left);
    while (moved && count < COMMAND_STEP_LIMIT) {
        int first = NO_UNIT; // the foremost, so that they do not pass through each other
        EACH_UNIT(unit, moved) {
            const Unit *one = &moved->units[unit];
            if (is_brigade(one) && one->left == view->units[unit].left &&
                brigades_is_own_leader(scenario, view, leader, unit) &&
                state_check(scenario, moved, action_of(ACT_ADVANCE, unit, inches(distance)),
                            NULL) &&
                (first == NO_UNIT ||
                 seen_from(moved->units[first].shape.at, one->shape.ahead, one->shape.at).y > 0))
                first = unit;
        }
        if (first == NO_UNIT)
            break;
        steps[count] = action_of(ACT_ADVANCE, first, inches(distance));
        state_apply(scenario, moved, steps[count++], NULL);
    }
    free(moved);
    if (count > 1)
        scene_add_offer(
            scene, &(OfferView){.gesture = "command",
                                .action = scene_command(scene, steps, count),
                                .label = SCENE_SAY(scene, "Advance his {brigade|brigades} {inches}",
                                                   count, inches(distance)),
                                .piece = scenario->piece_ids[leader]});
}

void brigades_offer(Scene *scene) {
    const ActionList *legal = scene->legal;
    for (const Action *action = legal->items; action < legal->items + legal->count; action++) {
        if (scene->scenario->rules->actions[action->kind]->gesture)
            offer_action(scene, *action);
        if (action->kind == ACT_HOLD && scene->view->units[action->subject].type == LEADER)
            offer_advance(scene, action->subject);
    }
    if (step_of(scene->view) == STEP_AIM)
        scene_add_try(scene, "target", "aim {piece} {target}");
    if (step_of(scene->view) != STEP_MOVE)
        return;
    scene_add_try(scene, "target", "charge {piece} {target}");
    scene_add_try(scene, "cell", "go {piece} {cell}");
    scene_add_try(scene, "face", "wheel {piece} {target}");
}
