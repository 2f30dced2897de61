// A battlefield of named areas, given as polygons or as lists of borders.
#pragma once

#include "game/noun.h"
#include "geometry/area.h"
#include "scenario/scenario.h"

// The first of each is the plain kind.
typedef struct {
    const char *const *grounds, *const *edges;
} AreaLegend;

struct AreaMap {
    AreaLegend legend;
    int count, border_count;
    const char **ids, **names;
    uint8_t *ground;
    Area *areas;
    Outline *polygons; // as the file gives them, in hundredths; NULL for lists of borders
    Vec sheet;         // that the polygons are drawn on, in hundredths; zero if it is not stated
    Vec low, high;     // of the drawing
};

// Sets `scenario->areas`.
bool area_map_read(Scenario *scenario, AreaLegend legend, const Node *node, Reader *reader);
json_t *area_map_write(const AreaMap *map);
json_t *area_map_draw(const Scenario *scenario);
Point area_centre(const AreaMap *map, int area);
// From the middle of one area to the middle of another.
Measure area_measure(const AreaMap *map, MeasureKind kind, int from, int to);

extern const Noun noun_area;
