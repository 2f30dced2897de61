// How good a position is for the first side, within SCORE_LIMIT of 0.
#pragma once

#include "ai/policy.h"

enum { SCORE_LIMIT = 1000 };

int score_of_lead(const Scenario *scenario, const State *state, int64_t lead);
// The rule set's own lead, with what the signs add to it. For the start of a turn.
int64_t schooled_lead(const Scenario *scenario, const Schooling *schooling, const State *state);
// How much of the game is still to come, out of WEIGHT_SCALE.
int share_to_come(const Scenario *scenario, const State *state);
// NULL if there is none, or the scenario has too many pieces for it.
const Net *schooled_net(const Scenario *scenario, const Schooling *schooling);
