// The sessions that the server holds, each found by a random id and used by one thread at a time.
#pragma once

#include "host/client.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

enum { ROOM_LIMIT = 1000, SECRET_LENGTH = 32 };

typedef char Secret[SECRET_LENGTH + 1];

// A page's own session, where the caller is the umpire, or a hosted game with seats.
typedef enum { ROOM_ENGINE, ROOM_GAME, ROOM_KINDS } RoomKind;

typedef struct {
    Secret id;
    int visitors; // guarded by the lock of the rooms
    uint64_t last_visit;
    atomic_bool hurried; // its present request is to end as soon as it can
    double deadline;     // for that request, by `machine_seconds`

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t changed;
    Sandtable *session;
    json_t *game; // the reply to `game`, for a hosted one
    Secret tokens[2];
    bool closing; // the server is stopping
} Room;

typedef struct {
    pthread_mutex_t lock;
    Room *rooms[ROOM_KINDS][ROOM_LIMIT];
    uint64_t visits;
} Rooms;

void secret_make(Secret secret);
bool secret_is(const Secret secret, const char *claimed);

// Both give the room locked, until `room_leave`, or NULL. When engines reach their limit the one
// longest unused goes, since its page holds the record and opens another. Games are never dropped.
Room *room_open(Rooms *rooms, RoomKind kind);
Room *room_enter(Rooms *rooms, RoomKind kind, const char *id);
void room_leave(Rooms *rooms, Room *room);
// Has any search or lab work in the room end at once. False if there is no such room.
bool room_hurry(Rooms *rooms, RoomKind kind, const char *id);
// Leaves a room whose id has not been given out, and frees it.
void room_abandon(Rooms *rooms, RoomKind kind, Room *room);

// Wakes every stream so that it ends. Free the rooms only once the server has stopped.
void rooms_close(Rooms *rooms);
void rooms_free(Rooms *rooms);
