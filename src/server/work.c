#include "server/work.h"

#include "base/numbers.h"
#include "host/machine.h"

static int free_cores(const Work *work) {
    return max(1, machine_cores() - (work->watchers > 0)) - work->busy;
}

int work_begin(Work *work, bool all) {
    int cores = 0;
    pthread_mutex_lock(&work->lock);
    if (work->waiting < WORK_WAITING_LIMIT) {
        work->waiting++;
        while ((cores = free_cores(work)) <= 0)
            pthread_cond_wait(&work->freed, &work->lock);
        work->waiting--;
        cores = all ? cores : 1;
        work->busy += cores;
    }
    pthread_mutex_unlock(&work->lock);
    return cores;
}

void work_end(Work *work, int cores) {
    pthread_mutex_lock(&work->lock);
    work->busy -= cores;
    pthread_cond_broadcast(&work->freed);
    pthread_mutex_unlock(&work->lock);
}
