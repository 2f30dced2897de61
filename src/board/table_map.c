#include "board/table_map.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum { USUAL_WIDTH = 48, USUAL_DEPTH = 36, INCH_DECIMALS = 5 };

// Reads `1/2`, or gives NULL.
static const char *scan_fraction(const char *text, double *fraction) {
    double above = 0, below = 0;
    const char *slash = scan_real(text, &above);
    const char *end = slash && *slash == '/' ? scan_real(slash + 1, &below) : NULL;
    if (!end || above <= 0 || above >= below || above != floor(above) || below != floor(below))
        return NULL;
    *fraction = above / below;
    return end;
}

// Reads `2.5`, `1/2`, `2 1/2` or `2-1/2`, or gives NULL.
static const char *scan_mixed(const char *text, double *number) {
    double fraction = 0;
    const char *end = scan_fraction(text, number);
    if (end || !(end = scan_real(text, number)))
        return end;
    bool goes_on = (*end == ' ' || *end == '-') && *number == floor(*number);
    const char *further = goes_on ? scan_fraction(end + 1, &fraction) : NULL;
    *number += copysign(fraction, *number);
    return further ? further : end;
}

// A double holds 1.005 as a little less, so the rounding is done on its first eight decimals.
static int round_to_parts(double size, int scale) {
    const int64_t unit = 100000000;
    int64_t decimals = llround(size * (double)unit);
    decimals -= (double)decimals / (double)unit > size;
    int64_t parts = (decimals * scale + unit / 2) / unit;
    return (int)(parts > FAR ? FAR : parts);
}

bool word_scaled(const char *word, int scale, const char *sign, int *value) {
    double number = 0;
    const char *rest = scan_mixed(word, &number);
    if (!rest)
        return false;
    *value = round_to_parts(fmin(fabs(number), 1e6), scale) * (number < 0 ? -1 : 1);
    rest += strspn(rest, " ");
    const char *const *spellings =
        *sign == '"' ? WORDS("\"", "”", "“", "″", "inches", "inch", "in") : WORDS(sign);
    for (; *spellings; spellings++)
        if (strncasecmp(rest, *spellings, strlen(*spellings)) == 0) {
            rest += strlen(*spellings);
            break;
        }
    return rest[strspn(rest, " ")] == '\0';
}

int read_inches(Reader *reader, const Node *node, int lowest, int highest, int fallback) {
    const char *text = read_scalar(reader, node);
    int length = 0;
    if (text && word_scaled(text, INCH, "\"", &length) && length >= lowest * INCH &&
        length <= highest * INCH)
        return length;
    if (text)
        diagnose(reader->diagnostics, node->location,
                 "%s is \"%s\"; use inches from %d to %d, such as 20.5", node->name, text, lowest,
                 highest);
    return fallback;
}

Vec read_table_place(Reader *reader, const Node *node, const TableMap *map) {
    if (node && node_length(node) != 2)
        diagnose(reader->diagnostics, node->location,
                 "a place is [x, y], in inches from the bottom left corner");
    if (node_length(node) != 2)
        return (Vec){0};
    Vec place = {read_inches(reader, node_item(node, 0), 0, TABLE_INCH_LIMIT, 0),
                 read_inches(reader, node_item(node, 1), 0, TABLE_INCH_LIMIT, 0)};
    if (place.x > map->size.x || place.y > map->size.y)
        diagnose(reader->diagnostics, node->location,
                 "this place is off the table, which is %g by %g inches",
                 (double)map->size.x / INCH, (double)map->size.y / INCH);
    return place;
}

static void read_feature(TableMap *map, const Node *node, Reader *reader) {
    if (!read_mapping(reader, node, WORDS("kind", "name", "points")))
        return;
    int kind = read_keyword(reader, read_required(reader, node, "kind"), "ground", map->kinds, -1);
    const Node *list = read_required(reader, node, "points");
    int count = node_length(list), fewest = kind >= 0 && kind < map->first_line ? 3 : 2;
    bool fits = count >= fewest && count <= FEATURE_POINT_LIMIT;
    if (list && !fits)
        diagnose(reader->diagnostics, list->location,
                 "list from %d to %d points, such as [[2, 3], [8, 3], [5, 9]]", fewest,
                 FEATURE_POINT_LIMIT);
    Vec *points = fits ? read_room(reader, count, sizeof *points) : NULL;
    for (int i = 0; points && i < count; i++)
        points[i] = read_table_place(reader, node_item(list, i), map);
    if (points && kind >= 0)
        map->features[map->feature_count++] =
            (Feature){kind, read_text(reader, node_get(node, "name"), NULL),
                      outline_make(points, count, kind < map->first_line)};
}

const TableMap *table_map_read(const char *const *kinds, int first_line, const Node *node,
                               Reader *reader) {
    read_mapping(reader, node, WORDS("width", "depth", "ground"));
    const Node *ground = node_get(node, "ground");
    if (node_length(ground) > FEATURE_LIMIT) {
        diagnose(reader->diagnostics, ground->location,
                 "the ground is over the limit of %d features", FEATURE_LIMIT);
        return NULL;
    }
    TableMap *map = read_room(reader, 1, sizeof *map);
    if (!map || !(map->features = read_room(reader, node_length(ground) + 1, sizeof(Feature))))
        return NULL;
    map->kinds = kinds;
    map->first_line = first_line;
    map->size.x =
        read_inches(reader, node_get(node, "width"), 6, TABLE_INCH_LIMIT, USUAL_WIDTH * INCH);
    map->size.y =
        read_inches(reader, node_get(node, "depth"), 6, TABLE_INCH_LIMIT, USUAL_DEPTH * INCH);
    for (int i = 0; i < node_length(ground); i++)
        read_feature(map, node_item(ground, i), reader);
    return map;
}

json_t *inches_to_json(int length) {
    length = max(length, 0);
    if (length % INCH == 0)
        return json_integer(length / INCH);
    int parts = 10;
    for (int decimals = 1; decimals < INCH_DECIMALS; decimals++, parts *= 10)
        if (((int64_t)in_parts(length, parts) * INCH + parts / 2) / parts == length)
            break;
    return json_real((double)in_parts(length, parts) / parts);
}

json_t *table_place_to_json(Vec place) {
    return json_pack("[oo]", inches_to_json(place.x), inches_to_json(place.y));
}

Point table_point(const TableMap *map, Vec place) {
    return (Point){in_parts(place.x, POINT_SCALE), in_parts(map->size.y - place.y, POINT_SCALE)};
}

json_t *table_point_to_json(const TableMap *map, Vec place) {
    Point point = table_point(map, place);
    return json_pack("[ii]", point.x, point.y);
}

static json_t *list_features(const TableMap *map, bool drawn) {
    json_t *features = json_array();
    for (const Feature *one = map->features; one < map->features + map->feature_count; one++) {
        json_t *points = json_array();
        for (int i = 0; i < one->outline.count; i++)
            append(points, drawn ? table_point_to_json(map, one->outline.points[i])
                                 : table_place_to_json(one->outline.points[i]));
        append(features, json_pack("{ss ss* so so*}", "kind", map->kinds[one->kind], "name",
                                   one->name, "points", points, "closed",
                                   drawn ? json_boolean(one->outline.closed) : NULL));
    }
    return features;
}

json_t *table_map_write(const TableMap *map) {
    json_t *written = json_pack("{so so}", "width", inches_to_json(map->size.x), "depth",
                                inches_to_json(map->size.y));
    put_filled(written, "ground", list_features(map, false));
    return written;
}

json_t *table_map_draw(const TableMap *map) {
    return json_pack("{ss si si so}", "kind", "table", "width", in_parts(map->size.x, POINT_SCALE),
                     "height", in_parts(map->size.y, POINT_SCALE), "features",
                     list_features(map, true));
}
