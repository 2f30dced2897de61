// What a unit covers on a table: a block, and perhaps a narrower one behind it. A shape with no
// depth is an edge, and one with no width either is a point.
#pragma once

#include "board/table.h"

typedef struct {
    Vec at, ahead; // the middle of its front edge, and the way that it faces
    int32_t half_width, depth, tail_half_width, tail_depth;
    int32_t tail_aside; // to the right of the middle, but never past the block's end
} Shape;

// A stretch of distances along a direction.
typedef struct {
    int from, to;
} Span;

#define NO_SPAN ((Span){FAR, -FAR})

static inline Shape point_shape(Vec at) {
    return (Shape){.at = at, .ahead = {0, UNIT_LENGTH}};
}

static inline Shape front_edge(const Shape *shape) {
    return (Shape){.at = shape->at, .ahead = shape->ahead, .half_width = shape->half_width};
}

static inline Vec shape_place(const Shape *shape, int right, int ahead) {
    return placed_from(shape->at, shape->ahead, (Vec){right, ahead});
}

// A tail that is off to one side is left out.
static inline int shape_middle_depth(const Shape *shape) {
    return shape->depth + (shape->tail_aside == 0 ? shape->tail_depth : 0);
}

static inline Vec shape_centre(const Shape *shape) {
    return ahead_by(shape->at, shape->ahead, -shape_middle_depth(shape) / 2);
}

static inline Shape shape_shifted(Shape shape, Vec direction, int distance) {
    shape.at = ahead_by(shape.at, direction, distance);
    return shape;
}

// No part of it is farther from `at`.
static inline int shape_radius(const Shape *shape) {
    int depth = shape->depth + shape->tail_depth;
    return max(shape->half_width, depth) + min(shape->half_width, depth) / 2;
}

// A cheap first test: if false, they are surely more than `distance` apart.
static inline bool shapes_may_be_near(const Shape *a, const Shape *b, int distance) {
    int64_t reach = (int64_t)shape_radius(a) + shape_radius(b) + distance + SLACK;
    Vec offset = offset_to(a->at, b->at);
    return (int64_t)offset.x * offset.x + (int64_t)offset.y * offset.y <= reach * reach;
}

// Turned to a new heading about a point, which is given as the shape sees it.
Shape shape_pivoted(Shape shape, Vec pivot, Vec ahead);
Vec shape_nearest(const Shape *shape, Vec place);
// Between their nearest points.
int shapes_gap(const Shape *a, const Shape *b);
bool shapes_within(const Shape *a, const Shape *b, int distance);
// Whether they overlap by more than `depth`.
bool shapes_overlap(const Shape *a, const Shape *b, int depth);

// Where a shape that slides from here would first touch another, and where it is clear again.
// NO_SPAN if it would at most graze it.
Span shape_sweep(const Shape *mover, Vec direction, const Shape *other);
// How far it can slide, up to `limit`, and stay more than `berth` away.
int shape_approach(const Shape *mover, Vec direction, const Shape *other, int berth, int limit);
// Where a ray enters a shape that is `margin` larger all round, or FAR.
int shape_ray(const Shape *shape, Vec from, Vec direction, int margin);
// How far it can slide and stay between the origin and `corner`. Negative if it is not there now.
int shape_room(const Shape *shape, Vec direction, Vec corner);
