// One imagined future: the secrets dealt afresh, and the game played on for a turn or two.
#pragma once

#include "ai/player.h"
#include "ai/score.h"

// What a search starts from.
typedef struct {
    const Scenario *scenario;
    const Schooling *schooling; // may be NULL
    const State *view;
    int side;
    uint64_t seed;
    const SandtableHost *host;
    double deadline; // by the host's clock; 0 for none
    int depth;       // the turns that a playout goes on after this one
} Outset;

// Sums over playouts. A score is for the searching side, less its luck.
typedef struct {
    int64_t count, score, losses[SIDE_COUNT];
} Future;

bool outset_is_over(const Outset *outset);
void playout_deal(const Outset *outset, uint64_t number, State *state);

// The view before the last of the side's steps that no dice or secrets can alter. The caller frees
// it. NULL if memory has run out.
State *playout_open(const Outset *outset, const Style *style);

// Adds `count` playouts from number `first`, in which the side plays `now` for the rest of this
// turn and then `next`, against `quick`. Those of one number meet the same secrets and, as far as
// they can, the same dice. False if time or memory has run out.
bool playouts_add(const Outset *outset, const Style *now, const Style *next, int first, int count,
                  Future *sum);
