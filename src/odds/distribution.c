#include "odds/distribution.h"

#include <stdlib.h>
#include <string.h>

// A word at a time, since keys are whole states of several kilobytes.
static uint64_t hash_of(const char *key, size_t size) {
    uint64_t hash = size, word = 0;
    for (size_t at = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, key + at, sizeof word);
        hash = ((hash << 23 | hash >> 41) ^ word) * 0x9E3779B97F4A7C15U;
    }
    return hash ^ hash >> 32;
}

// The slot that holds the key, or the empty one where it belongs.
static uint32_t *slot_for(const Distribution *distribution, const Share *wanted) {
    for (size_t at = wanted->hash;; at++) {
        uint32_t *slot = &distribution->slots[at & (distribution->slot_count - 1)];
        const Share *share = *slot ? &distribution->shares[*slot - 1] : NULL;
        if (!share || (share->hash == wanted->hash && share->size == wanted->size &&
                       memcmp(share->key, wanted->key, wanted->size) == 0))
            return slot;
    }
}

static bool make_room(Distribution *distribution) {
    Share *shares = array_grow(distribution->shares, distribution->count, &distribution->capacity,
                               sizeof *shares);
    if (!shares)
        return false;
    distribution->shares = shares;
    if (2 * distribution->count < distribution->slot_count)
        return true;
    size_t count = distribution->slot_count > 0 ? 4 * distribution->slot_count : 64;
    uint32_t *slots = calloc(count, sizeof *slots);
    if (!slots)
        return false;
    free(distribution->slots);
    distribution->slots = slots;
    distribution->slot_count = count;
    for (size_t i = 0; i < distribution->count; i++)
        *slot_for(distribution, &shares[i]) = (uint32_t)i + 1;
    return true;
}

bool distribution_add(Distribution *distribution, const void *key, size_t size, mpq_srcptr chance) {
    Share wanted = {.key = key, .size = size, .hash = hash_of(key, size)};
    if (!make_room(distribution))
        return false;
    uint32_t *slot = slot_for(distribution, &wanted);
    if (*slot == 0) {
        char *kept = arena_take(&distribution->keys, size + 1, 1);
        if (!kept)
            return false;
        wanted.key = memcpy(kept, key, size);
        distribution->shares[distribution->count++] = wanted;
        *slot = (uint32_t)distribution->count;
        mpq_init(distribution->shares[*slot - 1].chance);
    }
    mpq_add(distribution->shares[*slot - 1].chance, distribution->shares[*slot - 1].chance, chance);
    return true;
}

void distribution_free(Distribution *distribution) {
    for (size_t i = 0; i < distribution->count; i++)
        mpq_clear(distribution->shares[i].chance);
    free(distribution->shares);
    free(distribution->slots);
    arena_free(&distribution->keys);
    *distribution = (Distribution){0};
}
