#include "board/area_map.h"

enum { CORNER_LIMIT = 500, COORDINATE_LIMIT = 10000, SPAN_LIMIT = 100 };

int area_named(const AreaMap *map, const char *word, Text *why) {
    int area = word_find(word, map->ids);
    area = area < 0 ? word_find(word, map->names) : area;
    if (area < 0)
        word_unknown(why, "area", word, map->ids);
    return area;
}

static int read_area(const AreaMap *map, const Node *node, int fallback, Reader *reader) {
    const char *word = read_scalar(reader, node);
    Text why = {0};
    int area = word ? area_named(map, word, &why) : -1;
    if (word && area < 0)
        diagnose(reader->diagnostics, node->location, "%s", text_of(&why));
    text_free(&why);
    return area < 0 ? fallback : area;
}

static void read_heading(AreaMap *map, int area, const Node *node, Reader *reader) {
    read_mapping(reader, node, WORDS("id", "name", "ground", "borders", "points"));
    const char *id = read_id(reader, read_required(reader, node, "id"), "");
    if (*id &&
        (word_find_same(id, map->ids) >= 0 || word_find_same(id, WORDS("edge", "destroyed")) >= 0))
        diagnose(reader->diagnostics, node_get(node, "id")->location,
                 "the id \"%s\" is taken; give each area its own", id);
    map->ids[area] = id;
    map->names[area] = read_text(reader, node_get(node, "name"), id);
    map->ground[area] =
        (uint8_t)read_keyword(reader, node_get(node, "ground"), "ground", map->legend.grounds, 0);
    if (node_get(node, map->polygons ? "borders" : "points"))
        diagnose(reader->diagnostics, node->location,
                 "give every area its points, or every area its borders, and none both");
}

static void read_ring(const AreaMap *map, Area *area, int index, const Node *node, Reader *reader) {
    const Node *list = read_required(reader, node, "borders");
    if (list && node_length(list) > RING_LIMIT)
        diagnose(reader->diagnostics, list->location, "an area has at most %d borders", RING_LIMIT);
    area->borders = read_room(reader, node_length(list) + 1, sizeof(Border));
    for (int i = 0; area->borders && i < min(node_length(list), RING_LIMIT); i++) {
        const Node *item = node_item(list, i);
        int other = item->text && word_is(item->text, "edge")
                        ? MAP_EDGE
                        : read_area(map, item, MAP_EDGE, reader);
        if (other == index || (other != MAP_EDGE && border_toward(area, other) != NO_BORDER))
            diagnose(reader->diagnostics, item->location,
                     "list each neighbour once, and not the area itself");
        area->borders[area->border_count++].neighbour = other;
    }
    if (area->borders && area->border_count == 0)
        area->borders[area->border_count++].neighbour = MAP_EDGE;
}

static void read_polygon(Outline *polygon, Vec sheet, const Node *node, Reader *reader) {
    const Node *list = read_required(reader, node, "points");
    int count = node_length(list);
    if (list && (count < 3 || count > CORNER_LIMIT))
        diagnose(reader->diagnostics, list->location, "an area has from 3 to %d points",
                 CORNER_LIMIT);
    Vec *points = read_room(reader, count + 1, sizeof *points);
    for (int i = 0; points && i < min(count, CORNER_LIMIT); i++) {
        const Node *point = node_item(list, i);
        if (node_length(point) == 2)
            points[i] = (Vec){read_hundredths(reader, node_item(point, 0), COORDINATE_LIMIT, 0),
                              read_hundredths(reader, node_item(point, 1), COORDINATE_LIMIT, 0)};
        else
            diagnose(reader->diagnostics, point->location, "write a point as [x, y]");
        if (sheet.x > 0 && (points[i].x > sheet.x || points[i].y > sheet.y))
            diagnose(reader->diagnostics, point->location,
                     "this point is off the map, which is %d by %d", sheet.x / 100, sheet.y / 100);
    }
    if (points)
        *polygon = outline_make(points, max(count, 1), true);
}

static void take_in(AreaMap *map, Vec place) {
    map->low = (Vec){min(map->low.x, place.x), min(map->low.y, place.y)};
    map->high = (Vec){max(map->high.x, place.x), max(map->high.y, place.y)};
}

static Vec scaled_to(Vec offset, int64_t span) {
    return (Vec){(int32_t)((int64_t)offset.x * AREA_SPAN / span),
                 (int32_t)((int64_t)-offset.y * AREA_SPAN / span)};
}

// The polygons are scaled so that a usual area has the usual span.
static bool derive_rings(AreaMap *map, Reader *reader) {
    for (int area = 0; area < map->count; area++) {
        take_in(map, map->polygons[area].low);
        take_in(map, map->polygons[area].high);
    }
    Vec size = offset_to(map->low, map->high);
    int64_t span = 1 + max(size.x, size.y) / min(SPAN_LIMIT, 2 * map->count);
    while (span * span * map->count < (int64_t)size.x * size.y)
        span += 1 + span / SPAN_LIMIT;
    span = max((int)span, max(map->sheet.x, map->sheet.y) / SPAN_LIMIT);
    Outline *scaled = read_room(reader, map->count, sizeof *scaled);
    for (int area = 0; scaled && area < map->count; area++) {
        const Outline *given = &map->polygons[area];
        Vec *points = read_room(reader, given->count, sizeof *points);
        if (!points)
            return false;
        for (int i = 0; i < given->count; i++)
            points[i] = scaled_to(offset_to(map->low, given->points[i]), span);
        scaled[area] = outline_make(points, given->count, true);
    }
    Vec origin = map->low;
    map->low = scaled_to(offset_to(origin, (Vec){0, map->sheet.y}), span);
    map->high = scaled_to(offset_to(origin, (Vec){map->sheet.x, 0}), span);
    return scaled && areas_from_polygons(map->areas, scaled, map->count, reader->arena);
}

static bool pair_borders(AreaMap *map, const Node *list, Reader *reader) {
    bool sound = true;
    for (int area = 0; area < map->count; area++)
        for (int i = 0; i < map->areas[area].border_count; i++)
            map->areas[area].borders[i].index = map->border_count++;
    for (int area = 0; area < map->count; area++)
        for (Border *border = map->areas[area].borders;
             border < map->areas[area].borders + map->areas[area].border_count; border++) {
            const Area *far = border->neighbour == MAP_EDGE ? NULL : &map->areas[border->neighbour];
            int back = far ? border_toward(far, area) : NO_BORDER;
            if (far && back == NO_BORDER)
                sound = diagnose(
                    reader->diagnostics, node_item(list, area)->location,
                    "\"%s\" borders \"%s\", which does not list it; add it there or leave it out here",
                    map->ids[area], map->ids[border->neighbour]);
            border->back = far && back != NO_BORDER ? far->borders[back].index : NO_BORDER;
        }
    return sound;
}

static void read_edge(AreaMap *map, int kind, const Node *pair, Reader *reader) {
    if (node_length(pair) != 2) {
        diagnose(reader->diagnostics, pair->location,
                 "write a border as the two areas that share it: [[a, b]]");
        return;
    }
    int ends[] = {read_area(map, node_item(pair, 0), -1, reader),
                  read_area(map, node_item(pair, 1), -1, reader)};
    if (ends[0] < 0 || ends[1] < 0)
        return;
    if (border_toward(&map->areas[ends[0]], ends[1]) == NO_BORDER) {
        diagnose(reader->diagnostics, pair->location,
                 "\"%s\" and \"%s\" share no border; name two neighbours", map->ids[ends[0]],
                 map->ids[ends[1]]);
        return;
    }
    for (int end = 0; end < 2; end++)
        map->areas[ends[end]].borders[border_toward(&map->areas[ends[end]], ends[1 - end])].kind =
            kind;
}

static bool read_areas(AreaMap *map, const Node *list, Reader *reader) {
    int before = reader->diagnostics->count;
    for (int area = 0; area < map->count; area++)
        read_heading(map, area, node_item(list, area), reader);
    for (int area = 0; area < map->count; area++)
        if (map->polygons)
            read_polygon(&map->polygons[area], map->sheet, node_item(list, area), reader);
        else
            read_ring(map, &map->areas[area], area, node_item(list, area), reader);
    if (reader->diagnostics->count > before || (map->polygons && !derive_rings(map, reader)) ||
        !pair_borders(map, list, reader) ||
        (!map->polygons && !areas_lay_out(map->areas, map->count, reader->arena)))
        return false;
    for (int area = 0; map->polygons && map->count > 1 && area < map->count; area++)
        if (map->areas[area].border_count <= 1 &&
            (map->areas[area].border_count == 0 ||
             map->areas[area].borders[0].neighbour == MAP_EDGE))
            return diagnose(
                reader->diagnostics, node_item(list, area)->location,
                "\"%s\" shares no edge with another area; draw it against a neighbour, and not inside one",
                map->ids[area]);
    if (map->sheet.x > 0)
        return true;
    map->low = map->high = map->areas[0].centre;
    for (const Area *area = map->areas; area < map->areas + map->count; area++)
        for (const Border *border = area->borders; border < area->borders + area->border_count;
             border++)
            for (int i = 0; i < border->point_count; i++)
                take_in(map, border->points[i]);
    return true;
}

static void read_sheet(AreaMap *map, const Node *node, Reader *reader) {
    if (!node_get(node, "width") && !node_get(node, "height"))
        return;
    map->sheet = (Vec){100 * read_number(reader, read_required(reader, node, "width"), 1,
                                         COORDINATE_LIMIT, COORDINATE_LIMIT),
                       100 * read_number(reader, read_required(reader, node, "height"), 1,
                                         COORDINATE_LIMIT, COORDINATE_LIMIT)};
    if (!map->polygons)
        diagnose(reader->diagnostics, node->location,
                 "only a map of points has a width and a height; leave them out");
}

const AreaMap *area_map_read(AreaLegend legend, const Node *node, Reader *reader) {
    const Node *list = read_mapping(reader, node, WORDS("width", "height", "areas", "edges"))
                           ? read_required(reader, node, "areas")
                           : NULL,
               *edges = node_get(node, "edges");
    int count = node_length(list);
    if (list && (count == 0 || count > AREA_LIMIT)) {
        diagnose(reader->diagnostics, list->location, "a map has from 1 to %d areas", AREA_LIMIT);
        return NULL;
    }
    AreaMap *map = list ? read_room(reader, 1, sizeof *map) : NULL;
    if (!map)
        return NULL;
    *map = (AreaMap){.legend = legend,
                     .count = count,
                     .ids = read_room(reader, count + 1, sizeof(char *)),
                     .names = read_room(reader, count + 1, sizeof(char *)),
                     .ground = read_room(reader, count, 1),
                     .areas = read_room(reader, count, sizeof(Area)),
                     .polygons = node_get(node_item(list, 0), "points")
                                     ? read_room(reader, count, sizeof(Outline))
                                     : NULL,
                     .low = {INT32_MAX, INT32_MAX}};
    read_sheet(map, node, reader);
    if (!map->ids || !map->names || !map->ground || !map->areas || !read_areas(map, list, reader))
        return NULL;
    read_mapping(reader, edges, legend.edges + 1);
    for (int kind = 1; legend.edges[kind]; kind++)
        for (int i = 0; i < node_length(node_get(edges, legend.edges[kind])); i++)
            read_edge(map, kind, node_item(node_get(edges, legend.edges[kind]), i), reader);
    return map;
}
