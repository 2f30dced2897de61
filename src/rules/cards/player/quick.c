// Which card to play, and whom to order with it.
#include "rules/cards/player/quick.h"

enum { ORDER_COST = 6, SPECIAL_COST = 40, CARD_WHIM = 250 };

// What an order would gain for each piece, worked out when first asked for.
typedef struct {
    bool known[UNIT_LIMIT];
    int of[UNIT_LIMIT];
} Worths;

static int worth_of(const Scenario *scenario, State *view, Worths *worths, int piece,
                    const Style *style) {
    if (!worths->known[piece])
        worths->of[piece] = max(0, cards_order_worth(scenario, view, piece, style));
    worths->known[piece] = true;
    return worths->of[piece];
}

static Choice best_order(const Scenario *scenario, State *view, Worths *worths,
                         const Style *style) {
    Choice best = {{.kind = ACT_DONE}, 0};
    for (int piece = 0; piece < view->unit_count; piece++)
        if (cards_may_order(scenario, view, piece, NULL))
            consider(&best, worth_of(scenario, view, worths, piece, style), ACT_ORDER, piece, 0);
    return best;
}

Choice cards_best_section(const Scenario *scenario, State *view, const Style *style) {
    int sums[SECTION_COUNT] = {0};
    for (int piece = 0; piece < view->unit_count; piece++) {
        if (!cards_applies(scenario, view, view->card, piece))
            continue;
        int worth = max(0, cards_order_worth(scenario, view, piece, style));
        for (int section = 0; section < SECTION_COUNT; section++)
            if (scenario->setup->sections[cell_of(view, piece)][view->active] >> section & 1)
                sums[section] += worth;
    }
    Choice best = {.worth = INT_MIN};
    for (int section = 0; section < SECTION_COUNT; section++)
        consider(&best, sums[section], ACT_SECTION, section, 0);
    return best;
}

static int orders_worth(const Scenario *scenario, State *view, Worths *worths, const Style *style) {
    int sum = 0;
    for (Choice next; (next = best_order(scenario, view, worths, style)).worth > 0;) {
        view->pieces[next.action.subject].marks = ORDERED;
        sum += next.worth;
    }
    cards_clear_orders(view);
    return sum;
}

// `plain` holds the worths of an ordinary order, which all the section cards share.
static int card_worth(const Scenario *scenario, State *view, int card, Worths *plain,
                      const Style *style) {
    view->card = (int16_t)card;
    if (card >= RALLY)
        return cards_best_pick(scenario, view, style).worth;
    if (card == DOUBLE_QUICK || card == VOLLEY)
        return cards_best_section(scenario, view, style).worth;
    if (card <= WHOLE_ARMY)
        return orders_worth(scenario, view, plain, style);
    return orders_worth(scenario, view, &(Worths){0}, style);
}

int cards_card_worth(const Scenario *scenario, State *view, int card, const Style *style) {
    int worth = card_worth(scenario, view, card, &(Worths){0}, style);
    view->card = (int16_t)card;
    return worth;
}

// Of two cards that do as much now, it keeps the one that may do more later.
static int cost_of(const Scenario *scenario, int card) {
    return card >= ONE_IN_EACH ? SPECIAL_COST
                               : ORDER_COST * min(scenario->setup->cards[card].pieces, 6);
}

static Action best_card(const Scenario *scenario, State *view, const Style *style) {
    Worths plain = {0};
    Choice best = {.worth = INT_MIN};
    go_to_step(view, STEP_MOVE);
    for (int card = 0; card < CARD_COUNT; card++) {
        if (view->hands[view->active][card] == 0)
            continue;
        int worth = card_worth(scenario, view, cards_effect_of(view, card), &plain, style);
        worth += style->schooled ? cards_schooled_card(scenario, view, card, worth, style) : 0;
        consider(&best,
                 worth - cost_of(scenario, card) + whim_about(style, CARD_WHIM, ACT_PLAY, card, 0),
                 ACT_PLAY, card, 0);
    }
    return best.action;
}

Action cards_quick(const Scenario *scenario, State *view, const Style *style, Random *random) {
    Action planned;
    if (style->net && cards_plan(scenario, view, style, &planned))
        return planned;
    switch (step_of(view)) {
    case STEP_PLAY:
        return best_card(scenario, view, style);
    case STEP_SECTION:
        return cards_best_section(scenario, view, style).action;
    case STEP_ORDER:
        return best_order(scenario, view, &(Worths){0}, style).action;
    case STEP_PICK:
        return cards_best_pick(scenario, view, style).action;
    case STEP_RETREAT:
    case STEP_WITHDRAW:
        return cards_best_refuge(scenario, view, style);
    default:
        return cards_carry_out_orders(scenario, view, style);
    }
}
