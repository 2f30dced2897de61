#include "lab/tally.h"

#include <stdint.h>
#include <string.h>

static void add_number(json_t *sum, json_int_t more, bool keep_min) {
    json_int_t so_far = json_integer_value(sum);
    json_integer_set(sum, keep_min ? (more < so_far ? more : so_far)
                                   : (json_int_t)((uint64_t)so_far + (uint64_t)more));
}

static void add_values(json_t *sum, json_t *more, bool keep_min) {
    const char *key = NULL;
    json_t *value = NULL;
    if (json_is_integer(sum))
        add_number(sum, json_integer_value(more), keep_min);
    json_object_foreach(more, key, value) {
        if (json_object_get(sum, key))
            add_values(json_object_get(sum, key), value, keep_min || strcmp(key, "examples") == 0);
        else
            put(sum, key, json_deep_copy(value));
    }
    EACH_JSON(value, more) {
        if (value_index < json_array_size(sum))
            add_values(json_array_get(sum, value_index), value, keep_min);
        else
            append(sum, json_deep_copy(value));
    }
}

void tally_add(json_t *sum, const json_t *more) {
    add_values(sum, (json_t *)more, false);
}

void tally_count(json_t *tally, const char *key, json_int_t amount) {
    if (json_object_get(tally, key))
        add_number(json_object_get(tally, key), amount, false);
    else
        put_number(tally, key, amount);
}

static json_t *list_in(json_t *tally, const char *key) {
    if (!json_object_get(tally, key))
        put(tally, key, json_array());
    return json_object_get(tally, key);
}

void tally_count_at(json_t *tally, const char *key, size_t index, json_int_t amount) {
    json_t *list = list_in(tally, key);
    for (size_t size = json_array_size(list); size <= index; size++)
        append(list, json_integer(0));
    add_number(json_array_get(list, index), amount, false);
}

void tally_measure(json_t *tally, const char *key, json_int_t value) {
    tally_count_at(tally, key, 0, value);
    tally_count_at(tally, key, 1, value * value);
}

json_t *tally_part(json_t *tally, const char *key) {
    if (!json_object_get(tally, key))
        put(tally, key, json_object());
    return json_object_get(tally, key);
}

json_t *tally_item(json_t *tally, const char *key, size_t index) {
    json_t *list = list_in(tally, key);
    for (size_t size = json_array_size(list); size <= index; size++)
        append(list, json_object());
    return json_array_get(list, index);
}
