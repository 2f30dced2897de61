#include "ai/net.h"

#include "ai/score.h"
#include "base/numbers.h"
#include "engine/scenario.h"

static inline int32_t dot(const int16_t *one, const int16_t *other, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += one[i] * other[i];
    return sum;
}

int net_odds(const Net *net, const Inputs *inputs) {
    int32_t pools[2][NET_TRAITS] = {0};
    for (int piece = 0; piece < inputs->count; piece++)
        for (int i = 0, side = inputs->hostile[piece]; i < NET_TRAITS; i++)
            pools[side][i] += max(0, dot(net->traits[side][i], inputs->pieces[piece], NET_INPUTS));
    int16_t sums[NET_SUMS];
    for (int i = 0; i < 2 * NET_TRAITS; i++)
        sums[i] = (int16_t)min(NET_MOST, pools[i / NET_TRAITS][i % NET_TRAITS] /
                                             (NET_POOLING * INPUT_ONE * WEIGHT_ONE / SUM_ONE));
    for (int i = 0; i < NET_INPUTS; i++)
        sums[2 * NET_TRAITS + i] = (int16_t)(inputs->field[i] * (SUM_ONE / INPUT_ONE));
    int64_t odds = 0;
    for (int i = 0; i < NET_VERDICTS; i++) {
        int32_t verdict = dot(net->verdicts[i], sums, NET_SUMS);
        odds += (int64_t)net->odds[i] * (i == 0 ? verdict : max(0, verdict));
    }
    return (int)(odds * ODDS_ONE / ((int64_t)SUM_ONE * WEIGHT_ONE * WEIGHT_ONE));
}

int net_score(const Net *net, const Scenario *scenario, State *state, int side) {
    if (state_to_move(scenario, state) == ACTOR_NOBODY)
        return (int)state_winner(state) == side ? SCORE_LIMIT : -SCORE_LIMIT;
    Inputs inputs;
    net->read(scenario, state, side, &inputs);
    // Pade's approximation to the hyperbolic tangent, which reaches one at three.
    int64_t half = max(-3 * ODDS_ONE, min(3 * ODDS_ONE, net_odds(net, &inputs) / 2)),
            one = (int64_t)ODDS_ONE * ODDS_ONE;
    return (int)(SCORE_LIMIT * half * (27 * one + half * half) /
                 (ODDS_ONE * (27 * one + 9 * half * half)));
}
