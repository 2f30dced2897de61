// Typed values from a document. A missing node gives the fallback; a wrong one records a fault
// and gives the fallback too, so that reading goes on and finds the rest.
#pragma once

#include "base/words.h"
#include "document/document.h"

typedef struct {
    Arena *arena; // for what is kept
    Diagnostics *diagnostics;
} Reader;

// Zeroed memory, or NULL with a fault.
void *read_room(Reader *reader, int count, size_t size);

// Whether the node is a mapping. Keys outside the list are faults; NULL allows any.
bool read_mapping(Reader *reader, const Node *node, const char *const *keys);
// The number of pairs in a mapping with keys of any name.
int read_pairs(Reader *reader, const Node *node);
const Node *read_required(Reader *reader, const Node *mapping, const char *key);

// Lives only as long as the document. NULL if there is none.
const char *read_scalar(Reader *reader, const Node *node);
// A copy that lives in the reader's arena.
const char *read_text(Reader *reader, const Node *node, const char *fallback);
// Copies of a list's items, ending with NULL. NULL for no list.
const char **read_texts(Reader *reader, const Node *list);
// Moves a text into the reader's arena.
const char *keep_text(Reader *reader, Text *text);
// A name that can stand in an action: one word, with no punctuation that actions use.
const char *read_id(Reader *reader, const Node *node, const char *fallback);
int read_number(Reader *reader, const Node *node, int min, int max, int fallback);
// From 0 to `max`, with up to two decimals.
int read_hundredths(Reader *reader, const Node *node, int max, int fallback);
// The same, to either side of 0, which is the fallback.
int read_signed_hundredths(Reader *reader, const Node *node, int max);
bool read_flag(Reader *reader, const Node *node, bool fallback);
// The index of the word.
int read_keyword(Reader *reader, const Node *node, const char *what, const char *const *words,
                 int fallback);
// A list of words, as a bit for the index of each.
int read_marks(Reader *reader, const Node *list, const char *const *names);
// Refuses a format that is newer than `newest`.
bool read_format(Reader *reader, const Node *node, int newest);
