#include "document/json.h"

#include "document/encoding.h"

#include <string.h>

bool is_json_object(const Text *text, json_error_t *error) {
    if (text->chars[strspn(text->chars, " \t\n")] != '{')
        return false;
    // A seed may be too large for an integer. Numbers are taken as they are typed in any case.
    json_t *json =
        json_loadb(text->chars, text->length, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, error);
    bool sound = json != NULL;
    json_decref(json);
    return sound;
}

static void skip(JsonCursor *cursor, size_t length) {
    cursor->location = location_after(cursor->location, cursor->rest, length);
    cursor->rest += length;
}

static bool make_scalar(yaml_event_t *event, const char *text, size_t length,
                        yaml_scalar_style_t style) {
    return text && yaml_scalar_event_initialize(event, NULL, NULL, (const yaml_char_t *)text,
                                                (int)length, 1, 1, style);
}

static bool read_string(JsonCursor *cursor, yaml_event_t *event) {
    const char *start = cursor->rest + 1;
    size_t plain = strcspn(start, "\"\\");
    if (start[plain] == '"') { // most strings have no escapes to decode
        skip(cursor, plain + 2);
        return make_scalar(event, start, plain, YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    }
    json_error_t read;
    json_t *string = json_loadb(cursor->rest, (size_t)(cursor->end - cursor->rest),
                                JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &read);
    bool made = make_scalar(event, json_string_value(string), json_string_length(string),
                            YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    json_decref(string);
    skip(cursor, made ? (size_t)read.position : 0);
    return made;
}

static bool read_token(JsonCursor *cursor, yaml_event_t *event) {
    const char *token = cursor->rest;
    if (*token == '"')
        return read_string(cursor, event);
    size_t length = strchr("{}[]", *token) ? 1 : strcspn(token, " \t\n,]}");
    skip(cursor, length);
    switch (*token) {
    case '{':
        return yaml_mapping_start_event_initialize(event, NULL, NULL, 1, YAML_FLOW_MAPPING_STYLE);
    case '}':
        return yaml_mapping_end_event_initialize(event);
    case '[':
        return yaml_sequence_start_event_initialize(event, NULL, NULL, 1, YAML_FLOW_SEQUENCE_STYLE);
    case ']':
        return yaml_sequence_end_event_initialize(event);
    default:
        return make_scalar(event, token, length, YAML_PLAIN_SCALAR_STYLE);
    }
}

bool next_json_event(JsonCursor *cursor, yaml_event_t *event) {
    skip(cursor, strspn(cursor->rest, " \t\n,:"));
    Location start = cursor->location;
    bool read = read_token(cursor, event);
    event->start_mark.line = (size_t)start.line - 1;
    event->start_mark.column = (size_t)start.column - 1;
    return read;
}
