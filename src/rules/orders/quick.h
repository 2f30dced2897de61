// The hand-written player: a general who writes orders, and line commanders who carry them out.
#pragma once

#include "players/choice.h"
#include "rules/orders/orders.h"

Action orders_quick(const Scenario *scenario, State *view, const Style *style, Random *random);
int orders_lead(const Scenario *scenario, const State *state);

// The order that the general would like a line to have, or none to leave it as it is.
Order orders_wish_for(const Scenario *scenario, const State *view, int commander, const Style *style);
// False if the line has nothing more to do in this phase. NO_UNIT stands for the units of no line.
bool orders_next_for_line(const Scenario *scenario, const State *view, int commander,
                          Action *action, const Style *style);
// The same for the higher commanders, and for units that have no commander.
bool orders_next_for_staff(const Scenario *scenario, const State *view, Action *action, const Style *style);
