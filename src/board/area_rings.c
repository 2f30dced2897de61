// Neighbours from polygons: walk round each one, and see what lies just outside.
#include "board/area.h"

enum { STRIDE = 40, REACH = 80, SHORTEST_BORDER = 180, RUN_LIMIT = 4 * RING_LIMIT };

// A stretch of an outline, as distances round it.
typedef struct {
    int neighbour;
    int64_t start, length;
} Run;

typedef struct {
    int count;
    Run runs[RUN_LIMIT];
} Ring;

typedef struct {
    const Outline *polygon;
    bool backward;
} Round;

typedef struct {
    int count;
    int areas[AREA_LIMIT];
} Nearby;

static int64_t cross_of(Vec a, Vec b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static Vec corner_of(Round round, int index) {
    int count = round.polygon->count;
    return round.polygon->points[round.backward ? count - 1 - index % count : index % count];
}

static Round clockwise(const Outline *polygon, Vec *centre) {
    int64_t twice_area = 0, x = 0, y = 0;
    Vec origin = polygon->low;
    for (int i = 0; i < polygon->count; i++) {
        Vec a = offset_to(origin, polygon->points[i]),
            b = offset_to(origin, polygon->points[(i + 1) % polygon->count]);
        int64_t part = cross_of(a, b) / STRIDE;
        twice_area += part;
        x += (a.x + b.x) * part;
        y += (a.y + b.y) * part;
    }
    *centre = twice_area == 0 ? origin
                              : (Vec){origin.x + (int32_t)(x / (3 * twice_area)),
                                      origin.y + (int32_t)(y / (3 * twice_area))};
    return (Round){polygon, twice_area > 0};
}

// The others whose boxes come near a polygon's, so that each stride need not try the whole map.
static Nearby find_nearby(const Outline *polygon, const Outline *polygons, int count) {
    Nearby nearby = {0};
    Vec low = {polygon->low.x - 2 * REACH, polygon->low.y - 2 * REACH},
        high = {polygon->high.x + 2 * REACH, polygon->high.y + 2 * REACH};
    for (int area = 0; area < count; area++)
        if (&polygons[area] != polygon && outline_may_meet(&polygons[area], low, high))
            nearby.areas[nearby.count++] = area;
    return nearby;
}

static int area_at(const Outline *polygons, const Nearby *nearby, Vec place) {
    for (const int *area = nearby->areas; area < nearby->areas + nearby->count; area++)
        if (outline_may_meet(&polygons[*area], place, place) &&
            outline_contains(&polygons[*area], place))
            return *area;
    return MAP_EDGE;
}

static void extend(Ring *ring, int neighbour, int64_t start, int64_t length) {
    if (ring->count == RUN_LIMIT ||
        (ring->count > 0 && ring->runs[ring->count - 1].neighbour == neighbour))
        ring->runs[ring->count - 1].length += length;
    else
        ring->runs[ring->count++] = (Run){neighbour, start, length};
}

static void walk_round(Round round, const Outline *polygons, int count, Ring *ring) {
    Nearby nearby = find_nearby(round.polygon, polygons, count);
    int64_t gone = 0;
    for (int i = 0; i < round.polygon->count; i++) {
        Vec from = corner_of(round, i), side = offset_to(from, corner_of(round, i + 1));
        int length = length_of(side);
        for (int run = 0; run < length; run += STRIDE) {
            int stride = min(STRIDE, length - run);
            Vec outside = placed_from(from, direction_of(side), (Vec){-REACH, run + stride / 2});
            extend(ring, area_at(polygons, &nearby, outside), gone + run, stride);
        }
        gone += length;
    }
}

// The last run goes on into the first.
static void close_ring(Ring *ring) {
    if (ring->count < 2 || ring->runs[0].neighbour != ring->runs[ring->count - 1].neighbour)
        return;
    const Run *last = &ring->runs[--ring->count];
    ring->runs[0].start = last->start;
    ring->runs[0].length += last->length;
}

static int64_t longest_run(const Ring *ring, int neighbour) {
    int64_t longest = 0;
    for (int i = 0; i < ring->count; i++)
        if (ring->runs[i].neighbour == neighbour && ring->runs[i].length > longest)
            longest = ring->runs[i].length;
    return longest;
}

static bool has_run(const Ring *ring, int neighbour) {
    return longest_run(ring, neighbour) > 0;
}

// Areas that meet only at a corner are no neighbours. Where two meet twice, the longer border
// counts.
static void tidy(const Ring *rings, int area, Ring *ring) {
    const Ring *raw = &rings[area];
    int64_t passed = 0;
    ring->count = 0;
    for (const Run *run = raw->runs; run < raw->runs + raw->count; run++) {
        bool real = run->length >= SHORTEST_BORDER &&
                    (run->neighbour == MAP_EDGE ||
                     longest_run(&rings[run->neighbour], area) >= SHORTEST_BORDER);
        bool repeated =
            run->length < longest_run(raw, run->neighbour) || has_run(ring, run->neighbour);
        if (real)
            extend(ring, repeated ? MAP_EDGE : run->neighbour, run->start, run->length);
        else if (ring->count > 0)
            ring->runs[ring->count - 1].length += run->length;
        else
            passed += run->length;
    }
    if (ring->count == 0)
        extend(ring, MAP_EDGE, 0, 0);
    ring->runs[ring->count - 1].length += passed;
    close_ring(ring);
}

static bool trace(Round round, const Run *run, Border *border, Arena *arena) {
    *border = (Border){.neighbour = run->neighbour,
                       .points = arena_take(arena, (size_t)round.polygon->count + 3, sizeof(Vec))};
    int64_t gone = 0, end = run->start + run->length;
    for (int i = 0; border->points && gone < end && i < 2 * round.polygon->count; i++) {
        Vec from = corner_of(round, i), side = offset_to(from, corner_of(round, i + 1));
        int length = length_of(side);
        if (length > 0 && gone + length > run->start) {
            if (border->point_count == 0)
                border->points[border->point_count++] =
                    ahead_by(from, direction_of(side), (int)(run->start - gone));
            border->points[border->point_count++] = ahead_by(
                from, direction_of(side), end - gone < length ? (int)(end - gone) : length);
        }
        gone += length;
    }
    return border->points != NULL;
}

bool areas_from_polygons(Area *areas, const Outline *polygons, int count, Arena *arena) {
    Ring *rings = calloc((size_t)count + 1, sizeof *rings);
    for (int area = 0; rings && area < count; area++) {
        walk_round(clockwise(&polygons[area], &areas[area].centre), polygons, count, &rings[area]);
        close_ring(&rings[area]);
    }
    bool sound = rings != NULL;
    for (int area = 0; sound && area < count; area++) {
        Ring *ring = &rings[count];
        tidy(rings, area, ring);
        areas[area].border_count = ring->count;
        areas[area].borders = arena_take(arena, (size_t)ring->count, sizeof(Border));
        sound = areas[area].borders != NULL;
        for (int i = 0; sound && i < ring->count; i++)
            sound = trace(clockwise(&polygons[area], &areas[area].centre), &ring->runs[i],
                          &areas[area].borders[i], arena);
    }
    free(rings);
    return sound;
}

Vec border_middle(const Border *border) {
    int rest = 0;
    for (int i = 1; i < border->point_count; i++)
        rest += distance_between(border->points[i - 1], border->points[i]);
    rest /= 2;
    for (int i = 1; i < border->point_count; i++) {
        Vec side = offset_to(border->points[i - 1], border->points[i]);
        if (rest < length_of(side))
            return ahead_by(border->points[i - 1], direction_of(side), rest);
        rest -= length_of(side);
    }
    return border->points[0];
}
