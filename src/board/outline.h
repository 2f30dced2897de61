// A polygon or an open line on a table.
#pragma once

#include "board/table.h"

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
    return max(a.x, b.x) >= outline->low.x && min(a.x, b.x) <= outline->high.x &&
           max(a.y, b.y) >= outline->low.y && min(a.y, b.y) <= outline->high.y;
}
