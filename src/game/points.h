// The end of a game that is decided by a score.
#pragma once

#include "base/numbers.h"
#include "game/event.h"

// Tells the result, and gives the winner or ACTOR_NOBODY.
static inline Actor winner_on_points(int first, int second, int rule, Sink *sink) {
    if (first == second) {
        TELL(sink, rule, "The battle is drawn, at {point|points} each.", first);
        return ACTOR_NOBODY;
    }
    TELL(sink, rule, "The {side} army wins, by {point|points} to {n}.", second > first,
         most(first, second), least(first, second));
    return second > first ? SIDE_SECOND : SIDE_FIRST;
}
