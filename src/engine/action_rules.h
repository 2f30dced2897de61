// A rule set whose actions each belong to a part of its rulebook keeps a table of these.
#pragma once

#include "engine/ruleset.h"

// The three things that the rules say about one kind of action. With no `list` it is never
// a candidate. Without a `check`, it is always
// legal in its steps.
typedef struct {
    unsigned steps; // a bit for each step in which it can be taken
    void (*list)(const Scenario *scenario, const State *state, ActionList *list);
    bool (*check)(const Scenario *scenario, const State *state, Action action, Sink *sink);
    void (*apply)(const Scenario *scenario, State *state, Action action, Sink *sink);
} ActionRules;

static inline bool is_due(const ActionRules *rules, int step) {
    return rules->steps >> step & 1;
}

static inline void list_due(const ActionRules *const *table, int count, int step,
                            const Scenario *scenario, const State *state, ActionList *list) {
    for (int kind = 0; kind < count; kind++)
        if (is_due(table[kind], step) && table[kind]->list)
            table[kind]->list(scenario, state, list);
}
