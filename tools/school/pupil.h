// A network as it learns: in floating point, by Adam (Kingma and Ba, 2015), from examples that it
// remembers.
#pragma once

#include "ai/net.h"

enum { MEMORY = 120000, BATCH = 64 };

// Laid out by input, so that an input of zero can be skipped.
typedef struct {
    float traits[2][NET_INPUTS][NET_TRAITS], verdicts[NET_SUMS][NET_VERDICTS], odds[NET_VERDICTS];
} Layers;

enum { WEIGHTS = sizeof(Layers) / sizeof(float) };

typedef union {
    Layers layers;
    float all[WEIGHTS];
} Weights;

typedef struct {
    Inputs inputs;
    float target; // from -1 to 1
} Example;

typedef struct {
    Weights now, mean, slope, drift, spread;
    Example memory[MEMORY];
    int examples;
    double misses;
    Random random;
} Pupil;

void pupil_start(Pupil *pupil, uint64_t seed);
// One step, on a batch of examples taken at random.
void pupil_descend(Pupil *pupil, float rate);
// It plays with a running mean of its weights, rounded.
void pupil_round_off(const Pupil *pupil, Net *net);
