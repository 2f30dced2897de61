// Which function answers which path; the pages, and the engines that they talk to.
#include "server/routes.h"

#include "base/arena.h"
#include "base/embedded.h"
#include "base/words.h"

#include <stdio.h>

static const char wrong_method[] = "this address does not take that method";

static Answered create_engine(Site *site, const Exchange *exchange, const char *id) {
    Room *room = room_open(&site->rooms, ROOM_ENGINE);
    if (!room)
        return http_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "the server is too busy");
    json_t *reply = json_pack("{ss}", "id", room->id);
    room_leave(&site->rooms, room);
    return http_send_json(exchange, MHD_HTTP_CREATED, reply);
}

static bool is_lab_work(const Text *body) {
    json_t *request = json_loadb(text_of(body), body->length, 0, NULL);
    bool work = string_at(request, "op") &&
                word_find(string_at(request, "op"), WORDS("study", "trial", "findings")) >= 0;
    json_decref(request);
    return work;
}

static Answered ask_engine(Site *site, const Exchange *exchange, const char *id) {
    if (!site->loopback && is_lab_work(exchange->body))
        return http_refuse(
            exchange, MHD_HTTP_FORBIDDEN,
            "this server is open to a network, so its lab runs only from the command line");
    Room *room = room_enter(&site->rooms, ROOM_ENGINE, id);
    if (!room)
        return http_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such engine; open another");
    const char *reply =
        sandtable_request(room->session, text_of(exchange->body), exchange->body->length);
    Answered sent =
        http_send_bytes(exchange, MHD_HTTP_OK, "application/json", reply, strlen(reply));
    room_leave(&site->rooms, room);
    return sent;
}

static Answered hurry_engine(Site *site, const Exchange *exchange, const char *id) {
    return room_hurry(&site->rooms, ROOM_ENGINE, id)
               ? http_send_json(exchange, MHD_HTTP_OK, json_pack("{sb}", "ok", true))
               : http_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is no such engine");
}

static const char *content_type(const char *name) {
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < COUNT_OF(types); i++)
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static Answered send_page(const Exchange *exchange) {
    const char *name = exchange->path + strspn(exchange->path, "/");
    const EmbeddedFile *file = embedded_find(embedded_pages, *name ? name : "index.html");
    if (!file)
        return http_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is nothing at this address");
    if (strcmp(exchange->method, "GET") != 0 && strcmp(exchange->method, "HEAD") != 0)
        return http_refuse(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, wrong_method);
    return http_send_bytes(exchange, MHD_HTTP_OK, content_type(file->name), file->bytes,
                           file->size);
}

static const struct {
    const char *method, *pattern;
    Route *answer;
} routes[] = {
    {"POST", "/api/engines", create_engine},
    {"POST", "/api/engines/*", ask_engine},
    {"POST", "/api/engines/*/stop", hurry_engine},
    {"POST", "/api/games", create_game},
    {"GET", "/api/games/*", show_game},
    {"POST", "/api/games/*/actions", act_in_game},
    {"GET", "/api/games/*/events", stream_game},
};

static bool matches(const char *pattern, const char *path, char id[SECRET_LENGTH + 2]) {
    size_t before = strcspn(pattern, "*");
    if (strncmp(pattern, path, before) != 0)
        return false;
    if (pattern[before] == '\0')
        return path[before] == '\0';
    size_t length = strcspn(path + before, "/");
    snprintf(id, SECRET_LENGTH + 2, "%.*s", (int)length, path + before);
    return strcmp(pattern + before + 1, path + before + length) == 0;
}

Answered route(Site *site, const Exchange *exchange) {
    char id[SECRET_LENGTH + 2] = "";
    for (int i = 0; i < COUNT_OF(routes); i++)
        if (matches(routes[i].pattern, exchange->path, id))
            return strcmp(routes[i].method, exchange->method) == 0
                       ? routes[i].answer(site, exchange, id)
                       : http_refuse(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, wrong_method);
    return send_page(exchange);
}
