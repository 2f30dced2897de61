// Moving, turning and dismounting.
#include "rules/orders/orders.h"

bool orders_may_move(const Scenario *scenario, const State *state, int unit, Sink *sink) {
    return orders_may_act(scenario, state, unit, sink) &&
           (can_move(state, unit) ||
            REFUSE(sink, RULE_MOVE,
                   has_mark(state, unit, MOVED) ? "{piece} has moved."
                                                : "{piece} has fired, and cannot move.",
                   unit));
}

static int stop_at(const Reach *reach, Cell cell) {
    for (int stop = 1; stop < reach->count; stop++)
        if (reach->ways[stop].place == cell)
            return stop;
    return 0;
}

static bool refuse_way(const Scenario *scenario, const State *state, const Reach *bound, Cell cell,
                       Sink *sink) {
    int unit = bound->unit, other = spot_at(state, cell)->unit;
    Reach free;
    orders_reach(scenario, state, unit, false, &free);
    int stop = stop_at(&free, cell);
    if (other != NO_UNIT || cell == cell_of(state, unit))
        return REFUSE(sink, RULE_MOVE, "{piece} is in {hex}.", other == NO_UNIT ? unit : other,
                      cell);
    if (stop == 0 && is_combat(scenario, unit) &&
        orders_touches_enemy(scenario, state, side_of(scenario, unit), cell))
        return REFUSE(sink, RULE_CONTACT, "{hex} is next to an enemy, and only a shock goes there.",
                      cell);
    if (stop == 0)
        return REFUSE(sink,
                      hexes_between(scenario, cell_of(state, unit), cell) > state->units[unit].left
                          ? RULE_MOVE
                          : RULE_GROUND,
                      "{piece} has no way to {hex} with {movement point|movement points}.", unit,
                      cell, state->units[unit].left);
    if (has_mark(state, unit, STRAY) && free.ways[stop].from != 0)
        return REFUSE(sink, RULE_LINE,
                      "{piece} is not in its line, and can only edge one hex toward one.", unit);
    while (free.ways[stop].from != 0 &&
           orders_may_occupy(scenario, state, unit, &bound->order, free.ways[stop].place, NULL))
        stop = free.ways[stop].from;
    return orders_within_bounds(scenario, state, unit, &bound->order, cell, sink) &&
           orders_may_occupy(scenario, state, unit, &bound->order, free.ways[stop].place, sink) &&
           REFUSE(sink, RULE_MOVE, "{piece} has no way to {hex}.", unit, cell);
}

static bool check_move(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!orders_may_move(scenario, state, action.subject, sink))
        return false;
    Reach reach;
    orders_reach(scenario, state, action.subject, true, &reach);
    int stop = stop_at(&reach, action.object);
    return stop > 0 ? orders_may_end(scenario, state, &reach, stop, sink)
                    : sink && refuse_way(scenario, state, &reach, action.object, sink);
}

static void turn_to(const Scenario *scenario, State *state, int unit, int hour, Sink *sink) {
    if (state->units[unit].facing != hour)
        TELL(sink, rule_on(scenario, RULE_FREE_FACING) ? RULE_FREE_FACING : RULE_FACING,
             "{piece} turns to face {hour}.", unit, hour);
    state->units[unit].facing = (int16_t)hour;
}

static void turn_after_moving(const Scenario *scenario, State *state, int index, Cell from,
                              Sink *sink) {
    const Unit *unit = &state->units[index];
    int enemy = rule_on(scenario, RULE_FREE_FACING)
                    ? orders_nearest_enemy(scenario, state, side_of(scenario, index), unit->at)
                    : NO_UNIT;
    bool step_back = hexes_between(scenario, from, unit->at) == 1 &&
                     orders_in_front(scenario, unit->at, unit->facing, from);
    if (enemy != NO_UNIT &&
        !orders_in_front(scenario, unit->at, unit->facing, cell_of(state, enemy)))
        turn_to(scenario, state, index,
                orders_corner_toward(scenario, side_of(scenario, index), unit->at,
                                     cell_of(state, enemy)),
                sink);
    else if (enemy == NO_UNIT && !step_back &&
             !orders_in_front(scenario, from, unit->facing, unit->at))
        turn_to(scenario, state, index,
                orders_corner_toward(scenario, side_of(scenario, index), from, unit->at), sink);
}

void orders_travel(const Scenario *scenario, State *state, const Reach *reach, int stop,
                   Sink *sink) {
    int index = reach->unit;
    Unit *unit = &state->units[index];
    Cell from = unit->at, to = reach->ways[stop].place;
    TELL_MEASURED(sink, is_combat(scenario, index) ? RULE_MOVE : RULE_COMMANDERS,
                  hex_measure(scenario->hexes, MEASURE_MOVE, from, to), "{piece} moves to {hex}.",
                  index, to);
    unit->left -= orders_cost_of(scenario, state, reach, stop);
    unit->marks |= MOVED;
    orders_place(scenario, state, index, to, sink);
    if (!is_combat(scenario, index))
        return;
    for (int passed = reach->ways[stop].from; passed != 0; passed = reach->ways[passed].from)
        take_spot(spot_at(state, reach->ways[passed].place), side_of(scenario, index));
    unit->stepped_from = from;
    turn_after_moving(scenario, state, index, from, sink);
}

static void move(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Reach reach;
    orders_reach(scenario, state, action.subject, true, &reach);
    orders_travel(scenario, state, &reach, stop_at(&reach, action.object), sink);
}

static void list_moves(const Scenario *scenario, const State *state, ActionList *list) {
    Reach reach;
    EACH_LISTED(unit, list, state->unit_count) {
        if (!can_move(state, unit))
            continue;
        orders_reach(scenario, state, unit, true, &reach);
        for (int stop = 1; stop < reach.count; stop++)
            if (orders_may_end(scenario, state, &reach, stop, NULL))
                action_add(list, ACT_MOVE, unit, reach.ways[stop].place);
    }
}

static bool check_face(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const Unit *unit = &state->units[action.subject];
    if (!orders_may_act(scenario, state, action.subject, sink))
        return false;
    if (!is_combat(scenario, action.subject) || !orders_is_corner(scenario, action.object) ||
        unit->facing == action.object)
        return REFUSE(sink, RULE_FACING, "A brigade or battery turns to face another corner.");
    if (scenario->setup->turn_cost > 0 && !orders_may_stay(scenario, state, action.subject, sink))
        return false;
    return unit->left >= scenario->setup->turn_cost ||
           REFUSE(sink, RULE_FACING, "{piece} has no movement point left to turn.", action.subject);
}

static void face(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->units[action.subject].left -= scenario->setup->turn_cost;
    turn_to(scenario, state, action.subject, action.object, sink);
}

// Turning can be free and so endless. The candidate is the turn toward an enemy outside the front.
static void list_turns(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(index, list, state->unit_count) {
        const Unit *unit = &state->units[index];
        int enemy = can_move(state, index) && is_combat(scenario, index)
                        ? orders_nearest_enemy(scenario, state, side_of(scenario, index), unit->at)
                        : NO_UNIT;
        if (enemy != NO_UNIT &&
            !orders_in_front(scenario, unit->at, unit->facing, cell_of(state, enemy)))
            list_if_legal(scenario, state,
                          action_of(ACT_FACE, index,
                                    orders_corner_toward(scenario, side_of(scenario, index),
                                                         unit->at, cell_of(state, enemy))),
                          list);
    }
}

static bool check_remount(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return orders_may_move(scenario, state, action.subject, sink) &&
           (type_of(scenario, action.subject) == DRAGOONS ||
            REFUSE(sink, RULE_DRAGOONS, "Only dragoons mount and dismount.")) &&
           orders_may_stay(scenario, state, action.subject, sink);
}

static void remount(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Unit *unit = &state->units[action.subject];
    unit->marks = (unit->marks ^ DISMOUNTED) | MOVED;
    TELL(sink, RULE_DRAGOONS, unit->marks & DISMOUNTED ? "{piece} dismounts." : "{piece} mounts.",
         action.subject);
}

static void list_remounts(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        if (type_of(scenario, unit) == DRAGOONS && can_move(state, unit))
            list_if_legal(scenario, state, action_of(ACT_REMOUNT, unit, 0), list);
}

static bool check_hold(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return orders_may_act(scenario, state, action.subject, sink) &&
           orders_may_stay(scenario, state, action.subject, sink);
}

static void hold(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->units[action.subject].marks |= FINISHED;
}

const ActionKind orders_move = {.verb = "move",
                                .arguments = {&argument_piece, &argument_hex},
                                .steps = MOVING_STEPS,
                                .list = list_moves,
                                .check = check_move,
                                .apply = move,
                                .gesture = "cell",
                                .label = "Move",
                                .pauses = true};

const ActionKind orders_face = {.verb = "face",
                                .arguments = {&argument_piece, &argument_hour},
                                .steps = MOVING_STEPS,
                                .list = list_turns,
                                .check = check_face,
                                .apply = face,
                                .gesture = "face",
                                .label = "{}Turn to {hour}",
                                .pauses = true};

const ActionKind orders_remount = {.verb = "remount",
                                   .arguments = {&argument_piece},
                                   .steps = MOVING_STEPS,
                                   .list = list_remounts,
                                   .check = check_remount,
                                   .apply = remount,
                                   .gesture = "command",
                                   .label = "Mount or dismount"};

const ActionKind orders_hold = {.verb = "hold",
                                .arguments = {&argument_piece},
                                .steps = MOVING_STEPS,
                                .check = check_hold,
                                .apply = hold,
                                .gesture = "command",
                                .label = "Hold",
                                .pauses = true};
