// Randomness that depends only on its key, so that any roll of any game can be had again.
#pragma once

#include "engine/actor.h"

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

// The `index`th decision or roll of one actor in one game.
Random random_keyed(uint64_t seed, uint64_t game, Actor stream, uint64_t index);
// From 0 to `limit` - 1.
int random_below(Random *random, int limit);
