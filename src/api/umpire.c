// Requests for what happens at the table and not by the rules.
#include "api/api.h"
#include "scenario/document_build.h"

// Only a state can be put in a game's place, so all else in the file has to be as it was.
static bool is_same_battle(const Scenario *played, const State *state, const Scenario *given) {
    json_t *files[] = {scenario_write(played, state, true),
                       scenario_write(given, given->opening, true)};
    for (int i = 0; i < COUNT_OF(files); i++)
        json_object_del(files[i], "picture");
    bool same = json_equal(files[0], files[1]);
    json_decref(files[0]);
    json_decref(files[1]);
    return same;
}

static bool correct_from(Match *match, const Scenario *given, const char *note, Refusal *refusal) {
    Arena arena = {0};
    Faults faults = {0};
    Reader reader = {&arena, &faults};
    json_t *position = scenario_write_position(given, given->opening);
    const Node *root = node_from_json(&reader, position, NOWHERE);
    const State *state = root && given->rules == match->scenario->rules
                             ? scenario_read_position(match->scenario, root, &reader)
                             : NULL;
    bool done =
        state && is_same_battle(match->scenario, state, given)
            ? match_correct(match, state, note, refusal)
            : refuse(
                  refusal,
                  "a correction can change where the units are and how they stand, but not the map, the rules, or who and what the units are");
    json_decref(position);
    faults_free(&faults);
    arena_free(&arena);
    return done;
}

json_t *api_correct(Sandtable *session, const json_t *request) {
    Faults faults = {0};
    Scenario *given = request_scenario(session, request, &(Overrides){0}, &faults);
    if (!given)
        return failure_faulty(&faults, request_source_name(request));
    Refusal refusal = {0};
    size_t before = session->match->step_count;
    bool done = correct_from(session->match, given, string_at(request, "note"), &refusal);
    scenario_free(given);
    return done ? describe_news(session->match, before, VIEWER_UMPIRE) : failure_refused(&refusal);
}

static json_t *for_a_side(Match *match, const json_t *request, const char *nonce) {
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    size_t before = match->step_count;
    bool done = request_viewer(match, request, &viewer, &refusal) &&
                (viewer <= VIEWER_SECOND || refuse(&refusal, "name the \"side\"")) &&
                (nonce ? match_add_nonce(match, (int)viewer, nonce, &refusal)
                       : match_resign(match, (int)viewer, &refusal));
    return done ? describe_news(match, before, viewer) : failure_refused(&refusal);
}

json_t *api_resign(Sandtable *session, const json_t *request) {
    return for_a_side(session->match, request, NULL);
}

json_t *api_nonce(Sandtable *session, const json_t *request) {
    return for_a_side(session->match, request,
                      string_at(request, "nonce") ? string_at(request, "nonce") : "");
}
