// Requests for what happens at the table and not by the rules.
#include "api/api.h"
#include "document/build.h"

// Where the file leaves a key out, the game's own value stands.
static bool agrees_where_stated(const Node *file, json_t *played, json_t *given) {
    const char *key = NULL;
    json_t *value = NULL;
    bool agrees = true;
    json_object_foreach(given, key, value) {
        agrees &= !node_get(file, key) || word_find(key, WORDS("units", "picture")) >= 0 ||
                  json_equal(value, json_object_get(played, key));
    }
    return agrees;
}

// Only a state can be put in a game's place, so all else in the file has to be as it was.
static bool is_same_battle(const Node *file, const Scenario *played, const State *state,
                           const Scenario *given) {
    json_t *ours = scenario_write(played, state, true),
           *theirs = scenario_write(given, given->opening, true), *unit = NULL;
    bool same = agrees_where_stated(file, ours, theirs);
    EACH_JSON(unit, json_object_get(theirs, "units")) {
        // These are in the state, and the two scenarios may differ on which go without saying.
        EACH_FIELD(field, played->rules->fields.unit)
            json_object_del(unit, field_outer_key(field));
        same &=
            agrees_where_stated(node_item(node_get(file, "units"), (int)unit_index),
                                json_array_get(json_object_get(ours, "units"), unit_index), unit);
    }
    json_decref(ours);
    json_decref(theirs);
    return same;
}

static bool has_any(const Node *mapping, const char *const *keys) {
    while (*keys && !node_get(mapping, *keys))
        keys++;
    return *keys != NULL;
}

// The default of a field may follow from what was corrected, as the stands at which a brigade is
// worn do. That is no reason to change it.
static void keep_unstated(const Match *match, const Node *file, json_t *position) {
    json_t *played = scenario_write_position(match->scenario, match->state), *unit = NULL;
    EACH_JSON(unit, json_object_get(position, "units")) {
        const Node *stated = node_item(node_get(file, "units"), (int)unit_index);
        const json_t *was = json_array_get(json_object_get(played, "units"), unit_index);
        EACH_FIELD(field, match->scenario->rules->fields.unit)
            if (field->kept_without && !has_any(stated, field->kept_without))
                put(unit, field->key, json_incref(json_object_get(was, field->key)));
    }
    json_decref(played);
}

static bool correct_from(Match *match, const Node *file, const Scenario *given, const char *note,
                         Refusal *refusal) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Reader reader = {&arena, &diagnostics};
    json_t *position = scenario_write_position(given, given->opening);
    keep_unstated(match, file, position);
    const Node *root = node_from_json(&reader, position, NOWHERE);
    const State *state = root && given->rules == match->scenario->rules
                             ? scenario_read_position(match->scenario, root, &reader)
                             : NULL;
    bool done =
        state && is_same_battle(file, match->scenario, state, given)
            ? match_correct(match, state, note, refusal)
            : refuse(
                  refusal,
                  "a correction can change where the units are and how they stand, but not the map, the rules, or who and what the units are");
    json_decref(position);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return done;
}

static json_t *api_correct(Sandtable *session, const json_t *request) {
    Diagnostics diagnostics = {0};
    Arena arena = {0};
    Refusal refusal = {0};
    size_t before = session->match->step_count;
    const Node *file = request_scenario_document(session, request, &arena, &diagnostics);
    Scenario *given = file ? scenario_read(file, &(Overrides){0}, &diagnostics) : NULL;
    json_t *reply =
        !given ? failure_diagnosed(&diagnostics, request_source_name(request))
        : correct_from(session->match, file, given, string_at(request, "note"), &refusal)
            ? describe_news(session->match, before, VIEWER_UMPIRE)
            : failure_refused(&refusal);
    scenario_free(given);
    arena_free(&arena);
    return reply;
}

const Operation op_correct = {"correct", api_correct, NEEDS_GAME,
                              TAKES(DOCUMENT_FIELDS, {"note", AS_TEXT})};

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

static json_t *api_resign(Sandtable *session, const json_t *request) {
    return for_a_side(session->match, request, NULL);
}

const Operation op_resign = {"resign", api_resign, NEEDS_GAME, TAKES(SIDE_FIELD)};

static json_t *api_nonce(Sandtable *session, const json_t *request) {
    return for_a_side(session->match, request,
                      string_at(request, "nonce") ? string_at(request, "nonce") : "");
}

const Operation op_nonce = {"nonce", api_nonce, NEEDS_GAME, TAKES(SIDE_FIELD, {"nonce", AS_TEXT})};
