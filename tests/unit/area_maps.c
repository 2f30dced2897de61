// Rings from polygons, and drawings from rings.
#include "support/harness.h"

#include "board/area_map.h"
#include "engine/argument.h"
#include "engine/scenario.h"

#define AREAS "{rules: areas, sides: [a, b], units: [], map: {areas: [%s]}}"

static const char *ring_in(const AreaMap *map, const char *id) {
    static char listed[256];
    const Area *area = &map->areas[word_find(id, map->ids)];
    int first = 0, used = 0;
    for (int i = 0; i < area->border_count; i++)
        if ((unsigned)area->borders[i].neighbour < (unsigned)area->borders[first].neighbour)
            first = i;
    for (int i = 0; i < area->border_count; i++) {
        int other = border_at(area, first + i)->neighbour;
        used += snprintf(listed + used, sizeof listed - (size_t)used, "%s%s", i ? " " : "",
                         other == MAP_EDGE ? "edge" : map->ids[other]);
    }
    return listed;
}

// A square with a bar on top, two blocks to its right, and one that touches only its corner.
TEST(neighbours_run_clockwise_however_the_polygons_wind) {
    const char *squares[] = {"[0, 10], [10, 10], [10, 20], [0, 20]",
                             "[0, 20], [10, 20], [10, 10], [0, 10]",
                             "[0.05, 10.05], [9.95, 10], [10, 19.9], [0, 20]"};
    for (int i = 0; i < COUNT_OF(squares); i++) {
        const AreaMap *map =
            start(
                "{rules: areas, sides: [a, b], units: [], map: {areas: [{id: top, points: [[0, 0], [20, 0], [20, 10], [0, 10]]},"
                "{id: square, points: [%s]}, {id: upper, points: [[10, 10], [20, 10], [20, 15], [10, 15]]},"
                "{id: lower, points: [[10, 15], [20, 15], [20, 20], [10, 20]]}, {id: corner, points: [[10, 20], [20, 20], [20, 30], [10, 30]]}]}}",
                squares[i])
                ->scenario->areas;
        assert_string_equal(ring_in(map, "square"), "top upper lower edge");
        assert_string_equal(ring_in(map, "lower"), "square upper edge corner");
    }
}

static void assert_drawn_clockwise(const AreaMap *map) {
    for (const Area *area = map->areas; area < map->areas + map->count; area++) {
        int64_t turning = 0;
        for (int i = 0; i < area->border_count; i++)
            for (int point = 1; point < area->borders[i].point_count; point++) {
                Vec from = offset_to(area->centre, area->borders[i].points[point - 1]),
                    to = offset_to(area->centre, area->borders[i].points[point]);
                turning += (int64_t)from.x * to.y - (int64_t)from.y * to.x;
            }
        assert_true(turning < 0);
        for (const Area *other = map->areas; other < area; other++) {
            Vec apart = offset_to(area->centre, other->centre);
            assert_true(abs(apart.x) + abs(apart.y) > AREA_SPAN / 4);
        }
    }
}

TEST(a_list_of_borders_is_laid_out_like_the_map_that_it_came_from) {
    for (const char *const *id = WORDS("seven-days", "second-manassas", "the-trap"); *id; id++) {
        Scenario *drawn = load_bundled(*id, NULL);
        Text areas = {0};
        for (int area = 0; area < drawn->areas->count; area++) {
            text_format(&areas, "{id: %s, borders: [", drawn->areas->ids[area]);
            for (const char *at = ring_in(drawn->areas, drawn->areas->ids[area]); *at; at++)
                text_format(&areas, *at == ' ' ? ",%c" : "%c", *at);
            text_add(&areas, "]},");
        }
        assert_drawn_clockwise(drawn->areas);
        assert_drawn_clockwise(start(AREAS, text_of(&areas))->scenario->areas);
        text_free(&areas);
        scenario_free(drawn);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_run_clockwise_however_the_polygons_wind),
        cmocka_unit_test(a_list_of_borders_is_laid_out_like_the_map_that_it_came_from),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
