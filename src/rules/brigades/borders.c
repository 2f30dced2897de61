// Where places and rays meet the outlines of the ground, alike however the table is turned.
#include "rules/brigades/brigades.h"

static bool is_on_edge(Vec a, Vec b, Vec place) {
    if (place.x < min(a.x, b.x) - SLACK || place.x > max(a.x, b.x) + SLACK ||
        place.y < min(a.y, b.y) - SLACK || place.y > max(a.y, b.y) + SLACK)
        return false;
    Vec edge = offset_to(a, b), offset = offset_to(a, place);
    return llabs((int64_t)edge.x * offset.y - (int64_t)edge.y * offset.x) <=
           (int64_t)SLACK * length_of(edge);
}

bool brigades_lies_in(const Outline *outline, Vec place) {
    if (!outline->closed || !may_touch(outline, place, place))
        return false;
    bool inside = outline_contains(outline, place);
    for (int i = 0, last = outline->count - 1; !inside && i < outline->count; last = i++)
        inside = is_on_edge(outline->points[last], outline->points[i], place);
    return inside;
}

int brigades_border_along(const Outline *outline, Vec from, Vec direction, int after) {
    int nearest = FAR;
    Vec last =
        seen_from(from, direction, outline->points[outline->closed ? outline->count - 1 : 0]);
    for (int i = 0; i < outline->count; i++) {
        Vec next = seen_from(from, direction, outline->points[i]);
        bool straddles = min(last.x, next.x) < -SLACK && max(last.x, next.x) > SLACK;
        int distance = straddles
                           ? last.y + (int)((int64_t)(next.y - last.y) * last.x / (last.x - next.x))
                       : abs(next.x) <= SLACK ? next.y
                                              : FAR;
        nearest = within(distance, after) ? nearest : min(nearest, distance);
        last = next;
    }
    return nearest;
}
