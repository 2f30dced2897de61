// Which pieces a card orders.
#include "rules/cards/cards.h"

static unsigned sections_of(const Scenario *scenario, const State *state, int piece) {
    return scenario->setup->sections[cell_of(state, piece)][side_of(scenario, piece)];
}

bool cards_applies(const Scenario *scenario, const State *state, int card, int piece) {
    const CardKind *kind = &cards_kinds[card];
    return is_fielded(scenario, state, piece, state->active) &&
           (kind->types >> type_of(scenario, piece) & 1) &&
           (kind->sections & sections_of(scenario, state, piece)) &&
           (card != FOLLOW_ME || spot_at(state, cell_of(state, piece))->general != NO_PIECE);
}

enum { EVERY_PIECE = -2 };

// Whether the card has orders enough for those given so far and one more piece, or EVERY_PIECE
// that it applies to. A piece on a dividing line takes the order of whichever section has one to
// spare, which works out if no group of sections has more pieces all to itself than orders.
static bool has_orders_for(const Scenario *scenario, const State *state, int more) {
    int each = scenario->setup->cards[state->card].pieces, confined[ALL_SECTIONS + 1] = {0};
    bool shared = state->card != ONE_IN_EACH;
    for (int piece = 0; piece < state->unit_count; piece++) {
        bool wanted = more == EVERY_PIECE ? cards_applies(scenario, state, state->card, piece)
                                          : piece == more || has_mark(state, piece, ORDERED);
        for (unsigned group = 1; wanted && group <= ALL_SECTIONS; group++)
            if ((sections_of(scenario, state, piece) & ~group) == 0 &&
                ++confined[group] > (shared ? each : each * __builtin_popcount(group)))
                return false;
    }
    return true;
}

bool cards_may_order(const Scenario *scenario, const State *state, int piece, Sink *sink) {
    const CardKind *kind = &cards_kinds[state->card];
    if (!cards_may_use(scenario, state, piece, RULE_ORDER, sink))
        return false;
    if (has_mark(state, piece, ORDERED))
        return REFUSE(sink, RULE_ORDER, "{piece} has its order already.", piece);
    if (!(kind->sections & sections_of(scenario, state, piece)))
        return REFUSE(sink, RULE_SECTIONS, "{piece} is outside the section that {card} orders.",
                      piece, state->card);
    if (!cards_applies(scenario, state, state->card, piece))
        return REFUSE(sink, kind->rule, "{card} does not order {piece}.", state->card, piece);
    return has_orders_for(scenario, state, piece) ||
           REFUSE(sink, RULE_ORDER, "{card} has no order left for {piece}.", state->card, piece);
}

static void give_order(State *state, int piece, Sink *sink) {
    state->pieces[piece].marks |= ORDERED;
    TELL(sink, RULE_ORDER, "{piece} is ordered.", piece);
}

static void finish_orders(const Scenario *scenario, State *state, Sink *sink) {
    go_to_step(state, STEP_MOVE);
    for (int piece = 0; state->card == DIG_IN && piece < state->unit_count; piece++)
        if (has_mark(state, piece, ORDERED))
            cards_dig(scenario, state, piece, sink);
}

static void order_all(const Scenario *scenario, State *state, unsigned sections, Sink *sink) {
    int count = 0;
    for (int piece = 0; piece < state->unit_count; piece++)
        if (cards_applies(scenario, state, state->card, piece) &&
            (sections & sections_of(scenario, state, piece))) {
            give_order(state, piece, sink);
            count++;
        }
    if (count == 0)
        TELL(sink, RULE_ORDER, "It finds no piece to order.");
    finish_orders(scenario, state, sink);
}

void cards_begin_orders(const Scenario *scenario, State *state, Sink *sink) {
    if (has_orders_for(scenario, state, EVERY_PIECE))
        order_all(scenario, state, ALL_SECTIONS, sink);
    else
        go_to_step(state, STEP_ORDER);
}

static void list_sections(const Scenario *scenario, const State *state, ActionList *list) {
    for (int section = 0; section < SECTION_COUNT; section++)
        action_add(list, ACT_SECTION, section, 0);
}

static void choose_section(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL(sink, RULE_SECTIONS, "The order goes to the {section}.", action.subject);
    order_all(scenario, state, 1U << action.subject, sink);
}

static void list_orders(const Scenario *scenario, const State *state, ActionList *list) {
    for (int piece = 0; piece < state->unit_count; piece++)
        if (cards_may_order(scenario, state, piece, NULL))
            action_add(list, ACT_ORDER, piece, 0);
}

static bool check_order(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return cards_may_order(scenario, state, action.subject, sink);
}

static bool has_an_order_left(const Scenario *scenario, const State *state) {
    int given = 0;
    for (int piece = 0; piece < state->unit_count; piece++)
        given += has_mark(state, piece, ORDERED);
    if (given >= scenario->setup->cards[state->card].pieces *
                     (state->card == ONE_IN_EACH ? SECTION_COUNT : 1))
        return false;
    for (int piece = 0; piece < state->unit_count; piece++)
        if (cards_may_order(scenario, state, piece, NULL))
            return true;
    return false;
}

static void order(const Scenario *scenario, State *state, Action action, Sink *sink) {
    give_order(state, action.subject, sink);
    if (!has_an_order_left(scenario, state))
        finish_orders(scenario, state, sink);
}

static void list_done(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_DONE, 0, 0);
}

static void done(const Scenario *scenario, State *state, Action action, Sink *sink) {
    finish_orders(scenario, state, sink);
}

const ActionKind cards_section = {.verb = "section",
                                  .arguments = {&cards_argument_section},
                                  .steps = 1 << STEP_SECTION,
                                  .list = list_sections,
                                  .apply = choose_section,
                                  .gesture = "button",
                                  .label = "The {section}"};

const ActionKind cards_order = {.verb = "order",
                                .arguments = {&argument_piece},
                                .steps = 1 << STEP_ORDER,
                                .list = list_orders,
                                .check = check_order,
                                .apply = order,
                                .gesture = "piece",
                                .label = "Order {piece}"};

const ActionKind cards_done = {.verb = "done",
                               .steps = 1 << STEP_ORDER,
                               .list = list_done,
                               .apply = done,
                               .gesture = "finish",
                               .label = "No more orders"};
