// A score, and the end of a game that is decided by the rout of one army or else by that.
#pragma once

#include "base/numbers.h"
#include "engine/scenario.h"

// A side's points, by what they are for.
typedef struct {
    int start, ground, enemy;
} Score;

static inline int score_total(Score score) {
    return score.start + score.ground + score.enemy;
}

typedef struct {
    bool beaten[SIDE_COUNT];
    int (*points)(const Scenario *scenario, const State *state, int side);
    int rule;
    const char
        *rout; // said of the loser and the winner, where one army alone is beaten; may be NULL
} EndCondition;

// Tells the result, and gives the winner or ACTOR_NOBODY.
static inline Actor winner_by(EndCondition condition, const Scenario *scenario, const State *state,
                              Sink *sink) {
    int rule = condition.rule;
    if (condition.beaten[0] != condition.beaten[1]) {
        int winner = condition.beaten[0] ? SIDE_SECOND : SIDE_FIRST;
        if (condition.rout)
            TELL(sink, rule, condition.rout, enemy_of(winner), winner);
        return winner;
    }
    int first = condition.points(scenario, state, SIDE_FIRST),
        second = condition.points(scenario, state, SIDE_SECOND);
    if (first == second) {
        TELL(sink, rule, "The battle is drawn, at {point|points} each.", first);
        return ACTOR_NOBODY;
    }
    TELL(sink, rule, "The {side} army wins, by {point|points} to {n}.", second > first,
         max(first, second), min(first, second));
    return second > first ? SIDE_SECOND : SIDE_FIRST;
}
