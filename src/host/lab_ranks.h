// Spreads a study's games over the ranks of MPI. Outside `mpirun`, there is one rank.
#pragma once

#include "host/lab_threads.h"

// Gives NULL, or else why the ranks cannot work together.
const char *ranks_open(void);
int ranks_count(void);
bool ranks_is_first(void);
// The first rank shares out the games, and the others serve it until it closes.
bool play_on_ranks(const Trials *trials, int first, int end);
void ranks_serve(int threads);
void ranks_close(void);
