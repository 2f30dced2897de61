// Listens, gathers each request's body, and turns away what did not come from our own pages.
#include "server/server.h"

#include "server/routes.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ENGINE_BODY_LIMIT = 96 << 20, BODY_LIMIT = 64 << 10, IDLE_SECONDS = 120 };

struct Server {
    struct MHD_Daemon *daemon;
    Site site;
};

typedef struct {
    Text body;
    bool too_large;
} Upload;

// Another site's name can be pointed at 127.0.0.1, and its pages would then count as ours.
static bool names_this_machine(const char *host) {
    size_t length = *host == '[' ? strcspn(host, "]") + 1 : strcspn(host, ":");
    return strncmp(host, "localhost:", length + 1) == 0 || strcmp(host, "localhost") == 0 ||
           strncmp(host, "[::1]", 5) == 0 ||
           (strncmp(host, "127.", 4) == 0 && strspn(host, "0123456789.") == length);
}

static const char *why_foreign(const Server *server, const Exchange *exchange) {
    const char *host = http_header(exchange, "Host"), *origin = http_header(exchange, "Origin");
    const char *after_scheme = origin ? strstr(origin, "://") : NULL;
    if (host && server->site.loopback && !names_this_machine(host))
        return "this server answers only to localhost";
    if (origin && !(host && after_scheme && strcmp(after_scheme + 3, host) == 0))
        return "pages of another site may not use this server";
    return NULL;
}

static Answered on_request(void *context, struct MHD_Connection *connection, const char *path,
                           const char *method, const char *version, const char *chunk,
                           size_t *chunk_size, void **kept) {
    Server *server = context;
    Upload *upload = *kept;
    if (!upload)
        return (*kept = calloc(1, sizeof *upload)) ? MHD_YES : MHD_NO;
    Exchange exchange = {connection, method, path, &upload->body};
    const char *foreign = why_foreign(server, &exchange);
    if (*chunk_size > 0) {
        bool engine = !foreign && strncmp(path, "/api/engines/", strlen("/api/engines/")) == 0;
        upload->too_large |=
            upload->body.length + *chunk_size > (size_t)(engine ? ENGINE_BODY_LIMIT : BODY_LIMIT);
        if (!upload->too_large)
            text_add_bytes(&upload->body, chunk, *chunk_size);
        *chunk_size = 0;
        return MHD_YES;
    }
    if (foreign)
        return http_refuse(&exchange, MHD_HTTP_FORBIDDEN, foreign);
    if (upload->too_large || upload->body.failed)
        return http_refuse(&exchange, MHD_HTTP_CONTENT_TOO_LARGE,
                           "the request is over the size limit");
    return route(&server->site, &exchange);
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
    if (!listening)
        text_format(why, "cannot listen on %s port %d: %s", host, port,
                    unknown ? gai_strerror(unknown) : strerror(errno));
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

Server *server_start(ServerOptions options, Text *address, Text *why) {
    const char *host = options.host ? options.host : "127.0.0.1";
    int socket_fd = listen_at(host, options.port, why);
    if (socket_fd < 0 && options.port_is_a_wish)
        socket_fd = listen_at(host, 0, why);
    if (socket_fd < 0)
        return NULL;
    Server *server = calloc(1, sizeof *server);
    if (server) {
        pthread_mutex_init(&server->site.rooms.lock, NULL);
        server->site.data = options.data;
        server->site.loopback = describe_address(socket_fd, address);
        server->daemon = MHD_start_daemon(
            MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL,
            NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET, socket_fd,
            MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL, MHD_OPTION_CONNECTION_TIMEOUT,
            (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    }
    if (server && server->daemon)
        return server;
    text_add(why, "cannot start the server");
    close(socket_fd);
    free(server);
    return NULL;
}

void server_stop(Server *server) {
    rooms_close(&server->site.rooms);
    MHD_stop_daemon(server->daemon);
    rooms_free(&server->site.rooms);
    free(server);
}
