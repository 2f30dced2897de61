#include "server/guard.h"

#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <strings.h>

// Without its port.
static size_t name_length(const char *host) {
    return *host == '[' ? strcspn(host, "]") + (strchr(host, ']') != NULL) : strcspn(host, ":");
}

static bool is_named(const char *host, const char *name) {
    return name_length(host) == name_length(name) &&
           strncasecmp(host, name, name_length(name)) == 0;
}

static bool is_an_address(const char *host) {
    return *host == '[' || strspn(host, "0123456789.") == name_length(host);
}

bool names_this_machine(const char *host) {
    return is_named(host, "localhost") || is_named(host, "[::1]") ||
           (strncmp(host, "127.", 4) == 0 && is_an_address(host));
}

// Another site's name can be pointed at this machine, and its pages would then count as ours. An
// address cannot.
static bool is_ours(const ServerOptions *options, bool loopback, const char *host) {
    json_t *name = NULL;
    EACH_JSON(name, options->names)
        if (is_named(host, json_string_value(name)))
            return true;
    return names_this_machine(host) ||
           (!loopback && (is_an_address(host) || is_named(host, options->host)));
}

const char *guard_refusal(const ServerOptions *options, bool loopback, const Exchange *exchange) {
    const char *host = http_header(exchange, "Host"), *origin = http_header(exchange, "Origin");
    const char *after_scheme = origin ? strstr(origin, "://") : NULL;
    if (host && !is_ours(options, loopback, host))
        return "this server does not answer to that name; its host can allow one with --name";
    if (origin && !(host && after_scheme && strcasecmp(after_scheme + 3, host) == 0))
        return "pages of another site may not use this server";
    return NULL;
}

bool guard_is_host(const Exchange *exchange) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    const char *host = http_header(exchange, "Host");
    char peer[INET6_ADDRSTRLEN] = "";
    if (info)
        getnameinfo(info->client_addr,
                    info->client_addr->sa_family == AF_INET ? sizeof(struct sockaddr_in)
                                                            : sizeof(struct sockaddr_in6),
                    peer, sizeof peer, NULL, 0, NI_NUMERICHOST);
    bool local = strncmp(peer, "127.", 4) == 0 || strcmp(peer, "::1") == 0 ||
                 strncmp(peer, "::ffff:127.", 11) == 0;
    return local && (!host || names_this_machine(host)) &&
           !http_header(exchange, "X-Forwarded-For") && !http_header(exchange, "Forwarded");
}
