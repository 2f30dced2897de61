#include "lab/report.h"

#include "ai/decide.h"
#include "lab/tally.h"
#include "match/record.h"

#include <inttypes.h>
#include <string.h>

enum { ARMS_PLOTTED = 4 };

static json_t *describe_arm(const Arm *arm, const Scenario *scenario, const json_t *tally) {
    return json_pack("{ss si sO* sO* sI}", "name", arm->name, "turns", scenario->turn_limit,
                     "lengths", json_object_get(tally, "lengths"), "places",
                     json_object_get(tally, "places"), "mapped", number_at(tally, "mapped"));
}

static json_t *list_firings(const Scenario *scenario, const json_t *found) {
    json_t *firings = json_array(), *counts = NULL;
    const char *rule = NULL;
    json_object_foreach(json_object_get(found, "fired_by_side"), rule, counts) {
        append(firings, json_pack("{ss ss s[II]}", "rule", rule, "title",
                                  rulebook_title_of(&scenario->book, rule), "counts",
                                  number_at(counts, scenario->sides[0]),
                                  number_at(counts, scenario->sides[1])));
    }
    return firings;
}

static json_t *list_untested(const Rulebook *book, const json_t *found) {
    json_t *titles = json_array(), *rule = NULL;
    EACH_JSON(rule, json_object_get(found, "untested"))
        append(titles, json_string(rulebook_title_of(book, json_string_value(rule))));
    return titles;
}

// NULL if the game could not be played again.
static json_t *record_of(const Scenario *scenario, const Player *players, uint64_t seed,
                         const SandtableHost *host) {
    Text record = {0};
    MatchOptions options = {.seed = seed};
    for (int side = 0; side < SIDE_COUNT; side++)
        player_seat(&options, side, players[side]);
    Match *match = match_new_borrowing(scenario, options);
    Workspace workspace = {.host = host};
    Refusal refusal = {0};
    bool sound = match && match_roll(match);
    for (Actor mover; sound && is_side(mover = state_to_move(scenario, match->state));)
        sound = player_decide(players[mover], match, &workspace, &refusal);
    record.failed = !sound || !record_write(match, VIEWER_UMPIRE, &record);
    text_free(&refusal.text);
    match_free(match);
    workspace_free(&workspace);
    return string_from(&record);
}

// The first game of the length at which this side most often wins. NULL if it never wins.
static json_t *typical_game(const Study *study, int battle, int arm, const json_t *tally,
                            size_t winner, const SandtableHost *host) {
    const Scenario *scenario = study->scenarios[battle][arm];
    const json_t *lengths = json_object_get(tally, "lengths");
    json_int_t wins = 0, game = 0;
    int turn = 0;
    for (int length = 1; length <= scenario->turn_limit; length++) {
        char key[16];
        snprintf(key, sizeof key, "%d", length);
        if (count_of(lengths, key, winner) <= wins)
            continue;
        wins = count_of(lengths, key, winner);
        game = number_at(item_of(tally, "examples", winner), key);
        turn = length;
    }
    if (wins == 0)
        return NULL;
    uint64_t seed = study_game_seed(&study->arms[arm], game);
    return json_pack("{ss si so so}", "winner", scenario->sides[winner], "turn", turn, "seed",
                     json_sprintf("%" PRIu64, seed), "record",
                     record_of(scenario, study->players, seed, host));
}

// One arm is shown in detail: the rules as they stand in a ranking, and otherwise the last.
static json_t *describe_battle(const Study *study, int battle, const json_t *tally,
                               const json_t *found, const SandtableHost *host) {
    int shown = true_at(study->request, "rank") ? 0 : study->arm_count - 1;
    const Scenario *scenario = study->scenarios[battle][shown];
    const json_t *arm_found = item_of(found, "arms", (size_t)shown);
    json_t *arms = json_array(), *typical = json_array();
    for (int arm = 0; arm < study->arm_count && arm < ARMS_PLOTTED; arm++)
        append(arms, describe_arm(&study->arms[arm], study->scenarios[battle][arm],
                                  item_of(tally, "arms", (size_t)arm)));
    for (size_t winner = 0; winner < SIDE_COUNT; winner++)
        append(typical, typical_game(study, battle, shown, item_of(tally, "arms", (size_t)shown),
                                     winner, host));
    return json_pack("{so ss so so so}", "plotted", arms, "shown", study->arms[shown].name,
                     "firings", list_firings(scenario, arm_found), "untested",
                     list_untested(&scenario->book, arm_found), "typical", typical);
}

static json_t *describe_house_rule(const Rulebook *book, int index) {
    const Switch *one = &book->switches[index];
    Text wording = {0};
    rulebook_fill_in(book, one->text ? one->text : "", &wording);
    for (int rule = book->built_in_rules; rule < book->rule_count; rule++)
        if (book->rules[rule].governor == index &&
            !strstr(text_of(&wording), book->rules[rule].text))
            text_format(&wording, " %s", book->rules[rule].text);
    return json_pack("{ss ss so}", "name", one->name, "title", one->title, "text",
                     string_from(&wording));
}

// Those that differ between the arms.
static json_t *list_house_rules(const Study *study) {
    const Rulebook *book = &study->scenarios[0][0]->book;
    json_t *rules = json_array();
    for (int index = 0; index < book->switch_count; index++) {
        bool differs = false;
        for (int arm = 1; arm < study->arm_count; arm++)
            differs |=
                study->scenarios[0][arm]->book.switches[index].on != book->switches[index].on;
        if (differs)
            append(rules, describe_house_rule(book, index));
    }
    return rules;
}

json_t *report_data(const Study *study, const json_t *tally, const json_t *findings,
                    const SandtableHost *host) {
    json_t *battles = json_array();
    for (int battle = 0; battle < study->scenario_count; battle++)
        append(battles, describe_battle(study, battle, item_of(tally, "fields", (size_t)battle),
                                        study->scenario_count > 1
                                            ? item_of(findings, "scenarios", (size_t)battle)
                                            : findings,
                                        host));
    return json_pack("{so so}", "house_rules", list_house_rules(study), "battles", battles);
}
