// One game of the lab, with no log. It is the game that `play` gives for the same seed and players.
#pragma once

#include "ai/player.h"

typedef struct {
    Actor winner;
    int turns, actions, losses[SIDE_COUNT];
    uint64_t trace; // of all its actions
} Outcome;

// Sums over the games that it has been given.
typedef struct {
    Sink sink;
    const Scenario *scenario;
    State *state;
    Workspace workspace;
    int side;                     // that acted last, to which a firing is put down
    int64_t (*fired)[SIDE_COUNT]; // by rule
    json_t *places;               // if wanted: each side's losses, by "x,y" on the drawn board
} Game;

// Both are false if memory has run out, and the second also if the host says to stop.
bool game_open(Game *game, const Scenario *scenario, bool mapped, const SandtableHost *host);
bool game_play(Game *game, const Player players[SIDE_COUNT], uint64_t seed, Outcome *outcome);
void game_close(Game *game);
