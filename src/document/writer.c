#include "document/writer.h"

#include "base/words.h"

#include <string.h>
#include <utf8proc.h>
#include <yaml.h>

enum { LINE_WIDTH = 100, INLINE_DEPTH = 2 };

// libyaml escapes every fragile character but the no-break space. It writes whole characters.
static int take_output(void *out, unsigned char *bytes, size_t size) {
    size_t start = 0;
    for (size_t i = 0; i + 1 < size; i++)
        if (bytes[i] == 0xC2 && bytes[i + 1] == 0xA0) {
            text_add_bytes(out, (const char *)bytes + start, i - start);
            text_add(out, "\\_");
            start = i + 2;
        }
    text_add_bytes(out, (const char *)bytes + start, size - start);
    return 1;
}

// Whether only an escape brings the character through a file unchanged.
static bool is_fragile(int32_t code) {
    return (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code <= 0xA0) ||
           code == 0x2028 || code == 0x2029 || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

static bool needs_escapes(const char *text) {
    for (int32_t code = 0; *text; text++)
        if (utf8proc_iterate((const uint8_t *)text, -1, &code) > 0 && is_fragile(code))
            return true;
    return false;
}

// Whether another program's YAML reader would take the text for something else.
static bool needs_quotes(const char *text) {
    bool flag = false;
    return strchr("0123456789+-.~<", *text) || word_flag(text, &flag) || word_is(text, "null");
}

static bool emit_scalar(yaml_emitter_t *emitter, const char *text, bool quoted) {
    yaml_scalar_style_t style = needs_escapes(text)  ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                : strchr(text, '\n') ? YAML_LITERAL_SCALAR_STYLE
                                : quoted             ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                                     : YAML_ANY_SCALAR_STYLE;
    yaml_event_t event;
    return yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
                                        style) &&
           yaml_emitter_emit(emitter, &event);
}

// Roughly the columns that a value takes on one line. Deeply nested ones never fit.
static size_t width_of(json_t *value, int depth) {
    if (json_is_string(value))
        return json_string_length(value);
    size_t width = 2;
    const char *key = NULL;
    json_t *item = NULL;
    EACH_JSON(item, value) {
        width += width_of(item, depth + 1) + 2;
    }
    json_object_foreach(value, key, item) {
        width += strlen(key) + width_of(item, depth + 1) + 4;
    }
    return width > 2 && depth > INLINE_DEPTH ? 2 * (size_t)LINE_WIDTH : width;
}

static bool is_word_list(json_t *value) {
    json_t *first = json_array_get(value, 0);
    return json_is_string(first) && !strchr(json_string_value(first), ' ');
}

static bool emit(yaml_emitter_t *emitter, json_t *value, bool root);

static bool emit_list(yaml_emitter_t *emitter, json_t *list, bool flow) {
    yaml_event_t event;
    yaml_sequence_style_t style = flow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    bool sound = yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style) &&
                 yaml_emitter_emit(emitter, &event);
    json_t *item = NULL;
    EACH_JSON(item, list) {
        sound = sound && emit(emitter, item, false);
    }
    return sound && yaml_sequence_end_event_initialize(&event) &&
           yaml_emitter_emit(emitter, &event);
}

static bool emit_mapping(yaml_emitter_t *emitter, json_t *mapping, bool flow) {
    yaml_event_t event;
    yaml_mapping_style_t style = flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
    bool sound = yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, style) &&
                 yaml_emitter_emit(emitter, &event);
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(mapping, key, item) {
        sound = sound && emit_scalar(emitter, key, needs_quotes(key)) && emit(emitter, item, false);
    }
    return sound && yaml_mapping_end_event_initialize(&event) && yaml_emitter_emit(emitter, &event);
}

static bool emit(yaml_emitter_t *emitter, json_t *value, bool root) {
    if (json_is_string(value))
        return emit_scalar(emitter, json_string_value(value),
                           needs_quotes(json_string_value(value)));
    if (json_is_array(value) || json_is_object(value)) {
        bool flow = !root && (width_of(value, 0) <= LINE_WIDTH * 5 / 4 || is_word_list(value));
        return json_is_array(value) ? emit_list(emitter, value, flow)
                                    : emit_mapping(emitter, value, flow);
    }
    char literal[32] = {0};
    return json_dumpb(value, literal, sizeof literal - 1,
                      JSON_ENCODE_ANY | JSON_REAL_PRECISION(15)) > 0 &&
           emit_scalar(emitter, literal, false);
}

bool write_yaml(json_t *value, Text *out) {
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter))
        return false;
    yaml_emitter_set_output(&emitter, take_output, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    bool sound = yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING) &&
                 yaml_emitter_emit(&emitter, &event) &&
                 yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1) &&
                 yaml_emitter_emit(&emitter, &event) && emit(&emitter, value, true) &&
                 yaml_document_end_event_initialize(&event, 1) &&
                 yaml_emitter_emit(&emitter, &event) && yaml_emitter_flush(&emitter);
    yaml_emitter_delete(&emitter);
    return sound && !out->failed;
}
