// What each stand can see and fires at.
#include "rules/brigades/brigades.h"

typedef struct {
    const Scenario *scenario;
    const State *state;
    int index, range, stands;
    const Unit *unit;
    int near_count;
    int16_t near[UNIT_LIMIT]; // the other units in range
} Firer;

static bool is_second_rank_of_its_own(const Scenario *scenario, const Unit *unit) {
    return is_supported_line(unit) && rule_on(scenario, RULE_SUPPORT_OWN_RANK) &&
           (unit->role == CONTACT || unit->role == PARTICIPATING);
}

static int range_of(const Scenario *scenario, const Unit *unit) {
    return is_battery(unit) ? scenario->setup->fire.gun_ranges[GUN_BANDS - 1]
                            : musket_range(scenario);
}

// A cheap first test: if false, it is surely out of range or behind every stand.
static bool may_bear_on(const Scenario *scenario, const Unit *unit, const Shape *target) {
    const Shape *shape = &unit->shape;
    int behind = shape->depth + shape->tail_depth + shape_radius(target) + TOUCH;
    return shapes_may_be_near(shape, target, range_of(scenario, unit)) &&
           (scenario->setup->fire.arc.y < 0 || unit->refused != 0 ||
            along(offset_to(shape->at, target->at), shape->ahead) >= -behind);
}

static void take_post(const Scenario *scenario, const State *state, int index, Firer *firer) {
    const Unit *unit = &state->units[index];
    bool silent = !takes_room(unit) || (unit->marks & SCREENED) ||
                  (is_battery(unit) && (unit->formation == LIMBERED || (unit->marks & DISORDERED)));
    firer->scenario = scenario;
    firer->state = state;
    firer->index = index;
    firer->unit = unit;
    firer->range = range_of(scenario, unit);
    firer->stands = silent ? 0
                    : unit->refused != 0 || is_second_rank_of_its_own(scenario, unit)
                        ? unit->stands
                        : front_rank(unit);
    firer->near_count = 0;
    for (int other = 0; !silent && other < state->unit_count; other++)
        if (other != index && takes_room(&state->units[other]) &&
            shapes_may_be_near(&unit->shape, &state->units[other].shape, firer->range))
            firer->near[firer->near_count++] = (int16_t)other;
}

// A supporter fires over the brigade in front, at the enemy in their combat.
static bool is_in_the_way(const Firer *firer, int other, int target) {
    const Unit *unit = firer->unit;
    return other != target && !(unit->role == SUPPORT && other == unit->with &&
                                firer->state->units[target].clash == unit->clash);
}

// -1 or 1 for a friend that lies just to the left or right of the line of fire, and else 0.
static int hand_of(const Firer *firer, int other, const Shape *line, int target) {
    const Shape *shape = &firer->state->units[other].shape;
    int gap = firer->scenario->setup->fire.gap;
    if (!are_friends(firer->scenario, firer->index, other) ||
        !is_in_the_way(firer, other, target) ||
        shape_ray(shape, line->at, reverse_of(line->ahead), gap) > line->depth ||
        !shapes_within(shape, line, gap))
        return 0;
    Vec seen = seen_from(line->at, line->ahead, shape_nearest(shape, line->at));
    Vec centre = seen_from(line->at, line->ahead, shape_centre(shape));
    return seen.y > TOUCH && centre.y > 0 ? 0 : centre.x < 0 ? -1 : 1;
}

// The narrowest gap between two friends that the shot passes, or FAR.
static int gap_passed(const Firer *firer, const Shot *shot) {
    const Shape line = {
        .at = shot->from, .ahead = reverse_of(shot->direction), .depth = shot->range};
    int narrowest = FAR;
    for (int i = 0; i < firer->near_count; i++) {
        if (hand_of(firer, firer->near[i], &line, shot->target) >= 0)
            continue;
        for (int j = 0; j < firer->near_count; j++)
            if (hand_of(firer, firer->near[j], &line, shot->target) > 0)
                narrowest = min(narrowest, shapes_gap(&firer->state->units[firer->near[i]].shape,
                                                      &firer->state->units[firer->near[j]].shape));
    }
    return narrowest;
}

// Takes the shot along `direction` if it is clear, and shorter than the best so far.
static void try_line(const Firer *firer, Vec from, Vec direction, int target, Shot *best) {
    const Unit *units = firer->state->units;
    Shot shot = {.target = target,
                 .from = from,
                 .direction = direction,
                 .range = shape_ray(&units[target].shape, from, direction, SLACK)};
    if (!within(shot.range + SLACK, firer->range) || shot.range >= best->range - SLACK)
        return;
    for (int i = 0; i < firer->near_count; i++)
        if (is_in_the_way(firer, firer->near[i], target) &&
            shape_ray(&units[firer->near[i]].shape, from, direction, -SLACK) < shot.range)
            return;
    int gap = shot.range > TOUCH ? gap_passed(firer, &shot) : FAR;
    if (gap < firer->scenario->setup->fire.gap - SLACK ||
        brigades_ground_hides(firer->scenario, from, direction, shot.range))
        return;

    shot.through_gap = gap < 2 * firer->scenario->setup->fire.gap + firer->scenario->setup->stand.x;
    *best = shot;
}

static bool aim_stand(const Firer *firer, int stand, int target, Shot *best) {
    const Shape *shape = &firer->unit->shape;
    const Unit *enemy = &firer->state->units[target];
    int turn = brigades_stand_turn(firer->unit, stand);
    if (stand >= front_rank(firer->unit) && turn == 0 &&
        !(is_second_rank_of_its_own(firer->scenario, firer->unit) &&
          enemy->clash == firer->unit->clash))
        return false;
    Vec ahead = turn == 0 ? shape->ahead : heading_of(firer->unit->facing + turn);
    Vec from = placed_from(shape->at, shape->ahead,
                           brigades_stand_seen(firer->scenario, firer->unit, stand));
    int nearest = distance_between(from, shape_nearest(&enemy->shape, from));
    if (!within(nearest, firer->range))
        return false;
    try_line(firer, from, ahead, target, best);
    for (int i = 0; i < enemy->stands && best->range > nearest + 2 * SLACK; i++) {
        Vec offset = offset_to(from, brigades_stand_centre(firer->scenario, enemy, i));
        if (within_arc(offset, ahead, firer->scenario->setup->fire.arc))
            try_line(firer, from, direction_of(offset), target, best);
    }
    return best->target == target;
}

Measure brigades_shot_line(const Scenario *scenario, const Shot *shot) {
    int inset = scenario->setup->stand.y / 3;
    return measured(scenario, MEASURE_SHOT, ahead_by(shot->from, shot->direction, -inset),
                    ahead_by(shot->from, shot->direction, shot->range + inset));
}

bool brigades_can_hit(const Scenario *scenario, const State *state, int unit, int target) {
    if (!is_enemy_body(scenario, state, unit, target) ||
        !may_bear_on(scenario, &state->units[unit], &state->units[target].shape))
        return false;
    Firer firer;
    take_post(scenario, state, unit, &firer);
    for (int stand = 0; stand < firer.stands; stand++)
        if (aim_stand(&firer, stand, target, &(Shot){.target = NO_UNIT, .range = FAR}))
            return true;
    return false;
}

// Lower is sooner: the target that its owner chose, and then the nearer. All that touch are as
// near.
static int priority_of(const Firer *firer, int other) {
    if (are_friends(firer->scenario, firer->index, other) ||
        !may_bear_on(firer->scenario, firer->unit, &firer->state->units[other].shape))
        return FAR;
    int gap = shapes_gap(&firer->unit->shape, &firer->state->units[other].shape);
    return other == firer->unit->aim    ? -1
           : !within(gap, firer->range) ? FAR
           : gap <= TOUCH + SLACK       ? 0
                                        : gap;
}

static bool aim_stands(const Firer *firer, int target, Volley *volley) {
    bool any = false;
    for (int stand = 0; stand < firer->stands; stand++) {
        Shot *shot = &volley->shots[stand];
        if (shot->target == NO_UNIT || shot->target != firer->unit->aim)
            any |= aim_stand(firer, stand, target, shot);
    }
    return any;
}

void brigades_volley(const Scenario *scenario, const State *state, int unit, Volley *volley) {
    Firer firer;
    int priorities[UNIT_LIMIT];
    take_post(scenario, state, unit, &firer);
    volley->count = firer.stands;
    for (int stand = 0; stand < firer.stands; stand++)
        volley->shots[stand] = (Shot){.target = NO_UNIT, .range = FAR};
    for (int i = 0; i < firer.near_count; i++)
        priorities[i] = priority_of(&firer, firer.near[i]);
    for (int targets = 0; targets < scenario->setup->fire.targets;) {
        int next = -1;
        for (int i = 0; i < firer.near_count; i++)
            next = priorities[i] < (next < 0 ? FAR : priorities[next] - SLACK) ? i : next;
        if (next < 0)
            return;
        priorities[next] = FAR;
        targets += aim_stands(&firer, firer.near[next], volley);
    }
}
