// The attacker's orders for a round.
#include "rules/areas/areas.h"

#include <stdlib.h>

bool areas_may_target(const Board *board, int position, int target) {
    int across = opposite(position);
    if (target == RESERVE || board->defense[target].units == 0)
        return false;
    return abs(target - across) <= 1 ||
           board->defense[across].units + board->defense[CENTER].units == 0;
}

int areas_usual_target(const Board *board, int position) {
    const int choices[] = {opposite(position), CENTER, LEFT, RIGHT};
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++)
        if (areas_may_target(board, position, choices[i]))
            return choices[i];
    return opposite(position);
}

// Each position advances in the first round, and then keeps its order where it can.
void areas_give_usual_orders(const Scenario *scenario, State *state) {
    Board board = areas_board(scenario, state);
    Battle *battle = &state->battle;
    EACH_POSITION(position) {
        bool held = battle->orders[position] == HOLD;
        if (held || !areas_may_target(&board, position, battle->targets[position]))
            battle->targets[position] = areas_usual_target(&board, position);
        battle->orders[position] = max(battle->orders[position], ADVANCE);
        if (board.attack[position].effective == 0 || (held && battle->round > 1))
            battle->orders[position] = battle->targets[position] = HOLD;
    }
}

// An order that names no target has the usual one.
static int target_in(const Board *board, Action action) {
    return action.extra > 0 ? action.extra - 1 : areas_usual_target(board, action.subject);
}

static bool check_order(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Board board = areas_board(scenario, state);
    int position = action.subject;
    if (position == RESERVE)
        return REFUSE(sink, RULE_ORDERS, "The reserve takes no order.");
    if (state->battle.tried >> position & 1)
        return REFUSE(sink, RULE_COORDINATION_ROLL,
                      "The {position} has rolled to combine, and its order stands.", position);
    if (action.object == HOLD)
        return action.extra == 0 ||
               REFUSE(sink, RULE_ORDERS, "A position that holds has no target.");
    if (board.attack[position].effective == 0)
        return REFUSE(sink, RULE_ORDERS, "The {position} has no effective unit, and can only hold.",
                      position);
    return areas_check_target(&board, position, target_in(&board, action), sink);
}

bool areas_check_target(const Board *board, int position, int target, Sink *sink) {
    if (areas_may_target(board, position, target))
        return true;
    return target == RESERVE || board->defense[target].units == 0
               ? REFUSE(sink, RULE_ORDERS, "The enemy's {position} has no line to attack.", target)
               : REFUSE(
                     sink, RULE_ORDERS,
                     "The {position} faces the enemy's {position}, and cannot reach his {position}.",
                     position, opposite(position), target);
}

static void list_orders(const Scenario *scenario, const State *state, ActionList *list) {
    const Battle *battle = &state->battle;
    EACH_POSITION(position) {
        if (battle->orders[position] != HOLD)
            list_if_legal(scenario, state, action_of(ACT_ORDER, position, HOLD), list);
        for (int order = ADVANCE; order < ORDER_COUNT; order++)
            EACH_POSITION(target) {
                if (order != battle->orders[position] || target != battle->targets[position])
                    list_if_legal(scenario, state,
                                  (Action){ACT_ORDER, {{position, order, target + 1}}}, list);
            }
    }
}

static void give_order(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Board board = areas_board(scenario, state);
    int target = action.object == HOLD ? 0 : target_in(&board, action);
    state->battle.orders[action.subject] = action.object;
    state->battle.targets[action.subject] = target;
}

static bool check_fight(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const int *orders = state->battle.orders;
    return orders[LEFT] != HOLD || orders[CENTER] != HOLD || orders[RIGHT] != HOLD ||
           REFUSE(sink, RULE_ORDERS, "At least one position must not hold.");
}

static void list_fight(const Scenario *scenario, const State *state, ActionList *list) {
    list_if_legal(scenario, state, action_of(ACT_FIGHT, 0, 0), list);
}

static void fight(const Scenario *scenario, State *state, Action action, Sink *sink) {
    const Battle *battle = &state->battle;
    if (sink) {
        Board board = areas_board(scenario, state);
        areas_tell_density(&board, sink);
    }
    EACH_POSITION(position) {
        if (battle->orders[position] != HOLD)
            TELL(sink, battle->orders[position] == DIVERSION ? RULE_DIVERSION : RULE_ORDERS,
                 "The {side} {position} {deed} the enemy's {position}.", state->active, position,
                 battle->orders[position], battle->targets[position]);
    }
    go_to(state, STEP_DEFENDER_FIRES);
    areas_go_on_fighting(scenario, state, sink);
}

static const ArgumentType argument_target = {
    .name = "target",
    .words = WORDS("usual", "left", "center", "right", "reserve"),
    .optional = true};

const ActionKind areas_order = {
    "order",           {&areas_argument_position, &areas_argument_order, &argument_target},
    1 << STEP_ORDERS,  list_orders,
    check_order,       give_order,
    .gesture = "order"};
const ActionKind areas_fight = {
    "fight",           .steps = 1 << STEP_ORDERS,  list_fight,   check_fight, fight,
    .gesture = "roll", .label = "Fight the round", .rolls = true};
