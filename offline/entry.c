// What a page's worker calls. Each worker has one session.
#include "sandtable.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *answer(const char *request, size_t length);
void sodium_memzero(void *bytes, size_t size);
void sodium_misuse(void);

static double seconds(void *context) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1 + (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

__attribute__((export_name("answer"))) const char *answer(const char *request, size_t length) {
    static Sandtable *session;
    if (!session && !(session = sandtable_open(NULL)))
        abort();
    sandtable_lend(session, (SandtableHost){.seconds = seconds});
    return sandtable_request(session, request, length);
}

// The two files of libsodium that are built call these, whose own files need an operating system.
void sodium_memzero(void *bytes, size_t size) {
    memset(bytes, 0, size);
}

void sodium_misuse(void) {
    abort();
}
