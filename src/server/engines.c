// The sessions that pages open for themselves.
#include "base/words.h"
#include "server/routes.h"

#include <stdlib.h>
#include <string.h>

const char too_busy[] =
    "the server is at its limit of searches and lab work; try again in a moment";

static bool is_op(const json_t *request, const char *const *ops) {
    return string_at(request, "op") && word_find(string_at(request, "op"), ops) >= 0;
}

Answered relay(Site *site, const Exchange *exchange, Room *room, const json_t *request,
               unsigned failure) {
    bool searches = is_op(request, WORDS("decide", "hint")) || true_at(request, "decide");
    bool heavy = searches || is_op(request, WORDS("trial", "findings", "odds", "luck"));
    int cores = heavy ? work_begin(&site->work, searches) : 0;
    if (heavy && cores == 0)
        return http_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, too_busy);
    room->cores = heavy ? cores : 1;
    char *text = json_dumps(request, JSON_COMPACT);
    const char *reply = sandtable_request(room->session, text ? text : "", text ? strlen(text) : 0);
    free(text);
    if (heavy)
        work_end(&site->work, cores);
    bool done = strncmp(reply, "{\"ok\":true", strlen("{\"ok\":true")) == 0;
    Answered sent = http_send_bytes(exchange, done ? MHD_HTTP_OK : failure, "application/json",
                                    reply, strlen(reply));
    sandtable_request(room->session, "",
                      0); // or an idle room would keep its last, perhaps large, reply
    return sent;
}

Answered create_engine(Site *site, const Exchange *exchange, const char *id) {
    Room *room = room_enter(&site->engines, NULL, true);
    if (!room)
        return http_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, too_busy);
    json_t *reply = json_pack("{ss}", "id", room->id);
    room_leave(&site->engines, room);
    return http_send_json(exchange, MHD_HTTP_CREATED, reply);
}

Answered ask_engine(Site *site, const Exchange *exchange, const char *id) {
    if (!exchange->from_host && is_op(exchange->body, WORDS("study", "trial", "findings")))
        return http_refuse(
            exchange, MHD_HTTP_FORBIDDEN,
            "this server is open to a network, so only its host may use the lab; the offline page has one of its own");
    Room *room = room_enter(&site->engines, id, false);
    if (!room)
        return http_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such engine; open another");
    Answered sent = relay(site, exchange, room, exchange->body, MHD_HTTP_OK);
    room_leave(&site->engines, room);
    return sent;
}

Answered hurry_engine(Site *site, const Exchange *exchange, const char *id) {
    return room_hurry(&site->engines, id)
               ? http_send_json(exchange, MHD_HTTP_OK, json_pack("{sb}", "ok", true))
               : http_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such engine");
}
