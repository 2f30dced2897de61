// The routes by which a seat looks at a hosted game. None of them changes it.
#include "base/words.h"
#include "host/client.h"
#include "server/hosted.h"

#include <string.h>

// Takes over the request.
static Answered pass_on(const Seat *seat, json_t *request) {
    Answered answered =
        relay(seat->site, seat->exchange, seat->room, request, MHD_HTTP_UNPROCESSABLE_CONTENT);
    json_decref(request);
    return answered;
}

static const char *argument(const Seat *seat, const char *name) {
    return MHD_lookup_connection_value(seat->exchange->connection, MHD_GET_ARGUMENT_KIND, name);
}

Answered show_view(const Seat *seat) {
    const char *given = argument(seat, "since");
    json_t *request = seat_request(seat, "view");
    int since = 0;
    if (given && word_number(given, &since))
        put_number(request, "since", since);
    put(request, "brief", json_boolean(argument(seat, "brief")));
    return pass_on(seat, request);
}

Answered show_summary(const Seat *seat) {
    const json_t *game = seat->room->game;
    json_t *summary = seat_news(seat, number_at(game, "steps"), 0);
    json_object_update_new(summary, json_deep_copy(json_object_get(game, "about")));
    json_object_del(summary, "events");
    put_string(summary, "side", seat->side);
    put(summary, "lasting",
        json_boolean(token_is_lasting(json_object_get(game, "seats"), seat->side)));
    return http_send_json(seat->exchange, MHD_HTTP_OK, summary);
}

Answered show_record(const Seat *seat) {
    const char *reader = argument(seat, "for");
    if (reader && strcmp(reader, "spectator") != 0)
        return http_refuse(seat->exchange, MHD_HTTP_BAD_REQUEST,
                           "ask for=spectator, or leave it out for your own copy");
    json_t *request = seat_request(seat, "record");
    put_string(request, "side", reader);
    return pass_on(seat, request);
}

static bool is_over(const Seat *seat) {
    json_t *status = ask(seat->room->session, json_pack("{ss}", "op", "status"));
    bool over = json_is_null(json_object_get(status, "to_move"));
    json_decref(status);
    return over;
}

// The request is made anew from a few fields, so that no other can widen what it tells. The
// overrides go along only to be named as ignored.
Answered answer_question(const Seat *seat) {
    const json_t *body = seat->exchange->body;
    const char *op = string_at(body, "op") ? string_at(body, "op") : "";
    bool hindsight = word_find(op, WORDS("view", "position")) >= 0 && is_over(seat);
    if (!hindsight && word_find(op, WORDS("game", "rules", "preview", "luck")) < 0)
        return http_refuse(
            seat->exchange, MHD_HTTP_FORBIDDEN,
            "a seat may ask for the game, rules, preview or luck, and after the end for any view or position");
    json_t *request = seat_request(seat, op);
    for (const char *const *key =
             WORDS("action", "brief", "ahead", "on", "off", "set", hindsight ? "step" : NULL);
         *key; key++)
        put(request, *key, json_incref(json_object_get(body, *key)));
    if (hindsight)
        put_string(request, "side", "umpire");
    return pass_on(seat, request);
}
