// `bench`: runs the measures and tells them.
#include "bench/bench.h"
#include "cli/cli.h"

#include <sys/resource.h>

static const double seconds_a_stint = 0.5;

static void say_measures(const json_t *found) {
    const json_t *threads = json_object_get(found, "threads");
    json_t *row = NULL;
    if (json_is_null(json_object_get(found, "yardstick")))
        say(stdout,
            "There is no yardstick. Install stockfish to have the goals scaled to this machine.\n");
    else
        say(stdout, "Yardstick: stockfish bench reaches %.0f nodes a second.\n",
            real_at(found, "yardstick"));
    say(stdout, "\n%-16s %-7s %14s %8s %13s\n", "On one core", "", "games a second", "wanted",
        "steps a game");
    EACH_JSON(row, json_object_get(found, "games"))
        say(stdout, "%-16s %-7s %14.0f %8.0f %13.0f\n", string_at(row, "scenario"),
            string_at(row, "player"), real_at(row, "games_a_second"), real_at(row, "wanted"),
            real_at(row, "steps_a_game"));
    say(stdout,
        "\nTwo threads play %.0f games a second, and two processes %.0f. The most memory held for games was %.0f MB.\n",
        real_at(threads, "two_threads"), real_at(threads, "two_processes"),
        real_at(found, "megabytes"));
    say(stdout, "\nThe first odds preview, in milliseconds\n");
    EACH_JSON(row, json_object_get(found, "previews"))
        say(stdout, "%-16s %8.1f\n", string_at(row, "scenario"), real_at(row, "milliseconds"));
    say(stdout, "\nApplying an action, in nanoseconds, and with ten times the units\n");
    EACH_JSON(row, json_object_get(found, "crowding"))
        say(stdout, "%-16s %8.0f %8.0f\n", string_at(row, "scenario"), real_at(row, "nanoseconds"),
            real_at(row, "tenfold"));
    say(stdout, "\n");
}

int run_bench(const Invocation *call) {
    json_t *found = json_object();
    if (!true_at(call->flags, "signature")) {
        struct rusage usage;
        json_object_update_new(found, measure_games(seconds_a_stint));
        put(found, "threads", measure_threads(2 * seconds_a_stint));
        getrusage(RUSAGE_SELF, &usage);
        put(found, "megabytes", json_real((double)usage.ru_maxrss / 1024));
        put(found, "previews", measure_previews());
        put(found, "crowding", measure_crowding());
        if (!wants_json(call))
            say_measures(found);
    }
    put(found, "signature", measure_signature());
    if (wants_json(call))
        say_json(found);
    else
        say(stdout, "Signature: %s\n", string_at(found, "signature"));
    json_decref(found);
    return EXIT_DONE;
}
