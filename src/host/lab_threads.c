#include "host/lab_threads.h"

#include "base/numbers.h"
#include "host/bots.h"
#include "host/machine.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

enum { WAITING_LIMIT = 4 * THREAD_LIMIT };

static const double seconds_a_trial = 0.1;

static atomic_bool interrupted;

static void on_interrupt(int signal) {
    interrupted = true;
}

void catch_interrupts(void) {
    struct sigaction action = {.sa_handler = on_interrupt,
                               .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool was_interrupted(void) {
    return interrupted;
}

typedef struct {
    const Trials *trials;
    atomic_bool over;
    pthread_mutex_t lock; // guards the rest
    pthread_cond_t handed_on;
    int next, end, length;
    size_t begun, taken;            // trials
    json_t *waiting[WAITING_LIMIT]; // for those before them
} Queue;

typedef struct {
    Bots bots; // first, for bots_consult
    const Queue *queue;
} Worker;

static bool is_over(const Queue *queue) {
    return queue->over || interrupted;
}

static bool is_dismissed(void *worker) {
    return is_over(((Worker *)worker)->queue);
}

// NULL when there is no more to play. The lock is held.
static json_t *begin_trial(Queue *queue, size_t *trial) {
    while (!is_over(queue) && queue->begun - queue->taken == WAITING_LIMIT)
        pthread_cond_wait(&queue->handed_on, &queue->lock);
    int left = queue->end - queue->next;
    if (is_over(queue) || left == 0)
        return NULL;
    int count = min(min(queue->length, 1 + left / (2 * queue->trials->threads)),
                    GAMES_A_CHECK - queue->next % GAMES_A_CHECK);
    json_t *request = json_deep_copy(queue->trials->request);
    put_number(request, "first", queue->next);
    put_number(request, "count", count);
    queue->next += count;
    *trial = queue->begun++;
    queue->over = !request;
    return request;
}

// The lock is held.
static void hand_in(Queue *queue, size_t trial, json_t *reply) {
    queue->waiting[trial % WAITING_LIMIT] = reply;
    queue->over = queue->over || !reply;
    for (json_t **next; !queue->over && *(next = &queue->waiting[queue->taken % WAITING_LIMIT]);) {
        queue->over = !queue->trials->take(queue->trials->context, *next);
        *next = NULL;
        queue->taken++;
    }
    pthread_cond_broadcast(&queue->handed_on);
}

static void *play_trials(void *context) {
    Queue *queue = context;
    Sandtable *session = sandtable_open(NULL);
    Worker worker = {{.commands = queue->trials->bots}, queue};
    size_t trial = 0;
    if (session)
        sandtable_lend(
            session,
            (SandtableHost){.context = &worker, .stopped = is_dismissed, .consult = bots_consult});
    pthread_mutex_lock(&queue->lock);
    for (json_t *request; (request = begin_trial(queue, &trial));) {
        pthread_mutex_unlock(&queue->lock);
        double start = machine_seconds();
        json_t *reply = ask(session, request);
        bool brief = machine_seconds() - start < seconds_a_trial;
        pthread_mutex_lock(&queue->lock);
        queue->length = brief ? min(2 * queue->length, GAMES_A_CHECK) : queue->length;
        hand_in(queue, trial, reply);
    }
    pthread_mutex_unlock(&queue->lock);
    bots_dismiss(&worker.bots);
    sandtable_close(session);
    return NULL;
}

bool play_on_threads(const Trials *trials, int first, int end) {
    Queue queue = {.trials = trials,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .handed_on = PTHREAD_COND_INITIALIZER,
                   .next = first,
                   .end = end,
                   .length = 1};
    machine_run(min(trials->threads, max(1, end - first)), play_trials, &queue);
    for (int i = 0; i < WAITING_LIMIT; i++)
        json_decref(queue.waiting[i]);
    return !queue.over && queue.next == end;
}
