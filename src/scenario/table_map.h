// A battlefield that is a measured table, with its ground as polygons and lines.
#pragma once

#include "game/noun.h"
#include "geometry/outline.h"
#include "scenario/scenario.h"

enum { TABLE_INCH_LIMIT = 300, FEATURE_LIMIT = 500, FEATURE_POINT_LIMIT = 200 };

typedef struct {
    int kind;
    const char *name; // may be NULL
    Outline outline;
} Feature;

struct TableMap {
    const char *const *kinds;
    int first_line;
    Vec size;
    int feature_count;
    Feature *features;
};

// Sets `scenario->table`. The kinds from `first_line` on are lines, and those before it polygons.
bool table_map_read(Scenario *scenario, const char *const *kinds, int first_line, const Node *node,
                    Reader *reader);
json_t *table_map_write(const TableMap *map);
json_t *table_map_draw(const TableMap *map);

int read_inches(Reader *reader, const Node *node, int lowest, int highest, int fallback);
// `[x, y]`, which must be on the table.
Vec read_table_place(Reader *reader, const Node *node, const TableMap *map);
int read_degrees(Reader *reader, const Node *node, int fallback);
// With the fewest decimals that read back the same.
json_t *inches_to_json(int length);
json_t *table_place_to_json(Vec place);

Point table_point(const TableMap *map, Vec place);
json_t *table_point_to_json(const TableMap *map, Vec place);

// In an action, a place is `X,Y` to a hundredth of an inch, and is one value.
int place_to_value(const TableMap *map, Vec place);
Vec place_of_value(int value);
extern const Noun noun_place, noun_degrees, noun_inches;
