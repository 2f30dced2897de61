// What one viewer is shown of the game: a scene, and the log from where he had read to.
#include "api/api.h"

#include "engine/picture.h"
#include "engine/state.h"

#include <stdlib.h>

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

static json_t *draw_at(const Match *match, size_t steps, Outlook outlook) {
    const Scenario *scenario = match->scenario;
    State *state = state_clone(scenario, match->state);
    if (!state)
        return NULL;
    if (steps < match->step_count)
        match_state_at(match, steps, state);
    state_conceal(scenario, state, outlook.knows);
    bool now = steps == match->step_count, resigned = now && match->resigned != ACTOR_NOBODY;
    json_t *scene = picture_of_view(scenario, state, outlook.faces,
                                    now && !resigned && !match_awaits_nonces(match), outlook.plays);
    free(state);
    if (resigned) {
        put(scene, "to_move", json_null());
        put_string(scene, "winner", actor_name(scenario, match_winner(match)));
        put(scene, "prompt",
            json_sprintf("The %s side has resigned.", scenario->side_names[match->resigned]));
    }
    return scene;
}

// Where the log goes on after so many of the entries that the viewer may see.
static size_t skip_entries(const Log *log, json_int_t seen, Viewer viewer) {
    size_t entry = 0;
    for (; entry < log->count && seen > 0; entry++)
        seen -= may_see(viewer, log->entries[entry].secrecy);
    return entry;
}

static json_int_t lines_before(const Match *match, size_t steps, Viewer viewer) {
    return (json_int_t)log_count(&match->log, 0, match_log_end(match, steps), viewer);
}

static void tell_log(const Match *match, size_t steps, Outlook outlook, json_int_t since,
                     json_t *view) {
    Viewer reader = outlook.reads;
    put(view, "log",
        log_to_json(&match->log, skip_entries(&match->log, since, reader),
                    match_log_end(match, steps), reader));
    put_number(view, "log_length", lines_before(match, steps, reader));
    if (steps < match->step_count)
        return;
    put_number(view, "latest", lines_before(match, match_latest_news(match, reader), reader));
    if (is_side((Actor)outlook.plays))
        put_number(view, "recap",
                   lines_before(match, match_last_moved(match, (Actor)outlook.plays), reader));
}

static bool can_undo(const Match *match, Viewer player) {
    Refusal refusal = {0};
    bool can = (player == VIEWER_UMPIRE ||
                (is_side(match_mover(match)) && player == (Viewer)match_mover(match))) &&
               match_can_undo(match, player, &refusal);
    text_free(&refusal.text);
    return can;
}

json_t *describe_view(const Match *match, size_t steps, Outlook outlook, const json_t *request) {
    json_t *view = draw_at(match, steps, outlook);
    if (true_at(request, "brief") && !is_chance(match_mover_seen_by(match, outlook.knows)))
        json_array_clear(json_object_get(view, "legal"));
    tell_log(match, steps, outlook, number_at(request, "since"), view);
    put_number(view, "seq",
               number_at(request, "base") + (json_int_t)match_sequence(match, outlook.reads));
    put(view, "can_undo", json_boolean(can_undo(match, outlook.plays)));
    if (match_mover(match) == ACTOR_NOBODY)
        put(view, "stops", list_stops(match));
    return view;
}

static json_t *api_view(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_SPECTATOR;
    size_t steps = 0;
    if (!request_viewer(match, request, &viewer, &refusal) ||
        !request_steps(match, request, &steps, &refusal))
        return failure_refused(&refusal);
    return describe_view(match, steps, outlook_of(viewer), request);
}

const Operation op_view = {"view", api_view, NEEDS_GAME,
                           TAKES(SIDE_FIELD, {"step", AS_COUNT}, VIEW_FIELDS)};
