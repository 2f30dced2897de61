#pragma once

#include <stdint.h>

// A place on any battlefield as it is drawn: right and down from the top left corner, in
// thousandths of a hex or of an inch.
typedef struct {
    int32_t x, y;
} Point;

enum { POINT_SCALE = 1000 };
