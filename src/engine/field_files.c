// Reads and writes a record by its table of fields.
#include "engine/scenario.h"

#include <string.h>

static bool is_within(const Field *field, const char *key) {
    return field->within && strcmp(field->within, key) == 0;
}

// Checks the keys of an inner mapping, when the first of its fields is reached.
static void check_inner_keys(const Field *table, const Field *first, const FieldSource *source) {
    const Node *inner = node_get(source->mapping, first->within);
    Keys keys = {0};
    EACH_FIELD(field, inner ? table : NULL) {
        if (is_within(field, first->within) && field < first)
            return;
        if (is_within(field, first->within))
            keys_add(&keys, WORDS(field->key));
    }
    read_mapping(source->reader, inner, keys.words);
}

// A value that does not apply is checked and left out, so that a unit can change its type.
static void read_value(const Field *field, FieldSource source, const Node *node, bool applies) {
    const Node *nodes[SIDE_COUNT] = {node};
    if (field->by_side)
        read_by_side(source.reader, source.scenario, node, nodes);
    for (int side = 0; side < (field->by_side ? SIDE_COUNT : 1); side++) {
        source.piece = field->by_side ? side : source.piece;
        int fallback = applies ? field_default(field, source.scenario, source.state, source.piece)
                               : field->standard;
        int value = field_kind(field)->read(field, &source, nodes[side], fallback);
        field_set(field, source.record, side, applies ? value : field->standard);
    }
}

void fields_read(const Field *table, const FieldSource *source) {
    EACH_FIELD(field, table) {
        if (field->within)
            check_inner_keys(table, field, source);
        const Node *mapping =
            field->within ? node_get(source->mapping, field->within) : source->mapping;
        bool applies = field_applies(field, source->scenario, source->state, source->piece);
        const Node *node = field->required && applies
                               ? read_required(source->reader, mapping, field->key)
                               : node_get(mapping, field->key);
        if (field->read)
            field->read(source, node);
        else if (field->storage != IN_NOTHING)
            read_value(field, *source, node, applies);
    }
}

void fields_read_record(const Field *table, const FieldSource *outer, const Node *node,
                        void *record) {
    FieldSource source = *outer;
    Keys keys = {0};
    keys_add_fields(&keys, table);
    source.mapping = read_mapping(source.reader, node, keys.words) ? node : NULL;
    source.record = record;
    fields_read(table, &source);
}

static json_t *write_value(const Field *field, const FieldOwner *owner) {
    bool wanted = field->required || (field->always && !owner->tidy);
    int sides = field->by_side ? SIDE_COUNT : 1;
    for (int side = 0; side < sides; side++)
        wanted |= field_get(field, owner->record, side) !=
                  field_default(field, owner->scenario, owner->state,
                                field->by_side ? side : owner->piece);
    if (!wanted || !field->by_side)
        return wanted ? field_kind(field)->write(field, owner->scenario,
                                                 field_get(field, owner->record, 0))
                      : NULL;
    json_t *both = json_object();
    for (int side = 0; side < sides; side++)
        put(both, owner->scenario->sides[side],
            field_kind(field)->write(field, owner->scenario,
                                     field_get(field, owner->record, side)));
    return both;
}

// An empty list or mapping from a field's own `write` says nothing.
static json_t *write_field(const Field *field, const FieldOwner *owner) {
    if (!field_applies(field, owner->scenario, owner->state, owner->piece))
        return NULL;
    if (!field->write)
        return field->storage == IN_NOTHING ? NULL : write_value(field, owner);
    json_t *value = field->write(owner);
    if (!(json_is_array(value) || json_is_object(value)) ||
        json_array_size(value) + json_object_size(value) > 0)
        return value;
    json_decref(value);
    return NULL;
}

json_t *fields_write(const Field *table, const FieldOwner *owner, json_t *mapping) {
    EACH_FIELD(field, table) {
        json_t *value = write_field(field, owner);
        if (value && field->within && !json_object_get(mapping, field->within))
            put(mapping, field->within, json_object());
        if (value)
            put(field->within ? json_object_get(mapping, field->within) : mapping, field->key,
                value);
    }
    return mapping;
}

json_t *fields_write_record(const Field *table, const FieldOwner *outer, const void *record) {
    FieldOwner owner = *outer;
    owner.record = record;
    return fields_write(table, &owner, json_object());
}
