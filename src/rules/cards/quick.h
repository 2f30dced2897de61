// The hand-written player. It tries things out on its own view, and puts them back.
#pragma once

#include "players/choice.h"
#include "rules/cards/cards.h"

Action cards_quick(const Scenario *scenario, State *view, const Style *style, Random *random);
int cards_lead(const Scenario *scenario, const State *state);

// quick_orders.c: what one piece does with an order.
// What an order from the card in play would gain, over leaving the piece alone.
int cards_order_worth(const Scenario *scenario, State *view, int piece, const Style *style);
// Moves, then battles, then facings, then the end of the turn.
Action cards_carry_out_orders(const Scenario *scenario, State *view, const Style *style);

// quick_specials.c: the cards that pick a piece, and where to fall back to.
// The best use of the special card in play; ACT_END, worth 0, if there is none.
Choice cards_best_pick(const Scenario *scenario, State *view, const Style *style);
Action cards_best_refuge(const Scenario *scenario, State *view, const Style *style);
