// Shares the cores among searches, long odds and the lab, so that moves are still answered at once.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { WORK_WAITING_LIMIT = 16 };

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t freed;
    int busy, waiting;   // cores, and requests
    atomic_int watchers; // open streams; while there are any, a core is left free
} Work;

// Waits for one core, or for all that there are to have. Gives how many it got, or 0 if too many
// requests are waiting already.
int work_begin(Work *work, bool all);
void work_end(Work *work, int cores);
