// What `lab` and `merge` write: the findings, and the files that their flags name.
#include "base/words.h"
#include "cli/lab.h"
#include "host/lab_parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

static bool are_outputs_apart(const Invocation *call) {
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

bool check_outputs(const Invocation *call) {
    const char *report = string_at(call->flags, "report");
    return are_outputs_apart(call) && (!report || can_save(report) ||
                                       !complain("cannot write %s: %s", report, strerror(errno)));
}

static json_int_t actions_in(const json_t *findings) {
    json_int_t actions = 0;
    json_t *scenario = NULL, *arm = NULL;
    EACH_JSON(arm, json_object_get(findings, "arms"))
        actions += number_at(arm, "actions");
    EACH_JSON(scenario, json_object_get(findings, "scenarios"))
        actions += actions_in(scenario);
    return actions;
}

int conclude(const Invocation *call, const json_t *part, bool whole, double seconds) {
    const char *report = string_at(call->flags, "report");
    json_t *reply = part_findings(call->session, part, report != NULL),
           *findings = json_object_get(reply, "findings");
    if (!findings)
        return complain_of(reply);
    bool saved = !report || save_file(report, string_at(reply, "report")) ||
                 !complain("cannot write %s: %s", report, strerror(errno));
    put(findings, "timing",
        json_pack("{sf sI}", "seconds", seconds, "actions", actions_in(findings)));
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
