#include "document/reader.h"

#include <limits.h>
#include <string.h>

void *read_room(Reader *reader, int count, size_t size) {
    void *room = arena_take(reader->arena, (size_t)count, size);
    if (!room)
        diagnose_no_memory(reader->diagnostics);
    return room;
}

bool read_mapping(Reader *reader, const Node *node, const char *const *keys) {
    if (!node)
        return false;
    if (node->kind != NODE_MAPPING)
        return diagnose(reader->diagnostics, node->location,
                        "%s must hold keys and values, such as %s: ...", node->name,
                        keys ? keys[0] : "name");
    for (int i = 0; keys && i < node->count; i++) {
        const Node *key = node_key(node, i);
        if (word_find(key->text, keys) < 0)
            diagnose_unknown(reader->diagnostics, key->location, "key", key->name, keys);
    }
    return true;
}

int read_pairs(Reader *reader, const Node *node) {
    return read_mapping(reader, node, NULL) ? node->count : 0;
}

const Node *read_required(Reader *reader, const Node *mapping, const char *key) {
    const Node *node = node_get(mapping, key);
    if (!node && mapping && mapping->kind == NODE_MAPPING)
        diagnose(reader->diagnostics, mapping->location, "\"%s\" is missing here; add it", key);
    return node;
}

const char *read_scalar(Reader *reader, const Node *node) {
    if (node && node->kind == NODE_EMPTY)
        diagnose(reader->diagnostics, node->location, "a value is missing in %s; add it",
                 node->name);
    else if (node && node->kind != NODE_SCALAR)
        diagnose(reader->diagnostics, node->location, "%s takes a single value here, and not a %s",
                 node->name, node->kind == NODE_LIST ? "list" : "mapping");
    return node && node->kind == NODE_SCALAR ? node->text : NULL;
}

const char *read_text(Reader *reader, const Node *node, const char *fallback) {
    const char *text = read_scalar(reader, node);
    const char *copy = text ? arena_copy(reader->arena, text) : NULL;
    if (text && !copy)
        diagnose_no_memory(reader->diagnostics);
    return copy ? copy : fallback;
}

const char **read_texts(Reader *reader, const Node *list) {
    const char **texts = list ? read_room(reader, node_length(list) + 1, sizeof(char *)) : NULL;
    for (int i = 0; texts && i < node_length(list); i++)
        texts[i] = read_text(reader, node_item(list, i), "");
    return texts;
}

const char *keep_text(Reader *reader, Text *text) {
    const char *copy = text->failed ? NULL : arena_copy(reader->arena, text_of(text));
    if (!copy)
        diagnose_no_memory(reader->diagnostics);
    text_free(text);
    return copy ? copy : "";
}

static bool is_id(const char *text) {
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' || strchr(",;={}", *at))
            return false;
    return *text != '\0' && strlen(text) <= WORD_LIMIT;
}

const char *read_id(Reader *reader, const Node *node, const char *fallback) {
    const char *text = read_scalar(reader, node);
    if (text && !is_id(text))
        diagnose(reader->diagnostics, node->location,
                 "\"%s\" cannot be an id; use 1 to %d characters, without , ; = { or }", text,
                 WORD_LIMIT);
    char *id = text && is_id(text) ? read_room(reader, (int)strlen(text) + 1, 1) : NULL;
    if (!id)
        return fallback;
    for (size_t i = 0; text[i]; i++)
        id[i] = (char)(text[i] == ' ' ? '-' : text[i]);
    return id;
}

int read_number(Reader *reader, const Node *node, int min, int max, int fallback) {
    const char *text = read_scalar(reader, node);
    int number = 0;
    if (!text)
        return fallback;
    if (word_number(text, &number) && number >= min && number <= max)
        return number;
    diagnose(reader->diagnostics, node->location, "%s is \"%s\"; use a whole number from %d to %d",
             node->name, text, min, max);
    return fallback;
}

int read_hundredths(Reader *reader, const Node *node, int max, int fallback) {
    const char *text = read_scalar(reader, node);
    int hundredths = 0;
    if (text && word_hundredths(text, &hundredths) && hundredths <= 100 * max)
        return hundredths;
    if (text)
        diagnose(reader->diagnostics, node->location,
                 "%s is \"%s\"; use a number from 0 to %d, such as 1.5", node->name, text, max);
    return fallback;
}

int read_signed_hundredths(Reader *reader, const Node *node, int max) {
    if (!node)
        return 0;
    if (!node->text || node->text[0] != '-')
        return read_hundredths(reader, node, max, 0);
    Node size = *node;
    size.text++;
    return -read_hundredths(reader, &size, max, 0);
}

bool read_flag(Reader *reader, const Node *node, bool fallback) {
    const char *text = read_scalar(reader, node);
    bool flag = false;
    if (text && word_flag(text, &flag))
        return flag;
    if (text)
        diagnose(reader->diagnostics, node->location, "%s is \"%s\"; use yes or no", node->name,
                 text);
    return fallback;
}

int read_keyword(Reader *reader, const Node *node, const char *what, const char *const *words,
                 int fallback) {
    const char *text = read_scalar(reader, node);
    int found = text ? word_find(text, words) : -1;
    if (text && found < 0)
        diagnose_unknown(reader->diagnostics, node->location, what, text, words);
    return found < 0 ? fallback : found;
}

int read_marks(Reader *reader, const Node *list, const char *const *names) {
    int marks = 0;
    for (int i = 0; i < node_length(list); i++)
        marks |= 1 << read_keyword(reader, node_item(list, i), "mark", names, 0);
    return marks;
}

bool read_format(Reader *reader, const Node *node, int newest) {
    int format = read_number(reader, node, 1, INT_MAX, newest);
    return format <= newest ||
           diagnose(reader->diagnostics, node->location,
                    "format %d is newer than this program, which reads up to %d; update Sandtable",
                    format, newest);
}
