// The steps of a game that no rule set makes: a correction, a look at the secrets, a resignation
// and a seat's nonce.
#include "base/json.h"
#include "engine/state.h"
#include "match/match.h"
#include "match/record.h"

#include <stdlib.h>
#include <string.h>

// Takes over the sentence.
static void announce(Match *match, Secrecy secrecy, Text *sentence) {
    log_add(&match->log, (Entry){.secrecy = secrecy}, "umpire", text_of(sentence), NULL);
    match->log.failed |= sentence->failed;
    text_free(sentence);
}

static bool conclude(Match *match, Step step, const char *text, Refusal *refusal) {
    size_t before = match->step_count;
    step.actor = ACTOR_NOBODY;
    step.irreversible = true;
    if (match_remember(match, step, text) && match_enact(match, &match->steps[before]) &&
        match_roll(match))
        return true;
    if (match->step_count == before)
        free(step.position);
    match_rewind(match, before);
    return refuse(refusal, "out of memory");
}

static void say_value(const json_t *value, Text *out) {
    char *text = json_is_string(value) || !value
                     ? NULL
                     : json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    text_add(out, text ? text : value ? json_string_value(value) : "as usual");
    free(text);
}

// Those of the fields that are secret, or else the rest.
static void say_changes(const Field *table, bool secret, json_t *before, json_t *after, Text *out) {
    json_t *keys = json_copy(after), *unused = NULL;
    const char *key = NULL;
    json_object_update_missing(keys, before);
    json_object_foreach(keys, key, unused) {
        if (fields_hide(table, key) != secret ||
            json_equal(json_object_get(before, key), json_object_get(after, key)))
            continue;
        text_format(out, "%s\"%s\" was ", out->length > 0 ? "; " : "", key);
        say_value(json_object_get(before, key), out);
        text_add(out, " and is ");
        say_value(json_object_get(after, key), out);
    }
    json_decref(keys);
}

// `secrecy` is for the fields that are secret.
static void tell_changes(Match *match, const char *whose, const Field *table, json_t *before,
                         json_t *after, Secrecy secrecy) {
    for (int secret = 0; secret <= 1; secret++) {
        Text changes = {0}, sentence = {0};
        say_changes(table, secret, before, after, &changes);
        if (changes.length > 0) {
            text_format(&sentence, "%s: %s.", whose, text_of(&changes));
            announce(match, secret ? secrecy : SECRECY_PUBLIC, &sentence);
        }
        text_free(&changes);
    }
}

bool match_correct(Match *match, const State *position, const char *note, Refusal *refusal) {
    const Scenario *scenario = match->scenario;
    if (match->resigned != ACTOR_NOBODY || state_equals(scenario, position, match->state))
        return refuse(refusal, match->resigned != ACTOR_NOBODY
                                   ? "the game is over"
                                   : "that is the position as it stands");
    size_t steps = match->step_count;
    State *copy = state_clone(scenario, position);
    if (!copy)
        return refuse(refusal, "out of memory");
    Text sentence = {0};
    text_format(&sentence,
                note && *note ? "The umpire corrects the position: %s"
                              : "The umpire corrects the position.%s",
                note ? note : "");
    announce(match, SECRECY_PUBLIC, &sentence);
    json_t *before = scenario_write_position(scenario, match->state),
           *after = scenario_write_position(scenario, position);
    for (int piece = 0; piece < scenario->piece_count; piece++)
        tell_changes(match, scenario->roster[piece].name, scenario->rules->fields.unit,
                     json_array_get(json_object_get(before, "units"), (size_t)piece),
                     json_array_get(json_object_get(after, "units"), (size_t)piece),
                     known_only_to(side_of(scenario, piece)));
    tell_changes(match, "The game", scenario->rules->fields.state, json_object_get(before, "state"),
                 json_object_get(after, "state"),
                 known_only_to(SIDE_FIRST) | known_only_to(SIDE_SECOND));
    json_decref(before);
    json_decref(after);
    if (!conclude(match, (Step){.position = copy}, "correct", refusal))
        return false;
    if (record_has_room(match, steps, refusal))
        return true;
    match_rewind(match, steps);
    return false;
}

bool match_inspect(Match *match, Refusal *refusal) {
    if (match_mover(match) == ACTOR_NOBODY ||
        rulebook_hiding(&match->scenario->book) == HIDES_NOTHING)
        return true;
    Text sentence = {0};
    text_add(&sentence, "The umpire looks at both sides' secrets.");
    announce(match, SECRECY_PUBLIC, &sentence);
    return conclude(match, (Step){0}, "inspect", refusal);
}

static bool conclude_for(Match *match, const char *verb, int side, const char *more,
                         Refusal *refusal) {
    Text text = {0};
    text_format(&text, "%s %s%s%s", verb, match->scenario->sides[side], *more ? " " : "", more);
    match->log.failed |= text.failed;
    bool done = conclude(match, (Step){0}, text_of(&text), refusal);
    text_free(&text);
    return done;
}

bool match_resign(Match *match, int side, Refusal *refusal) {
    if (match_mover(match) == ACTOR_NOBODY)
        return refuse(refusal, "the game is over");
    Text sentence = {0};
    text_format(&sentence, "The %s side resigns.", match->scenario->side_names[side]);
    announce(match, SECRECY_PUBLIC, &sentence);
    return conclude_for(match, "resign", side, "", refusal);
}

bool match_add_nonce(Match *match, int side, const char *nonce, Refusal *refusal) {
    if (match->options.dice != DICE_SEALED || match->nonces[side] ||
        match_mover(match) == ACTOR_NOBODY)
        return refuse(refusal,
                      "a seat gives one nonce, in a game with sealed dice that is not over");
    if (!seal_is_nonce(nonce))
        return refuse(refusal, "a nonce is from 1 to %d letters and digits", SEAL_DIGITS);
    Text sentence = {0};
    text_format(&sentence, "The %s seat stirs the dice with %s.", match->scenario->side_names[side],
                nonce);
    announce(match, SECRECY_PUBLIC, &sentence);
    return conclude_for(match, "nonce", side, nonce, refusal);
}

bool match_enact(Match *match, const Step *step) {
    char verb[WORD_LIMIT + 1] = "", name[WORD_LIMIT + 1] = "", nonce[SEAL_DIGITS + 2] = "";
    if (step->position) {
        state_copy(match->scenario, match->state, step->position);
        return true;
    }
    int words = sscanf(step->text, "%64s %64s %65s", verb, name, nonce),
        side = word_find(name, match->scenario->sides);
    if (words == 1 && word_is(verb, "inspect"))
        return true;
    if (side >= 0 && words == 2 && word_is(verb, "resign")) {
        match->resigned = (Actor)side;
        return true;
    }
    if (side < 0 || !word_is(verb, "nonce") || !seal_is_nonce(nonce) || match->nonces[side])
        return false;
    match->nonces[side] = true;
    seal_stir(&match->stirred, nonce);
    return true;
}
