// The benchmark. It reaches behind the public API, to time single steps.
#pragma once

#include "engine/scenario.h"

enum { BENCH_REPEATS = 5 };

// measures.c. Each gives its part of the reply of `bench`.
json_t *measure_games(double seconds);
json_t *measure_threads(double seconds);
json_t *measure_previews(void);
json_t *measure_crowding(void);
json_t *measure_signature(void);

// crowd.c: the scenario file of ten copies side by side.
json_t *crowd_tenfold(const Scenario *scenario);
