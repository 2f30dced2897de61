// This machine's cores and clock, for lending to a session.
#pragma once

#include "sandtable.h"

enum { THREAD_LIMIT = 256 };

int machine_cores(void);
double machine_seconds(void);
// Runs `work` on so many threads, this one among them, and returns when all have ended.
void machine_run(int threads, void *(*work)(void *), void *context);

// Calls `job` for each index below `count`, on so many threads.
void machine_spread(int threads, SandtableJob *job, void *work, int count);
// `stopped` may be NULL.
SandtableHost machine_host(bool (*stopped)(void *context), void *context);
