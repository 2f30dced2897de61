// The gestures that stand for the legal actions. player/suggest.c adds "Carry out the order".
#include "engine/scene.h"
#include "rules/orders/orders.h"

static void offer_action(Scene *scene, Action action) {
    OfferView offer = scene_offer_of(scene, action);
    offer.piece = scene->scenario->piece_ids[subject_of(action)];
    offer.menu = action.kind == ACT_RALLY    ? "Steady"
                 : action.kind == ACT_ASSIGN ? "Join the line of"
                                             : NULL;
    offer.ahead = action.kind == ACT_BOMBARD && rule_on(scene->scenario, RULE_GUNS_DECLARE);
    if (offer.ahead)
        offer.label = SCENE_SAY(scene, "Aim at {piece}", action.object);
    scene_add_offer(scene, &offer);
}

static void offer_if_legal(Scene *scene, Action action) {
    if (state_check(scene->scenario, scene->view, action, NULL))
        offer_action(scene, action);
}

// One offer for all the moves of a unit that start at `first`, since an army has thousands. Gives
// the last of them.
static const Action *offer_moves(Scene *scene, const Action *first, const Action *end) {
    const Action *move = first;
    Text cells = {0}, command = {0};
    for (; move < end && move->kind == ACT_MOVE && move->subject == first->subject; move++) {
        text_add(&cells, move > first ? " " : "");
        argument_write(&argument_hex, scene->scenario, move->object, &cells);
    }
    const char *unit = scene->scenario->piece_ids[first->subject];
    text_format(&command, "%s %s", orders_move.verb, unit);
    scene_add_offer(scene,
                    &(OfferView){orders_move.gesture, scene_keep(scene, &command),
                                 orders_move.label, unit, .cells = scene_keep(scene, &cells)});
    return move - 1;
}

// The list has only candidates for these, but a person may take any.
static void offer_unlisted(Scene *scene, int unit) {
    for (int hour = 1; hour <= 12; hour++)
        offer_if_legal(scene, action_of(ACT_FACE, unit, hour));
    EACH_UNIT(commander, scene->view)
        offer_if_legal(scene, action_of(ACT_ASSIGN, unit, commander));
    // Only under an attack does holding keep a unit from going by itself.
    if (scene->scenario->setup->orders.attack_compels && can_move(scene->view, unit) &&
        orders_binding(scene->scenario, scene->view, unit).kind == ATTACK)
        offer_if_legal(scene, action_of(ACT_HOLD, unit, 0));
}

static bool has_aimed(const State *view) {
    EACH_UNIT(unit, view)
        if (view->units[unit].target != NO_UNIT)
            return true;
    return false;
}

static void offer_end(Scene *scene, Action action) {
    int step = step_of(scene->view);
    bool declares = rule_on(scene->scenario, RULE_GUNS_DECLARE);
    OfferView offer = scene_offer_of(scene, action);
    if (step == STEP_ORDERS)
        offer.label = "End orders";
    if (step == STEP_GUNS)
        offer.label = declares ? "Fire the guns" : "Cease fire";
    if (step == STEP_GUNS && declares && !has_aimed(scene->view))
        offer.warning = "No gun has been aimed yet, so none will fire.";
    // A general is asked at least once a turn: for his orders, or else at its end.
    offer.chore =
        step == STEP_GUNS || (step != STEP_ORDERS && rule_on(scene->scenario, RULE_ORDER_NEEDED));
    scene_add_offer(scene, &offer);
}

static void offer_tries(Scene *scene) {
    if (step_of(scene->view) == STEP_ORDERS) {
        scene_add_try(scene, "order", "order {piece} {target}");
        scene_add_try(scene, "initiative", "initiative {piece} {target}");
    } else if (step_of(scene->view) == STEP_GUNS) {
        scene_add_try(scene, "target", "bombard {piece} {target}");
    } else {
        scene_add_try(scene, "target", "shock {piece} {target}");
        scene_add_try(scene, "cell", "move {piece} {cell}");
        scene_add_try(scene, "march", "march {piece} {cell}");
    }
}

void orders_offer(Scene *scene) {
    const Action *end = scene->legal->items + scene->legal->count;
    for (const Action *action = scene->legal->items; action < end; action++) {
        if (action->kind == ACT_END)
            offer_end(scene, *action);
        else if (action->kind == ACT_MOVE)
            action = offer_moves(scene, action, end);
        else if (action->kind != ACT_FACE && action->kind != ACT_ASSIGN)
            offer_action(scene, *action);
    }
    EACH_UNIT(unit, scene->view)
        if (can_act(scene->view, unit) && is_combat(scene->scenario, unit))
            offer_unlisted(scene, unit);
    offer_tries(scene);
}
