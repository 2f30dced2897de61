// Areas from the polygons of a GeoJSON file. The map's reader derives who borders whom.
#include "base/numbers.h"
#include "board/area_map.h"
#include "engine/argument.h"
#include "engine/scenario.h"
#include "import/import.h"

#include <math.h>
#include <string.h>

enum { SHEET_SIZE = 1000, CORNERS_KEPT = 200 };

typedef struct {
    double x, y;
} Spot;

typedef struct {
    const Node *feature;
    int count;
    Spot *corners;
} Ring;

// The first of these properties that the feature has.
static const char *property(const Node *feature, const char *const *keys) {
    for (; *keys; keys++) {
        const Node *value = node_get(node_get(feature, "properties"), *keys);
        if (value && value->text && *value->text)
            return value->text;
    }
    return NULL;
}

static Ring read_ring(Reader *reader, const Node *feature, const Node *list) {
    Ring ring = {.feature = feature,
                 .corners = read_room(reader, node_length(list) + 1, sizeof(Spot))};
    for (int i = 0; ring.corners && i < node_length(list); i++) {
        const Node *position = node_item(list, i);
        Spot *spot = &ring.corners[ring.count];
        if (node_length(position) >= 2 && import_real(node_item(position, 0), &spot->x) &&
            import_real(node_item(position, 1), &spot->y) &&
            fmax(fabs(spot->x), fabs(spot->y)) < 1e12)
            ring.count++;
        else
            diagnose(reader->diagnostics, position->location,
                     "a position is two numbers, such as [-77.5, 38.8]");
    }
    return ring;
}

static double extent_of(const Ring *ring) {
    double twice = 0;
    for (int i = 1; i + 1 < ring->count; i++) {
        const Spot *first = ring->corners, *at = first + i;
        twice += (at[0].x - first->x) * (at[1].y - first->y) -
                 (at[1].x - first->x) * (at[0].y - first->y);
    }
    return fabs(twice);
}

// The outline of the feature's largest polygon, which has no corners if the feature has none.
static Ring read_feature(Import *import, const Node *feature) {
    const Node *geometry = node_get(feature, "geometry"), *type = node_get(geometry, "type");
    const Node *coordinates = node_get(geometry, "coordinates");
    int kind = type && type->text ? word_find(type->text, WORDS("polygon", "multipolygon")) : -1;
    int polygons = kind < 0 || !coordinates ? 0
                   : kind == 0              ? 1
                                            : node_length(coordinates),
        rings = 0;
    Ring largest = {0};
    for (int i = 0; i < polygons; i++) {
        const Node *polygon = kind == 0 ? coordinates : node_item(coordinates, i);
        Ring ring = read_ring(import->reader, feature,
                              node_length(polygon) > 0 ? node_item(polygon, 0) : NULL);
        largest = i == 0 || extent_of(&ring) > extent_of(&largest) ? ring : largest;
        rings += node_length(polygon);
    }
    if (largest.count == 0)
        import_warn(import, "Left out: the feature on line %d, which is no polygon.",
                    feature->location.line);
    else if (rings > 1)
        import_warn(
            import,
            "The feature on line %d has holes or several parts; only its largest outline is kept.",
            feature->location.line);
    return largest;
}

// From the file's coordinates to the sheet, with north at the top.
typedef struct {
    Spot low, high, scale;
} Projection;

static Projection frame_around(const Ring *rings, int count) {
    Projection frame = {.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    for (const Ring *ring = rings; ring < rings + count; ring++)
        for (const Spot *spot = ring->corners; spot < ring->corners + ring->count; spot++) {
            frame.low = (Spot){fmin(frame.low.x, spot->x), fmin(frame.low.y, spot->y)};
            frame.high = (Spot){fmax(frame.high.x, spot->x), fmax(frame.high.y, spot->y)};
        }
    // A degree of longitude is shorter than one of latitude. No campaign spans 20 degrees.
    bool degrees = fmax(-frame.low.x, frame.high.x) <= 180 &&
                   fmax(-frame.low.y, frame.high.y) <= 80 && frame.high.y - frame.low.y < 20;
    double narrowing = degrees ? cos((frame.low.y + frame.high.y) * M_PI / 360) : 1;
    double span =
        fmax(1e-12, fmax((frame.high.x - frame.low.x) * narrowing, frame.high.y - frame.low.y));
    frame.scale = (Spot){SHEET_SIZE / span * narrowing, SHEET_SIZE / span};
    return frame;
}

// Corners that crowd the one before are dropped, more and more of them until few enough are left.
static json_t *place_corners(const Ring *ring, const Projection *frame) {
    json_t *points = json_array();
    for (int apart = 1; apart == 1 || json_array_size(points) > CORNERS_KEPT; apart *= 2) {
        json_array_clear(points);
        long first[2] = {0}, last[2] = {0};
        for (int i = 0; i < ring->count && json_array_size(points) <= CORNERS_KEPT; i++) {
            long at[] = {lround(100 * (ring->corners[i].x - frame->low.x) * frame->scale.x),
                         lround(100 * (frame->high.y - ring->corners[i].y) * frame->scale.y)};
            if (i > 0 && (labs(at[0] - last[0]) + labs(at[1] - last[1]) < apart ||
                          memcmp(at, first, sizeof at) == 0))
                continue;
            memcpy(i == 0 ? first : last, at, sizeof at);
            memcpy(last, at, sizeof at);
            append(points,
                   json_pack("[oo]", from_hundredths((int)at[0]), from_hundredths((int)at[1])));
        }
    }
    return points;
}

// False if it is taken, in any spelling.
static bool claim(json_t *taken, const char *id) {
    char folded[WORD_LIMIT + 1];
    snprintf(folded, sizeof folded, "%s", id);
    word_fold(folded);
    bool is_free = !json_object_get(taken, folded);
    put(taken, folded, json_true());
    return is_free;
}

static json_t *make_id(const Node *feature, int index, json_t *taken) {
    const Node *own = node_get(feature, "id");
    const char *given = property(feature, WORDS("id")),
               *name = property(feature, WORDS("name", "title"));
    if (given)
        return json_string(given);
    char id[WORD_LIMIT + 1];
    const char *stem = name ? name : own && own->text ? own->text : "";
    snprintf(id, sizeof id, "%s",
             strlen(stem) <= WORD_LIMIT && !strpbrk(stem, ",;={}\n\t") ? stem : "");
    for (char *letter = id; *letter; letter++)
        *letter = (char)(*letter == ' '                     ? '-'
                         : *letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a'
                                                            : *letter);
    for (int number = index + 1; !*id || !claim(taken, id); number++)
        snprintf(id, sizeof id, "area-%d", number);
    return json_string(id);
}

static void make_map(Import *import, const Ring *rings, int count, Location location) {
    Projection frame = frame_around(rings, count);
    Node *map = node_make(import->reader, NODE_MAPPING, location),
         *areas = node_part(import->reader, map, "areas", NODE_LIST);
    json_t *taken = json_pack("{sb sb}", "edge", true, "destroyed", true);
    for (int i = 0; i < count; i++)
        if (property(rings[i].feature, WORDS("id")))
            claim(taken, property(rings[i].feature, WORDS("id")));
    for (int i = 0; i < count; i++) {
        const Node *feature = rings[i].feature;
        json_t *area = json_pack("{so ss* ss* so}", "id", make_id(feature, i, taken), "name",
                                 property(feature, WORDS("name", "title")), "ground",
                                 property(feature, WORDS("ground", "terrain")), "points",
                                 place_corners(&rings[i], &frame));
        node_append(import->reader, areas, node_from_json(import->reader, area, feature->location));
        json_decref(area);
    }
    json_decref(taken);
    node_put(import->reader, import->root, "map", map);
    import->kind = "areas";
}

void import_geojson(Import *import, const Node *root) {
    Diagnostics *diagnostics = import->reader->diagnostics;
    const Node *features = node_get(root, "features") ? node_get(root, "features") : root;
    Ring *rings = read_room(import->reader, AREA_LIMIT + 1, sizeof *rings);
    int count = 0;
    if (!import->base->areas) {
        diagnose(diagnostics, root->location,
                 "GeoJSON gives areas, and \"%s\" is not played on areas; choose other rules",
                 import->base->rules->id);
        return;
    }
    for (int i = 0; rings && i < node_length(features) && count <= AREA_LIMIT; i++) {
        rings[count] = read_feature(import, node_item(features, i));
        count += rings[count].count > 0;
    }
    if (count > AREA_LIMIT)
        diagnose(diagnostics, rings[AREA_LIMIT].feature->location,
                 "the polygons are over the limit of %d areas", AREA_LIMIT);
    else if (count == 0)
        diagnose(diagnostics, features->location,
                 "there is no polygon here; draw each area as one");
    else
        make_map(import, rings, count, features->location);
}
