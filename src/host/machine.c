#include "host/machine.h"

#include "base/numbers.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

int machine_cores(void) {
    return min(THREAD_LIMIT, max(1, (int)sysconf(_SC_NPROCESSORS_ONLN)));
}

double machine_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1 + (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void machine_run(int threads, void *(*work)(void *), void *context) {
    pthread_t helpers[THREAD_LIMIT];
    int started = 0;
    while (started < min(threads, THREAD_LIMIT) - 1 &&
           pthread_create(&helpers[started], NULL, work, context) == 0)
        started++;
    work(context);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}

typedef struct {
    SandtableJob *job;
    void *work;
    int count;
    atomic_int next;
} Jobs;

static void *take_jobs(void *context) {
    Jobs *jobs = context;
    for (int index; (index = jobs->next++) < jobs->count;)
        jobs->job(jobs->work, index);
    return NULL;
}

void machine_spread(int threads, SandtableJob *job, void *work, int count) {
    machine_run(min(count, threads), take_jobs, &(Jobs){job, work, count, 0});
}

static void spread(void *context, SandtableJob *job, void *work, int count) {
    machine_spread(machine_cores(), job, work, count);
}

static double seconds(void *context) {
    return machine_seconds();
}

SandtableHost machine_host(bool (*stopped)(void *context), void *context) {
    return (SandtableHost){
        .context = context, .spread = spread, .seconds = seconds, .stopped = stopped};
}
