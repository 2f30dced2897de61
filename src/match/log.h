// A sink that keeps events as sentences: a game's log, or the reasons behind a preview.
#pragma once

#include "engine/picture.h"

typedef struct {
    EventKind kind;
    RecapRole recap_role;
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
} Log;

extern const char *const event_kind_names[];

Log log_make(const Scenario *scenario);
// Takes copies of the strings; `face` may be NULL.
void log_add(Log *log, Entry entry, const char *rule, const char *text, const char *face);
void log_cut(Log *log, size_t count);
void log_free(Log *log);

json_t *entry_to_json(const Entry *entry);
// How many of the entries from `first` up to `end` the viewer may see.
size_t log_count(const Log *log, size_t first, size_t end, Viewer viewer);
// The entries from `first` up to `end` that the viewer may see.
json_t *log_to_json(const Log *log, size_t first, size_t end, Viewer viewer);
