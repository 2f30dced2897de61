// The one request of a seat in the page's own game: a move, answered by the seat's new view and by
// what the page has to store.
#include "api/api.h"

#include "match/record.h"

// Two people share a covered screen, so it has no secret on it. It serves whoever is to move,
// unless that player needs to see secrets in order to move.
static Outlook covered_outlook(const Match *match, Viewer side) {
    Hiding hiding = rulebook_hiding(&match->scenario->book);
    Actor mover = match_mover(match);
    Outlook outlook = outlook_of(VIEWER_SPECTATOR);
    if (hiding != HIDES_SIDE && is_side(mover))
        outlook.plays = (Viewer)mover;
    if (hiding == HIDES_CARDS)
        outlook.faces = side;
    if (hiding == HIDES_NOTHING)
        outlook.knows = outlook.faces = outlook.plays;
    return outlook;
}

static bool is_worth_showing(const Match *match, size_t first, size_t lines, Viewer reader) {
    for (size_t i = first; i < match->log.count; i++)
        if (match->log.entries[i].face && may_see(reader, match->log.entries[i].secrecy))
            return true;
    return log_count(&match->log, first, match->log.count, reader) >= lines;
}

// With `lines`, the computer goes on for that side until the reader has so many lines or a roll to
// look at; with 0, to the end of its move. A person's real dice are left to him.
static bool decide(Sandtable *session, const json_t *request, Viewer reader, Refusal *refusal) {
    Match *match = session->match;
    Actor side = match_decider_seen_by(match, reader);
    Player seated = is_side(side) ? player_seated(match, side) : PLAYER_HUMAN;
    size_t first = match->log.count, lines = (size_t)number_at(request, "lines");
    bool goes_on = is_side(side) && json_object_get(request, "lines");
    do {
        if (!player_decide(seated == PLAYER_HUMAN ? PLAYER_QUICK : seated, match,
                           &session->workspace, refusal))
            return false;
    } while (goes_on && match_decider_seen_by(match, reader) == side &&
             (seated != PLAYER_HUMAN || is_side(match_mover(match))) &&
             (lines == 0 || !is_worth_showing(match, first, lines, reader)));
    return true;
}

static bool move(Sandtable *session, const json_t *request, Viewer side, Refusal *refusal) {
    Match *match = session->match;
    bool covered = true_at(request, "covered");
    if (string_at(request, "action"))
        return (covered || may_move(match, side, refusal)) &&
               match_act(match, string_at(request, "action"), refusal);
    if (true_at(request, "undo"))
        return match_undo(match, covered ? covered_outlook(match, side).plays : side, refusal);
    if (true_at(request, "inspect"))
        return match_inspect(match, refusal);
    return !true_at(request, "decide") ||
           decide(session, request, covered ? VIEWER_SPECTATOR : side, refusal);
}

static json_t *api_seat(Sandtable *session, const json_t *request) {
    const Match *match = session->match;
    Refusal refusal = {0};
    Viewer side = VIEWER_SPECTATOR;
    if (!request_viewer(match, request, &side, &refusal) || !move(session, request, side, &refusal))
        return failure_refused(&refusal);
    Outlook outlook = true_at(request, "covered") ? covered_outlook(match, side) : outlook_of(side);
    json_t *reply =
        json_pack("{so}", "view", describe_view(match, match->step_count, outlook, request));
    if (!json_object_get(request, "stored"))
        return reply;
    size_t stored = (size_t)number_at(request, "stored"),
           first = stored < match->step_count ? stored : match->step_count;
    json_t *change = record_to_json(match, VIEWER_UMPIRE, false, first);
    put_number(change, "first", (json_int_t)first);
    put(reply, "change", change);
    return reply;
}

const Operation op_seat = {"seat", api_seat, NEEDS_GAME,
                           TAKES(SIDE_FIELD, VIEW_FIELDS, {"covered", AS_FLAG}, {"action", AS_TEXT},
                                 {"undo", AS_FLAG}, {"inspect", AS_FLAG}, {"decide", AS_FLAG},
                                 {"lines", AS_COUNT}, {"stored", AS_COUNT})};
