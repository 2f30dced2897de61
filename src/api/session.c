// Reads a request, checks its shape and hands it on.
#include "api/api.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    Handler *handle;
    bool needs_game;
} operations[] = {
    {"scenarios", api_scenarios, false},
    {"rules", api_rules, false},
    {"check", api_check, false},
    {"odds", api_odds, false},
    {"new", api_new, false},
    {"load", api_load, false},
    {"game", api_game, true},
    {"status", api_status, true},
    {"view", api_view, true},
    {"seat", api_seat, true},
    {"act", api_act, true},
    {"decide", api_decide, true},
    {"hint", api_hint, true},
    {"preview", api_preview, true},
    {"undo", api_undo, true},
    {"position", api_position, true},
    {"record", api_record, true},
    {"study", api_study, false},
    {"trial", api_trial, false},
    {"findings", api_findings, false},
    {"correct", api_correct, true},
    {"resign", api_resign, true},
    {"nonce", api_nonce, true},
    {"history", api_history, true},
    {"news", api_news, true},
    {"luck", api_luck, true},
    {"forms", api_forms, false},
    {"draft", api_draft, false},
    {"export", api_export, false},
    {"import", api_import, false},
};

static bool is_text(const json_t *value) {
    return json_is_string(value);
}

static bool is_flag(const json_t *value) {
    return json_is_boolean(value);
}

static bool is_count(const json_t *value) {
    return json_is_integer(value) && json_integer_value(value) >= 0 &&
           json_integer_value(value) <= INT32_MAX;
}

static bool is_text_list(const json_t *value) {
    json_t *item = NULL;
    EACH_JSON(item, value) {
        if (!json_is_string(item))
            return false;
    }
    return json_is_array(value);
}

static const struct {
    bool (*fits)(const json_t *value);
    const char *shape;
    const char *const *fields;
} shapes[] = {
    {is_text, "a string",
     WORDS("op", "scenario", "file", "text", "rules", "side", "action", "dice", "player", "compare",
           "sweep", "confirm", "as", "note", "nonce")},
    {is_count, "a whole number from 0 to 2147483647",
     WORDS("step", "first", "count", "since", "base", "lines", "stored")},
    {is_flag, "true or false",
     WORDS("brief", "ahead", "rank", "mapped", "rows", "report", "wait", "covered", "undo",
           "decide", "inspect", "kept")},
    {is_text_list, "a list of strings", WORDS("on", "off", "set", "players", "arms", "tiles")},
};

static json_t *misshapen_field(const json_t *request) {
    for (int i = 0; i < COUNT_OF(shapes); i++)
        for (const char *const *field = shapes[i].fields; *field; field++) {
            const json_t *value = json_object_get(request, *field);
            if (value && !json_is_null(value) && !shapes[i].fits(value))
                return failure("\"%s\" must be %s", *field, shapes[i].shape);
        }
    return NULL;
}

// A misspelt field must not pass unnoticed, but a caller may add its own, such as an id.
static json_t *unknown_fields(json_t *request) {
    json_t *unknown = json_array(), *value = NULL;
    const char *key = NULL;
    json_object_foreach(request, key, value) {
        bool known = word_find(key, WORDS("seed", "tallies", "scenarios", "into", "beside")) >= 0;
        for (int i = 0; i < COUNT_OF(shapes); i++)
            for (const char *const *field = shapes[i].fields; *field; field++)
                known |= strcmp(key, *field) == 0;
        if (!known)
            append(unknown, json_string(key));
    }
    return unknown;
}

static json_t *handle(Sandtable *session, const json_t *request) {
    json_t *misshapen = misshapen_field(request);
    const char *op = string_at(request, "op"), *names[COUNT_OF(operations) + 1] = {0};
    if (misshapen)
        return misshapen;
    if (!op)
        return failure("a request is an object with an \"op\", such as {\"op\": \"scenarios\"}");
    for (int i = 0; i < COUNT_OF(operations); i++)
        names[i] = operations[i].name;
    int index = word_find(op, names);
    if (index < 0) {
        Refusal refusal = {0};
        word_unknown(&refusal.text, "op", op, names);
        return failure_refused(&refusal);
    }
    if (operations[index].needs_game && !session->match)
        return failure("there is no game yet; start one with \"new\" or \"load\"");
    return operations[index].handle(session, request);
}

const char *sandtable_version(void) {
    return SANDTABLE_VERSION;
}

Sandtable *sandtable_open(SandtableReadFile *read_file) {
    Sandtable *session = calloc(1, sizeof *session);
    if (session)
        session->read_file = read_file;
    return session;
}

void sandtable_lend(Sandtable *session, SandtableHost host) {
    session->host = host;
}

const char *sandtable_request(Sandtable *session, const char *request, size_t length) {
    size_t mark = length >= 3 && memcmp(request, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *parsed = json_loadb(request + mark, length - mark, JSON_REJECT_DUPLICATES, &error);
    json_t *fields =
        parsed ? handle(session, parsed)
               : failure("the request is not JSON: %s, at column %d", error.text, error.column);
    json_t *reply = json_pack("{sb}", "ok", true);
    bool whole = json_object_update_new(reply, fields) == 0;
    put_filled(reply, "ignored", unknown_fields(parsed));
    free(session->reply);
    session->reply = whole ? json_dumps(reply, JSON_COMPACT | JSON_REAL_PRECISION(15)) : NULL;
    json_decref(reply);
    json_decref(parsed);
    return session->reply ? session->reply : "{\"ok\":false,\"error\":\"out of memory\"}";
}

void sandtable_close(Sandtable *session) {
    if (!session)
        return;
    match_free(session->match);
    workspace_free(&session->workspace);
    study_free(session->study);
    free(session->reply);
    free(session);
}
