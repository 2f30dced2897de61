#include "lab/findings.h"

#include "engine/switches.h"
#include "lab/interval.h"
#include "lab/tally.h"

#include <inttypes.h>
#include <math.h>

static json_t *means_by_side(const Scenario *scenario, const json_t *arm, const char *key,
                             double games) {
    return json_pack("{sf sf}", scenario->sides[0], (double)count_of(arm, key, 0) / games,
                     scenario->sides[1], (double)count_of(arm, key, 1) / games);
}

static json_int_t firings_of(const json_t *arm, const char *rule) {
    const json_t *fired = json_object_get(arm, "fired");
    return count_of(fired, rule, 0) + count_of(fired, rule, 1);
}

// In the rulebook's order, whichever trial fired a rule first.
static void put_firings(const Scenario *scenario, const json_t *tally, json_t *arm) {
    const json_t *fired = json_object_get(tally, "fired");
    json_t *house = tally_part(arm, "fired"), *by_side = tally_part(arm, "fired_by_side"),
           *base = tally_part(arm, "fired_base"), *never = json_array();
    for (int i = 0; i < scenario->book.rule_count; i++) {
        const Rule *rule = &scenario->book.rules[i];
        json_int_t count = firings_of(tally, rule->id);
        put_unless_zero(rule->governor == NO_SWITCH ? base : house, rule->id, count);
        if (rule->governor != NO_SWITCH && count > 0)
            put(by_side, rule->id,
                numbers_by_side(scenario, count_of(fired, rule->id, 0),
                                count_of(fired, rule->id, 1)));
        else if (rule->must_fire && count == 0 && in_force(&scenario->book, i))
            append(never, json_string(rule->id));
    }
    put(arm, "untested", never);
}

static json_t *sum_arm(const Scenario *scenario, const Arm *named, const json_t *tally,
                       json_int_t games) {
    Interval score =
        interval_of_score(count_of(tally, "wins", 0), count_of(tally, "wins", SIDE_COUNT), games);
    json_t *arm = json_pack(
        "{ss so so sI s{sf sf sf} so sf sI sI}", "name", named->name, "switches",
        switches_that_are_on(&scenario->book), "wins",
        numbers_by_side(scenario, count_of(tally, "wins", 0), count_of(tally, "wins", 1)), "draws",
        count_of(tally, "wins", SIDE_COUNT), "score", "mean", score.mean, "low", score.low, "high",
        score.high, "mean_losses", means_by_side(scenario, tally, "losses", (double)games),
        "mean_turns", (double)number_at(tally, "turns") / (double)games, "actions",
        number_at(tally, "actions"), "signature", number_at(tally, "signature"));
    put_firings(scenario, tally, arm);
    return arm;
}

// The switches that differ between two arms, and how often their rules fired in either.
static json_int_t compare_switches(const Scenario *one, const Scenario *other, const json_t *battle,
                                   int arm, json_t *changed) {
    const Rulebook *book = &one->book;
    json_int_t fired = 0;
    for (int i = 0; i < book->switch_count; i++)
        if (book->switches[i].on != other->book.switches[i].on)
            append(changed, json_string(book->switch_names[i]));
    for (int rule = 0; rule < book->rule_count; rule++)
        if (in_force(book, rule) != in_force(&other->book, rule))
            fired += firings_of(item_of(battle, "arms", 0), book->rules[rule].id) +
                     firings_of(item_of(battle, "arms", (size_t)arm), book->rules[rule].id);
    return fired;
}

// Two findings disagree if they differ by more than their intervals together explain.
static void put_confirmation(const Study *study, json_t *effect, const json_t *sums,
                             json_int_t games, int whole) {
    if (games == 0)
        return;
    Interval found = interval_from_json(effect), again = interval_of_change(sums, games, whole);
    json_t *confirm = interval_to_json(again);
    put(confirm, "player", player_name(study->confirmer));
    put_number(confirm, "games", games);
    put(confirm, "disagrees",
        json_boolean(fabs(found.mean - again.mean) >
                     hypot(found.high - found.low, again.high - again.low) / 2));
    put(effect, "confirm", confirm);
}

static json_t *name_effect(const Study *study, int arm, Interval score, bool untested) {
    const Arm *other = &study->arms[arm];
    json_t *effect = json_pack("{ss ss}", "arm", other->change, "against",
                               other->is_before ? "" : study->arms[0].name);
    json_object_update_new(effect, interval_to_json(score));
    put_string(effect, "verdict",
               untested                    ? "untested"
               : interval_sign(score) != 0 ? "clear"
                                           : "unclear");
    return effect;
}

static const json_t *pair_of(const json_t *tally, int battle, int arm) {
    return json_object_get(item_of(item_of(tally, "fields", (size_t)battle), "arms", (size_t)arm),
                           "pair");
}

// A figure or a ban changes games without firing, so only the games can show that it was tested.
static bool is_untested(const Scenario *scenario, const json_t *changed, json_int_t fired,
                        json_int_t differed) {
    bool unseen = json_array_size(changed) == 0;
    json_t *name = NULL;
    EACH_JSON(name, changed) {
        int index = word_find(json_string_value(name), scenario->book.switch_names);
        unseen |= scenario->book.switches[index].works_unseen;
    }
    return fired == 0 && (differed == 0 || !unseen);
}

static json_t *measure_effect(const Study *study, const json_t *tally, int battle, int arm) {
    const Scenario *scenario = study->scenarios[battle][0];
    const json_t *pair = pair_of(tally, battle, arm), *confirm = json_object_get(tally, "confirm");
    json_int_t games = number_at(tally, "games"), differed = number_at(pair, "differed");
    json_t *changed = json_array();
    json_int_t fired = compare_switches(scenario, study->scenarios[battle][arm],
                                        item_of(tally, "fields", (size_t)battle), arm, changed);
    json_t *effect =
        name_effect(study, arm, interval_of_change(json_object_get(pair, "score"), games, 2),
                    is_untested(scenario, changed, fired, differed));
    json_object_update_new(effect,
                           json_pack("{ss so sI sI}", "side", scenario->sides[0], "changed",
                                     changed, "fired", fired, "games_that_differed", differed));
    if (games > 1) // one game has no spread to measure
        json_object_update_new(
            effect,
            json_pack("{s{so so} so}", "losses", scenario->sides[0],
                      interval_to_json(interval_of_mean(json_object_get(pair, "first"), games)),
                      scenario->sides[1],
                      interval_to_json(interval_of_mean(json_object_get(pair, "second"), games)),
                      "turns",
                      interval_to_json(interval_of_mean(json_object_get(pair, "turns"), games))));
    put_confirmation(study, effect, json_object_get(pair_of(confirm, battle, arm), "score"),
                     number_at(confirm, "games"), 2);
    put(effect, "answer", answer_for_effect(effect, scenario->side_names[0], scenario->name));
    return effect;
}

static double weight_of(const json_t *effect) {
    return word_is(string_at(effect, "verdict"), "untested") ? -1
                                                             : fabs(real_at(effect, "difference"));
}

// A ranking has the largest first. Other effects keep the order of their arms.
static void insert_effect(const Study *study, json_t *effects, json_t *effect) {
    size_t place = json_array_size(effects);
    while (true_at(study->request, "rank") && place > 0 &&
           weight_of(json_array_get(effects, place - 1)) < weight_of(effect))
        place--;
    json_array_insert_new(effects, place, effect);
}

static json_t *answer_of(const json_t *effects) {
    json_t *best = json_array_get(effects, 0), *effect = NULL;
    EACH_JSON(effect, effects)
        best = weight_of(effect) > weight_of(best) ? effect : best;
    if (json_array_size(effects) == 1)
        return json_incref(json_object_get(best, "answer"));
    return json_sprintf("The largest of %zu effects: %s", json_array_size(effects),
                        string_at(best, "answer"));
}

static json_t *sum_battle(const Study *study, const json_t *tally, int battle) {
    const Scenario *scenario = study->scenarios[battle][0];
    json_t *arms = json_array(), *effects = json_array();
    for (int arm = 0; arm < study->arm_count; arm++)
        append(arms, sum_arm(study->scenarios[battle][arm], &study->arms[arm],
                             item_of(item_of(tally, "fields", (size_t)battle), "arms", (size_t)arm),
                             number_at(tally, "games")));
    for (int arm = 1; arm < study->arm_count; arm++)
        insert_effect(study, effects, measure_effect(study, tally, battle, arm));
    json_t *found =
        json_pack("{ss so so}", "name", scenario->name, "answer",
                  study->arm_count > 1 ? answer_of(effects)
                                       : answer_for_one_arm(json_array_get(arms, 0), scenario),
                  "arms", arms);
    if (study->arm_count == 2)
        json_object_set(found, "effect", json_array_get(effects, 0));
    put_filled(found, "effects", effects);
    return found;
}

static bool is_untested_everywhere(const json_t *scenarios, const char *arm) {
    json_t *scenario = NULL, *effect = NULL;
    EACH_JSON(scenario, scenarios)
        EACH_JSON(effect, json_object_get(scenario, "effects"))
            if (word_is(string_at(effect, "arm"), arm) && weight_of(effect) >= 0)
                return false;
    return true;
}

// The mean over the scenarios, game by game, since games of one number share their dice.
static json_t *sum_for_defenders(const Study *study, const json_t *tally, const json_t *scenarios) {
    const json_t *confirm = json_object_get(tally, "confirm");
    json_t *effects = json_array();
    int whole = 2 * study->scenario_count;
    for (int arm = 1; arm < study->arm_count; arm++) {
        Interval score =
            interval_of_change(json_object_get(item_of(tally, "defenders", (size_t)arm), "score"),
                               number_at(tally, "games"), whole);
        json_t *effect = name_effect(study, arm, score,
                                     is_untested_everywhere(scenarios, study->arms[arm].change));
        put_confirmation(study, effect,
                         json_object_get(item_of(confirm, "defenders", (size_t)arm), "score"),
                         number_at(confirm, "games"), whole);
        put(effect, "answer", answer_for_defenders(effect, study, scenarios));
        insert_effect(study, effects, effect);
    }
    return effects;
}

// Half the widest interval of the effects, or else of the scores.
static double precision_of(const json_t *scenarios) {
    double widest = 0;
    json_t *scenario = NULL, *effect = NULL;
    EACH_JSON(scenario, scenarios) {
        const json_t *score = json_object_get(item_of(scenario, "arms", 0), "score");
        if (!json_object_get(scenario, "effects"))
            widest = fmax(widest, real_at(score, "high") - real_at(score, "low"));
        EACH_JSON(effect, json_object_get(scenario, "effects"))
            widest = fmax(widest, real_at(effect, "high") - real_at(effect, "low"));
    }
    return widest / 2;
}

json_t *findings_from(const Study *study, const json_t *tally) {
    json_t *scenarios = json_array();
    for (int battle = 0; battle < study->scenario_count; battle++)
        append(scenarios, sum_battle(study, tally, battle));
    json_t *findings = json_pack("{ss s[oo] so sI sf}", "version", SANDTABLE_VERSION, "players",
                                 player_name(study->players[0]), player_name(study->players[1]),
                                 "seed", json_sprintf("%" PRIu64, study->seed), "games",
                                 number_at(tally, "games"), "precision", precision_of(scenarios));
    if (study->scenario_count == 1) {
        json_object_update(findings, json_array_get(scenarios, 0));
        json_decref(scenarios);
        return findings;
    }
    json_t *defenders = sum_for_defenders(study, tally, scenarios);
    put(findings, "answer",
        study->arm_count > 1
            ? answer_of(defenders)
            : json_sprintf("These are the results of %d scenarios.", study->scenario_count));
    put_filled(findings, "defenders", defenders);
    put(findings, "scenarios", scenarios);
    return findings;
}
