#include "document/document.h"

#include "base/numbers.h"
#include "base/words.h"
#include "document/encoding.h"
#include "document/json.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { ALIAS_MEBIBYTES = 64 };

typedef struct {
    const Node **nodes;
    size_t count, capacity;
} NodeStack;

typedef struct {
    yaml_parser_t yaml;
    yaml_event_t event;
    JsonCursor json; // used in place of `yaml` if it has any text
    json_error_t json_error;
    const char *text;
    SizeLimit limit;
    Arena *arena;
    Diagnostics *diagnostics;
    NodeStack children; // of every collection that is still open
    NodeStack anchored;
    json_t *anchors; // each name's index in `anchored`
} Parser;

static Location location_of(yaml_mark_t mark) {
    return (Location){(int)mark.line + 1, (int)mark.column + 1};
}

static bool push(Parser *parser, NodeStack *stack, const Node *node) {
    const Node **nodes = array_grow(stack->nodes, stack->count, &stack->capacity, sizeof(Node *));
    if (!nodes)
        return diagnose_no_memory(parser->diagnostics);
    stack->nodes = nodes;
    nodes[stack->count++] = node;
    return true;
}

static const char *advice_on(const Parser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    if (strncmp(parser->text, "```", 3) == 0)
        return "remove the lines of ``` that were pasted with the text";
    if (strstr(yaml->problem, "tab") || strstr(yaml->problem, "cannot start"))
        return "indent with spaces and not tabs, and put quotes around text that starts with a "
               "symbol";
    if (strstr(yaml->problem, "mapping values"))
        return "check the indentation, and put quotes around text that has a colon in it";
    return "check the indentation, and that every bracket and quote is closed";
}

// A file that starts with a brace and is neither JSON nor YAML was meant as the one that reads
// further into it.
static bool is_broken_json(const Parser *parser) {
    Location yaml = location_of(parser->yaml.problem_mark);
    const json_error_t *json = &parser->json_error;
    return json->line != yaml.line ? json->line > yaml.line : json->column > yaml.column + 1;
}

static bool advance(Parser *parser) {
    yaml_parser_t *yaml = &parser->yaml;
    yaml_event_delete(&parser->event);
    if (parser->json.rest)
        return next_json_event(&parser->json, &parser->event) ||
               diagnose_no_memory(parser->diagnostics);
    if (yaml_parser_parse(yaml, &parser->event))
        return true;
    if (yaml->error == YAML_MEMORY_ERROR)
        return diagnose_no_memory(parser->diagnostics);
    if (yaml->error == YAML_READER_ERROR)
        return diagnose(parser->diagnostics,
                        location_after((Location){1, 1}, parser->text, yaml->problem_offset),
                        "%s; remove this character", yaml->problem);
    if (is_broken_json(parser))
        return diagnose(parser->diagnostics,
                        (Location){parser->json_error.line, max(parser->json_error.column, 1)},
                        "%s; check the commas, and that every bracket and quote is closed",
                        parser->json_error.text);
    if (yaml->context && yaml->context_mark.line != yaml->problem_mark.line)
        return diagnose(parser->diagnostics, location_of(yaml->problem_mark),
                        "%s in what starts on line %d; %s", yaml->problem,
                        location_of(yaml->context_mark).line, advice_on(parser));
    return diagnose(parser->diagnostics, location_of(yaml->problem_mark), "%s; %s", yaml->problem,
                    advice_on(parser));
}

static bool fill_scalar(Parser *parser, Node *node) {
    const char *value = (const char *)parser->event.data.scalar.value;
    if (strlen(value) != parser->event.data.scalar.length)
        return diagnose(parser->diagnostics, node->location, "text cannot hold a null character");
    bool plain = parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    bool empty = plain && word_find(value, WORDS("", "~", "null")) >= 0;
    node->kind = empty ? NODE_EMPTY : NODE_SCALAR;
    node->merges = plain && strcmp(value, "<<") == 0;
    node->weight += strlen(value);
    node->text = arena_copy(parser->arena, value);
    return node->text || diagnose_no_memory(parser->diagnostics);
}

// A copy, since an alias may use the same node as a value.
static const Node *as_key(Parser *parser, const Node *node) {
    if (!node->text) {
        diagnose(parser->diagnostics, node->location,
                 "a key must be a word, and not a list or mapping");
        return NULL;
    }
    Node *key = arena_take(parser->arena, 1, sizeof *key);
    char *folded = arena_copy(parser->arena, node->text);
    if (!key || !folded) {
        diagnose_no_memory(parser->diagnostics);
        return NULL;
    }
    word_fold(folded);
    *key = (Node){.kind = NODE_SCALAR,
                  .location = node->location,
                  .text = folded,
                  .name = node->text,
                  .merges = node->merges};
    return key;
}

static bool refuse_duplicates(Parser *parser, size_t first, json_t *lines) {
    for (size_t i = first; i < parser->children.count; i += 2) {
        const Node *key = parser->children.nodes[i];
        json_t *earlier = json_object_get(lines, key->text);
        if (earlier)
            diagnose(parser->diagnostics, key->location,
                     "duplicate key \"%s\", first on line %d; keep one", key->name,
                     (int)json_integer_value(earlier));
        else if (json_object_set_new(lines, key->text, json_integer(key->location.line)) != 0)
            return diagnose_no_memory(parser->diagnostics);
    }
    return true;
}

static bool inherit(Parser *parser, const Node *source, json_t *present) {
    if (source->kind != NODE_MAPPING)
        return diagnose(parser->diagnostics, source->location,
                        "<< takes a mapping, such as *infantry");
    for (int i = 0; i < source->count; i++) {
        const Node *key = node_key(source, i);
        if (json_object_get(present, key->text))
            continue;
        json_object_set_new(present, key->text, json_null());
        if (!push(parser, &parser->children, key) ||
            !push(parser, &parser->children, node_value(source, i)))
            return false;
    }
    return true;
}

// Replaces YAML's `<<: *anchor` with the pairs that the mapping does not have itself.
static bool merge(Parser *parser, size_t first, json_t *present) {
    NodeStack *children = &parser->children;
    for (size_t i = first; i < children->count; i += 2) {
        if (!children->nodes[i]->merges)
            continue;
        const Node *sources = children->nodes[i + 1];
        children->count -= 2;
        memmove(children->nodes + i, children->nodes + i + 2,
                (children->count - i) * sizeof(Node *));
        for (int source = 0; source < node_length(sources); source++)
            if (!inherit(parser, node_item(sources, source), present))
                return false;
        break;
    }
    return true;
}

static bool close_collection(Parser *parser, Node *node, size_t first) {
    if (node->kind == NODE_MAPPING) {
        json_t *keys = json_object();
        bool sound = refuse_duplicates(parser, first, keys) && merge(parser, first, keys);
        json_decref(keys);
        if (!sound)
            return false;
    }
    size_t count = parser->children.count - first;
    node->items = arena_take(parser->arena, count, sizeof(Node *));
    if (!node->items)
        return diagnose_no_memory(parser->diagnostics);
    for (size_t i = 0; i < count; i++)
        node->items[i] = parser->children.nodes[first + i];
    node->count = (int)(node->kind == NODE_MAPPING ? count / 2 : count);
    parser->children.count = first;
    return true;
}

static const Node *parse_node(Parser *parser, const char *name, int depth);

static bool fill_collection(Parser *parser, Node *node, int depth) {
    if (depth >= NESTING_LIMIT)
        return diagnose(parser->diagnostics, node->location,
                        "nesting is over the limit of %d levels", NESTING_LIMIT);
    node->kind = parser->event.type == YAML_MAPPING_START_EVENT ? NODE_MAPPING : NODE_LIST;
    size_t first = parser->children.count;
    const char *name = node->name;
    while (advance(parser)) {
        yaml_event_type_t type = parser->event.type;
        if (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT)
            return close_collection(parser, node, first);
        const Node *child = parse_node(parser, name, depth + 1);
        if (!child)
            return false;
        node->weight += child->weight;
        if (node->weight > parser->limit.mebibytes * MEBIBYTE)
            return diagnose(parser->diagnostics, node->location,
                            "aliases expand past the limit of %zu MiB for %s",
                            parser->limit.mebibytes, parser->limit.name);
        if (node->kind == NODE_MAPPING && (parser->children.count - first) % 2 == 0) {
            child = as_key(parser, child);
            name = child ? child->text : name;
        }
        if (!child || !push(parser, &parser->children, child))
            return false;
    }
    return false;
}

static const Node *follow_alias(Parser *parser) {
    const char *name = (const char *)parser->event.data.alias.anchor;
    json_t *index = json_object_get(parser->anchors, name);
    const Node *node = index ? parser->anchored.nodes[json_integer_value(index)] : NULL;
    if (node && (node->text || node->items))
        return node;
    diagnose(parser->diagnostics, location_of(parser->event.start_mark),
             "*%s refers to nothing; define &%s in full above it", name, name);
    return NULL;
}

static bool note_anchor(Parser *parser, const Node *node) {
    const yaml_event_t *event = &parser->event;
    const yaml_char_t *anchor = event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                                : event->type == YAML_MAPPING_START_EVENT
                                    ? event->data.mapping_start.anchor
                                    : event->data.sequence_start.anchor;
    if (!anchor)
        return true;
    json_t *index = json_integer((json_int_t)parser->anchored.count);
    json_object_set_new(parser->anchors, (const char *)anchor, index);
    return push(parser, &parser->anchored, node);
}

static const Node *parse_node(Parser *parser, const char *name, int depth) {
    if (parser->event.type == YAML_ALIAS_EVENT)
        return follow_alias(parser);
    Node *node = arena_take(parser->arena, 1, sizeof *node);
    if (!node) {
        diagnose_no_memory(parser->diagnostics);
        return NULL;
    }
    *node = (Node){.location = location_of(parser->event.start_mark), .name = name, .weight = 1};
    bool filled = note_anchor(parser, node) &&
                  (parser->event.type == YAML_SCALAR_EVENT ? fill_scalar(parser, node)
                                                           : fill_collection(parser, node, depth));
    return filled ? node : NULL;
}

static const Node *parse_stream(Parser *parser) {
    const Node *root = NULL;
    while (advance(parser)) {
        yaml_event_type_t type = parser->event.type;
        if (type == YAML_STREAM_END_EVENT) {
            if (!root)
                diagnose(parser->diagnostics, (Location){1, 1}, "the file is empty");
            return root;
        }
        if (type != YAML_DOCUMENT_START_EVENT)
            continue;
        const Node *next = advance(parser) ? parse_node(parser, "the file", 0) : NULL;
        if (!next)
            return NULL;
        if (next->kind == NODE_EMPTY)
            continue;
        if (root)
            diagnose(parser->diagnostics, next->location,
                     "a second document; give it a file of its own");
        root = root ? root : next;
    }
    return NULL;
}

static const Node *parse_json(Parser *parser, const Text *text) {
    parser->json = (JsonCursor){text->chars, text->chars + text->length, {1, 1}};
    return advance(parser) ? parse_node(parser, "the file", 0) : NULL;
}

static const Node *parse_yaml(Parser *parser, Text *text) {
    encoding_unify_spaces(text);
    if (text->failed || !yaml_parser_initialize(&parser->yaml)) {
        diagnose_no_memory(parser->diagnostics);
        return NULL;
    }
    parser->text = text->chars;
    parser->anchors = json_object();
    yaml_parser_set_input_string(&parser->yaml, (const unsigned char *)text->chars, text->length);
    const Node *root = parse_stream(parser);
    yaml_parser_delete(&parser->yaml);
    json_decref(parser->anchors);
    free(parser->anchored.nodes);
    return root;
}

static const Node *parse_text(Parser *parser, Text *text) {
    const Node *root = is_json_object(text, &parser->json_error) ? parse_json(parser, text)
                                                                 : parse_yaml(parser, text);
    yaml_event_delete(&parser->event);
    free(parser->children.nodes);
    return root;
}

const Node *document_parse(const char *bytes, size_t size, SizeLimit limit, Arena *arena,
                           Diagnostics *diagnostics) {
    return document_parse_encoded(bytes, size, NULL, limit, arena, diagnostics);
}

const Node *document_parse_encoded(const char *bytes, size_t size, const char *encoding,
                                   SizeLimit limit, Arena *arena, Diagnostics *diagnostics) {
    if (size > limit.mebibytes * MEBIBYTE) {
        diagnose(diagnostics, (Location){1, 1}, "the file is over the limit of %zu MiB for %s",
                 limit.mebibytes, limit.name);
        return NULL;
    }
    // Only a file that is large itself may stand for more than this.
    size_t expansion = ALIAS_MEBIBYTES + 2 * (size / MEBIBYTE);
    limit.mebibytes = expansion < limit.mebibytes ? expansion : limit.mebibytes;
    Parser parser = {.limit = limit, .arena = arena, .diagnostics = diagnostics};
    Text text = {0};
    bool decoded = encoding_decode(bytes, size, encoding ? encoding : encoding_of_yaml(bytes, size),
                                   &text, diagnostics);
    const Node *root = decoded ? parse_text(&parser, &text) : NULL;
    text_free(&text);
    return root;
}

static const Node *find_value(const Node *mapping, const char *key,
                              bool (*matches)(const char *, const char *)) {
    for (int i = 0; i < mapping->count; i++)
        if (matches(node_key(mapping, i)->text, key))
            return node_value(mapping, i);
    return NULL;
}

const Node *node_get(const Node *mapping, const char *key) {
    if (!mapping || mapping->kind != NODE_MAPPING)
        return NULL;
    const Node *value = find_value(mapping, key, word_is);
    value = value ? value : find_value(mapping, key, word_is_like);
    return value && value->kind != NODE_EMPTY ? value : NULL;
}
