// How the dice have treated each side, against what they could have been expected to do.
#pragma once

#include "match/match.h"

// Counts only public rolls, from states as the viewer knew them. NULL if memory has run out.
json_t *luck_of(const Match *match, Viewer viewer);
