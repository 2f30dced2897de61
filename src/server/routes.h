#pragma once

#include "server/http.h"
#include "server/rooms.h"
#include "server/server.h"
#include "server/store.h"
#include "server/work.h"

typedef struct {
    ServerOptions options;
    Rooms engines, games;
    Store *store;
    Work work;
    atomic_bool closing;
} Site;

// `id` is the part of the path that the route's * stood for.
typedef Answered Route(Site *site, const Exchange *exchange, const char *id);

Route create_engine, ask_engine, hurry_engine; // engines.c
Route create_game;                             // hosted.c

Answered route(Site *site, const Exchange *exchange);

// engines.c. Puts a request to a room's session, once there is a core for it if it may take long,
// and sends the reply as it is. A failure goes with the status given.
Answered relay(Site *site, const Exchange *exchange, Room *room, const json_t *request,
               unsigned failure);
extern const char too_busy[];
