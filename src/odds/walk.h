// Follows an action through the real rules to every way in which it can end.
#pragma once

#include "game/ruleset.h"
#include "odds/distribution.h"

enum { WALK_STATE_BUDGET = 3000000, WALK_BYTE_BUDGET = 512 * 1024 * 1024, WALK_SAMPLES = 10000 };

typedef struct {
    const Scenario *scenario;
    const State *before; // the action was taken from here
    Action action;
    size_t budget; // of states; past it, the walk samples

    Distribution outcomes; // each key is the JSON text of {"result", "losses", "text"}
    bool exact;
    bool met_choice;
} Walk;

// `after` is the state with the action applied. False if memory has run out.
bool walk_outcomes(Walk *walk, const State *after);
