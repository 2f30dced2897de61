// The sequence of play, with chits or with alternating turns.
#include "rules/orders/orders.h"

static bool is_first(const Scenario *scenario, int side) {
    return side == scenario->setup->first;
}

// Of a side, or of both for ACTOR_NOBODY.
static bool is_left_over(const Scenario *scenario, const State *state, int unit, int side) {
    return type_of(scenario, unit) == LINE_COMMANDER && !has_mark(state, unit, ACTIVATED) &&
           (!is_side(side) || side_of(scenario, unit) == side);
}

static bool any_left_over(const Scenario *scenario, const State *state, int side) {
    EACH_UNIT(unit, state)
        if (is_left_over(scenario, state, unit, side))
            return true;
    return false;
}

static void activate_all(const Scenario *scenario, State *state, int step, int side, Sink *sink) {
    go_to_phase(state, step, side);
    TELL(sink, step == STEP_ACT ? RULE_ALTERNATING : RULE_CHITS,
         step == STEP_ACT ? "All the {side} lines act."
                          : "The {side} lines that are left over move at half rate.",
         side);
    EACH_UNIT(unit, state)
        if (is_left_over(scenario, state, unit, side))
            orders_activate(scenario, state, unit, sink);
    orders_activate_others(scenario, state, side);
}

static void take_flight(const Scenario *scenario, State *state, Sink *sink) {
    go_to_phase(state, STEP_FLIGHT, 0);
    state->chits = 0;
    EACH_UNIT(unit, state)
        if (has_mark(state, unit, ROUTED) && !has_mark(state, unit, JUST_ROUTED) &&
            scenario->setup->flight_hexes > 0)
            orders_retreat(scenario, state, unit, scenario->setup->flight_hexes, NO_CELL, sink);
}

static void next_chit(const Scenario *scenario, State *state, Sink *sink) {
    int first = scenario->setup->first;
    if (!any_left_over(scenario, state, ACTOR_NOBODY))
        take_flight(scenario, state, sink);
    else if (state->chits > 0)
        go_to_phase(state, STEP_CHIT, 0);
    else
        activate_all(scenario, state, STEP_HALF_RATE,
                     any_left_over(scenario, state, first) ? first : (int)enemy_of(first), sink);
}

static void open_guns(const Scenario *scenario, State *state, int side) {
    go_to_phase(state, orders_has_gun_targets(scenario, state, side) ? STEP_GUNS : STEP_BARRAGE,
                side);
}

static void after_guns(const Scenario *scenario, State *state, int side, Sink *sink) {
    if (rule_on(scenario, RULE_ALTERNATING))
        activate_all(scenario, state, STEP_ACT, side, sink);
    else if (is_first(scenario, side))
        open_guns(scenario, state, enemy_of(side));
    else
        go_to_phase(state, STEP_CHIT_COUNT, 0);
}

static void open_orders(const Scenario *scenario, State *state, int side, Sink *sink) {
    bool writes = rule_on(scenario, RULE_ORDER_NEEDED) && any_left_over(scenario, state, side);
    go_to_phase(state, writes ? STEP_ORDERS : STEP_DELAYS, side);
    if (writes)
        orders_open_mail(scenario, state, side, sink);
}

static void start_turn(const Scenario *scenario, State *state, Sink *sink) {
    REPORT(sink, .kind = EVENT_HEADING, .rule = RULE_TURN, .says = "Turn {n}", state->turn);
    EACH_UNIT(unit, state) {
        state->units[unit].marks &= LASTING_MARKS;
        state->units[unit].rallies = 0;
    }
    open_orders(scenario, state, scenario->setup->first, sink);
}

// An opening order binds as one that has just been accepted does.
void orders_begin(const Scenario *scenario, State *state, Sink *sink) {
    EACH_UNIT(commander, state)
        if (type_of(scenario, commander) == LINE_COMMANDER)
            orders_add_approach(scenario, state, commander,
                                orders_place_of_line(scenario, state, commander),
                                &line_of(scenario, state, commander)->order);
    start_turn(scenario, state, sink);
    orders_proceed(scenario, state, sink);
}

static bool release_a_rout(const Scenario *scenario, State *state, Sink *sink) {
    EACH_UNIT(unit, state)
        if (has_mark(state, unit, ROUT_DUE)) {
            orders_rout(scenario, state, unit, sink);
            return true;
        }
    return false;
}

// False if the phase waits for a player.
static bool run_phase(const Scenario *scenario, State *state, Sink *sink) {
    int phase = phase_of(state), side = state->active;
    if (phase == STEP_DELAYS && !orders_roll_next_delayed(scenario, state, side, sink)) {
        if (is_first(scenario, side))
            open_orders(scenario, state, enemy_of(side), sink);
        else
            open_guns(scenario, state, scenario->setup->first);
    } else if (phase == STEP_BARRAGE && !orders_fire_next_gun(scenario, state, sink) &&
               !release_a_rout(scenario, state, sink)) {
        after_guns(scenario, state, side, sink);
    } else if (phase == STEP_FLIGHT && !orders_judge_victory(scenario, state, sink)) {
        state->turn++;
        start_turn(scenario, state, sink);
    }
    return phase == STEP_DELAYS || phase == STEP_BARRAGE || phase == STEP_FLIGHT;
}

// The defensive fire may have ended a shock.
static bool is_called_off(const State *state) {
    return step_of(state) == STEP_SHOCK_ROLL && (cell_of(state, frame_value(state, 0)) == NO_CELL ||
                                                 has_mark(state, frame_value(state, 0), ROUTED));
}

void orders_proceed(const Scenario *scenario, State *state, Sink *sink) {
    if (is_called_off(state))
        frame_pop(&state->pending);
    while (state->pending.depth == 1 && !orders_await_check(scenario, state) &&
           run_phase(scenario, state, sink)) {
    }
}

static void end_activation(const Scenario *scenario, State *state, int side, Sink *sink) {
    EACH_UNIT(commander, state) {
        if (type_of(scenario, commander) != LINE_COMMANDER || !has_mark(state, commander, ACTIVE))
            continue;
        orders_hurry_on(scenario, state, commander, sink);
        if (!has_mark(state, commander, MOVED))
            orders_keep_up(scenario, state, commander, sink);
    }
    EACH_UNIT(unit, state) {
        if (leads_a_line(scenario, unit, side) && rule_on(scenario, RULE_ORDER_NEEDED))
            orders_review(scenario, state, unit, sink);
        state->units[unit].marks &= ~(ACTIVE | STRAY);
        state->units[unit].left = 0;
    }
    if (!rule_on(scenario, RULE_ALTERNATING))
        next_chit(scenario, state, sink);
    else if (is_first(scenario, side))
        open_guns(scenario, state, enemy_of(side));
    else
        take_flight(scenario, state, sink);
}

static void end(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int phase = phase_of(state), side = state->active;
    if (phase == STEP_ORDERS || phase == STEP_GUNS)
        go_to_phase(state, phase == STEP_ORDERS ? STEP_DELAYS : STEP_BARRAGE, side);
    else
        end_activation(scenario, state, side, sink);
}

static void list_end(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_END, 0, 0);
}

static bool check_chits(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return (action.subject >= 1 && action.subject <= scenario->setup->max_chits) ||
           REFUSE(sink, RULE_CHITS, "A turn has from 1 to {chit|chits}.",
                  scenario->setup->max_chits);
}

static void count_chits(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL(sink, RULE_CHITS, "This turn has {chit|chits}.", action.subject);
    state->chits = (int16_t)action.subject;
    next_chit(scenario, state, sink);
}

static void list_chit_counts(const Scenario *scenario, const State *state, ActionList *list) {
    for (int count = 1; count <= scenario->setup->max_chits; count++)
        action_add(list, ACT_CHITS, count, 0);
}

static bool check_draw(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return is_left_over(scenario, state, action.subject, ACTOR_NOBODY) ||
           REFUSE(sink, RULE_CHITS, "{piece} has no chit in the cup.", action.subject);
}

static void draw(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL(sink, RULE_CHITS, "The chit of {piece} is drawn.", action.subject);
    state->chits = (int16_t)max(0, state->chits - 1);
    go_to_phase(state, STEP_ACT, side_of(scenario, action.subject));
    orders_activate(scenario, state, action.subject, sink);
    orders_activate_others(scenario, state, side_of(scenario, action.subject));
}

static void list_draws(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_UNIT(unit, state)
        if (is_left_over(scenario, state, unit, ACTOR_NOBODY))
            action_add(list, ACT_DRAW, unit, 0);
}

const ActionKind orders_end = {.verb = "end",
                               .steps = DECIDING_STEPS,
                               .list = list_end,
                               .apply = end,
                               .gesture = "finish",
                               .label = "End turn"};

const ActionKind orders_chits = {.verb = "chits",
                                 .arguments = {&argument_number},
                                 .steps = 1 << STEP_CHIT_COUNT,
                                 .list = list_chit_counts,
                                 .check = check_chits,
                                 .apply = count_chits};

const ActionKind orders_draw = {.verb = "draw",
                                .arguments = {&argument_piece},
                                .steps = 1 << STEP_CHIT,
                                .list = list_draws,
                                .check = check_draw,
                                .apply = draw};
