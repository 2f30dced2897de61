// A sink that keeps events as sentences: a game's log, or the reasons behind a preview.
#pragma once

#include "game/ruleset.h"

typedef struct {
    EventKind kind;
    Tale tale;
    Secrecy secrecy;
    Measure measure;
    int amount;
    char *rule, *text, *face;
} Entry;

typedef struct {
    Sink sink;
    const Scenario *scenario;
    Entry *entries;
    size_t count, capacity;
    json_t *facts; // of the first ruling heard
    bool failed;   // memory ran out
} Journal;

extern const char *const event_kind_names[];

Journal journal_make(const Scenario *scenario);
// Takes copies of the strings; `face` may be NULL.
void journal_add(Journal *journal, Entry entry, const char *rule, const char *text,
                 const char *face);
void journal_cut(Journal *journal, size_t count);
void journal_free(Journal *journal);

// NULL if nothing was measured.
json_t *measure_to_json(const Measure *measure);
json_t *entry_to_json(const Entry *entry);
// How many of the entries from `first` up to `end` the viewer may see.
size_t journal_count(const Journal *journal, size_t first, size_t end, Viewer viewer);
// The entries from `first` up to `end` that the viewer may see.
json_t *journal_to_json(const Journal *journal, size_t first, size_t end, Viewer viewer);
