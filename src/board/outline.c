#include "board/outline.h"

Outline outline_make(const Vec *points, int count, bool closed) {
    Outline outline = {points, count, closed, {FAR, FAR}, {-FAR, -FAR}};
    for (const Vec *point = points; point < points + count; point++) {
        outline.low = (Vec){min(outline.low.x, point->x), min(outline.low.y, point->y)};
        outline.high = (Vec){max(outline.high.x, point->x), max(outline.high.y, point->y)};
    }
    return outline;
}

// Where the edge from a to b meets x = 0, which it must straddle.
static int intercept(Vec a, Vec b) {
    return a.y + (int)((int64_t)(b.y - a.y) * a.x / (a.x - b.x));
}

bool outline_contains(const Outline *outline, Vec place) {
    if (!outline->closed || !outline_may_meet(outline, place, place))
        return false;
    bool inside = false;
    Vec last = offset_to(place, outline->points[outline->count - 1]);
    for (int i = 0; i < outline->count; i++) {
        Vec next = offset_to(place, outline->points[i]);
        inside ^= (last.x > 0) != (next.x > 0) && intercept(last, next) > 0;
        last = next;
    }
    return inside;
}
