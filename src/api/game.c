// Requests that start, describe and save the session's game.
#include "api/api.h"

#include "game/record.h"
#include "game/state.h"
#include "game/switches.h"
#include "scenario/writer.h"

json_t *api_game(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    const Scenario *scenario = match->scenario;
    json_t *reply = describe_scenario(scenario);
    put(reply, "players",
        json_pack("[oo]", player_name(match->options.players[0]),
                  player_name(match->options.players[1])));
    put_string(reply, "dice", match->options.manual_dice ? "manual" : "seeded");
    put(reply, "switches", switches_that_are_on(&scenario->book));
    put(reply, "board", scenario->rules->draw_board(scenario));
    return reply;
}

// The old game is kept until the new one is sure.
static json_t *take_up(Sandtable *session, Match *match) {
    const Scenario *scenario = match->scenario;
    match_free(session->match);
    session->match = match;
    return json_pack("{s[ss] ss?}", "sides", scenario->sides[0], scenario->sides[1], "to_move",
                     actor_name(scenario, scenario->rules->to_move(scenario, match->state)));
}

json_t *api_new(Sandtable *session, const json_t *request) {
    Faults faults = {0};
    const char *dice = string_at(request, "dice");
    MatchOptions options = {.seed = request_seed(request, &faults),
                            .manual_dice = dice && word_is(dice, "manual")};
    if (dice && !options.manual_dice && !word_is(dice, "seeded"))
        fault_unknown(&faults, NOWHERE, "dice", dice, WORDS("seeded", "manual"));
    request_players(request, PLAYER_HUMAN, options.players, &faults);
    Overrides overrides = request_overrides(request);
    Scenario *scenario = request_scenario(session, request, &overrides, &faults);
    if (!scenario)
        return failure_faulty(&faults, request_source_name(request));
    Match *match = match_new(scenario, options);
    if (match && match_roll(match))
        return take_up(session, match);
    match_free(match);
    return NULL;
}

json_t *api_load(Sandtable *session, const json_t *request) {
    Faults faults = {0};
    Arena arena = {0};
    Text difference = {0};
    const Node *root = request_document(session, request, &arena, &faults);
    Match *match = root ? record_read(root, &difference, &faults) : NULL;
    json_t *reply =
        match ? take_up(session, match) : failure_faulty(&faults, request_source_name(request));
    if (match) {
        put(reply, "verified", json_boolean(difference.length == 0));
        put_string(reply, "difference", difference.length > 0 ? text_of(&difference) : NULL);
    }
    text_free(&difference);
    arena_free(&arena);
    return reply;
}

json_t *api_position(Sandtable *session, const json_t *request) {
    json_t *position = scenario_write(session->match->scenario, session->match->state, false);
    Text text = {0};
    text.failed = !write_yaml(position, &text);
    json_decref(position);
    return json_pack("{so}", "position", string_from(&text));
}

json_t *api_record(Sandtable *session, const json_t *request) {
    Text text = {0};
    text.failed = !record_write(session->match, &text);
    return json_pack("{so}", "record", string_from(&text));
}
