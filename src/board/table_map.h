// A battlefield that is a measured table, with its ground as polygons and lines.
#pragma once

#include "base/json.h"
#include "board/measure.h"
#include "board/outline.h"
#include "document/reader.h"

enum { TABLE_INCH_LIMIT = 300, FEATURE_LIMIT = 500, FEATURE_POINT_LIMIT = 200 };

typedef struct {
    int kind;
    const char *name; // may be NULL
    Outline outline;
} Feature;

typedef struct TableMap {
    const char *const *kinds;
    int first_line;
    Vec size;
    int feature_count;
    Feature *features;
} TableMap;

// The kinds from `first_line` on are lines, and those before it polygons. NULL if it cannot be
// used.
const TableMap *table_map_read(const char *const *kinds, int first_line, const Node *node,
                               Reader *reader);
json_t *table_map_write(const TableMap *map);
json_t *table_map_draw(const TableMap *map);

// A decimal or a fraction, rounded to the nearest of `scale` parts. It may end in its `sign`.
bool word_scaled(const char *word, int scale, const char *sign, int *value);
int read_inches(Reader *reader, const Node *node, int lowest, int highest, int fallback);
// `[x, y]`, which must be on the table.
Vec read_table_place(Reader *reader, const Node *node, const TableMap *map);
// With the fewest decimals that read back the same.
json_t *inches_to_json(int length);
json_t *table_place_to_json(Vec place);

Point table_point(const TableMap *map, Vec place);
json_t *table_point_to_json(const TableMap *map, Vec place);
