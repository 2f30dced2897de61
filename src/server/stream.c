// A seat's news as server-sent events. Each stream has its connection's thread to wait on.
#include "base/words.h"
#include "server/hosted.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { HEARTBEAT_SECONDS = 15, CHUNK_BYTES = 1024, STREAMS_A_SEAT = 100 };

typedef struct {
    Seat seat; // its room is held
    char side[WORD_LIMIT + 1];
    json_int_t steps; // that it has been told of
    size_t messages;
    char *standing; // how the game stood when it was last told
    Text message;
    size_t sent;
} Stream;

// What the seat may not know changes nothing here, and so sends nothing.
static bool add_news(Stream *stream) {
    const json_t *game = stream->seat.room->game;
    json_t *news = seat_news(&stream->seat, stream->steps, stream->messages),
           *bare = json_copy(news);
    size_t messages = json_array_size(json_object_get(game, "chat"));
    json_object_del(bare, "events");
    json_object_del(bare, "chat");
    char *standing = json_dumps(bare, JSON_COMPACT);
    bool changed = !standing || !stream->standing || strcmp(standing, stream->standing) != 0 ||
                   messages != stream->messages;
    char *text = changed ? json_dumps(news, JSON_COMPACT | JSON_REAL_PRECISION(15)) : NULL;
    if (text)
        text_format(&stream->message, "id: %lld\ndata: %s\n\n", (long long)number_at(news, "seq"),
                    text);
    free(text);
    free(stream->standing);
    json_decref(bare);
    json_decref(news);
    stream->standing = standing;
    stream->steps = number_at(game, "steps");
    stream->messages = messages;
    return stream->message.length > 0;
}

static bool is_seated(const Stream *stream) {
    const Room *room = stream->seat.room;
    return !room->closing &&
           token_holds(json_object_get(room->game, "seats"), stream->side, &stream->seat.token);
}

// A dead connection shows only when it is written to, so silence becomes a comment.
static bool await_message(Stream *stream) {
    Room *room = stream->seat.room;
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += HEARTBEAT_SECONDS;
    text_free(&stream->message);
    stream->sent = 0;
    pthread_mutex_lock(&room->lock);
    while (is_seated(stream) && !add_news(stream) &&
           pthread_cond_timedwait(&room->changed, &room->lock, &deadline) == 0) {
    }
    bool open = is_seated(stream) && !stream->seat.site->closing;
    pthread_mutex_unlock(&room->lock);
    if (stream->message.length == 0)
        text_add(&stream->message, ":\n\n");
    return open && !stream->message.failed;
}

static ssize_t read_stream(void *context, uint64_t position, char *buffer, size_t room) {
    Stream *stream = context;
    if (stream->sent == stream->message.length && !await_message(stream))
        return MHD_CONTENT_READER_END_OF_STREAM;
    size_t left = stream->message.length - stream->sent, size = left < room ? left : room;
    memcpy(buffer, stream->message.chars + stream->sent, size);
    stream->sent += size;
    return (ssize_t)size;
}

static void free_stream(void *context) {
    Stream *stream = context;
    Site *site = stream->seat.site;
    site->work.watchers--;
    stream->seat.room->streams[strcmp(stream->side, "spectator") == 0]--;
    room_release(&site->games, stream->seat.room);
    text_free(&stream->message);
    free(stream->standing);
    free(stream);
}

// Spectators are counted apart, so that they cannot crowd the players out.
Answered open_stream(const Seat *seat) {
    atomic_int *streams = &seat->room->streams[strcmp(seat->side, "spectator") == 0];
    if (*streams >= STREAMS_A_SEAT)
        return http_refuse(seat->exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                           "this game is at its limit of 100 open streams");
    Stream *stream = malloc(sizeof *stream);
    if (!stream)
        return MHD_NO;
    *stream = (Stream){.seat = {seat->site, NULL, seat->room, stream->side, seat->token},
                       .steps = number_at(seat->room->game, "steps")};
    snprintf(stream->side, sizeof stream->side, "%s", seat->side);
    seat->site->work.watchers++;
    ++*streams;
    room_hold(&seat->site->games, seat->room);
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, CHUNK_BYTES, read_stream, stream, free_stream);
    if (response)
        MHD_add_response_header(response, "X-Accel-Buffering", "no");
    else
        free_stream(stream);
    return http_send(seat->exchange, MHD_HTTP_OK, "text/event-stream", response);
}
