// Places that are worth points to the side that holds them.
#pragma once

#include "engine/scenario.h"

enum { POINT_LIMIT = 1000 };

// A rule set's table of fields for an objective says which of these its files have.
struct Objective {
    int32_t at;   // a hex or an area
    int32_t x, y; // or a place on a table
    int32_t points;
    int32_t side; // the only one that it counts for, or -1
    const char *name;
};

#define OBJECTIVE_PLACE_FIELD(type)                                                                \
    { "at", KEPT_IN(Objective, at), .argument = (type), .standard = -1, .required = true }
#define OBJECTIVE_POINTS_FIELD                                                                     \
    {                                                                                              \
        "points", KEPT_IN(Objective, points), .min = 1, .max = POINT_LIMIT, .standard = 1,         \
                                              .always = true, .label = "Points"                    \
    }

// For the `terms` of a Setup that has `int first, start[SIDE_COUNT]`.
#define FIRST_SIDE_FIELD(text)                                                                     \
    {                                                                                              \
        "first", KEPT_IN(Setup, first), .argument = &argument_side, .always = true,                \
                                        .label = (text), .usual = "the first side"                 \
    }
#define STARTING_POINTS_FIELD                                                                      \
    {                                                                                              \
        "points", KEPT_IN(Setup, start), .by_side = true, .max = POINT_LIMIT, .always = true,      \
                                         .label = "Points at the start"                            \
    }

#define EACH_OBJECTIVE(objective, scenario)                                                        \
    for (const Objective *(objective) = (scenario)->objectives;                                    \
         (objective) < (scenario)->objectives + (scenario)->objective_count; (objective)++)

// Each is a mapping of its fields, or just its place.
void objectives_read(Scenario *scenario, const Node *root, Reader *reader);
// NULL if the file needs no list.
json_t *objectives_write(const Scenario *scenario, bool tidy);

// The points of those that a side holds. The players count them often, so the rule set passes its
// `holder` for the compiler to inline.
static inline int objectives_points(const Scenario *scenario, const State *state, int side,
                                    Actor (*holder)(const Scenario *, const State *,
                                                    const Objective *)) {
    int points = 0;
    EACH_OBJECTIVE(objective, scenario)
        if (objective->side != enemy_of(side) && holder(scenario, state, objective) == (Actor)side)
            points += objective->points;
    return points;
}
