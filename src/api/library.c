// Requests that need no game: the scenarios, the rulebooks, checking a file, and odds.
#include "api/api.h"

#include "base/embedded.h"
#include "match/record.h"
#include "odds/odds.h"

static json_t *api_scenarios(Sandtable *session, const json_t *request) {
    json_t *list = json_array();
    for (const EmbeddedFile *file = embedded_scenarios; file->name; file++) {
        Diagnostics diagnostics = {0};
        Scenario *scenario = scenario_parse(file->bytes, file->size, &(Overrides){0}, &diagnostics);
        if (!scenario) {
            json_decref(list);
            return failure_diagnosed(&diagnostics, file->name);
        }
        json_t *entry = json_pack("{ss}", "id", file->name);
        json_object_update_new(entry, describe_scenario(scenario));
        append(list, entry);
        scenario_free(scenario);
    }
    return json_pack("{so}", "scenarios", list);
}

const Operation op_scenarios = {"scenarios", api_scenarios, NEEDS_NO_GAME, NULL};

static json_t *api_rules(Sandtable *session, const json_t *request) {
    const char *id = string_at(request, "rules");
    if (!id && !string_at(request, "scenario") && !string_at(request, "file") &&
        !string_at(request, "text"))
        return session->match ? reply_ignoring(rulebook_to_json(&session->match->scenario->book),
                                               request, TAKES(OVERRIDE_FIELDS))
                              : failure("name the \"rules\" or a \"scenario\", or start a game");
    Diagnostics diagnostics = {0};
    Overrides overrides = request_overrides(request);
    Scenario *scenario = id ? scenario_of_rules(id, &overrides, &diagnostics)
                            : request_scenario(session, request, &overrides, &diagnostics);
    json_t *reply = scenario ? rulebook_to_json(&scenario->book)
                             : failure_diagnosed(&diagnostics, request_source_name(request));
    scenario_free(scenario);
    return id ? reply_ignoring(reply, request, TAKES(DOCUMENT_FIELDS)) : reply;
}

const Operation op_rules = {"rules", api_rules, NEEDS_NO_GAME,
                            TAKES({"rules", AS_TEXT}, SOURCE_FIELDS)};

// A record keeps the rules that it was played by.
static json_t *check_record(const Node *root, const json_t *request, Diagnostics *diagnostics) {
    Text difference = {0};
    Match *match = record_read(root, &difference, diagnostics);
    json_t *reply = match ? describe_scenario(match->scenario) : NULL;
    put_string(reply, "kind", "record");
    match_free(match);
    text_free(&difference);
    return reply_ignoring(reply, request, TAKES(OVERRIDE_FIELDS));
}

static json_t *check_scenario(const Node *root, const json_t *request, Diagnostics *diagnostics) {
    Overrides overrides = request_overrides(request);
    Scenario *scenario = scenario_read(root, &overrides, diagnostics);
    json_t *reply = scenario ? describe_scenario(scenario) : NULL;
    put_string(reply, "kind", "scenario");
    scenario_free(scenario);
    return reply;
}

static json_t *api_check(Sandtable *session, const json_t *request) {
    Diagnostics diagnostics = {0};
    Arena arena = {0};
    const Node *root = request_document(session, request, &arena, &diagnostics);
    json_t *reply = !root             ? NULL
                    : is_record(root) ? check_record(root, request, &diagnostics)
                                      : check_scenario(root, request, &diagnostics);
    arena_free(&arena);
    return reply ? reply : failure_diagnosed(&diagnostics, request_source_name(request));
}

const Operation op_check = {"check", api_check, NEEDS_NO_GAME, TAKES(SOURCE_FIELDS)};

static json_t *api_odds(Sandtable *session, const json_t *request) {
    Question question = {.action = string_at(request, "action"),
                         .asker = VIEWER_UMPIRE,
                         .staged = true,
                         .brief = true_at(request, "brief"),
                         .ahead = true};
    if (!question.action)
        return failure("name the \"action\"");
    Diagnostics diagnostics = {0};
    uint64_t seed = request_seed(request, &diagnostics);
    question.seed = json_object_get(request, "seed") ? &seed : NULL;
    Overrides overrides = request_overrides(request);
    Scenario *scenario = request_scenario(session, request, &overrides, &diagnostics);
    if (!scenario)
        return failure_diagnosed(&diagnostics, request_source_name(request));
    Refusal refusal = {0};
    json_t *reply =
        reply_odds(odds_answer(scenario, scenario->opening, question, &refusal), &refusal);
    scenario_free(scenario);
    return reply;
}

const Operation op_odds = {
    "odds", api_odds, NEEDS_NO_GAME,
    TAKES(SOURCE_FIELDS, {"action", AS_TEXT}, {"brief", AS_FLAG}, {"seed", AS_SEED})};
