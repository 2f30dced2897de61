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
        if (counts && brigades_lies_in(&feature->outline, place))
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
    int border = wanted, nearest_line = FAR, kind = NO_GROUND;
    EACH_FEATURE(feature, setup) {
        if ((feature->kind == ROAD && !uses_roads(unit)) || !may_touch(&feature->outline, from, to))
            continue;
        int crossing = brigades_border_along(&feature->outline, from, direction, done);
        border = min(border, crossing);
        if (!feature->outline.closed && !within(nearest_line, crossing)) {
            nearest_line = crossing;
            kind = feature->kind;
        }
    }
    *line = within(nearest_line, border) ? kind : NO_GROUND;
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
                min(border - done - TOUCH * (extra > 0), (int)(*budget * (int64_t)WHOLE / rate));
            *met = cost <= *budget ? line : *met;
            *budget = 0;
            return done + max(0, reach);
        }
        *met = extra > 0 ? line : *met;
        *budget = max(0, *budget - (int)cost - extra);
        done = border;
    }
    return wanted;
}

bool brigades_stands_in(const Scenario *scenario, Vec place, int ground) {
    EACH_FEATURE(feature, scenario->setup)
        if (feature->kind == ground && brigades_lies_in(&feature->outline, place))
            return true;
    return false;
}

static int length_inside(const Outline *outline, Vec from, Vec direction, int distance) {
    int inside = 0;
    for (int done = 0; done < distance;) {
        int next = min(distance, brigades_border_along(outline, from, direction, done));
        inside += brigades_lies_in(outline, ahead_by(from, direction, (done + next) / 2))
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
        if (!may_touch(outline, from, to))
            continue;
        if (feature->kind == WOODS || feature->kind == BUILDING)
            screen += length_inside(outline, from, direction, distance);
        else if (feature->kind == HILL && !brigades_lies_in(outline, from) &&
                 !brigades_lies_in(outline, to) &&
                 length_inside(outline, from, direction, distance) > TOUCH)
            return true;
    }
    return !within(screen, scenario->setup->fire.sight_depth);
}

// A line has to lie within `reach` of the unit, or under its nearer half.
static bool protects(const Feature *feature, const Unit *unit, Vec from, int reach) {
    Vec centre = shape_centre(&unit->shape);
    if (feature->outline.closed)
        return brigades_lies_in(&feature->outline, centre);
    Vec edge = shape_nearest(&unit->shape, from);
    Vec outward =
        direction_of(offset_to(distance_between(edge, from) > SLACK ? edge : centre, from));
    return reach >= 0 &&
           within(brigades_border_along(&feature->outline, edge, outward, -unit->shape.depth / 2),
                  reach);
}

static int best_protection(const Scenario *scenario, const Unit *unit, Vec from, bool from_fire,
                           int reach) {
    int best = NO_GROUND, worth = 0, radius = shape_radius(&unit->shape) + SHELTER_RANGE;
    Vec low = {unit->shape.at.x - radius, unit->shape.at.y - radius},
        high = {low.x + 2 * radius, low.y + 2 * radius};
    EACH_FEATURE(feature, scenario->setup) {
        const GroundFigures *figures = &scenario->setup->ground[feature->kind];
        int gives = from_fire ? figures->cover : feature->kind == HILL ? 0 : figures->defence;
        if (gives > worth && may_touch(&feature->outline, low, high) &&
            protects(feature, unit, from, reach)) {
            best = feature->kind;
            worth = gives;
        }
    }
    return best;
}

int brigades_shelter(const Scenario *scenario, const Unit *unit, Vec from) {
    return best_protection(scenario, unit, from, false, SHELTER_RANGE);
}

static bool is_attacking(const State *state, int index) {
    const Unit *unit = &state->units[index];
    return state->units[unit->role == SUPPORT ? unit->with : index].target != NO_UNIT;
}

// An attacker holds no wall. Between two who stand and fire, the nearer to it holds it.
int brigades_cover(const Scenario *scenario, const State *state, int target, int firer) {
    const Shape *shape = &state->units[target].shape, *from = &state->units[firer].shape;
    int reach = is_attacking(state, target) ? -1 : SHELTER_RANGE;
    if (!is_attacking(state, firer) && shapes_may_be_near(shape, from, 2 * SHELTER_RANGE)) {
        int gap = shapes_gap(shape, from);
        reach = within(gap, TOUCH) ? reach : min(reach, gap / 2);
    }
    return best_protection(scenario, &state->units[target], shape_centre(from), true, reach);
}
