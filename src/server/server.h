// The pages and the HTTP API.
#pragma once

#include "base/text.h"

typedef struct Server Server;

typedef struct {
    const char *host; // NULL for 127.0.0.1
    int port;         // 0 for any that is free
    bool port_is_a_wish;
    const char *data; // a folder for the records of hosted games, or NULL
} ServerOptions;

// Serves on threads of its own. On failure it is NULL, and `why` says why.
Server *server_start(ServerOptions options, Text *address, Text *why);
void server_stop(Server *server);
