// Actions as text, for a rule set whose commands are a verb and its nouns: `move u1 E5`.
#pragma once

#include "engine/argument.h"

// A list of verbs is indexed by action kind, and ends with a NULL name.
typedef struct {
    const char *name;
    const ArgumentType *arguments[ACTION_VALUES];
} Verb;

// The first noun may be a list, `order u1, u2`, which gives a step for each.
bool grammar_parse(const Verb *verbs, const Scenario *scenario, const char *text, ActionList *steps,
                   Text *why);
void grammar_format(const Verb *verbs, const Scenario *scenario, Action action, Text *out);
