// Measuring on a table, in integers so that all machines agree. Lengths are in 1/65536 of an inch,
// with y up, and angles in hundredths of a degree, clockwise from the top.
#pragma once

#include "base/numbers.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    INCH = 65536,
    SLACK = INCH / 500, // so that rounding cannot flip a ruling as a position turns
    TOUCH = INCH / 20,
    FAR = 4000 * INCH,
    UNIT_BITS = 30,
    UNIT_LENGTH = 1 << UNIT_BITS, // of a direction
};
enum {
    DEGREE = 100,
    RIGHT_ANGLE = 90 * DEGREE,
    HALF_TURN = 180 * DEGREE,
    FULL_TURN = 360 * DEGREE
};

// A place, an offset or a direction.
typedef struct {
    int32_t x, y;
} Vec;

static inline bool within(int distance, int limit) {
    return distance <= limit + SLACK;
}

static inline int from_inch_hundredths(int hundredths) {
    return (int)(((int64_t)hundredths * INCH + 50) / 100);
}

// A length that is not negative, in hundredths or thousandths of an inch.
static inline int in_parts(int length, int parts_an_inch) {
    return (int)(((int64_t)length * parts_an_inch + INCH / 2) / INCH);
}

static inline Vec offset_to(Vec from, Vec to) {
    return (Vec){to.x - from.x, to.y - from.y};
}

static inline Vec right_of(Vec direction) {
    return (Vec){direction.y, -direction.x};
}

static inline Vec reverse_of(Vec direction) {
    return (Vec){-direction.x, -direction.y};
}

// Rounds halves away from zero, so that a mirrored position gives mirrored numbers.
static inline int32_t unscaled(int64_t product) {
    return (int32_t)((product + UNIT_LENGTH / 2 - (product < 0)) >> UNIT_BITS);
}

static inline int along(Vec offset, Vec direction) {
    return unscaled((int64_t)offset.x * direction.x + (int64_t)offset.y * direction.y);
}

static inline Vec ahead_by(Vec from, Vec direction, int distance) {
    return (Vec){from.x + unscaled((int64_t)direction.x * distance),
                 from.y + unscaled((int64_t)direction.y * distance)};
}

// A place as something at `origin` sees it: x to its right, and y ahead.
static inline Vec seen_from(Vec origin, Vec ahead, Vec place) {
    Vec offset = offset_to(origin, place);
    return (Vec){along(offset, right_of(ahead)), along(offset, ahead)};
}

// The reverse of `seen_from`.
static inline Vec placed_from(Vec origin, Vec ahead, Vec seen) {
    return ahead_by(ahead_by(origin, right_of(ahead), seen.x), ahead, seen.y);
}

static inline int plain_angle(int angle) {
    return (angle % FULL_TURN + FULL_TURN) % FULL_TURN;
}

// The shorter way round; positive is to the right.
static inline int turn_between(int from, int to) {
    int turn = plain_angle(to - from);
    return turn > HALF_TURN ? turn - FULL_TURN : turn;
}

Vec heading_of(int angle);
int bearing_of(Vec vector);
int length_of(Vec vector);
Vec direction_of(Vec vector);
int arc_length(int radius, int angle);
// `spread` is the heading of the arc's edge, at most a right angle.
bool within_arc(Vec offset, Vec ahead, Vec spread);

static inline int distance_between(Vec a, Vec b) {
    return length_of(offset_to(a, b));
}
