// Spreads a lab's games over threads, and tells the findings.
#include "base/numbers.h"
#include "cli/cli.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_GAMES = 1000, GAME_LIMIT = 100000000, THREAD_LIMIT = 256 };
enum { RUNS_A_THREAD = 20, SHORTEST_RUN = 25 };

typedef struct {
    const json_t *request;
    int games, run_length;
    pthread_mutex_t lock; // guards the rest
    int next, done;
    json_t *tallies, *failure;
} Work;

static json_t *take_run(Work *work) {
    pthread_mutex_lock(&work->lock);
    int count = work->failure ? 0 : least(work->run_length, work->games - work->next);
    json_t *request = count > 0 ? json_deep_copy(work->request) : NULL;
    put_number(request, "first", work->next);
    put_number(request, "count", count);
    work->next += count;
    pthread_mutex_unlock(&work->lock);
    return request;
}

static void hand_in(Work *work, json_t *reply) {
    pthread_mutex_lock(&work->lock);
    json_t *tally = json_object_get(reply, "tally");
    if (json_array_append(work->tallies, tally) != 0 && !work->failure)
        work->failure = json_incref(reply);
    work->done += (int)number_at(tally, "games");
    if (tally && isatty(STDERR_FILENO))
        fprintf(stderr, work->done < work->games ? "\r%d of %d games" : "\r%d of %d games\n",
                work->done, work->games);
    json_decref(reply);
    pthread_mutex_unlock(&work->lock);
}

static void *play_runs(void *work) {
    Sandtable *session = sandtable_open(read_file_once);
    for (json_t *request; (request = take_run(work));)
        hand_in(work, ask(session, request));
    sandtable_close(session);
    return NULL;
}

static void play_on_threads(Work *work, int count) {
    pthread_t threads[THREAD_LIMIT];
    int started = 0;
    while (started < count - 1 && pthread_create(&threads[started], NULL, play_runs, work) == 0)
        started++;
    play_runs(work);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

static void say_names(const json_t *names, const char *none) {
    json_t *name = NULL;
    EACH_JSON(name, names) {
        say(stdout, "%s%s", name_index > 0 ? ", " : "", json_string_value(name));
    }
    say(stdout, "%s\n", json_array_size(names) == 0 ? none : "");
}

static void say_arm(const json_t *arm, double games) {
    const char *key = NULL;
    json_t *count = NULL;
    say(stdout, "\nHouse rules: ");
    say_names(json_object_get(arm, "switches"), "none");
    json_object_foreach(json_object_get(arm, "wins"), key, count) {
        say(stdout, "  %-26s %8.0f wins  (%.1f%%), losing %.1f in strength\n", key,
            json_number_value(count), 100 * json_number_value(count) / games,
            json_number_value(json_object_get(json_object_get(arm, "mean_losses"), key)));
    }
    say(stdout, "  %-26s %8d\n  %-26s %8.1f turns\n", "draws", (int)number_at(arm, "draws"),
        "mean length", json_number_value(json_object_get(arm, "mean_turns")));
    json_object_foreach(json_object_get(arm, "fired"), key, count) {
        say(stdout, "  %-26s %8.0f times (%.1f a game)\n", key, json_number_value(count),
            json_number_value(count) / games);
    }
}

static void say_effect(const json_t *findings, const char *compared) {
    const json_t *effect = json_object_get(findings, "effect");
    double low = json_number_value(json_object_get(effect, "low"));
    double high = json_number_value(json_object_get(effect, "high"));
    if (json_array_size(json_object_get(findings, "changed")) > 1) {
        say(stdout, "\nThese switches need or exclude each other, so they changed together: ");
        say_names(json_object_get(findings, "changed"), "");
    }
    say(stdout,
        "\nWith %s on, the %s score changes by %+.1f points (95%% interval %+.1f to %+.1f).\n%s\n",
        compared, string_at(effect, "side"),
        100 * json_number_value(json_object_get(effect, "difference")), 100 * low, 100 * high,
        low > 0 || high < 0 ? "That is more than chance would explain."
                            : "That could be chance; more games would narrow it down.");
}

static void say_findings(const json_t *findings, const char *compared) {
    json_t *arm = NULL;
    say(stdout, "%s: %d games%s, seed %s, played by ", string_at(findings, "name"),
        (int)number_at(findings, "games"), compared ? " each way" : "",
        string_at(findings, "seed"));
    say_names(json_object_get(findings, "players"), "");
    EACH_JSON(arm, json_object_get(findings, "arms")) {
        say_arm(arm, (double)number_at(findings, "games"));
    }
    if (compared)
        say_effect(findings, compared);
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void put_timing(json_t *findings, double seconds) {
    json_int_t actions = 0;
    json_t *arm = NULL;
    EACH_JSON(arm, json_object_get(findings, "arms")) {
        actions += number_at(arm, "actions");
    }
    put(findings, "timing", json_pack("{sf sI}", "seconds", seconds, "actions", actions));
}

int run_lab(const Invocation *call) {
    int games = USUAL_GAMES,
        threads = least(THREAD_LIMIT, most(1, (int)sysconf(_SC_NPROCESSORS_ONLN)));
    if (!number_flag(call, "games", 1, GAME_LIMIT, &games) ||
        !number_flag(call, "threads", 1, THREAD_LIMIT, &threads))
        return EXIT_BAD_INPUT;
    json_t *request = request_from(call, "trial", argument(call, 0));
    Work work = {.request = request,
                 .games = games,
                 .run_length = most(SHORTEST_RUN, games / threads / RUNS_A_THREAD),
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .tallies = json_array()};
    double start = seconds_now();
    play_on_threads(&work, threads);
    put_string(request, "op", "findings");
    put(request, "tallies", work.tallies);
    json_t *findings = work.failure ? work.failure : ask(call->session, json_incref(request));
    json_decref(request);
    if (!true_at(findings, "ok"))
        return complain_of(findings);
    put_timing(findings, seconds_now() - start);
    if (wants_json(call))
        say_json(findings);
    else
        say_findings(findings, string_at(call->flags, "compare"));
    json_decref(findings);
    return EXIT_DONE;
}
