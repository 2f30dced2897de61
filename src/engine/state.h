// Copies and views of a state, its list of actions, and chance.
#pragma once

#include "engine/dispatch.h"

#include <string.h>

static inline void state_copy(const Scenario *scenario, State *to, const State *from) {
    memcpy(to, from, scenario->state_size);
}

static inline bool state_equals(const Scenario *scenario, const State *a, const State *b) {
    return memcmp(a, b, scenario->state_size) == 0;
}

// On the heap, or NULL.
State *state_clone(const Scenario *scenario, const State *state);
// The same, with the viewer's unknowns blanked.
State *state_view(const Scenario *scenario, const State *state, Viewer viewer);
// The same, with a plausible guess in their place, so that it can be written and played on.
State *state_guess(const Scenario *scenario, const State *state, Viewer viewer);

// Lists into a heap buffer, which grows as needed. False if memory has run out.
bool state_list_actions(const Scenario *scenario, const State *state, ActionList *list);
typedef void Lister(const Scenario *scenario, const State *state, ActionList *list);
bool state_list_with(Lister *lister, const Scenario *scenario, const State *state,
                     ActionList *list);

// The side that is to move, or whose secret the roll or draw that is due will be.
Actor state_decider(const Scenario *scenario, const State *state);

int state_total_weight(const Scenario *scenario, const State *state, const ActionList *outcomes);
// Rolls the die or draws the card. `scratch` is as for state_list_actions.
bool state_pick_outcome(const Scenario *scenario, const State *state, ActionList *scratch,
                        Random *random, Action *outcome);

// A side's id, "dice" for any chance, or NULL for nobody.
const char *actor_name(const Scenario *scenario, Actor actor);
