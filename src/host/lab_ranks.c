// Under `mpirun`, the first rank shares out the games in waves and gathers their trials.
#include "host/lab_ranks.h"

#include "base/numbers.h"
#include "base/words.h"
#include "host/machine.h"

#include <stdlib.h>
#include <string.h>

static int rank, ranks = 1;

int ranks_count(void) {
    return ranks;
}

bool ranks_is_first(void) {
    return rank == 0;
}

// As the launcher of MPICH or of Open MPI has it.
static int launched_ranks(void) {
    const char *size = getenv("PMI_SIZE") ? getenv("PMI_SIZE") : getenv("OMPI_COMM_WORLD_SIZE");
    int count = 1;
    return size && word_number(size, &count) ? count : 1;
}

#ifndef SANDTABLE_MPI

const char *ranks_open(void) {
    return launched_ranks() <= 1
               ? NULL
               : "this program was built without MPI; use --shard, or install MPI and build it again";
}

bool play_on_ranks(const Trials *trials, int first, int end) {
    return play_on_threads(trials, first, end);
}

void ranks_serve(int threads) {
}

void ranks_close(void) {
}

#else

#include <mpi.h>

static const double seconds_a_wave = 2;

const char *ranks_open(void) {
    if (launched_ranks() <= 1)
        return NULL;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &(int){0});
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (ranks == launched_ranks())
        return NULL;
    MPI_Finalize();
    return "mpirun belongs to another MPI than the one that this program was built with";
}

// Takes over the message.
static void send_to(int other, json_t *message) {
    char *text = json_dumps(message, JSON_COMPACT | JSON_ENCODE_ANY);
    MPI_Send(text ? text : "", text ? (int)strlen(text) : 0, MPI_CHAR, other, 0, MPI_COMM_WORLD);
    free(text);
    json_decref(message);
}

static json_t *receive_from(int other) {
    MPI_Status status;
    int size = 0;
    MPI_Probe(other, 0, MPI_COMM_WORLD, &status);
    MPI_Get_count(&status, MPI_CHAR, &size);
    char *text = malloc((size_t)size + 1);
    if (!text)
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    MPI_Recv(text, size, MPI_CHAR, other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    json_t *message = json_loadb(text, (size_t)size, JSON_DECODE_ANY, NULL);
    free(text);
    return message;
}

static bool keep_trial(void *played, json_t *reply) {
    bool going = true_at(reply, "ok");
    append(played, reply);
    return going;
}

// `whole` is false if the share was cut short, so that no later share may follow it.
static json_t *play_share(const json_t *request, const json_t *bots, int threads, int first,
                          int end) {
    json_t *played = json_array();
    bool whole = play_on_threads(&(Trials){request, bots, threads, keep_trial, played}, first, end);
    return json_pack("{so sb}", "played", played, "whole", whole);
}

void ranks_serve(int threads) {
    catch_interrupts();
    json_t *order = receive_from(0);
    for (; json_is_object(order); order = receive_from(0)) {
        send_to(0,
                play_share(json_object_get(order, "request"), json_object_get(order, "bots"),
                           threads, (int)number_at(order, "first"), (int)number_at(order, "end")));
        json_decref(order);
    }
    json_decref(order);
}

static int share_start(int first, int end, int other) {
    return first + (int)((int64_t)(end - first) * other / ranks);
}

static bool play_wave(const Trials *trials, int first, int end) {
    bool going = true;
    for (int other = 1; other < ranks; other++)
        send_to(other, json_pack("{sO sO* si si}", "request", trials->request, "bots", trials->bots,
                                 "first", share_start(first, end, other), "end",
                                 share_start(first, end, other + 1)));
    for (int other = 0; other < ranks; other++) {
        json_t *share = other > 0 ? receive_from(other)
                                  : play_share(trials->request, trials->bots, trials->threads,
                                               first, share_start(first, end, 1)),
               *trial = NULL;
        EACH_JSON(trial, json_object_get(share, "played"))
            going = going && trials->take(trials->context, json_incref(trial));
        going = going && true_at(share, "whole");
        json_decref(share);
    }
    return going;
}

bool play_on_ranks(const Trials *trials, int first, int end) {
    if (ranks == 1)
        return play_on_threads(trials, first, end);
    for (int64_t size = (int64_t)ranks * trials->threads; first < end;) {
        int last = size < end - first ? first + (int)size : end;
        double start = machine_seconds();
        if (!play_wave(trials, first, last))
            return false;
        size *= machine_seconds() - start < seconds_a_wave ? 2 : 1;
        first = last;
    }
    return true;
}

void ranks_close(void) {
    for (int other = 1; rank == 0 && other < ranks; other++)
        send_to(other, json_null());
    if (ranks > 1)
        MPI_Finalize();
}

#endif
