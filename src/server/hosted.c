// Makes, loads and stores hosted games, and checks tokens.
#include "server/hosted.h"

#include "base/words.h"
#include "host/client.h"
#include "host/machine.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// A take-back would bring an earlier `seq` round again, and a stale tab could then act on it.
enum { SEQ_A_TAKE_BACK = 1000000 };

static json_t *seats_of(const Room *room) {
    return json_object_get(room->game, "seats");
}

json_t *seat_request(const Seat *seat, const char *op) {
    json_t *request = json_pack("{ss}", "op", op);
    if (word_find(op, WORDS("game", "rules")) < 0)
        put_string(request, "side", seat->side);
    if (word_find(op, WORDS("view", "news")) >= 0)
        put_number(request, "base",
                   number_at(seats_of(seat->room), "take_backs") % 2000 * SEQ_A_TAKE_BACK);
    return request;
}

json_t *seat_news(const Seat *seat, json_int_t step, size_t messages) {
    const json_t *game = seat->room->game, *chat = json_object_get(game, "chat");
    json_t *request = seat_request(seat, "news"), *said = json_array();
    put_number(request, "step", step);
    json_t *news = ask(seat->room->session, request);
    for (size_t i = messages; i < json_array_size(chat); i++)
        append(said, json_deep_copy(json_array_get(chat, i)));
    put(news, "chat", said);
    put_string(news, "take_back", string_at(seats_of(seat->room), "asking"));
    put_filled(news, "claimed", token_claimed_sides(seats_of(seat->room)));
    return news;
}

static json_t *ask_op(const Room *room, const char *op) {
    return ask(room->session, json_pack("{ss}", "op", op));
}

static void take_stock(Room *room) {
    json_t *about = ask_op(room, "game");
    for (const char *const *key = WORDS("board", "briefing", "lesson"); *key; key++)
        json_object_del(about, *key);
    put(room->game, "about", about);
}

static StoreResult load(Site *site, Room *room) {
    json_t *game = NULL;
    StoreResult result = store_load(site->store, room->id, &game);
    const json_t *record = json_object_get(game, "record");
    char *text =
        result == STORE_DONE ? json_dumps(record, JSON_COMPACT | JSON_REAL_PRECISION(15)) : NULL;
    json_t *loaded =
        text ? ask(room->session, json_pack("{ss ss sb}", "op", "load", "text", text, "kept", true))
             : NULL;
    free(text);
    put_number(game, "steps", (json_int_t)json_array_size(json_object_get(record, "steps")));
    json_object_del(game, "record");
    json_decref(room->game);
    room->game = true_at(loaded, "ok") ? json_incref(game) : NULL;
    if (room->game)
        take_stock(room);
    json_decref(game);
    json_decref(loaded);
    return room->game || result != STORE_DONE ? result : STORE_FAILED;
}

static Answered refuse_for_store(const Exchange *exchange, StoreResult result) {
    if (result == STORE_MISSING)
        return http_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such game");
    return result == STORE_FULL
               ? http_refuse(
                     exchange, MHD_HTTP_INSUFFICIENT_STORAGE,
                     "the server's disk is full or failing, so nothing was done; try again once it has room")
               : http_refuse(
                     exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                     "the server could not read or store the game, so nothing was done; try again");
}

static Answered refuse_token(const Exchange *exchange, TokenState state) {
    if (state == TOKEN_UNKNOWN)
        return http_refuse(exchange, MHD_HTTP_FORBIDDEN,
                           "that token has no seat here; check that the link is whole");
    return http_send_json(
        exchange, MHD_HTTP_FORBIDDEN,
        json_pack("{sb sb ss}", "ok", false, "moved", true, "error",
                  "this seat has been claimed, or moved to another device, and has a new token"));
}

static bool admits(TokenState state, Seated *answer) {
    return state == TOKEN_SEATED || (state == TOKEN_CLAIMING && answer == take_claim);
}

// A token's first use is stored before it is shown anything, so that nobody looks unnoticed.
static Answered answer_seat(const Seat *seat, Seated *answer, bool players_only) {
    if (players_only && strcmp(seat->side, "spectator") == 0)
        return http_refuse(seat->exchange, MHD_HTTP_FORBIDDEN, "a spectator only watches");
    Answered refusal = MHD_NO;
    bool first_use = answer != take_claim && token_use(seats_of(seat->room), seat->side);
    return !first_use || seat_commit(seat, false, NULL, &refusal) ? answer(seat) : refusal;
}

// The token is checked before the game is loaded, so that a stranger cannot make it do that work,
// and again afterwards, since the seat may have been claimed in between.
Answered with_seat(Site *site, const Exchange *exchange, const char *id, Seated *answer,
                   bool players_only) {
    static const char scheme[] = "Bearer ";
    const char *header = http_header(exchange, "Authorization");
    if (!header || strncasecmp(header, scheme, strlen(scheme)) != 0)
        return http_refuse(exchange, MHD_HTTP_UNAUTHORIZED, "send Authorization: Bearer TOKEN");
    Digest token = token_digest(header + strlen(scheme));
    Room *room = room_enter(&site->games, id, false);
    json_t *seats = room ? json_incref(seats_of(room)) : NULL;
    StoreResult found = seats ? STORE_DONE : store_load_seats(site->store, id, &seats);
    char side[WORD_LIMIT + 1] = "";
    TokenState state = token_find(seats, &token, side);
    json_decref(seats);
    room = room || !admits(state, answer) ? room : room_enter(&site->games, id, true);
    if (room && admits(state, answer)) {
        found = room->game ? found : load(site, room);
        state = token_find(seats_of(room), &token, side);
    }
    Answered answered =
        found != STORE_DONE      ? refuse_for_store(exchange, found)
        : !admits(state, answer) ? refuse_token(exchange, state)
        : !room                  ? http_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                                               "the server is at its limit of games in play; try again later")
                : answer_seat(&(Seat){site, exchange, room, side, token}, answer, players_only);
    if (room)
        room_leave(&site->games, room);
    return answered;
}

static bool is_computer(const Room *room, const char *side) {
    const char *player = player_of(json_object_get(room->game, "about"), side);
    return player && strcmp(player, "human") != 0;
}

// False if it found no core, or ran out of time.
static bool let_computer_play(Site *site, Room *room) {
    json_t *reply = ask_op(room, "status");
    bool due = !json_object_get(reply, "awaited") && is_computer(room, string_at(reply, "to_move"));
    int cores = room->cores = due ? work_begin(&site->work, true) : 0;
    double limit = room->deadline + 10; // once its time is up, a search only finishes its turn
    while (cores > 0 && is_computer(room, string_at(reply, "to_move")) &&
           machine_seconds() < limit) {
        json_decref(reply);
        reply = ask_op(room, "decide");
    }
    bool done = !due || (true_at(reply, "ok") && !is_computer(room, string_at(reply, "to_move")));
    if (cores > 0)
        work_end(&site->work, cores);
    json_decref(reply);
    return done;
}

static StoreResult save(Site *site, Room *room, bool stepped, const json_t *message) {
    json_t *status = ask_op(room, "status"), *game = room->game;
    json_int_t steps = number_at(status, "steps"), stored = number_at(game, "steps");
    Change change = {room->id, number_at(game, "version"),      seats_of(room),
                     NULL,     steps < stored ? steps : stored, message};
    json_t *reply =
        !stepped ? NULL
                 : ask(room->session,
                       json_pack("{ss so*}", "op", "history", "step",
                                 change.version > 0 ? json_integer(change.first_step) : NULL));
    change.history = json_object_get(reply, "history");
    StoreResult result =
        stepped && !change.history ? STORE_FAILED : store_save(site->store, &change);
    put_number(game, "version", change.version + 1);
    put_number(game, "steps", stepped ? steps : stored);
    if (message)
        append(json_object_get(game, "chat"), json_deep_copy(message));
    json_decref(reply);
    json_decref(status);
    return result;
}

bool seat_commit(const Seat *seat, bool stepped, const json_t *message, Answered *refusal) {
    bool played = !stepped || let_computer_play(seat->site, seat->room);
    StoreResult result = played ? save(seat->site, seat->room, stepped, message) : STORE_FAILED;
    if (result != STORE_DONE) {
        load(seat->site, seat->room);
        *refusal = played ? refuse_for_store(seat->exchange, result)
                          : http_refuse(seat->exchange, MHD_HTTP_SERVICE_UNAVAILABLE, too_busy);
    }
    pthread_cond_broadcast(&seat->room->changed);
    return result == STORE_DONE;
}

static json_t *start_game(const Room *room, const json_t *body) {
    Secret halves[2];
    secret_make(halves[0]);
    secret_make(halves[1]);
    json_t *request =
        json_pack("{ss ss ss+}", "op", "new", "dice", "sealed", "seed", halves[0], halves[1]);
    for (const char *const *key = WORDS("scenario", "text", "players", "on", "off", "set", "wait");
         *key; key++)
        put(request, *key, json_incref(json_object_get(body, *key)));
    return ask(room->session, request);
}

// Gives the reply, with the tokens themselves.
static json_t *hand_out_seats(Room *room) {
    json_t *stored = json_object(), *seats = json_object(), *side = NULL;
    const json_t *about = json_object_get(room->game, "about");
    Secret token;
    EACH_JSON(side, json_object_get(about, "sides")) {
        if (is_computer(room, json_string_value(side)))
            continue;
        token_issue(stored, json_string_value(side), token);
        put_string(seats, json_string_value(side), token);
    }
    token_issue(stored, "spectator", token);
    put(room->game, "seats", stored);
    return json_pack("{ss so ss ss}", "id", room->id, "seats", seats, "spectator", token,
                     "commitment", string_at(about, "commitment"));
}

Answered create_game(Site *site, const Exchange *exchange, const char *id) {
    if (!string_at(exchange->body, "scenario") && !string_at(exchange->body, "text"))
        return http_refuse(
            exchange, MHD_HTTP_BAD_REQUEST,
            "send JSON that names a bundled \"scenario\", or has the \"text\" of one");
    Room *room = store_count(site->store) < site->options.game_limit
                     ? room_enter(&site->games, NULL, true)
                     : NULL;
    if (!room)
        return http_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                           "the server is at its limit of games");
    json_t *reply = start_game(room, exchange->body);
    Answered answered = MHD_NO;
    if (true_at(reply, "ok")) {
        room->game = json_pack("{s[]}", "chat");
        take_stock(room);
        json_decref(reply);
        reply = hand_out_seats(room);
        if (seat_commit(&(Seat){site, exchange, room, .side = "spectator"}, true, NULL, &answered))
            answered = http_send_json(exchange, MHD_HTTP_CREATED, json_incref(reply));
    } else {
        answered = http_send_json(exchange, MHD_HTTP_BAD_REQUEST, json_incref(reply));
    }
    json_decref(reply);
    room_leave(&site->games, room);
    return answered;
}
