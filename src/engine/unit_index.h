// Some of each side's pieces, listed once so that a hot loop need not go through the whole roster.
#pragma once

#include "engine/scenario.h"

typedef struct {
    int16_t *of[SIDE_COUNT]; // up to a -1
} UnitIndex;

// False, with a fault, if memory has run out.
bool unit_index_make(const Scenario *scenario, bool (*belongs)(const Scenario *scenario, int piece),
                     Reader *reader, UnitIndex *index);

// Those of a side for which `condition` holds. A `break` only goes on to the next.
#define EACH_INDEXED(piece, index, side, condition)                                                \
    for (const int16_t *piece##_next = (index).of[side]; *piece##_next >= 0; piece##_next++)       \
        for (int(piece) = *piece##_next, piece##_due = (condition); piece##_due;                   \
             piece##_due = false)
