#include "host/lab_parts.h"

#include "document/encoding.h"
#include "host/files.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { PART_LIMIT = 256 << 20 };

bool lab_fail(json_t **failure, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    if (!*failure) // A path need not be UTF-8.
        *failure =
            json_pack("{sb so}", "ok", false, "error", json_string_nocheck(text_of(&message)));
    text_free(&message);
    return false;
}

static bool is_part(const json_t *part) {
    json_int_t from = number_at(part, "from"), to = number_at(part, "to");
    return json_is_object(json_object_get(part, "study")) && string_at(part, "fingerprint") &&
           json_is_object(json_object_get(part, "tally")) &&
           json_is_integer(json_object_get(part, "to")) && from >= 0 && to >= from &&
           to <= INT32_MAX && to - from == number_at(json_object_get(part, "tally"), "games");
}

json_t *part_read(const char *path, const char *encoding, json_t **failure) {
    size_t size = 0;
    char *bytes = read_file(path, PART_LIMIT, &size);
    if (!bytes) {
        lab_fail(failure, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    Text text = {0};
    Diagnostics diagnostics = {0};
    json_error_t error = {0};
    bool readable = encoding_decode(bytes, size, encoding, &text, &diagnostics);
    json_t *file = readable ? json_loadb(text_of(&text), text.length, 0, &error) : NULL,
           *part = json_object_get(file, "part");
    part = is_part(part) ? json_incref(part) : NULL;
    text_clear(&text);
    diagnostics_describe(&diagnostics, path, &text);
    if (!readable)
        lab_fail(failure, "%s", text_of(&text));
    else if (!file)
        lab_fail(failure, "%s:%d:%d: %s; give the whole file, as the lab wrote it", path,
                 error.line, error.column, error.text);
    else if (!part)
        lab_fail(
            failure,
            "%s is not a part of a run; save one from `lab --shard I/N --json`, or with --resume",
            path);
    free(bytes);
    text_free(&text);
    diagnostics_free(&diagnostics);
    json_decref(file);
    return part;
}

bool part_save(const json_t *part, const char *path, json_t **failure) {
    json_t *file = json_pack("{sO}", "part", part);
    char *text = json_dumps(file, JSON_COMPACT);
    bool saved = (text && save_file(path, text)) ||
                 lab_fail(failure, "cannot save %s: %s", path, strerror(errno));
    free(text);
    json_decref(file);
    return saved;
}

static json_t *request_about(const json_t *part, const char *op) {
    json_t *request = json_pack("{ss}", "op", op);
    json_object_update_missing(request, json_object_get(part, "study"));
    return request;
}

bool part_add(Sandtable *session, json_t *part, const json_t *tallies, json_t **failure) {
    if (json_array_size(tallies) == 0)
        return true;
    json_t *request = request_about(part, "findings");
    put(request, "tallies", json_pack("[O]", json_object_get(part, "tally")));
    json_array_extend(json_object_get(request, "tallies"), (json_t *)tallies);
    json_t *reply = ask(session, request), *sum = json_object_get(reply, "tally");
    bool added =
        sum || lab_fail(failure, "%s", reply ? string_at(reply, "error") : "out of memory");
    if (added) {
        json_object_set(part, "tally", sum);
        put_number(part, "to", number_at(part, "from") + number_at(sum, "games"));
    }
    json_decref(reply);
    return added;
}

json_t *part_findings(Sandtable *session, const json_t *part, bool report) {
    json_t *request = request_about(part, "findings");
    put(request, "tallies", json_pack("[O]", json_object_get(part, "tally")));
    put(request, "report", json_boolean(report));
    put_unless_zero(request, "missing", number_at(part, "missing"));
    return ask(session, request);
}

static const char *path_at(const json_t *paths, size_t index) {
    return json_string_value(json_array_get(paths, index));
}

// They are checked against this program too, whose rules or scenarios may not be those that played.
static bool belong_together(Sandtable *session, const json_t *parts, const json_t *paths,
                            json_t **failure) {
    json_t *study = ask(session, request_about(json_array_get(parts, 0), "study")), *part = NULL,
           *other = NULL;
    bool sound = true;
    EACH_JSON(part, parts) {
        const char *path = path_at(paths, part_index);
        if (!json_equal(json_object_get(part, "fingerprint"),
                        json_object_get(study, "fingerprint")))
            sound = part_index > 0
                        ? lab_fail(failure,
                                   "%s and %s differ in their scenario, rules, players or seed",
                                   path_at(paths, 0), path)
                        : lab_fail(failure, "%s was played by another version of Sandtable", path);
        EACH_JSON(other, parts) {
            if (sound && other_index < part_index &&
                number_at(other, "from") < number_at(part, "to") &&
                number_at(part, "from") < number_at(other, "to"))
                sound = lab_fail(failure, "%s and %s overlap: they have some of the same games",
                                 path_at(paths, other_index), path);
            if (sound && number_at(other, "games") != number_at(part, "games"))
                sound = lab_fail(failure, "%s and %s are of runs with different numbers of games",
                                 path, path_at(paths, other_index));
        }
    }
    json_decref(study);
    return sound;
}

static json_t *join(Sandtable *session, const json_t *parts, json_t **failure) {
    json_t *first = json_array_get(parts, 0), *tallies = json_array(), *part = NULL;
    double seconds = 0;
    EACH_JSON(part, parts) {
        json_array_append(tallies, json_object_get(part, "tally"));
        seconds += real_at(part, "seconds");
    }
    json_t *whole = json_pack("{sO sI sf s{}}", "study", json_object_get(first, "study"), "games",
                              number_at(first, "games"), "seconds", seconds, "tally");
    bool joined = part_add(session, whole, tallies, failure);
    json_int_t missing = number_at(whole, "games") - number_at(whole, "to");
    put_number(whole, "missing", missing > 0 ? missing : 0);
    json_decref(tallies);
    if (joined)
        return whole;
    json_decref(whole);
    return NULL;
}

json_t *parts_merge(Sandtable *session, const json_t *paths, const char *encoding,
                    json_t **failure) {
    json_t *parts = json_array(), *whole = NULL;
    for (size_t i = 0; i == json_array_size(parts) && path_at(paths, i); i++)
        append(parts, part_read(path_at(paths, i), encoding, failure));
    if (json_array_size(parts) == json_array_size(paths) &&
        belong_together(session, parts, paths, failure))
        whole = join(session, parts, failure);
    json_decref(parts);
    return whole;
}
