// What a rule set's folder `player/` gives the computer's players.
#pragma once

#include "ai/schooling.h"
#include "engine/state.h"

typedef struct Policy {
    // The hand-written player. It may scribble on the view.
    Action (*quick)(const Scenario *scenario, State *view, const Style *style, Random *random);
    // How far the first side is ahead, where 1,000 is a clear win. `search` stops playouts on it.
    int (*evaluate)(const Scenario *scenario, const State *state);

    // Each of the rest may be NULL, or 0.
    // Lists some actions for `random` where the rules' own sample would be too slow. They need not
    // be legal, so long as one is.
    void (*sample)(const Scenario *scenario, const State *view, ActionList *list);
    // Whether `search` keys its dice by the pending step, so that its plans meet like rolls.
    bool keys_dice_by_step;
    void (*read_signs)(const Scenario *scenario, const State *state, int side, Signs *signs);
    const Schooling *schooling;
    int trait_count, sign_count;
} Policy;
