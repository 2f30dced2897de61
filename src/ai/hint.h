#pragma once

#include "ai/player.h"

// What `search` would do for the side to move, and why, from that side's view alone: the reply of
// `hint`. NULL if memory has run out.
json_t *hint_for(const Scenario *scenario, const State *state, int playouts,
                 const SandtableHost *host, Random *random);
