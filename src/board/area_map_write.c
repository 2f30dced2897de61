// A map of areas for a file, and for a renderer.
#include "board/area_map.h"

#include <string.h>

static const char *id_of(const AreaMap *map, int area) {
    return area == MAP_EDGE ? "edge" : map->ids[area];
}

static json_t *write_area(const AreaMap *map, int area) {
    json_t *list = json_array();
    for (int i = 0; map->polygons && i < map->polygons[area].count; i++)
        append(list, json_pack("[oo]", from_hundredths(map->polygons[area].points[i].x),
                               from_hundredths(map->polygons[area].points[i].y)));
    for (int i = 0; !map->polygons && i < map->areas[area].border_count; i++)
        append(list, json_string(id_of(map, map->areas[area].borders[i].neighbour)));
    return json_pack("{ss ss* ss* so}", "id", map->ids[area], "name",
                     strcmp(map->names[area], map->ids[area]) == 0 ? NULL : map->names[area],
                     "ground",
                     map->ground[area] == 0 ? NULL : map->legend.grounds[map->ground[area]],
                     map->polygons ? "points" : "borders", list);
}

static json_t *write_edges(const AreaMap *map) {
    json_t *edges = json_object();
    for (int kind = 1; map->legend.edges[kind]; kind++) {
        json_t *pairs = json_array();
        for (int area = 0; area < map->count; area++)
            for (int i = 0; i < map->areas[area].border_count; i++) {
                const Border *border = &map->areas[area].borders[i];
                if (border->kind == kind && border->neighbour > area)
                    append(pairs, json_pack("[ss]", map->ids[area], map->ids[border->neighbour]));
            }
        put_filled(edges, map->legend.edges[kind], pairs);
    }
    return edges;
}

json_t *area_map_write(const AreaMap *map) {
    json_t *areas = json_array();
    for (int area = 0; area < map->count; area++)
        append(areas, write_area(map, area));
    json_t *written = json_object();
    put_unless_zero(written, "width", map->sheet.x / 100);
    put_unless_zero(written, "height", map->sheet.y / 100);
    put(written, "areas", areas);
    put_filled(written, "edges", write_edges(map));
    return written;
}

static Point point_of(const AreaMap *map, Vec place) {
    return (Point){place.x - map->low.x, map->high.y - place.y};
}

static json_t *draw_point(const AreaMap *map, Vec place) {
    return json_pack("[ii]", point_of(map, place).x, point_of(map, place).y);
}

Point area_centre(const AreaMap *map, int area) {
    return point_of(map, map->areas[area].centre);
}

Measure area_measure(const AreaMap *map, MeasureKind kind, int from, int to) {
    return (Measure){.kind = kind, .from = area_centre(map, from), .to = area_centre(map, to)};
}

static json_t *draw_border(const AreaMap *map, const Border *border) {
    json_t *points = json_array();
    for (int i = 0; i < border->point_count; i++)
        append(points, draw_point(map, border->points[i]));
    return json_pack("{ss ss so so}", "to", id_of(map, border->neighbour), "kind",
                     map->legend.edges[border->kind], "points", points, "middle",
                     draw_point(map, border_middle(border)));
}

json_t *area_map_draw(const AreaMap *map) {
    json_t *cells = json_array();
    for (int area = 0; area < map->count; area++) {
        json_t *borders = json_array();
        Point centre = area_centre(map, area);
        for (int i = 0; i < map->areas[area].border_count; i++)
            append(borders, draw_border(map, &map->areas[area].borders[i]));
        append(cells, json_pack("{ss ss ss si si so}", "id", map->ids[area], "place",
                                map->names[area], "ground", map->legend.grounds[map->ground[area]],
                                "x", centre.x, "y", centre.y, "borders", borders));
    }
    return json_pack("{ss sb si si so so}", "kind", "area", "north_up", true, "width",
                     map->high.x - map->low.x, "height", map->high.y - map->low.y, "cells", cells,
                     "edges", write_edges(map));
}
