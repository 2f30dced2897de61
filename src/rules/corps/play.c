// Hands each action, and each roll of the die, to the part of the rulebook that it belongs to.
#include "rules/corps/corps.h"

typedef void Roll(const Scenario *scenario, State *state, int die, Sink *sink);

static Roll *const rolls[STEP_OVER + 1] = {
    [STEP_COMMAND] = corps_roll_command,       [STEP_STRAGGLE] = corps_roll_stragglers,
    [STEP_REORGANIZE] = corps_roll_reorganize, [STEP_GUN_ROLL] = corps_roll_guns,
    [STEP_ASSAULT_ROLL] = corps_roll_assault,  [STEP_STAND_ROLL] = corps_roll_stand,
    [STEP_ADVANCE_ROLL] = corps_roll_advance,
};

static void list_faces(const Scenario *scenario, const State *state, ActionList *list) {
    for (int face = 0; face < DIE_FACES; face++)
        action_add(list, ACT_ROLL, face, 0);
}

static void roll(const Scenario *scenario, State *state, Action action, Sink *sink) {
    rolls[TOP_FRAME(&state->pending)->kind](scenario, state, action.subject + 1, sink);
}

void corps_tell_die(int rule, int die, Sink *sink) {
    static const char *const faces[] = {"1", "2", "3", "4", "5", "6"};
    REPORT(sink, .kind = EVENT_ROLL, .rule = rule, .face = faces[die - 1],
           .says = "The die shows {n}.", die);
}

static const ActionRules die = {1 << STEP_COMMAND | 1 << STEP_STRAGGLE | 1 << STEP_REORGANIZE |
                                    1 << STEP_GUN_ROLL | 1 << STEP_ASSAULT_ROLL |
                                    1 << STEP_STAND_ROLL | 1 << STEP_ADVANCE_ROLL,
                                list_faces, NULL, roll};

static const ActionRules *const rules_of[ACT_COUNT] = {
    [ACT_ROLL] = &die,
    [ACT_MOVE] = &corps_move,
    [ACT_DETACH] = &corps_detach,
    [ACT_BIVOUAC] = &corps_bivouac,
    [ACT_DEPLOY] = &corps_deploy,
    [ACT_PLOY] = &corps_other_drill,
    [ACT_EXTEND] = &corps_other_drill,
    [ACT_CLOSE] = &corps_other_drill,
    [ACT_WHEEL] = &corps_other_drill,
    [ACT_BOMBARD] = &corps_bombard,
    [ACT_COMMIT] = &corps_commit,
    [ACT_ATTACK] = &corps_attack,
    [ACT_ASSAULT] = &corps_assault,
    [ACT_END] = &corps_end,
    [ACT_RETREAT] = &corps_retreat,
    [ACT_HOLD] = &corps_hold,
    [ACT_ADVANCE] = &corps_advance,
    [ACT_STAY] = &corps_stay,
    [ACT_LEAVE] = &corps_leave,
    [ACT_RENEW] = &corps_renew,
};

static const char *const out_of_sequence[STEP_OVER + 1] = {
    [STEP_MOVE] = "The {side} army is moving, and no assault is under way.",
    [STEP_BOMBARD] = "The {side} guns have opened fire, so it is too late for that.",
    [STEP_ASSAULT] = "The {side} assaults have begun, so it is too late for that.",
    [STEP_RETREAT] = "The {side} retreat must be made first.",
    [STEP_ADVANCE] = "The {side} advance must be settled first.",
    [STEP_LEAVE_GUNS] = "The {side} guns must be placed first.",
    [STEP_RENEW] = "The {side} assault must be given its target first.",
    [STEP_OVER] = "The game is over.",
};

Actor corps_to_move(const Scenario *scenario, const State *state) {
    int step = step_of(state);
    if (step == STEP_OVER || rolls[step])
        return step == STEP_OVER ? ACTOR_NOBODY : ACTOR_DICE;
    return step == STEP_RETREAT ? side_of(scenario, unit_concerned(state)) : state->active;
}

void corps_list_actions(const Scenario *scenario, const State *state, ActionList *list) {
    list_due(rules_of, ACT_COUNT, step_of(state), scenario, state, list);
}

bool corps_check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const ActionRules *rules = rules_of[action.kind];
    if (!is_due(rules, step_of(state)))
        return REFUSE(sink, RULE_TURN,
                      rolls[step_of(state)] ? "The die must be rolled first."
                                            : out_of_sequence[step_of(state)],
                      corps_to_move(scenario, state));
    return !rules->check || rules->check(scenario, state, action, sink);
}

void corps_list_if_legal(const Scenario *scenario, const State *state, int kind, int subject,
                         int object, ActionList *list) {
    if (corps_check(scenario, state, (Action){.kind = kind, .subject = subject, .object = object},
                    NULL))
        action_add(list, kind, subject, object);
}

void corps_apply(const Scenario *scenario, State *state, Action action, Sink *sink) {
    rules_of[action.kind]->apply(scenario, state, action, sink);
}
