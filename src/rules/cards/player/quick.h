// The hand-written player. It tries things out on its own view, and puts them back.
#pragma once

#include "ai/choice.h"
#include "ai/policy.h"
#include "rules/cards/cards.h"

// The traits of a style. ONE_HEX_OFF is the first of RANGES_TOLD, for infantry.
enum { RANGES_TOLD = 5 };
enum {
    ATTACKS,
    FINISHES_OFF,
    GOES_FOR_THE_WIN,
    SPARES_LAST_FIGURE,
    SPARES_TWO_FIGURES,
    FEARS_DEFEAT,
    HURRIES_LATE,
    DARES_LATE,
    TAKES_COVER,
    SHUNS_HINDRANCE,
    KEEPS_COMPANY,
    SHUNS_EDGE,
    KEEPS_A_WAY_BACK,
    STRADDLES,
    GUARDS,
    HOLDS_TO_WIN,
    NEARS_OBJECTIVES,
    GUNS_CLOSE,
    HORSE_CLOSES,
    WEAK_RETIRE,
    FULL_CLOSE,
    LEADS,
    LEADS_THE_STRONG,
    SAVES_ORDERS,
    SAVES_SPECIALS,
    PICKS,
    KEEPS_SECTIONS,
    GANGS_UP,
    ONE_HEX_OFF,
    TRAIT_COUNT = ONE_HEX_OFF + RANGES_TOLD
};

// The signs of a side. SIGN_SPECIALS is the first of one for each card that is not a section's.
enum {
    SIGN_PRESENT,
    SIGN_FLAGS_WANTED,
    SIGN_NEARLY_WON,
    SIGN_HOLDINGS,
    SIGN_WAY_TO_OBJECTIVES,
    SIGN_FIGURES_LOST,
    SIGN_LAST_FIGURES,
    SIGN_TWO_FIGURES,
    SIGN_DANGER,
    SIGN_WORST_DANGER,
    SIGN_WAY_TO_ENEMY,
    SIGN_CLOSE,
    SIGN_GUNS_IN_RANGE,
    SIGN_COVER,
    SIGN_ON_THE_EDGE,
    SIGN_LED,
    SIGN_WEAK_IN_REACH,
    SIGN_ORDERS_IN_HAND,
    SIGN_USEFUL_ORDERS,
    SIGN_SPECIALS,
    SIGN_COUNT = SIGN_SPECIALS + CARD_COUNT - ONE_IN_EACH
};

extern const Schooling cards_schooling;
extern const Net cards_net;
void cards_read_signs(const Scenario *scenario, const State *state, int side, Signs *signs);

// traits.c: what the traits add to the worths of `quick`.
int cards_schooled_standing(const Scenario *scenario, const State *view, int piece,
                            const Style *style);
int cards_schooled_caution(const Scenario *scenario, const State *view, int unit,
                           const Style *style);
int cards_schooled_attack(const Scenario *scenario, const State *view, int target, int worth,
                          const Style *style);
int cards_schooled_card(const Scenario *scenario, const State *view, int card, int worth,
                        const Style *style);

Action cards_quick(const Scenario *scenario, State *view, const Style *style, Random *random);
int cards_evaluate(const Scenario *scenario, const State *state);
// What a card would gain if it were played now.
int cards_card_worth(const Scenario *scenario, State *view, int card, const Style *style);
Choice cards_best_section(const Scenario *scenario, State *view, const Style *style);

// planner.c: for a style with a network. False for a decision that it leaves to `quick`.
bool cards_plan(const Scenario *scenario, State *view, const Style *style, Action *action);

// quick_orders.c: what one piece does with an order.
// What an order from the card in play would gain, over leaving the piece alone.
int cards_order_worth(const Scenario *scenario, State *view, int piece, const Style *style);
// Staying, as ACT_END, and then up to `wanted` moves, the best first. `moves` needs one to spare.
int cards_likely_moves(const Scenario *scenario, State *view, int piece, const Style *style,
                       int wanted, Choice *moves);
// Battles, then facings, then the end of the turn.
Action cards_fight(const Scenario *scenario, State *view, const Style *style);
// Moves, and then the same.
Action cards_carry_out_orders(const Scenario *scenario, State *view, const Style *style);

// quick_specials.c: the cards that pick a piece, and where to fall back to.
// The best use of the special card in play; ACT_END, worth 0, if there is none.
Choice cards_best_pick(const Scenario *scenario, State *view, const Style *style);
Action cards_best_refuge(const Scenario *scenario, State *view, const Style *style);
