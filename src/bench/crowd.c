// Ten times the units at the same density: a scenario copied five times across and twice down.
#include "bench/bench.h"

#include "engine/hexes.h"

#include <string.h>

enum { ACROSS = 5, COPIES = 10 };

typedef struct {
    const Scenario *scenario;
    const json_t *areas;     // their ids, as keys
    HexGrid grid;            // of the whole
    int copy, width, height; // of one copy, in hexes or inches
} Copier;

static json_t *moved_hex(const Copier *copier, const char *label) {
    const HexGrid *grid = &copier->scenario->hexes->grid;
    Text why = {0}, moved = {0};
    Cell cell = hex_read_label(grid, label, &why);
    text_free(&why);
    if (cell == NO_CELL)
        return NULL;
    hex_write_label(&copier->grid,
                    hex_cell(&copier->grid,
                             hex_column(grid, cell) + copier->copy % ACROSS * copier->width,
                             hex_row(grid, cell) + copier->copy / ACROSS * copier->height),
                    &moved);
    return string_from(&moved);
}

static json_t *copy_of(const Copier *copier, const char *key, json_t *value) {
    const char *text = json_string_value(value), *inner = NULL;
    json_t *copy = json_is_array(value)    ? json_array()
                   : json_is_object(value) ? json_object()
                                           : NULL,
           *item = NULL;
    bool names = word_find(key, WORDS("id", "division", "corps", "line", "home", "wing", "leader",
                                      "attached", "of")) >= 0;
    if (text && (names || (json_object_get(copier->areas, text) && !word_is(key, "name"))))
        return json_sprintf("%s-%d", text, copier->copy);
    if (text && copier->scenario->hexes && !word_is(key, "name") &&
        (item = moved_hex(copier, text)))
        return item;
    if (json_array_size(value) == 2 && json_is_number(json_array_get(value, 0))) {
        int across = copier->copy % ACROSS * copier->width,
            down = copier->copy / ACROSS * copier->height;
        json_decref(copy);
        return json_pack("[ff]", json_number_value(json_array_get(value, 0)) + across,
                         json_number_value(json_array_get(value, 1)) + down);
    }
    EACH_JSON(item, value)
        append(copy, copy_of(copier, key, item));
    json_object_foreach(value, inner, item) {
        put(copy, inner, copy_of(copier, inner, item));
    }
    return copy ? copy : json_incref(value);
}

// Replaces each list in a mapping, or in the mappings under it, with its ten copies.
static void multiply(Copier *copier, json_t *mapping) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(mapping, key, value) {
        json_t *copies = json_array();
        multiply(copier, value);
        for (copier->copy = 0; json_is_array(value) && copier->copy < COPIES; copier->copy++) {
            json_t *copy = copy_of(copier, key, value);
            json_array_extend(copies, copy);
            json_decref(copy);
        }
        if (json_is_array(value))
            json_object_set(mapping, key, copies);
        json_decref(copies);
    }
}

static void measure_map(Copier *copier, json_t *map, json_t *areas, Arena *arena) {
    const Scenario *scenario = copier->scenario;
    json_t *area = NULL, *point = NULL;
    EACH_JSON(area, json_object_get(map, "areas")) {
        put(areas, string_at(area, "id"), json_true());
        EACH_JSON(point, json_object_get(area, "points")) {
            copier->width = max(copier->width, (int)json_number_value(json_array_get(point, 0)));
            copier->height = max(copier->height, (int)json_number_value(json_array_get(point, 1)));
        }
    }
    if (scenario->areas)
        return;
    const char *across = scenario->hexes ? "columns" : "width",
               *down = scenario->hexes ? "rows" : "depth";
    copier->width =
        (int)real_at(map, across) + (scenario->hexes ? (int)real_at(map, across) % 2 : 0);
    copier->height = (int)real_at(map, down) + (scenario->hexes ? (int)real_at(map, down) % 2 : 0);
    put_number(map, across, (json_int_t)copier->width * ACROSS);
    put_number(map, down, (json_int_t)copier->height * (COPIES / ACROSS));
    if (!scenario->hexes)
        return;
    HexLayout layout = scenario->hexes->grid.layout;
    layout.columns = copier->width * ACROSS;
    layout.rows = copier->height * (COPIES / ACROSS);
    hex_grid_make(&copier->grid, layout, arena);
}

// Only the first copy keeps its objectives and its overall commanders.
json_t *crowd_tenfold(const Scenario *scenario) {
    json_t *root = scenario_write(scenario, scenario->opening, false), *areas = json_object(),
           *unit = NULL;
    json_t *repeated = json_object(), *map = json_object_get(root, "map");
    Copier copier = {.scenario = scenario, .areas = areas};
    Arena arena = {0};
    measure_map(&copier, map, areas, &arena);
    for (const char *const *key = WORDS("state", "zone"); *key; key++)
        json_object_del(root, *key);
    json_object_del(map, "places");
    put(root, "objectives", copy_of(&copier, "objectives", json_object_get(root, "objectives")));
    EACH_JSON(unit, json_object_get(root, "units"))
        for (const char *const *key = WORDS("turn", "marks", "spent"); *key; key++)
            json_object_del(unit, *key);
    for (const char *const *key = WORDS("units", "map", "corps", "bases"); *key; key++)
        json_object_set(repeated, *key, json_object_get(root, *key));
    multiply(&copier, repeated);
    json_object_update_new(root, repeated);
    EACH_JSON(unit, json_object_get(root, "units"))
        if ((int)unit_index >= scenario->piece_count &&
            word_is(string_at(unit, "type"), "overall-commander"))
            put_string(unit, "type", "wing-commander");
    if (json_object_get(root, "flags"))
        put_number(root, "flags", COPIES * COPIES / 2);
    json_decref(areas);
    arena_free(&arena);
    return root;
}
