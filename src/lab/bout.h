// One game of the lab, with no log. It is the game that `play` gives for the same seed and players.
#pragma once

#include "players/player.h"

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
    Desk desk;
    int side;                     // that acted last, to which a firing is put down
    int64_t (*fired)[SIDE_COUNT]; // by rule
    json_t *places;               // if wanted: each side's losses, by "x,y" on the drawn board
} Bout;

// Both are false if memory has run out, and the second also if the host says to stop.
bool bout_open(Bout *bout, const Scenario *scenario, bool mapped, const SandtableHost *host);
bool bout_play(Bout *bout, const Player players[SIDE_COUNT], uint64_t seed, Outcome *outcome);
void bout_close(Bout *bout);
