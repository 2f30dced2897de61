// A request that has been read whole, and the ways to answer it.
#pragma once

#include "base/json.h"

#include <microhttpd.h>

typedef struct {
    struct MHD_Connection *connection;
    const char *method, *path;
    const json_t *body; // NULL unless it is JSON
    bool from_host;
} Exchange;

typedef enum MHD_Result Answered;

const char *http_header(const Exchange *exchange, const char *name);

// Both take over what they are given.
Answered http_send(const Exchange *exchange, unsigned status, const char *type,
                   struct MHD_Response *response);
Answered http_send_json(const Exchange *exchange, unsigned status, json_t *json);
Answered http_send_bytes(const Exchange *exchange, unsigned status, const char *type,
                         const char *bytes, size_t size);
Answered http_refuse(const Exchange *exchange, unsigned status, const char *reason);
