// Requests that look at the game or move in it. With a `side`, each sees only what that side may.
#include "api/api.h"

#include "game/scene.h"
#include "game/state.h"
#include "odds/luck.h"
#include "odds/odds.h"
#include "players/hint.h"

#include <stdlib.h>

// At the end of the game, and for chance, the rules give the better refusal or none is due.
// A side may make a roll, unless that is the other's secret.
static bool may_move(const Match *match, Viewer viewer, Refusal *refusal) {
    Actor mover = match_mover_seen_by(match, viewer);
    bool others = viewer == VIEWER_SPECTATOR ||
                  (is_side(mover) && viewer != VIEWER_UMPIRE && viewer != (Viewer)mover);
    return !others || refuse(refusal, "it is not your move");
}

json_t *api_status(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    const Scenario *scenario = match->scenario;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!request_viewer(match, request, &viewer, &refusal))
        return failure_refused(&refusal);
    json_t *status = json_pack("{ss? ss? si sI}", "to_move",
                               actor_name(scenario, match_mover_seen_by(match, viewer)), "winner",
                               actor_name(scenario, match_winner(match)), "turn",
                               scenario->rules->turn(match->state), "steps",
                               (json_int_t)match_sequence(match, match_viewer(match, viewer)));
    json_t *awaited = json_array();
    for (int side = 0; match_awaits_nonces(match) && side < SIDE_COUNT; side++)
        if (match->options.players[side] == PLAYER_HUMAN && !match->nonces[side])
            append(awaited, json_string(scenario->sides[side]));
    put_filled(status, "awaited", awaited);
    size_t corrections = 0;
    for (size_t step = 0; match->taken[ACTOR_NOBODY] > 0 && step < match->step_count; step++)
        corrections += match->steps[step].position != NULL;
    put_unless_zero(status, "corrections", (json_int_t)corrections);
    return status;
}

static bool opens_a_turn(const Match *match, size_t steps) {
    size_t end = match_log_end(match, steps);
    return end > 0 && match->log.entries[end - 1].kind == EVENT_HEADING;
}

// The steps at which a command, with the rolls that followed it, was complete.
static json_t *list_stops(const Match *match) {
    json_t *stops = json_array();
    for (size_t step = 0; step <= match->step_count; step++) {
        bool known = !match->resumed || step <= match->gap_start || step >= match->gap_end;
        if (known && (step == match->step_count || !match->steps[step].chained))
            append(stops, json_pack("{sI sb}", "step", (json_int_t)step, "opens",
                                    opens_a_turn(match, step)));
    }
    return stops;
}

static json_t *draw_at(const Match *match, size_t steps, Viewer viewer) {
    State *state = state_clone(match->scenario, match->state);
    if (state && steps < match->step_count)
        match_state_at(match, steps, state);
    bool live = steps == match->step_count && match->resigned == ACTOR_NOBODY &&
                !match_awaits_nonces(match);
    json_t *scene = state ? scene_draw(match->scenario, state, viewer, live) : NULL;
    free(state);
    if (steps == match->step_count && match->resigned != ACTOR_NOBODY) {
        put(scene, "to_move", json_null());
        put_string(scene, "winner", actor_name(match->scenario, match_winner(match)));
        put(scene, "prompt",
            json_sprintf("The %s side has resigned.",
                         match->scenario->side_names[match->resigned]));
    }
    return scene;
}

// Where the log goes on after so many of the entries that the viewer may see.
static size_t skip_entries(const Journal *log, json_int_t seen, Viewer viewer) {
    size_t entry = 0;
    for (; entry < log->count && seen > 0; entry++)
        seen -= may_see(viewer, log->entries[entry].secrecy);
    return entry;
}

json_t *api_view(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_SPECTATOR;
    size_t steps = 0;
    if (!request_viewer(match, request, &viewer, &refusal) ||
        !request_steps(match, request, &steps, &refusal))
        return failure_refused(&refusal);
    json_t *view = draw_at(match, steps, viewer);
    put(view, "log",
        journal_to_json(&match->log, skip_entries(&match->log, number_at(request, "since"), viewer),
                        match_log_end(match, steps), viewer));
    put_number(view, "seq", number_at(request, "base") + (json_int_t)match_sequence(match, viewer));
    put(view, "can_undo",
        json_boolean((viewer == VIEWER_UMPIRE || viewer == (Viewer)match_mover(match)) &&
                     match_can_undo(match, viewer, &refusal)));
    text_free(&refusal.text);
    if (match_mover(match) == ACTOR_NOBODY)
        put(view, "stops", list_stops(match));
    return view;
}

json_t *api_act(Sandtable *session, const json_t *request) {
    Match *match = session->match;
    const char *action = string_at(request, "action");
    size_t before = match->step_count;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!action)
        return failure("name the \"action\"");
    if (request_viewer(match, request, &viewer, &refusal) && may_move(match, viewer, &refusal) &&
        match_act(match, action, &refusal))
        return describe_news(match, before, viewer);
    return failure_refused(&refusal);
}

json_t *api_decide(Sandtable *session, const json_t *request) {
    Match *match = session->match;
    Faults faults = {0};
    Player seated =
        is_side(match_mover(match)) ? match->options.players[match_mover(match)] : PLAYER_HUMAN;
    Player player = player_read(string_at(request, "player"), seated, NOWHERE, &faults);
    if (faults.count > 0)
        return failure_faulty(&faults, request_source_name(request));
    size_t before = match->step_count;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (request_viewer(match, request, &viewer, &refusal) &&
        match_decide(match, player == PLAYER_HUMAN ? PLAYER_QUICK : player, &session->host,
                     &refusal))
        return describe_news(match, before, viewer);
    return failure_refused(&refusal);
}

json_t *api_hint(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Faults faults = {0};
    Player player = player_read(string_at(request, "player"), PLAYER_SEARCH, NOWHERE, &faults);
    if (faults.count > 0)
        return failure_faulty(&faults, request_source_name(request));
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!request_viewer(match, request, &viewer, &refusal) || !may_move(match, viewer, &refusal))
        return failure_refused(&refusal);
    if (player < PLAYER_SEARCH || !is_side(match_mover(match)))
        return failure(player < PLAYER_SEARCH ? "a hint comes from search or search:N"
                                              : "neither side is to move");
    Random random = random_keyed(0, 0, match_mover(match), match->taken[match_mover(match)]);
    return hint_for(match->scenario, match->state, player - PLAYER_SEARCH, &session->host, &random);
}

json_t *api_preview(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Question question = {.action = string_at(request, "action"),
                         .brief = true_at(request, "brief"),
                         .ahead = true_at(request, "ahead"),
                         .asker = is_side(match_mover(match)) ? (Viewer)match_mover(match)
                                                              : VIEWER_UMPIRE};
    if (!question.action)
        return failure("name the \"action\"");
    if (!request_viewer(match, request, &question.asker, &refusal) ||
        !may_move(match, question.asker, &refusal))
        return failure_refused(&refusal);
    return reply_odds(odds_answer(match->scenario, match->state, question, &refusal), &refusal);
}

json_t *api_undo(Sandtable *session, const json_t *request) {
    Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (request_viewer(match, request, &viewer, &refusal) &&
        (true_at(request, "brief") ? match_can_undo(match, viewer, &refusal)
                                   : match_undo(match, viewer, &refusal)))
        return json_pack("{ss?}", "to_move", actor_name(match->scenario, match_mover(match)));
    return failure_refused(&refusal);
}

// The number of steps is left out, since some of them are secret.
json_t *api_news(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_SPECTATOR;
    if (!request_viewer(match, request, &viewer, &refusal))
        return failure_refused(&refusal);
    size_t step = (size_t)number_at(request, "step");
    json_t *news = api_status(session, request);
    json_object_del(news, "steps");
    json_object_update_new(
        news, describe_news(match, step < match->step_count ? step : match->step_count, viewer));
    put_number(news, "seq", number_at(request, "base") + (json_int_t)match_sequence(match, viewer));
    return news;
}

json_t *api_luck(Sandtable *session, const json_t *request) {
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!request_viewer(session->match, request, &viewer, &refusal))
        return failure_refused(&refusal);
    return json_pack("{so}", "luck", luck_of(session->match, match_viewer(session->match, viewer)));
}
