// Places for a roster that gives none: in rows from each side's home edge, to be moved later.
#include "base/numbers.h"
#include "board/area_map.h"
#include "board/table_map.h"
#include "engine/argument.h"
#include "engine/hexes.h"
#include "import/sheet.h"

enum { FRONTAGE = 12, RANK_DEPTH = 2, FIRST_RANK = 4 }; // inches

static bool is_taken(const Scenario *base, Point place, int margin) {
    for (int piece = 0; piece < base->piece_count; piece++) {
        Point other = {INT16_MIN, INT16_MIN};
        base->rules->locate(base, base->opening, piece, &other);
        if (abs(other.x - place.x) <= margin * FRONTAGE / 2 &&
            abs(other.y - place.y) <= margin * RANK_DEPTH / 2)
            return true;
    }
    return false;
}

// Each gives the next free place, and moves `next` past it. NULL if there is none.
static json_t *next_hex(const Scenario *base, int side, int *next) {
    const HexGrid *grid = grid_of(base);
    while (*next < grid->cell_count / 2) {
        Cell cell = side == SIDE_FIRST ? grid->cell_count - 1 - (*next)++ : (*next)++;
        if (hex_exists(grid, cell) && base->hexes->ground[cell] == 0 &&
            !is_taken(base, hex_centre(grid, cell), 0))
            return argument_to_json(&argument_hex, base, cell);
    }
    return NULL;
}

static json_t *next_place(const Scenario *base, int side, int *next) {
    Vec size = base->table->size;
    int abreast = max(1, size.x / (FRONTAGE * INCH));
    for (;;) {
        int from_edge = (FIRST_RANK + *next / abreast * RANK_DEPTH) * INCH;
        Vec place = {size.x / (2 * abreast) * (2 * ((*next)++ % abreast) + 1),
                     side == SIDE_FIRST ? from_edge : size.y - from_edge};
        if (from_edge >= size.y / 2)
            return NULL;
        if (!is_taken(base, table_point(base->table, place), POINT_SCALE))
            return table_place_to_json(place);
    }
}

static json_t *home_area(const Scenario *base, int side) {
    const AreaMap *map = base->areas;
    int home = side == SIDE_FIRST ? 0 : map->count - 1;
    for (int area = 0; area < map->count; area++)
        if ((area_centre(map, area).y - area_centre(map, home).y) * (side == SIDE_FIRST ? 1 : -1) >
            0)
            home = area;
    return json_string(map->ids[home]);
}

void roster_deploy(Import *import, Node *units, int first) {
    const Scenario *base = import->base;
    const char *first_side = node_item(node_get(import->root, "sides"), 0)->text;
    int next[SIDE_COUNT] = {0};
    for (int i = first; i < min(units->count, UNIT_LIMIT); i++) {
        Node *unit = (Node *)units->items[i];
        const Node *named = node_get(unit, "side");
        int side = named && word_is(named->text, first_side) ? SIDE_FIRST : SIDE_SECOND;
        json_t *place = base->hexes   ? next_hex(base, side, &next[side])
                        : base->table ? next_place(base, side, &next[side])
                                      : home_area(base, side);
        if (place)
            node_put(import->reader, unit, "at",
                     node_from_json(import->reader, place, unit->location));
        json_decref(place);
    }
    import_warn(import,
                "The roster has no column \"at\", so its units stand along their home edges.");
}
