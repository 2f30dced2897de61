// The sessions that the server holds, each found by a random id and used by one thread at a time.
#pragma once

#include "base/json.h"
#include "sandtable.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

enum { SECRET_LENGTH = 32, ENGINE_ROOMS = 128, GAME_ROOMS = 1000 };

typedef char Secret[SECRET_LENGTH + 1];

// A page's own session, where the caller is the umpire, or a hosted game that has been loaded.
typedef struct Room {
    Secret id;
    int visitors; // guarded by the lock of the rooms
    uint64_t last_visit;
    atomic_int streams[2]; // of players, and of spectators
    atomic_bool hurried;   // its present request is to end as soon as it can

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t changed;
    double deadline; // for the present request, by `machine_seconds`
    int cores;       // that it may use
    Sandtable *session;
    json_t *game; // of a hosted one: see hosted.h. NULL until it is loaded.
    bool closing; // the server is stopping
} Room;

// When they are all in use, the one longest unused goes. A page holds its own record and opens
// another, and a hosted game is loaded again from the store.
typedef struct {
    pthread_mutex_t lock;
    int limit;
    Room *rooms[GAME_ROOMS];
    uint64_t visits;
} Rooms;

void secret_make(Secret secret);

// Gives the room locked, until `room_leave`, or NULL. With no id, it is a new one under a new id.
Room *room_enter(Rooms *rooms, const char *id, bool may_make);
void room_leave(Rooms *rooms, Room *room);
// Keeps an entered room in memory after it is left, until it is released.
void room_hold(Rooms *rooms, Room *room);
void room_release(Rooms *rooms, Room *room);
// Has any search or lab work in the room end at once. False if there is no such room.
bool room_hurry(Rooms *rooms, const char *id);
bool room_is_out_of_time(void *room);

// Wakes every stream so that it ends. Free the rooms only once the server has stopped.
void rooms_close(Rooms *rooms);
void rooms_free(Rooms *rooms);
