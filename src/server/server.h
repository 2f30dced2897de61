// The pages and the HTTP API.
#pragma once

#include "base/json.h"

typedef struct Server Server;

typedef struct {
    const char *host;
    const json_t *names; // that it answers to, beside its addresses; may be NULL
    int port;            // 0 for any that is free
    const char *data;    // the folder of the database
    int game_limit, connection_limit;
} ServerOptions;

// Serves on threads of its own. On failure it is NULL, and `why` says why.
Server *server_start(ServerOptions options, Text *address, Text *why);
void server_stop(Server *server);
