// A polygon or an open line on a table.
#pragma once

#include "geometry/table.h"

typedef struct {
    const Vec *points;
    int count;
    bool closed;
    Vec low, high; // the corners of the box around it
} Outline;

Outline outline_make(const Vec *points, int count, bool closed);
bool outline_contains(const Outline *outline, Vec place);

// A cheap first test: if false, the line between the two places surely misses it.
static inline bool outline_may_meet(const Outline *outline, Vec a, Vec b) {
    return most(a.x, b.x) >= outline->low.x && least(a.x, b.x) <= outline->high.x &&
           most(a.y, b.y) >= outline->low.y && least(a.y, b.y) <= outline->high.y;
}
