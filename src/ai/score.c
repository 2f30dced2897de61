#include "ai/score.h"

#include "ai/net.h"
#include "engine/scenario.h"

#include <stdlib.h>

enum { DOUBT = 900, WIN_SCORE = 600 };

int share_to_come(const Scenario *scenario, const State *state) {
    return WEIGHT_SCALE * (scenario->turn_limit - state_turn(state) + 1) / scenario->turn_limit;
}

// A lead counts for more as the end nears. A finished game keeps some of its margin, which steadies
// the mean.
int score_of_lead(const Scenario *scenario, const State *state, int64_t lead) {
    if (state_to_move(scenario, state) != ACTOR_NOBODY)
        return (
            int)(SCORE_LIMIT * lead /
                 (llabs(lead) + DOUBT / 2 + DOUBT * share_to_come(scenario, state) / WEIGHT_SCALE));
    Actor winner = state_winner(state);
    return (winner == SIDE_FIRST    ? WIN_SCORE
            : winner == SIDE_SECOND ? -WIN_SCORE
                                    : 0) +
           (int)((SCORE_LIMIT - WIN_SCORE) * lead / (llabs(lead) + DOUBT));
}

const Net *schooled_net(const Scenario *scenario, const Schooling *schooling) {
    return schooling && scenario->piece_count <= NET_PIECES ? schooling->roles[0].style.net : NULL;
}

int64_t schooled_lead(const Scenario *scenario, const Schooling *schooling, const State *state) {
    int64_t lead = scenario->policy->evaluate(scenario, state),
            share = share_to_come(scenario, state);
    if (!schooling || state_to_move(scenario, state) == ACTOR_NOBODY)
        return lead;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Role *role = &schooling->roles[side != scenario->attacker];
        Signs signs = {0};
        int64_t sum = 0;
        scenario->policy->read_signs(scenario, state, side, &signs);
        for (int i = 0; i < scenario->policy->sign_count; i++)
            sum += signs.of[i] * ((int64_t)role->late[i] * WEIGHT_SCALE + role->early[i] * share);
        lead += (side == SIDE_FIRST ? sum : -sum) / WEIGHT_SCALE / WEIGHT_SCALE;
    }
    return lead;
}
