#include "odds/odds.h"

#include "game/journal.h"
#include "game/state.h"
#include "odds/walk.h"

#include <math.h>
#include <stdlib.h>

static json_t *fraction_to_json(mpq_srcptr chance) {
    size_t size = mpz_sizeinbase(mpq_numref(chance), 10) + mpz_sizeinbase(mpq_denref(chance), 10);
    char *digits = malloc(size + 3);
    json_t *fraction = digits ? json_string(mpq_get_str(digits, 10, chance)) : NULL;
    free(digits);
    return fraction;
}

// Wilson's 95% interval.
static void put_interval(json_t *outcome, double share) {
    const double z = 1.959964, weight = z * z / WALK_SAMPLES;
    double middle = share + weight / 2;
    double reach = sqrt(weight * share * (1 - share) + weight * weight / 4);
    put(outcome, "low", json_real((middle - reach) / (1 + weight)));
    put(outcome, "high", json_real((middle + reach) / (1 + weight)));
}

static json_t *with_chance(json_t *fields, mpq_srcptr chance, bool exact) {
    json_t *json =
        json_pack("{so sf}", "p", fraction_to_json(chance), "probability", mpq_get_d(chance));
    if (!exact)
        put_interval(json, mpq_get_d(chance));
    json_object_update_new(json, fields);
    return json;
}

static json_int_t total_losses(const json_t *outcome) {
    json_int_t total = 0;
    const char *piece = NULL;
    json_t *lost = NULL;
    json_object_foreach(json_object_get(outcome, "losses"), piece, lost) {
        total += json_integer_value(lost);
    }
    return total;
}

typedef struct {
    json_t *outcome;
    json_int_t losses;
    const char *text;
    size_t index;
} Ranked;

// Fewer losses first, and then the outcome with less to tell.
static int compare_outcomes(const void *one, const void *other) {
    const Ranked *a = one, *b = other;
    if (a->losses != b->losses)
        return a->losses < b->losses ? -1 : 1;
    if (strlen(a->text) != strlen(b->text))
        return strlen(a->text) < strlen(b->text) ? -1 : 1;
    int order = strcmp(a->text, b->text);
    return order != 0 ? order : a->index < b->index ? -1 : 1;
}

static json_t *list_outcomes(const Walk *walk) {
    Ranked *ranked = malloc((walk->outcomes.count + 1) * sizeof *ranked);
    size_t count = 0;
    for (size_t i = 0; ranked && i < walk->outcomes.count; i++) {
        const Share *share = &walk->outcomes.shares[i];
        json_t *outcome =
            with_chance(json_loadb(share->key, share->size, 0, NULL), share->chance, walk->exact);
        if (string_at(outcome, "text"))
            ranked[count++] =
                (Ranked){outcome, total_losses(outcome), string_at(outcome, "text"), i};
    }
    if (!ranked)
        return NULL;
    qsort(ranked, count, sizeof *ranked, compare_outcomes);
    json_t *outcomes = json_array();
    for (size_t i = 0; i < count; i++)
        append(outcomes, ranked[i].outcome);
    free(ranked);
    return outcomes;
}

// The outcomes added up by their result.
static json_t *list_results(const Walk *walk, const json_t *outcomes) {
    mpq_t sum, chance;
    mpq_inits(sum, chance, NULL);
    json_t *outcome = NULL, *list = json_array();
    for (const char *const *result = walk->scenario->rules->results; *result; result++) {
        mpq_set_ui(sum, 0, 1);
        EACH_JSON(outcome, outcomes) {
            if (strcmp(string_at(outcome, "result"), *result) == 0 &&
                mpq_set_str(chance, string_at(outcome, "p"), 10) == 0)
                mpq_add(sum, sum, chance);
        }
        if (mpq_sgn(sum) > 0)
            append(list, with_chance(json_pack("{ss}", "result", *result), sum, walk->exact));
    }
    mpq_clears(sum, chance, NULL);
    return list;
}

static json_t *mean_losses(const json_t *outcomes) {
    json_t *means = json_object(), *outcome = NULL, *lost = NULL;
    const char *piece = NULL;
    EACH_JSON(outcome, outcomes) {
        double chance = json_real_value(json_object_get(outcome, "probability"));
        json_object_foreach(json_object_get(outcome, "losses"), piece, lost) {
            double so_far = json_real_value(json_object_get(means, piece));
            put(means, piece, json_real(so_far + chance * json_number_value(lost)));
        }
    }
    return means;
}

static json_t *describe(const Walk *walk, const Journal *heard, Viewer asker) {
    json_t *reasons = json_array(), *events = json_array(), *outcomes = list_outcomes(walk);
    for (size_t i = 0; i < heard->count; i++)
        if (may_see(asker, heard->entries[i].secrecy))
            append(heard->entries[i].kind == EVENT_MODIFIER ? reasons : events,
                   entry_to_json(&heard->entries[i]));
    json_t *facts = heard->facts ? json_incref(heard->facts) : json_object();
    json_t *results = list_results(walk, outcomes), *means = mean_losses(outcomes);
    return json_pack("{sb sb so so so so so so ss*}", "legal", true, "exact", walk->exact, "facts",
                     facts, "reasons", reasons, "events", events, "outcomes", outcomes, "results",
                     results, "mean_losses", means, "note",
                     walk->met_choice ? "Choices on the way are made as quick would make them."
                                      : NULL);
}

static bool apply_steps(const Scenario *scenario, State *state, const Command *command,
                        Journal *heard, Refusal *refusal) {
    Actor mover = scenario->rules->to_move(scenario, state);
    for (int i = 0; i < command->count; i++) {
        if (!command_check(scenario, state, command, i, mover, refusal))
            return false;
        scenario->rules->apply(scenario, state, command->steps[i], &heard->sink);
    }
    return true;
}

static json_t *answer(const Scenario *scenario, State *before, State *after, Question question,
                      Refusal *refusal) {
    Command command;
    scenario->rules->conceal(before, question.asker);
    if (!command_parse(scenario, before, question.action, &command, refusal))
        return NULL;
    scenario->rules->redeal(before, &(Random){0});
    if (question.staged &&
        !scenario->rules->stage(scenario, before, command.steps[0], &refusal->text))
        return NULL;
    state_copy(scenario, after, before);
    Journal heard = journal_make(scenario);
    Walk walk = {.scenario = scenario,
                 .before = before,
                 .action = command.steps[command.count - 1],
                 .budget = question.budget > 0 ? question.budget : WALK_STATE_BUDGET};
    json_t *reply = NULL;
    bool applied = apply_steps(scenario, after, &command, &heard, refusal);
    if (applied && question.ahead && scenario->rules->foresee)
        scenario->rules->foresee(scenario, before, after, walk.action, &heard.sink);
    if (applied && !heard.failed && (question.brief || walk_outcomes(&walk, after)))
        reply = describe(&walk, &heard, question.asker);
    distribution_free(&walk.outcomes);
    journal_free(&heard);
    return reply;
}

json_t *odds_answer(const Scenario *scenario, const State *state, Question question,
                    Refusal *refusal) {
    State *before = state_clone(scenario, state), *after = state_clone(scenario, state);
    json_t *reply = before && after ? answer(scenario, before, after, question, refusal) : NULL;
    if (!reply && refusal->text.length == 0)
        refuse(refusal, "out of memory");
    free(before);
    free(after);
    return reply;
}
