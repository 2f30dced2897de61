#include "board/hex_map.h"

static json_t *label_of(const HexMap *map, Cell cell) {
    Text label = {0};
    hex_write_label(&map->grid, cell, &label);
    return string_from(&label);
}

static json_t *write_terrain(const HexMap *map) {
    json_t *terrain = json_object();
    for (int ground = 1; map->legend->grounds[ground]; ground++) {
        json_t *cells = json_array();
        for (Cell cell = 0; cell < map->grid.cell_count; cell++)
            if (map->ground[cell] == ground)
                append(cells, label_of(map, cell));
        put_filled(terrain, map->legend->grounds[ground], cells);
    }
    return terrain;
}

json_t *hex_map_write_edge(const HexMap *map, Cell cell, int side) {
    return json_pack("[oo]", label_of(map, cell), label_of(map, map->grid.neighbours[cell][side]));
}

static json_t *write_edges(const HexMap *map) {
    json_t *edges = json_object();
    for (int kind = 0; map->legend->edges[kind]; kind++) {
        json_t *pairs = json_array();
        for (Cell cell = 0; cell < map->grid.cell_count; cell++)
            for (int side = 0; side < HEX_SIDES / 2; side++)
                if (map->edges[cell][side] >> kind & 1)
                    append(pairs, hex_map_write_edge(map, cell, side));
        put_filled(edges, map->legend->edges[kind], pairs);
    }
    return edges;
}

static json_t *write_roads(const HexMap *map, int kind) {
    json_t *roads = json_array();
    for (int i = 0; i < map->road_count; i++) {
        if (map->roads[i].kind != kind)
            continue;
        json_t *cells = json_array();
        for (int step = 0; step < map->roads[i].length; step++)
            append(cells, label_of(map, map->roads[i].cells[step]));
        append(roads, cells);
    }
    return roads;
}

static json_t *write_places(const HexMap *map) {
    json_t *places = json_object();
    for (Cell cell = 0; cell < map->grid.cell_count; cell++) {
        json_t *label = map->places[cell] ? label_of(map, cell) : NULL;
        if (label)
            put_string(places, json_string_value(label), map->places[cell]);
        json_decref(label);
    }
    return places;
}

json_t *hex_map_write(const HexMap *map) {
    const HexLayout *layout = &map->grid.layout;
    json_t *written = json_pack("{si si}", "columns", layout->columns, "rows", layout->rows);
    put_string(written, "hexes", layout->flat_topped ? "flat" : NULL);
    put_string(written, "shifted", layout->odd_shifted ? "odd" : NULL);
    put_string(written, "labels", layout->digit_labels ? "digits" : NULL);
    if (layout->trimmed != map->legend->layout.trimmed)
        put(written, "trimmed", json_boolean(layout->trimmed));
    put_filled(written, "terrain", write_terrain(map));
    put_filled(written, "edges", write_edges(map));
    put_filled(written, "roads", write_roads(map, ROAD));
    put_filled(written, "highways", write_roads(map, HIGHWAY));
    put_filled(written, "places", write_places(map));
    return written;
}

static json_t *draw_cell(const HexMap *map, Cell cell) {
    Point centre = hex_centre(&map->grid, cell);
    return json_pack("{so si si ss ss*}", "id", label_of(map, cell), "x", centre.x, "y", centre.y,
                     "ground", map->legend->grounds[map->ground[cell]], "place", map->places[cell]);
}

json_t *hex_map_draw(const HexMap *map) {
    const HexGrid *grid = &map->grid;
    json_t *cells = json_array();
    for (Cell cell = 0; cell < grid->cell_count; cell++)
        if (hex_exists(grid, cell))
            append(cells, draw_cell(map, cell));
    Point extent = hex_extent(grid);
    return json_pack("{ss sb si si so so so so}", "kind", "hex", "flat", grid->layout.flat_topped,
                     "width", extent.x, "height", extent.y, "cells", cells, "edges",
                     write_edges(map), "roads", write_roads(map, ROAD), "highways",
                     write_roads(map, HIGHWAY));
}
