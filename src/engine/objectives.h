// Hexes or areas that are worth points to the side that holds them.
#pragma once

#include "engine/terms.h"

typedef struct {
    int at, points;
} Objective;

// Each is a place, or `{at: PLACE, points: N}`. Gives how many it has put in `objectives`.
int objectives_read(const Scenario *scenario, const Node *list, const ArgumentType *place,
                    Reader *reader, Objective *objectives, int limit);
json_t *objectives_write(const Scenario *scenario, const ArgumentType *place,
                         const Objective *objectives, int count);
