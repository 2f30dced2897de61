// JSON as the events of a YAML parser, so that one builder makes the tree of both. Jansson checks
// the text and decodes its strings, but keeps no locations, so the tokens are found here.
#pragma once

#include "base/diagnostics.h"

#include <jansson.h>
#include <yaml.h>

typedef struct {
    const char *rest, *end;
    Location location;
} JsonCursor;

// Whether the text is a JSON object. If it only starts as one, `error` says where it goes wrong.
bool is_json_object(const Text *text, json_error_t *error);
// The next bracket, key or value of such a text. False if memory has run out.
bool next_json_event(JsonCursor *cursor, yaml_event_t *event);
