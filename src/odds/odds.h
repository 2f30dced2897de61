// What if this were done? The ruling, its reasons and the chance of each outcome.
#pragma once

#include "engine/command.h"

typedef struct {
    const char *action;
    Viewer asker;         // the answer uses only what they know
    bool staged;          // whose turn it is, and what was done before, are set aside
    size_t budget;        // of states; 0 for the usual one
    bool brief;           // only the ruling is wanted, and no outcomes
    const uint64_t *seed; // if there is one, the action is also played once with its dice
    bool ahead;           // what the action commits to later in the turn is played too
} Question;

// The reply of `odds` for a legal action. Otherwise NULL, and the refusal says why.
json_t *odds_answer(const Scenario *scenario, const State *state, Question question,
                    Refusal *refusal);
