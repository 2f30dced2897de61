// Where `quick` sends its pieces. The plan is made anew for each step, in such a way that carrying
// out a part of it leaves the rest as it was.
#include "rules/areas/player/quick.h"

#include <stdlib.h>
#include <string.h>

enum { ATTACKS = 2, OVERKILL = 170, GOAL_LIMIT = 48, AREA_WHIM = 2 * POINT };

// The nearest of the areas that one piece can reach, with the first step toward each.
typedef struct {
    int count;
    struct {
        int16_t area, step, used;
    } to[GOAL_LIMIT];
} Goals;

typedef struct {
    int weight, pieces, officers; // that will be there
    bool attacked;
    uint64_t closed; // the borders that will have an arrow, by their place in the ring
} Posting;

typedef struct {
    const Survey *survey;
    const Scenario *scenario;
    const State *view;
    Goals *goals;              // by unit
    int16_t steps[UNIT_LIMIT]; // NO_AREA until decided, and its own area to stay
    Posting areas[AREA_LIMIT];
    int16_t own[UNIT_LIMIT + 1]; // the side's pieces on the map, up to a NO_UNIT
    int prey;                    // the area of the first attack
} Plan;

#define EACH_OWN(unit, plan)                                                                       \
    for (int unit##_index = 0, (unit) = (plan)->own[0]; (unit) != NO_UNIT;                         \
         (unit) = (plan)->own[++unit##_index])

static bool is_free(const Plan *plan, int unit) {
    return plan->goals[unit].count > 0 && plan->steps[unit] == NO_AREA;
}

static int goal_index(const Plan *plan, int unit, int area) {
    for (int i = 0; i < plan->goals[unit].count; i++)
        if (plan->goals[unit].to[i].area == area)
            return i;
    return -1;
}

static void find_goals(Plan *plan, int unit, int last) {
    const Unit *piece = &plan->view->units[unit];
    Goals *goals = &plan->goals[unit];
    if (last != NO_UNIT && piece->at == area_of(plan->view, last) &&
        piece->used == plan->view->units[last].used &&
        !((piece->marks ^ plan->view->units[last].marks) & STOPPED) &&
        allowance_of(plan->scenario, unit) == allowance_of(plan->scenario, last)) {
        *goals = plan->goals[last];
        return;
    }
    Reach reach;
    areas_reach(plan->scenario, plan->view, unit, &reach);
    goals->count = min(reach.count, GOAL_LIMIT);
    for (int i = 0; i < goals->count; i++) {
        goals->to[i].area = (int16_t)reach.ways[i].place;
        goals->to[i].step = (int16_t)areas_first_step(&reach, i);
        goals->to[i].used = (int16_t)reach.ways[i].cost;
    }
}

static void post(Plan *plan, int unit, int area, int step) {
    plan->steps[unit] = (int16_t)step;
    plan->areas[area].weight += areas_weight(plan->scenario, plan->view, unit);
    plan->areas[area].pieces++;
    plan->areas[area].officers += type_of(plan->scenario, unit) == OFFICER;
}

static bool can_attack_with(const Plan *plan, int unit, int area) {
    return is_free(plan, unit) && is_effective(plan->scenario, plan->view, unit) &&
           goal_index(plan, unit, area) >= 0;
}

// Infantry goes in over a border that has no arrow yet, if it can, and so closes one more exit.
static void send_to_attack(Plan *plan, int unit, int area) {
    const Scenario *scenario = plan->scenario;
    const Area *ring = ring_of(scenario, area);
    int here = area_of(plan->view, unit),
        step = plan->goals[unit].to[goal_index(plan, unit, area)].step;
    for (int place = 0; here != area && is_foot(scenario, unit) && rule_on(scenario, RULE_ARROW) &&
                        place < ring->border_count;
         place++) {
        const Border *border = &ring->borders[place];
        int via = is_passable(border) ? goal_index(plan, unit, border->neighbour) : -1;
        if (via < 0 || (plan->areas[area].closed >> place & 1) ||
            is_barred(plan->view, border, enemy_of(plan->survey->side)) ||
            occupies(plan->view, enemy_of(plan->survey->side), border->neighbour) ||
            !can_pay(scenario, unit, plan->goals[unit].to[via].used, area))
            continue;
        plan->areas[area].closed |= 1ULL << place;
        step = via == 0 ? area : plan->goals[unit].to[via].step;
        break;
    }
    post(plan, unit, area, step);
}

// `weight` is of all that could attack it.
static int worth_of_attack(const Plan *plan, int area, int weight) {
    const Outlook *outlook = &plan->survey->areas[area];
    int needed = areas_strength_needed(plan->survey, area);
    if (weight < needed)
        return 0;
    int points = plan->scenario->setup->stakes[area].points * POINT;
    return 1 + min(weight - needed, needed) / 4 + outlook->enemy / 6 + points + outlook->relief +
           outlook->lure / 4 + outlook->own / 8 - (outlook->linked ? 0 : 4 * POINT);
}

static void weigh_attackers(const Plan *plan, int weights[AREA_LIMIT]) {
    memset(weights, 0, (size_t)plan->view->area_count * sizeof *weights);
    EACH_OWN(unit, plan) {
        if (!is_free(plan, unit) || !is_effective(plan->scenario, plan->view, unit))
            continue;
        int weight = areas_weight(plan->scenario, plan->view, unit);
        for (int i = 0; i < plan->goals[unit].count; i++)
            weights[plan->goals[unit].to[i].area] += weight;
    }
}

// Those who are there already all take part, and then the nearest until there are enough.
static void plan_attack(Plan *plan) {
    int target = NO_AREA, best = 0, weights[AREA_LIMIT];
    weigh_attackers(plan, weights);
    EACH_AREA(area, plan->view) {
        int worth = weights[area] > 0 && occupies(plan->view, enemy_of(plan->survey->side), area) &&
                            !plan->areas[area].attacked
                        ? worth_of_attack(plan, area, weights[area])
                        : 0;
        if (worth > best) {
            best = worth;
            target = area;
        }
    }
    if (target == NO_AREA)
        return;
    int enough = max(areas_strength_needed(plan->survey, target) * OVERKILL / WHOLE, 1);
    plan->areas[target].attacked = true;
    plan->prey = plan->prey == NO_AREA ? target : plan->prey;
    for (int pass = 0; pass < 4; pass++)
        EACH_OWN(unit, plan) {
            if (!can_attack_with(plan, unit, target))
                continue;
            bool there = area_of(plan->view, unit) == target;
            int turn = there                              ? 0
                       : !is_foot(plan->scenario, unit)   ? 3
                       : plan->view->units[unit].used > 0 ? 1
                                                          : 2;
            if (turn == pass && (there || plan->areas[target].weight < enough))
                send_to_attack(plan, unit, target);
        }
}

// NO_UNIT if none is left there.
static int least_free_unit(const Plan *plan, int area) {
    int best = NO_UNIT;
    EACH_OWN(unit, plan) {
        if (area_of(plan->view, unit) == area && is_free(plan, unit) &&
            is_real(plan->scenario, unit) &&
            (best == NO_UNIT || areas_weight(plan->scenario, plan->view, unit) <
                                    areas_weight(plan->scenario, plan->view, best)))
            best = unit;
    }
    return best;
}

// In the last turn a key area that is lost stays lost, so its garrison comes before any attack.
static void keep_garrison(Plan *plan, int area) {
    const Outlook *outlook = &plan->survey->areas[area];
    int worth = leaning(plan->scenario->setup->stakes[area].points * 4 * POINT,
                        plan->survey->style->greed),
        wanted = min(max(outlook->threat * 2 / 3, outlook->exposed), worth);
    if (site_at(plan->view, area)->holder != plan->survey->side || outlook->enemy > 0)
        return;
    for (int unit;
         plan->areas[area].weight < wanted && (unit = least_free_unit(plan, area)) != NO_UNIT;)
        post(plan, unit, area, area);
}

// A piece next to the prey takes away a place to withdraw to.
static bool shuts_an_exit(const Plan *plan, int area) {
    const Border *border = plan->prey == NO_AREA || plan->areas[area].pieces > 0
                               ? NULL
                               : border_between(plan->scenario, plan->prey, area);
    return border && areas_is_way_out(plan->view, border, enemy_of(plan->survey->side)) &&
           !occupies(plan->view, enemy_of(plan->survey->side), area);
}

static int worth_of_stake(const Plan *plan, int area) {
    const Outlook *outlook = &plan->survey->areas[area];
    const Stake *stake = &plan->scenario->setup->stakes[area];
    int points = stake->points * POINT + (stake->base[plan->survey->side] ? POINT : 0),
        held = plan->areas[area].weight;
    points = leaning(points, plan->survey->style->greed);
    // A unit on a base of the enemy's helps to cut his lines.
    if (stake->base[enemy_of(plan->survey->side)] && held == 0 && outlook->enemy == 0)
        return 3 * POINT + (site_at(plan->view, area)->holder != plan->survey->side ? points : 0);
    if (site_at(plan->view, area)->holder != plan->survey->side && stake->points > 0)
        return occupies(plan->view, enemy_of(plan->survey->side), area) || held > 0 ? 0 : points;
    if (held * 3 < outlook->threat * 2)
        return points * 2 / 3;
    return held == 0 && outlook->exposed ? points * 3 / 5 : 0;
}

// `friends` is the weight that could yet join it there.
static int worth_for_unit(const Plan *plan, int unit, int area, int friends) {
    const Outlook *outlook = &plan->survey->areas[area];
    const Posting *posting = &plan->areas[area];
    int weight = areas_weight(plan->scenario, plan->view, unit),
        with = posting->weight + weight + friends;
    int cover =
        ground_of(plan->scenario, area)->defense * 25 + ground_of(plan->scenario, area)->cover * 10;
    int excess = outlook->threat - with * (130 + cover) / WHOLE,
        strength = plan->view->units[unit].strength * POINT;
    int worth = worth_of_stake(plan, area) -
                (excess > 0 ? leaning((int)((int64_t)strength * excess / outlook->threat / 2),
                                      -min(plan->survey->style->boldness, WHOLE))
                            : 0) +
                whim_about(plan->survey->style, AREA_WHIM, ACT_WITH, area, 0);
    if (posting->weight == 0)
        worth += outlook->relief;
    if (!outlook->linked)
        worth -= is_foot(plan->scenario, unit) ? 5 * POINT : POINT / 4;
    if (outlook->enemy > 0 && !posting->attacked)
        worth -= area == area_of(plan->view, unit) ? POINT / 4 : 2 * POINT;
    if (has_mark(plan->view, unit, SPENT))
        return worth +
               (area == area_of(plan->view, unit) && outlook->enemy == 0 &&
                        plan->view->units[unit].used == 0
                    ? 4 * POINT
                    : 0) -
               (outlook->enemy > 0 ? 2 * POINT : 0) + outlook->lure / 8;
    bool crowded =
        posting->weight > 2 * LINE_POSITIONS * plan->scenario->setup->full_weight * WHOLE;
    return worth + outlook->lure / (crowded ? 4 : 2) +
           (outlook->threat > 0 ? cover + min(posting->weight, outlook->threat) / 40 : 0) +
           (shuts_an_exit(plan, area) ? 2 * POINT : 0);
}

// A dummy screens: it stands where the enemy could come and nothing else does.
static int worth_for_dummy(const Plan *plan, int area) {
    const Outlook *outlook = &plan->survey->areas[area];
    if (occupies(plan->view, enemy_of(plan->survey->side), area))
        return -POINT;
    if (plan->areas[area].pieces > 0)
        return 0;
    return min(outlook->threat / 10, 2 * POINT) + outlook->lure / 3 +
           (shuts_an_exit(plan, area) ? 6 * POINT : 0) + (outlook->linked ? POINT / 2 : 0);
}

static int worth_for_leader(const Plan *plan, int unit, int area) {
    const Posting *posting = &plan->areas[area];
    const Outlook *outlook = &plan->survey->areas[area];
    if (posting->weight == 0)
        return outlook->lure / 8 - outlook->threat - POINT;
    int wanted =
        min(LINE_POSITIONS, 1 + posting->weight / (plan->scenario->setup->full_weight * WHOLE));
    bool needed = type_of(plan->scenario, unit) == COMMANDER || posting->officers < wanted;
    return posting->weight / 10 + (!needed               ? 0
                                   : posting->attacked   ? 12 * POINT
                                   : outlook->threat > 0 ? 6 * POINT
                                                         : 0);
}

// So that a piece does not wander as the plan shifts under it.
static int reluctance(const Plan *plan, int unit) {
    bool moved = plan->view->units[unit].used > 0;
    return moved && type_of(plan->scenario, unit) == DUMMY ? 3 * POINT : POINT / 5;
}

static void post_where_best(Plan *plan, int unit) {
    const Goals *goals = &plan->goals[unit];
    int best = 0, best_worth = INT32_MIN, friends = 0;
    EACH_OWN(other, plan) {
        if (area_of(plan->view, other) == area_of(plan->view, unit) && other != unit &&
            is_free(plan, other))
            friends += areas_weight(plan->scenario, plan->view, other);
    }
    for (int i = 0; i < goals->count; i++) {
        int area = goals->to[i].area;
        int worth = is_real(plan->scenario, unit)     ? worth_for_unit(plan, unit, area, friends)
                    : is_leader(plan->scenario, unit) ? worth_for_leader(plan, unit, area)
                                                      : worth_for_dummy(plan, area);
        if (worth > best_worth) {
            best = i;
            best_worth = worth + (i > 0 ? 0 : reluctance(plan, unit));
        }
    }
    post(plan, unit, goals->to[best].area, goals->to[best].step);
}

static void make_plan(Plan *plan) {
    static const int in_turn[] = {INFANTRY, ARTILLERY, CAVALRY, DUMMY, OFFICER, COMMANDER};
    int last = NO_UNIT, count = 0;
    memset(plan->areas, 0, (size_t)plan->view->area_count * sizeof *plan->areas);
    EACH_UNIT(unit, plan->view) {
        plan->steps[unit] = NO_AREA;
        plan->goals[unit].count = 0;
        if (side_of(plan->scenario, unit) != plan->survey->side ||
            area_of(plan->view, unit) == NO_AREA)
            continue;
        find_goals(plan, unit, last);
        last = plan->own[count++] = (int16_t)unit;
    }
    plan->own[count] = NO_UNIT;
    EACH_OWN(unit, plan) {
        if (plan->goals[unit].count == 1 && !is_effective(plan->scenario, plan->view, unit))
            post(plan, unit, area_of(plan->view, unit), area_of(plan->view, unit));
    }
    EACH_AREA(area, plan->view) {
        if (plan->view->turn == plan->scenario->turn_limit)
            keep_garrison(plan, area);
    }
    for (int i = 0; i < ATTACKS; i++)
        plan_attack(plan);
    EACH_OWN(unit, plan) {
        if (is_free(plan, unit) && plan->goals[unit].count == 1)
            post(plan, unit, area_of(plan->view, unit), area_of(plan->view, unit));
    }
    for (int i = 0; i < COUNT_OF(in_turn); i++)
        EACH_OWN(unit, plan) {
            if (type_of(plan->scenario, unit) == in_turn[i] && is_free(plan, unit))
                post_where_best(plan, unit);
        }
}

// Pieces that take the same step go together. Leaders go last, when the units' places are sure.
static bool next_step(const Plan *plan, Action *action) {
    const State *view = plan->view;
    int lead = NO_UNIT;
    EACH_OWN(unit, plan) {
        if (plan->steps[unit] != NO_AREA && plan->steps[unit] != area_of(view, unit) &&
            (lead == NO_UNIT ||
             (is_leader(plan->scenario, lead) && !is_leader(plan->scenario, unit))))
            lead = unit;
    }
    if (lead == NO_UNIT)
        return false;
    *action = action_of(ACT_MOVE, lead, plan->steps[lead]);
    EACH_OWN(unit, plan) {
        if (unit != lead && area_of(view, unit) == area_of(view, lead) &&
            plan->steps[unit] == plan->steps[lead] && !has_mark(view, unit, PICKED))
            *action = action_of(ACT_WITH, unit, 0);
    }
    return state_check(plan->scenario, view, *action, NULL);
}

bool areas_choose_move(const Survey *survey, Action *action) {
    Plan plan;
    plan.survey = survey;
    plan.scenario = survey->scenario;
    plan.view = survey->view;
    plan.prey = NO_AREA;
    plan.goals = malloc((size_t)survey->view->unit_count * sizeof *plan.goals);
    if (!plan.goals)
        return false;
    make_plan(&plan);
    free(plan.goals);
    return next_step(&plan, action);
}
