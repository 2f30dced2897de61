// How a move or an attack drives a line on, and what goes by itself if its owner leaves it.
#include "rules/orders/orders.h"

// A battery or a shaken brigade may hang back from an attack.
static bool is_fit_to_attack(const Scenario *scenario, const State *state, int unit) {
    return is_brigade(scenario, unit) && !has_mark(state, unit, DISRUPTED);
}

static bool is_mostly_shaken(const Scenario *scenario, const State *state, int commander) {
    int balance = 0;
    EACH_UNIT(unit, state)
        if (state->units[unit].commander == commander && cell_of(state, unit) != NO_CELL)
            balance += has_mark(state, unit, DISRUPTED) ? 1 : -1;
    return balance > 0;
}

static bool is_driven(const Scenario *scenario, const State *state, int commander,
                      const Order *order) {
    return order->kind == MOVE ||
           (order->kind == ATTACK && scenario->setup->orders.attack_compels &&
            !orders_has_enemy_within(scenario, state, commander, SHOCK_REACH, ROUTED) &&
            !is_mostly_shaken(scenario, state, commander));
}

bool orders_must_advance(const Scenario *scenario, const State *state, int unit,
                         const Order *order) {
    return order->kind == ATTACK && is_fit_to_attack(scenario, state, unit) &&
           is_driven(scenario, state, state->units[unit].commander, order);
}

// A line needs room, so not all of it can stand on its destination.
static int room_for(const Scenario *scenario, const State *state, int commander) {
    int count = 0;
    EACH_UNIT(unit, state)
        count += serves(scenario, state, unit, commander) && is_brigade(scenario, unit);
    return count / 2;
}

// An attack is near enough only once its side holds the objective.
static int near_enough(const Scenario *scenario, const State *state, int commander,
                       const Order *order) {
    return order->kind == MOVE || spot_at(state, order->at)->holder == side_of(scenario, commander)
               ? room_for(scenario, state, commander)
               : 0;
}

// A move goes at the pace of the line's slowest brigade.
static int farthest_on_a_move(const Scenario *scenario, const State *state, const Reach *reach) {
    int commander = state->units[reach->unit].commander, pace = state->units[reach->unit].left;
    EACH_UNIT(unit, state)
        if (serves(scenario, state, unit, commander) && is_brigade(scenario, unit))
            pace = min(pace, orders_allowance(scenario, state, unit));
    int nearest = hexes_between(scenario, reach->ways[0].place, reach->order.at);
    for (int stop = 1; stop < reach->count; stop++)
        if (spot_at(state, reach->ways[stop].place)->unit == NO_UNIT &&
            orders_cost_of(scenario, state, reach, stop) <= pace)
            nearest =
                min(nearest, hexes_between(scenario, reach->ways[stop].place, reach->order.at));
    return nearest;
}

// An attack gains a hex if it can, and otherwise gives none up.
static int farthest_in_an_attack(const Scenario *scenario, const State *state, const Reach *reach) {
    int hexes = hexes_between(scenario, reach->ways[0].place, reach->order.at);
    for (int stop = 1; stop < reach->count; stop++)
        if (hexes_between(scenario, reach->ways[stop].place, reach->order.at) < hexes &&
            orders_may_end(scenario, state, reach, stop, NULL))
            return hexes - 1;
    return hexes;
}

void orders_set_pace(const Scenario *scenario, const State *state, Reach *reach) {
    bool moves = reach->order.kind == MOVE && !has_mark(state, reach->unit, STRAY);
    reach->farthest = INT32_MAX;
    if (moves || orders_must_advance(scenario, state, reach->unit, &reach->order))
        reach->farthest =
            max(moves ? farthest_on_a_move(scenario, state, reach)
                      : farthest_in_an_attack(scenario, state, reach),
                near_enough(scenario, state, state->units[reach->unit].commander, &reach->order));
}

bool orders_keeps_pace(const Scenario *scenario, const State *state, const Reach *reach, Cell cell,
                       Sink *sink) {
    bool moves = reach->order.kind == MOVE;
    return reach->farthest == INT32_MAX ||
           hexes_between(scenario, cell, reach->order.at) <= reach->farthest ||
           REFUSE_MEASURED(
               sink, moves ? RULE_ORDER_MOVE : RULE_ORDER_ATTACK,
               hex_ring(scenario->hexes, reach->order.at, reach->farthest),
               moves
                   ? "The order of {piece} is to move to {hex} as fast as it can, so {piece} has to end within {n} of it."
                   : "The order of {piece} is to attack {hex}, and no enemy is in reach, so {piece} has to end within {n} of it.",
               state->units[reach->unit].commander, reach->order.at, reach->unit, reach->farthest);
}

bool orders_may_stay(const Scenario *scenario, const State *state, int unit, Sink *sink) {
    const Order order = can_move(state, unit) ? orders_binding(scenario, state, unit) : (Order){0};
    if (order.kind != MOVE && !orders_must_advance(scenario, state, unit, &order))
        return true;
    Reach reach;
    orders_reach(scenario, state, unit, true, &reach);
    return orders_keeps_pace(scenario, state, &reach, cell_of(state, unit), sink);
}

// Away from his line he would make strays of it, which hardly move.
bool orders_may_ride_to(const Scenario *scenario, const State *state, int commander, Cell cell,
                        Sink *sink) {
    if (!rule_on(scenario, RULE_ORDER_NEEDED))
        return true;
    const Order order = orders_in_effect(scenario, state, commander);
    bool moves = order.kind == MOVE, leads = false;
    if (!moves && (order.kind != ATTACK || (cell == order.at && spot_at(state, cell)->holder ==
                                                                    side_of(scenario, commander))))
        return true;
    int gap = moves ? 0 : min(1 + scenario->setup->line_gap, state->units[commander].range);
    EACH_UNIT(unit, state) {
        if (!serves(scenario, state, unit, commander) ||
            !(moves ? is_brigade(scenario, unit) : is_fit_to_attack(scenario, state, unit)))
            continue;
        if (hexes_between(scenario, cell, cell_of(state, unit)) <= gap)
            return true;
        leads = true;
    }
    return !leads || !is_driven(scenario, state, commander, &order) ||
           REFUSE(
               sink, moves ? RULE_ORDER_MOVE : RULE_ORDER_ATTACK,
               moves
                   ? "The order of {piece} is to move to {hex}, so he rides with one of his brigades."
                   : "The order of {piece} is to attack {hex}, so he stays within {n} of a brigade of his in good order.",
               commander, order.at, gap);
}

static void go_by_itself(const Scenario *scenario, State *state, int unit, const Order *order,
                         Sink *sink) {
    Reach reach;
    orders_reach(scenario, state, unit, true, &reach);
    int stop = orders_stop_nearest(scenario, state, &reach, order->at);
    if (stop == 0)
        return;
    WHISPER(sink, scenario, unit, order->kind == MOVE ? RULE_ORDER_MOVE : RULE_ORDER_ATTACK,
            "{piece} is under orders to {kind} {hex}.", unit, order->kind, order->at);
    orders_travel(scenario, state, &reach, stop, sink);
}

// The nearest go first, to make room. One that stays gets no mark, which the enemy could see.
void orders_hurry_on(const Scenario *scenario, State *state, int commander, Sink *sink) {
    if (!rule_on(scenario, RULE_ORDER_NEEDED))
        return;
    const Order order = orders_in_effect(scenario, state, commander);
    if (order.kind != MOVE && order.kind != ATTACK)
        return;
    int16_t idle[UNIT_LIMIT];
    int count = 0;
    EACH_UNIT(unit, state) {
        if (!serves(scenario, state, unit, commander) || !can_move(state, unit))
            continue;
        int place = count++, hexes = hexes_between(scenario, cell_of(state, unit), order.at);
        for (; place > 0 &&
               hexes_between(scenario, cell_of(state, idle[place - 1]), order.at) > hexes;
             place--)
            idle[place] = idle[place - 1];
        idle[place] = (int16_t)unit;
    }
    if (count == 0 || !is_driven(scenario, state, commander, &order))
        return;
    for (int i = 0; i < count; i++)
        if (hexes_between(scenario, cell_of(state, idle[i]), order.at) >
            near_enough(scenario, state, commander, &order))
            go_by_itself(scenario, state, idle[i], &order, sink);
}
