// Means with their 95% intervals, from what `tally_measure` keeps.
#pragma once

#include "base/json.h"

typedef struct {
    double mean, low, high;
} Interval;

// Of a change in score, where one game's change is at most `whole` either way.
Interval interval_of_change(const json_t *sums, json_int_t games, int whole);
Interval interval_of_mean(const json_t *sums, json_int_t games);
// Of a score, a draw counting half.
Interval interval_of_score(json_int_t wins, json_int_t draws, json_int_t games);

// {"difference", "low", "high"}, and back.
json_t *interval_to_json(Interval interval);
Interval interval_from_json(const json_t *json);

static inline int interval_sign(Interval interval) {
    return (interval.low > 0) - (interval.high < 0);
}
