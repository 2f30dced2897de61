#include "server/rooms.h"

#include "host/machine.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS_A_REQUEST = 60 };

static const int limits[ROOM_KINDS] = {[ROOM_ENGINE] = 64, [ROOM_GAME] = ROOM_LIMIT};

void secret_make(Secret secret) {
    unsigned char bytes[SECRET_LENGTH / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(secret, sizeof(Secret), bytes, sizeof bytes);
}

bool secret_is(const Secret secret, const char *claimed) {
    return strlen(claimed) == SECRET_LENGTH && sodium_memcmp(secret, claimed, SECRET_LENGTH) == 0;
}

static void room_free(Room *room) {
    if (!room)
        return;
    sandtable_close(room->session);
    json_decref(room->game);
    pthread_mutex_destroy(&room->lock);
    pthread_cond_destroy(&room->changed);
    free(room);
}

static bool is_out_of_time(void *context) {
    const Room *room = context;
    return room->hurried || machine_seconds() > room->deadline;
}

static Room *room_make(void) {
    Room *room = calloc(1, sizeof *room);
    if (!room)
        return NULL;
    pthread_mutex_init(&room->lock, NULL);
    pthread_cond_init(&room->changed, NULL);
    secret_make(room->id);
    room->session = sandtable_open(NULL);
    if (room->session) {
        sandtable_lend(room->session, machine_host(is_out_of_time, room));
        return room;
    }
    room_free(room);
    return NULL;
}

static Room **free_place(Rooms *rooms, RoomKind kind) {
    Room **stalest = NULL;
    for (Room **place = rooms->rooms[kind]; place < rooms->rooms[kind] + limits[kind]; place++) {
        if (!*place)
            return place;
        if (kind == ROOM_ENGINE && (*place)->visitors == 0 &&
            (!stalest || (*place)->last_visit < (*stalest)->last_visit))
            stalest = place;
    }
    return stalest;
}

// Takes the lock of the rooms from the caller.
static Room *visit(Rooms *rooms, Room *room) {
    if (room) {
        room->visitors++;
        room->last_visit = ++rooms->visits;
    }
    pthread_mutex_unlock(&rooms->lock);
    if (room) {
        pthread_mutex_lock(&room->lock);
        room->hurried = false;
        room->deadline = machine_seconds() + SECONDS_A_REQUEST;
    }
    return room;
}

Room *room_open(Rooms *rooms, RoomKind kind) {
    pthread_mutex_lock(&rooms->lock);
    Room **place = free_place(rooms, kind);
    if (place) {
        room_free(*place);
        *place = room_make();
    }
    return visit(rooms, place ? *place : NULL);
}

static Room *find_room(const Rooms *rooms, RoomKind kind, const char *id) {
    for (int i = 0; i < limits[kind]; i++)
        if (rooms->rooms[kind][i] && secret_is(rooms->rooms[kind][i]->id, id))
            return rooms->rooms[kind][i];
    return NULL;
}

Room *room_enter(Rooms *rooms, RoomKind kind, const char *id) {
    pthread_mutex_lock(&rooms->lock);
    return visit(rooms, find_room(rooms, kind, id));
}

bool room_hurry(Rooms *rooms, RoomKind kind, const char *id) {
    pthread_mutex_lock(&rooms->lock);
    Room *room = find_room(rooms, kind, id);
    if (room)
        room->hurried = true;
    pthread_mutex_unlock(&rooms->lock);
    return room != NULL;
}

void room_leave(Rooms *rooms, Room *room) {
    pthread_mutex_unlock(&room->lock);
    pthread_mutex_lock(&rooms->lock);
    room->visitors--;
    pthread_mutex_unlock(&rooms->lock);
}

void room_abandon(Rooms *rooms, RoomKind kind, Room *room) {
    pthread_mutex_unlock(&room->lock);
    pthread_mutex_lock(&rooms->lock);
    for (int i = 0; i < limits[kind]; i++)
        if (rooms->rooms[kind][i] == room)
            rooms->rooms[kind][i] = NULL;
    pthread_mutex_unlock(&rooms->lock);
    room_free(room);
}

void rooms_close(Rooms *rooms) {
    pthread_mutex_lock(&rooms->lock);
    for (int i = 0; i < ROOM_KINDS * ROOM_LIMIT; i++) {
        Room *room = rooms->rooms[i / ROOM_LIMIT][i % ROOM_LIMIT];
        if (!room)
            continue;
        room->hurried = true;
        pthread_mutex_lock(&room->lock);
        room->closing = true;
        pthread_cond_broadcast(&room->changed);
        pthread_mutex_unlock(&room->lock);
    }
    pthread_mutex_unlock(&rooms->lock);
}

void rooms_free(Rooms *rooms) {
    for (int kind = 0; kind < ROOM_KINDS; kind++)
        for (int i = 0; i < limits[kind]; i++)
            room_free(rooms->rooms[kind][i]);
}
