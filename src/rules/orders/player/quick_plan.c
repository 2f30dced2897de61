// What `quick` wants each line to do. It presses while it is behind, and keeps a reserve until it
// is needed.
#include "rules/orders/player/quick.h"

enum { THREAT_HEXES = 3, LOCAL_HEXES = 4, FAR_HEXES = 7, SHAKEN_SHARE = 12 };
// With this much zeal, or this little, a line presses or holds back whatever the score.
enum { ZEAL = 40, ZEAL_WHIM = 100, OBJECTIVE_WHIM = 20 };

// Two for a brigade in good order, and one for any other that stands.
static int fighting_worth(const Scenario *scenario, const State *view, int unit) {
    if (!is_brigade(scenario, unit) || cell_of(view, unit) == NO_CELL ||
        has_mark(view, unit, ROUTED))
        return 0;
    return has_mark(view, unit, DISRUPTED) || view->units[unit].reduced ? 1 : 2;
}

static int worth_near(const Scenario *scenario, const State *view, int side, Cell cell) {
    int worth = 0;
    EACH_UNIT(unit, view)
        if (side_of(scenario, unit) == side && is_fielded(scenario, view, unit) &&
            hexes_between(scenario, cell, cell_of(view, unit)) <= LOCAL_HEXES)
            worth += fighting_worth(scenario, view, unit);
    return worth;
}

// The objective that is most worth the way to it: one to take, or one of its own that is hard
// pressed.
static Cell best_objective(const Scenario *scenario, const State *view, int commander, bool own,
                           const Style *style) {
    int side = side_of(scenario, commander), best = INT32_MIN;
    Cell choice = NO_CELL;
    EACH_OBJECTIVE(one, scenario) {
        if ((spot_at(view, one->at)->holder == side) != own)
            continue;
        int odds = worth_near(scenario, view, side, one->at) -
                   worth_near(scenario, view, enemy_of(side), one->at);
        if (own && (odds > 2 || !orders_enemy_within(scenario, view, side, one->at, THREAT_HEXES)))
            continue;
        int worth = leaning(3 * one->points, style->greed) +
                    whim_about(style, OBJECTIVE_WHIM, ACT_ORDER, commander, one->at) -
                    4 * hexes_between(scenario, cell_of(view, commander), one->at) +
                    (own ? -odds : odds) / 2;
        choice = worth > best ? one->at : choice;
        best = max(best, worth);
    }
    return choice;
}

static bool guards_an_objective(const Scenario *scenario, const State *view, int commander) {
    EACH_OBJECTIVE(objective, scenario) {
        Cell at = objective->at;
        int unit = spot_at(view, at)->unit;
        if (unit != NO_UNIT && view->units[unit].commander == commander &&
            orders_enemy_within(scenario, view, side_of(scenario, commander), at, FAR_HEXES))
            return true;
    }
    return false;
}

static bool has_a_reserve(const Scenario *scenario, const State *view, int side) {
    EACH_UNIT(commander, view)
        if (leads_a_line(scenario, commander, side) &&
            orders_given(scenario, view, commander)->order.kind == RESERVE)
            return true;
    return false;
}

static Order attack_for(const Scenario *scenario, const State *view, int commander,
                        const Style *style) {
    Cell here = cell_of(view, commander),
         objective = best_objective(scenario, view, commander, false, style);
    int enemy = orders_nearest_enemy(scenario, view, side_of(scenario, commander), here);
    if (enemy != NO_UNIT &&
        (objective == NO_CELL || hexes_between(scenario, here, objective) >
                                     FAR_HEXES + by_trait(style, GOES_FAR, 14) +
                                         distance_of(scenario, view, commander, enemy)))
        objective = cell_of(view, enemy);
    return objective == NO_CELL ? (Order){0} : orders_make(ATTACK, objective);
}

// For a line that is free to be used.
static Order employment_of(const Scenario *scenario, const State *view, int commander, int worth,
                           bool pressing, const Style *style) {
    int side = side_of(scenario, commander);
    Cell here = cell_of(view, commander),
         lost = best_objective(scenario, view, commander, false, style),
         pressed = best_objective(scenario, view, commander, true, style);
    bool retakes = lost != NO_CELL && orders_starting_holder(scenario, lost) == side &&
                   hexes_between(scenario, here, lost) <= FAR_HEXES;
    bool outweighs = worth_near(scenario, view, side, here) >
                         2 * worth_near(scenario, view, enemy_of(side), here) &&
                     orders_enemy_within(scenario, view, side, here, LOCAL_HEXES);
    if (worth >= 3 && (pressing || retakes || outweighs))
        return attack_for(scenario, view, commander, style);
    if (pressed != NO_CELL && hexes_between(scenario, here, pressed) > LOCAL_HEXES &&
        orders_is_quiet(scenario, view, commander))
        return orders_make(MOVE, pressed);
    return (Order){0};
}

Order orders_wish_for(const Scenario *scenario, const State *view, int commander,
                      const Style *style) {
    const Order *order = &orders_given(scenario, view, commander)->order;
    int side = side_of(scenario, commander), worth = 0, brigades = 0;
    EACH_UNIT(unit, view)
        if (view->units[unit].commander == commander && is_brigade(scenario, unit)) {
            worth += fighting_worth(scenario, view, unit);
            brigades++;
        }
    int zeal = style->haste + whim_about(style, ZEAL_WHIM, ACT_INITIATIVE, commander, 0);
    bool pressing = abs(zeal) >= ZEAL ? zeal > 0
                                      : orders_points(scenario, view, side) <=
                                            orders_points(scenario, view, enemy_of(side));
    bool worn_out = 300 * worth < (200 + by_trait(style, TIRES_EARLY, 300)) * brigades;
    bool late = 3 * view->turn > scenario->turn_limit || zeal >= ZEAL;
    if (worth == 0 || order->kind == MOVE || (order->kind != NO_ORDER && order->first != NO_CELL))
        return (Order){0};
    if (order->kind == ATTACK && worn_out)
        return orders_make(DEFEND, cell_of(view, commander));
    if (order->kind == ATTACK) {
        Order next = spot_at(view, order->at)->holder == side && pressing
                         ? attack_for(scenario, view, commander, style)
                         : (Order){0};
        return next.at == order->at ? (Order){0} : next;
    }
    if (order->kind == RESERVE && !late &&
        orders_broken_share(scenario, view, side) < SHAKEN_SHARE &&
        orders_is_quiet(scenario, view, commander))
        return (Order){0};
    if (guards_an_objective(scenario, view, commander) &&
        (!pressing || 3 * view->turn < 2 * scenario->turn_limit))
        return (Order){0};
    Order wish =
        worn_out ? (Order){0} : employment_of(scenario, view, commander, worth, pressing, style);
    if (wish.kind == NO_ORDER && !has_a_reserve(scenario, view, side) &&
        orders_is_quiet(scenario, view, commander))
        return orders_make(RESERVE, NO_CELL);
    return wish;
}

// An army wins by breaking the other, or else on points, which matter more as time runs out.
int orders_evaluate(const Scenario *scenario, const State *state) {
    int all[SIDE_COUNT] = {1, 1}, harm[SIDE_COUNT] = {0};
    EACH_UNIT(unit, state) {
        if (!is_combat(scenario, unit))
            continue;
        all[side_of(scenario, unit)]++;
        harm[side_of(scenario, unit)] += cell_of(state, unit) == NO_CELL ? 100
                                         : has_mark(state, unit, ROUTED)
                                             ? 80
                                             : (has_mark(state, unit, DISRUPTED) ? 15 : 0) +
                                                   (state->units[unit].reduced ? 35 : 0);
    }
    int points =
        orders_points(scenario, state, SIDE_FIRST) - orders_points(scenario, state, SIDE_SECOND);
    const int *limits = scenario->setup->breaks_at;
    return 2000 * harm[1] / (all[1] * limits[1]) - 2000 * harm[0] / (all[0] * limits[0]) +
           points * (60 + 140 * state->turn / scenario->turn_limit);
}
