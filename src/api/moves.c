// Requests that move in the game, or ask how it stands. With a `side`, each sees only what that
// side may.
#include "api/api.h"

#include "ai/hint.h"
#include "engine/state.h"
#include "odds/luck.h"
#include "odds/odds.h"

// At the end of the game, and for chance, the rules give the better refusal or none is due.
// A side may make a roll, unless that is the other's secret.
bool may_move(const Match *match, Viewer viewer, Refusal *refusal) {
    Actor mover = match_decider_seen_by(match, viewer);
    bool others = viewer == VIEWER_SPECTATOR ||
                  (is_side(mover) && viewer != VIEWER_UMPIRE && viewer != (Viewer)mover);
    return !others || refuse(refusal, "it is not your move");
}

static json_t *api_status(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    const Scenario *scenario = match->scenario;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!request_viewer(match, request, &viewer, &refusal))
        return failure_refused(&refusal);
    json_t *status = json_pack(
        "{ss? ss? si sI}", "to_move", actor_name(scenario, match_mover_seen_by(match, viewer)),
        "winner", actor_name(scenario, match_winner(match)), "turn", state_turn(match->state),
        "steps", (json_int_t)match_sequence(match, match_viewer(match, viewer)));
    json_t *awaited = json_array();
    for (int side = 0; match_awaits_nonces(match) && side < SIDE_COUNT; side++)
        if (match_is_human(match, side) && !match->nonces[side])
            append(awaited, json_string(scenario->sides[side]));
    put_filled(status, "awaited", awaited);
    size_t corrections = 0;
    for (size_t step = 0; match->taken[ACTOR_NOBODY] > 0 && step < match->step_count; step++)
        corrections += match->steps[step].position != NULL;
    put_unless_zero(status, "corrections", (json_int_t)corrections);
    return status;
}

const Operation op_status = {"status", api_status, NEEDS_GAME, TAKES(SIDE_FIELD)};

static json_t *api_act(Sandtable *session, const json_t *request) {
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

const Operation op_act = {"act", api_act, NEEDS_GAME, TAKES(SIDE_FIELD, {"action", AS_TEXT})};

static json_t *api_decide(Sandtable *session, const json_t *request) {
    Match *match = session->match;
    Diagnostics diagnostics = {0};
    Player seated =
        is_side(match_mover(match)) ? player_seated(match, match_mover(match)) : PLAYER_HUMAN;
    Player player = player_read(string_at(request, "player"), seated, NOWHERE, &diagnostics);
    if (diagnostics.count > 0)
        return failure_diagnosed(&diagnostics, request_source_name(request));
    size_t before = match->step_count;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (request_viewer(match, request, &viewer, &refusal) &&
        player_decide(player == PLAYER_HUMAN ? PLAYER_QUICK : player, match, &session->workspace,
                      &refusal))
        return describe_news(match, before, viewer);
    return failure_refused(&refusal);
}

const Operation op_decide = {"decide", api_decide, NEEDS_GAME,
                             TAKES(SIDE_FIELD, {"player", AS_TEXT})};

static json_t *api_hint(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Diagnostics diagnostics = {0};
    Player player = player_read(string_at(request, "player"), PLAYER_SEARCH, NOWHERE, &diagnostics);
    if (diagnostics.count > 0)
        return failure_diagnosed(&diagnostics, request_source_name(request));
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

const Operation op_hint = {"hint", api_hint, NEEDS_GAME, TAKES(SIDE_FIELD, {"player", AS_TEXT})};

static json_t *api_preview(Sandtable *session, const json_t *request) {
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

const Operation op_preview = {
    "preview", api_preview, NEEDS_GAME,
    TAKES(SIDE_FIELD, {"action", AS_TEXT}, {"brief", AS_FLAG}, {"ahead", AS_FLAG})};

static json_t *api_undo(Sandtable *session, const json_t *request) {
    Match *match = session->match;
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (request_viewer(match, request, &viewer, &refusal) &&
        (true_at(request, "brief") ? match_can_undo(match, viewer, &refusal)
                                   : match_undo(match, viewer, &refusal)))
        return json_pack("{ss?}", "to_move", actor_name(match->scenario, match_mover(match)));
    return failure_refused(&refusal);
}

const Operation op_undo = {"undo", api_undo, NEEDS_GAME, TAKES(SIDE_FIELD, {"brief", AS_FLAG})};

// The number of steps is left out, since some of them are secret.
static json_t *api_news(Sandtable *session, const json_t *request) {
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

const Operation op_news = {"news", api_news, NEEDS_GAME,
                           TAKES(SIDE_FIELD, {"step", AS_COUNT}, {"base", AS_COUNT})};

static json_t *api_luck(Sandtable *session, const json_t *request) {
    Refusal refusal = {0};
    Viewer viewer = VIEWER_UMPIRE;
    if (!request_viewer(session->match, request, &viewer, &refusal))
        return failure_refused(&refusal);
    return json_pack("{so}", "luck", luck_of(session->match, match_viewer(session->match, viewer)));
}

const Operation op_luck = {"luck", api_luck, NEEDS_GAME, TAKES(SIDE_FIELD)};
