// The routes by which a seat changes a hosted game. Each is answered only once it is stored.
#include "host/client.h"
#include "server/hosted.h"

#include <string.h>

enum { MESSAGE_BYTES = 2000, MESSAGE_LIMIT = 5000 };

static json_t *seats_of(const Seat *seat) {
    return json_object_get(seat->room->game, "seats");
}

// False, with the refusal sent, unless the request is about the game as it stands.
static bool is_fresh(const Seat *seat, bool on_move, Answered *refusal) {
    const json_t *seq = json_object_get(seat->exchange->body, "seq");
    json_t *news = seat_news(seat, number_at(seat->room->game, "steps"), SIZE_MAX);
    const char *mover = string_at(news, "to_move");
    bool others =
        on_move && mover && !json_object_get(news, "awaited") && strcmp(mover, seat->side) != 0;
    bool stale = json_integer_value(seq) != number_at(news, "seq");
    json_decref(news);
    if (!json_is_integer(seq))
        *refusal = http_refuse(seat->exchange, MHD_HTTP_BAD_REQUEST,
                               "send JSON with the \"seq\" of your view");
    else if (stale)
        *refusal = http_refuse(seat->exchange, MHD_HTTP_CONFLICT,
                               "the game has moved on since that \"seq\"; get the view again");
    else if (others)
        *refusal = http_refuse(seat->exchange, MHD_HTTP_FORBIDDEN, "it is not your move");
    return json_is_integer(seq) && !stale && !others;
}

// Takes over the request. Whatever happens next, a take-back that was asked for has lapsed.
static Answered step_with(const Seat *seat, json_t *request, bool takes_back) {
    json_t *reply = ask(seat->room->session, request);
    if (!true_at(reply, "ok"))
        return http_send_json(seat->exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, reply);
    json_decref(reply);
    json_object_del(seats_of(seat), "asking");
    if (takes_back)
        put_number(seats_of(seat), "take_backs", number_at(seats_of(seat), "take_backs") + 1);
    Answered refusal = MHD_NO;
    return seat_commit(seat, true, NULL, &refusal) ? show_view(seat) : refusal;
}

Answered take_action(const Seat *seat) {
    const json_t *body = seat->exchange->body;
    Answered refusal = MHD_NO;
    if (!is_fresh(seat, true, &refusal))
        return refusal;
    if (!string_at(body, "action") && !true_at(body, "delegate"))
        return http_refuse(seat->exchange, MHD_HTTP_BAD_REQUEST,
                           "send JSON with an \"action\" and the \"seq\" of your view");
    json_t *request = seat_request(seat, string_at(body, "action") ? "act" : "decide");
    put_string(request, "action", string_at(body, "action"));
    return step_with(seat, request, false);
}

Answered take_nonce(const Seat *seat) {
    json_t *request = seat_request(seat, "nonce");
    put_string(request, "nonce", string_at(seat->exchange->body, "nonce"));
    return step_with(seat, request, false);
}

Answered take_resignation(const Seat *seat) {
    Answered refusal = MHD_NO;
    return is_fresh(seat, false, &refusal) ? step_with(seat, seat_request(seat, "resign"), false)
                                           : refusal;
}

static Answered conclude(const Seat *seat, const json_t *message) {
    Answered refusal = MHD_NO;
    return seat_commit(seat, false, message, &refusal)
               ? http_send_json(seat->exchange, MHD_HTTP_OK, json_pack("{sb}", "ok", true))
               : refusal;
}

// The same words twice in a row are taken for a double click.
Answered take_message(const Seat *seat) {
    const char *text = string_at(seat->exchange->body, "text");
    const json_t *chat = json_object_get(seat->room->game, "chat");
    if (!text || !*text || strlen(text) > MESSAGE_BYTES)
        return http_refuse(seat->exchange, MHD_HTTP_BAD_REQUEST,
                           "send JSON with a \"text\" of 1 to 2,000 bytes");
    if (json_array_size(chat) >= MESSAGE_LIMIT)
        return http_refuse(seat->exchange, MHD_HTTP_CONTENT_TOO_LARGE,
                           "the chat is at its limit of 5,000 messages");
    json_t *message = json_pack("{ss ss}", "side", seat->side, "text", text);
    Answered answered = conclude(
        seat,
        json_equal(message, json_array_get(chat, json_array_size(chat) - 1)) ? NULL : message);
    json_decref(message);
    return answered;
}

static Answered ask_to_take_back(const Seat *seat) {
    json_t *request = seat_request(seat, "undo");
    if (json_object_size(json_object_get(seats_of(seat), "tokens")) <= 2) // the computer agrees
        return step_with(seat, request, true);
    put(request, "brief", json_true());
    json_t *reply = ask(seat->room->session, request);
    if (!true_at(reply, "ok"))
        return http_send_json(seat->exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, reply);
    json_decref(reply);
    put_string(seats_of(seat), "asking", seat->side);
    return conclude(seat, NULL);
}

Answered take_back(const Seat *seat) {
    const json_t *agree = json_object_get(seat->exchange->body, "agree");
    const char *asker = string_at(seats_of(seat), "asking");
    Answered refusal = MHD_NO;
    if (!is_fresh(seat, false, &refusal))
        return refusal;
    if (!json_is_boolean(agree))
        return ask_to_take_back(seat);
    if (!asker || (json_is_true(agree) && strcmp(asker, seat->side) == 0))
        return http_refuse(seat->exchange, MHD_HTTP_CONFLICT,
                           "your opponent is not asking for a take-back");
    if (json_is_true(agree))
        return step_with(seat, json_pack("{ss ss}", "op", "undo", "side", asker), true);
    json_object_del(seats_of(seat), "asking");
    return conclude(seat, NULL);
}

// A page cannot tell a lasting link from an invitation without using it, so it asks `if_needed`.
Answered take_claim(const Seat *seat) {
    if (true_at(seat->exchange->body, "if_needed") && token_is_lasting(seats_of(seat), seat->side))
        return http_send_json(seat->exchange, MHD_HTTP_OK,
                              json_pack("{sb ss}", "ok", true, "side", seat->side));
    if (strcmp(seat->side, "spectator") == 0)
        return http_refuse(seat->exchange, MHD_HTTP_FORBIDDEN,
                           "the spectators' token is shared, and cannot be claimed");
    json_t *reply = token_claim(seats_of(seat), seat->side, &seat->token);
    Answered answered = MHD_NO;
    if (seat_commit(seat, false, NULL, &answered))
        answered = http_send_json(seat->exchange, MHD_HTTP_OK, json_incref(reply));
    json_decref(reply);
    return answered;
}
