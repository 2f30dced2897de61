// A scenario's `picture`: the user's own image of the map, which lies under the pieces.
#pragma once

#include "base/json.h"
#include "document/reader.h"

enum { BACKDROP_BOUNDS = 4 };

typedef struct {
    const char *image;           // a data URL, or NULL for none
    int bounds[BACKDROP_BOUNDS]; // left, top, width and height, in hundredths of a percent of the
                                 // map
} Backdrop;

Backdrop backdrop_read(const Node *node, Reader *reader);
// Adds its key, if there is one.
void backdrop_write(const Backdrop *backdrop, json_t *parent);
