#include "host/lab_run.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "base/words.h"
#include "host/lab_parts.h"
#include "host/lab_ranks.h"
#include "host/machine.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TALLIES_A_SUM = 32 }; // each sum is a request, for which the threads wait

static const double seconds_between_saves = 10;

// Enough to tell a run's own file of rows from another: a hash of what comes just before `end`.
static json_int_t checksum_of_rows(FILE *csv, long end) {
    char tail[4096];
    long start = end > (long)sizeof tail ? end - (long)sizeof tail : 0;
    ssize_t size = pread(fileno(csv), tail, (size_t)(end - start), start);
    return size == end - start ? (json_int_t)(hash_bytes(HASH_START, tail, (size_t)size) >> 16)
                               : -1;
}

static bool add_tallies(LabRun *run) {
    return part_add(run->session, run->part, run->tallies, &run->failure) &&
           json_array_clear(run->tallies) == 0;
}

static bool save(LabRun *run, const char *path, json_t **failure) {
    if (!add_tallies(run))
        return false;
    if (run->csv && fflush(run->csv) == 0) {
        put_number(run->part, "csv_bytes", ftell(run->csv));
        put_number(run->part, "csv_mark", checksum_of_rows(run->csv, ftell(run->csv)));
    }
    run->saved = machine_seconds();
    return part_save(run->part, path, failure);
}

// Gives the game at which the run looks like ending, for the progress bar.
static int check_precision(LabRun *run) {
    json_t *reply = add_tallies(run) ? part_findings(run->session, run->part, false) : NULL;
    double ratio =
               real_at(json_object_get(reply, "findings"), "precision") / run->options.precision,
           needed = run->played_to * ratio * ratio;
    run->precise = true_at(reply, "ok") && ratio <= 1;
    json_decref(reply);
    return needed < run->options.end ? (int)needed : run->options.end;
}

static bool take_trial(void *context, json_t *reply) {
    LabRun *run = context;
    const LabOptions *options = &run->options;
    json_t *tally = json_object_get(reply, "tally");
    if (!tally) {
        run->failure = reply;
        return false;
    }
    json_array_append(run->tallies, tally);
    run->played_to += (int)number_at(tally, "games");
    if (run->csv)
        fputs(string_at(reply, "rows"), run->csv);
    json_decref(reply);
    if (json_array_size(run->tallies) >= TALLIES_A_SUM)
        add_tallies(run);
    int to = run->played_to;
    double now = machine_seconds();
    if (options->precision == 0 || to % GAMES_A_CHECK == 0) {
        int goal = max(to, options->precision > 0 ? check_precision(run) : options->end);
        options->progress(to - options->first, goal - options->first,
                          (now - run->started) * (goal - to) / (to - run->resumed_at));
    }
    return !run->precise && !run->failure &&
           (!options->resume || now - run->saved < seconds_between_saves ||
            save(run, options->resume, &run->write_failure));
}

static bool resume(LabRun *run, const char *path) {
    json_t *earlier = part_read(path, NULL, &run->failure);
    bool same = earlier &&
                json_equal(json_object_get(earlier, "fingerprint"),
                           json_object_get(run->part, "fingerprint")) &&
                number_at(earlier, "from") == run->options.first;
    if (earlier && !same)
        lab_fail(
            &run->failure,
            "%s is of another run; give the same scenario, rules, players, seed and shard, or another file",
            path);
    for (const char *const *key = WORDS("to", "tally", "csv_bytes", "csv_mark"); same && *key;
         key++)
        json_object_set(run->part, *key, json_object_get(earlier, *key));
    json_decref(earlier);
    return same;
}

// A resumed run drops any rows that were written after it was last saved.
static bool open_csv(LabRun *run, const char *path, const char *heading) {
    bool resumed = number_at(run->part, "to") > run->options.first;
    long kept = (long)number_at(run->part, "csv_bytes");
    if (resumed && kept == 0)
        return lab_fail(&run->failure,
                        "the games so far were played without --csv; leave it out, or start again");
    run->csv = fopen(path, resumed ? "r+" : "w+");
    if (resumed && (run->csv ? checksum_of_rows(run->csv, kept) != number_at(run->part, "csv_mark")
                             : errno == ENOENT))
        return lab_fail(&run->failure,
                        "%s lacks the rows of the games so far; name the file that they went to",
                        path);
    if (!run->csv ||
        (resumed ? ftruncate(fileno(run->csv), kept) != 0 || fseek(run->csv, kept, SEEK_SET) != 0
                 : fputs(heading, run->csv) < 0))
        return lab_fail(&run->failure, "cannot write %s: %s", path, strerror(errno));
    return true;
}

bool lab_open(LabRun *run, json_t *question) {
    const LabOptions *options = &run->options;
    const char *kept = options->resume;
    json_t *study = ask(run->session, question);
    if (!true_at(study, "ok")) {
        run->failure = study;
        return false;
    }
    run->tallies = json_array();
    run->part = json_pack("{sO sO si si si s{}}", "study", json_object_get(study, "study"),
                          "fingerprint", json_object_get(study, "fingerprint"), "games",
                          options->games, "from", options->first, "to", options->first, "tally");
    bool ready = (!kept || access(kept, F_OK) != 0 || resume(run, kept)) &&
                 (!options->csv || open_csv(run, options->csv, string_at(study, "heading"))) &&
                 (!kept || save(run, kept, &run->failure));
    json_decref(study);
    if (!options->csv)
        json_object_del(run->part, "csv_bytes");
    run->resumed_at = run->played_to = (int)number_at(run->part, "to");
    return ready;
}

static void play_the_rest(LabRun *run) {
    const LabOptions *options = &run->options;
    json_t *request =
        json_pack("{ss sb sb}", "op", "trial", "mapped", options->mapped, "rows", run->csv != NULL);
    json_object_update(request, json_object_get(run->part, "study"));
    play_on_ranks(&(Trials){request, options->bots, options->threads, take_trial, run},
                  run->resumed_at, options->end);
    json_decref(request);
}

bool lab_play(LabRun *run) {
    const LabOptions *options = &run->options;
    if (options->precision > 0 && run->resumed_at > 0 && run->resumed_at % GAMES_A_CHECK == 0)
        check_precision(run);
    run->started = run->saved = machine_seconds();
    catch_interrupts();
    if (!run->precise && run->resumed_at < options->end)
        play_the_rest(run);
    run->seconds = machine_seconds() - run->started;
    if (!add_tallies(run))
        return false;
    run->finished = run->precise || run->played_to >= options->end;
    if (run->finished && options->precision > 0)
        check_precision(run);
    if (options->resume)
        save(run, options->resume, &run->write_failure);
    if (run->csv && (fflush(run->csv) != 0 || ferror(run->csv)))
        lab_fail(&run->write_failure, "cannot write %s: %s", options->csv, strerror(errno));
    return !run->failure || was_interrupted();
}

bool lab_keep(LabRun *run, Text *path) {
    const char *folder = getenv("TMPDIR");
    if (run->options.resume) {
        text_add(path, run->options.resume);
        return true;
    }
    text_format(path, "%s/sandtable-lab-XXXXXX", folder ? folder : "/tmp");
    int made = path->failed ? -1 : mkstemp(path->chars);
    return made >= 0 && close(made) == 0 && save(run, path->chars, &run->write_failure);
}

void lab_close(LabRun *run) {
    if (run->csv)
        fclose(run->csv);
    json_decref(run->part);
    json_decref(run->tallies);
    json_decref(run->failure);
    json_decref(run->write_failure);
}
