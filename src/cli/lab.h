// The parts of `lab` and `merge`.
#pragma once

#include "cli/cli.h"

enum { GAMES_A_CHECK = 100 }; // no run of games goes past a multiple of this

// Takes over the reply to a `trial`, and says whether to go on. Runs come in the order of their
// games.
typedef bool Taker(void *context, json_t *reply);

typedef struct {
    const json_t *request; // of a trial, less its games
    int threads;
    Taker *take;
    void *context;
} Games;

// lab_runs.c
// From then on, the first Ctrl-C stops the games and the second the program.
void catch_interrupts(void);
bool was_interrupted(void *unused);
// Whether all from `first` up to `end` were played and taken.
bool play_on_threads(const Games *games, int first, int end);

// lab_ranks.c. Outside `mpirun`, there is one rank.
// False after a complaint.
bool ranks_open(void);
int ranks_count(void);
bool ranks_is_first(void);
// The first rank shares out the games, and the others serve it until it closes.
bool play_on_ranks(const Games *games, int first, int end);
void ranks_serve(int threads);
void ranks_close(void);

// lab_parts.c. A part is what a shard or an unfinished run has played: its `study`, `fingerprint`,
// the `games` of the whole, those `from` and `to`, and their `tally`.
// False after a complaint that one file would be written over another of the command.
bool are_outputs_apart(const Invocation *call);
// NULL after a complaint.
json_t *read_part(const char *path);
// Tells the findings of a part, writes any report, and gives the exit status. The part itself goes
// into the JSON if it is not the whole.
int conclude(const Invocation *call, const json_t *part, bool whole, double seconds);
json_t *ask_findings(Sandtable *session, const json_t *part, bool report);

// lab_text.c
void say_findings(const json_t *findings);
void say_progress(int done, int games, double seconds_left);
