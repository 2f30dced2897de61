// Hands each action to the part of the rulebook that it belongs to.
#include "rules/cards/cards.h"

static const ActionRules *const rules_of[ACT_COUNT] = {
    [ACT_DRAW] = &cards_draw,         [ACT_PLAY] = &cards_play,
    [ACT_DISCARD] = &cards_discard,   [ACT_SECTION] = &cards_section,
    [ACT_ORDER] = &cards_order,       [ACT_DONE] = &cards_done,
    [ACT_MOVE] = &cards_move,         [ACT_FACE] = &cards_face,
    [ACT_BATTLE] = &cards_battle,     [ACT_ROLL] = &cards_roll,
    [ACT_RETREAT] = &cards_retreat,   [ACT_END] = &cards_end,
    [ACT_RALLY] = &cards_rally,       [ACT_REINFORCE] = &cards_reinforce,
    [ACT_SHOOT] = &cards_shoot,       [ACT_SEND] = &cards_send,
    [ACT_WITHDRAW] = &cards_withdraw,
};

static const char *const out_of_sequence[STEP_OVER + 1] = {
    [STEP_DRAW] = "A card must be drawn first.",
    [STEP_PLAY] = "{side} must play a card first.",
    [STEP_SECTION] = "{side} must choose a section first.",
    [STEP_ORDER] = "{side} must finish giving orders first.",
    [STEP_MOVE] = "The card has given all its orders, and {side} is to move and battle.",
    [STEP_BATTLE] = "The card has given all its orders, and {side} is to battle.",
    [STEP_PICK] = "{side} must use the special card, or end the turn.",
    [STEP_BATTLE_ROLL] = "The dice must be rolled first.",
    [STEP_RETREAT] = "{side} must choose the retreat first.",
    [STEP_RALLY_ROLL] = "The dice must be rolled first.",
    [STEP_MARKSMAN_ROLL] = "The dice must be rolled first.",
    [STEP_WITHDRAW] = "{side} must choose where the unit goes back to.",
    [STEP_OVER] = "The game is over.",
};

Actor cards_to_move(const Scenario *scenario, const State *state) {
    int step = step_of(state);
    if (step == STEP_OVER)
        return ACTOR_NOBODY;
    if (step == STEP_RETREAT || step == STEP_WITHDRAW)
        return side_of(scenario, piece_concerned(state));
    return step == STEP_DRAW           ? ACTOR_DECK
           : is_due(&cards_roll, step) ? ACTOR_DICE
                                       : (Actor)state->active;
}

void cards_list_actions(const Scenario *scenario, const State *state, ActionList *list) {
    list_due(rules_of, ACT_COUNT, step_of(state), scenario, state, list);
}

int cards_weight(const Scenario *scenario, const State *state, Action outcome) {
    return outcome.kind == ACT_DRAW ? state->deck[outcome.subject]
                                    : scenario->setup->faces[outcome.subject];
}

bool cards_check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!is_due(rules_of[action.kind], step_of(state)))
        return REFUSE(sink, RULE_TURN, out_of_sequence[step_of(state)],
                      cards_to_move(scenario, state));
    return !rules_of[action.kind]->check ||
           rules_of[action.kind]->check(scenario, state, action, sink);
}

void cards_apply(const Scenario *scenario, State *state, Action action, Sink *sink) {
    rules_of[action.kind]->apply(scenario, state, action, sink);
}
