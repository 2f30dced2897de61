#include "server/rooms.h"

#include "host/machine.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { SECONDS_A_REQUEST = 60, HUMBLE = 19 };

void secret_make(Secret secret) {
    unsigned char bytes[SECRET_LENGTH / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(secret, sizeof(Secret), bytes, sizeof bytes);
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

bool room_is_out_of_time(void *room) {
    return ((Room *)room)->hurried || machine_seconds() > ((Room *)room)->deadline;
}

typedef struct {
    int cores, count;
    SandtableJob *job;
    void *work;
} Spread;

// On Linux, this lowers the priority of this thread alone, and of those that it starts.
static void *spread_humbly(void *context) {
    const Spread *jobs = context;
    setpriority(PRIO_PROCESS, 0, HUMBLE);
    machine_spread(jobs->cores, jobs->job, jobs->work, jobs->count);
    return NULL;
}

// While a core is left free for other people's moves, a search also gives way to them.
static void spread(void *room, SandtableJob *job, void *work, int count) {
    Spread jobs = {((Room *)room)->cores, count, job, work};
    pthread_t thread;
    if (jobs.cores < machine_cores() && pthread_create(&thread, NULL, spread_humbly, &jobs) == 0)
        pthread_join(thread, NULL);
    else
        machine_spread(jobs.cores, job, work, count);
}

static Room *room_make(const char *id) {
    Room *room = calloc(1, sizeof *room);
    if (!room)
        return NULL;
    pthread_mutex_init(&room->lock, NULL);
    pthread_cond_init(&room->changed, NULL);
    if (id)
        memcpy(room->id, id, SECRET_LENGTH);
    else
        secret_make(room->id);
    room->session = sandtable_open(NULL);
    if (!room->session) {
        room_free(room);
        return NULL;
    }
    SandtableHost host = machine_host(room_is_out_of_time, room);
    host.spread = spread;
    sandtable_lend(room->session, host);
    return room;
}

static Room **free_place(Rooms *rooms) {
    Room **stalest = NULL;
    for (Room **place = rooms->rooms; place < rooms->rooms + rooms->limit; place++) {
        if (!*place)
            return place;
        if ((*place)->visitors == 0 && (!stalest || (*place)->last_visit < (*stalest)->last_visit))
            stalest = place;
    }
    return stalest;
}

static Room *find_room(const Rooms *rooms, const char *id) {
    for (int i = 0; id && i < rooms->limit; i++)
        if (rooms->rooms[i] && sodium_memcmp(rooms->rooms[i]->id, id, SECRET_LENGTH) == 0)
            return rooms->rooms[i];
    return NULL;
}

Room *room_enter(Rooms *rooms, const char *id, bool may_make) {
    if (id && strlen(id) != SECRET_LENGTH)
        return NULL;
    pthread_mutex_lock(&rooms->lock);
    Room *room = find_room(rooms, id), **place = !room && may_make ? free_place(rooms) : NULL;
    if (place) {
        room_free(*place);
        room = *place = room_make(id);
    }
    if (room) {
        room->visitors++;
        room->last_visit = ++rooms->visits;
    }
    pthread_mutex_unlock(&rooms->lock);
    if (room) {
        pthread_mutex_lock(&room->lock);
        room->hurried = room->closing;
        room->deadline = machine_seconds() + SECONDS_A_REQUEST;
        room->cores = 1;
    }
    return room;
}

static void count_visitor(Rooms *rooms, Room *room, int change) {
    pthread_mutex_lock(&rooms->lock);
    room->visitors += change;
    pthread_mutex_unlock(&rooms->lock);
}

void room_hold(Rooms *rooms, Room *room) {
    count_visitor(rooms, room, 1);
}

void room_release(Rooms *rooms, Room *room) {
    count_visitor(rooms, room, -1);
}

void room_leave(Rooms *rooms, Room *room) {
    pthread_mutex_unlock(&room->lock);
    room_release(rooms, room);
}

bool room_hurry(Rooms *rooms, const char *id) {
    pthread_mutex_lock(&rooms->lock);
    Room *room = strlen(id) == SECRET_LENGTH ? find_room(rooms, id) : NULL;
    if (room)
        room->hurried = true;
    pthread_mutex_unlock(&rooms->lock);
    return room != NULL;
}

// A room's lock is never waited for while that of the rooms is held.
void rooms_close(Rooms *rooms) {
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < rooms->limit; i++) {
            pthread_mutex_lock(&rooms->lock);
            Room *room = rooms->rooms[i];
            if (room) {
                room->hurried = true;
                room->visitors += pass;
            }
            pthread_mutex_unlock(&rooms->lock);
            if (!room || pass == 0)
                continue;
            pthread_mutex_lock(&room->lock);
            room->closing = true;
            pthread_cond_broadcast(&room->changed);
            pthread_mutex_unlock(&room->lock);
        }
}

void rooms_free(Rooms *rooms) {
    for (int i = 0; i < rooms->limit; i++)
        room_free(rooms->rooms[i]);
}
