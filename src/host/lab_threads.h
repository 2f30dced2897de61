// Spreads a study's games over threads. Each thread plays a few at a time, in a `trial` request.
#pragma once

#include "host/client.h"

enum { GAMES_A_CHECK = 100 }; // no trial goes past a multiple of this

// Takes over the reply to a `trial`, and says whether to go on. Trials come in the order of their
// games.
typedef bool TakeTrial(void *context, json_t *reply);

typedef struct {
    const json_t *request; // of a trial, without its `first` and `count`
    const json_t *bots;    // the commands of any outside players
    int threads;
    TakeTrial *take;
    void *context;
} Trials;

// From then on, the first Ctrl-C stops the games and the second the program.
void catch_interrupts(void);
bool was_interrupted(void);
// Whether all the games from `first` up to `end` were played and taken.
bool play_on_threads(const Trials *trials, int first, int end);
