// A field's value in its record, and its default.
#include "engine/field.h"

#include "engine/scenario.h"

#include <string.h>

bool field_applies(const Field *field, const Scenario *scenario, const State *state, int piece) {
    return (field->types == 0 || (field->types >> type_of(scenario, piece) & 1)) &&
           (!field->applies || field->applies(scenario, state, piece));
}

int field_default(const Field *field, const Scenario *scenario, const State *state, int piece) {
    return field->default_of ? field->default_of(scenario, state, piece) : field->standard;
}

static int load(const Field *field, const void *record, int side) {
    const void *member = (const char *)record + field->offset;
    switch (field->storage) {
    case IN_INT8:
        return ((const int8_t *)member)[side];
    case IN_UINT8:
        return ((const uint8_t *)member)[side];
    case IN_INT16:
        return ((const int16_t *)member)[side];
    case IN_UINT16:
        return ((const uint16_t *)member)[side];
    default:
        return ((const int32_t *)member)[side];
    }
}

static void store(const Field *field, void *record, int side, int value) {
    void *member = (char *)record + field->offset;
    if (field->storage == IN_INT32)
        ((int32_t *)member)[side] = value;
    else if (field->storage >= IN_INT16)
        ((int16_t *)member)[side] = (int16_t)value;
    else
        ((uint8_t *)member)[side] = (uint8_t)value;
}

int field_get(const Field *field, const void *record, int side) {
    int value = load(field, record, side) & (field->mask ? (int)field->mask : ~0);
    return field->kind == &field_flag ? (value != 0) != field->inverted : value;
}

void field_set(const Field *field, void *record, int side, int value) {
    if (field->kind == &field_flag)
        value = (value != 0) == field->inverted ? 0 : field->mask ? (int)field->mask : 1;
    store(field, record, side, field->mask ? load(field, record, side) | value : value);
}

bool fields_hide(const Field *table, const char *key) {
    EACH_FIELD(field, table)
        if (field->secret && strcmp(field_outer_key(field), key) == 0)
            return true;
    return false;
}

static void add_key(Keys *keys, const char *key) {
    for (int i = 0; i < keys->count; i++)
        if (strcmp(keys->words[i], key) == 0)
            return;
    assert(keys->count < KEY_LIMIT);
    keys->words[keys->count++] = key;
}

void keys_add(Keys *keys, const char *const *words) {
    for (; *words; words++)
        add_key(keys, *words);
}

void keys_add_fields(Keys *keys, const Field *table) {
    EACH_FIELD(field, table)
        add_key(keys, field_outer_key(field));
}
