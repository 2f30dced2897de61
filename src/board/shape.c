// Rectangles are compared along the four directions of their sides: they overlap only if their
// shadows on all four do.
#include "board/shape.h"

enum { AXES = 4, CORNERS = 4, CREEP = INCH / 200 };

typedef struct {
    Vec centre, ahead;
    int half_width, half_depth;
} Box;

static int boxes_in(const Shape *shape) {
    return shape->tail_depth > 0 ? 2 : 1;
}

static Box box_of(const Shape *shape, int index) {
    if (index == 0)
        return (Box){ahead_by(shape->at, shape->ahead, -shape->depth / 2), shape->ahead,
                     shape->half_width, shape->depth / 2};
    return (Box){shape_place(shape, shape->tail_aside, -shape->depth - shape->tail_depth / 2),
                 shape->ahead, shape->tail_half_width, shape->tail_depth / 2};
}

static Vec corner_of(const Box *box, int corner) {
    return placed_from(box->centre, box->ahead,
                       (Vec){corner & 1 ? box->half_width : -box->half_width,
                             corner & 2 ? box->half_depth : -box->half_depth});
}

static Vec axis_of(const Box *a, const Box *b, int axis) {
    Vec ahead = axis & 2 ? b->ahead : a->ahead;
    return axis & 1 ? right_of(ahead) : ahead;
}

static int half_shadow(const Box *box, Vec axis) {
    return along((Vec){box->half_width, box->half_depth},
                 (Vec){abs(along(right_of(box->ahead), axis)), abs(along(box->ahead, axis))});
}

// Negative if they are apart.
static int penetration(const Box *a, const Box *b) {
    int depth = FAR;
    for (int i = 0; i < AXES && depth >= 0; i++) {
        Vec axis = axis_of(a, b, i);
        depth = min(depth, half_shadow(a, axis) + half_shadow(b, axis) -
                               abs(along(offset_to(a->centre, b->centre), axis)));
    }
    return depth;
}

static Vec outside_of(const Box *box, Vec place) {
    Vec seen = seen_from(box->centre, box->ahead, place);
    return (Vec){seen.x - max(-box->half_width, min(seen.x, box->half_width)),
                 seen.y - max(-box->half_depth, min(seen.y, box->half_depth))};
}

static int box_gap(const Box *a, const Box *b) {
    if (penetration(a, b) >= 0)
        return 0;
    Vec nearest = {0};
    int64_t least_square = INT64_MAX;
    for (int i = 0; i < 2 * CORNERS; i++) {
        Vec gap = i < CORNERS ? outside_of(a, corner_of(b, i)) : outside_of(b, corner_of(a, i));
        int64_t square = (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y;
        nearest = square < least_square ? gap : nearest;
        least_square = square < least_square ? square : least_square;
    }
    return length_of(nearest);
}

static int time_to(int distance, int speed) {
    int64_t time = (int64_t)distance * UNIT_LENGTH / speed;
    return time > FAR ? FAR : time < -FAR ? -FAR : (int)time;
}

// Keeps the part of a span in which something at `speed` is within `reach` of `middle`.
static Span narrowed(Span span, int middle, int reach, int speed) {
    if (span.from > span.to || reach < 0 || (speed == 0 && abs(middle) > reach))
        return NO_SPAN;
    if (speed == 0)
        return span;
    int one = time_to(middle - reach, speed), other = time_to(middle + reach, speed);
    return (Span){max(span.from, min(one, other)), min(span.to, max(one, other))};
}

static Span box_sweep(const Box *a, Vec direction, const Box *b, int margin) {
    Span span = {0, FAR};
    for (int i = 0; i < AXES && span.from <= span.to; i++) {
        Vec axis = axis_of(a, b, i);
        span =
            narrowed(span, along(offset_to(a->centre, b->centre), axis),
                     half_shadow(a, axis) + half_shadow(b, axis) + margin, along(direction, axis));
    }
    return span.from <= span.to ? span : NO_SPAN;
}

#define EACH_PAIR(a, b, first, second)                                                             \
    for (int i = 0; i < boxes_in(first) * boxes_in(second) &&                                      \
                    ((a) = box_of((first), i % boxes_in(first)),                                   \
                    (b) = box_of((second), i / boxes_in(first)), true);                            \
         i++)

Shape shape_pivoted(Shape shape, Vec pivot, Vec ahead) {
    shape.at = placed_from(placed_from(shape.at, shape.ahead, pivot), ahead, reverse_of(pivot));
    shape.ahead = ahead;
    return shape;
}

Vec shape_nearest(const Shape *shape, Vec place) {
    Vec gap = {FAR, 0};
    for (int i = 0; i < boxes_in(shape); i++) {
        Box box = box_of(shape, i);
        Vec outside = outside_of(&box, place);
        gap = i == 0 || length_of(outside) < length_of(gap) ? outside : gap;
    }
    return placed_from(place, shape->ahead, reverse_of(gap));
}

int shapes_gap(const Shape *a, const Shape *b) {
    int gap = FAR;
    Box one, other;
    EACH_PAIR(one, other, a, b) {
        gap = min(gap, box_gap(&one, &other));
    }
    return gap;
}

bool shapes_within(const Shape *a, const Shape *b, int distance) {
    return shapes_may_be_near(a, b, distance) && within(shapes_gap(a, b), distance);
}

bool shapes_overlap(const Shape *a, const Shape *b, int depth) {
    if (!shapes_may_be_near(a, b, 0))
        return false;
    Box one, other;
    EACH_PAIR(one, other, a, b) {
        if (penetration(&one, &other) > depth)
            return true;
    }
    return false;
}

static bool passes_wide(const Shape *mover, Vec direction, const Shape *other, int margin) {
    Vec seen = seen_from(mover->at, direction, other->at);
    int reach = shape_radius(mover) + shape_radius(other) + margin + SLACK;
    return abs(seen.x) > reach || seen.y < -reach;
}

// Figures that were set down a hair too close may still slide along each other.
Span shape_sweep(const Shape *mover, Vec direction, const Shape *other) {
    Span whole = NO_SPAN;
    if (passes_wide(mover, direction, other, 0))
        return whole;
    Box a, b;
    EACH_PAIR(a, b, mover, other) {
        int already = penetration(&a, &b);
        int margin = already <= TOUCH ? -max(SLACK, already + SLACK / 4) : -SLACK;
        if (box_sweep(&a, direction, &b, margin).from == FAR)
            continue;
        Span span = box_sweep(&a, direction, &b, 0);
        whole = (Span){min(whole.from, span.from), max(whole.to, span.to)};
    }
    return whole;
}

// A margin on each axis makes square corners. Within them it creeps on by what the true gap allows.
int shape_approach(const Shape *mover, Vec direction, const Shape *other, int berth, int limit) {
    if (passes_wide(mover, direction, other, berth))
        return limit;
    Box a, b;
    EACH_PAIR(a, b, mover, other) {
        Span span = box_sweep(&a, direction, &b, berth + SLACK / 8);
        Vec start = a.centre;
        for (int safe = span.from, next = safe; next < min(span.to, limit);) {
            a.centre = ahead_by(start, direction, next);
            int spare = box_gap(&a, &b) - berth;
            limit = spare <= 0 ? safe : limit;
            safe = next;
            next += max(spare - SLACK / 8, CREEP);
            a.centre = ahead_by(start, direction, limit);
            limit = next >= limit && box_gap(&a, &b) <= berth ? safe : limit;
        }
    }
    return limit;
}

int shape_ray(const Shape *shape, Vec from, Vec direction, int margin) {
    Vec seen = seen_from(from, direction, shape->at);
    if (abs(seen.x) > shape_radius(shape) + max(margin, 0) + SLACK)
        return FAR;
    Vec origin = seen_from(shape->at, shape->ahead, from);
    Vec speed = {along(direction, right_of(shape->ahead)), along(direction, shape->ahead)};
    int entry = FAR;
    for (int i = 0; i < boxes_in(shape); i++) {
        int half_width = i == 0 ? shape->half_width : shape->tail_half_width;
        int half_depth = (i * shape->tail_depth + shape->depth) / 2; // no crack between the blocks
        Span span = narrowed((Span){0, FAR}, i * shape->tail_aside - origin.x, half_width + margin,
                             speed.x);
        span = narrowed(span, -half_depth - origin.y, half_depth + margin, speed.y);
        entry = span.from <= span.to ? min(entry, span.from) : entry;
    }
    return entry;
}

static int room_along(int place, int speed, int size) {
    if (place < -SLACK || place > size + SLACK)
        return -1;
    return abs(speed) < UNIT_LENGTH / 1000000
               ? FAR
               : max(0, time_to(speed > 0 ? size - place : -place, speed));
}

int shape_room(const Shape *shape, Vec direction, Vec corner) {
    int room = FAR;
    for (int i = 0; i < boxes_in(shape) * CORNERS; i++) {
        Box box = box_of(shape, i / CORNERS);
        Vec place = corner_of(&box, i % CORNERS);
        room = min(room, min(room_along(place.x, direction.x, corner.x),
                             room_along(place.y, direction.y, corner.y)));
    }
    return room;
}
