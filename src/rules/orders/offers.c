// The prompt, and the gestures that stand for the legal actions.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "engine/state.h"
#include "rules/orders/player/quick.h"

void orders_prompt(const Scenario *scenario, const State *view, Text *out) {
    static const char *const prompts[STEP_OVER] = {
        [STEP_ORDERS] =
            "{side}: pick a line commander to write him a new order, or go on with the old ones.",
        [STEP_GUNS] = "{side}: pick a battery, and then its target.",
        [STEP_CHIT_COUNT] = "Draw the number of chits.",
        [STEP_CHIT] = "Draw a chit.",
        [STEP_ACT] =
            "{side}: move and fight with the marked units, or leave a line to carry out its order.",
        [STEP_HALF_RATE] = "{side}: the lines that are left over move at half rate.",
        [STEP_ORDER_ROLL] = "Roll for the order to {piece}.",
        [STEP_INITIATIVE_ROLL] = "Roll for the initiative of {piece}.",
        [STEP_CHECK_ROLL] = "Roll for the check of {piece}.",
        [STEP_SECOND_ROLL] = "Roll for the second disruption of {piece}.",
        [STEP_SHOCK_ROLL] = "Roll for the shock of {piece}.",
        [STEP_RALLY_ROLL] = "Roll to steady {piece}."};
    if (step_of(view) == STEP_OVER)
        SAY(scenario, out,
            is_side(view->winner) ? "The {side} army has won." : "The battle is drawn.",
            view->winner);
    else
        SAY(scenario, out, prompts[step_of(view)], frame_value(view, 0));
}

typedef struct {
    const char *gesture, *label; // the label's gap is the action's object
    bool rolls;
} Gesture;

static const Gesture gestures[ACT_COUNT] = {
    [ACT_ORDER] = {"order", "order", true},
    [ACT_INITIATIVE] = {"order", "initiative", true},
    [ACT_BOMBARD] = {"target", "Fire at {piece}", true},
    [ACT_FACE] = {"face", "Turn to {hour}", false},
    [ACT_REMOUNT] = {"command", "Mount or dismount", false},
    [ACT_RELIEVE] = {"command", "Relieve {piece}", false},
    [ACT_FIRE] = {"target", "Fire at {piece}", true},
    [ACT_SHOCK] = {"target", "Shock {piece}", true},
    [ACT_RALLY] = {"menu", "{piece}", true},
    [ACT_ASSIGN] = {"menu", "{piece}", false},
    [ACT_HOLD] = {"command", "Hold", false},
};

static void offer_action(const Scenario *scenario, const State *view, Action action, Scene *scene) {
    const Gesture *gesture = &gestures[action.kind];
    json_t *offer = scene_offer(scene, scenario, view, gesture->gesture, &action, 1);
    Text label = {0};
    bool declares = action.kind == ACT_BOMBARD && rule_on(scenario, RULE_GUNS_DECLARE);
    SAY(scenario, &label, declares ? "Aim at {piece}" : gesture->label, action.object);
    put(offer, "label", string_from(&label));
    put_piece(scenario, offer, "piece", subject_of(action));
    put_string(offer, "menu",
               action.kind == ACT_RALLY    ? "Steady"
               : action.kind == ACT_ASSIGN ? "Join the line of"
                                           : NULL);
    if (action.kind == ACT_FACE)
        put(offer, "target", json_integer(action.object % 12L * DEGREES_AN_HOUR));
    else if (action.kind > ACT_INITIATIVE && action.kind != ACT_REMOUNT && action.kind != ACT_HOLD)
        put_piece(scenario, offer, "target", action.object);
    if (gesture->rolls && action.kind > ACT_INITIATIVE)
        put(offer, "rolls", json_true());
    if (declares)
        put(offer, "ahead", json_true());
}

// One offer for all the moves of a unit that start at `first`, since an army has thousands. Gives
// the last of them.
static const Action *offer_moves(const Scenario *scenario, const Action *first, const Action *end,
                                 Scene *scene) {
    const Action *move = first;
    Text cells = {0};
    for (; move < end && move->kind == ACT_MOVE && move->subject == first->subject; move++) {
        text_add(&cells, move > first ? " " : "");
        argument_write(&argument_hex, scenario, move->object, &cells);
    }
    const char *unit = scenario->piece_ids[first->subject];
    append(scene->offers, json_pack("{ss ss+ ss ss so}", "gesture", "cell", "action", "move ", unit,
                                    "label", "Move", "piece", unit, "cells", string_from(&cells)));
    return move - 1;
}

// The list has only candidates for these, but a person may take any.
static void offer_unlisted(const Scenario *scenario, const State *view, int unit, Scene *scene) {
    for (int hour = 1; hour <= 12; hour++)
        if (orders_check(scenario, view, action_of(ACT_FACE, unit, hour), NULL))
            offer_action(scenario, view, action_of(ACT_FACE, unit, hour), scene);
    EACH_UNIT(commander, view)
        if (orders_check(scenario, view, action_of(ACT_ASSIGN, unit, commander), NULL))
            offer_action(scenario, view, action_of(ACT_ASSIGN, unit, commander), scene);
    // Only under an attack does holding keep a unit from going by itself.
    if (scenario->setup->orders.attack_compels && can_move(view, unit) &&
        orders_binding(scenario, view, unit).kind == ATTACK &&
        orders_check(scenario, view, action_of(ACT_HOLD, unit, 0), NULL))
        offer_action(scenario, view, action_of(ACT_HOLD, unit, 0), scene);
}

// What a line would do by itself next, up to its first roll.
static void offer_by_itself(const Scenario *scenario, const State *view, int commander,
                            Scene *scene) {
    State *trial = state_clone(scenario, view);
    Action steps[COMMAND_STEP_LIMIT];
    int count = 0;
    while (trial && count < COMMAND_STEP_LIMIT && step_of(trial) == step_of(view) &&
           (type_of(scenario, commander) == LINE_COMMANDER
                ? orders_next_for_line(scenario, trial, commander, &steps[count], &(Style){0})
                : orders_next_for_staff(scenario, trial, &steps[count], &(Style){0})))
        orders_apply(scenario, trial, steps[count++], NULL);
    free(trial);
    if (count == 0)
        return;
    json_t *offer = scene_offer(scene, scenario, view, "auto", steps, count);
    put_string(offer, "label", "Carry out the order");
    put_piece(scenario, offer, "piece", commander);
}

static bool has_aimed(const State *view) {
    EACH_UNIT(unit, view)
        if (view->units[unit].target != NO_UNIT)
            return true;
    return false;
}

static void offer_end(const Scenario *scenario, const State *view, Action action, Scene *scene) {
    int step = step_of(view);
    json_t *offer = scene_offer(scene, scenario, view, "finish", &action, 1);
    put_string(offer, "label",
               step == STEP_ORDERS                    ? "End orders"
               : step != STEP_GUNS                    ? "End turn"
               : rule_on(scenario, RULE_GUNS_DECLARE) ? "Fire the guns"
                                                      : "Cease fire");
    if (step == STEP_GUNS && rule_on(scenario, RULE_GUNS_DECLARE) && !has_aimed(view))
        put_string(offer, "warning", "No gun has been aimed yet, so none will fire.");
    // A general is asked at least once a turn: for his orders, or else at its end.
    if (step == STEP_GUNS || (step != STEP_ORDERS && rule_on(scenario, RULE_ORDER_NEEDED)))
        put(offer, "chore", json_true());
}

void orders_offer(const Scenario *scenario, const State *view, const ActionList *legal,
                  Scene *scene) {
    for (const Action *action = legal->items; action < legal->items + legal->count; action++) {
        if (action->kind == ACT_END)
            offer_end(scenario, view, *action, scene);
        else if (action->kind == ACT_MOVE)
            action = offer_moves(scenario, action, legal->items + legal->count, scene);
        else if (action->kind != ACT_FACE && action->kind != ACT_ASSIGN)
            offer_action(scenario, view, *action, scene);
    }
    EACH_UNIT(unit, view) {
        if (can_act(view, unit) && is_combat(scenario, unit))
            offer_unlisted(scenario, view, unit, scene);
        if (step_of(view) != STEP_ORDERS && (leads_a_line(scenario, unit, side_in_phase(view)) ||
                                             unit == scenario->setup->overall[side_in_phase(view)]))
            offer_by_itself(scenario, view, unit, scene);
    }
    bool moving = MOVING_STEPS >> step_of(view) & 1;
    put_string(scene->tries, "target",
               moving                       ? "shock {piece} {target}"
               : step_of(view) == STEP_GUNS ? "bombard {piece} {target}"
                                            : NULL);
    if (step_of(view) == STEP_ORDERS) {
        put_string(scene->tries, "order", "order {piece} {target}");
        put_string(scene->tries, "initiative", "initiative {piece} {target}");
    }
    put_string(scene->tries, "cell", moving ? "move {piece} {cell}" : NULL);
    put_string(scene->tries, "march", moving ? "march {piece} {cell}" : NULL);
}
