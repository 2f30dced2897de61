// Plays a run of numbered games. A game follows from the seed and its number alone, so runs can
// be played anywhere, in any order, and added up by findings.h.
#pragma once

#include "players/player.h"

enum { ARM_LIMIT = 2 };

typedef struct {
    int arm_count;
    const Scenario *arms[ARM_LIMIT];
    Player players[SIDE_COUNT];
    uint64_t seed;
    int64_t first, count;
} Trial;

// A tally whose numbers are all sums. NULL if memory has run out.
json_t *trial_play(const Trial *trial);
