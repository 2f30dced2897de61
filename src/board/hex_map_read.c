#include "board/hex_map.h"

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

static Cell read_cell(const HexMap *map, const Node *node, Reader *reader) {
    const char *label = read_scalar(reader, node);
    Text why = {0};
    Cell cell = label ? hex_read_label(&map->grid, label, &why) : NO_CELL;
    if (label && cell == NO_CELL)
        diagnose(reader->diagnostics, node->location, "%s", text_of(&why));
    text_free(&why);
    return cell;
}

static void lay_ground(const HexMap *map, int ground, const Node *node, Reader *reader) {
    Cell cell = read_cell(map, node, reader);
    if (cell == NO_CELL)
        return;
    int under = map->ground[cell];
    int result = under == 0 || under == ground ? ground
                 : !map->legend->combine       ? -1
                                               : map->legend->combine(under, ground);
    if (result >= 0)
        map->ground[cell] = (uint8_t)result;
    else
        diagnose(reader->diagnostics, node->location, "%s is both %s and %s; keep one", node->text,
                 map->legend->grounds[under], map->legend->grounds[ground]);
}

bool hex_map_read_edge(const HexMap *map, const Node *node, Cell *cell, int *side, Reader *reader) {
    if (node->kind != NODE_LIST || node->count != 2)
        return diagnose(reader->diagnostics, node->location,
                        "a hexside is a pair of neighbours in a list, such as [[E5, E4]]");
    *cell = read_cell(map, node->items[0], reader);
    Cell other = read_cell(map, node->items[1], reader);
    if (*cell == NO_CELL || other == NO_CELL)
        return false;
    *side = hex_side_toward(&map->grid, *cell, other);
    return *side >= 0 || diagnose(reader->diagnostics, node->location,
                                  "%s and %s do not touch; name the two hexes that share the side",
                                  node->items[0]->text, node->items[1]->text);
}

static void lay_edge(const HexMap *map, int kind, const Node *node, Reader *reader) {
    Cell cell = NO_CELL;
    int side = 0;
    if (!hex_map_read_edge(map, node, &cell, &side, reader))
        return;
    map->edges[cell][side] |= 1U << kind;
    map->edges[map->grid.neighbours[cell][side]][hex_opposite(side)] |= 1U << kind;
}

typedef void Lay(const HexMap *map, int kind, const Node *node, Reader *reader);

static void read_layer(const HexMap *map, const Node *layer, const char *what,
                       const char *const *kinds, Lay *lay, Reader *reader) {
    for (int i = 0, count = read_pairs(reader, layer); i < count; i++) {
        const Node *list = node_value(layer, i);
        int kind = read_keyword(reader, node_key(layer, i), what, kinds, -1);
        for (int item = 0; kind >= 0 && item < node_length(list); item++)
            lay(map, kind, node_item(list, item), reader);
    }
}

static bool lay_way(const HexMap *map, int kind, Cell from, Cell to) {
    int side = hex_side_toward(&map->grid, from, to);
    if (side >= 0 && kind > map->ways[from][side])
        map->ways[from][side] = map->ways[to][hex_opposite(side)] = (uint8_t)kind;
    return side >= 0;
}

static Road read_road(const HexMap *map, int kind, const Node *list, Reader *reader) {
    Road road = {.kind = kind, .cells = read_room(reader, node_length(list), sizeof(Cell))};
    if (node_length(list) < 2)
        diagnose(reader->diagnostics, list->location,
                 "a road is a list of hexes, such as [[A5, B5, C5]]");
    for (Cell last = NO_CELL; road.cells && road.length < node_length(list); road.length++) {
        const Node *node = node_item(list, road.length);
        Cell cell = read_cell(map, node, reader);
        if (cell != NO_CELL && last != NO_CELL && !lay_way(map, kind, last, cell))
            diagnose(reader->diagnostics, node->location,
                     "%s does not touch the hex before it; list every hex of the road", node->text);
        road.cells[road.length] = last = cell;
    }
    return road;
}

static void read_places(const HexMap *map, const Node *places, Reader *reader) {
    for (int i = 0, count = read_pairs(reader, places); i < count; i++) {
        Node label = *node_key(places, i);
        label.text = label.name;
        Cell cell = read_cell(map, &label, reader);
        if (cell != NO_CELL)
            map->places[cell] = read_text(reader, node_value(places, i), NULL);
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

const HexMap *hex_map_read(const HexLegend *legend, const Node *node, Reader *reader) {
    read_mapping(reader, node,
                 WORDS("columns", "rows", "hexes", "shifted", "trimmed", "labels", "terrain",
                       "edges", "roads", "highways", "places"));
    HexLayout layout = read_layout(legend->layout, node, reader);
    const Node *roads = node_get(node, "roads"), *highways = node_get(node, "highways");
    HexMap *map = make_map(legend, layout, node_length(roads) + node_length(highways), reader);
    if (!map)
        return NULL;
    read_layer(map, node_get(node, "terrain"), "ground", legend->grounds, lay_ground, reader);
    read_layer(map, node_get(node, "edges"), "hexside", legend->edges, lay_edge, reader);
    for (int i = 0; i < node_length(roads); i++)
        map->roads[i] = read_road(map, ROAD, node_item(roads, i), reader);
    for (int i = 0; i < node_length(highways); i++)
        map->roads[node_length(roads) + i] =
            read_road(map, HIGHWAY, node_item(highways, i), reader);
    read_places(map, node_get(node, "places"), reader);
    return map;
}
