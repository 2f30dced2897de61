// One search for all rule sets. Its tree branches on plans and not on single moves: a plan is a
// style in which the rule set's own player takes a whole turn. Dice and secrets are sampled.
#pragma once

#include "ai/playout.h"

enum { PLAYOUTS_WITHOUT_A_CLOCK = 400 };

typedef struct {
    Style style;
    int plans, playouts; // that were tried
} Thought;

Style search_usual_style(const Scenario *scenario, int side);

Style search_draw_style(Style usual, Random *random);

// `playouts` is 0 to keep to the usual time. One that is stopped gives the best so far.
Thought search_think(Outset outset, Style earlier, int playouts);

// Thinks at the first decision of a turn on which plans differ, and once more after the enemy has
// answered. One playout is too few to think with, and leaves it to the usual style.
void search_make_up(Mind *mind, const Scenario *scenario, const State *view, int playouts,
                    const SandtableHost *host, Random *random);
