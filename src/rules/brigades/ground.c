// What the ground costs, hides and protects.
#include "rules/brigades/brigades.h"

enum { NO_GROUND = -1, SHELTER_RANGE = INCH };

#define EACH_FEATURE(feature, setup)                                                               \
    for (const Feature *(feature) = (setup)->grounds;                                              \
         (feature) < (setup)->grounds + (setup)->ground_count; (feature)++)

static int gait_of(const Unit *unit) {
    return is_battery(unit) ? WITH_GUNS : unit->type == CAVALRY ? ON_HORSE : ON_FOOT;
}

static bool uses_roads(const Unit *unit) {
    return in_column(unit) || unit->formation == LIMBERED;
}

static int cost_of(const Setup *setup, const Unit *unit, int ground) {
    return ground == NO_GROUND ? WHOLE
           : ground == ROAD    ? setup->road_cost
                               : setup->ground[ground].cost[gait_of(unit)];
}

// The ground whose cost counts.
static int ground_under(const Setup *setup, const Unit *unit, Vec place) {
    int dearest = NO_GROUND;
    EACH_FEATURE(feature, setup) {
        bool counts = feature->kind == ROAD
                          ? uses_roads(unit)
                          : cost_of(setup, unit, feature->kind) > cost_of(setup, unit, dearest);
        if (counts && outline_contains(&feature->outline, place))
            dearest = feature->kind;
        if (dearest == ROAD)
            break;
    }
    return dearest;
}

int brigades_ground_cost(const Scenario *scenario, const Unit *unit, Vec place) {
    return cost_of(scenario->setup, unit, ground_under(scenario->setup, unit, place));
}

// The next place past `done` where the cost may change, and what crossing the lines there costs.
static int next_border(const Setup *setup, const Unit *unit, Vec direction, int done, int wanted,
                       int *line) {
    Vec from = unit->shape.at, to = ahead_by(from, direction, wanted);
    int border = wanted;
    *line = NO_GROUND;
    EACH_FEATURE(feature, setup) {
        if ((feature->kind == ROAD && !uses_roads(unit)) ||
            !outline_may_meet(&feature->outline, from, to))
            continue;
        int crossing = outline_crossing(&feature->outline, from, direction, done);
        *line = crossing <= border && !feature->outline.closed ? feature->kind
                : crossing < border                            ? NO_GROUND
                                                               : *line;
        border = least(border, crossing);
    }
    return border;
}

int brigades_cross_ground(const Scenario *scenario, const Unit *unit, Vec direction, int wanted,
                          int *budget, int *met) {
    const Setup *setup = scenario->setup;
    for (int done = 0, line; done < wanted;) {
        int border = next_border(setup, unit, direction, done, wanted, &line);
        int ground =
            ground_under(setup, unit, ahead_by(unit->shape.at, direction, (done + border) / 2));
        int64_t rate = cost_of(setup, unit, ground), cost = (border - done) * rate / WHOLE;
        int extra = line == NO_GROUND || ground == ROAD ? 0 : setup->ground[line].extra;
        *met = ground != NO_GROUND ? ground : *met;
        if (!within((int)cost + extra, *budget)) {
            int reach =
                least(border - done - TOUCH * (extra > 0), (int)(*budget * (int64_t)WHOLE / rate));
            *met = cost <= *budget ? line : *met;
            *budget = 0;
            return done + most(0, reach);
        }
        *met = extra > 0 ? line : *met;
        *budget = most(0, *budget - (int)cost - extra);
        done = border;
    }
    return wanted;
}

bool brigades_stands_in(const Scenario *scenario, Vec place, int ground) {
    EACH_FEATURE(feature, scenario->setup)
        if (feature->kind == ground && outline_contains(&feature->outline, place))
            return true;
    return false;
}

static int length_inside(const Outline *outline, Vec from, Vec direction, int distance) {
    int inside = 0;
    for (int done = 0; done < distance;) {
        int next = least(distance, outline_crossing(outline, from, direction, done));
        inside += outline_contains(outline, ahead_by(from, direction, (done + next) / 2))
                      ? next - done
                      : 0;
        done = next;
    }
    return inside;
}

bool brigades_ground_hides(const Scenario *scenario, Vec from, Vec direction, int distance) {
    Vec to = ahead_by(from, direction, distance);
    int screen = 0;
    EACH_FEATURE(feature, scenario->setup) {
        const Outline *outline = &feature->outline;
        if (!outline_may_meet(outline, from, to))
            continue;
        if (feature->kind == WOODS || feature->kind == BUILDING)
            screen += length_inside(outline, from, direction, distance);
        else if (feature->kind == HILL && !outline_contains(outline, from) &&
                 !outline_contains(outline, to) &&
                 length_inside(outline, from, direction, distance) > TOUCH)
            return true;
    }
    return !within(screen, scenario->setup->fire.sight_depth);
}

static bool protects(const Feature *feature, const Unit *unit, Vec from) {
    Vec centre = shape_centre(&unit->shape);
    if (feature->outline.closed)
        return outline_contains(&feature->outline, centre);
    Vec outward = direction_of(offset_to(centre, from));
    Vec edge = shape_nearest(&unit->shape, from);
    if (distance_between(edge, from) > SLACK)
        outward = direction_of(offset_to(edge, from));
    int nearest = FAR;
    for (int aside = -SLACK; aside <= SLACK; aside += 2 * SLACK) // so that a wall's very end counts
        nearest = least(nearest, outline_crossing(&feature->outline,
                                                  ahead_by(edge, right_of(outward), aside), outward,
                                                  -unit->shape.depth / 2));
    return within(nearest, SHELTER_RANGE);
}

int brigades_shelter(const Scenario *scenario, const Unit *unit, Vec from, bool from_fire) {
    int best = NO_GROUND, worth = 0, reach = shape_radius(&unit->shape) + SHELTER_RANGE;
    Vec low = {unit->shape.at.x - reach, unit->shape.at.y - reach},
        high = {low.x + 2 * reach, low.y + 2 * reach};
    EACH_FEATURE(feature, scenario->setup) {
        const GroundFigures *figures = &scenario->setup->ground[feature->kind];
        int gives = from_fire ? figures->cover : feature->kind == HILL ? 0 : figures->defence;
        if (gives > worth && outline_may_meet(&feature->outline, low, high) &&
            protects(feature, unit, from)) {
            best = feature->kind;
            worth = gives;
        }
    }
    return best;
}
