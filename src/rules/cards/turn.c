// The sequence of play: from the card to the end of a side's turn.
#include "rules/cards/cards.h"

static void list_hand(const State *state, int kind, ActionList *list) {
    for (int card = 0; card < CARD_COUNT; card++)
        if (state->hands[state->active][card] > 0)
            action_add(list, kind, card, 0);
}

static void list_plays(const Scenario *scenario, const State *state, ActionList *list) {
    list_hand(state, ACT_PLAY, list);
}

static void list_discards(const Scenario *scenario, const State *state, ActionList *list) {
    list_hand(state, ACT_DISCARD, list);
}

static bool check_held(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return state->hands[state->active][action.subject] > 0 ||
           REFUSE(sink, RULE_HAND, "{side} does not hold {card}.", state->active, action.subject);
}

int cards_effect_of(const State *state, int card) {
    int copied = state->last_card[enemy_of(state->active)];
    return card == ANSWER_IN_KIND && copied != NO_CARD ? copied : card;
}

static void lay_down(State *state, int card) {
    state->hands[state->active][card]--;
    state->held[state->active]--;
    state->discards[card]++;
    state->last_card[state->active] = (int16_t)cards_effect_of(state, card);
}

static void play(const Scenario *scenario, State *state, Action action, Sink *sink) {
    lay_down(state, action.subject);
    int card = state->card = state->last_card[state->active];
    TELL(sink, cards_kinds[action.subject].rule, "{side} plays {card}.", state->active,
         action.subject);
    if (card != action.subject)
        TELL(sink, cards_kinds[card].rule, "It copies {card}.", card);
    if (card == DOUBLE_QUICK || card == VOLLEY)
        go_to_step(state, STEP_SECTION);
    else if (card >= RALLY)
        go_to_step(state, STEP_PICK);
    else
        cards_begin_orders(scenario, state, sink);
}

static void discard(const Scenario *scenario, State *state, Action action, Sink *sink) {
    lay_down(state, action.subject);
    TELL(sink, RULE_NO_EFFECT, "{side} plays {card} to no effect.", state->active, action.subject);
    cards_end_turn(scenario, state, sink);
}

void cards_clear_orders(State *state) {
    state->card = NO_CARD;
    for (int piece = 0; piece < state->unit_count; piece++)
        state->pieces[piece].marks = state->pieces[piece].battles = 0;
}

void cards_end_turn(const Scenario *scenario, State *state, Sink *sink) {
    for (int piece = 0; piece < state->unit_count; piece++)
        cards_face_by_default(scenario, state, piece, sink);
    if (cards_judge_victory(scenario, state, sink))
        return;
    bool turn_is_over = state->active != scenario->setup->first;
    if (turn_is_over && state->turn == scenario->turn_limit) {
        cards_judge_time(scenario, state, sink);
        return;
    }
    cards_clear_orders(state);
    state->turn = (int16_t)(state->turn + turn_is_over);
    state->active = (int16_t)enemy_of(state->active);
    cards_begin_drawing(scenario, state, sink);
}

static bool is_only_the_end_left(const Scenario *scenario, const State *state) {
    ActionList counted = {.sample = 1};
    state_list(scenario, state, &counted);
    return counted.count == 1;
}

void cards_resume(const Scenario *scenario, State *state, Sink *sink) {
    if (cards_judge_victory(scenario, state, sink))
        return;
    if (step_of(state) == STEP_PICK || is_only_the_end_left(scenario, state))
        cards_end_turn(scenario, state, sink);
}

static void list_end(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_END, 0, 0);
}

static void end(const Scenario *scenario, State *state, Action action, Sink *sink) {
    cards_end_turn(scenario, state, sink);
}

const ActionKind cards_play = {.verb = "play",
                               .arguments = {&cards_argument_card},
                               .steps = 1 << STEP_PLAY,
                               .list = list_plays,
                               .check = check_held,
                               .apply = play,
                               .gesture = "card",
                               .label = "Play {card}"};

const ActionKind cards_discard = {.verb = "discard",
                                  .arguments = {&cards_argument_card},
                                  .steps = 1 << STEP_PLAY,
                                  .list = list_discards,
                                  .check = check_held,
                                  .apply = discard,
                                  .gesture = "discard",
                                  .label = "Play {card} to no effect"};

const ActionKind cards_end = {.verb = "end",
                              .steps = 1 << STEP_MOVE | 1 << STEP_BATTLE | 1 << STEP_PICK,
                              .list = list_end,
                              .apply = end,
                              .gesture = "finish",
                              .label = "End turn"};
