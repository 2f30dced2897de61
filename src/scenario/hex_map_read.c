#include "scenario/hex_map.h"

#include "game/noun.h"

static bool is_second(Reader *reader, const Node *node, const char *const *pair, bool fallback) {
    return node ? read_keyword(reader, node, node->name, pair, fallback) == 1 : fallback;
}

// A faulty size counts as the largest, so that the rest of the file can still be checked.
static HexLayout read_layout(HexLayout layout, const Node *node, Reader *reader) {
    const Node *columns = node_get(node, "columns"), *rows = node_get(node, "rows");
    layout.columns =
        columns ? read_number(reader, columns, 2, GRID_LIMIT, GRID_LIMIT) : layout.columns;
    layout.rows = rows ? read_number(reader, rows, 2, GRID_LIMIT, GRID_LIMIT) : layout.rows;
    layout.flat_topped =
        is_second(reader, node_get(node, "hexes"), WORDS("pointed", "flat"), false);
    layout.odd_shifted = is_second(reader, node_get(node, "shifted"), WORDS("even", "odd"), false);
    layout.digit_labels =
        is_second(reader, node_get(node, "labels"), WORDS("letters", "digits"), false);
    layout.trimmed = read_flag(reader, node_get(node, "trimmed"), layout.trimmed);
    return layout;
}

static Cell read_cell(const Scenario *scenario, const Node *node, Reader *reader) {
    return read_noun(reader, node, &noun_hex, scenario, NO_CELL);
}

static void lay_ground(const Scenario *scenario, int ground, const Node *node, Reader *reader) {
    const HexMap *map = scenario->hexes;
    Cell cell = read_cell(scenario, node, reader);
    if (cell == NO_CELL)
        return;
    int under = map->ground[cell];
    int result = under == 0 || under == ground ? ground
                 : !map->legend->combine       ? -1
                                               : map->legend->combine(under, ground);
    if (result >= 0)
        map->ground[cell] = (uint8_t)result;
    else
        fault(reader->faults, node->place, "%s is both %s and %s; keep one", node->text,
              map->legend->grounds[under], map->legend->grounds[ground]);
}

bool hex_map_read_edge(const Scenario *scenario, const Node *node, Cell *cell, int *side,
                       Reader *reader) {
    if (node->kind != NODE_LIST || node->count != 2)
        return fault(reader->faults, node->place,
                     "a hexside is a pair of neighbours in a list, such as [[E5, E4]]");
    *cell = read_cell(scenario, node->items[0], reader);
    Cell other = read_cell(scenario, node->items[1], reader);
    if (*cell == NO_CELL || other == NO_CELL)
        return false;
    *side = hex_side_toward(&scenario->hexes->grid, *cell, other);
    return *side >= 0 || fault(reader->faults, node->place,
                               "%s and %s do not touch; name the two hexes that share the side",
                               node->items[0]->text, node->items[1]->text);
}

static void lay_edge(const Scenario *scenario, int kind, const Node *node, Reader *reader) {
    const HexMap *map = scenario->hexes;
    Cell cell = NO_CELL;
    int side = 0;
    if (!hex_map_read_edge(scenario, node, &cell, &side, reader))
        return;
    map->edges[cell][side] |= 1U << kind;
    map->edges[map->grid.neighbours[cell][side]][hex_opposite(side)] |= 1U << kind;
}

typedef void Lay(const Scenario *scenario, int kind, const Node *node, Reader *reader);

static void read_layer(const Scenario *scenario, const Node *layer, const char *what,
                       const char *const *kinds, Lay *lay, Reader *reader) {
    for (int i = 0, count = read_pairs(reader, layer); i < count; i++) {
        const Node *list = node_value(layer, i);
        int kind = read_keyword(reader, node_key(layer, i), what, kinds, -1);
        for (int item = 0; kind >= 0 && item < node_length(list); item++)
            lay(scenario, kind, node_item(list, item), reader);
    }
}

static bool lay_way(const HexMap *map, int kind, Cell from, Cell to) {
    int side = hex_side_toward(&map->grid, from, to);
    if (side >= 0 && kind > map->ways[from][side])
        map->ways[from][side] = map->ways[to][hex_opposite(side)] = (uint8_t)kind;
    return side >= 0;
}

static Road read_road(const Scenario *scenario, int kind, const Node *list, Reader *reader) {
    Road road = {.kind = kind, .cells = read_room(reader, node_length(list), sizeof(Cell))};
    if (node_length(list) < 2)
        fault(reader->faults, list->place, "a road is a list of hexes, such as [[A5, B5, C5]]");
    for (Cell last = NO_CELL; road.cells && road.length < node_length(list); road.length++) {
        const Node *node = node_item(list, road.length);
        Cell cell = read_cell(scenario, node, reader);
        if (cell != NO_CELL && last != NO_CELL && !lay_way(scenario->hexes, kind, last, cell))
            fault(reader->faults, node->place,
                  "%s does not touch the hex before it; list every hex of the road", node->text);
        road.cells[road.length] = last = cell;
    }
    return road;
}

static void read_places(const Scenario *scenario, const Node *places, Reader *reader) {
    for (int i = 0, count = read_pairs(reader, places); i < count; i++) {
        Node label = *node_key(places, i);
        label.text = label.name;
        Cell cell = read_cell(scenario, &label, reader);
        if (cell != NO_CELL)
            scenario->hexes->places[cell] = read_text(reader, node_value(places, i), NULL);
    }
}

static HexMap *make_map(const HexLegend *legend, HexLayout layout, int roads, Reader *reader) {
    HexMap *map = read_room(reader, 1, sizeof *map);
    if (!map || !hex_grid_make(&map->grid, layout, reader->arena))
        return NULL;
    map->legend = legend;
    map->ground = read_room(reader, map->grid.cell_count, sizeof *map->ground);
    map->edges = read_room(reader, map->grid.cell_count, sizeof *map->edges);
    map->ways = read_room(reader, map->grid.cell_count, sizeof *map->ways);
    map->places = read_room(reader, map->grid.cell_count, sizeof(char *));
    map->roads = read_room(reader, roads, sizeof *map->roads);
    map->road_count = roads;
    return map->ground && map->edges && map->ways && map->places && map->roads ? map : NULL;
}

bool hex_map_read(Scenario *scenario, const HexLegend *legend, const Node *node, Reader *reader) {
    read_mapping(reader, node,
                 WORDS("columns", "rows", "hexes", "shifted", "trimmed", "labels", "terrain",
                       "edges", "roads", "highways", "places"));
    HexLayout layout = read_layout(legend->layout, node, reader);
    const Node *roads = node_get(node, "roads"), *highways = node_get(node, "highways");
    HexMap *map = make_map(legend, layout, node_length(roads) + node_length(highways), reader);
    if (!map)
        return false;
    scenario->hexes = map;
    read_layer(scenario, node_get(node, "terrain"), "ground", legend->grounds, lay_ground, reader);
    read_layer(scenario, node_get(node, "edges"), "hexside", legend->edges, lay_edge, reader);
    for (int i = 0; i < node_length(roads); i++)
        map->roads[i] = read_road(scenario, ROAD, node_item(roads, i), reader);
    for (int i = 0; i < node_length(highways); i++)
        map->roads[node_length(roads) + i] =
            read_road(scenario, HIGHWAY, node_item(highways, i), reader);
    read_places(scenario, node_get(node, "places"), reader);
    return true;
}
