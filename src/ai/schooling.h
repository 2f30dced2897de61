// What `search` has learned of a rule set from games against `quick`. tools/school finds the
// figures.
#pragma once

#include "ai/style.h"

enum { SIGN_LIMIT = 32, WEIGHT_SCALE = 256 };

// Signs are counts that tell how a side stands as a turn begins, such as its weak units.
typedef struct {
    int32_t of[SIGN_LIMIT];
} Signs;

typedef struct {
    Style style; // about which plans are drawn
    // What each sign adds to the side's lead: in the last turn, and the more in the first.
    int32_t late[SIGN_LIMIT], early[SIGN_LIMIT];
} Role;

typedef struct {
    Role roles[2]; // the attacker's and the defender's
} Schooling;
