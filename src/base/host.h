// What the core borrows from its host. It works without: on one thread, and with no clock.
#pragma once

#include "sandtable.h"

static inline void host_spread(const SandtableHost *host, SandtableJob *job, void *work,
                               int count) {
    if (host && host->spread) {
        host->spread(host->context, job, work, count);
        return;
    }
    for (int index = 0; index < count; index++)
        job(work, index);
}

static inline bool host_has_clock(const SandtableHost *host) {
    return host && host->seconds;
}

static inline bool host_says_stop(const SandtableHost *host) {
    return host && host->stopped && host->stopped(host->context);
}
