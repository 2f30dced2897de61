#include "pupil.h"

#include "base/numbers.h"

#include <math.h>

static const float decay = 0.02F;

typedef struct {
    float traits[NET_PIECES][NET_TRAITS], sums[NET_SUMS], verdicts[NET_VERDICTS];
} Pass;

static inline void add_scaled(float *restrict to, const float *restrict from, float by, int count) {
    for (int i = 0; by != 0 && i < count; i++)
        to[i] += from[i] * by;
}

// As net_odds does it.
static float forward(const Layers *layers, const Inputs *inputs, Pass *pass) {
    *pass = (Pass){0};
    for (int piece = 0; piece < inputs->count; piece++) {
        int side = inputs->hostile[piece];
        float traits[NET_TRAITS] = {0};
        for (int i = 0; i < NET_INPUTS; i++)
            add_scaled(traits, layers->traits[side][i], (float)inputs->pieces[piece][i] / INPUT_ONE,
                       NET_TRAITS);
        for (int i = 0; i < NET_TRAITS; i++) {
            pass->traits[piece][i] = traits[i] > 0 ? traits[i] : 0;
            pass->sums[side * NET_TRAITS + i] += pass->traits[piece][i] / NET_POOLING;
        }
    }
    for (int i = 0; i < NET_INPUTS; i++)
        pass->sums[2 * NET_TRAITS + i] = (float)inputs->field[i] / INPUT_ONE;
    for (int i = 0; i < NET_SUMS; i++)
        add_scaled(pass->verdicts, layers->verdicts[i], pass->sums[i], NET_VERDICTS);
    float odds = 0;
    for (int i = 0; i < NET_VERDICTS; i++) {
        pass->verdicts[i] = i == 0 || pass->verdicts[i] > 0 ? pass->verdicts[i] : 0;
        odds += pass->verdicts[i] * layers->odds[i];
    }
    return odds;
}

static void add_slope(Pupil *pupil, const Example *example) {
    const Layers *layers = &pupil->now.layers;
    const Inputs *inputs = &example->inputs;
    Layers *slope = &pupil->slope.layers;
    Pass pass;
    float half = fmaxf(-3, fminf(3, forward(layers, inputs, &pass) / 2));
    float miss = half * (27 + half * half) / (27 + 9 * half * half) - example->target;
    float verdicts[NET_VERDICTS], pools[2 * NET_TRAITS] = {0};
    pupil->misses += miss * miss;
    add_scaled(slope->odds, pass.verdicts, miss, NET_VERDICTS);
    for (int i = 0; i < NET_VERDICTS; i++)
        verdicts[i] = pass.verdicts[i] != 0 ? miss * layers->odds[i] : 0;
    for (int i = 0; i < NET_SUMS; i++)
        add_scaled(slope->verdicts[i], verdicts, pass.sums[i], NET_VERDICTS);
    for (int j = 0; j < NET_VERDICTS; j++)
        for (int i = 0; verdicts[j] != 0 && i < 2 * NET_TRAITS; i++)
            pools[i] += verdicts[j] * layers->verdicts[i][j] / NET_POOLING;
    for (int piece = 0; piece < inputs->count; piece++) {
        int side = inputs->hostile[piece];
        float traits[NET_TRAITS];
        for (int i = 0; i < NET_TRAITS; i++)
            traits[i] = (float)(pass.traits[piece][i] > 0) * pools[side * NET_TRAITS + i];
        for (int i = 0; i < NET_INPUTS; i++)
            add_scaled(slope->traits[side][i], traits, (float)inputs->pieces[piece][i] / INPUT_ONE,
                       NET_TRAITS);
    }
}

void pupil_descend(Pupil *pupil, float rate) {
    const float bound = (float)NET_MOST / WEIGHT_ONE;
    // The slope starts above zero, or a dead weight would sink into slow, subnormal numbers.
    for (int i = 0; i < WEIGHTS; i++)
        pupil->slope.all[i] = 1e-6F * pupil->now.all[i] + 1e-12F;
    for (int i = 0; i < BATCH; i++)
        add_slope(pupil,
                  &pupil->memory[random_below(&pupil->random, min(pupil->examples, MEMORY))]);
    for (int i = 0; i < WEIGHTS; i++) {
        float slope = pupil->slope.all[i], *weight = &pupil->now.all[i];
        pupil->drift.all[i] += (slope - pupil->drift.all[i]) * 0.1F;
        pupil->spread.all[i] += (slope * slope - pupil->spread.all[i]) * 0.002F;
        *weight -=
            rate * (pupil->drift.all[i] / (sqrtf(pupil->spread.all[i]) + 1e-3F) + decay * *weight);
        *weight = *weight > bound ? bound : *weight < -bound ? -bound : *weight;
        pupil->mean.all[i] += (*weight - pupil->mean.all[i]) * 0.002F;
    }
}

void pupil_round_off(const Pupil *pupil, Net *net) {
    const Layers *layers = &pupil->mean.layers;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < NET_TRAITS; i++)
            for (int j = 0; j < NET_INPUTS; j++)
                net->traits[side][i][j] = (int16_t)lroundf(layers->traits[side][j][i] * WEIGHT_ONE);
    for (int i = 0; i < NET_VERDICTS; i++) {
        for (int j = 0; j < NET_SUMS; j++)
            net->verdicts[i][j] = (int16_t)lroundf(layers->verdicts[j][i] * WEIGHT_ONE);
        net->odds[i] = (int16_t)lroundf(layers->odds[i] * WEIGHT_ONE);
    }
}

void pupil_start(Pupil *pupil, uint64_t seed) {
    pupil->random = (Random){seed};
    for (int i = 0; i < WEIGHTS; i++) {
        pupil->now.all[i] = (float)(random_below(&pupil->random, 2001) - 1000) / 6000;
        pupil->spread.all[i] = 1;
    }
}
