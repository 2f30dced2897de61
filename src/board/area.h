// A map of areas, each with a ring of borders. Places have y up until the map is drawn.
#pragma once

#include "base/arena.h"
#include "board/outline.h"

enum { MAP_EDGE = -1, NO_BORDER = -1, AREA_LIMIT = 1000, RING_LIMIT = 64 };
enum { AREA_SPAN = 2600 }; // across a usual area

typedef struct {
    int neighbour; // or MAP_EDGE
    int kind;      // of what runs along it
    int index;     // among all the borders of the map
    int back;      // the index of the same border as the neighbour has it
    int point_count;
    Vec *points; // clockwise
} Border;

typedef struct {
    int border_count;
    Border *borders; // clockwise
    Vec centre;
} Area;

// Each is false if memory has run out.
// Finds the rings and centres. The polygons may wind either way, and leave small gaps.
bool areas_from_polygons(Area *areas, const Outline *polygons, int count, Arena *arena);
// Gives centres and points to areas that have only their rings.
bool areas_lay_out(Area *areas, int count, Arena *arena);

// The place of a neighbour in the ring, or NO_BORDER.
static inline int border_toward(const Area *area, int neighbour) {
    for (int i = 0; i < area->border_count; i++)
        if (area->borders[i].neighbour == neighbour)
            return i;
    return NO_BORDER;
}

static inline const Border *border_at(const Area *area, int place) {
    return &area->borders[(place + area->border_count) % area->border_count];
}

Vec border_middle(const Border *border);
