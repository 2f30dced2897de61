// Plays any rule set from its declared steps and actions.
#pragma once

#include "engine/scenario.h"

// For a game that is not over.
static inline const StepKind *state_step(const Scenario *scenario, const State *state) {
    return &scenario->rules->steps[TOP_FRAME(&head_of(state)->pending)->kind];
}

static inline Actor state_to_move(const Scenario *scenario, const State *state) {
    const Head *head = head_of(state);
    if (is_over(state))
        return ACTOR_NOBODY;
    switch (state_step(scenario, state)->by) {
    case BY_ACTIVE_SIDE:
        return (Actor)head->active;
    case BY_OTHER_SIDE:
        return (Actor)enemy_of(head->active);
    case BY_OWNER:
        return (Actor)side_of(scenario, TOP_FRAME(&head->pending)->values[0]);
    case BY_NAMED_SIDE:
        return (Actor)TOP_FRAME(&head->pending)->values[0];
    case BY_DICE:
        return ACTOR_DICE;
    default:
        return ACTOR_DECK;
    }
}

static inline Actor state_winner(const State *state) {
    return (Actor)head_of(state)->winner;
}

static inline int state_turn(const State *state) {
    return head_of(state)->turn;
}

// Whether the pending step allows this kind of action.
bool state_allows(const Scenario *scenario, const State *state, int kind);
// A side's actions, or all the outcomes of chance.
void state_list(const Scenario *scenario, const State *state, ActionList *list);
bool state_check(const Scenario *scenario, const State *state, Action action, Sink *sink);
// Takes only an action that `state_check` accepts.
void state_apply(const Scenario *scenario, State *state, Action action, Sink *sink);
// The same, for a step on the way from an action to its result.
void state_follow(const Scenario *scenario, State *state, Action action, Action step, Sink *sink);
int state_weight(const Scenario *scenario, const State *state, Action outcome);

static inline void list_if_legal(const Scenario *scenario, const State *state, Action action,
                                 ActionList *list) {
    if (state_check(scenario, state, action, NULL))
        action_put(list, action);
}

// The sentence of a step, with its gaps filled in.
Event state_sentence(const Scenario *scenario, const State *state, const char *says);

// These have a default for the parts of the seam that a rule set may leave out.
Secrecy state_secrecy(const Scenario *scenario, const State *state, Action action);
void state_conceal(const Scenario *scenario, State *state, Viewer viewer);
void state_redeal(const Scenario *scenario, State *view, Random *random);
bool state_is_settled(const Scenario *scenario, const State *before, const State *state,
                      Action action, bool ahead);
