// The hand-written player. Its worths are in hundredths of a won assault.
#pragma once

#include "ai/choice.h"
#include "ai/policy.h"
#include "rules/corps/corps.h"

extern const Policy corps_policy;

Action corps_quick(const Scenario *scenario, State *view, const Style *style, Random *random);
int corps_evaluate(const Scenario *scenario, const State *state);

// quick_moves.c: the next move, drill or bivouac, or ACT_END when there is none worth making.
Action corps_next_move(const Scenario *scenario, State *view, const Style *style);

// ways.c
enum { FAR = 30000 };
// For each objective and hex, the movement points that a column needs to get there, up to FAR.
typedef struct {
    const int16_t *costs[OBJECTIVE_LIMIT];
} Marches;
Preparation corps_prepare;

static inline const int16_t *ways_to(const Scenario *scenario, int objective) {
    return ((const Marches *)scenario->prepared)->costs[objective];
}

// appraisal.c
// Where a party is headed: an objective, or else the nearest enemy.
typedef struct {
    const int16_t *way;
    Cell at;
    int daring; // the percentage of a danger that it shrugs off
    const Style *style;
} Goal;

Goal corps_goal_of(const Scenario *scenario, const State *state, int lead, const Style *style);
int corps_way_to(const Scenario *scenario, Goal goal, Cell from);
// A combat unit of the side that is nearest to a hex, or NO_UNIT.
int corps_nearest(const Scenario *scenario, const State *state, Cell from, int side);
// Through the real ruling, so it knows a line's front from its flank.
int corps_assault_worth(const Scenario *scenario, const State *state, const Party *attackers,
                        int targets);
// What the party is likely to suffer on the enemy's next turn, where it stands.
int corps_danger(const Scenario *scenario, const State *state, int lead, const Party *party);
// Nearness to its goal, the assault that it could make, and its danger.
int corps_standing(const Scenario *scenario, const State *state, int lead, const Party *party,
                   Goal goal);
