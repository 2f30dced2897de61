// How `quick` values ground, assaults and danger.
#include "rules/corps/player/quick.h"

enum { THREAT_RANGE = 4, SUPPORT_RANGE = 2, POINT_WORTH = 35, MARCH_WORTH = 14 };
// With none, the reserves of a side that is ahead would hang back while its front is overrun.
enum { WINNERS_DARING = 20 };
enum { DARING_WHIM = 50, PULL_WHIM = 90, HEX_WHIM = 16 };

int corps_nearest(const Scenario *scenario, const State *state, Cell from, int side) {
    int nearest = NO_UNIT, shortest = INT_MAX;
    for (int unit = 0; unit < state->unit_count; unit++)
        if (is_combat(scenario, unit) && is_fielded(scenario, state, unit, side) &&
            hex_distance(grid_of(scenario), from, cell_of(state, unit)) < shortest) {
            shortest = hex_distance(grid_of(scenario), from, cell_of(state, unit));
            nearest = unit;
        }
    return nearest;
}

static int distance_to_enemy(const Scenario *scenario, const State *state, Cell from, int side) {
    int enemy = corps_nearest(scenario, state, from, enemy_of(side));
    return enemy == NO_UNIT ? GRID_LIMIT
                            : hex_distance(grid_of(scenario), from, cell_of(state, enemy));
}

static int strength_near(const Scenario *scenario, const State *state, Cell cell, int side,
                         int range, int without_mark) {
    int strength = 0;
    for (int unit = 0; unit < state->unit_count; unit++)
        if (is_troops(scenario, unit) && is_fielded(scenario, state, unit, side) &&
            !has_mark(state, unit, without_mark) && cell_of(state, unit) != cell &&
            hex_distance(grid_of(scenario), cell, cell_of(state, unit)) <= range)
            strength += state->units[unit].strength;
    return strength;
}

// Whether the friends who are nearer to it are enough for the enemy around it.
static bool is_guarded(const Scenario *scenario, const State *state, int objective, int lead) {
    const int16_t *way = ways_to(scenario, objective);
    int side = side_of(scenario, lead), guards = 0;
    for (int unit = 0; unit < state->unit_count; unit++)
        if (is_troops(scenario, unit) && is_fielded(scenario, state, unit, side) &&
            way[cell_of(state, unit)] < way[cell_of(state, lead)])
            guards += state->units[unit].strength;
    return guards > strength_near(scenario, state, scenario->objectives[objective].at,
                                  enemy_of(side), THREAT_RANGE, 0);
}

static bool enemy_can_reply(const Scenario *scenario, const State *state, int side) {
    return state->turn < scenario->turn_limit || side == scenario->setup->first;
}

// Its last turn, when either the enemy has no reply or care would only keep a lost game.
static bool has_nothing_to_fear(const Scenario *scenario, const State *state, int side,
                                bool ahead) {
    return state->turn == scenario->turn_limit && (side != scenario->setup->first || !ahead);
}

// An objective of its own matters as far as the enemy is near it and it is not guarded, and more
// while it is winning.
Goal corps_goal_of(const Scenario *scenario, const State *state, int lead, const Style *style) {
    int side = side_of(scenario, lead), best = 0;
    int enemy = corps_nearest(scenario, state, cell_of(state, lead), enemy_of(side));
    bool ahead =
        corps_points(scenario, state, side) > corps_points(scenario, state, enemy_of(side));
    int corps = counter_of(scenario, lead)->corps;
    int daring = (ahead ? WINNERS_DARING : 15 + 30 * state->turn / scenario->turn_limit) +
                 style->boldness + whim_about(style, DARING_WHIM, ACT_ASSAULT, corps, 0);
    daring = has_nothing_to_fear(scenario, state, side, ahead) ? 100 : min(daring, 100);
    Goal goal = {NULL, cell_of(state, enemy == NO_UNIT ? lead : enemy), daring, style};
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *one = &scenario->objectives[i];
        const int16_t *way = ways_to(scenario, i);
        int need = spot_at(state, one->at)->holder != side
                       ? (ahead ? 85 : 100)
                       : max(5, (ahead ? 130 : 80) -
                                    16 * distance_to_enemy(scenario, state, one->at, side));
        if (spot_at(state, one->at)->holder == side && is_guarded(scenario, state, i, lead))
            need /= 8;
        int pull = need * (one->points + 2) * 1000 / (way[cell_of(state, lead)] + 4 * WHOLE);
        pull = leaning(pull, whim_about(style, PULL_WHIM, ACT_END, corps, one->at));
        goal = pull > best && way[cell_of(state, lead)] < FAR ? (Goal){way, one->at, daring, style}
                                                              : goal;
        best = max(best, pull);
    }
    return goal;
}

int corps_way_to(const Scenario *scenario, Goal goal, Cell from) {
    return goal.way ? goal.way[from] : WHOLE * hex_distance(grid_of(scenario), from, goal.at);
}

static int points_at(const Scenario *scenario, Cell cell) {
    for (int i = 0; i < scenario->objective_count; i++)
        if (scenario->objectives[i].at == cell)
            return scenario->objectives[i].points;
    return 0;
}

// Whether the enemy near a hex outnumber its friends, leaving out a party and the hexes that it
// attacks.
static bool is_exposed(const Scenario *scenario, const State *state, Cell cell, const Party *party,
                       const Cell hexes[FIGHT_HEXES]) {
    int side = side_of(scenario, party->units[0]), balance = 0;
    for (int unit = 0; unit < state->unit_count; unit++)
        if (is_troops(scenario, unit) && cell_of(state, unit) != NO_CELL &&
            !is_listed(hexes, cell_of(state, unit)) && !is_among(party, unit) &&
            hex_distance(grid_of(scenario), cell, cell_of(state, unit)) <= THREAT_RANGE)
            balance += state->units[unit].strength * (side_of(scenario, unit) == side ? 1 : -1);
    return balance < 0;
}

// Win or lose, an assault is likely to draw a garrison out, and others may then walk in.
static int points_left_open(const Scenario *scenario, const State *state, const Party *attackers,
                            const Cell hexes[FIGHT_HEXES]) {
    int side = side_of(scenario, attackers->units[0]), points = 0;
    if (!enemy_can_reply(scenario, state, side))
        return 0;
    EACH_IN(unit, attackers) {
        Cell cell = cell_of(state, unit);
        if (spot_at(state, cell)->holder == side && points_at(scenario, cell) > points &&
            is_exposed(scenario, state, cell, attackers, hexes))
            points = points_at(scenario, cell);
    }
    return points;
}

int corps_assault_worth(const Scenario *scenario, const State *state, const Party *attackers,
                        int targets) {
    static const int worths[] = {
        [AR2] = -90, [AR] = -70, [EX] = 0, [DR] = 90, [DR2] = 110, [DS] = 160};
    Cell hexes[FIGHT_HEXES];
    corps_hexes_under_attack(state, targets, hexes);
    Ruling ruling = corps_rule_assault(scenario, state, attackers, hexes, NULL);
    if (!ruling_allows(&ruling, NULL))
        return 2 * worths[AR2];
    int prize = POINT_WORTH * points_at(scenario, first_hex(targets)) +
                (second_hex(targets) != NO_CELL ? 40 : 0),
        sum = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        int result = corps_assault_result(scenario, &ruling, die, NULL);
        sum += worths[result] + (result > EX ? prize : 0);
    }
    return sum / DIE_FACES - POINT_WORTH * points_left_open(scenario, state, attackers, hexes);
}

// Between the multiple of the nearest hex around a line and the lowest that the enemy can reach.
static int likely_multiple(const Scenario *scenario, const State *state, const Ring *ring,
                           Cell enemy, int side) {
    int nearest = INT_MAX, direct = WHOLE, lowest = INT_MAX;
    for (int i = 0; i < ring->count; i++) {
        if (ring->cells[i] == NO_CELL || is_held_by(state, ring->cells[i], side))
            continue;
        int distance = hex_distance(grid_of(scenario), enemy, ring->cells[i]);
        direct = distance < nearest    ? ring->multiples[i]
                 : distance == nearest ? min(direct, ring->multiples[i])
                                       : direct;
        nearest = min(nearest, distance);
        lowest = distance < THREAT_RANGE - 1 ? min(lowest, ring->multiples[i]) : lowest;
    }
    return (2 * direct + min(lowest, direct)) / 3;
}

int corps_danger(const Scenario *scenario, const State *state, int lead, const Party *party) {
    static const int nearness[THREAT_RANGE + 1] = {100, 100, 90, 70, 40};
    Line line = corps_line_of(scenario, state, lead);
    Ring ring = line.front == IN_COLUMN ? (Ring){0} : corps_ring_of(scenario, line);
    int side = side_of(scenario, lead), threat = 0, multiples = 0, foot = 0;
    for (int unit = 0; unit < state->unit_count; unit++) {
        if (!is_troops(scenario, unit) || !is_fielded(scenario, state, unit, enemy_of(side)))
            continue;
        int distance = hex_distance(grid_of(scenario), line.left, cell_of(state, unit));
        int weight =
            distance <= THREAT_RANGE ? nearness[distance] * state->units[unit].strength : 0;
        threat += weight;
        multiples +=
            weight > 0
                ? weight / 10 * likely_multiple(scenario, state, &ring, cell_of(state, unit), side)
                : 0;
    }
    if (threat == 0)
        return 0;
    EACH_IN(unit, party) {
        foot += is_foot(scenario, unit) ? state->units[unit].strength : 0;
    }
    int strength = corps_strength_of(scenario, state, party);
    int defence = (foot * (multiples / (threat / 10)) + WHOLE * (strength - foot)) *
                      (2 + ground_at(scenario, line.left)->cover) / 2 +
                  WHOLE / 3 * strength_near(scenario, state, line.left, side, SUPPORT_RANGE, 0);
    int danger = 150 * threat / (threat + 2 * defence);
    return corps_is_demoralized(scenario, state, lead) ? 2 * danger : danger;
}

// Alone or with those already in contact, and a little more if others can still come up.
static int best_assault(const Scenario *scenario, const State *state, int lead,
                        const Party *party) {
    int targets[RING_LIMIT], count = 0, best = 0;
    if (state->units[lead].front != IN_COLUMN)
        count = corps_line_targets(scenario, state, lead, targets);
    for (int side = 0; side < HEX_SIDES && state->units[lead].front == IN_COLUMN; side++) {
        Cell cell = beside(scenario, cell_of(state, lead), side);
        if (is_held_by(state, cell, enemy_of(state->active)) &&
            corps_may_join(scenario, state, lead, hexes_of(cell, NO_CELL), NULL))
            targets[count++] = hexes_of(cell, NO_CELL);
    }
    for (int i = 0; i < count; i++) {
        Party all;
        corps_all_attackers(scenario, state, targets[i], &all);
        int coming = strength_near(scenario, state, first_hex(targets[i]), state->active,
                                   THREAT_RANGE - 1, MOVED) -
                     corps_strength_of(scenario, state, party);
        best = max(best, max(corps_assault_worth(scenario, state, party, targets[i]),
                             corps_assault_worth(scenario, state, &all, targets[i])) +
                             4 * min(max(coming, 0), 12));
    }
    return best;
}

// An objective stays won when it is left, so it needs a garrison only with the enemy near. A rich
// one is watched from farther off, and one that would be lost outweighs any easy prey beside it.
static int worth_of_ground(const Scenario *scenario, const State *state, Cell cell,
                           const Party *party) {
    static const Cell none[FIGHT_HEXES] = {NO_CELL, NO_CELL, NO_CELL, NO_CELL};
    int side = side_of(scenario, party->units[0]), points = points_at(scenario, cell),
        worth = POINT_WORTH * points;
    if (worth == 0 || spot_at(state, cell)->holder != side)
        return worth;
    if (enemy_can_reply(scenario, state, side) && is_exposed(scenario, state, cell, party, none))
        return 3 * worth / 2;
    int watch = max(THREAT_RANGE, points) + 1;
    return distance_to_enemy(scenario, state, cell, side) <= watch ? worth / 2 : 0;
}

int corps_standing(const Scenario *scenario, const State *state, int lead, const Party *party,
                   Goal goal) {
    Line line = corps_line_of(scenario, state, lead);
    int side = side_of(scenario, lead);
    int danger = goal.daring < 100 ? corps_danger(scenario, state, lead, party) : 0;
    int standing =
        leaning(worth_of_ground(scenario, state, line.left, party), goal.style->greed) -
        leaning(MARCH_WORTH * corps_way_to(scenario, goal, line.left) / WHOLE, goal.style->haste) +
        whim_about(goal.style, HEX_WHIM, ACT_MOVE, lead, line.left) -
        danger * (100 - goal.daring) / 100;
    if (side == state->active && is_troops(scenario, lead) && !is_night(scenario, state))
        standing += best_assault(scenario, state, lead, party);
    return standing;
}
