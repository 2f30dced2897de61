// The computer players. Each starts from its side's view, and never sees the state.
#pragma once

#include "game/ruleset.h"

typedef enum { PLAYER_HUMAN, PLAYER_RANDOM, PLAYER_QUICK } Player;

extern const char *const player_names[];

// Working memory, kept between decisions on one scenario. Start from `Desk desk = {0}`.
typedef struct {
    State *view;
    ActionList actions;
} Desk;

// For the side that is to move. False if memory has run out.
bool player_choose(Player player, const Scenario *scenario, const State *state, Desk *desk,
                   Random *random, Action *choice);
// The same for whoever is to move, chance included.
bool player_or_chance(const Player players[SIDE_COUNT], const Scenario *scenario,
                      const State *state, Desk *desk, Random *random, Action *choice);
void desk_free(Desk *desk);
