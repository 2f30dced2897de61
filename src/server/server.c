// Listens, gathers each request's body, and turns away what did not come from our own pages.
#include "server/server.h"

#include "match/record.h"
#include "server/guard.h"
#include "server/routes.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A record may be large, but only the host can send the largest. Others can send any scenario.
enum { HOST_BODY_LIMIT = 96 << 20, FILE_BODY_LIMIT = 12 << 20, BODY_LIMIT = 64 << 10 };
enum { IDLE_SECONDS = 120, BYTES_A_CONNECTION = 16 << 10, STACK_BYTES = 4 << 20 };
// Past its limit, it accepts a few connections more, to tell them why it refuses.
enum { CONNECTIONS_TO_REFUSE = 100 };

struct Server {
    struct MHD_Daemon *daemon;
    Site site;
    bool loopback; // only this machine can reach it
    atomic_int connections;
};

typedef struct {
    Text body;
    size_t limit;
    bool too_large;
} Upload;

static size_t body_limit(const Server *server, const Exchange *exchange) {
    if (guard_refusal(&server->site.options, server->loopback, exchange))
        return 0;
    if (strncmp(exchange->path, "/api/engines/", strlen("/api/engines/")) == 0)
        return guard_is_host(exchange) ? HOST_BODY_LIMIT : FILE_BODY_LIMIT;
    return strcmp(exchange->path, "/api/games") == 0 ? FILE_BODY_LIMIT : BODY_LIMIT;
}

static Answered answer(Server *server, Exchange *exchange, const Upload *upload) {
    const char *foreign = guard_refusal(&server->site.options, server->loopback, exchange);
    if (foreign)
        return http_refuse(exchange, MHD_HTTP_FORBIDDEN, foreign);
    if (MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
            ->socket_context)
        return http_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                           "the server is at its limit of connections; try again later");
    if (upload->too_large || upload->body.failed)
        return http_send_json(exchange, MHD_HTTP_CONTENT_TOO_LARGE,
                              json_pack("{sb so}", "ok", false, "error",
                                        json_sprintf("the request is over the limit of %zu KiB",
                                                     upload->limit >> 10)));
    json_t *body =
        json_loadb(text_of(&upload->body), upload->body.length, JSON_REJECT_DUPLICATES, NULL);
    exchange->body = body;
    exchange->from_host = guard_is_host(exchange);
    Answered answered = route(&server->site, exchange);
    json_decref(body);
    return answered;
}

static Answered on_request(void *context, struct MHD_Connection *connection, const char *path,
                           const char *method, const char *version, const char *chunk,
                           size_t *chunk_size, void **kept) {
    Upload *upload = *kept;
    Exchange exchange = {.connection = connection, .method = method, .path = path};
    if (!upload) {
        if ((*kept = upload = calloc(1, sizeof *upload)))
            upload->limit = body_limit(context, &exchange);
        return upload ? MHD_YES : MHD_NO;
    }
    if (*chunk_size == 0)
        return answer(context, &exchange, upload);
    upload->too_large |= upload->body.length + *chunk_size > upload->limit;
    if (!upload->too_large)
        text_add_bytes(&upload->body, chunk, *chunk_size);
    *chunk_size = 0;
    return MHD_YES;
}

// A connection that is over the limit is marked by its context.
static void on_connection(void *context, struct MHD_Connection *connection, void **mark,
                          enum MHD_ConnectionNotificationCode what) {
    Server *server = context;
    if (what == MHD_CONNECTION_NOTIFY_CLOSED)
        server->connections--;
    else if (++server->connections > server->site.options.connection_limit)
        *mark = server;
}

static void on_completed(void *context, struct MHD_Connection *connection, void **kept,
                         enum MHD_RequestTerminationCode reason) {
    Upload *upload = *kept;
    if (upload)
        text_free(&upload->body);
    free(upload);
    *kept = NULL;
}

static int listen_at(const char *host, int port, Text *why) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM}, *found = NULL;
    int unknown = getaddrinfo(host, service, &wanted, &found);
    int socket_fd = unknown ? -1 : socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool listening = socket_fd >= 0 &&
                     setsockopt(socket_fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
                     bind(socket_fd, found->ai_addr, found->ai_addrlen) == 0 &&
                     listen(socket_fd, SOMAXCONN) == 0;
    text_clear(why);
    bool taken = !listening && !unknown && errno == EADDRINUSE;
    if (!listening)
        text_format(why, "cannot listen on %s port %d: %s", host, port,
                    unknown ? gai_strerror(unknown) : strerror(errno));
    if (taken)
        text_add(
            why,
            ". Stop the program that has it, or choose another with --port; the browser keeps a separate library for each port");
    if (!listening && socket_fd >= 0)
        close(socket_fd);
    if (!unknown)
        freeaddrinfo(found);
    return listening ? socket_fd : -1;
}

// Returns whether only this machine can reach it.
static bool describe_address(int socket_fd, Text *address) {
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[INET6_ADDRSTRLEN] = "", port[16] = "";
    getsockname(socket_fd, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    text_format(address, bound.ss_family == AF_INET6 ? "http://[%s]:%s/" : "http://%s:%s/", host,
                port);
    return names_this_machine(text_of(address) + strlen("http://"));
}

static bool start_daemon(Server *server, int socket_fd) {
    server->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, server, MHD_OPTION_LISTEN_SOCKET, socket_fd, MHD_OPTION_NOTIFY_COMPLETED,
        on_completed, NULL, MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)(server->site.options.connection_limit + CONNECTIONS_TO_REFUSE),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)BYTES_A_CONNECTION,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES, MHD_OPTION_END);
    return server->daemon != NULL;
}

Server *server_start(ServerOptions options, Text *address, Text *why) {
    int socket_fd = listen_at(options.host, options.port, why);
    if (socket_fd < 0)
        return NULL;
    Store *store = store_open(options.data, why);
    Server *server = store ? malloc(sizeof *server) : NULL;
    if (server)
        *server =
            (Server){.loopback = describe_address(socket_fd, address),
                     .site = {.options = options,
                              .store = store,
                              .engines = {.lock = PTHREAD_MUTEX_INITIALIZER, .limit = ENGINE_ROOMS},
                              .games = {.lock = PTHREAD_MUTEX_INITIALIZER, .limit = GAME_ROOMS},
                              .work = {.lock = PTHREAD_MUTEX_INITIALIZER,
                                       .freed = PTHREAD_COND_INITIALIZER}}};
    if (server && start_daemon(server, socket_fd))
        return server;
    text_add(why, store ? "cannot start the server" : "");
    close(socket_fd);
    store_close(store);
    free(server);
    return NULL;
}

void server_stop(Server *server) {
    Site *site = &server->site;
    site->closing = true;
    rooms_close(&site->engines);
    rooms_close(&site->games);
    MHD_stop_daemon(server->daemon);
    rooms_free(&site->engines);
    rooms_free(&site->games);
    store_close(site->store);
    free(server);
}
