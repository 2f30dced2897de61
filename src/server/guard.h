// Who a request comes from.
#pragma once

#include "server/http.h"
#include "server/server.h"

// Whether a Host header, or the like, is a loopback name.
bool names_this_machine(const char *host);
// Why the request is turned away as not meant for this server or not from its own pages, or NULL.
const char *guard_refusal(const ServerOptions *options, bool loopback, const Exchange *exchange);
// Whether it was made on this machine, and not passed on by a proxy.
bool guard_is_host(const Exchange *exchange);
