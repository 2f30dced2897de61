// Parts of a run: reading them, joining them with `merge`, and telling what they found.
#include "base/embedded.h"
#include "base/words.h"
#include "cli/lab.h"
#include "document/encoding.h"
#include "lab/tally.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PART_LIMIT = 256 << 20 };

static bool is_part_of_a_bot(const Invocation *call, const char *path) {
    json_t *command = NULL;
    bool found = false;
    EACH_JSON(command, json_object_get(call->flags, "bot")) {
        // A name with a space in it stands between quotes.
        for (const char *const *gaps = WORDS(" \t\"'=<;|&", "\"'"); *gaps; gaps++) {
            char *copy = strdup(json_string_value(command));
            for (char *rest = copy, *word; rest && (word = word_next(&rest, *gaps));)
                found |= is_same_file(path, word);
            free(copy);
        }
    }
    return found;
}

bool are_outputs_apart(const Invocation *call) {
    for (const char *const *flag = WORDS("csv", "report", "resume"); *flag; flag++) {
        const char *path = string_at(call->flags, *flag);
        if (is_part_of_a_bot(call, path))
            return !complain("--%s would write over %s, which the bot uses; name another file",
                             *flag, path);
        for (size_t i = 0; argument(call, i); i++)
            if (is_same_file(path, argument(call, i)))
                return !complain("--%s would write over %s; name another file", *flag, path);
        for (const char *const *other = flag + 1; *other; other++)
            if (is_same_file(path, string_at(call->flags, *other)))
                return !complain("--%s and --%s both name %s; give each its own file", *flag,
                                 *other, path);
    }
    return true;
}

json_t *read_part(const char *path) {
    size_t size = 0;
    char *bytes = read_file(path, PART_LIMIT, &size);
    if (!bytes) {
        complain("cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    Text text = {0};
    Diagnostics diagnostics = {0};
    json_error_t error = {0};
    bool readable =
        encoding_to_utf8(bytes, size, &text, &diagnostics); // PowerShell redirects to UTF-16
    json_t *file = readable ? json_loadb(text_of(&text), text.length, 0, &error) : NULL,
           *part = json_incref(json_object_get(file, "part"));
    free(bytes);
    text_free(&text);
    diagnostics_free(&diagnostics);
    if (readable && !file) {
        complain("%s:%d:%d: %s; give the whole file, as the lab wrote it", path, error.line,
                 error.column, error.text);
        return NULL;
    }
    json_decref(file);
    json_int_t from = number_at(part, "from"), to = number_at(part, "to");
    if (json_is_object(json_object_get(part, "study")) && string_at(part, "fingerprint") &&
        json_is_object(json_object_get(part, "tally")) &&
        json_is_integer(json_object_get(part, "to")) && from >= 0 && to >= from &&
        to <= INT32_MAX && to - from == number_at(json_object_get(part, "tally"), "games"))
        return part;
    complain("%s is not a part of a run; save one from `lab --shard I/N --json`, or with --resume",
             path);
    json_decref(part);
    return NULL;
}

json_t *ask_findings(Sandtable *session, const json_t *part, bool report) {
    json_t *request = json_pack("{ss sb s[O]}", "op", "findings", "report", report, "tallies",
                                json_object_get(part, "tally"));
    json_object_update_missing(request, json_object_get(part, "study"));
    return ask(session, request);
}

static bool save_report(const char *path, const char *notice, const char *report) {
    Text page = {0};
    text_format(
        &page,
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">"
        "<title>Sandtable lab</title>\n<style>%s</style>\n%s%s\n<script type=\"module\">%s\nworkButtons(document.body);</script></html>\n",
        embedded_find(embedded_pages, "css/report.css")->bytes, notice, report,
        embedded_find(embedded_pages, "js/lab/keepsakes.js")->bytes);
    bool saved = !page.failed && save_file(path, text_of(&page));
    if (!saved)
        complain("cannot write %s: %s", path, strerror(errno));
    text_free(&page);
    return saved;
}

static json_int_t actions_in(const json_t *tally) {
    json_int_t actions = 0;
    json_t *field = NULL, *arm = NULL;
    EACH_JSON(field, json_object_get(tally, "fields"))
        EACH_JSON(arm, json_object_get(field, "arms"))
            actions += number_at(arm, "actions");
    return actions;
}

int conclude(const Invocation *call, const json_t *part, bool whole, double seconds) {
    const char *report = string_at(call->flags, "report");
    json_t *reply = ask_findings(call->session, part, report != NULL),
           *findings = json_object_get(reply, "findings");
    if (!findings)
        return complain_of(reply);
    bool saved =
        !report ||
        save_report(report,
                    true_at(part, "incomplete")
                        ? "<p class=\"report\"><b>Some shards are missing from this report.</b></p>"
                        : "",
                    string_at(reply, "report"));
    put(findings, "timing",
        json_pack("{sf sI}", "seconds", seconds, "actions",
                  actions_in(json_object_get(part, "tally"))));
    if (!whole) {
        put(findings, "part", json_deep_copy(part));
        put(json_object_get(findings, "part"), "seconds", json_real(seconds));
    }
    if (wants_json(call))
        say_json(findings);
    else
        say_findings(findings);
    json_decref(reply);
    return saved ? EXIT_DONE : EXIT_BAD_INPUT;
}

// Against this program too, whose rules or scenarios may not be those that played.
static bool belong_together(const Invocation *call, const json_t *parts) {
    json_t *request = json_pack("{ss}", "op", "study"), *part = NULL, *other = NULL;
    json_object_update_missing(request, json_object_get(json_array_get(parts, 0), "study"));
    json_t *study = ask(call->session, request);
    bool sound = true;
    EACH_JSON(part, parts) {
        if (sound && !json_equal(json_object_get(part, "fingerprint"),
                                 json_object_get(study, "fingerprint")))
            sound = !(
                part_index > 0
                    ? complain("%s and %s differ in their scenario, rules, players or seed",
                               argument(call, 0), argument(call, part_index))
                    : complain("%s was played by another version of Sandtable", argument(call, 0)));
        EACH_JSON(other, parts) {
            if (sound && other_index < part_index &&
                number_at(other, "from") < number_at(part, "to") &&
                number_at(part, "from") < number_at(other, "to"))
                sound = !complain("%s and %s overlap: they have some of the same games",
                                  argument(call, other_index), argument(call, part_index));
            if (sound && number_at(other, "games") != number_at(part, "games"))
                sound = !complain("%s and %s are of runs with different numbers of games",
                                  argument(call, part_index), argument(call, other_index));
        }
    }
    json_decref(study);
    return sound;
}

int run_merge(const Invocation *call) {
    json_t *parts = json_array(), *tally = json_object(), *part = NULL;
    int status = EXIT_BAD_INPUT;
    for (size_t i = 0; i == json_array_size(parts) && argument(call, i); i++)
        append(parts, read_part(argument(call, i)));
    if (json_array_size(parts) == json_array_size(call->words) && are_outputs_apart(call) &&
        belong_together(call, parts)) {
        double seconds = 0;
        EACH_JSON(part, parts) {
            tally_add(tally, json_object_get(part, "tally"));
            seconds += real_at(part, "seconds");
        }
        part = json_array_get(parts, 0);
        put(part, "incomplete", json_boolean(number_at(tally, "games") < number_at(part, "games")));
        if (true_at(part, "incomplete"))
            say(stderr, "Some shards are missing: these have %d of the %d games.\n",
                (int)number_at(tally, "games"), (int)number_at(part, "games"));
        json_object_set(part, "tally", tally);
        status = conclude(call, part, true, seconds);
    }
    json_decref(tally);
    json_decref(parts);
    return status;
}
