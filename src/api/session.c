// Reads a request, and hands it to its operation.
#include "api/api.h"

#include <stdlib.h>
#include <string.h>

static const Operation *const operations[] = {
    &op_scenarios, &op_rules,    &op_check,   &op_odds,     &op_new,    &op_load,
    &op_game,      &op_status,   &op_view,    &op_seat,     &op_act,    &op_decide,
    &op_hint,      &op_preview,  &op_undo,    &op_position, &op_record, &op_study,
    &op_trial,     &op_findings, &op_correct, &op_resign,   &op_nonce,  &op_history,
    &op_news,      &op_luck,     &op_forms,   &op_draft,    &op_export, &op_import,
};

static json_t *perform(Sandtable *session, const Operation *operation, json_t *request) {
    json_t *taken = json_object(), *ignored = json_array();
    json_t *reply = request_sort_fields(operation->fields, request, taken, ignored);
    if (!reply)
        reply = operation->needs == NEEDS_GAME && !session->match
                    ? failure("there is no game yet; start one with \"new\" or \"load\"")
                    : operation->handle(session, taken);
    json_array_extend(ignored, json_object_get(reply, "ignored"));
    put_filled(reply, "ignored", ignored);
    json_decref(taken);
    return reply;
}

static json_t *handle(Sandtable *session, json_t *request) {
    const char *op = string_at(request, "op"), *names[COUNT_OF(operations) + 1] = {0};
    if (!op)
        return failure("a request is an object with an \"op\", such as {\"op\": \"scenarios\"}");
    for (int i = 0; i < COUNT_OF(operations); i++)
        names[i] = operations[i]->name;
    int index = word_find(op, names);
    if (index >= 0)
        return perform(session, operations[index], request);
    Refusal refusal = {0};
    word_unknown(&refusal.text, "op", op, names);
    return failure_refused(&refusal);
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
