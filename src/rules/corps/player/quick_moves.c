// How `quick` marches, drills and rests. It takes its stacks in the order of the roster.
#include "engine/state.h"
#include "rules/corps/player/quick.h"

#include <stdlib.h>

enum { DEPLOY_RANGE = 5, FRONTAGE_WORTH = 16, WORTH_THE_TROUBLE = 3 };
enum { GUNS_DARING = 50 };
enum { NEAR_ENOUGH = 4 * WHOLE, WORTH_STRAGGLERS = 10 * WHOLE };

typedef struct {
    const Scenario *scenario;
    State *view, *trial;
    int lead;
    Goal goal;
    const Style *style;
} Plan;

static int enemy_in_reach(const Scenario *scenario, const State *state, int lead) {
    int enemy = corps_nearest(scenario, state, cell_of(state, lead), enemy_of(state->active));
    return enemy != NO_UNIT && hex_distance(grid_of(scenario), cell_of(state, lead),
                                            cell_of(state, enemy)) <= DEPLOY_RANGE
               ? enemy
               : NO_UNIT;
}

// A wider line also bars more ground, which the danger to itself does not show.
static int standing(const Plan *plan, const State *state) {
    Party party;
    corps_party_of(plan->scenario, state, plan->lead, &party);
    bool bars_ground = state->units[plan->lead].other != NO_CELL &&
                       enemy_in_reach(plan->scenario, state, plan->lead) != NO_UNIT;
    return corps_standing(plan->scenario, state, plan->lead, &party, plan->goal) +
           FRONTAGE_WORTH * bars_ground;
}

// How it would stand in line here, facing the nearest enemy.
static int standing_deployed(const Plan *plan, State *state) {
    const Scenario *scenario = plan->scenario;
    Cell at = cell_of(state, plan->lead);
    int enemy = enemy_in_reach(scenario, state, plan->lead);
    if (enemy == NO_UNIT || !corps_may_stand_in_line(scenario, state, plan->lead, at, NULL))
        return INT_MIN;
    Choice facing = {.worth = INT_MIN};
    for (int front = 0; front < HEX_SIDES; front++) {
        Axial way = hex_offset(grid_of(scenario), at, cell_of(state, enemy));
        Axial left = hex_steps[front], right = hex_steps[(front + 1) % HEX_SIDES];
        consider(&facing,
                 -hex_length((Axial){way.q - left.q, way.r - left.r}) -
                     hex_length((Axial){way.q - right.q, way.r - right.r}),
                 ACT_DEPLOY, front, 0);
    }
    corps_set_line(scenario, state, plan->lead, (Line){at, NO_CELL, facing.action.subject});
    int worth = standing(plan, state);
    corps_set_line(scenario, state, plan->lead, (Line){.front = IN_COLUMN});
    return worth;
}

static bool can_deploy(const Scenario *scenario, int lead, int points) {
    return in_force(&scenario->book, RULE_LINE_DEPLOY) &&
           fights_in_line(scenario, side_of(scenario, lead)) &&
           type_of(scenario, lead) == INFANTRY && points >= scenario->setup->deploy_cost;
}

static void put_all(const Scenario *scenario, State *state, const Party *party, Cell cell) {
    EACH_IN(unit, party) {
        corps_put(scenario, state, unit, cell);
    }
}

static void consider_marches(const Plan *plan, State *state, Choice *best) {
    const Scenario *scenario = plan->scenario;
    Party party;
    Reach reach;
    corps_party_of(scenario, state, plan->lead, &party);
    corps_reach(scenario, state, &party, &reach);
    Cell from = cell_of(state, plan->lead);
    int points = corps_points_left(scenario, state, &party);
    for (int i = 0; i < reach.count; i++) {
        Cell to = reach.cells[i];
        bool halts = corps_arms_beside(scenario, state, to, enemy_of(state->active)) & HAS_HORSE;
        put_all(scenario, state, &party, to);
        int worth = corps_standing(scenario, state, plan->lead, &party, plan->goal);
        if (!halts && can_deploy(scenario, plan->lead, points - reach.costs[i]))
            worth = max(worth, standing_deployed(plan, state));
        consider(best, worth, ACT_MOVE, plan->lead, to);
    }
    put_all(scenario, state, &party, from);
}

// Leaving the line is worth what the column could do next: march, or deploy another way.
static int worth_in_column(const Plan *plan, State *state) {
    Party party;
    Choice best = {.worth = standing(plan, state)};
    corps_party_of(plan->scenario, state, plan->lead, &party);
    if (can_deploy(plan->scenario, plan->lead, corps_points_left(plan->scenario, state, &party)))
        best.worth = max(best.worth, standing_deployed(plan, state));
    consider_marches(plan, state, &best);
    return best.worth - 2 * WORTH_THE_TROUBLE;
}

static bool try_out(const Plan *plan, int kind, int object) {
    Action action = {.kind = kind, .subject = plan->lead, .object = object};
    if (object == NO_CELL || !state_check(plan->scenario, plan->trial, action, NULL))
        return false;
    state_apply(plan->scenario, plan->trial, action, NULL);
    return true;
}

static void consider_drill(const Plan *plan, int kind, int object, Choice *best) {
    state_copy(plan->scenario, plan->trial, plan->view);
    if (!try_out(plan, kind, object))
        return;
    int worth = kind == ACT_PLOY ? worth_in_column(plan, plan->trial) : standing(plan, plan->trial);
    if (kind == ACT_CLOSE && try_out(plan, ACT_PLOY, 0))
        worth = max(worth, worth_in_column(plan, plan->trial) - FRONTAGE_WORTH);
    consider(best, worth, kind, plan->lead, object);
}

static void consider_drills(const Plan *plan, Choice *best) {
    Line line = corps_line_of(plan->scenario, plan->view, plan->lead);
    Ring ring = corps_ring_of(plan->scenario, line);
    consider_drill(plan, ACT_PLOY, 0, best);
    for (int hand = LEFT; hand <= RIGHT; hand++) {
        consider_drill(plan, ACT_MOVE, ring.cells[hand == LEFT ? 0 : ring.front_count - 1], best);
        if (line.right == NO_CELL) {
            consider_drill(plan, ACT_EXTEND, ring.cells[hand == LEFT ? ring.count - 1 : 2], best);
            continue;
        }
        consider_drill(plan, ACT_WHEEL, hand, best);
        consider_drill(plan, ACT_CLOSE, hand == LEFT ? line.left : line.right, best);
    }
}

// A corps with a track marches through the night while that leaves it room to fight. Others risk
// their stragglers only when they are far from where they are needed.
static bool will_march(const Plan *plan, const Party *party) {
    const Scenario *scenario = plan->scenario;
    int way = corps_way_to(scenario, plan->goal, cell_of(plan->view, plan->lead));
    if (!is_night(scenario, plan->view) || has_mark(plan->view, plan->lead, MOVED))
        return true;
    if (!corps_counts_fatigue(scenario, plan->view->active))
        return way > WORTH_STRAGGLERS;
    EACH_IN(unit, party) {
        int corps = counter_of(scenario, unit)->corps;
        if (!is_combat(scenario, unit) || (track_of(plan->view, corps)->marks & MARCHED))
            continue;
        int level = track_of(plan->view, corps)->casualties + track_of(plan->view, corps)->fatigue +
                    corps_march_cost(scenario, plan->view, corps);
        if (way <= NEAR_ENOUGH || 100 * level > (way > 2 * NEAR_ENOUGH ? 55 : 35) *
                                                    corps_demoralization_level(scenario, corps))
            return false;
    }
    return true;
}

// The nearest troops of the guns' own division, or else of any. NO_UNIT if there are none.
static int escort_for(const Scenario *scenario, const State *view, int guns) {
    int escort = NO_UNIT, shortest = INT_MAX;
    for (int unit = 0; unit < view->unit_count; unit++) {
        if (!is_troops(scenario, unit) || !is_fielded(scenario, view, unit, view->active))
            continue;
        bool own = counter_of(scenario, unit)->division == counter_of(scenario, guns)->division;
        int way = hex_distance(grid_of(scenario), cell_of(view, guns), cell_of(view, unit)) +
                  (own ? 0 : 2 * GRID_LIMIT);
        escort = way < shortest ? unit : escort;
        shortest = min(shortest, way);
    }
    return escort;
}

// A leader or guns on their own make for their troops. Every advance leaves foot guns behind.
static Goal goal_for(const Scenario *scenario, const State *view, int lead, const Style *style) {
    bool leader = !is_combat(scenario, lead);
    int friend = is_troops(scenario, lead) ? NO_UNIT
                 : leader ? corps_nearest(scenario, view, cell_of(view, lead), view->active)
                          : escort_for(scenario, view, lead);
    if (friend == NO_UNIT)
        return corps_goal_of(scenario, view, lead, style);
    return (Goal){.at = cell_of(view, friend), .daring = leader ? 0 : GUNS_DARING, .style = style};
}

static Action best_for(Plan *plan, const Party *party) {
    const Scenario *scenario = plan->scenario;
    plan->goal = goal_for(scenario, plan->view, plan->lead, plan->style);
    Choice best = {{.kind = ACT_END}, standing(plan, plan->view) + WORTH_THE_TROUBLE};
    int points = corps_points_left(scenario, plan->view, party);
    if (points == 0 || !will_march(plan, party) ||
        (!is_combat(scenario, plan->lead) && plan->goal.at == cell_of(plan->view, plan->lead)))
        return best.action;
    if (plan->view->units[plan->lead].front != IN_COLUMN) {
        consider_drills(plan, &best);
        return best.action;
    }
    for (int front = 0; front < HEX_SIDES && can_deploy(scenario, plan->lead, points) &&
                        enemy_in_reach(scenario, plan->view, plan->lead) != NO_UNIT;
         front++)
        consider_drill(plan, ACT_DEPLOY, corps_facing_hour(scenario, front), &best);
    consider_marches(plan, plan->view, &best);
    return best.action;
}

// Those before the last stack to have moved have had their chance.
static int first_undecided(const Scenario *scenario, const State *view) {
    Party party;
    int unit = view->unit_count - 1;
    while (unit > 0 && !(has_mark(view, unit, MOVED) && corps_leads(scenario, view, unit, &party)))
        unit--;
    return max(unit, 0);
}

Action corps_next_move(const Scenario *scenario, State *view, const Style *style) {
    Plan plan = {
        .scenario = scenario, .view = view, .style = style, .trial = malloc(scenario->state_size)};
    Action action = {.kind = ACT_END};
    Party party;
    for (plan.lead = first_undecided(scenario, view);
         plan.trial && plan.lead < view->unit_count && action.kind == ACT_END; plan.lead++)
        if (corps_leads(scenario, view, plan.lead, &party))
            action = best_for(&plan, &party);
    free(plan.trial);
    for (int corps = 0; corps < view->corps_count && action.kind == ACT_END; corps++) {
        Action rest = {.kind = ACT_BIVOUAC, .subject = corps};
        action = track_of(view, corps)->fatigue > 0 && state_check(scenario, view, rest, NULL)
                     ? rest
                     : action;
    }
    return action;
}
