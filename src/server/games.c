// Hosted games, in which each seat has a token and sees only its own view.
#include "host/files.h"
#include "server/routes.h"

#include <string.h>
#include <strings.h>

static json_t *read_body(const Exchange *exchange) {
    return json_loadb(text_of(exchange->body), exchange->body->length, 0, NULL);
}

static const char *side_at(const Room *room, size_t index) {
    return json_string_value(json_array_get(json_object_get(room->game, "sides"), index));
}

static bool is_computer(const Room *room, const char *side) {
    const char *player = player_of(room->game, side);
    return player && strcmp(player, "human") != 0;
}

json_t *view_of(const Room *room, const char *side) {
    return ask(room->session, json_pack("{ss ss}", "op", "view", "side", side));
}

// Takes over the reply that says who is to move.
static void carry_on(const Site *site, Room *room, json_t *reply) {
    while (is_computer(room, string_at(reply, "to_move"))) {
        json_decref(reply);
        reply = ask(room->session, json_pack("{ss}", "op", "decide"));
    }
    if (site->data && json_is_null(json_object_get(reply, "to_move"))) {
        Text path = {0};
        text_format(&path, "%s/%s.yaml", site->data, room->id);
        save_record(room->session, text_of(&path));
        text_free(&path);
    }
    json_decref(reply);
    pthread_cond_broadcast(&room->changed);
}

static json_t *start_game(const Room *room, const Exchange *exchange) {
    static const char *const taken[] = {"scenario", "players", "on", "off", "set", NULL};
    json_t *body = read_body(exchange);
    json_t *request = json_pack("{ss so}", "op", "new", "seed", fresh_seed());
    for (const char *const *key = taken; *key; key++)
        if (json_object_get(body, *key))
            json_object_set(request, *key, json_object_get(body, *key));
    json_decref(body);
    if (json_object_get(request, "scenario"))
        return ask(room->session, request);
    json_decref(request);
    return json_pack("{sb ss}", "ok", false, "error",
                     "send JSON that names a bundled \"scenario\"");
}

Answered create_game(Site *site, const Exchange *exchange, const char *id) {
    Room *room = room_open(&site->rooms, ROOM_GAME);
    if (!room)
        return http_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                           "the server is at its limit of games");
    json_t *started = start_game(room, exchange);
    if (!true_at(started, "ok")) {
        room_abandon(&site->rooms, ROOM_GAME, room);
        return http_send_json(exchange, MHD_HTTP_BAD_REQUEST, started);
    }
    room->game = ask(room->session, json_pack("{ss}", "op", "game"));
    json_object_del(room->game, "board");
    json_t *seats = json_object();
    for (size_t side = 0; side < 2; side++) {
        secret_make(room->tokens[side]);
        if (!is_computer(room, side_at(room, side)))
            put_string(seats, side_at(room, side), room->tokens[side]);
    }
    carry_on(site, room, started);
    json_t *reply = json_pack("{ss so}", "id", room->id, "seats", seats);
    room_leave(&site->rooms, room);
    return http_send_json(exchange, MHD_HTTP_CREATED, reply);
}

typedef Answered Seated(Site *site, const Exchange *exchange, Room *room, const char *side);

static Answered with_seat(Site *site, const Exchange *exchange, const char *id, Seated *answer) {
    static const char scheme[] = "Bearer ";
    const char *claim = http_header(exchange, "Authorization"), *side = NULL;
    if (!claim || strncasecmp(claim, scheme, strlen(scheme)) != 0)
        return http_refuse(exchange, MHD_HTTP_UNAUTHORIZED, "send Authorization: Bearer TOKEN");
    Room *room = room_enter(&site->rooms, ROOM_GAME, id);
    if (!room)
        return http_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such game");
    for (size_t i = 0; i < 2; i++)
        if (secret_is(room->tokens[i], claim + strlen(scheme)))
            side = side_at(room, i);
    Answered answered =
        side ? answer(site, exchange, room, side)
             : http_refuse(exchange, MHD_HTTP_FORBIDDEN, "that token has no seat here");
    room_leave(&site->rooms, room);
    return answered;
}

static Answered send_view(Site *site, const Exchange *exchange, Room *room, const char *side) {
    return http_send_json(exchange, MHD_HTTP_OK, view_of(room, side));
}

// The HTTP status that refuses an action before the rules are asked, or 0.
static unsigned vet(const json_t *body, const json_t *view, const char *side, const char **reason) {
    const char *mover = string_at(view, "to_move");
    if (!string_at(body, "action") || !json_is_integer(json_object_get(body, "seq"))) {
        *reason = "send JSON with an \"action\" and the \"seq\" of your view";
        return MHD_HTTP_BAD_REQUEST;
    }
    if (number_at(body, "seq") != number_at(view, "seq")) {
        *reason = "the game has moved on since that \"seq\"; get the view again";
        return MHD_HTTP_CONFLICT;
    }
    *reason = "it is not your move";
    return mover && strcmp(mover, side) != 0 ? MHD_HTTP_FORBIDDEN : 0;
}

static Answered act(Site *site, const Exchange *exchange, Room *room, const char *side) {
    json_t *body = read_body(exchange), *view = view_of(room, side), *reply = NULL;
    const char *reason = NULL;
    unsigned refused = vet(body, view, side, &reason);
    if (!refused)
        reply = ask(room->session, json_pack("{ss ss ss}", "op", "act", "side", side, "action",
                                             string_at(body, "action")));
    json_decref(body);
    json_decref(view);
    if (refused)
        return http_refuse(exchange, refused, reason);
    if (!true_at(reply, "ok"))
        return http_send_json(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, reply);
    carry_on(site, room, reply);
    return send_view(site, exchange, room, side);
}

static Answered stream(Site *site, const Exchange *exchange, Room *room, const char *side) {
    return stream_views(exchange, room, side);
}

Answered show_game(Site *site, const Exchange *exchange, const char *id) {
    return with_seat(site, exchange, id, send_view);
}

Answered act_in_game(Site *site, const Exchange *exchange, const char *id) {
    return with_seat(site, exchange, id, act);
}

Answered stream_game(Site *site, const Exchange *exchange, const char *id) {
    return with_seat(site, exchange, id, stream);
}
