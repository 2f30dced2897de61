// A small network that judges a position for one side, in whole numbers so that all machines agree.
// Each piece passes through one layer. The sums for the two sides, and what is known of the whole
// field, pass through a second.
#pragma once

#include "ai/policy.h"

enum { NET_PIECES = 48, NET_INPUTS = 40, NET_TRAITS = 24, NET_VERDICTS = 32 };
enum { NET_SUMS = 2 * NET_TRAITS + NET_INPUTS, NET_POOLING = 4 };
// What stands for one: in an input, between the layers, in a weight, and in the log of the odds.
enum { INPUT_ONE = 64, SUM_ONE = 256, WEIGHT_ONE = 1024, ODDS_ONE = 1000 };
// These keep every sum within 32 bits.
enum { INPUT_MOST = 255, NET_MOST = 4095 };

typedef struct {
    int count;
    int16_t field[NET_INPUTS];
    bool hostile[NET_PIECES];
    int16_t pieces[NET_PIECES][NET_INPUTS];
} Inputs;

struct Net {
    // It reads none of the enemy's secrets, and leaves the state as it was.
    void (*read)(const Scenario *scenario, State *state, int side, Inputs *inputs);
    int16_t traits[2][NET_TRAITS][NET_INPUTS]; // for the side's own pieces, and for the enemy's
    int16_t verdicts[NET_VERDICTS][NET_SUMS];  // the first alone may be negative
    int16_t odds[NET_VERDICTS];
};

// The log of the odds that the side beats `quick`.
int net_odds(const Net *net, const Inputs *inputs);
// From -SCORE_LIMIT for a loss to SCORE_LIMIT for a win.
int net_score(const Net *net, const Scenario *scenario, State *state, int side);
