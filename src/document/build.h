// Builds a document in memory, so that an importer can hand its work to the scenario's reader with
// the places of the file that it came from. When memory runs out, each records a fault and gives
// NULL, which all of them take.
#pragma once

#include "base/json.h"
#include "document/reader.h"

Node *node_make(Reader *reader, NodeKind kind, Location location);
Node *node_of_text(Reader *reader, const char *text, Location location);
Node *node_from_json(Reader *reader, const json_t *json, Location location);

// These change only nodes that were built here.
void node_append(Reader *reader, Node *list, Node *item);
// Replaces any value under the key. NULL takes the key away.
void node_put(Reader *reader, Node *mapping, const char *key, Node *value);
// The list or mapping under a key, which is added if need be.
Node *node_part(Reader *reader, Node *mapping, const char *key, NodeKind kind);

// Scalars stay text.
json_t *node_to_json(const Node *node);
