#include "lab/findings.h"

#include "game/switches.h"
#include "scenario/scenario.h"

#include <inttypes.h>
#include <math.h>

static json_int_t sum_of(const json_t *tallies, const char *key) {
    uint64_t sum = 0;
    json_t *tally = NULL;
    EACH_JSON(tally, tallies) {
        sum += (uint64_t)number_at(tally, key);
    }
    return (json_int_t)sum;
}

// What each tally holds under `key`, or at `index` of that if it is a list.
static json_t *parts_of(const json_t *tallies, const char *key, size_t index) {
    json_t *parts = json_array(), *tally = NULL;
    EACH_JSON(tally, tallies) {
        json_t *part = json_object_get(tally, key);
        json_array_append(parts, json_is_array(part) ? json_array_get(part, index) : part);
    }
    return parts;
}

// In the rulebook's order, whichever run fired a rule first.
static json_t *sum_firings(const Rulebook *book, const json_t *arms, const char *key) {
    json_t *parts = parts_of(arms, key, 0), *fired = json_object();
    for (int i = 0; i < book->rule_count; i++)
        if (sum_of(parts, book->rules[i].id) > 0)
            put_number(fired, book->rules[i].id, sum_of(parts, book->rules[i].id));
    json_decref(parts);
    return fired;
}

static json_t *sum_arm(const Scenario *scenario, const json_t *tallies, size_t index) {
    json_t *arms = parts_of(tallies, "arms", index), *wins = parts_of(arms, "wins", 0);
    const char *first = scenario->sides[0], *second = scenario->sides[1];
    json_t *arm =
        json_pack("{so s{sI sI} sI so so sf sI}", "switches", switches_that_are_on(&scenario->book),
                  "wins", first, sum_of(wins, first), second, sum_of(wins, second), "draws",
                  sum_of(arms, "draws"), "fired", sum_firings(&scenario->book, arms, "fired"),
                  "fired_base", sum_firings(&scenario->book, arms, "fired_base"), "mean_turns",
                  (double)sum_of(arms, "turns") / (double)sum_of(tallies, "games"), "actions",
                  sum_of(arms, "actions"));
    json_t *losses = parts_of(arms, "losses", 0);
    double games = (double)sum_of(tallies, "games");
    put(arm, "mean_losses",
        json_pack("{sf sf}", first, (double)sum_of(losses, first) / games, second,
                  (double)sum_of(losses, second) / games));
    json_decref(losses);
    json_decref(wins);
    json_decref(arms);
    return arm;
}

// The interval for paired games of Agresti and Min (2005): it adds half a game to each of the four
// ways that a pair can go, which keeps it honest when few pairs differ.
static json_t *measure_effect(const Scenario *scenario, const json_t *tallies) {
    const double z = 1.959964;
    double games = (double)sum_of(tallies, "games"), padded = games + 2;
    double changes = (double)sum_of(tallies, "half_point_changes") / 2;
    double squares = (double)sum_of(tallies, "half_point_squares") / 4 + 1;
    double difference = changes / games, middle = changes / padded;
    double reach = z * sqrt(fmax(0, squares - changes * changes / padded)) / padded;
    return json_pack("{ss sf sf sf}", "side", scenario->sides[0], "difference", difference, "low",
                     fmax(-1, fmin(difference, middle - reach)), "high",
                     fmin(1, fmax(difference, middle + reach)));
}

static json_t *changed_switches(const Rulebook *off, const Rulebook *on) {
    json_t *names = json_array();
    for (int i = 0; i < off->switch_count; i++)
        if (off->switches[i].on != on->switches[i].on)
            append(names, json_string(off->switch_names[i]));
    return names;
}

json_t *findings_from(const Trial *trial, const json_t *tallies) {
    const Scenario *scenario = trial->arms[0];
    if (sum_of(tallies, "games") <= 0)
        return NULL;
    json_t *arms = json_array();
    for (int i = 0; i < trial->arm_count; i++)
        append(arms, sum_arm(trial->arms[i], tallies, (size_t)i));
    json_t *findings = json_pack("{ss s[ss] so sI so}", "name", scenario->name, "players",
                                 player_names[trial->players[0]], player_names[trial->players[1]],
                                 "seed", json_sprintf("%" PRIu64, trial->seed), "games",
                                 sum_of(tallies, "games"), "arms", arms);
    if (trial->arm_count == ARM_LIMIT) {
        put(findings, "changed", changed_switches(&scenario->book, &trial->arms[1]->book));
        put(findings, "effect", measure_effect(scenario, tallies));
    }
    return findings;
}
