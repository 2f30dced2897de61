#include "odds/walk.h"

#include "ai/player.h"
#include "base/numbers.h"
#include "engine/state.h"

#include <stdlib.h>

static const Player choosers[SIDE_COUNT] = {PLAYER_QUICK, PLAYER_QUICK};

enum { LOSS_LEVELS = 64 };

typedef struct {
    Walk *walk;
    State *state;
    Workspace workspace;
    ActionList outcomes;
    Distribution waiting[LOSS_LEVELS]; // by the strength lost so far
    int losses;
    size_t visited, held;
    bool within_budget;
    Sink *sink;
} Walker;

static bool is_settled(const Walk *walk, const State *state) {
    return state_is_settled(walk->scenario, walk->before, state, walk->action, walk->ahead);
}

static bool note_outcome(Walk *walk, const State *end, mpq_srcptr chance) {
    const Scenario *scenario = walk->scenario;
    json_t *losses = json_object();
    for (int piece = 0; piece < scenario->piece_count; piece++) {
        int lost = scenario->rules->strength(scenario, walk->before, piece) -
                   scenario->rules->strength(scenario, end, piece);
        if (lost > 0)
            put_number(losses, scenario->piece_ids[piece], lost);
    }
    Text text = {0};
    const char *result = scenario->rules->result(scenario, walk->before, end, walk->action, &text);
    json_t *outcome =
        json_pack("{ss so so}", "result", result, "losses", losses, "text", string_from(&text));
    char *key = json_dumps(outcome, JSON_COMPACT);
    bool noted = key && distribution_add(&walk->outcomes, key, strlen(key), chance);
    free(key);
    json_decref(outcome);
    return noted;
}

static bool take_one_step(Walker *walker, Random *random) {
    const Scenario *scenario = walker->walk->scenario;
    Action action;
    walker->walk->met_choice |= is_side(state_to_move(scenario, walker->state));
    if (!player_or_chance(choosers, scenario, walker->state, &walker->workspace, random, &action))
        return false;
    state_follow(scenario, walker->state, walker->walk->action, action, walker->sink);
    return true;
}

static int losses_in(const Walk *walk, const State *state) {
    const Scenario *scenario = walk->scenario;
    int lost = 0;
    for (int piece = 0; piece < scenario->piece_count; piece++)
        lost += scenario->rules->strength(scenario, walk->before, piece) -
                scenario->rules->strength(scenario, state, piece);
    return lost;
}

// Makes the choices that are due, and files the state that then waits for chance or is settled.
static bool file_state(Walker *walker, mpq_srcptr chance) {
    const Scenario *scenario = walker->walk->scenario;
    while (!is_settled(walker->walk, walker->state) &&
           is_side(state_to_move(scenario, walker->state)))
        if (!take_one_step(walker, &(Random){0}))
            return false;
    int losses = max(walker->losses, min(losses_in(walker->walk, walker->state), LOSS_LEVELS - 1));
    Distribution *waiting = &walker->waiting[losses];
    walker->held -= waiting->count;
    bool filed = distribution_add(waiting, walker->state, scenario->state_size, chance);
    walker->held += waiting->count;
    return filed;
}

static bool branch(Walker *walker, const State *from, mpq_srcptr chance) {
    const Scenario *scenario = walker->walk->scenario;
    ActionList *outcomes = &walker->outcomes;
    bool sound = state_list_actions(scenario, from, outcomes);
    unsigned total = sound ? (unsigned)state_total_weight(scenario, from, outcomes) : 1;
    int groups[GROUPED_LIMIT], weight = 0;
    const StepKind *step = state_step(scenario, from);
    bool grouped = step->group != NULL;
    if (grouped)
        step->group(scenario, from, groups);
    mpq_t part;
    mpq_init(part);
    for (int i = 0; sound && i < outcomes->count; i++) {
        weight += state_weight(scenario, from, outcomes->items[i]);
        if (grouped && i + 1 < outcomes->count && groups[i + 1] == groups[i])
            continue;
        mpq_set_ui(part, (unsigned)weight, total);
        weight = 0;
        mpq_canonicalize(part);
        mpq_mul(part, part, chance);
        state_copy(scenario, walker->state, from);
        state_follow(scenario, walker->state, walker->walk->action, outcomes->items[i], NULL);
        sound = file_state(walker, part);
    }
    mpq_clear(part);
    return sound;
}

// Takes the states that wait with the present losses one die further.
static bool advance(Walker *walker) {
    Walk *walk = walker->walk;
    Distribution due = walker->waiting[walker->losses];
    walker->waiting[walker->losses] = (Distribution){0};
    bool sound = true;
    for (size_t i = 0; sound && walker->within_budget && i < due.count; i++) {
        const State *state = (const State *)due.shares[i].key;
        sound = is_settled(walk, state) ? note_outcome(walk, state, due.shares[i].chance)
                                        : branch(walker, state, due.shares[i].chance);
        walker->within_budget = ++walker->visited <= walk->budget &&
                                walker->held <= WALK_BYTE_BUDGET / walk->scenario->state_size;
    }
    walker->held -= due.count;
    distribution_free(&due);
    return sound;
}

// One die at a time, so that the paths which reach the same state merge. States with fewer losses
// go first, so that paths of different lengths merge too.
static bool walk_exactly(Walker *walker) {
    mpq_t certain;
    mpq_init(certain);
    mpq_set_ui(certain, 1, 1);
    bool sound = file_state(walker, certain);
    mpq_clear(certain);
    walker->within_budget = true;
    for (; walker->losses < LOSS_LEVELS; walker->losses++) {
        while (sound && walker->within_budget && walker->waiting[walker->losses].count > 0)
            sound = advance(walker);
        distribution_free(&walker->waiting[walker->losses]);
    }
    return sound;
}

static bool walk_by_sampling(Walker *walker, const State *after) {
    Walk *walk = walker->walk;
    distribution_free(&walk->outcomes);
    mpq_t each;
    mpq_init(each);
    walk->samples = walk->deal ? walk->deals : WALK_SAMPLES;
    mpq_set_ui(each, 1, (unsigned)walk->samples);
    bool sound = true;
    for (uint64_t sample = 0; sound && sample < (uint64_t)walk->samples; sample++) {
        Random random = random_keyed(0, sample, ACTOR_DICE, 0);
        if (walk->deal)
            walk->deal(walk, walker->state, &random);
        else
            state_copy(walk->scenario, walker->state, after);
        while (sound && !is_settled(walker->walk, walker->state))
            sound = take_one_step(walker, &random);
        sound = sound && note_outcome(walk, walker->state, each);
    }
    mpq_clear(each);
    return sound;
}

json_t *walk_once(const Walk *walk, State *state, Random *random, Sink *sink) {
    const Scenario *scenario = walk->scenario;
    Walk single = *walk;
    Walker walker = {.walk = &single, .state = state, .sink = sink};
    bool sound = true;
    while (sound && !is_settled(walk, state))
        sound = take_one_step(&walker, random);
    workspace_free(&walker.workspace);
    if (!sound)
        return NULL;
    Text text = {0};
    const char *result =
        scenario->rules->result(scenario, walk->before, state, walk->action, &text);
    return json_pack("{ss so}", "result", result, "text", string_from(&text));
}

bool walk_outcomes(Walk *walk, const State *after) {
    Walker walker = {.walk = walk, .state = state_clone(walk->scenario, after)};
    bool sound = walker.state && (walk->deal || walk_exactly(&walker)) &&
                 (walker.within_budget || walk_by_sampling(&walker, after));
    free(walker.state);
    free(walker.outcomes.items);
    workspace_free(&walker.workspace);
    return sound;
}
