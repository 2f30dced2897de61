// A trial plays some of a study's numbered games. Each game follows from the seed and its number
// alone.
#pragma once

#include "lab/study.h"

typedef struct {
    int64_t first, count;
    bool mapped; // where losses fall is wanted
    Text *rows;  // may be NULL; gets a line of CSV for each game
    const SandtableHost *host;
} Trial;

extern const char trial_csv_heading[];

// Its tally. NULL if memory has run out, or the host says to stop.
json_t *trial_play(const Study *study, const Trial *trial);
