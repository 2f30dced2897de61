// A way of leaning on a hand-written player. All zeros is `quick` itself, and `search` chooses
// among others. Each rule set reads the figures for its own game.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TRAIT_LIMIT = 40, WHIM_COUNT = 8, WHIM_LIMIT = 250 };

typedef struct Net Net;

// In percent of the usual, from -100 up.
typedef struct {
    int boldness;                // for fights at worse odds, and against heeding danger
    int haste;                   // for closing with the enemy
    int greed;                   // for objectives
    uint32_t whims[WHIM_COUNT];  // each the seed of a share of them; 0 for none
    bool schooled;               // it has `traits`
    int16_t traits[TRAIT_LIMIT]; // the rule set names them
    const Net *net;              // that judges moves and playouts, in place of signs; may be NULL
} Style;

// `span` at a trait of 100.
static inline int by_trait(const Style *style, int trait, int span) {
    return style->traits[trait] * span / 100;
}

static inline int leaning(int value, int percent) {
    return value + value * percent / 100;
}

// A liking or dislike of about `span`, which stays the same for one style and one thing, so that a
// plan holds together from step to step. Each `one` has its own seed, so a plan can change in part.
static inline int whim_about(const Style *style, int span, int kind, int one, int other) {
    uint32_t seed = style->whims[(uint32_t)one % WHIM_COUNT];
    if (seed == 0)
        return 0;
    uint32_t bits = seed + (uint32_t)kind * 0x9E3779B9U + (uint32_t)one * 0x85EBCA6BU +
                    (uint32_t)other * 0xC2B2AE35U;
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return ((int)(bits >> 24) - 128) * (int)(seed % WHIM_LIMIT) * span / (128 * 100);
}
