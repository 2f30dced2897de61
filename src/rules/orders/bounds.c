// What the order in force allows, and when it turns into another.
#include "board/table.h"
#include "rules/orders/orders.h"

enum { ROUNDING = 20 }; // of the centres of hexes, in thousandths

bool orders_has_enemy_within(const Scenario *scenario, const State *state, int commander, int hexes,
                             int but_marks) {
    Cell cells[UNIT_LIMIT];
    int count = 0, spread = 0;
    EACH_UNIT(unit, state)
        if (state->units[unit].commander == commander && cell_of(state, unit) != NO_CELL &&
            !has_mark(state, unit, but_marks)) {
            cells[count++] = cell_of(state, unit);
            spread = max(spread, hexes_between(scenario, cells[0], cell_of(state, unit)));
        }
    if (count == 0)
        return false;
    EACH_ENEMY(enemy, scenario, state, side_of(scenario, commander)) {
        bool near = hexes_between(scenario, cells[0], cell_of(state, enemy)) <= spread + hexes;
        for (int i = 0; near && i < count; i++)
            if (hexes_between(scenario, cells[i], cell_of(state, enemy)) <= hexes)
                return true;
    }
    return false;
}

bool orders_is_quiet(const Scenario *scenario, const State *state, int commander) {
    return !orders_has_enemy_within(scenario, state, commander, scenario->setup->orders.quiet - 1,
                                    0);
}

// How near a move can come to a hex that others hold or stand next to.
static int clearance_of(const Scenario *scenario, const State *state, int commander, Cell cell) {
    const Spot *spot = spot_at(state, cell);
    int side = side_of(scenario, commander);
    if (spot->unit != NO_UNIT && spot->holder != side)
        return SHOCK_REACH;
    if (spot->unit != NO_UNIT)
        return state->units[spot->unit].commander != commander || !is_brigade(scenario, spot->unit);
    return spot->holder != side || orders_touches_enemy(scenario, state, side, cell);
}

// Its commander is there, or all its units are as near as their number and others let them be.
static bool has_arrived(const Scenario *scenario, const State *state, int commander,
                        Cell destination) {
    int count = 0, farthest = 0;
    EACH_UNIT(unit, state) {
        if (!serves(scenario, state, unit, commander) || !is_brigade(scenario, unit))
            continue;
        count++;
        farthest = max(farthest, hexes_between(scenario, cell_of(state, unit), destination));
    }
    return cell_of(state, commander) == destination
               ? farthest <= state->units[commander].range
               : count > 0 && farthest <= max(count / 2, clearance_of(scenario, state, commander,
                                                                      destination));
}

void orders_add_approach(const Scenario *scenario, const State *state, int commander, Cell start,
                         Order *order) {
    if (order->kind == DEFEND && order->first == NO_CELL &&
        hexes_between(scenario, start, order->at) > state->units[commander].range)
        order->first = order->at;
}

static Cell destination_of(const Order *order) {
    return order->kind == MOVE ? order->at : order->first;
}

static Order after_the_move(const Scenario *scenario, const State *state, int commander,
                            const Order *order) {
    Order next = *order;
    next.kind = (int16_t)(order->kind == MOVE ? DEFEND : order->kind);
    next.from = order->kind == ATTACK ? order->first : NO_CELL;
    next.first = NO_CELL;
    orders_add_approach(scenario, state, commander, destination_of(order), &next);
    return next;
}

Order orders_in_effect(const Scenario *scenario, const State *state, int commander) {
    Order order = line_of(scenario, state, commander)->order;
    if (order.kind == RESERVE) {
        order.at = order.from == NO_CELL ? cell_of(state, commander) : order.from;
        return orders_is_quiet(scenario, state, commander) ? order : orders_make(DEFEND, order.at);
    }
    while (order.kind != NO_ORDER && destination_of(&order) != NO_CELL) {
        if (!has_arrived(scenario, state, commander, destination_of(&order)))
            return orders_make(MOVE, destination_of(&order));
        order = after_the_move(scenario, state, commander, &order);
    }
    return order;
}

static bool has_commander(const Scenario *scenario, const State *state, int side, Cell cell) {
    EACH_UNIT(unit, state)
        if (cell_of(state, unit) == cell && !is_combat(scenario, unit) &&
            side_of(scenario, unit) == side)
            return true;
    return false;
}

void orders_review(const Scenario *scenario, State *state, int commander, Sink *sink) {
    Order *order = &line_of(scenario, state, commander)->order;
    int side = side_of(scenario, commander);
    if (destination_of(order) != NO_CELL &&
        has_arrived(scenario, state, commander, destination_of(order))) {
        *order = after_the_move(scenario, state, commander, order);
        WHISPER(sink, scenario, commander, RULE_ORDER_MOVE,
                "{piece} has arrived, and will now {kind} {hex}.", commander, order->kind,
                order->at);
    } else if (order->kind == ATTACK && order->first == NO_CELL &&
               spot_at(state, order->at)->holder == side &&
               has_commander(scenario, state, side, order->at)) {
        order->kind = DEFEND;
        order->from = NO_CELL;
        WHISPER(sink, scenario, commander, RULE_ORDER_ATTACK,
                "{piece} has taken {hex}, and will now defend it.", commander, order->at);
    }
}

Order orders_binding(const Scenario *scenario, const State *state, int unit) {
    int commander = state->units[unit].commander;
    return commander == NO_UNIT || !rule_on(scenario, RULE_ORDER_NEEDED)
               ? (Order){0}
               : orders_in_effect(scenario, state, commander);
}

static Vec centre_of(const Scenario *scenario, Cell cell) {
    Point centre = hex_centre(grid_of(scenario), cell);
    return (Vec){centre.x, centre.y};
}

int orders_outside(const Scenario *scenario, const State *state, int commander, const Order *order,
                   Cell cell) {
    int width = width_of(state, commander, order), hexes = hexes_between(scenario, cell, order->at);
    if (order->kind != ATTACK || order->from == NO_CELL || hexes <= width)
        return max(0, hexes - width) * POINT_SCALE;
    Vec start = centre_of(scenario, order->from),
        axis = offset_to(start, centre_of(scenario, order->at));
    Vec offset = offset_to(start, centre_of(scenario, cell));
    int64_t square = (int64_t)axis.x * axis.x + (int64_t)axis.y * axis.y,
            run = (int64_t)offset.x * axis.x + (int64_t)offset.y * axis.y;
    run = run < 0 ? 0 : run > square ? square : run;
    Vec nearest = square == 0
                      ? (Vec){0}
                      : (Vec){(int32_t)(axis.x * run / square), (int32_t)(axis.y * run / square)};
    return max(0, distance_between(offset, nearest) - width * POINT_SCALE - ROUNDING);
}

Measure orders_measure(const Scenario *scenario, const State *state, int commander,
                       const Order *order) {
    Cell here = cell_of(state, commander), start = order->from != NO_CELL    ? order->from
                                                   : order->first != NO_CELL ? order->first
                                                                             : here;
    if (order->kind == DEFEND || order->kind == RESERVE)
        return hex_ring(scenario->hexes, order->kind == RESERVE ? start : order->at,
                        width_of(state, commander, order));
    Measure measure = hex_measure(
        scenario->hexes, order->kind == MOVE ? MEASURE_MOVE : MEASURE_ZONE, start, order->at);
    measure.spread = order->kind == MOVE ? 0 : width_of(state, commander, order) * POINT_SCALE;
    return measure;
}

// Every refusal names the order, and draws it.
#define FORBID(sink, rule, says)                                                                   \
    REFUSE_MEASURED(sink, rule, orders_measure(scenario, state, commander, order),                 \
                    "The order of {piece} is to {kind} {hex}. " says, commander, order->kind,      \
                    order->at, cell)

bool orders_may_occupy(const Scenario *scenario, const State *state, int unit, const Order *order,
                       Cell cell, Sink *sink) {
    int commander = state->units[unit].commander;
    if (order->kind == NO_ORDER || spot_at(state, cell)->holder == side_of(scenario, unit))
        return true;
    if (order->kind == ATTACK)
        return orders_within_bounds(scenario, state, unit, order, cell, sink);
    return (order->kind == DEFEND && spot_at(state, cell)->held_by >> side_of(scenario, unit) & 1 &&
            orders_outside(scenario, state, commander, order, cell) == 0) ||
           FORBID(sink, RULE_ORDER_ATTACK,
                  "Only an attack may enter {hex}, which its side does not control.");
}

bool orders_within_bounds(const Scenario *scenario, const State *state, int unit,
                          const Order *order, Cell cell, Sink *sink) {
    int commander = state->units[unit].commander;
    if (order->kind == NO_ORDER || order->kind == MOVE)
        return true;
    if (order->kind == RESERVE && orders_enemy_within(scenario, state, side_of(scenario, unit),
                                                      cell, scenario->setup->orders.quiet - 1))
        return FORBID(sink, RULE_ORDER_RESERVE, "{hex} is too near the enemy for a reserve.");
    int outside = orders_outside(scenario, state, commander, order, cell);
    if (outside == 0 ||
        outside < orders_outside(scenario, state, commander, order, cell_of(state, unit)))
        return true;
    if (order->kind == RESERVE)
        return FORBID(sink, RULE_ORDER_RESERVE,
                      "{hex} is beyond his range from there, and needs an order to move.");
    return order->kind == ATTACK
               ? FORBID(sink, RULE_ORDER_ATTACK, "{hex} is outside its boundaries.")
               : FORBID(sink, RULE_ORDER_DEFEND, "{hex} is outside that ground.");
}

bool orders_may_engage(const Scenario *scenario, const State *state, int unit, int target,
                       Sink *sink) {
    const Order binding = orders_binding(scenario, state, unit), *order = &binding;
    int commander = state->units[unit].commander;
    Cell cell = cell_of(state, target);
    if (has_mark(state, unit, STRAY))
        return REFUSE(sink, RULE_LINE, "{piece} is not in its line, and can only edge toward it.",
                      unit);
    if (order->kind == MOVE || order->kind == RESERVE)
        return FORBID(sink, order->kind == MOVE ? RULE_ORDER_MOVE : RULE_ORDER_RESERVE,
                      "That allows no attack on {hex}.");
    if (order->kind == NO_ORDER || orders_outside(scenario, state, commander, order, cell) <=
                                       (order->kind == DEFEND ? SHOCK_REACH : 1) * POINT_SCALE)
        return true;
    return order->kind == ATTACK
               ? FORBID(sink, RULE_ORDER_ATTACK, "{hex} is outside its boundaries.")
               : FORBID(sink, RULE_ORDER_DEFEND,
                        "The enemy at {hex} is not coming at that ground.");
}
