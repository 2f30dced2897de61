// A drawing for a map that is only lists of borders. Each area holds its neighbours round it in
// their order, like the spokes of a wheel, and the wheels are eased until they agree.
#include "board/area.h"

enum { EASINGS = 150, WIDEST_SPOKE = 60 * DEGREE, RADIUS = AREA_SPAN * 58 / 100, ARC_POINTS = 7 };

typedef struct {
    bool placed;
    int turn;
} Wheel;

static int width_of(const Area *area, int place) {
    int edges = 0;
    for (int i = 0; i < area->border_count; i++)
        edges += area->borders[i].neighbour == MAP_EDGE;
    int even = FULL_TURN / area->border_count, spoke = edges > 0 ? min(even, WIDEST_SPOKE) : even;
    return edges > 0 && area->borders[place].neighbour == MAP_EDGE
               ? (FULL_TURN - spoke * (area->border_count - edges)) / edges
               : spoke;
}

static int spoke_of(const Area *area, int place) {
    int angle = width_of(area, place) / 2;
    for (int i = 0; i < place; i++)
        angle += width_of(area, i);
    return angle;
}

static Vec out_from(Vec centre, int angle, int length) {
    return ahead_by(centre, heading_of(plain_angle(angle)), length);
}

// Breadth first, so that each area is set down beside one that is there already.
static void spread(Area *areas, Wheel *wheels, int *queue) {
    for (int next = 0, count = 1; next < count; next++) {
        const Area *area = &areas[queue[next]];
        for (int i = 0; i < area->border_count; i++) {
            int other = area->borders[i].neighbour,
                angle = wheels[queue[next]].turn + spoke_of(area, i);
            if (other == MAP_EDGE || wheels[other].placed)
                continue;
            areas[other].centre = out_from(area->centre, angle, AREA_SPAN);
            wheels[other] = (Wheel){
                true,
                plain_angle(angle + HALF_TURN -
                            spoke_of(&areas[other], border_toward(&areas[other], queue[next])))};
            queue[count++] = other;
        }
    }
}

static void ease(Area *areas, Wheel *wheels, int index) {
    Area *area = &areas[index];
    Vec sum = {0}, pull = {0};
    int count = 0;
    for (int i = 0; i < area->border_count; i++) {
        int other = area->borders[i].neighbour;
        if (other == MAP_EDGE)
            continue;
        const Area *far = &areas[other];
        Vec held =
                out_from(far->centre, wheels[other].turn + spoke_of(far, border_toward(far, index)),
                         AREA_SPAN),
            holding = out_from(far->centre, wheels[index].turn + spoke_of(area, i), -AREA_SPAN);
        sum = (Vec){sum.x + held.x + holding.x, sum.y + held.y + holding.y};
        pull = out_from(pull, bearing_of(offset_to(area->centre, far->centre)) - spoke_of(area, i),
                        AREA_SPAN);
        count += 2;
    }
    if (count == 0)
        return;
    area->centre = (Vec){sum.x / count, sum.y / count};
    wheels[index].turn = bearing_of(pull);
}

// Three areas that touch each other share a corner. `hand` is -1 for the border's start, and 1 for
// its end.
static Vec corner_of(const Area *areas, int index, int place, int hand) {
    const Area *area = &areas[index], *far = &areas[area->borders[place].neighbour];
    int third = border_at(area, place + hand)->neighbour;
    Vec a = area->centre, b = far->centre;
    if (third != MAP_EDGE && area->border_count > 2 &&
        border_at(far, border_toward(far, index) - hand)->neighbour == third)
        return (Vec){(a.x + b.x + areas[third].centre.x) / 3,
                     (a.y + b.y + areas[third].centre.y) / 3};
    return out_from((Vec){(a.x + b.x) / 2, (a.y + b.y) / 2},
                    bearing_of(offset_to(a, b)) + hand * RIGHT_ANGLE, RADIUS / 2);
}

static void draw_border(Area *areas, int index, int place, int turn) {
    const Area *area = &areas[index];
    Border *border = &area->borders[place];
    int width = width_of(area, place), steps = max(2, width / WIDEST_SPOKE);
    if (border->neighbour == MAP_EDGE) {
        for (int step = area->border_count > 1; step < steps; step++)
            border->points[border->point_count++] =
                out_from(area->centre,
                         turn + spoke_of(area, place) - width / 2 + width * step / steps, RADIUS);
        return;
    }
    Vec far = areas[border->neighbour].centre;
    border->points[0] = corner_of(areas, index, place, -1);
    border->points[1] = (Vec){(area->centre.x + far.x) / 2, (area->centre.y + far.y) / 2};
    border->points[2] = corner_of(areas, index, place, 1);
    border->point_count = 3;
}

bool areas_lay_out(Area *areas, int count, Arena *arena) {
    Wheel *wheels = arena_take(arena, (size_t)count, sizeof *wheels);
    int *queue = arena_take(arena, (size_t)count, sizeof *queue);
    for (int first = 0; wheels && queue && first < count; first++) {
        if (wheels[first].placed)
            continue;
        for (int area = 0; area < count; area++) // a part that joins no other goes to the right
            if (wheels[area].placed)
                areas[first].centre.x =
                    max(areas[first].centre.x, areas[area].centre.x + 3 * AREA_SPAN);
        wheels[first].placed = true;
        queue[0] = first;
        spread(areas, wheels, queue);
    }
    for (int step = 0; wheels && queue && step < EASINGS * count; step++)
        ease(areas, wheels, step % count);
    for (int area = 0; wheels && queue && area < count; area++)
        for (int place = 0; place < areas[area].border_count; place++) {
            areas[area].borders[place].points = arena_take(arena, ARC_POINTS, sizeof(Vec));
            if (!areas[area].borders[place].points)
                return false;
            draw_border(areas, area, place, wheels[area].turn);
        }
    return wheels && queue;
}
