// A question for the lab: some scenarios, each in the same arms, and who plays them.
#pragma once

#include "ai/player.h"
#include "engine/scenario.h"

enum { ARM_LIMIT = 32, BATTLE_LIMIT = 32, CONFIRM_EVERY = 10 };

// Every arm after the first is compared with the first, game by game.
typedef struct {
    const char *name, *change; // such as "without enfilade", whose change is "enfilade"
    uint64_t seed;
    bool is_before; // its change is told as from this arm to the first, so from off to on
} Arm;

typedef struct {
    json_t *request; // what it was read from, in one form, with the text of any file
    json_t *specs;   // holds the arms' names
    uint64_t seed;
    Player players[SIDE_COUNT];
    Player confirmer; // plays every tenth game again, on both sides; PLAYER_HUMAN for none
    int scenario_count, arm_count;
    Arm arms[ARM_LIMIT];
    Scenario *scenarios[BATTLE_LIMIT][ARM_LIMIT];
} Study;

void study_free(Study *study);
// Differs for studies whose games could differ.
json_t *study_fingerprint(const Study *study);
// The seed with which `play` gives a game of the lab. The first game has the arm's own.
uint64_t study_game_seed(const Arm *arm, int64_t game);
