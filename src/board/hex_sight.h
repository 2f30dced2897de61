// Bearings and lines of sight between hex centres, worked out exactly in integers.
#pragma once

#include "board/hex.h"

enum { SIGHT_LIMIT = 10, SIGHT_SPAN = 2 * SIGHT_LIMIT + 1, DEGREES_AN_HOUR = 30 };

typedef struct {
    uint8_t half_hours; // from 12 o'clock: even exactly on an hour, odd anywhere between two
    uint8_t hour;       // the nearest, from 1 to 12; there are no ties
} Bearing;

// One thing that a line passes: the inside of a hex (given twice), or the side between two.
typedef struct {
    Axial one, other;
} Crossing;

typedef struct {
    Bearing bearing;
    int crossing_count;
    const Crossing *crossings;
} SightLine;

// A line for each offset of up to SIGHT_LIMIT hexes.
typedef struct {
    SightLine lines[SIGHT_SPAN][SIGHT_SPAN];
} SightTable;

const SightTable *sight_table_make(const HexGrid *grid, Arena *arena);

// The hexes must be at most SIGHT_LIMIT apart.
static inline const SightLine *sight_line(const SightTable *table, Axial offset) {
    return &table->lines[offset.q + SIGHT_LIMIT][offset.r + SIGHT_LIMIT];
}

// For any offset but none.
Bearing hex_bearing(const HexGrid *grid, Axial offset);

// Whether a bearing is at most `hours` to either side of `facing`, the boundary included.
static inline bool bearing_within(Bearing bearing, int facing, int hours) {
    int apart = abs(bearing.half_hours - 2 * (facing % 12));
    return min(apart, 24 - apart) <= 2 * hours;
}
