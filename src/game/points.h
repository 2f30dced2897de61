// A score, and the end of a game that is decided by the rout of one army or else by that.
#pragma once

#include "base/numbers.h"
#include "game/ruleset.h"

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
} Reckoning;

// Tells the result, and gives the winner or ACTOR_NOBODY.
static inline Actor winner_by(Reckoning reckoning, const Scenario *scenario, const State *state,
                              Sink *sink) {
    int rule = reckoning.rule;
    if (reckoning.beaten[0] != reckoning.beaten[1]) {
        int winner = reckoning.beaten[0] ? SIDE_SECOND : SIDE_FIRST;
        if (reckoning.rout)
            TELL(sink, rule, reckoning.rout, enemy_of(winner), winner);
        return winner;
    }
    int first = reckoning.points(scenario, state, SIDE_FIRST),
        second = reckoning.points(scenario, state, SIDE_SECOND);
    if (first == second) {
        TELL(sink, rule, "The battle is drawn, at {point|points} each.", first);
        return ACTOR_NOBODY;
    }
    TELL(sink, rule, "The {side} army wins, by {point|points} to {n}.", second > first,
         most(first, second), least(first, second));
    return second > first ? SIDE_SECOND : SIDE_FIRST;
}
