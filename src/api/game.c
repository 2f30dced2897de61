// Requests that start, describe and save the session's game.
#include "api/api.h"

#include "document/writer.h"
#include "engine/state.h"
#include "engine/switches.h"
#include "match/record.h"

static json_t *api_game(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    json_t *reply = describe_game(match->scenario);
    put(reply, "players", json_pack("[ss]", match_player(match, 0), match_player(match, 1)));
    put_string(reply, "dice", dice_names[match->options.dice]);
    char digits[SEAL_DIGITS + 1];
    seal_write(&match->options.commitment, digits);
    put_string(reply, "commitment", match->options.dice == DICE_SEALED ? digits : NULL);
    return reply;
}

const Operation op_game = {"game", api_game, NEEDS_GAME, NULL};

// The old game is kept until the new one is sure.
static json_t *take_up(Sandtable *session, Match *match) {
    const Scenario *scenario = match->scenario;
    match_free(session->match);
    session->match = match;
    workspace_free(&session->workspace);
    session->workspace.host = &session->host;
    return json_pack("{s[ss] ss?}", "sides", scenario->sides[0], scenario->sides[1], "to_move",
                     actor_name(scenario, match_mover(match)));
}

static MatchOptions read_dice(const json_t *request, Diagnostics *diagnostics) {
    const char *name = string_at(request, "dice"), *seed = string_at(request, "seed");
    int dice = name ? word_find(name, dice_names) : DICE_SEEDED;
    if (dice < 0)
        diagnose_unknown(diagnostics, NOWHERE, "dice", name, dice_names);
    if (dice != DICE_SEALED)
        return (MatchOptions){.dice = dice == DICE_MANUAL ? DICE_MANUAL : DICE_SEEDED,
                              .seed = request_seed(request, diagnostics)};
    MatchOptions options = {.dice = DICE_SEALED, .awaits_nonces = true_at(request, "wait")};
    if (!seed || !seal_read(seed, &options.seal))
        diagnose(diagnostics, NOWHERE, "sealed dice take a seed of %d hexadecimal digits",
                 SEAL_DIGITS);
    options.commitment = seal_commitment(&options.seal);
    return options;
}

static json_t *api_new(Sandtable *session, const json_t *request) {
    Diagnostics diagnostics = {0};
    MatchOptions options = read_dice(request, &diagnostics);
    Player players[SIDE_COUNT];
    request_players(request, PLAYER_HUMAN, players, &diagnostics);
    for (int side = 0; side < SIDE_COUNT; side++)
        player_seat(&options, side, players[side]);
    Overrides overrides = request_overrides(request);
    Scenario *scenario = request_scenario(session, request, &overrides, &diagnostics);
    if (!scenario)
        return failure_diagnosed(&diagnostics, request_source_name(request));
    Match *match = match_new(scenario, options);
    if (match && match_roll(match))
        return take_up(session, match);
    match_free(match);
    return NULL;
}

const Operation op_new = {"new", api_new, NEEDS_NO_GAME,
                          TAKES(SOURCE_FIELDS, {"seed", AS_SEED}, {"dice", AS_TEXT},
                                {"players", AS_TEXTS}, {"wait", AS_FLAG})};

static json_t *api_load(Sandtable *session, const json_t *request) {
    Diagnostics diagnostics = {0};
    Arena arena = {0};
    Text difference = {0};
    const Node *root = request_document(session, request, &arena, &diagnostics);
    const Node *players = node_get(root, "players");
    for (int side = 0; side < node_length(players); side++)
        player_read(node_item(players, side)->text, PLAYER_HUMAN,
                    node_item(players, side)->location, &diagnostics);
    Match *match = root ? record_read(root, &difference, &diagnostics) : NULL;
    json_t *reply = match ? take_up(session, match)
                          : failure_diagnosed(&diagnostics, request_source_name(request));
    if (match) {
        put(reply, "verified", json_boolean(difference.length == 0));
        put_string(reply, "difference", difference.length > 0 ? text_of(&difference) : NULL);
    }
    text_free(&difference);
    arena_free(&arena);
    return reply;
}

const Operation op_load = {"load", api_load, NEEDS_NO_GAME,
                           TAKES(DOCUMENT_FIELDS, {"kept", AS_FLAG})};

static json_t *write_position(const Match *match, size_t steps, Viewer viewer) {
    State *state = state_clone(match->scenario, match->state);
    if (state && steps < match->step_count)
        match_state_at(match, steps, state);
    State *known = state ? state_guess(match->scenario, state, viewer) : NULL;
    json_t *position = known ? scenario_write(match->scenario, known, false) : NULL;
    free(known);
    free(state);
    return position;
}

static json_t *api_position(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    size_t steps = 0;
    if (!request_viewer(match, request, &viewer, &refusal) ||
        !request_steps(match, request, &steps, &refusal))
        return failure_refused(&refusal);
    viewer = match_viewer(match, viewer);
    json_t *position = write_position(match, steps, viewer);
    Text text = {0};
    if (viewer != VIEWER_UMPIRE)
        text_add(&text, "# One side's copy. Whatever that side has not seen is a guess.\n");
    text.failed |= !write_yaml(position, &text);
    json_decref(position);
    return json_pack("{so}", "position", string_from(&text));
}

const Operation op_position = {"position", api_position, NEEDS_GAME,
                               TAKES(SIDE_FIELD, {"step", AS_COUNT})};

static json_t *api_record(Sandtable *session, const json_t *request) {
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!request_viewer(session->match, request, &viewer, &refusal))
        return failure_refused(&refusal);
    Text text = {0};
    text.failed = !record_write(session->match, match_viewer(session->match, viewer), &text);
    return json_pack("{so}", "record", string_from(&text));
}

const Operation op_record = {"record", api_record, NEEDS_GAME, TAKES(SIDE_FIELD)};

static json_t *api_history(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    bool whole = !json_object_get(request, "step");
    size_t first = 0;
    if (!request_viewer(match, request, &viewer, &refusal) ||
        !(whole || request_steps(match, request, &first, &refusal)))
        return failure_refused(&refusal);
    return json_pack("{so}", "history",
                     record_to_json(match, match_viewer(match, viewer), whole, first));
}

const Operation op_history = {"history", api_history, NEEDS_GAME,
                              TAKES(SIDE_FIELD, {"step", AS_COUNT})};
