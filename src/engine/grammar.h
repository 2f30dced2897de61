// Actions as text: a verb and its arguments, such as `move u1 E5`.
#pragma once

#include "engine/scenario.h"

// One command may stand for several steps, as `order u1, u2` does.
bool action_parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                  Text *why);
void action_format(const Scenario *scenario, const State *state, Action action, Text *out);
