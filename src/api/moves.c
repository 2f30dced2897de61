// Requests that look at the game or move in it. With a `side`, each sees only what that side may.
#include "api/api.h"

#include "game/scene.h"
#include "game/state.h"
#include "odds/odds.h"
#include "players/hint.h"

#include <stdlib.h>

static bool read_viewer(const Match *match, const json_t *request, Viewer *viewer,
                        Refusal *refusal) {
    const char *name = string_at(request, "side");
    const char *const *sides = match->scenario->sides;
    int index =
        name ? word_find(name, WORDS(sides[0], sides[1], "spectator", "umpire")) : (int)*viewer;
    if (index < 0)
        word_unknown(&refusal->text, "side", name, sides);
    *viewer = (Viewer)index;
    return index >= 0;
}

static Actor mover_of(const Match *match) {
    return match->scenario->rules->to_move(match->scenario, match->state);
}

// At the end of the game, and for chance, the rules give the better refusal or none is due.
// A side may make a roll, unless that is the other's secret.
static bool may_move(const Match *match, Viewer viewer, Refusal *refusal) {
    State *view = state_clone(match->scenario, match->state);
    if (!view)
        return refuse(refusal, "out of memory");
    match->scenario->rules->conceal(match->scenario, view, viewer);
    Actor mover = match->scenario->rules->to_move(match->scenario, view);
    free(view);
    bool others = viewer == VIEWER_SPECTATOR ||
                  (is_side(mover) && viewer != VIEWER_UMPIRE && viewer != (Viewer)mover);
    return !others || refuse(refusal, "it is not your move");
}

json_t *api_status(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    const Scenario *scenario = match->scenario;
    return json_pack("{ss? ss? si sI}", "to_move", actor_name(scenario, mover_of(match)), "winner",
                     actor_name(scenario, scenario->rules->winner(match->state)), "turn",
                     scenario->rules->turn(match->state), "steps", (json_int_t)match->step_count);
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
    json_t *scene = state ? scene_draw(match->scenario, state, viewer) : NULL;
    free(state);
    return scene;
}

json_t *api_view(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_SPECTATOR;
    if (!read_viewer(match, request, &viewer, &refusal))
        return failure_refused(&refusal);
    bool past = json_is_integer(json_object_get(request, "step"));
    size_t steps = past ? (size_t)number_at(request, "step") : match->step_count;
    if (steps > match->step_count)
        return failure("the game has only %zu steps", match->step_count);
    json_t *view = draw_at(match, steps, viewer);
    put(view, "log", journal_to_json(&match->log, 0, match_log_end(match, steps), viewer));
    if (steps < match->step_count) // the outcomes of a past draw would show what was in the deck
        put(view, "legal", json_array());
    put_number(view, "seq", (json_int_t)match_sequence(match, viewer));
    put(view, "can_undo", json_boolean(match_can_undo(match, viewer, &refusal)));
    text_free(&refusal.text);
    if (mover_of(match) == ACTOR_NOBODY)
        put(view, "stops", list_stops(match));
    return view;
}

static json_t *report(const Match *match, size_t first_step, Viewer viewer) {
    json_t *events =
        journal_to_json(&match->log, match_log_end(match, first_step), match->log.count, viewer);
    return json_pack("{ss? so}", "to_move", actor_name(match->scenario, mover_of(match)), "events",
                     events);
}

json_t *api_act(Sandtable *session, const json_t *request) {
    Match *match = session->match;
    const char *action = string_at(request, "action");
    size_t before = match->step_count;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!action)
        return failure("name the \"action\"");
    if (read_viewer(match, request, &viewer, &refusal) && may_move(match, viewer, &refusal) &&
        match_act(match, action, &refusal))
        return report(match, before, viewer);
    return failure_refused(&refusal);
}

json_t *api_decide(Sandtable *session, const json_t *request) {
    Match *match = session->match;
    Faults faults = {0};
    Player seated =
        is_side(mover_of(match)) ? match->options.players[mover_of(match)] : PLAYER_HUMAN;
    Player player = request_player(string_at(request, "player"), seated, &faults);
    if (faults.count > 0)
        return failure_faulty(&faults, request_source_name(request));
    size_t before = match->step_count;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (read_viewer(match, request, &viewer, &refusal) &&
        match_decide(match, player == PLAYER_HUMAN ? PLAYER_QUICK : player, &session->host,
                     &refusal))
        return report(match, before, viewer);
    return failure_refused(&refusal);
}

json_t *api_hint(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Faults faults = {0};
    Player player = request_player(string_at(request, "player"), PLAYER_SEARCH, &faults);
    if (faults.count > 0)
        return failure_faulty(&faults, request_source_name(request));
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!read_viewer(match, request, &viewer, &refusal) || !may_move(match, viewer, &refusal))
        return failure_refused(&refusal);
    if (player < PLAYER_SEARCH || !is_side(mover_of(match)))
        return failure(player < PLAYER_SEARCH ? "a hint comes from search or search:N"
                                              : "neither side is to move");
    Random random = random_keyed(0, 0, mover_of(match), match->taken[mover_of(match)]);
    return hint_for(match->scenario, match->state, player - PLAYER_SEARCH, &session->host, &random);
}

json_t *api_preview(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Question question = {.action = string_at(request, "action"),
                         .brief = true_at(request, "brief"),
                         .ahead = true_at(request, "ahead"),
                         .asker =
                             is_side(mover_of(match)) ? (Viewer)mover_of(match) : VIEWER_UMPIRE};
    if (!question.action)
        return failure("name the \"action\"");
    if (!read_viewer(match, request, &question.asker, &refusal) ||
        !may_move(match, question.asker, &refusal))
        return failure_refused(&refusal);
    return reply_odds(odds_answer(match->scenario, match->state, question, &refusal), &refusal);
}

json_t *api_undo(Sandtable *session, const json_t *request) {
    Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (read_viewer(match, request, &viewer, &refusal) && match_undo(match, viewer, &refusal))
        return json_pack("{ss?}", "to_move", actor_name(match->scenario, mover_of(match)));
    return failure_refused(&refusal);
}
