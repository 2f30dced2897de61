// Short ways to build JSON with jansson. Each takes over the value that it is given.
#pragma once

#include "base/text.h"

#include <jansson.h>

static inline void put(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

// NULL leaves the key out.
static inline void put_string(json_t *object, const char *key, const char *value) {
    if (value)
        put(object, key, json_string(value));
}

static inline void put_number(json_t *object, const char *key, json_int_t value) {
    put(object, key, json_integer(value));
}

static inline void put_unless_zero(json_t *object, const char *key, json_int_t value) {
    if (value != 0)
        put_number(object, key, value);
}

// Leaves out an empty list or mapping.
static inline void put_filled(json_t *object, const char *key, json_t *value) {
    if (json_array_size(value) + json_object_size(value) > 0)
        json_object_set(object, key, value);
    json_decref(value);
}

static inline void append(json_t *array, json_t *value) {
    json_array_append_new(array, value);
}

// The names of the bits that are set.
static inline json_t *from_marks(int marks, const char *const *names) {
    json_t *list = json_array();
    for (int bit = 0; names[bit]; bit++)
        if (marks >> bit & 1)
            append(list, json_string(names[bit]));
    return list;
}

// NULL for no list.
static inline json_t *from_words(const char *const *words) {
    json_t *list = words ? json_array() : NULL;
    for (; words && *words; words++)
        append(list, json_string(*words));
    return list;
}

static inline json_t *from_hundredths(int hundredths) {
    return hundredths % 100 == 0 ? json_integer(hundredths / 100) : json_real(hundredths / 100.0);
}

// Frees the text.
static inline json_t *string_from(Text *text) {
    json_t *string = text->failed ? NULL : json_string(text_of(text));
    text_free(text);
    return string;
}

// NULL if the key is missing or holds something else.
static inline const char *string_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static inline json_int_t number_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline double real_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static inline bool true_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

#define EACH_JSON(item, array)                                                                     \
    for (size_t item##_index = 0; ((item) = json_array_get((array), item##_index)); item##_index++)
