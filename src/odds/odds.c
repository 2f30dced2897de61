#include "odds/odds.h"

#include "engine/state.h"
#include "match/log.h"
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
static void put_interval(json_t *outcome, double share, int samples) {
    const double z = 1.959964, weight = z * z / samples;
    double middle = share + weight / 2;
    double reach = sqrt(weight * share * (1 - share) + weight * weight / 4);
    put(outcome, "low", json_real((middle - reach) / (1 + weight)));
    put(outcome, "high", json_real((middle + reach) / (1 + weight)));
}

static json_t *with_chance(json_t *fields, mpq_srcptr chance, int samples) {
    json_t *json =
        json_pack("{so sf}", "p", fraction_to_json(chance), "probability", mpq_get_d(chance));
    if (samples > 0)
        put_interval(json, mpq_get_d(chance), samples);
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
            with_chance(json_loadb(share->key, share->size, 0, NULL), share->chance, walk->samples);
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
            append(list, with_chance(json_pack("{ss}", "result", *result), sum, walk->samples));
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

// One question, with the states that answer it.
typedef struct {
    Walk walk;
    Question question;
    Command command;
    State *view, *before;
} Inquiry;

static json_t *write_note(const Inquiry *inquiry, bool unseen) {
    Text note = {0};
    if (unseen)
        text_add(&note, "The other side's secrets are guessed, from what this side knows. ");
    if (inquiry->walk.met_choice)
        text_add(&note, "Choices on the way are made as quick would make them. ");
    json_t *written = note.length > 0 ? json_stringn(note.chars, note.length - 1) : NULL;
    text_free(&note);
    return written;
}

// What one guess at the secrets happened to show is not told.
static json_t *describe(const Inquiry *inquiry, const Log *heard) {
    const Walk *walk = &inquiry->walk;
    Viewer asker = inquiry->question.asker;
    bool unseen = walk->deal && asker != VIEWER_UMPIRE;
    json_t *reasons = json_array(), *events = json_array(), *outcomes = list_outcomes(walk);
    for (size_t i = 0; i < heard->count && !unseen; i++)
        if (may_see(asker, heard->entries[i].secrecy))
            append(heard->entries[i].kind == EVENT_MODIFIER ? reasons : events,
                   entry_to_json(&heard->entries[i]));
    json_t *facts = heard->facts ? json_incref(heard->facts) : json_object();
    json_t *results = list_results(walk, outcomes), *means = mean_losses(outcomes);
    return json_pack("{sb sb so so so so so so so* so*}", "legal", true, "exact",
                     walk->samples == 0, "facts", facts, "reasons", reasons, "events", events,
                     "outcomes", outcomes, "results", results, "mean_losses", means, "note",
                     write_note(inquiry, unseen), "unseen", unseen ? json_true() : NULL);
}

static bool take_action(Inquiry *inquiry, State *after, Random *random, Sink *sink,
                        Refusal *refusal) {
    const Scenario *scenario = inquiry->walk.scenario;
    const Ruleset *rules = scenario->rules;
    const Command *command = &inquiry->command;
    state_copy(scenario, inquiry->before, inquiry->view);
    state_redeal(scenario, inquiry->before, random);
    if (inquiry->question.staged &&
        !rules->stage(scenario, inquiry->before, command->steps[0], &refusal->text))
        return false;
    state_copy(scenario, after, inquiry->before);
    Actor mover = state_to_move(scenario, after);
    for (int i = 0; i < command->count; i++) {
        if (!command_check(scenario, after, command, i, mover, refusal))
            return false;
        state_apply(scenario, after, command->steps[i], sink);
    }
    if (inquiry->question.ahead && rules->foresee)
        rules->foresee(scenario, inquiry->before, after, inquiry->walk.action, sink);
    return true;
}

// Under another deal, a command of several steps may stop short.
static void deal_again(Walk *walk, State *after, Random *random) {
    Refusal refusal = {0};
    take_action((Inquiry *)walk, after, random, NULL, &refusal);
    text_free(&refusal.text);
}

static bool turns_on_secrets(const Inquiry *inquiry) {
    const Scenario *scenario = inquiry->walk.scenario;
    for (int i = 0; scenario->rules->depends_on_secrets && i < inquiry->command.count; i++)
        if (scenario->rules->depends_on_secrets(scenario, inquiry->view, inquiry->command.steps[i]))
            return true;
    return false;
}

static json_t *roll_once(Inquiry *inquiry, State *after) {
    Random random = random_keyed(*inquiry->question.seed, 0, ACTOR_DICE, 0);
    Log log = log_make(inquiry->walk.scenario);
    deal_again(&inquiry->walk, after, &random);
    json_t *rolled = walk_once(&inquiry->walk, after, &random, &log.sink);
    put(rolled, "events", log_to_json(&log, 0, log.count, inquiry->question.asker));
    log_free(&log);
    return rolled;
}

static json_t *answer(Inquiry *inquiry, State *after, Refusal *refusal) {
    Walk *walk = &inquiry->walk;
    const Scenario *scenario = walk->scenario;
    Question question = inquiry->question;
    state_conceal(scenario, inquiry->view, question.asker);
    if (!command_parse(scenario, inquiry->view, question.action, &inquiry->command, refusal))
        return NULL;
    walk->before = inquiry->before;
    walk->action = inquiry->command.steps[inquiry->command.count - 1];
    walk->ahead = question.ahead;
    walk->budget = question.budget > 0 ? question.budget : WALK_STATE_BUDGET;
    walk->deal = turns_on_secrets(inquiry) ? deal_again : NULL;
    walk->deals = question.staged ? WALK_DEALS : PREVIEW_DEALS;
    Log heard = log_make(scenario);
    json_t *reply = NULL;
    if (take_action(inquiry, after, &(Random){0}, &heard.sink, refusal) && !heard.failed &&
        (question.brief || walk_outcomes(walk, after)))
        reply = describe(inquiry, &heard);
    if (reply && question.seed)
        put(reply, "rolled", roll_once(inquiry, after));
    distribution_free(&walk->outcomes);
    log_free(&heard);
    return reply;
}

json_t *odds_answer(const Scenario *scenario, const State *state, Question question,
                    Refusal *refusal) {
    Inquiry inquiry = {.walk.scenario = scenario,
                       .question = question,
                       .view = state_clone(scenario, state),
                       .before = state_clone(scenario, state)};
    State *after = state_clone(scenario, state);
    json_t *reply =
        inquiry.view && inquiry.before && after ? answer(&inquiry, after, refusal) : NULL;
    if (!reply && refusal->text.length == 0)
        refuse(refusal, "out of memory");
    free(inquiry.view);
    free(inquiry.before);
    free(after);
    return reply;
}
