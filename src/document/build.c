#include "document/build.h"

#include <string.h>

Node *node_make(Reader *reader, NodeKind kind, Location location) {
    Node *node = read_room(reader, 1, sizeof *node);
    if (node)
        *node = (Node){.kind = kind, .location = location, .name = "the file", .weight = 1};
    return node;
}

Node *node_of_text(Reader *reader, const char *text, Location location) {
    Text copy = {0};
    text_add(&copy, text);
    const char *kept = keep_text(reader, &copy);
    Node *node = node_make(reader, NODE_SCALAR, location);
    if (node)
        node->text = kept;
    return node;
}

// The room for items doubles whenever their number reaches a power of two.
static bool add_item(Reader *reader, Node *parent, int index, const Node *item) {
    if ((index & (index - 1)) == 0) {
        const Node **items = read_room(reader, index > 0 ? 2 * index : 1, sizeof(Node *));
        if (!items)
            return false;
        for (int i = 0; i < index; i++)
            items[i] = parent->items[i];
        parent->items = items;
    }
    parent->items[index] = item;
    return true;
}

void node_append(Reader *reader, Node *list, Node *item) {
    if (list && item && add_item(reader, list, list->count, item))
        list->count++;
}

// Messages call a value, and the items of a list, after the key that they stand under.
static void name_after(Node *value, const char *key) {
    value->name = key;
    for (int i = 0; value->kind == NODE_LIST && i < value->count; i++)
        name_after((Node *)value->items[i], key);
}

static void add_pair(Reader *reader, Node *mapping, const char *key, Node *value) {
    Node *label = value ? node_of_text(reader, key, value->location) : NULL;
    char *folded = label ? arena_copy(reader->arena, key) : NULL;
    if (!mapping || !folded)
        return;
    word_fold(folded);
    label->name = label->text;
    label->text = folded;
    name_after(value, folded);
    if (add_item(reader, mapping, 2 * mapping->count, label) &&
        add_item(reader, mapping, 2 * mapping->count + 1, value))
        mapping->count++;
}

void node_put(Reader *reader, Node *mapping, const char *key, Node *value) {
    for (int pair = 0; mapping && pair < mapping->count; pair++)
        if (word_is(node_key(mapping, pair)->text, key)) {
            const Node **items = mapping->items + 2 * (size_t)pair;
            memmove(items, items + 2, 2 * (size_t)(--mapping->count - pair) * sizeof(Node *));
        }
    add_pair(reader, mapping, key, value);
}

Node *node_part(Reader *reader, Node *mapping, const char *key, NodeKind kind) {
    const Node *present = node_get(mapping, key);
    if (mapping && (!present || present->kind != kind))
        node_put(reader, mapping, key, node_make(reader, kind, mapping->location));
    return (Node *)node_get(mapping, key);
}

Node *node_from_json(Reader *reader, const json_t *json, Location location) {
    if (json_is_string(json))
        return node_of_text(reader, json_string_value(json), location);
    if (!json_is_array(json) && !json_is_object(json)) {
        char literal[32] = {0};
        json_dumpb(json, literal, sizeof literal - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
        return json && !json_is_null(json) ? node_of_text(reader, literal, location)
                                           : node_make(reader, NODE_EMPTY, location);
    }
    Node *node = node_make(reader, json_is_array(json) ? NODE_LIST : NODE_MAPPING, location);
    const char *key = NULL;
    json_t *item = NULL;
    EACH_JSON(item, json)
        node_append(reader, node, node_from_json(reader, item, location));
    json_object_foreach((json_t *)json, key, item) {
        add_pair(reader, node, key, node_from_json(reader, item, location));
    }
    return node;
}

json_t *node_to_json(const Node *node) {
    if (!node || node->kind == NODE_EMPTY || node->kind == NODE_SCALAR)
        return node && node->kind == NODE_SCALAR ? json_string(node->text) : json_null();
    json_t *json = node->kind == NODE_LIST ? json_array() : json_object();
    for (int i = 0; i < node->count; i++)
        if (node->kind == NODE_LIST)
            append(json, node_to_json(node->items[i]));
        else
            put(json, node_key(node, i)->name, node_to_json(node_value(node, i)));
    return json;
}
