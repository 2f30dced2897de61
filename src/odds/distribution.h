// Exact probabilities by key, where equal keys add up. A key is any bytes: a state, or an outcome.
#pragma once

#include <gmp.h>
#include <jansson.h>
#include <stdbool.h>

typedef struct {
    const char *key; // not aligned
    size_t size;
    mpq_t chance;
} Share;

// Start from `Distribution distribution = {0}`. Shares stay in the order of their first arrival.
typedef struct {
    json_t *indices; // jansson's hash table
    Share *shares;
    size_t count, capacity;
} Distribution;

bool distribution_add(Distribution *distribution, const void *key, size_t size, mpq_srcptr chance);
void distribution_free(Distribution *distribution);
