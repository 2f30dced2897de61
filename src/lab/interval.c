#include "lab/interval.h"

#include <math.h>

static const double z = 1.959964;

static double sum_at(const json_t *sums, size_t index) {
    return json_number_value(json_array_get(sums, index));
}

// The interval for paired games of Agresti and Min (2005): it adds half a game to each of the four
// ways that a pair can go, which keeps it honest when few pairs differ.
Interval interval_of_change(const json_t *sums, json_int_t games, int whole) {
    double padded = (double)games + 2, changes = sum_at(sums, 0) / whole,
           squares = sum_at(sums, 1) / whole / whole + 1;
    double difference = changes / (double)games, middle = changes / padded;
    double reach = z * sqrt(fmax(0, squares - changes * changes / padded)) / padded;
    return (Interval){difference, fmax(-1, fmin(difference, middle - reach)),
                      fmin(1, fmax(difference, middle + reach))};
}

// Student's t, by the first terms of its expansion in the degrees of freedom.
Interval interval_of_mean(const json_t *sums, json_int_t games) {
    double count = (double)games, mean = sum_at(sums, 0) / count, freedom = fmax(1, count - 1);
    double t =
        z + 2.372 / freedom + 2.823 / (freedom * freedom) + 5.55 / (freedom * freedom * freedom);
    double reach = t * sqrt(fmax(0, sum_at(sums, 1) - mean * mean * count) / freedom / count);
    return (Interval){mean, mean - reach, mean + reach};
}

// Wilson's, which is a little wide where there are draws.
Interval interval_of_score(json_int_t wins, json_int_t draws, json_int_t games) {
    double share = ((double)wins + (double)draws / 2) / (double)games,
           weight = z * z / (double)games;
    double middle = share + weight / 2,
           reach = sqrt(weight * share * (1 - share) + weight * weight / 4);
    return (Interval){share, (middle - reach) / (1 + weight), (middle + reach) / (1 + weight)};
}

json_t *interval_to_json(Interval interval) {
    return json_pack("{sf sf sf}", "difference", interval.mean, "low", interval.low, "high",
                     interval.high);
}

Interval interval_from_json(const json_t *json) {
    return (Interval){real_at(json, "difference"), real_at(json, "low"), real_at(json, "high")};
}
