#include "server/http.h"

#include <stdlib.h>
#include <string.h>

enum { LARGE_REPLY = 16 << 10 };

const char *http_header(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

Answered http_send(const Exchange *exchange, unsigned status, const char *type,
                   struct MHD_Response *response) {
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "Referrer-Policy", "same-origin");
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, "Connection", "close");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(
        response, "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    Answered queued = MHD_queue_response(exchange->connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

Answered http_send_bytes(const Exchange *exchange, unsigned status, const char *type,
                         const char *bytes, size_t size) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    // A connection's thread keeps a cache of what it has freed, of 200 KB or so after a large
    // reply. A stream that came next on that connection would hold it for hours.
    if (response && size > LARGE_REPLY && strcmp(type, "application/json") == 0)
        MHD_add_response_header(response, "Connection", "close");
    return http_send(exchange, status, type, response);
}

Answered http_send_json(const Exchange *exchange, unsigned status, json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(json);
    Answered sent =
        text ? http_send_bytes(exchange, status, "application/json", text, strlen(text)) : MHD_NO;
    free(text);
    return sent;
}

Answered http_refuse(const Exchange *exchange, unsigned status, const char *reason) {
    return http_send_json(exchange, status, json_pack("{sb ss}", "ok", false, "error", reason));
}
