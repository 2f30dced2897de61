// A scenario's `map` when the battlefield is hexes: ground, hexsides, roads and place names.
#pragma once

#include "base/json.h"
#include "board/hex.h"
#include "board/measure.h"
#include "document/reader.h"

// What a rule set's maps may hold.
typedef struct {
    const char *const *grounds; // the first is the default
    const char *const *edges;   // at most 8
    HexLayout layout;           // for what the map leaves out
    // The ground of a hex that is listed under both, or -1 if it cannot be. May be NULL.
    int (*combine)(int one, int other);
} HexLegend;

enum { NO_ROAD, ROAD, HIGHWAY };

typedef struct {
    int kind, length;
    Cell *cells;
} Road;

typedef struct HexMap {
    const HexLegend *legend;
    HexGrid grid;
    uint8_t *ground;
    uint8_t (*edges)[HEX_SIDES]; // a bit for each kind, the same from both hexes
    uint8_t (*ways)[HEX_SIDES];  // the best road across each side
    const char **places;         // a name or NULL for each hex
    int road_count;
    Road *roads;
} HexMap;

// Faults leave it readable. It is NULL only if memory has run out.
const HexMap *hex_map_read(const HexLegend *legend, const Node *node, Reader *reader);
// Two neighbours, [E5, E4], as the first hex and its side. False if they are not.
bool hex_map_read_edge(const HexMap *map, const Node *node, Cell *cell, int *side, Reader *reader);

json_t *hex_map_write(const HexMap *map);
json_t *hex_map_write_edge(const HexMap *map, Cell cell, int side);
// The board as renderers take it.
json_t *hex_map_draw(const HexMap *map);

static inline Measure hex_measure(const HexMap *map, MeasureKind kind, Cell from, Cell to) {
    return (Measure){
        .kind = kind, .from = hex_centre(&map->grid, from), .to = hex_centre(&map->grid, to)};
}

static inline Measure hex_ring(const HexMap *map, Cell centre, int hexes) {
    Measure measure = hex_measure(map, MEASURE_RING, centre, centre);
    measure.spread = hexes;
    return measure;
}
