#include "board/hex_sight.h"

#include <string.h>

// Centres and corners fall on whole numbers once x is divided by the root of 3. Stretching keeps
// what lies left or right of a line, and `dot` undoes it where angles matter.
typedef struct {
    int64_t x, y;
} Vector;

static const Vector hours[12] = {{0, -2}, {1, -3}, {1, -1}, {1, 0},  {1, 1},   {1, 3},
                                 {0, 2},  {-1, 3}, {-1, 1}, {-1, 0}, {-1, -1}, {-1, -3}};

static Vector centre_of(Axial hex) {
    return (Vector){2 * (int64_t)hex.q + hex.r, 3 * (int64_t)hex.r};
}

static int64_t dot(Vector a, Vector b) {
    return 3 * a.x * b.x + a.y * b.y;
}

// Positive when `b` lies clockwise from `a`.
static int64_t cross(Vector a, Vector b) {
    return a.x * b.y - a.y * b.x;
}

static bool is_nearer(Vector line, Vector a, Vector b) {
    return dot(line, a) * dot(line, a) * dot(b, b) > dot(line, b) * dot(line, b) * dot(a, a);
}

Bearing hex_bearing(const HexGrid *grid, Axial offset) {
    Vector line = centre_of(offset);
    int hour = 0;
    while (hour < 11 && !(cross(hours[hour], line) >= 0 && cross(hours[hour + 1], line) < 0))
        hour++;
    bool between = cross(hours[hour], line) != 0;
    int nearest = hour + is_nearer(line, hours[(hour + 1) % 12], hours[hour]);
    int turned = 12 - grid->layout.flat_topped;
    return (Bearing){.half_hours = (uint8_t)(2 * ((hour + turned) % 12) + between),
                     .hour = (uint8_t)((nearest + turned + 11) % 12 + 1)};
}

// Corners lie at the even hours, so side N runs from corner N to corner N + 1.
static int64_t corner_offside(Vector line, Axial hex, int corner) {
    Vector centre = centre_of(hex), spoke = hours[2 * corner % 12];
    return cross(line, (Vector){centre.x + spoke.x, centre.y + spoke.y});
}

// A hexside is found from the hex on its left only, and a touched corner is no crossing.
static bool find_crossing(Vector line, Axial hex, Crossing *crossing) {
    bool left = false, right = false;
    int along = -1;
    for (int corner = 0; corner < HEX_SIDES; corner++) {
        int64_t offside = corner_offside(line, hex, corner);
        left |= offside < 0;
        right |= offside > 0;
        if (offside == 0 && corner_offside(line, hex, corner + 1) == 0)
            along = corner;
    }
    *crossing = (Crossing){hex, hex};
    if (along >= 0)
        crossing->other = (Axial){hex.q + hex_steps[along].q, hex.r + hex_steps[along].r};
    return left && (right || along >= 0);
}

// Only hexes on a shortest path can lie on the line.
static int trace(Axial end, Crossing *crossings) {
    int count = 0, length = hex_length(end);
    for (int steps = 1; steps < length; steps++)
        for (int q = -steps; q <= steps; q++)
            for (int r = -steps; r <= steps; r++)
                if (hex_length((Axial){q, r}) == steps &&
                    hex_length((Axial){end.q - q, end.r - r}) == length - steps)
                    count += find_crossing(centre_of(end), (Axial){q, r}, &crossings[count]);
    return count;
}

const SightTable *sight_table_make(const HexGrid *grid, Arena *arena) {
    SightTable *table = arena_take(arena, 1, sizeof *table);
    for (int i = 0; table && i < SIGHT_SPAN * SIGHT_SPAN; i++) {
        Axial end = {i / SIGHT_SPAN - SIGHT_LIMIT, i % SIGHT_SPAN - SIGHT_LIMIT};
        if (hex_length(end) == 0 || hex_length(end) > SIGHT_LIMIT)
            continue;
        Crossing found[2 * SIGHT_LIMIT];
        int count = trace(end, found);
        Crossing *kept = arena_take(arena, (size_t)count, sizeof *kept);
        if (!kept)
            return NULL;
        memcpy(kept, found, (size_t)count * sizeof *kept);
        table->lines[i / SIGHT_SPAN][i % SIGHT_SPAN] =
            (SightLine){hex_bearing(grid, end), count, kept};
    }
    return table;
}
