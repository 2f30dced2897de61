// A line, an arc or a zone that a rule has measured, for a renderer to draw.
#pragma once

#include "board/point.h"

typedef enum {
    MEASURE_NONE,
    MEASURE_MOVE,
    MEASURE_LINE,
    MEASURE_ARC, // around `to`, `spread` degrees to either side of `facing`
    MEASURE_SHOT,
    MEASURE_RULER,
    MEASURE_ZONE,  // all within `spread` of the line
    MEASURE_RING,  // the hexes within `spread` of `to`
    MEASURE_BLOCK, // the line is its front edge, from left to right, and `spread` its depth
} MeasureKind;

typedef struct {
    MeasureKind kind;
    Point from, to;
    int facing, spread;
} Measure;
