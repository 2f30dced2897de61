// Hands each action, and each roll of the die, to the part of the rulebook that it belongs to.
#include "rules/orders/orders.h"

static Roll *const rolls[STEP_OVER + 1] = {
    [STEP_ORDER_ROLL] = orders_roll_order, [STEP_INITIATIVE_ROLL] = orders_roll_initiative,
    [STEP_CHECK_ROLL] = orders_roll_check, [STEP_SECOND_ROLL] = orders_roll_second,
    [STEP_SHOCK_ROLL] = orders_roll_shock, [STEP_RALLY_ROLL] = orders_roll_rally,
};

static void list_faces(const Scenario *scenario, const State *state, ActionList *list) {
    for (int face = 0; face < DIE_FACES; face++)
        action_add(list, ACT_ROLL, face, 0);
}

static void roll(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Frame frame = frame_pop(&state->pending);
    rolls[frame.kind](scenario, state, frame, action.subject, sink);
}

void orders_tell_die(int rule, int die, Secrecy secrecy, Sink *sink) {
    static const char *const faces[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    REPORT(sink, .kind = EVENT_ROLL, .rule = rule, .secrecy = secrecy, .face = faces[die],
           .says = "The die shows {n}.", die);
}

static const ActionRules die = {(1 << STEP_OVER) - (1 << STEP_ORDER_ROLL), list_faces, NULL, roll};
static const ActionRules only_typed = {0}; // it stands for several other actions

static const ActionRules *const rules_of[ACT_COUNT] = {
    [ACT_ORDER] = &orders_send,      [ACT_INITIATIVE] = &orders_initiative,
    [ACT_BOMBARD] = &orders_bombard, [ACT_MOVE] = &orders_move,
    [ACT_FACE] = &orders_face,       [ACT_REMOUNT] = &orders_remount,
    [ACT_RELIEVE] = &orders_relieve, [ACT_FIRE] = &orders_fire,
    [ACT_SHOCK] = &orders_shock,     [ACT_RALLY] = &orders_rally,
    [ACT_ASSIGN] = &orders_assign,   [ACT_HOLD] = &orders_hold,
    [ACT_END] = &orders_end,         [ACT_ROLL] = &die,
    [ACT_CHITS] = &orders_chits,     [ACT_DRAW] = &orders_draw,
    [ACT_MARCH] = &only_typed,
};

static const char *const out_of_sequence[STEP_OVER + 1] = {
    [STEP_ORDERS] = "The {side} army is writing its orders.",
    [STEP_GUNS] = "The {side} guns are choosing their targets.",
    [STEP_CHIT_COUNT] = "The number of chits must be drawn first.",
    [STEP_CHIT] = "A chit must be drawn first.",
    [STEP_ACT] = "The {side} lines are acting. Orders and guns come at the start of a turn.",
    [STEP_HALF_RATE] = "The {side} lines that were left over only move.",
    [STEP_OVER] = "The game is over.",
};

Actor orders_to_move(const Scenario *scenario, const State *state) {
    int step = step_of(state);
    if (step == STEP_OVER || rolls[step])
        return step == STEP_OVER ? ACTOR_NOBODY : ACTOR_DICE;
    return step == STEP_CHIT_COUNT || step == STEP_CHIT ? ACTOR_DECK : side_in_phase(state);
}

// In armies this large, looking for one unit that can fire, another that can turn and so on would
// take most of a random game. So a sample is of the first unit that has more to choose than the
// end.
static void list_for_one(const Scenario *scenario, const State *state, ActionList *list) {
    int sample = list->sample;
    list->alone = true;
    for (int i = 0, unit = sample % state->unit_count; i < state->unit_count && list->count == 0;
         i++, unit = unit + 1 < state->unit_count ? unit + 1 : 0) {
        if (!can_act(state, unit))
            continue;
        list->sample = state->unit_count + unit;
        list_due(rules_of, ACT_COUNT, step_of(state), scenario, state, list);
        list->count = list->count > 1 ? list->count : 0;
    }
    list->sample = sample;
    list->alone = false;
}

void orders_list_actions(const Scenario *scenario, const State *state, ActionList *list) {
    if (list->sample != 0 && state->unit_count > 0 && (MOVING_STEPS >> step_of(state) & 1))
        list_for_one(scenario, state, list);
    if (list->count == 0)
        list_due(rules_of, ACT_COUNT, step_of(state), scenario, state, list);
}

bool orders_check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const ActionRules *rules = rules_of[action.kind];
    int step = step_of(state);
    if (!is_due(rules, step))
        return REFUSE(sink, step == STEP_HALF_RATE ? RULE_CHITS : RULE_TURN,
                      out_of_sequence[step] ? out_of_sequence[step]
                                            : "The die must be rolled first.",
                      side_in_phase(state));
    return !rules->check || rules->check(scenario, state, action, sink);
}

void orders_list_if_legal(const Scenario *scenario, const State *state, Action action,
                          ActionList *list) {
    if (orders_check(scenario, state, action, NULL))
        action_put(list, action);
}

void orders_apply(const Scenario *scenario, State *state, Action action, Sink *sink) {
    rules_of[action.kind]->apply(scenario, state, action, sink);
    if (action.kind != ACT_HOLD && action.kind != ACT_MOVE && action.kind != ACT_FACE)
        orders_proceed(scenario, state, sink);
}
