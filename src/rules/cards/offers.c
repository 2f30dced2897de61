// What the side to move is asked, and the gestures that answer.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/cards/cards.h"

#include <stdlib.h>
#include <string.h>

static bool has_kind(const ActionList *legal, int kind) {
    for (int i = 0; i < legal->count; i++)
        if (legal->items[i].kind == kind)
            return true;
    return false;
}

static const char *prompt_in_action(const ActionList *legal) {
    bool moves = has_kind(legal, ACT_MOVE), battles = has_kind(legal, ACT_BATTLE);
    if (moves && battles)
        return "{side}: pick an ordered piece. Make all your moves first, then battle.";
    if (moves)
        return "{side}: pick an ordered piece and move it.";
    if (battles)
        return "{side}: pick an ordered unit, then its target.";
    return has_kind(legal, ACT_FACE)
               ? "{side}: turn any unit that has not battled, or end your turn."
               : "{side}: nothing more can be done, so end your turn.";
}

static const char *prompt_for_special(int card) {
    return card == RALLY            ? "{side}: pick a unit to rally."
           : card == REINFORCEMENTS ? "{side}: pick the hex where the new unit arrives."
           : card == MARKSMAN       ? "{side}: pick an enemy general to shoot at."
                                    : "{side}: pick any unit to send back to its home row.";
}

static const char *prompt_for_orders(Scene *scene) {
    const State *view = scene->view;
    int left = scene->scenario->setup->cards[view->card].pieces;
    for (int piece = 0; piece < view->unit_count; piece++)
        left -= has_mark(view, piece, ORDERED);
    return SCENE_SAY(scene,
                     view->card == ONE_IN_EACH ? "{side}: pick a piece to order in each section."
                                               : "{side}: pick {more piece|more pieces} to order.",
                     view->active, left);
}

const char *cards_prompt(Scene *scene) {
    const State *view = scene->view;
    Actor mover = state_to_move(scene->scenario, view);
    int step = step_of(view);
    if (mover == ACTOR_DECK)
        return SCENE_SAY(scene, "Draw a card for {side}.",
                         cards_drawing_side(scene->scenario, view));
    if (mover == ACTOR_DICE)
        return SCENE_SAY(scene, "Roll {die|dice}.", TOP_FRAME(&view->pending)->values[FRAME_LEFT]);
    if (scene->legal->count == 0 || state_step(scene->scenario, view)->prompt)
        return NULL;
    if (step == STEP_ORDER)
        return prompt_for_orders(scene);
    return SCENE_SAY(scene,
                     step == STEP_SECTION ? "{side}: choose the section for {card}."
                     : step == STEP_PICK && scene->legal->count > 1
                         ? prompt_for_special(view->card)
                         : prompt_in_action(scene->legal),
                     mover, view->card);
}

// A unit that can attack from where it stands is taken to mean to.
static bool has_target(const ActionList *legal, int piece) {
    for (int i = 0; i < legal->count; i++)
        if (legal->items[i].kind == ACT_BATTLE && legal->items[i].subject == piece)
            return true;
    return false;
}

// What the action gives up: the first battle ends all movement, and the turn's end all battles.
static const char *warning_of(Scene *scene, Action action) {
    const State *view = scene->view;
    const ActionList *legal = scene->legal;
    int forfeited = action.kind == ACT_END ? ACT_BATTLE : ACT_MOVE;
    bool forfeits =
        action.kind == ACT_END || (action.kind == ACT_BATTLE && step_of(view) == STEP_MOVE);
    for (int i = 0; forfeits && i < legal->count; i++) {
        int piece = legal->items[i].subject;
        if (legal->items[i].kind != forfeited ||
            (forfeited == ACT_MOVE &&
             (cell_of(view, piece) == cell_of(view, action.subject) || has_target(legal, piece))))
            continue;
        return SCENE_SAY(scene,
                         forfeited == ACT_MOVE
                             ? "{piece} has not moved, and nothing moves after the first battle."
                             : "{piece} can still attack.",
                         piece);
    }
    return NULL;
}

static void offer_action(Scene *scene, Action action) {
    OfferView offer = scene_offer_of(scene, action);
    if (action.kind == ACT_PLAY || action.kind == ACT_DISCARD)
        offer.card = cards_card_names[action.subject];
    offer.warning = warning_of(scene, action);
    scene_add_offer(scene, &offer);
}

static void offer_second_thoughts(Scene *scene) {
    for (int unit = 0; unit < scene->view->unit_count; unit++)
        for (int hour = 1; hour <= 12 && has_mark(scene->view, unit, FACED); hour++)
            if (state_check(scene->scenario, scene->view, action_of(ACT_FACE, unit, hour), NULL))
                offer_action(scene, action_of(ACT_FACE, unit, hour));
}

// Steps every unit that can, over and over, since one may clear the way for the one behind it.
static int plan_advance(const Scenario *scenario, State *state, int side, Action *steps) {
    int count = 0;
    for (int before = -1; count > before;) {
        before = count;
        for (int unit = 0; unit < state->unit_count && count < COMMAND_STEP_LIMIT; unit++) {
            if (!is_fielded_unit(scenario, state, unit, state->active))
                continue;
            Action step = {.kind = ACT_MOVE,
                           .subject = unit,
                           .object = grid_of(scenario)->neighbours[cell_of(state, unit)][side]};
            if (step.object != NO_CELL && state_check(scenario, state, step, NULL)) {
                state_apply(scenario, state, step, NULL);
                steps[count++] = step;
            }
        }
    }
    return count;
}

static void offer_advances(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    State *state = malloc(scenario->state_size);
    int forward = forward_hour(view->active);
    for (int turned = 0; state && turned < HEX_SIDES; turned++) {
        int side = (turned + (view->active == SIDE_FIRST ? 3 : 0)) % HEX_SIDES; // left to right
        if (!cards_side_points(scenario, side, forward))
            continue;
        Action steps[COMMAND_STEP_LIMIT];
        memcpy(state, view, scenario->state_size);
        int count = plan_advance(scenario, state, side, steps);
        int veer = (hex_side_hour(grid_of(scenario), side) - forward + 12) % 12;
        if (count > 1)
            scene_add_offer(scene, &(OfferView){"button", scene_command(scene, steps, count),
                                                .label = veer == 0  ? "All advance"
                                                         : veer < 6 ? "All advance ↗"
                                                                    : "All advance ↖"});
    }
    free(state);
}

static void offer_tries(Scene *scene) {
    int step = step_of(scene->view), card = scene->view->card;
    const char *pick = step != STEP_PICK  ? "order {piece}"
                       : card == RALLY    ? "rally {piece}"
                       : card == MARKSMAN ? "shoot {piece}"
                                          : "send {piece}";
    const char *go = step == STEP_RETREAT    ? "retreat {piece} {target}"
                     : step == STEP_WITHDRAW ? "withdraw {piece} {target}"
                     : step == STEP_PICK     ? "reinforce {piece} {target}"
                                             : "move {piece} {target}";
    if (step != STEP_MOVE && step != STEP_BATTLE)
        scene_add_try(scene, "piece", pick);
    scene_add_try(scene, "cell", go);
    scene_add_try(scene, "target", "battle {piece} {target}");
}

void cards_offer(Scene *scene) {
    for (int i = 0; i < scene->legal->count; i++)
        offer_action(scene, scene->legal->items[i]);
    offer_second_thoughts(scene);
    if (step_of(scene->view) == STEP_MOVE)
        offer_advances(scene);
    offer_tries(scene);
}
