// A battlefield of named areas, given as polygons or as lists of borders.
#pragma once

#include "base/json.h"
#include "board/area.h"
#include "board/measure.h"
#include "document/reader.h"

// The first of each is the plain kind.
typedef struct {
    const char *const *grounds, *const *edges;
} AreaLegend;

typedef struct AreaMap {
    AreaLegend legend;
    int count, border_count;
    const char **ids, **names;
    uint8_t *ground;
    Area *areas;
    Outline *polygons; // as the file gives them, in hundredths; NULL for lists of borders
    Vec sheet;         // that the polygons are drawn on, in hundredths; zero if it is not stated
    Vec low, high;     // of the drawing
} AreaMap;

// NULL if it cannot be used.
const AreaMap *area_map_read(AreaLegend legend, const Node *node, Reader *reader);
// By its id or its name. -1, with the reason in `why`, if there is none.
int area_named(const AreaMap *map, const char *word, Text *why);
json_t *area_map_write(const AreaMap *map);
json_t *area_map_draw(const AreaMap *map);
Point area_centre(const AreaMap *map, int area);
// From the middle of one area to the middle of another.
Measure area_measure(const AreaMap *map, MeasureKind kind, int from, int to);
