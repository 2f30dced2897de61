#include "odds/distribution.h"

#include "base/arena.h"

#include <stdlib.h>

static Share *add_share(Distribution *distribution, const char *key, size_t size) {
    json_t *indices = distribution->indices;
    Share *shares = array_grow(distribution->shares, distribution->count, &distribution->capacity,
                               sizeof *shares);
    if (!shares)
        return NULL;
    distribution->shares = shares;
    // jansson has no way to find a binary key's own copy, so the value holds one.
    json_t *entry =
        json_pack("[Io]", (json_int_t)distribution->count, json_stringn_nocheck(key, size));
    if (json_object_setn_new_nocheck(indices, key, size, entry) != 0)
        return NULL;
    Share *share = &shares[distribution->count++];
    share->key = json_string_value(json_array_get(entry, 1));
    share->size = size;
    mpq_init(share->chance);
    return share;
}

bool distribution_add(Distribution *distribution, const void *key, size_t size, mpq_srcptr chance) {
    if (!distribution->indices)
        distribution->indices = json_object();
    json_t *entry = json_object_getn(distribution->indices, key, size);
    Share *share = entry ? &distribution->shares[json_integer_value(json_array_get(entry, 0))]
                         : add_share(distribution, key, size);
    if (share)
        mpq_add(share->chance, share->chance, chance);
    return share != NULL;
}

void distribution_free(Distribution *distribution) {
    for (size_t i = 0; i < distribution->count; i++)
        mpq_clear(distribution->shares[i].chance);
    free(distribution->shares);
    json_decref(distribution->indices);
    *distribution = (Distribution){0};
}
