// Hands each action, and each roll of the die, to the part of the rulebook that it belongs to.
#include "rules/areas/areas.h"

static Roll *const rolls[STEP_OVER + 1] = {
    [STEP_CAVALRY_ROLL] = areas_roll_cavalry, [STEP_COORDINATION_ROLL] = areas_roll_coordination,
    [STEP_DEFENDER_FIRES] = areas_roll_fire,  [STEP_ATTACKER_FIRES] = areas_roll_fire,
    [STEP_CLOSE_COMBAT] = areas_roll_combat,
};

static void list_faces(const Scenario *scenario, const State *state, ActionList *list) {
    for (int face = 0; face < DIE_FACES; face++)
        action_add(list, ACT_ROLL, face, 0);
}

static void roll(const Scenario *scenario, State *state, Action action, Sink *sink) {
    rolls[state->step](scenario, state, action.subject + 1, sink);
}

void areas_tell_die(int rule, int die, int modifier, bool told, Sink *sink) {
    static const char *const faces[] = {"1", "2", "3", "4", "5", "6"};
    REPORT(sink, .kind = EVENT_ROLL, .rule = rule, .amount = told * WHOLE, .face = faces[die - 1],
           .says = modifier == 0 ? "The die shows {n}." : "The die shows {n}, for a total of {n}.",
           die, die + modifier);
}

static const ActionRules die = {ROLLING_STEPS, list_faces, NULL, roll};
static const ActionRules only_typed = {0}; // it stands for several other actions

static const ActionRules *const rules_of[ACT_COUNT] = {
    [ACT_WITH] = &areas_with,
    [ACT_MOVE] = &areas_move,
    [ACT_PROBE] = &areas_probe,
    [ACT_MEET] = &areas_meet,
    [ACT_PASS] = &areas_pass,
    [ACT_ATTACK] = &areas_attack,
    [ACT_PLACE] = &areas_place,
    [ACT_READY] = &areas_ready,
    [ACT_MARK] = &areas_mark,
    [ACT_ORDER] = &areas_order,
    [ACT_COORDINATE] = &areas_coordinate,
    [ACT_FIGHT] = &areas_fight,
    [ACT_STAND] = &areas_stand,
    [ACT_WITHDRAW] = &areas_withdraw,
    [ACT_PRESS] = &areas_press,
    [ACT_BREAK_OFF] = &areas_break_off,
    [ACT_END] = &areas_end,
    [ACT_ROLL] = &die,
    [ACT_MARCH] = &only_typed,
};

static const char *const out_of_sequence[STEP_OVER + 1] = {
    [STEP_MOVE] = "The {side} army is moving, and no battle is on.",
    [STEP_ATTACK] =
        "The {side} army has attacked, so it can only attack elsewhere or end its turn.",
    [STEP_MEET] = "The {side} army must first meet the cavalry, or let it pass.",
    [STEP_DEFENDER_PLACES] = "The {side} army is placing its pieces.",
    [STEP_ATTACKER_PLACES] = "The {side} army is placing its pieces.",
    [STEP_MARK] = "The {side} army must first mark its line, or mark none.",
    [STEP_ORDERS] = "The {side} army is giving its orders for the round.",
    [STEP_STAND] = "The {side} army must stand or withdraw.",
    [STEP_PRESS] = "The {side} army must press on or break off.",
    [STEP_OVER] = "The game is over.",
};

Actor areas_to_move(const Scenario *scenario, const State *state) {
    const unsigned answers =
        1 << STEP_MEET | 1 << STEP_DEFENDER_PLACES | 1 << STEP_MARK | 1 << STEP_STAND;
    if (state->step == STEP_OVER || rolls[state->step])
        return state->step == STEP_OVER ? ACTOR_NOBODY : ACTOR_DICE;
    return answers >> state->step & 1 ? enemy_of(state->side) : state->side;
}

void areas_list_actions(const Scenario *scenario, const State *state, ActionList *list) {
    list_due(rules_of, ACT_COUNT, state->step, scenario, state, list);
}

bool areas_check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const ActionRules *rules = rules_of[action.kind];
    if (is_due(rules, state->step))
        return !rules->check || rules->check(scenario, state, action, sink);
    if (action.kind == ACT_MARK && state->battle.area != NO_AREA && rule_on(scenario, RULE_MARK))
        return areas_check_not_mounted(state, sink) &&
               REFUSE(sink, RULE_MARK,
                      "The defender marks his line once, as the first or second round opens.");
    return REFUSE(sink, state->battle.area == NO_AREA ? RULE_TURN : RULE_BATTLE,
                  out_of_sequence[state->step] ? out_of_sequence[state->step]
                                               : "The die must be rolled first.",
                  areas_to_move(scenario, state));
}

void areas_list_if_legal(const Scenario *scenario, const State *state, Action action,
                         ActionList *list) {
    if (areas_check(scenario, state, action, NULL))
        action_put(list, action);
}

void areas_apply(const Scenario *scenario, State *state, Action action, Sink *sink) {
    rules_of[action.kind]->apply(scenario, state, action, sink);
}
