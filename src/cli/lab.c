// `lab`: from its flags to the games, and what is done with each run of them.
#include "cli/lab.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "base/words.h"
#include "host/machine.h"
#include "lab/tally.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    USUAL_GAMES = 1000,
    GAMES_FOR_PRECISION = 1000000,
    GAME_LIMIT = 100000000,
    SHARD_LIMIT = 100000
};

static const double seconds_between_saves = 10;

typedef struct {
    const Invocation *call;
    json_t *part, *failure;
    int end, started_at;
    double precision; // that is wanted, or 0
    bool precise;
    FILE *csv;
    double start, saved;
} Run;

static int played_to(const Run *run) {
    return (int)number_at(run->part, "to");
}

// Enough to tell a run's own file of rows from another: a hash of what comes just before `end`.
static json_int_t mark_of_rows(FILE *csv, long end) {
    char tail[4096];
    long start = end > (long)sizeof tail ? end - (long)sizeof tail : 0;
    ssize_t size = pread(fileno(csv), tail, (size_t)(end - start), start);
    return size == end - start ? (json_int_t)(hash_bytes(HASH_START, tail, (size_t)size) >> 16)
                               : -1;
}

static bool save_part(Run *run, const char *path) {
    if (run->csv && fflush(run->csv) == 0) {
        put_number(run->part, "csv_bytes", ftell(run->csv));
        put_number(run->part, "csv_mark", mark_of_rows(run->csv, ftell(run->csv)));
    }
    json_t *file = json_pack("{sO}", "part", run->part);
    char *text = json_dumps(file, JSON_COMPACT);
    bool saved = text && save_file(path, text);
    if (!saved)
        complain("cannot save %s: %s", path, strerror(errno));
    run->saved = machine_seconds();
    free(text);
    json_decref(file);
    return saved;
}

// Also shortens the run to what that precision looks like needing, for the progress bar.
static int games_needed(Run *run) {
    json_t *reply = ask_findings(run->call->session, run->part, false);
    double ratio = real_at(json_object_get(reply, "findings"), "precision") / run->precision,
           needed = played_to(run) * ratio * ratio;
    run->precise = true_at(reply, "ok") && ratio <= 1;
    json_decref(reply);
    return needed < run->end ? (int)needed : run->end;
}

static bool take_run(void *context, json_t *reply) {
    Run *run = context;
    const json_t *tally = json_object_get(reply, "tally");
    if (!tally) {
        run->failure = reply;
        return false;
    }
    tally_add(json_object_get(run->part, "tally"), tally);
    tally_count(run->part, "to", number_at(tally, "games"));
    if (run->csv)
        fputs(string_at(reply, "rows"), run->csv);
    json_decref(reply);
    int from = (int)number_at(run->part, "from"), to = played_to(run), goal = run->end;
    if (run->precision > 0 && to % GAMES_A_CHECK == 0)
        goal = games_needed(run);
    double now = machine_seconds();
    if (run->precision == 0 || to % GAMES_A_CHECK == 0)
        say_progress(to - from, max(goal, to) - from,
                     (now - run->start) * max(goal - to, 0) / (to - run->started_at));
    const char *kept = string_at(run->call->flags, "resume");
    return !run->precise &&
           (!kept || now - run->saved < seconds_between_saves || save_part(run, kept));
}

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

static bool read_extent(Run *run, int *games, int *first) {
    const char *precision = string_at(run->call->flags, "precision"),
               *shard = string_at(run->call->flags, "shard");
    int hundredths = 0;
    if (precision && (!word_hundredths(precision, &hundredths) || hundredths <= 0))
        return !complain("--precision is \"%s\"; give the points to either side, such as 2 or 0.5",
                         precision);
    if (precision && shard)
        return !complain(
            "a shard cannot tell when the whole is precise enough; give --games instead");
    run->precision = hundredths / 10000.0;
    *games = precision ? GAMES_FOR_PRECISION : USUAL_GAMES;
    if (!number_flag(run->call, "games", 1, GAME_LIMIT, games))
        return false;
    run->end = *games;
    return !shard || read_shard(shard, *games, first, &run->end);
}

static json_t *ask_study(const Invocation *call) {
    json_t *request = request_from(call, "study", NULL);
    json_object_set(request, "scenarios", call->words);
    json_object_set(request, "arms", json_object_get(call->flags, "arm"));
    return ask(call->session, request);
}

static bool take_up_earlier(Run *run, const char *path) {
    json_t *earlier = read_part(path);
    bool same = earlier &&
                json_equal(json_object_get(earlier, "fingerprint"),
                           json_object_get(run->part, "fingerprint")) &&
                number_at(earlier, "from") == number_at(run->part, "from");
    if (earlier && !same)
        complain(
            "%s is of another run; give the same scenario, rules, players, seed and shard, or another file",
            path);
    for (const char *const *key = WORDS("to", "tally", "csv_bytes", "csv_mark"); same && *key;
         key++)
        json_object_set(run->part, *key, json_object_get(earlier, *key));
    json_decref(earlier);
    return same;
}

// A resumed run drops any rows that were written after it was last saved.
static bool open_csv(Run *run, const char *path, const char *heading) {
    bool resumed = played_to(run) > number_at(run->part, "from");
    long kept = (long)number_at(run->part, "csv_bytes");
    if (resumed && kept == 0)
        return !complain(
            "the games so far were played without --csv; leave it out, or start again");
    run->csv = fopen(path, resumed ? "r+" : "w+");
    if (resumed && (run->csv ? mark_of_rows(run->csv, kept) != number_at(run->part, "csv_mark")
                             : errno == ENOENT))
        return !complain("%s lacks the rows of the games so far; name the file that they went to",
                         path);
    if (!run->csv ||
        (resumed ? ftruncate(fileno(run->csv), kept) != 0 || fseek(run->csv, kept, SEEK_SET) != 0
                 : fputs(heading, run->csv) < 0))
        return !complain("cannot write %s: %s", path, strerror(errno));
    return true;
}

// A bad path shows before any game is played.
static bool prepare(Run *run) {
    const json_t *flags = run->call->flags;
    const char *kept = string_at(flags, "resume"), *csv = string_at(flags, "csv"),
               *report = string_at(flags, "report");
    int games = 0, first = 0;
    if (!are_outputs_apart(run->call) || !read_extent(run, &games, &first))
        return false;
    json_t *study = ask_study(run->call);
    if (!true_at(study, "ok"))
        return !complain_of(study);
    run->part = json_pack("{sO sO si si si s{}}", "study", json_object_get(study, "study"),
                          "fingerprint", json_object_get(study, "fingerprint"), "games", games,
                          "from", first, "to", first, "tally");
    bool ready = (!kept || access(kept, F_OK) != 0 || take_up_earlier(run, kept)) &&
                 (!report || can_save(report) ||
                  !complain("cannot write %s: %s", report, strerror(errno))) &&
                 (!csv || open_csv(run, csv, string_at(study, "heading"))) &&
                 (!kept || save_part(run, kept));
    json_decref(study);
    if (!csv)
        json_object_del(run->part, "csv_bytes");
    return ready;
}

static void keep_unfinished(Run *run) {
    const char *kept = string_at(run->call->flags, "resume"), *folder = getenv("TMPDIR");
    Text path = {0};
    text_format(&path, "%s/sandtable-lab-XXXXXX", folder ? folder : "/tmp");
    int made = kept || path.failed ? -1 : mkstemp(path.chars);
    if (made >= 0 && close(made) == 0 && save_part(run, path.chars))
        kept = path.chars;
    say(stderr, "Stopped after %d games.\n", played_to(run) - (int)number_at(run->part, "from"));
    if (kept)
        say(stderr, "To go on, give the same command with --resume %s\n", kept);
    text_free(&path);
}

static bool falls_short(Run *run) {
    if (run->precision > 0)
        games_needed(run);
    return run->precision > 0 && !run->precise;
}

static int play(Run *run, int threads) {
    const json_t *flags = run->call->flags;
    const char *kept = string_at(flags, "resume");
    bool shard = string_at(flags, "shard") != NULL;
    json_t *request = json_pack("{ss sb sb}", "op", "trial", "mapped",
                                shard || string_at(flags, "report"), "rows", run->csv != NULL);
    json_object_update(request, json_object_get(run->part, "study"));
    put(request, "bots", json_incref(json_object_get(flags, "bot")));
    run->started_at = played_to(run);
    if (run->precision > 0 && run->started_at > 0 && run->started_at % GAMES_A_CHECK == 0)
        games_needed(run);
    run->start = run->saved = machine_seconds();
    catch_interrupts();
    if (!run->precise && run->started_at < run->end)
        play_on_ranks(&(Games){request, threads, take_run, run}, run->started_at, run->end);
    double seconds = machine_seconds() - run->start;
    json_decref(request);
    say_progress(0, 0, 0);
    bool finished = run->precise || played_to(run) >= run->end,
         saved = !kept || save_part(run, kept);
    if (!finished && run->failure && !was_interrupted(NULL))
        return complain_of(json_incref(run->failure));
    if (!finished)
        keep_unfinished(run);
    else if (falls_short(run))
        say(stderr, "The games ran out before that precision was reached; raise --games.\n");
    else if (shard && !wants_json(run->call))
        say(stderr, "This is one shard. With --json it can be joined to the others by `merge`.\n");
    if (run->csv && (fflush(run->csv) != 0 || ferror(run->csv)))
        saved = !complain("cannot write %s: %s", string_at(flags, "csv"), strerror(errno));
    int status = played_to(run) == number_at(run->part, "from")
                     ? EXIT_NO
                     : conclude(run->call, run->part, finished && !shard, seconds);
    return saved ? status : EXIT_BAD_INPUT;
}

int run_lab(const Invocation *call) {
    if (!ranks_open())
        return EXIT_BAD_INPUT;
    Run run = {.call = call};
    int threads = ranks_count() > 1 ? 1 : machine_cores(), status = EXIT_BAD_INPUT;
    bool counted = number_flag(call, "threads", 1, THREAD_LIMIT, &threads);
    if (!ranks_is_first()) {
        catch_interrupts();
        ranks_serve(counted ? threads : 1);
        status = EXIT_DONE;
    } else if (counted && prepare(&run)) {
        status = play(&run, threads);
    }
    ranks_close();
    if (run.csv)
        fclose(run.csv);
    json_decref(run.part);
    json_decref(run.failure);
    return status;
}
