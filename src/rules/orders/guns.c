// A side's guns at the start of its turn: one at a time, or all declared first.
#include "rules/orders/orders.h"

static bool is_loaded(const Scenario *scenario, const State *state, int unit, int side) {
    return type_of(scenario, unit) == ARTILLERY && side_of(scenario, unit) == side &&
           cell_of(state, unit) != NO_CELL && !has_mark(state, unit, FIRED | ROUTED);
}

bool orders_has_gun_targets(const Scenario *scenario, const State *state, int side) {
    EACH_UNIT(unit, state)
        if (is_loaded(scenario, state, unit, side))
            EACH_UNIT(target, state)
                if (orders_can_hit(scenario, state, unit, target, NULL))
                    return true;
    return false;
}

static bool check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int declared = state->units[action.subject].target;
    if (!is_loaded(scenario, state, action.subject, state->active))
        return REFUSE(sink, RULE_GUNS, "{piece} is no {side} battery that has yet to fire.",
                      action.subject, state->active);
    if (declared != NO_UNIT)
        return REFUSE(sink, RULE_GUNS_DECLARE, "{piece} has named {piece}, and cannot switch.",
                      action.subject, declared);
    return orders_can_hit(scenario, state, action.subject, action.object, sink);
}

static void bombard(const Scenario *scenario, State *state, Action action, Sink *sink) {
    if (!rule_on(scenario, RULE_GUNS_DECLARE)) {
        orders_shoot(scenario, state, action.subject, action.object, sink);
        return;
    }
    state->units[action.subject].target = (int16_t)action.object;
    TELL_MEASURED(sink, RULE_GUNS_DECLARE,
                  hex_measure(scenario->hexes, MEASURE_LINE, cell_of(state, action.subject),
                              cell_of(state, action.object)),
                  "{piece} names {piece} as its target.", action.subject, action.object);
}

bool orders_fire_next_gun(const Scenario *scenario, State *state, Sink *sink) {
    EACH_UNIT(index, state) {
        Unit *gun = &state->units[index];
        if (gun->target == NO_UNIT)
            continue;
        if (cell_of(state, gun->target) != NO_CELL) {
            orders_shoot(scenario, state, index, gun->target, sink);
            return true;
        }
        TELL(sink, RULE_GUNS_DECLARE, "The fire of {piece} is wasted, since {piece} is gone.",
             index, gun->target);
        gun->target = NO_UNIT;
        gun->marks |= FIRED;
    }
    return false;
}

static void list(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        if (is_loaded(scenario, state, unit, state->active) && state->units[unit].target == NO_UNIT)
            EACH_UNIT(target, state)
                list_if_legal(scenario, state, action_of(ACT_BOMBARD, unit, target), list);
}

const ActionKind orders_bombard = {.verb = "bombard",
                                   .arguments = {&argument_piece, &argument_piece},
                                   .steps = 1 << STEP_GUNS,
                                   .list = list,
                                   .check = check,
                                   .apply = bombard,
                                   .gesture = "target",
                                   .label = "{}Fire at {piece}",
                                   .rolls = true};
