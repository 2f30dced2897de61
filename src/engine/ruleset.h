// The seam. Everything above it is written once for all rule sets.
#pragma once

#include "ai/schooling.h"
#include "base/json.h"
#include "document/reader.h"
#include "engine/action.h"
#include "engine/clause.h"
#include "engine/event.h"
#include "engine/random.h"

// Each rule set defines both for itself. A State is `scenario->state_size` bytes with no pointers
// or padding, so it copies with memcpy and compares with memcmp. A Setup is what all of a
// scenario's states share and never change.
typedef struct State State;
typedef struct Setup Setup;

enum { GROUPED_LIMIT = 20 };

typedef struct ArgumentType ArgumentType;
typedef struct Scenario Scenario;
typedef struct Scene Scene;

typedef struct {
    const char *id;
    const char *const *rule_ids;      // in the order of its data file
    const char *const *scenario_keys; // beyond those that all rule sets share
    const char *const *unit_keys;
    const char *const *results; // the ways in which an action can come out, from least to most
    const Hook *const *hooks;   // for users' own house rules; the usual one is first
    const ArgumentType *const *argument_types; // for the gaps in its sentences

    // Files. `read_setup` fills in `setup` and `state_size`, and is false if no state can be
    // read. `read_state` fills a zeroed state from `units` and `state`; faults go to the reader.
    bool (*read_setup)(Scenario *scenario, const Node *root, Reader *reader);
    void (*read_state)(const Scenario *scenario, const Node *root, State *state, Reader *reader);
    void (*write_setup)(const Scenario *scenario, json_t *root);
    // `units` already has an object for each piece, with its id, name and side.
    void (*write_state)(const Scenario *scenario, const State *state, json_t *units, json_t *rest);

    // Play.
    Actor (*to_move)(const Scenario *scenario, const State *state);
    // ACTOR_NOBODY until the end, and for a draw.
    Actor (*winner)(const State *state);
    int (*turn)(const State *state);
    // A side's actions or candidates, or all the outcomes of chance.
    void (*list_actions)(const Scenario *scenario, const State *state, ActionList *list);
    // The odds of a listed outcome of chance, against the sum for them all.
    int (*weight)(const Scenario *scenario, const State *state, Action outcome);
    // May be NULL. Gives one number to neighbouring outcomes of the list that lead to the same
    // state, so that odds need follow only one of each. False to leave them apart.
    bool (*group)(const Scenario *scenario, const State *state, int groups[GROUPED_LIMIT]);
    // May be NULL. Tells one roll of a turn from another, so that `search` can try its plans on
    // like dice.
    int (*random_key)(const State *state);
    // Takes any action that `parse` can give. A refusal goes to the sink, and nothing else does.
    bool (*check)(const Scenario *scenario, const State *state, Action action, Sink *sink);
    // Takes only an action that `check` accepts.
    void (*apply)(const Scenario *scenario, State *state, Action action, Sink *sink);
    // What is impossible about the state, or NULL.
    const char *(*check_invariants)(const Scenario *scenario, const State *state);

    // Text. One command may stand for several steps.
    bool (*parse)(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                  Text *why);
    void (*format)(const Scenario *scenario, const State *state, Action action, Text *out);

    // Secrets. `conceal` turns a state into a view, and `redeal` a view into a plausible state.
    Secrecy (*secrecy)(const Scenario *scenario, const State *state, Action action);
    void (*conceal)(const Scenario *scenario, State *state, Viewer viewer);
    void (*redeal)(const Scenario *scenario, State *view, Random *random);

    // Odds. `stage` makes it the moment for an action, whoever's turn it was; `settled` marks
    // where the action ends; `result` names how it came out, and tells it in `out`.
    bool (*stage)(const Scenario *scenario, State *state, Action action, Text *why_not);
    // May be NULL. After an action that commits to something later in the turn, as a charge does to
    // fire and close combat, it brings that forward and tells how it stands.
    void (*foresee)(const Scenario *scenario, const State *before, State *after, Action action,
                    Sink *sink);
    // May be NULL. Whether the outcome turns on secrets, so that it is sampled over many deals.
    bool (*depends_on_secrets)(const Scenario *scenario, const State *view, Action action);
    bool (*settled)(const State *state);
    const char *(*result)(const Scenario *scenario, const State *before, const State *after,
                          Action action, Text *out);
    int (*strength)(const Scenario *scenario, const State *state, int piece);

    // The hand-written player. It may scribble on the view.
    Action (*quick)(const Scenario *scenario, State *view, const Style *style, Random *random);
    // How far the first side is ahead, where 1,000 is a clear win. `search` stops playouts on it.
    int (*lead)(const Scenario *scenario, const State *state);
    // Each may be NULL, or 0.
    void (*read_signs)(const Scenario *scenario, const State *state, int side, Signs *signs);
    const Schooling *schooling;
    int trait_count, sign_count;

    // Pictures. `locate` leaves `place` alone for a piece that is not on the board.
    void (*locate)(const Scenario *scenario, const State *state, int piece, Point *place);
    json_t *(*draw_board)(const Scenario *scenario);
    // `legal` is empty unless the viewer is to move.
    void (*draw)(const Scenario *scenario, const State *view, Viewer viewer,
                 const ActionList *legal, Scene *scene);
} Ruleset;

// Ends with NULL.
extern const Ruleset *const rulesets[];
