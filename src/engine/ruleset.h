// The seam. A rule set declares its steps, actions, fields and rulings, and writes only its rules.
#pragma once

#include "engine/clause.h"
#include "engine/field.h"
#include "engine/random.h"
#include "engine/step.h"

typedef struct Scene Scene;

typedef struct {
    const char *id;
    const char *const *rule_ids; // in the order of its data file
    const char *const *types;    // of unit
    const StepKind *steps;       // ends with one that has no name
    const ActionKind *const *actions;
    int action_count;
    Schema fields;
    const Hook *const *hooks;   // the rulings that users' house rules amend; the usual one is first
    const char *const *results; // the ways in which an action can come out, from least to most
    const ArgumentType *const *argument_types; // its own, for the gaps in its sentences

    // Reads the map and the figures, has `scenario_read_terms` read the declared fields, and calls
    // `scenario_make_blank`. False if no state can be read.
    bool (*read_setup)(Scenario *scenario, const Node *root, Reader *reader);
    // Opens the turn of a state that has no pending step and no winner.
    void (*begin)(const Scenario *scenario, State *state, Sink *sink);
    // What is impossible about the state, or NULL.
    const char *(*check_invariants)(const Scenario *scenario, const State *state);

    int (*strength)(const Scenario *scenario, const State *state, int piece);
    // Leaves `place` alone for a piece that is not on the board.
    void (*locate)(const Scenario *scenario, const State *state, int piece, Point *place);
    void (*draw)(Scene *scene);

    // Odds. `stage` makes it the moment for an action, whoever's turn it was. `result` names how
    // it came out, and tells that in `out`.
    bool (*stage)(const Scenario *scenario, State *state, Action action, Text *why_not);
    const char *(*result)(const Scenario *scenario, const State *before, const State *after,
                          Action action, Text *out);

    // Each of the rest may be NULL.
    // Works out what follows from a state's fields, and refuses those that do not go together.
    void (*complete)(const Scenario *scenario, State *state, const Node *root, Reader *reader);
    // Does what follows by itself after an action, up to the next decision or roll.
    void (*proceed)(const Scenario *scenario, State *state, Sink *sink);
    // Who holds an objective, or ACTOR_NOBODY.
    Actor (*holder)(const Scenario *scenario, const State *state, const Objective *objective);
    // Adds to the board that the map gives.
    void (*decorate)(const Scenario *scenario, json_t *board);

    // Secrets. `conceal` turns a state into a view, and `redeal` a view into a plausible state.
    Secrecy (*secrecy)(const Scenario *scenario, const State *state, Action action);
    void (*conceal)(const Scenario *scenario, State *state, Viewer viewer);
    void (*redeal)(const Scenario *scenario, State *view, Random *random);
    // Whether the odds of an action have to be sampled over many deals.
    bool (*depends_on_secrets)(const Scenario *scenario, const State *view, Action action);

    // Whether the action, taken in `before`, has run its course. By default it has once no step
    // lies on top of the turn's own.
    bool (*settled)(const Scenario *scenario, const State *before, const State *state,
                    Action action);
    // After an action that commits to something later in the turn, as a charge does to fire and
    // close combat, it brings that forward and tells how it stands.
    void (*foresee)(const Scenario *scenario, const State *before, State *after, Action action,
                    Sink *sink);
    // Takes the place of `proceed` while odds follow an action to its end, so that they can leave
    // out the rest of the turn.
    void (*follow)(const Scenario *scenario, State *state, Action action, Sink *sink);
    // Takes the place of `settled` after `foresee`, where looking ahead passes through decisions.
    bool (*settled_ahead)(const Scenario *scenario, const State *before, const State *state,
                          Action action);
} Ruleset;

// Works out once what a player needs to know of a scenario. NULL if memory has run out.
typedef const void *Preparation(const Scenario *scenario, Arena *arena);

// A rule set and its hand-written player, of which the engine knows nothing.
typedef struct {
    const Ruleset *rules;
    const struct Policy *policy;
    Preparation *prepare; // may be NULL
    // May be NULL. Adds offers to leave part of a turn to the player, for a viewer who is to move.
    void (*suggest)(Scene *scene);
} Listing;

// In src/rules/rulesets.c. It ends with one that has no rules.
extern const Listing rulesets[];
