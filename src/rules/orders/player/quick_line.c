// How a line carries out its order, one unit at a time. Fire and shock are weighed by the real
// rulings.
#include "rules/orders/player/quick.h"

enum { OPTION_LIMIT = 40, LOOKOUT_HEXES = 7, GUN_HEXES = 4, WATCHED_LIMIT = 12 };

typedef struct {
    const Scenario *scenario;
    const State *view;
    int unit, side, commander;
    Order order;
    const Style *style;
} Task;

static int chance_to_fail(const State *view, int target, int modifier) {
    return max(0, min(DIE_FACES, DIE_FACES - 1 + modifier - view->units[target].morale));
}

static void consider_fire(const Task *task, int kind, Choice *best) {
    Action options[OPTION_LIMIT];
    ActionList list = {.items = options, .capacity = OPTION_LIMIT};
    const Setup *setup = task->scenario->setup;
    orders_list_attacks(task->scenario, task->view, kind, task->unit,
                        kind == ACT_FIRE ? setup->musket_fire.count : setup->gun_fire.count, &list);
    for (int i = 0; i < min(list.count, OPTION_LIMIT); i++) {
        int target = options[i].object,
            modifier = orders_fire_modifier(task->scenario, task->view, task->unit, target, NULL);
        int worth = chance_to_fail(task->view, target, modifier) *
                    (has_mark(task->view, target, ROUTED) ? 1
                     : has_mark(task->view, target, DISRUPTED)
                         ? 5 + by_trait(task->style, FIRES_ON_SHAKEN, 5)
                         : 3);
        consider(best, worth, kind, task->unit, target);
    }
}

static bool is_objective(const Scenario *scenario, Cell cell) {
    EACH_OBJECTIVE(objective, scenario)
        if (objective->at == cell)
            return true;
    return false;
}

static void consider_shock(const Task *task, Choice *best) {
    const State *view = task->view;
    Action options[OPTION_LIMIT];
    ActionList list = {.items = options, .capacity = OPTION_LIMIT};
    Cell here = cell_of(view, task->unit);
    const Style *style = task->style;
    int bar =
        (task->order.kind == ATTACK ? -2 : -by_trait(style, DEFENDER_SHOCKS, 5)) -
        style->boldness / 25 -
        by_trait(style, is_on_foot(task->scenario, view, task->unit) ? FOOT_SHOCKS : HORSE_SHOCKS,
                 5) +
        (has_mark(view, task->unit, DISRUPTED) ? 1 + by_trait(style, SHAKEN_WAITS, 5) : 0) +
        (is_objective(task->scenario, here)               ? DIE_FACES
         : task->scenario->hexes->ground[here] == VILLAGE ? 3
                                                          : 0);
    orders_list_attacks(task->scenario, view, ACT_SHOCK, task->unit, SHOCK_REACH + 1, &list);
    for (int i = 0; i < min(list.count, OPTION_LIMIT); i++) {
        int target = options[i].object;
        Cell from = orders_closing_hex(task->scenario, view, task->unit, target);
        int edge =
            has_mark(view, target, ROUTED)
                ? 4 + by_trait(style, RIDES_DOWN, 10)
                : orders_shock_modifier(task->scenario, view, task->unit, from, target, NULL) +
                      has_mark(view, target, DISRUPTED) * by_trait(style, SHOCKS_SHAKEN, 5);
        consider(best, edge - bar + is_objective(task->scenario, cell_of(view, target)), ACT_SHOCK,
                 task->unit, target);
    }
}

typedef struct {
    int count;
    int enemies[WATCHED_LIMIT];
    Cell goal;
} Lookout;

static Cell goal_of(const Task *task) {
    const Scenario *scenario = task->scenario;
    Cell here = cell_of(task->view, task->unit);
    if (has_mark(task->view, task->unit, STRAY) || task->order.kind == NO_ORDER)
        return task->commander == NO_UNIT ? here : cell_of(task->view, task->commander);
    if (task->order.kind != DEFEND)
        return task->order.kind == RESERVE ? here : task->order.at;
    EACH_OBJECTIVE(objective, scenario) {
        Cell at = objective->at;
        int holder = spot_at(task->view, at)->unit;
        if (!is_objective(scenario, here) &&
            (holder == NO_UNIT || side_of(scenario, holder) != task->side) &&
            orders_outside(scenario, task->view, task->commander, &task->order, at) == 0)
            return at;
    }
    return orders_outside(scenario, task->view, task->commander, &task->order, here) > 0
               ? task->order.at
               : here;
}

static bool engages_freely(const Task *task) {
    return task->order.kind == DEFEND && by_trait(task->style, DEFENDER_ENGAGES, 4) > 0;
}

static int worth_of_hex(const Task *task, const Lookout *lookout, Cell cell) {
    const Scenario *scenario = task->scenario;
    const State *view = task->view;
    const Style *style = task->style;
    bool guns = type_of(scenario, task->unit) == ARTILLERY,
         shaken = has_mark(view, task->unit, DISRUPTED);
    int worth = -leaning(10 * hexes_between(scenario, cell, lookout->goal), task->style->haste),
        engaged = 0, threats = 0;
    for (int i = 0; i < lookout->count; i++) {
        const Unit *enemy = &view->units[lookout->enemies[i]];
        int hexes = hexes_between(scenario, cell, enemy->at);
        bool flank = !orders_in_front(scenario, enemy->at, enemy->facing, cell);
        engaged = max(engaged, hexes > SHOCK_REACH ? 0
                               : flank             ? 34 + by_trait(style, SEEKS_FLANK, 50)
                                                   : 22 + by_trait(style, SEEKS_FRONT, 50));
        threats += guns ? hexes < GUN_HEXES + by_trait(style, GUNS_KEEP_OFF, 3)
                        : hexes <= SHOCK_REACH && !flank;
    }
    worth += guns     ? -40 * threats
             : shaken ? -(12 + by_trait(style, SHAKEN_KEEPS_OFF, 50)) * threats
                      : (task->order.kind == ATTACK || engages_freely(task) ? engaged : 0) -
                            (3 - task->style->boldness / 8) * threats;
    worth += is_objective(scenario, cell) && !guns ? leaning(45, task->style->greed) : 0;
    worth += is_on_foot(scenario, view, task->unit)
                 ? 3 * scenario->setup->grounds[scenario->hexes->ground[cell]].defence
                 : 0;
    // It keeps its place across the line, so that the line goes forward as one.
    return worth - (task->order.kind == ATTACK
                        ? (2 + by_trait(style, KEEPS_LINE, 4)) *
                              abs(hex_half_columns(grid_of(scenario), cell) -
                                  hex_half_columns(grid_of(scenario), cell_of(view, task->unit)))
                        : 0);
}

static void consider_moving(const Task *task, Choice *best) {
    const Scenario *scenario = task->scenario;
    Cell here = cell_of(task->view, task->unit);
    Lookout lookout = {.goal = goal_of(task)};
    if (lookout.goal == here && !has_mark(task->view, task->unit, STRAY) &&
        task->order.kind != MOVE && !engages_freely(task))
        return;
    EACH_ENEMY(enemy, scenario, task->view, task->side)
        if (lookout.count < WATCHED_LIMIT && !has_mark(task->view, enemy, ROUTED) &&
            hexes_between(scenario, here, cell_of(task->view, enemy)) <=
                min(LOOKOUT_HEXES, task->view->units[task->unit].left + GUN_HEXES - 1))
            lookout.enemies[lookout.count++] = enemy;
    Reach reach;
    orders_reach(scenario, task->view, task->unit, true, &reach);
    bool must = !orders_keeps_pace(scenario, task->view, &reach, here, NULL);
    int staying = must ? INT32_MIN / 2 : worth_of_hex(task, &lookout, here);
    for (int stop = 1; stop < reach.count; stop++) {
        int gain = worth_of_hex(task, &lookout, reach.ways[stop].place) - staying;
        if (gain > best->worth && orders_may_end(scenario, task->view, &reach, stop, NULL))
            consider(best, gain, ACT_MOVE, task->unit, reach.ways[stop].place);
    }
}

static void consider_if_legal(const Task *task, Choice *best, Action action) {
    if (best->worth == 0 && state_check(task->scenario, task->view, action, NULL))
        *best = (Choice){action, 1};
}

// A fresh brigade takes the place of a shaken one that is in contact.
static void consider_relieving(const Task *task, Choice *best) {
    Cell here = cell_of(task->view, task->unit);
    for (int side = 0;
         side < HEX_SIDES && !orders_touches_enemy(task->scenario, task->view, task->side, here);
         side++) {
        Cell cell = grid_of(task->scenario)->neighbours[here][side];
        int front = cell == NO_CELL ? NO_UNIT : spot_at(task->view, cell)->unit;
        if (front != NO_UNIT && has_mark(task->view, front, DISRUPTED) &&
            orders_touches_enemy(task->scenario, task->view, task->side, cell))
            consider_if_legal(task, best, action_of(ACT_RELIEVE, task->unit, front));
    }
}

static Action choose_for(const Task *task) {
    const Scenario *scenario = task->scenario;
    const Unit *unit = &task->view->units[task->unit];
    Choice best = {action_of(ACT_HOLD, task->unit, 0), 0};
    int enemy = orders_nearest_enemy(scenario, task->view, task->side, unit->at);
    int hexes = enemy == NO_UNIT ? INT32_MAX : distance_of(scenario, task->view, task->unit, enemy);
    if (hexes <= LOOKOUT_HEXES && task->order.kind != MOVE &&
        !orders_in_front(scenario, unit->at, unit->facing, cell_of(task->view, enemy)))
        consider_if_legal(task, &best,
                          action_of(ACT_FACE, task->unit,
                                    orders_corner_toward(scenario, task->side, unit->at,
                                                         cell_of(task->view, enemy))));
    bool close = hexes <= SHOCK_REACH + 1 && step_of(task->view) == STEP_ACT;
    Choice shock = {.worth = 0};
    if (best.worth == 0 && close)
        consider_shock(task, &shock);
    if (best.worth == 0 && shock.worth == 0 && can_move(task->view, task->unit)) {
        if (close)
            consider_relieving(task, &best);
        if (type_of(scenario, task->unit) == DRAGOONS &&
            (scenario->hexes->ground[unit->at] == VILLAGE) !=
                is_on_foot(scenario, task->view, task->unit))
            consider_if_legal(task, &best, action_of(ACT_REMOUNT, task->unit, 0));
        if (best.worth == 0)
            consider_moving(task, &best);
    }
    if (best.worth == 0 && close && is_on_foot(scenario, task->view, task->unit))
        consider_fire(task, ACT_FIRE, &best);
    return best.worth == 0 && shock.worth > 0 ? shock.action : best.action;
}

static bool choose_rally(const Scenario *scenario, const State *view, int commander,
                         Action *action) {
    Choice best = {.worth = 0};
    EACH_UNIT(unit, view)
        if (view->units[unit].commander == commander && has_mark(view, unit, DISRUPTED) &&
            state_check(scenario, view, action_of(ACT_RALLY, commander, unit), NULL))
            consider(&best, view->units[unit].morale + (has_mark(view, unit, ROUTED) ? 20 : 1),
                     ACT_RALLY, commander, unit);
    *action = best.action;
    return best.worth > 0;
}

static bool choose_shot(Task *task, Action *action) {
    Choice best = {.worth = 0};
    for (task->unit = 0; task->unit < task->view->unit_count && best.worth == 0; task->unit++)
        if (type_of(task->scenario, task->unit) == ARTILLERY &&
            side_of(task->scenario, task->unit) == task->side &&
            serves(task->scenario, task->view, task->unit, task->commander) &&
            task->view->units[task->unit].target == NO_UNIT &&
            !has_mark(task->view, task->unit, FIRED))
            consider_fire(task, ACT_BOMBARD, &best);
    *action = best.action;
    return best.worth > 0;
}

// Without written orders, the line does at once what the general would have ordered.
static Order intent_of(const Scenario *scenario, const State *view, int commander,
                       const Style *style) {
    if (rule_on(scenario, RULE_ORDER_NEEDED))
        return orders_in_effect(scenario, view, commander);
    Order wish = orders_wish_for(scenario, view, commander, style);
    return wish.kind != NO_ORDER ? wish : orders_make(DEFEND, cell_of(view, commander));
}

// An attack ends when a commander stands on the objective that it has taken.
static bool choose_to_take_possession(const Scenario *scenario, const State *view, int commander,
                                      Action *action) {
    const Order *order = &orders_given(scenario, view, commander)->order;
    *action = action_of(ACT_MOVE, commander, order->at);
    return order->kind == ATTACK && order->first == NO_CELL && can_move(view, commander) &&
           spot_at(view, order->at)->unit != NO_UNIT &&
           spot_at(view, order->at)->holder == side_of(scenario, commander) &&
           state_check(scenario, view, *action, NULL);
}

bool orders_next_for_line(const Scenario *scenario, const State *view, int commander,
                          Action *action, const Style *style) {
    Task task = {scenario, view, NO_UNIT, view->active, commander, {0}, style};
    if (step_of(view) == STEP_GUNS)
        return choose_shot(&task, action);
    int foremost = -1;
    EACH_UNIT(unit, view) {
        if (view->units[unit].commander != commander || !can_act(view, unit) ||
            !is_combat(scenario, unit))
            continue;
        // Shaken units wait until last, so that they can be relieved.
        int rank = has_mark(view, unit, MOVED | FIRED)
                       ? 4 * GRID_LIMIT
                       : depth_of(scenario, task.side, cell_of(view, unit)) +
                             (has_mark(view, unit, DISRUPTED) ? 0 : GRID_LIMIT);
        task.unit = rank > foremost ? unit : task.unit;
        foremost = max(foremost, rank);
    }
    if (commander != NO_UNIT && can_act(view, commander) &&
        view->units[commander].rallies < scenario->setup->rallies &&
        (task.unit == NO_UNIT || has_mark(view, task.unit, DISRUPTED)) &&
        choose_rally(scenario, view, commander, action))
        return true;
    if (task.unit == NO_UNIT)
        return commander != NO_UNIT && choose_to_take_possession(scenario, view, commander, action);
    task.order = commander == NO_UNIT ? (Order){0} : intent_of(scenario, view, commander, style);
    *action = choose_for(&task);
    return true;
}
