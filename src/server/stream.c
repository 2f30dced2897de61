// A seat's views as server-sent events. Each stream has its connection's thread to wait on.
#include "server/routes.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { HEARTBEAT_SECONDS = 15, CHUNK_BYTES = 16 * 1024 };

typedef struct {
    Room *room; // a hosted game's room lasts as long as the server
    const char *side;
    json_int_t seq;
    Text message;
    size_t sent;
} Stream;

static bool add_news(Stream *stream) {
    json_t *view = view_of(stream->room, stream->side);
    char *text = number_at(view, "seq") != stream->seq ? json_dumps(view, JSON_COMPACT) : NULL;
    stream->seq = number_at(view, "seq");
    if (text)
        text_format(&stream->message, "id: %lld\ndata: %s\n\n", (long long)stream->seq, text);
    free(text);
    json_decref(view);
    return stream->message.length > 0;
}

// A dead connection shows only when it is written to, so silence becomes a comment.
static bool await_message(Stream *stream) {
    Room *room = stream->room;
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += HEARTBEAT_SECONDS;
    text_clear(&stream->message);
    stream->sent = 0;
    pthread_mutex_lock(&room->lock);
    while (!room->closing && !add_news(stream) &&
           pthread_cond_timedwait(&room->changed, &room->lock, &deadline) == 0) {
    }
    bool open = !room->closing;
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
    text_free(&stream->message);
    free(stream);
}

Answered stream_views(const Exchange *exchange, Room *room, const char *side) {
    Stream *stream = malloc(sizeof *stream);
    if (!stream)
        return MHD_NO;
    *stream = (Stream){.room = room, .side = side, .seq = -1};
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, CHUNK_BYTES, read_stream, stream, free_stream);
    if (!response)
        free(stream);
    return http_send(exchange, MHD_HTTP_OK, "text/event-stream", response);
}
