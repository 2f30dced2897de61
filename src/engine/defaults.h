// Parts of the seam for a rule set that has only plain dice, or no secrets.
#pragma once

#include "engine/ruleset.h"

static inline int weight_of_a_fair_die(const Scenario *scenario, const State *state,
                                       Action outcome) {
    return 1;
}

static inline Secrecy all_is_public(const Scenario *scenario, const State *state, Action action) {
    return SECRECY_PUBLIC;
}

static inline void conceal_nothing(const Scenario *scenario, State *state, Viewer viewer) {
}

static inline void redeal_nothing(const Scenario *scenario, State *view, Random *random) {
}
