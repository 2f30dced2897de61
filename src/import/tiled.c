// A hexagonal map from Tiled. A tile's ground is its class, or else its layer's name.
#include "base/numbers.h"
#include "engine/argument.h"
#include "engine/hexes.h"
#include "import/import.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { TILE_BITS = 0x0FFFFFFF, PLACE_LIMIT = 1000000, UNNAMED_LIMIT = 200 };
enum { TILES_IN_ALL = SCENARIO_MEBIBYTES * MEBIBYTE / 4 };

// A layer, or one chunk of an endless one.
typedef struct {
    int x, y, width, height;
    int ground; // that its layer is named after, or -1
    uint32_t *tiles;
} Patch;

typedef struct {
    Import *import;
    Reader *reader;
    const HexLegend *legend;
    json_t *classes; // by tile number
    json_t *unnamed; // how many hexes each such tile covers
    Patch *patches;
    size_t patch_count, patch_capacity;
    int tile_count;
    size_t fetched; // bytes of all the tilesets
} Tiled;

static const char *text_at(const Node *mapping, const char *key) {
    const Node *node = node_get(mapping, key);
    return node && node->text && *node->text ? node->text : NULL;
}

static const char *class_of(const Node *tile) {
    const Node *properties = node_get(tile, "properties");
    for (int i = 0; i < node_length(properties); i++) {
        const char *name = text_at(node_item(properties, i), "name");
        if (name && word_find(name, WORDS("ground", "terrain")) >= 0)
            return text_at(node_item(properties, i), "value");
    }
    return text_at(tile, "class") ? text_at(tile, "class") : text_at(tile, "type");
}

static const Node *fetch_tileset(Tiled *tiled, const Node *source) {
    size_t size = 0;
    const char *encoding = tiled->import->encoding;
    char *bytes = tiled->import->fetch(tiled->import->context, source->text, &size, &encoding);
    if (!bytes) {
        import_warn(
            tiled->import,
            "The tileset %s is not at hand, so its tiles have no names. Keep it beside the map, or drop both files together.",
            source->text);
        return NULL;
    }
    Diagnostics diagnostics = {0};
    Reader reader = {tiled->reader->arena, &diagnostics};
    Text text = {0};
    const Node *tileset = NULL;
    tiled->fetched += size;
    if (tiled->fetched > (size_t)SCENARIO_MEBIBYTES * MEBIBYTE)
        diagnose(tiled->reader->diagnostics, source->location,
                 "the tilesets are over the limit of %d MiB", SCENARIO_MEBIBYTES);
    else if (import_decode(bytes, size, encoding, &text, &diagnostics))
        tileset = text.chars[strspn(text.chars, " \t\n")] == '<'
                      ? tmx_parse(text.chars, text.length, &reader)
                      : document_parse(text.chars, text.length, SCENARIO_LIMIT, reader.arena,
                                       &diagnostics);
    if (diagnostics.count > 0)
        diagnose(tiled->reader->diagnostics, source->location,
                 "the tileset %s cannot be read, at its line %d: %s", source->text,
                 diagnostics.kept[0].location.line, text_of(&diagnostics.kept[0].text));
    diagnostics_free(&diagnostics);
    text_free(&text);
    free(bytes);
    return tileset;
}

static void name_tile(const Tiled *tiled, int64_t tile, const char *name) {
    char key[24];
    snprintf(key, sizeof key, "%" PRId64, tile);
    put_string(tiled->classes, key, name);
}

static void read_tilesets(Tiled *tiled, const Node *list) {
    enum { TILESET_LIMIT = 64 };
    if (node_length(list) > TILESET_LIMIT)
        diagnose(tiled->reader->diagnostics, list->location,
                 "the tilesets are over the limit of %d", TILESET_LIMIT);
    for (int i = 0; i < node_length(list) && tiled->reader->diagnostics->count == 0; i++) {
        const Node *tileset = node_item(list, i);
        int64_t first = read_number(tiled->reader, node_get(tileset, "firstgid"), 1, TILE_BITS, 1);
        const Node *tiles =
            node_get(text_at(tileset, "source") ? fetch_tileset(tiled, node_get(tileset, "source"))
                                                : tileset,
                     "tiles");
        for (int j = 0, id = 0; j < node_length(tiles); j++) {
            const Node *tile = node_item(tiles, j);
            if (text_at(tile, "id") && word_number(text_at(tile, "id"), &id))
                name_tile(tiled, first + id, class_of(tile));
        }
    }
    json_t *naming = NULL;
    EACH_JSON(naming, tiled->import->tiles) {
        char *rest = NULL;
        long tile = strtol(json_string_value(naming), &rest, 10);
        if (*rest != '=' || tile < 1)
            diagnose(tiled->reader->diagnostics, NOWHERE,
                     "\"%s\" names no tile; write it as 5=woods", json_string_value(naming));
        else if (word_find(rest + 1, tiled->legend->grounds) < 0)
            diagnose_unknown(tiled->reader->diagnostics, NOWHERE, "ground", rest + 1,
                             tiled->legend->grounds);
        else
            name_tile(tiled, tile, rest + 1);
    }
}

static int read_extent(Reader *reader, const Node *node, const char *key) {
    const Node *given = read_required(reader, node, key);
    int extent = read_number(reader, given, 1, INT32_MAX, 1);
    if (extent > GRID_LIMIT)
        diagnose(reader->diagnostics, given->location,
                 "a %s of %d is over the limit of %d by %d hexes", key, extent, GRID_LIMIT,
                 GRID_LIMIT);
    return min(extent, GRID_LIMIT);
}

static void read_patch(Tiled *tiled, const Node *layer, const Node *node, int ground) {
    Reader *reader = tiled->reader;
    int before = reader->diagnostics->count;
    Patch patch = {.x = read_number(reader, node_get(node, "x"), -PLACE_LIMIT, PLACE_LIMIT, 0),
                   .y = read_number(reader, node_get(node, "y"), -PLACE_LIMIT, PLACE_LIMIT, 0),
                   .width = read_extent(reader, node, "width"),
                   .height = read_extent(reader, node, "height"),
                   .ground = ground};
    const Node *data = read_required(reader, node, "data");
    tiled->tile_count += patch.width * patch.height;
    if (tiled->tile_count > TILES_IN_ALL)
        diagnose(reader->diagnostics, node->location, "the layers expand past the limit of %d MiB",
                 SCENARIO_MEBIBYTES);
    patch.tiles = reader->diagnostics->count == before
                      ? read_room(reader, patch.width * patch.height, sizeof(uint32_t))
                      : NULL;
    if (!data || !patch.tiles ||
        !tiled_read_data(reader, layer, data, patch.tiles, patch.width * patch.height))
        return;
    Patch *patches =
        array_grow(tiled->patches, tiled->patch_count, &tiled->patch_capacity, sizeof patch);
    if (patches)
        (tiled->patches = patches)[tiled->patch_count++] = patch;
    else
        diagnose_no_memory(reader->diagnostics);
}

static bool has_room(const Tiled *tiled) {
    return tiled->tile_count <= TILES_IN_ALL &&
           tiled->reader->diagnostics->count < DIAGNOSTIC_LIMIT;
}

// The layers of a group inherit its name.
static void read_layers(Tiled *tiled, const Node *list, int inherited) {
    for (int i = 0; i < node_length(list) && has_room(tiled); i++) {
        const Node *layer = node_item(list, i), *chunks = node_get(layer, "chunks");
        const char *name = text_at(layer, "name") ? text_at(layer, "name") : "";
        int ground = word_find(name, tiled->legend->grounds);
        ground = ground < 0 && text_at(layer, "class")
                     ? word_find(text_at(layer, "class"), tiled->legend->grounds)
                     : ground;
        ground = ground < 0 ? inherited : ground;
        for (int j = 0; j < node_length(chunks) && has_room(tiled); j++)
            read_patch(tiled, layer, node_item(chunks, j), ground);
        if (!chunks && node_get(layer, "data"))
            read_patch(tiled, layer, layer, ground);
        else if (node_get(layer, "layers"))
            read_layers(tiled, node_get(layer, "layers"), ground);
        else if (!chunks)
            import_warn(tiled->import, "Left out: the layer \"%s\", which holds no tiles.", name);
    }
}

// The box around an endless map's tiles. It starts on even rows and columns, to keep the stagger.
static Patch bound_tiles(const Tiled *tiled) {
    int low[] = {INT32_MAX, INT32_MAX}, high[] = {INT32_MIN, INT32_MIN};
    for (const Patch *patch = tiled->patches; patch && patch < tiled->patches + tiled->patch_count;
         patch++)
        for (int i = 0; i < 2 * patch->width * patch->height; i++) {
            int at = i % 2 ? patch->y + i / 2 / patch->width : patch->x + i / 2 % patch->width;
            low[i % 2] = patch->tiles[i / 2] ? min(low[i % 2], at - (at & 1)) : low[i % 2];
            high[i % 2] = patch->tiles[i / 2] ? max(high[i % 2], at) : high[i % 2];
        }
    return low[0] > high[0] ? (Patch){0}
                            : (Patch){.x = low[0],
                                      .y = low[1],
                                      .width = high[0] - low[0] + 1,
                                      .height = high[1] - low[1] + 1};
}

static int ground_of(const Tiled *tiled, const Patch *patch, uint32_t tile) {
    char key[24];
    snprintf(key, sizeof key, "%" PRIu32, tile);
    const char *name = string_at(tiled->classes, key);
    int ground = name ? word_find(name, tiled->legend->grounds) : -1;
    if (ground < 0 && patch->ground < 0 &&
        (json_object_size(tiled->unnamed) < UNNAMED_LIMIT || json_object_get(tiled->unnamed, key)))
        put_number(tiled->unnamed, key, number_at(tiled->unnamed, key) + 1);
    return ground < 0 ? patch->ground : ground;
}

// A higher layer covers a lower one.
static json_t *paint(const Tiled *tiled, const HexGrid *grid, Patch box, Location location) {
    bool outside = false;
    uint8_t *grounds = read_room(tiled->reader, grid->cell_count, 1);
    for (const Patch *patch = tiled->patches;
         grounds && patch && patch < tiled->patches + tiled->patch_count; patch++)
        for (int i = 0; i < patch->width * patch->height; i++) {
            Cell cell = hex_cell(grid, patch->x + i % patch->width - box.x,
                                 patch->y + i / patch->width - box.y);
            uint32_t tile = patch->tiles[i] & TILE_BITS;
            int ground = tile == 0 || cell == NO_CELL ? -1 : ground_of(tiled, patch, tile);
            outside |= tile != 0 && cell == NO_CELL;
            if (ground >= 0)
                grounds[cell] = (uint8_t)ground;
        }
    if (outside)
        diagnose(tiled->reader->diagnostics, location,
                 "a layer has tiles outside the map's %d by %d hexes; in Tiled, resize the map",
                 box.width, box.height);
    json_t *terrain = json_object();
    for (int ground = 1; grounds && tiled->legend->grounds[ground]; ground++) {
        json_t *labels = json_array();
        for (Cell cell = 0; cell < grid->cell_count; cell++) {
            Text label = {0};
            if (grounds[cell] != ground)
                continue;
            hex_write_label(grid, cell, &label);
            append(labels, string_from(&label));
        }
        put_filled(terrain, tiled->legend->grounds[ground], labels);
    }
    return terrain;
}

static void tell_unnamed(const Tiled *tiled) {
    Text list = {0};
    const char *tile = NULL;
    json_t *hexes = NULL;
    json_object_foreach(tiled->unnamed, tile, hexes) {
        const char *name = string_at(tiled->classes, tile);
        text_format(&list, name ? "%s%s (\"%s\")" : "%s%s%s", list.length > 0 ? ", " : "", tile,
                    name ? name : "");
        append(tiled->import->unnamed,
               json_pack("{ss sO ss*}", "tile", tile, "hexes", hexes, "class", name));
    }
    if (list.length > 0)
        import_warn(
            tiled->import,
            "These tiles name no ground of this game, and count as clear: %s. Give them a class in Tiled, or name them here, as with --tile 5=%s.",
            text_of(&list), tiled->legend->grounds[1]);
    text_free(&list);
}

// Tiled counts rows from 0, so its odd ones are the even ones here.
static void make_map(Tiled *tiled, const Node *map) {
    Reader *reader = tiled->reader;
    int endless = 0;
    const char *infinite = text_at(map, "infinite");
    Patch box =
        infinite && (word_is(infinite, "true") || (word_number(infinite, &endless) && endless))
            ? bound_tiles(tiled)
            : (Patch){.width = read_extent(reader, map, "width"),
                      .height = read_extent(reader, map, "height")};
    if (box.width > GRID_LIMIT || box.height > GRID_LIMIT)
        diagnose(reader->diagnostics, map->location,
                 "the tiles spread over the limit of %d by %d hexes", GRID_LIMIT, GRID_LIMIT);
    HexLayout layout = {.columns = max(2, box.width),
                        .rows = max(2, box.height),
                        .flat_topped = read_keyword(reader, node_get(map, "staggeraxis"),
                                                    "stagger axis", WORDS("y", "x"), 0),
                        .odd_shifted = read_keyword(reader, node_get(map, "staggerindex"),
                                                    "stagger index", WORDS("odd", "even"), 0),
                        .digit_labels = grid_of(tiled->import->base)->layout.digit_labels};
    HexGrid grid;
    if (reader->diagnostics->count > 0 || !hex_grid_make(&grid, layout, reader->arena))
        return;
    json_t *made = json_pack("{si si ss ss ss sb so}", "columns", layout.columns, "rows",
                             layout.rows, "hexes", layout.flat_topped ? "flat" : "pointed",
                             "shifted", layout.odd_shifted ? "odd" : "even", "labels",
                             layout.digit_labels ? "digits" : "letters", "trimmed", false,
                             "terrain", paint(tiled, &grid, box, map->location));
    node_put(reader, tiled->import->root, "map", node_from_json(reader, made, map->location));
    json_decref(made);
    tell_unnamed(tiled);
    tiled->import->kind = "hexes";
}

void import_tiled(Import *import, const Node *map) {
    const char *orientation = text_at(map, "orientation");
    if (!import->base->hexes) {
        diagnose(import->reader->diagnostics, map->location,
                 "a Tiled map is hexes, and \"%s\" is not played on hexes; choose other rules",
                 import->base->rules->id);
        return;
    }
    if (!orientation || !word_is(orientation, "hexagonal")) {
        diagnose(import->reader->diagnostics, map->location,
                 "the map's orientation is \"%s\"; in Tiled, make it hexagonal",
                 orientation ? orientation : "");
        return;
    }
    Tiled tiled = {.import = import,
                   .reader = import->reader,
                   .legend = import->base->hexes->legend,
                   .classes = json_object(),
                   .unnamed = json_object()};
    read_tilesets(&tiled, node_get(map, "tilesets"));
    read_layers(&tiled, node_get(map, "layers"), -1);
    make_map(&tiled, map);
    free(tiled.patches);
    json_decref(tiled.classes);
    json_decref(tiled.unnamed);
}
