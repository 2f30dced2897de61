#include "ai/decide.h"
#include "base/embedded.h"
#include "base/hash.h"
#include "bench/bench.h"
#include "document/writer.h"
#include "engine/state.h"
#include "host/machine.h"
#include "lab/game.h"
#include "match/match.h"
#include "odds/odds.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIGNED_GAMES = 3, APPLIED_STEPS = 2000 };

// The games a second that are wanted where the yardstick reaches a million nodes a second.
static const struct {
    const char *scenario;
    int wanted[2];
} goals[] = {{"first-bull-run", {5000, 1000}},
             {"auerstedt", {2000, 300}},
             {"seven-days", {1500, 300}},
             {"ramillies", {300, 100}},
             {"cemetery-ridge", {200, 60}}};

static Scenario *load(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Text described = {0};
    Scenario *scenario = scenario_parse(bytes, size, &(Overrides){0}, &diagnostics);
    diagnostics_describe(&diagnostics, "bench", &described);
    if (!scenario) {
        fprintf(stderr, "%s\n", text_of(&described));
        exit(2);
    }
    text_free(&described);
    return scenario;
}

static Scenario *load_bundled(const char *id) {
    const EmbeddedFile *file = embedded_find(embedded_scenarios, id);
    return load(file->bytes, file->size);
}

static int by_size(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static double median_of(double values[BENCH_REPEATS]) {
    qsort(values, BENCH_REPEATS, sizeof *values, by_size);
    return values[BENCH_REPEATS / 2];
}

// In nodes a second, or 0 without stockfish.
static double run_yardstick(void) {
    double nodes = 0;
    FILE *output = popen("PATH=\"$PATH:/usr/games\" stockfish bench 2>&1", "r");
    for (char line[256]; output && fgets(line, sizeof line, output);)
        if (strncmp(line, "Nodes/second", strlen("Nodes/second")) == 0 && strchr(line, ':'))
            nodes = strtod(strchr(line, ':') + 1, NULL);
    if (output)
        pclose(output);
    return nodes;
}

typedef struct {
    const Scenario *scenario;
    Player player;
    double seconds;
    atomic_int games, actions;
} Stint;

static void *play_stint(void *context) {
    Stint *stint = context;
    Game game;
    Outcome outcome;
    double end = machine_seconds() + stint->seconds;
    for (bool going = game_open(&game, stint->scenario, false, NULL); going;
         going = machine_seconds() < end)
        if (game_play(&game, (Player[]){stint->player, stint->player}, (uint64_t)stint->games++,
                      &outcome))
            stint->actions += outcome.actions;
    game_close(&game);
    return NULL;
}

static double games_a_second(Stint *stint, int threads) {
    double start = machine_seconds();
    stint->games = stint->actions = 0;
    machine_run(threads, play_stint, stint);
    return stint->games / (machine_seconds() - start);
}

// The yardstick and the games take turns, since the speed of a shared machine drifts.
json_t *measure_games(double seconds) {
    enum { ROWS = 2 * COUNT_OF(goals) };
    double nodes[BENCH_REPEATS], rates[ROWS][BENCH_REPEATS], steps[ROWS];
    for (int repeat = 0; repeat < BENCH_REPEATS; repeat++) {
        nodes[repeat] = run_yardstick();
        for (int i = 0; i < ROWS; i++) {
            Scenario *scenario = load_bundled(goals[i / 2].scenario);
            Stint stint = {
                .scenario = scenario, .player = PLAYER_RANDOM + i % 2, .seconds = seconds};
            rates[i][repeat] = games_a_second(&stint, 1);
            steps[i] = (double)stint.actions / stint.games;
            scenario_free(scenario);
        }
    }
    json_t *rows = json_array();
    double yardstick = median_of(nodes);
    for (int i = 0; i < ROWS; i++) {
        int wanted = goals[i / 2].wanted[i % 2];
        append(rows, json_pack("{ss so sf sf so}", "scenario", goals[i / 2].scenario, "player",
                               player_name(PLAYER_RANDOM + i % 2), "games_a_second",
                               median_of(rates[i]), "steps_a_game", steps[i], "wanted",
                               yardstick > 0 ? json_real(wanted * yardstick / 1e6) : json_null()));
    }
    return json_pack("{so so}", "yardstick", yardstick > 0 ? json_real(yardstick) : json_null(),
                     "games", rows);
}

static double games_in_two_processes(Stint *stint) {
    int ends[2];
    double other = 0;
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    double own = child < 0 ? 0 : games_a_second(stint, 1);
    if (child == 0)
        _exit(write(ends[1], &own, sizeof own) != sizeof own);
    if (child < 0)
        return 0;
    close(ends[1]);
    bool heard = read(ends[0], &other, sizeof other) == sizeof other;
    close(ends[0]);
    waitpid(child, NULL, 0);
    return heard ? own + other : 0;
}

json_t *measure_threads(double seconds) {
    Scenario *scenario = load_bundled("seven-days");
    Stint stint = {.scenario = scenario, .player = PLAYER_QUICK, .seconds = seconds};
    double threads[BENCH_REPEATS], processes[BENCH_REPEATS];
    for (int i = 0; i < BENCH_REPEATS; i++) {
        threads[i] = games_a_second(&stint, 2);
        processes[i] = games_in_two_processes(&stint);
    }
    scenario_free(scenario);
    return json_pack("{sf sf}", "two_threads", median_of(threads), "two_processes",
                     median_of(processes));
}

// In seconds, or 0 for an action whose outcome is certain.
static double time_preview(const Match *match, size_t step, State *state) {
    Refusal refusal = {0};
    match_state_at(match, step, state);
    double start = machine_seconds();
    json_t *odds = odds_answer(match->scenario, state,
                               (Question){.action = match->steps[step].text,
                                          .asker = (Viewer)match->steps[step].actor,
                                          .ahead = true},
                               &refusal);
    double seconds =
        json_array_size(json_object_get(odds, "outcomes")) > 1 ? machine_seconds() - start : 0;
    json_decref(odds);
    text_free(&refusal.text);
    return seconds;
}

static Match *play_match(Scenario *scenario, size_t steps) {
    Match *match = match_new(scenario, (MatchOptions){.seed = 1});
    Refusal refusal = {0};
    bool going = match && match_roll(match);
    while (going && match->step_count < steps)
        going = player_decide_once(PLAYER_QUICK, match, &refusal);
    text_free(&refusal.text);
    return match;
}

json_t *measure_previews(void) {
    json_t *rows = json_array();
    for (const EmbeddedFile *file = embedded_scenarios; file->name; file++) {
        Match *match = play_match(load(file->bytes, file->size), SIZE_MAX);
        State *state = match ? state_clone(match->scenario, match->state) : NULL;
        double first = 0;
        for (size_t step = 0; state && first == 0 && step < match->step_count; step++)
            first = is_side(match->steps[step].actor) ? time_preview(match, step, state) : 0;
        append(rows, json_pack("{ss sf}", "scenario", file->name, "milliseconds", 1000 * first));
        free(state);
        match_free(match);
    }
    return rows;
}

// In nanoseconds, over the opening of a game between `quick` players.
static double time_applying(Scenario *scenario) {
    Match *match = play_match(scenario, APPLIED_STEPS);
    State *state = match ? state_clone(scenario, match->state) : NULL;
    double times[BENCH_REPEATS] = {0};
    for (int i = 0; state && i < BENCH_REPEATS; i++) {
        double start = machine_seconds();
        match_state_at(match, match->step_count, state);
        times[i] = 1e9 * (machine_seconds() - start) / (double)match->step_count;
    }
    free(state);
    match_free(match);
    return median_of(times);
}

json_t *measure_crowding(void) {
    json_t *rows = json_array();
    for (int i = 0; i < COUNT_OF(goals); i++) {
        Scenario *scenario = load_bundled(goals[i].scenario);
        json_t *crowded = crowd_tenfold(scenario);
        Text file = {0};
        write_yaml(crowded, &file);
        double usual = time_applying(scenario),
               tenfold = time_applying(load(text_of(&file), file.length));
        append(rows, json_pack("{ss sf sf}", "scenario", goals[i].scenario, "nanoseconds", usual,
                               "tenfold", tenfold));
        text_free(&file);
        json_decref(crowded);
    }
    return rows;
}

json_t *measure_signature(void) {
    uint64_t signature = HASH_START;
    for (const EmbeddedFile *file = embedded_scenarios; file->name; file++) {
        Scenario *scenario = load(file->bytes, file->size);
        Game game;
        Outcome outcome;
        bool ready = game_open(&game, scenario, false, NULL);
        for (int number = 0; ready && number < SIGNED_GAMES; number++)
            if (game_play(&game,
                          (Player[]){number == 1 ? PLAYER_RANDOM : PLAYER_QUICK,
                                     number == 2 ? PLAYER_SEARCH + 4 : PLAYER_QUICK},
                          (uint64_t)number, &outcome))
                signature = hash_add(hash_add(signature, outcome.trace), outcome.winner);
        game_close(&game);
        scenario_free(scenario);
    }
    return json_sprintf("%016" PRIx64, signature);
}
