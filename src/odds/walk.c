#include "odds/walk.h"

#include "game/state.h"
#include "players/player.h"

#include <stdlib.h>

static const Player choosers[SIDE_COUNT] = {PLAYER_QUICK, PLAYER_QUICK};

typedef struct {
    Walk *walk;
    State *state, *next;
    Desk desk;
} Walker;

static bool note_outcome(Walk *walk, const State *end, mpq_srcptr chance) {
    const Scenario *scenario = walk->scenario;
    json_t *losses = json_object();
    for (int piece = 0; piece < scenario->piece_count; piece++) {
        int lost =
            scenario->rules->strength(walk->before, piece) - scenario->rules->strength(end, piece);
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
    walker->walk->met_choice |= is_side(scenario->rules->to_move(scenario, walker->state));
    if (!player_or_chance(choosers, scenario, walker->state, &walker->desk, random, &action))
        return false;
    scenario->rules->apply(scenario, walker->state, action, NULL);
    return true;
}

static bool branch(Walker *walker, mpq_srcptr chance, Distribution *next) {
    const Scenario *scenario = walker->walk->scenario;
    ActionList *outcomes = &walker->desk.actions;
    bool sound = state_list_actions(scenario, walker->state, outcomes);
    unsigned total = sound ? (unsigned)state_total_weight(scenario, walker->state, outcomes) : 1;
    mpq_t part;
    mpq_init(part);
    for (int i = 0; sound && i < outcomes->count; i++) {
        int weight = scenario->rules->weight(scenario, walker->state, outcomes->items[i]);
        mpq_set_ui(part, (unsigned)weight, total);
        mpq_canonicalize(part);
        mpq_mul(part, part, chance);
        state_copy(scenario, walker->next, walker->state);
        scenario->rules->apply(scenario, walker->next, outcomes->items[i], NULL);
        sound = distribution_add(next, walker->next, scenario->state_size, part);
    }
    mpq_clear(part);
    return sound;
}

static bool advance(Walker *walker, const Share *share, Distribution *next) {
    const Ruleset *rules = walker->walk->scenario->rules;
    memcpy(walker->state, share->key, share->size);
    while (!rules->settled(walker->state) &&
           is_side(rules->to_move(walker->walk->scenario, walker->state)))
        if (!take_one_step(walker, &(Random){0}))
            return false;
    return rules->settled(walker->state) ? note_outcome(walker->walk, walker->state, share->chance)
                                         : branch(walker, share->chance, next);
}

// One die at a time, so that the paths which reach the same state merge.
static bool walk_exactly(Walker *walker, const State *after) {
    Walk *walk = walker->walk;
    size_t size = walk->scenario->state_size, visited = 0;
    Distribution level = {0};
    mpq_t certain;
    mpq_init(certain);
    mpq_set_ui(certain, 1, 1);
    bool sound = distribution_add(&level, after, size, certain);
    mpq_clear(certain);
    walk->exact = true;
    while (sound && walk->exact && level.count > 0) {
        Distribution next = {0};
        for (size_t i = 0; sound && walk->exact && i < level.count; i++) {
            sound = advance(walker, &level.shares[i], &next);
            walk->exact = ++visited <= walk->budget && next.count <= WALK_BYTE_BUDGET / size;
        }
        distribution_free(&level);
        level = next;
    }
    distribution_free(&level);
    return sound;
}

static bool walk_by_sampling(Walker *walker, const State *after) {
    Walk *walk = walker->walk;
    distribution_free(&walk->outcomes);
    mpq_t each;
    mpq_init(each);
    mpq_set_ui(each, 1, WALK_SAMPLES);
    bool sound = true;
    for (uint64_t sample = 0; sound && sample < WALK_SAMPLES; sample++) {
        Random random = random_keyed(0, sample, ACTOR_DICE, 0);
        state_copy(walk->scenario, walker->state, after);
        while (sound && !walk->scenario->rules->settled(walker->state))
            sound = take_one_step(walker, &random);
        sound = sound && note_outcome(walk, walker->state, each);
    }
    mpq_clear(each);
    return sound;
}

bool walk_outcomes(Walk *walk, const State *after) {
    Walker walker = {.walk = walk,
                     .state = state_clone(walk->scenario, after),
                     .next = state_clone(walk->scenario, after)};
    bool sound = walker.state && walker.next && walk_exactly(&walker, after) &&
                 (walk->exact || walk_by_sampling(&walker, after));
    free(walker.state);
    free(walker.next);
    desk_free(&walker.desk);
    return sound;
}
