// A YAML or JSON file as a tree whose nodes know their place. Scalars stay text until a reader
// types them, so that 0505 can be a label.
#pragma once

#include "base/arena.h"
#include "base/diagnostics.h"

enum { NESTING_LIMIT = 64, MEBIBYTE = 1024 * 1024 };

typedef enum { NODE_EMPTY, NODE_SCALAR, NODE_LIST, NODE_MAPPING } NodeKind;

typedef struct Node {
    NodeKind kind;
    Location location;
    int count;        // items in a list, or pairs in a mapping
    bool merges;      // it is YAML's <<, and not a name in quotes
    const char *text; // of a scalar; a key's is folded by word_fold
    const char *name; // the key that it stands under, for messages
    const struct Node **items;
    size_t weight; // its size with all aliases written out
} Node;

typedef struct {
    const char *name; // "a scenario"
    size_t mebibytes;
} SizeLimit;

// The root, which lives in the arena. NULL if the file cannot be read as a tree at all.
const Node *document_parse(const char *bytes, size_t size, SizeLimit limit, Arena *arena,
                           Diagnostics *diagnostics);
// The same in a named encoding, or with NULL in the file's own.
const Node *document_parse_encoded(const char *bytes, size_t size, const char *encoding,
                                   SizeLimit limit, Arena *arena, Diagnostics *diagnostics);

// The value under a key, or NULL if there is none, it is empty, or this is no mapping.
const Node *node_get(const Node *mapping, const char *key);

static inline const Node *node_key(const Node *mapping, int pair) {
    return mapping->items[2 * (size_t)pair];
}

static inline const Node *node_value(const Node *mapping, int pair) {
    return mapping->items[2 * (size_t)pair + 1];
}

// Anything but a list stands for a list of itself alone, and NULL for an empty one.
static inline int node_length(const Node *node) {
    return !node || node->kind == NODE_EMPTY ? 0 : node->kind == NODE_LIST ? node->count : 1;
}

static inline const Node *node_item(const Node *node, int index) {
    return node->kind == NODE_LIST ? node->items[index] : node;
}
