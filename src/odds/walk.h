// Follows an action through the real rules to every way in which it can end.
#pragma once

#include "engine/ruleset.h"
#include "odds/distribution.h"

enum { WALK_STATE_BUDGET = 3000000, WALK_BYTE_BUDGET = 512 * 1024 * 1024 };
enum { WALK_SAMPLES = 10000, WALK_DEALS = 1000, PREVIEW_DEALS = 350 };

typedef struct Walk {
    const Scenario *scenario;
    const State *before; // the action was taken from here
    Action action;
    bool ahead;    // it is followed to what it leads to later in the turn
    size_t budget; // of states; past it, the walk samples
    // May be NULL. Deals the secrets anew into `before`, and takes the action again.
    void (*deal)(struct Walk *walk, State *after, Random *random);
    int deals;

    Distribution outcomes; // each key is the JSON text of {"result", "losses", "text"}
    int samples;           // 0 if the outcomes are exact
    bool met_choice;
} Walk;

// Plays the state on to the action's end, and gives the result and its sentence. NULL if memory has
// run out.
json_t *walk_once(const Walk *walk, State *state, Random *random, Sink *sink);
// `after` is the state with the action applied. False if memory has run out.
bool walk_outcomes(Walk *walk, const State *after);
