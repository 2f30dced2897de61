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

static void prompt_for_orders(const Scenario *scenario, const State *view, Text *out) {
    int left = scenario->setup->cards[view->card].pieces;
    for (int piece = 0; piece < view->piece_count; piece++)
        left -= has_mark(view, piece, ORDERED);
    SAY(scenario, out,
        view->card == ONE_IN_EACH ? "{side}: pick a piece to order in each section."
                                  : "{side}: pick {more piece|more pieces} to order.",
        view->active, left);
}

static void prompt_mover(const Scenario *scenario, const State *view, const ActionList *legal,
                         Text *out) {
    int side = cards_to_move(scenario, view), step = step_of(view);
    if (step == STEP_PLAY)
        SAY(scenario, out, "{side}: play a card.", side);
    else if (step == STEP_SECTION)
        SAY(scenario, out, "{side}: choose the section for {card}.", side, view->card);
    else if (step == STEP_ORDER)
        prompt_for_orders(scenario, view, out);
    else if (step == STEP_RETREAT)
        SAY(scenario, out, "{side}: {piece} must fall back {hex|hexes}. Pick the next hex.", side,
            piece_concerned(view), TOP_FRAME(&view->pending)->values[FRAME_LEFT]);
    else if (step == STEP_WITHDRAW)
        SAY(scenario, out, "{side}: pick the hex on your home row that {piece} goes back to.", side,
            piece_concerned(view));
    else if (step == STEP_PICK && legal->count > 1)
        SAY(scenario, out, prompt_for_special(view->card), side);
    else
        SAY(scenario, out, prompt_in_action(legal), side);
}

void cards_prompt(const Scenario *scenario, const State *view, const ActionList *legal, Text *out) {
    Actor mover = cards_to_move(scenario, view);
    if (mover == ACTOR_NOBODY)
        SAY(scenario, out, "The {side} army wins.", view->winner);
    else if (mover == ACTOR_DECK)
        SAY(scenario, out, "Draw a card for {side}.", cards_drawing_side(scenario, view));
    else if (mover == ACTOR_DICE)
        SAY(scenario, out, "Roll {die|dice}.", TOP_FRAME(&view->pending)->values[FRAME_LEFT]);
    else if (legal->count == 0)
        SAY(scenario, out, "{side} is to move.", mover);
    else
        prompt_mover(scenario, view, legal, out);
}

static const struct {
    const char *gesture, *label;
} manners[ACT_COUNT] = {
    [ACT_PLAY] = {"card", "Play {card}"},
    [ACT_DISCARD] = {"discard", "Play {card} to no effect"},
    [ACT_SECTION] = {"button", "The {section}"},
    [ACT_ORDER] = {"piece", "Order {piece}"},
    [ACT_DONE] = {"finish", "No more orders"},
    [ACT_MOVE] = {"cell", "Move {piece} to {hex}"},
    [ACT_FACE] = {"face", "Turn {piece} to {hour}"},
    [ACT_BATTLE] = {"target", "{piece} attacks {piece}"},
    [ACT_RETREAT] = {"cell", "{piece} falls back to {hex}"},
    [ACT_END] = {"finish", "End turn"},
    [ACT_RALLY] = {"piece", "Rally {piece}"},
    [ACT_REINFORCE] = {"cell", "{piece} arrives at {hex}"},
    [ACT_SHOOT] = {"piece", "Shoot at {piece}"},
    [ACT_SEND] = {"piece", "Send {piece} home"},
    [ACT_WITHDRAW] = {"cell", "{piece} goes back to {hex}"},
};

// A unit that can attack from where it stands is taken to mean to.
static bool has_target(const ActionList *legal, int piece) {
    for (int i = 0; i < legal->count; i++)
        if (legal->items[i].kind == ACT_BATTLE && legal->items[i].subject == piece)
            return true;
    return false;
}

// What the action gives up: the first battle ends all movement, and the turn's end all battles.
static void warn(const Scenario *scenario, const State *view, const ActionList *legal,
                 Action action, json_t *offer) {
    int forfeited = action.kind == ACT_END ? ACT_BATTLE : ACT_MOVE;
    bool forfeits =
        action.kind == ACT_END || (action.kind == ACT_BATTLE && step_of(view) == STEP_MOVE);
    for (int i = 0; forfeits && i < legal->count; i++) {
        int piece = legal->items[i].subject;
        if (legal->items[i].kind != forfeited ||
            (forfeited == ACT_MOVE &&
             (cell_of(view, piece) == cell_of(view, action.subject) || has_target(legal, piece))))
            continue;
        Text warning = {0};
        SAY(scenario, &warning,
            forfeited == ACT_MOVE
                ? "{piece} has not moved, and nothing moves after the first battle."
                : "{piece} can still attack.",
            piece);
        put(offer, "warning", string_from(&warning));
        return;
    }
}

static json_t *offer_action(const Scenario *scenario, const State *view, Action action,
                            Scene *scene) {
    const char *gesture = manners[action.kind].gesture;
    json_t *offer = scene_offer(scene, scenario, view, gesture, &action, 1);
    Text label = {0};
    SAY(scenario, &label, manners[action.kind].label, action.subject, action.object);
    put(offer, "label", string_from(&label));
    if (action.kind == ACT_PLAY || action.kind == ACT_DISCARD)
        put_string(offer, "card", cards_card_names[action.subject]);
    else if (strstr(manners[action.kind].label, "{piece}"))
        put_string(offer, "piece", scenario->piece_ids[action.subject]);
    if (strcmp(gesture, "cell") == 0)
        put(offer, "target", argument_to_json(&argument_hex, scenario, action.object));
    else if (action.kind == ACT_BATTLE)
        put_string(offer, "target", scenario->piece_ids[action.object]);
    else if (action.kind == ACT_FACE)
        put_number(offer, "target", (json_int_t)(action.object % 12) * DEGREES_AN_HOUR);
    if (action.kind == ACT_BATTLE || action.kind == ACT_RALLY || action.kind == ACT_SHOOT)
        put(offer, "rolls", json_true());
    return offer;
}

static void offer_second_thoughts(const Scenario *scenario, const State *view, Scene *scene) {
    for (int unit = 0; unit < view->piece_count; unit++)
        for (int hour = 1; hour <= 12 && has_mark(view, unit, FACED); hour++) {
            Action turn = {.kind = ACT_FACE, .subject = unit, .object = hour};
            if (cards_check(scenario, view, turn, NULL))
                offer_action(scenario, view, turn, scene);
        }
}

// Steps every unit that can, over and over, since one may clear the way for the one behind it.
static int plan_advance(const Scenario *scenario, State *state, int side, Action *steps) {
    int count = 0;
    for (int before = -1; count > before;) {
        before = count;
        for (int unit = 0; unit < state->piece_count && count < COMMAND_STEP_LIMIT; unit++) {
            if (!is_fielded_unit(scenario, state, unit, state->active))
                continue;
            Action step = {.kind = ACT_MOVE,
                           .subject = unit,
                           .object = grid_of(scenario)->neighbours[cell_of(state, unit)][side]};
            if (step.object != NO_CELL && cards_check(scenario, state, step, NULL)) {
                cards_apply(scenario, state, step, NULL);
                steps[count++] = step;
            }
        }
    }
    return count;
}

static void offer_advances(const Scenario *scenario, const State *view, Scene *scene) {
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
            put_string(scene_offer(scene, scenario, view, "button", steps, count), "label",
                       veer == 0  ? "All advance"
                       : veer < 6 ? "All advance ↗"
                                  : "All advance ↖");
    }
    free(state);
}

static void offer_tries(const State *view, json_t *tries) {
    int step = step_of(view), card = view->card;
    const char *pick = step != STEP_PICK  ? "order {piece}"
                       : card == RALLY    ? "rally {piece}"
                       : card == MARKSMAN ? "shoot {piece}"
                                          : "send {piece}";
    const char *go = step == STEP_RETREAT    ? "retreat {piece} {target}"
                     : step == STEP_WITHDRAW ? "withdraw {piece} {target}"
                     : step == STEP_PICK     ? "reinforce {piece} {target}"
                                             : "move {piece} {target}";
    if (step != STEP_MOVE && step != STEP_BATTLE)
        put_string(tries, "piece", pick);
    put_string(tries, "cell", go);
    put_string(tries, "target", "battle {piece} {target}");
}

void cards_offer(const Scenario *scenario, const State *view, const ActionList *legal,
                 Scene *scene) {
    for (int i = 0; i < legal->count; i++)
        warn(scenario, view, legal, legal->items[i],
             offer_action(scenario, view, legal->items[i], scene));
    offer_second_thoughts(scenario, view, scene);
    if (step_of(view) == STEP_MOVE)
        offer_advances(scenario, view, scene);
    offer_tries(view, scene->tries);
}
