// A rule set's figures and tables, and their overrides.
#pragma once

#include "engine/rulebook.h"

bool settings_declare(Rulebook *book, const Node *source, Reader *reader);

// A scenario's `settings`. A nested mapping stands for dotted names.
void settings_read(Rulebook *book, const Node *node, Reader *reader);
// NAME=VALUE, where a list is written 4,3,2,1.
void setting_assign(Rulebook *book, const char *assignment, Diagnostics *diagnostics);

// NULL if there is none.
const Setting *setting_named(const Rulebook *book, const char *format, ...) FORMATS(2, 3);
// For a rule set, as it loads: the values of GROUP.NAME, or of NAME if the group is NULL.
Values setting_values(const Rulebook *book, const char *group, const char *name,
                      Diagnostics *diagnostics);

static inline int setting_value(const Rulebook *book, const char *group, const char *name,
                                Diagnostics *diagnostics) {
    return setting_values(book, group, name, diagnostics).at[0];
}

void setting_say(const Setting *setting, const Values *values, Text *out);
// Whether the word can be one of its values.
bool setting_takes(const Setting *setting, const char *word);
json_t *setting_to_json(const Setting *setting, const Values *values);
// Those that differ from the default, or all.
json_t *settings_write(const Rulebook *book, bool all);
// Adds `settings` and `tables` to a rulebook for people.
void settings_describe(const Rulebook *book, const Node *source, json_t *rulebook);
