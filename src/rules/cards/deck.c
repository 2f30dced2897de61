// Drawing cards, and keeping them secret.
#include "rules/cards/cards.h"

int cards_drawing_side(const Scenario *scenario, const State *state) {
    for (int side = 0; side < SIDE_COUNT; side++)
        if (state->held[side] < scenario->setup->hand_size[side])
            return side;
    return ACTOR_NOBODY;
}

int cards_count(const uint8_t pile[CARD_COUNT]) {
    int count = 0;
    for (int card = 0; card < CARD_COUNT; card++)
        count += pile[card];
    return count;
}

static void reshuffle(State *state, Sink *sink) {
    for (int card = 0; card < CARD_COUNT; card++) {
        state->deck[card] = state->discards[card];
        state->discards[card] = 0;
    }
    TELL(sink, RULE_RESHUFFLE, "The deck has run out, and the discards are reshuffled.");
}

void cards_begin_drawing(const Scenario *scenario, State *state, Sink *sink) {
    if (cards_drawing_side(scenario, state) == ACTOR_NOBODY) {
        go_to_step(state, STEP_PLAY);
        REPORT(sink, .kind = EVENT_HEADING, .rule = RULE_TURN, .says = "Turn {n}: {side} to play.",
               state->turn, state->active);
        return;
    }
    go_to_step(state, STEP_DRAW);
    if (cards_count(state->deck) == 0)
        reshuffle(state, sink);
}

static void list_draws(const Scenario *scenario, const State *state, ActionList *list) {
    for (int card = 0; card < CARD_COUNT; card++)
        if (state->deck[card] > 0)
            action_add(list, ACT_DRAW, card, 0);
}

static bool check_draw(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return state->deck[action.subject] > 0 ||
           REFUSE(sink, RULE_HAND, "No {card} is left in the deck.", action.subject);
}

static void draw(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int side = cards_drawing_side(scenario, state), card = action.subject;
    state->deck[card]--;
    state->hands[side][card]++;
    state->held[side]++;
    REPORT(sink, .rule = RULE_HAND, .secrecy = known_only_to(side), .says = "{side} draws {card}.",
           side, card);
    if (state->held[side] == scenario->setup->hand_size[side])
        REPORT(sink, .rule = RULE_HAND, .secrecy = told_instead_to_others(side),
               .says = "{side} draws up to {card|cards}.", side, state->held[side]);
    cards_begin_drawing(scenario, state, sink);
}

static int copies_left(const Scenario *scenario, const State *state, Action outcome) {
    return state->deck[outcome.subject];
}

const ActionKind cards_draw = {.verb = "draw",
                               .arguments = {&cards_argument_card},
                               .steps = 1 << STEP_DRAW,
                               .list = list_draws,
                               .check = check_draw,
                               .apply = draw,
                               .weight = copies_left};

void cards_conceal(const Scenario *scenario, State *state, Viewer viewer) {
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int card = 0; card < CARD_COUNT && !may_see(viewer, known_only_to(side)); card++) {
            state->deck[card] += state->hands[side][card];
            state->hands[side][card] = 0;
        }
}

void cards_redeal(const Scenario *scenario, State *view, Random *random) {
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int dealt = cards_count(view->hands[side]); dealt < view->held[side]; dealt++) {
            int ticket = random_below(random, cards_count(view->deck)), card = 0;
            while (ticket >= view->deck[card])
                ticket -= view->deck[card++];
            view->deck[card]--;
            view->hands[side][card]++;
        }
}
