// What the network of `search` is told of a position.
#pragma once

#include "ai/net.h"
#include "ai/policy.h"
#include "rules/cards/cards.h"

// The dice that each piece could bring against each other on its next turn. They take the longest
// to work out, so a trial move keeps those between the pieces that it has not touched.
typedef struct {
    Unit seen[NET_PIECES];
    uint8_t dice[NET_PIECES][NET_PIECES];
} Threats;

// `threats` is brought up to date, and starts as all zeros.
void cards_survey(const Scenario *scenario, State *state, int side, Threats *threats,
                  Inputs *inputs);
void cards_read_inputs(const Scenario *scenario, State *state, int side, Inputs *inputs);
