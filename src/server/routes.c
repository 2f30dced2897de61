// Which function answers which path, and the pages.
#include "server/routes.h"

#include "base/arena.h"
#include "base/embedded.h"
#include "server/hosted.h"

#include <stdio.h>

static const char wrong_method[] = "this address does not take that method";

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

// A seat's POST changes the game, unless it is a question, and so is not for spectators.
// A claim has its own answer for them.
static const struct {
    const char *method, *pattern;
    Route *open;
    Seated *seated;
} routes[] = {
    {"POST", "/api/engines", create_engine, NULL},
    {"POST", "/api/engines/*", ask_engine, NULL},
    {"POST", "/api/engines/*/stop", hurry_engine, NULL},
    {"POST", "/api/games", create_game, NULL},
    {"GET", "/api/games/*", NULL, show_view},
    {"GET", "/api/games/*/summary", NULL, show_summary},
    {"GET", "/api/games/*/record", NULL, show_record},
    {"GET", "/api/games/*/events", NULL, open_stream},
    {"POST", "/api/games/*/questions", NULL, answer_question},
    {"POST", "/api/games/*/claim", NULL, take_claim},
    {"POST", "/api/games/*/actions", NULL, take_action},
    {"POST", "/api/games/*/nonce", NULL, take_nonce},
    {"POST", "/api/games/*/chat", NULL, take_message},
    {"POST", "/api/games/*/resign", NULL, take_resignation},
    {"POST", "/api/games/*/take-back", NULL, take_back},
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
    for (int i = 0; i < COUNT_OF(routes); i++) {
        if (!matches(routes[i].pattern, exchange->path, id))
            continue;
        if (strcmp(routes[i].method, exchange->method) != 0)
            return http_refuse(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, wrong_method);
        bool changes = strcmp(exchange->method, "POST") == 0 &&
                       routes[i].seated != answer_question && routes[i].seated != take_claim;
        return routes[i].open ? routes[i].open(site, exchange, id)
                              : with_seat(site, exchange, id, routes[i].seated, changes);
    }
    return send_page(exchange);
}
