#pragma once

#include "server/http.h"
#include "server/rooms.h"

typedef struct {
    Rooms rooms;
    const char *data; // as in ServerOptions
    bool loopback;    // only this machine can reach it
} Site;

// `id` is the part of the path that the route's * stood for.
typedef Answered Route(Site *site, const Exchange *exchange, const char *id);

Route create_game, show_game, act_in_game, stream_game; // games.c

Answered route(Site *site, const Exchange *exchange);

// stream.c: sends a seat its view now, and again whenever that changes. The room is locked.
Answered stream_views(const Exchange *exchange, Room *room, const char *side);
json_t *view_of(const Room *room, const char *side);
