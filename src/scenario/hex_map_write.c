#include "scenario/hex_map.h"

#include "game/noun.h"

static json_t *label_of(const Scenario *scenario, Cell cell) {
    return noun_to_json(&noun_hex, scenario, cell);
}

static json_t *write_terrain(const Scenario *scenario) {
    const HexMap *map = scenario->hexes;
    json_t *terrain = json_object();
    for (int ground = 1; map->legend->grounds[ground]; ground++) {
        json_t *cells = json_array();
        for (Cell cell = 0; cell < map->grid.cell_count; cell++)
            if (map->ground[cell] == ground)
                append(cells, label_of(scenario, cell));
        put_filled(terrain, map->legend->grounds[ground], cells);
    }
    return terrain;
}

json_t *hex_map_write_edge(const Scenario *scenario, Cell cell, int side) {
    return json_pack("[oo]", label_of(scenario, cell),
                     label_of(scenario, scenario->hexes->grid.neighbours[cell][side]));
}

static json_t *write_edges(const Scenario *scenario) {
    const HexMap *map = scenario->hexes;
    json_t *edges = json_object();
    for (int kind = 0; map->legend->edges[kind]; kind++) {
        json_t *pairs = json_array();
        for (Cell cell = 0; cell < map->grid.cell_count; cell++)
            for (int side = 0; side < HEX_SIDES / 2; side++)
                if (map->edges[cell][side] >> kind & 1)
                    append(pairs, hex_map_write_edge(scenario, cell, side));
        put_filled(edges, map->legend->edges[kind], pairs);
    }
    return edges;
}

static json_t *write_roads(const Scenario *scenario, int kind) {
    const HexMap *map = scenario->hexes;
    json_t *roads = json_array();
    for (int i = 0; i < map->road_count; i++) {
        if (map->roads[i].kind != kind)
            continue;
        json_t *cells = json_array();
        for (int step = 0; step < map->roads[i].length; step++)
            append(cells, label_of(scenario, map->roads[i].cells[step]));
        append(roads, cells);
    }
    return roads;
}

static json_t *write_places(const Scenario *scenario) {
    const HexMap *map = scenario->hexes;
    json_t *places = json_object();
    for (Cell cell = 0; cell < map->grid.cell_count; cell++) {
        json_t *label = map->places[cell] ? label_of(scenario, cell) : NULL;
        if (label)
            put_string(places, json_string_value(label), map->places[cell]);
        json_decref(label);
    }
    return places;
}

json_t *hex_map_write(const Scenario *scenario) {
    const HexLayout *layout = &scenario->hexes->grid.layout;
    json_t *map = json_pack("{si si}", "columns", layout->columns, "rows", layout->rows);
    put_string(map, "hexes", layout->flat_topped ? "flat" : NULL);
    put_string(map, "shifted", layout->odd_shifted ? "odd" : NULL);
    put_string(map, "labels", layout->digit_labels ? "digits" : NULL);
    if (layout->trimmed != scenario->hexes->legend->layout.trimmed)
        put(map, "trimmed", json_boolean(layout->trimmed));
    put_filled(map, "terrain", write_terrain(scenario));
    put_filled(map, "edges", write_edges(scenario));
    put_filled(map, "roads", write_roads(scenario, ROAD));
    put_filled(map, "highways", write_roads(scenario, HIGHWAY));
    put_filled(map, "places", write_places(scenario));
    return map;
}

static json_t *draw_cell(const Scenario *scenario, Cell cell) {
    const HexMap *map = scenario->hexes;
    Point centre = hex_centre(&map->grid, cell);
    return json_pack("{so si si ss ss*}", "id", label_of(scenario, cell), "x", centre.x, "y",
                     centre.y, "ground", map->legend->grounds[map->ground[cell]], "place",
                     map->places[cell]);
}

json_t *hex_map_draw(const Scenario *scenario) {
    const HexGrid *grid = &scenario->hexes->grid;
    json_t *cells = json_array();
    for (Cell cell = 0; cell < grid->cell_count; cell++)
        if (hex_exists(grid, cell))
            append(cells, draw_cell(scenario, cell));
    Point extent = hex_extent(grid);
    return json_pack("{ss sb si si so so so so}", "kind", "hex", "flat", grid->layout.flat_topped,
                     "width", extent.x, "height", extent.y, "cells", cells, "edges",
                     write_edges(scenario), "roads", write_roads(scenario, ROAD), "highways",
                     write_roads(scenario, HIGHWAY));
}
