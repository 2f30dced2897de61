// Exact probabilities by key, where equal keys add up. A key is any bytes: a state, or an outcome.
#pragma once

#include "base/arena.h"

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *key; // with a zero byte after it
    size_t size;
    uint64_t hash;
    mpq_t chance;
} Share;

// Start from `Distribution distribution = {0}`. Shares stay in the order of their first arrival.
typedef struct {
    Share *shares;
    size_t count, capacity;
    uint32_t *slots; // an open hash table of one more than a share's index
    size_t slot_count;
    Arena keys;
} Distribution;

bool distribution_add(Distribution *distribution, const void *key, size_t size, mpq_srcptr chance);
void distribution_free(Distribution *distribution);
