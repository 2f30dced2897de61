#include "lab/trial.h"

#include "base/cell.h"
#include "lab/game.h"
#include "lab/tally.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DRAW = SIDE_COUNT };

const char trial_csv_heading[] =
    "scenario,arm,game,seed,first_side,first_player,second_side,second_player,winner,turns,actions,first_losses,second_losses\n";

// One scenario's arms, under one pair of players.
typedef struct {
    const Study *study;
    const Trial *trial;
    const Player *players;
    Game games[ARM_LIMIT];
    json_t *tally;
} Matchup;

static void add_cell(Text *row, const char *text) {
    cell_write(text, true, row);
    text_add(row, ",");
}

static void add_row(const Matchup *matchup, int arm, int64_t game, const Outcome *outcome) {
    const Scenario *scenario = matchup->games[arm].scenario;
    Text *row = matchup->trial->rows;
    add_cell(row, scenario->name);
    add_cell(row, matchup->study->arms[arm].name);
    text_format(row, "%" PRId64 ",%" PRIu64 ",", game + 1,
                study_game_seed(&matchup->study->arms[arm], game));
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *player = player_name(matchup->players[side]);
        add_cell(row, scenario->sides[side]);
        add_cell(row, player ? json_string_value(player) : "");
        json_decref(player);
    }
    add_cell(row, is_side(outcome->winner) ? scenario->sides[outcome->winner] : "draw");
    text_format(row, "%d,%d,%d,%d\n", outcome->turns, outcome->actions, outcome->losses[0],
                outcome->losses[1]);
}

static void note_outcome(json_t *arm, int64_t game, const Outcome *outcome) {
    size_t result = is_side(outcome->winner) ? outcome->winner : DRAW;
    char turns[16];
    snprintf(turns, sizeof turns, "%d", outcome->turns);
    tally_count_at(arm, "wins", result, 1);
    tally_count_at(tally_part(arm, "lengths"), turns, result, 1);
    tally_count(arm, "turns", outcome->turns);
    tally_count(arm, "actions", outcome->actions);
    tally_count(arm, "signature", (json_int_t)(outcome->trace >> 40));
    for (size_t side = 0; side < SIDE_COUNT; side++)
        tally_count_at(arm, "losses", side, outcome->losses[side]);
    json_t *examples = tally_item(arm, "examples", result);
    if (!json_object_get(examples, turns))
        put_number(examples, turns, game);
}

// The first side's, in half points.
static int score_of(const Outcome *outcome) {
    return outcome->winner == SIDE_FIRST ? 2 : outcome->winner == SIDE_SECOND ? 0 : 1;
}

// Gives the change in the defender's score.
static int note_pair(json_t *arm, const Scenario *scenario, const Outcome *before,
                     const Outcome *after) {
    int change = score_of(after) - score_of(before);
    json_t *pair = tally_part(arm, "pair");
    tally_count(pair, "differed", before->trace != after->trace);
    tally_measure(pair, "score", change);
    tally_measure(pair, "turns", after->turns - before->turns);
    tally_measure(pair, "first", after->losses[SIDE_FIRST] - before->losses[SIDE_FIRST]);
    tally_measure(pair, "second", after->losses[SIDE_SECOND] - before->losses[SIDE_SECOND]);
    return scenario->attacker == SIDE_FIRST ? -change : change;
}

static bool play_arms(const Study *study, Matchup *matchup, int64_t game, int *for_defenders) {
    Outcome first = {0}, outcome;
    tally_count(matchup->tally, "games", 1);
    for (int arm = 0; arm < study->arm_count; arm++) {
        json_t *tally = tally_item(matchup->tally, "arms", (size_t)arm);
        if (!game_play(&matchup->games[arm], matchup->players,
                       study_game_seed(&study->arms[arm], game), &outcome))
            return false;
        note_outcome(tally, game, &outcome);
        if (matchup->trial->rows)
            add_row(matchup, arm, game, &outcome);
        bool before = study->arms[arm].is_before;
        if (arm == 0)
            first = outcome;
        else
            for_defenders[arm] += note_pair(tally, matchup->games[arm].scenario,
                                            before ? &outcome : &first, before ? &first : &outcome);
    }
    return true;
}

static bool open_matchup(Matchup *matchup, int battle, bool mapped) {
    bool ready = matchup->tally != NULL;
    for (int arm = 0; arm < matchup->study->arm_count; arm++)
        ready &= game_open(&matchup->games[arm], matchup->study->scenarios[battle][arm], mapped,
                           matchup->trial->host);
    return ready;
}

static void close_matchup(Matchup *matchup) {
    for (int arm = 0; matchup->study && arm < matchup->study->arm_count; arm++) {
        Game *game = &matchup->games[arm];
        json_t *tally = tally_item(matchup->tally, "arms", (size_t)arm),
               *fired = tally_part(tally, "fired");
        for (int rule = 0; game->fired && rule < game->scenario->book.rule_count; rule++)
            for (size_t side = 0; side < SIDE_COUNT; side++)
                if (game->fired[rule][side] > 0)
                    tally_count_at(fired, game->scenario->book.rules[rule].id, side,
                                   game->fired[rule][side]);
        if (game->places) {
            json_object_set(tally, "places", game->places);
            tally_count(tally, "mapped", number_at(matchup->tally, "games"));
        }
        game_close(game);
    }
}

static bool play_game(const Study *study, Matchup *matchups, int64_t game, json_t *tally) {
    int for_defenders[ARM_LIMIT] = {0};
    for (int battle = 0; battle < study->scenario_count; battle++)
        if (!play_arms(study, &matchups[battle], game, for_defenders))
            return false;
    tally_count(tally, "games", 1);
    for (int arm = 1; arm < study->arm_count; arm++)
        tally_measure(tally_item(tally, "defenders", (size_t)arm), "score", for_defenders[arm]);
    return true;
}

json_t *trial_play(const Study *study, const Trial *trial) {
    const Player confirmers[] = {study->confirmer, study->confirmer};
    int passes = study->confirmer == PLAYER_HUMAN ? 1 : 2, count = study->scenario_count;
    Matchup *matchups = calloc((size_t)passes * (size_t)count, sizeof *matchups);
    json_t *tally = json_object();
    bool sound = matchups != NULL;
    for (int i = 0; sound && i < passes * count; i++) {
        json_t *whole = i < count ? tally : tally_part(tally, "confirm");
        matchups[i] = (Matchup){.study = study,
                                .trial = trial,
                                .players = i < count ? study->players : confirmers,
                                .tally = tally_item(whole, "fields", (size_t)(i % count))};
        sound = open_matchup(&matchups[i], i % count, trial->mapped && i < count);
    }
    for (int64_t game = trial->first; sound && game < trial->first + trial->count; game++)
        sound = play_game(study, matchups, game, tally) &&
                (passes == 1 || game % CONFIRM_EVERY != 0 ||
                 play_game(study, matchups + count, game, tally_part(tally, "confirm")));
    for (int i = 0; matchups && i < passes * count; i++)
        close_matchup(&matchups[i]);
    free(matchups);
    if (sound)
        return tally;
    json_decref(tally);
    return NULL;
}
