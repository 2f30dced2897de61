// After a round the defender stands, withdraws or surrenders.
#include "rules/areas/areas.h"

// Where both sides are fought out, a line that still stands is not beaten.
bool areas_is_beaten(const Scenario *scenario, const State *state) {
    int area = state->battle.area;
    if (state->battle.driven >= scenario->setup->driven_limit)
        return true;
    if (areas_force(scenario, state, area, defender_of(state)).effective > 0)
        return false;
    Board board = areas_board(scenario, state);
    return areas_force(scenario, state, area, state->active).effective > 0 ||
           !areas_has_line(board.defense);
}

bool areas_is_way_out(const State *state, const Border *border, int side) {
    return is_passable(border) && !is_barred(state, border, side) &&
           !occupies(state, enemy_of(side), border->neighbour);
}

static bool check_withdraw(const Scenario *scenario, const State *state, Action action,
                           Sink *sink) {
    int from = state->battle.area, to = action.subject, side = defender_of(state);
    const Border *border = border_between(scenario, from, to);
    if (!border)
        return REFUSE(sink, RULE_WITHDRAW, "{area} does not border {area}.", to, from);
    if (is_barred(state, border, side))
        return REFUSE(sink, RULE_NO_EXIT, "A {side} marker bars the way from {area} to {area}.",
                      state->active, from, to);
    if ((areas_markers_in(scenario, state, from, side) & LINE_MARKS) &&
        !(*markers_on(state, border->index, side) & LINE_MARKS))
        return REFUSE(
            sink, RULE_WITHDRAW_BY_LINE,
            "The {side} army has marked its line, and the border with {area} is not part of it.",
            side, to);
    if (!is_passable(border))
        return REFUSE(sink, RULE_RIVERS, "Nothing crosses the {edge} between {area} and {area}.",
                      border->kind, from, to);
    return areas_is_way_out(state, border, side) ||
           REFUSE(sink, RULE_WITHDRAW, "{area} holds an enemy piece.", to);
}

bool areas_can_withdraw_over(const Scenario *scenario, const State *state, const Border *border) {
    return is_passable(border) &&
           check_withdraw(scenario, state, action_of(ACT_WITHDRAW, border->neighbour, 0), NULL);
}

static void list_withdrawals(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_BORDER(border, scenario, state->battle.area) {
        if (areas_can_withdraw_over(scenario, state, border))
            action_add(list, ACT_WITHDRAW, border->neighbour, 0);
    }
}

bool areas_may_withdraw(const Scenario *scenario, const State *state) {
    ActionList ways = {0};
    list_withdrawals(scenario, state, &ways);
    return ways.count > 0;
}

static void withdraw(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int from = state->battle.area, side = defender_of(state);
    bool marked = areas_markers_in(scenario, state, from, side) & LINE_MARKS;
    TELL_SHIFT(sink, marked ? RULE_WITHDRAW_BY_LINE : RULE_WITHDRAW,
               area_measure(scenario->areas, MEASURE_MOVE, from, action.subject),
               marked ? "The {side} army withdraws by its marked line to {area}."
                      : "The {side} army withdraws to {area}.",
               side, action.subject);
    EACH_PIECE_AT(unit, scenario, state, from, side) {
        areas_put(scenario, state, unit, action.subject);
    }
    areas_mingle(scenario, state, action.subject, side);
    areas_end_battle(scenario, state, sink);
}

void areas_surrender(const Scenario *scenario, State *state, int rule, Sink *sink) {
    EACH_PIECE_AT(unit, scenario, state, state->battle.area, defender_of(state)) {
        TELL_OUTCOME(sink, rule,
                     is_leader(scenario, unit) ? "{piece} is captured."
                                               : "{piece} has no way out, and surrenders.",
                     unit);
        areas_put(scenario, state, unit, NO_AREA);
    }
    areas_end_battle(scenario, state, sink);
}

static bool attack_can_go_on(const Scenario *scenario, const State *state) {
    return state->battle.round < scenario->setup->rounds &&
           areas_force(scenario, state, state->battle.area, state->active).effective > 0;
}

static bool check_stand(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (areas_is_beaten(scenario, state))
        return REFUSE(sink, RULE_WITHDRAW, "The {side} army is beaten, and must withdraw.",
                      defender_of(state));
    Board board = areas_board(scenario, state);
    return areas_has_line(board.defense) ||
           REFUSE(sink, RULE_POSITIONS, "No unit is in the line. Bring one up, or withdraw.");
}

static void list_stand(const Scenario *scenario, const State *state, ActionList *list) {
    list_if_legal(scenario, state, action_of(ACT_STAND, 0, 0), list);
}

static void stand(const Scenario *scenario, State *state, Action action, Sink *sink) {
    go_to(state, STEP_PRESS);
    if (attack_can_go_on(scenario, state))
        return;
    TELL_OUTCOME(sink, RULE_BATTLE, "The attack is spent, and the {side} army still holds {area}.",
                 defender_of(state), state->battle.area);
    areas_end_battle(scenario, state, sink);
}

const ActionKind areas_stand = {"stand", .steps = 1 << STEP_STAND, list_stand,      check_stand,
                                stand,   .gesture = "finish",      .label = "Stand"};
const ActionKind areas_withdraw = {
    "withdraw",     {&argument_area}, 1 << STEP_STAND,   list_withdrawals,
    check_withdraw, withdraw,         .gesture = "area", .label = "Withdraw to {area}"};
