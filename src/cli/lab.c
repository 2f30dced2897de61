// `lab` and `merge`: from their flags to a run, and what is said of it.
#include "cli/lab.h"

#include "base/numbers.h"
#include "base/words.h"
#include "host/lab_parts.h"
#include "host/lab_ranks.h"
#include "host/lab_run.h"
#include "host/machine.h"

#include <string.h>

enum {
    USUAL_GAMES = 1000,
    GAMES_FOR_PRECISION = 1000000,
    GAME_LIMIT = 100000000,
    SHARD_LIMIT = 100000
};

static bool read_shard(const char *text, int games, int *first, int *end) {
    char index_text[WORD_LIMIT + 1];
    int index = 0, count = 0;
    snprintf(index_text, sizeof index_text, "%.*s", (int)strcspn(text, "/"), text);
    if (!strchr(text, '/') || !word_number(index_text, &index) ||
        !word_number(strchr(text, '/') + 1, &count) || index < 1 || index > count ||
        count > min(games, SHARD_LIMIT))
        return !complain(
            "--shard is \"%s\"; write I/N, with I from 1 to N, and N at most the number of games",
            text);
    *first = (int)((int64_t)games * (index - 1) / count);
    *end = (int)((int64_t)games * index / count);
    return true;
}

static bool read_extent(const Invocation *call, LabOptions *options) {
    const char *precision = string_at(call->flags, "precision"),
               *shard = string_at(call->flags, "shard");
    int hundredths = 0;
    if (precision && (!word_hundredths(precision, &hundredths) || hundredths <= 0))
        return !complain("--precision is \"%s\"; give the points to either side, such as 2 or 0.5",
                         precision);
    if (precision && shard)
        return !complain(
            "a shard cannot tell when the whole is precise enough; give --games instead");
    options->precision = hundredths / 10000.0;
    options->games = precision ? GAMES_FOR_PRECISION : USUAL_GAMES;
    if (!number_flag(call, "games", 1, GAME_LIMIT, &options->games))
        return false;
    options->end = options->games;
    return !shard || read_shard(shard, options->games, &options->first, &options->end);
}

static json_t *question_of(const Invocation *call) {
    json_t *request = request_from(call, "study", NULL);
    json_object_set(request, "scenarios", call->words);
    json_object_set(request, "arms", json_object_get(call->flags, "arm"));
    return request;
}

static void say_how_to_resume(LabRun *run, int played) {
    Text path = {0};
    say(stderr, "Stopped after %d games.\n", played);
    if (lab_keep(run, &path))
        say(stderr, "To go on, give the same command with --resume %s\n", text_of(&path));
    text_free(&path);
}

static int play(const Invocation *call, LabRun *run) {
    bool shard = string_at(call->flags, "shard") != NULL,
         sound = lab_open(run, question_of(call)) && lab_play(run);
    int played = (int)(number_at(run->part, "to") - number_at(run->part, "from"));
    say_progress(0, 0, 0);
    if (sound && !run->finished)
        say_how_to_resume(run, played);
    else if (sound && run->options.precision > 0 && !run->precise)
        say(stderr, "The games ran out before that precision was reached; raise --games.\n");
    else if (sound && shard && !wants_json(call))
        say(stderr, "This is one shard. With --json it can be joined to the others by `merge`.\n");
    if (run->write_failure)
        complain_of(json_incref(run->write_failure));
    if (!sound)
        return complain_of(json_incref(run->failure));
    int status =
        played == 0 ? EXIT_NO : conclude(call, run->part, run->finished && !shard, run->seconds);
    return run->write_failure ? EXIT_BAD_INPUT : status;
}

int run_lab(const Invocation *call) {
    const json_t *flags = call->flags;
    const char *unfit = ranks_open();
    if (unfit)
        return complain("%s", unfit);
    LabRun run = {.session = call->session,
                  .options = {.bots = json_object_get(flags, "bot"),
                              .threads = ranks_count() > 1 ? 1 : machine_cores(),
                              .mapped = string_at(flags, "shard") || string_at(flags, "report"),
                              .csv = string_at(flags, "csv"),
                              .resume = string_at(flags, "resume"),
                              .progress = say_progress}};
    bool counted = number_flag(call, "threads", 1, THREAD_LIMIT, &run.options.threads);
    int status = ranks_is_first() ? EXIT_BAD_INPUT : EXIT_DONE;
    if (!ranks_is_first())
        ranks_serve(counted ? run.options.threads : 1);
    else if (counted && check_outputs(call) && read_extent(call, &run.options))
        status = play(call, &run);
    ranks_close();
    lab_close(&run);
    return status;
}

int run_merge(const Invocation *call) {
    if (!check_outputs(call))
        return EXIT_BAD_INPUT;
    json_t *failure = NULL, *whole = parts_merge(call->session, call->words,
                                                 string_at(call->flags, "encoding"), &failure);
    if (!whole)
        return complain_of(failure);
    if (number_at(whole, "missing") > 0)
        say(stderr, "Some shards are missing: these have %d of the %d games.\n",
            (int)number_at(whole, "to"), (int)number_at(whole, "games"));
    int status = conclude(call, whole, true, real_at(whole, "seconds"));
    json_decref(whole);
    return status;
}
