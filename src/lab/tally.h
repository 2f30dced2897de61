// A tally is JSON whose numbers are whole and add up, so trials can be played anywhere and
// joined in any order. Only under "examples" is the minimum kept instead.
#pragma once

#include "base/json.h"

void tally_add(json_t *sum, const json_t *more);

void tally_count(json_t *tally, const char *key, json_int_t amount);
// In a list under the key.
void tally_count_at(json_t *tally, const char *key, size_t index, json_int_t amount);
// Keeps the sum and the sum of squares.
void tally_measure(json_t *tally, const char *key, json_int_t value);
// The mapping under the key, or at an index of the list under it. Both add it if need be.
json_t *tally_part(json_t *tally, const char *key);
json_t *tally_item(json_t *tally, const char *key, size_t index);

static inline const json_t *item_of(const json_t *tally, const char *key, size_t index) {
    return json_array_get(json_object_get(tally, key), index);
}

static inline json_int_t count_of(const json_t *tally, const char *key, size_t index) {
    return json_integer_value(item_of(tally, key, index));
}
