// The prompt, and the gestures that stand for the legal actions.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "engine/state.h"
#include "rules/brigades/brigades.h"

void brigades_prompt(const Scenario *scenario, const State *view, Text *out) {
    int step = step_of(view), mover = brigades_to_move(scenario, view);
    if (step == STEP_OVER)
        SAY(scenario, out,
            is_side(view->winner) ? "The {side} army has won." : "The battle is drawn.",
            view->winner);
    else if (step == STEP_MOVE)
        SAY(scenario, out, "{side}: move and charge with the marked units, then end the move.",
            mover);
    else if (step == STEP_AIM)
        SAY(scenario, out,
            mover == view->active
                ? "{side}: offensive fire. Fire as drawn, or first pick a unit and another target."
                : "{side}: defensive fire. Fire as drawn, or first pick a unit and another target.",
            mover);
    else if (step == STEP_PURSUE)
        SAY(scenario, out, "{side}: {piece} has {inches} left to go after {piece}.", mover,
            frame_value(view, FRAME_UNIT), inches(view->units[frame_value(view, FRAME_UNIT)].left),
            frame_value(view, 1));
    else if (step == STEP_LEND)
        SAY(scenario, out, "{side}: how many stands does {piece} add to the defence of {piece}?",
            mover, frame_value(view, FRAME_UNIT), frame_value(view, FRAME_CLASH));
    else if (step == STEP_BREAKTHROUGH)
        SAY(scenario, out,
            frame_value(view, FRAME_MUST) ? "{side}: {piece} has to break through."
                                          : "{side}: {piece} may break through.",
            mover, brigades_head_of(scenario, view, frame_value(view, FRAME_UNIT), ATTACKER));
    else
        SAY(scenario, out,
            step == STEP_MANOEUVRE      ? "Roll for the manoeuvre of {piece}."
            : step == STEP_FIRE         ? "Roll for the fire at {piece}."
            : step == STEP_ATTACK_ROLL  ? "Roll for the attack on {piece}."
            : step == STEP_DEFENCE_ROLL ? "Roll for the defence of {piece}."
                                        : "Roll for the life of {piece}.",
            frame_value(view, FRAME_UNIT));
}

typedef struct {
    const char *gesture, *label; // the label's gap is the action's last value
    bool for_piece, at_piece;
} Gesture;

static const Gesture gestures[ACT_COUNT] = {
    [ACT_ATTACH] = {"menu", "{piece}", true, true},
    [ACT_HOLD] = {"command", "Done", true, false},
    [ACT_CHARGE] = {"target", "Charge {piece}", true, true},
    [ACT_SUPPORT] = {"target", "Support {piece}", true, true},
    [ACT_AIM] = {"target", "Fire at {piece}", true, true},
    [ACT_FORM] = {"menu", "", true, false},
    [ACT_END] = {"finish", "End the move", false, false},
    [ACT_FIRE] = {"finish", "Fire", false, false},
    [ACT_LEND] = {"button", "Add {stand|stands}", false, false},
    [ACT_PURSUE] = {"button", "Go after the guns", false, false},
    [ACT_BREAK_THROUGH] = {"button", "Charge {piece}", false, false},
    [ACT_GO_ON] = {"button", "Go straight on", false, false},
    [ACT_HALT] = {"button", "Halt", false, false},
};

static void offer_action(const Scenario *scenario, const State *view, Action action, Scene *scene) {
    static const char *const changes[CHANGE_COUNT] = {
        "Line",     "Supported line", "Field column", "March column", "Limber",
        "Unlimber", "Mount",          "Dismount",     "Face about"};
    const Gesture *gesture = &gestures[action.kind];
    json_t *offer = scene_offer(scene, scenario, view, gesture->gesture, &action, 1);
    Text label = {0};
    SAY(scenario, &label,
        action.kind == ACT_FORM ? changes[action.object]
        : action.extra          ? "Wheel and charge {piece}"
                                : gesture->label,
        gesture->for_piece ? action.object : action.subject);
    put(offer, "label", string_from(&label));
    put_string(offer, "piece", gesture->for_piece ? scenario->piece_ids[action.subject] : NULL);
    put_string(offer, "target", gesture->at_piece ? scenario->piece_ids[action.object] : NULL);
    put_string(offer, "routine", action.kind == ACT_FIRE ? "Always fire at will" : NULL);
    put_string(offer, "menu",
               action.kind == ACT_ATTACH ? "Join"
               : action.kind == ACT_FORM ? "Change"
                                         : NULL);
    if (gesture->at_piece && action.kind != ACT_ATTACH)
        json_object_update_new(offer, json_pack("{sb sb}", "rolls", true, "ahead", true));
}

// The brigades under a leader go straight ahead by the same distance: that of the slowest.
static void offer_advance(const Scenario *scenario, const State *view, int leader, Scene *scene) {
    State *trial = state_clone(scenario, view);
    Action steps[COMMAND_STEP_LIMIT];
    int count = 0, distance = FAR;
    EACH_UNIT(unit, view)
        if (is_brigade(&view->units[unit]) && can_act(scenario, view, unit) &&
            brigades_is_own_leader(scenario, view, leader, unit))
            distance = min(distance, view->units[unit].left);
    while (trial && count < COMMAND_STEP_LIMIT) {
        int first = NO_UNIT; // the foremost, so that they do not pass through each other
        EACH_UNIT(unit, trial) {
            const Unit *one = &trial->units[unit];
            if (is_brigade(one) && one->left == view->units[unit].left &&
                brigades_is_own_leader(scenario, view, leader, unit) &&
                brigades_check(scenario, trial, action_of(ACT_ADVANCE, unit, inches(distance)),
                               NULL) &&
                (first == NO_UNIT ||
                 seen_from(trial->units[first].shape.at, one->shape.ahead, one->shape.at).y > 0))
                first = unit;
        }
        if (first == NO_UNIT)
            break;
        steps[count] = action_of(ACT_ADVANCE, first, inches(distance));
        brigades_apply(scenario, trial, steps[count++], NULL);
    }
    free(trial);
    if (count < 2)
        return;
    Text label = {0};
    SAY(scenario, &label, "Advance his {brigade|brigades} {inches}", count, inches(distance));
    json_t *offer = scene_offer(scene, scenario, view, "command", steps, count);
    put(offer, "label", string_from(&label));
    put_string(offer, "piece", scenario->piece_ids[leader]);
}

void brigades_offer(const Scenario *scenario, const State *view, const ActionList *legal,
                    Scene *scene) {
    for (const Action *action = legal->items; action < legal->items + legal->count; action++) {
        if (gestures[action->kind].gesture)
            offer_action(scenario, view, *action, scene);
        if (action->kind == ACT_HOLD && view->units[action->subject].type == LEADER)
            offer_advance(scenario, view, action->subject, scene);
    }
    bool moving = step_of(view) == STEP_MOVE;
    put_string(scene->tries, "target",
               moving                      ? "charge {piece} {target}"
               : step_of(view) == STEP_AIM ? "aim {piece} {target}"
                                           : NULL);
    put_string(scene->tries, "cell", moving ? "go {piece} {cell}" : NULL);
    put_string(scene->tries, "face", moving ? "wheel {piece} {target}" : NULL);
}
