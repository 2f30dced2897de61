// Hands each action, and each roll of the die, to the part of the rulebook that it belongs to.
#include "rules/brigades/brigades.h"

static Roll *const rolls[STEP_OVER + 1] = {
    [STEP_MANOEUVRE] = brigades_roll_manoeuvre,  [STEP_FIRE] = brigades_roll_fire,
    [STEP_LEADER_SHOT] = brigades_roll_leader,   [STEP_ATTACK_ROLL] = brigades_roll_attack,
    [STEP_DEFENCE_ROLL] = brigades_roll_defence, [STEP_LEADER_ROUT] = brigades_roll_leader,
};

static void list_faces(const Scenario *scenario, const State *state, ActionList *list) {
    for (int face = 0; face < DIE_FACES; face++)
        action_add(list, ACT_ROLL, face, 0);
}

static void roll(const Scenario *scenario, State *state, Action action, Sink *sink) {
    rolls[TOP_FRAME(&state->pending)->kind](scenario, state, action.subject + 1, sink);
}

bool brigades_group(const Scenario *scenario, const State *state, int groups[GROUPED_LIMIT]) {
    Grouping *grouping = step_of(state) == STEP_FIRE           ? brigades_group_fire
                         : step_of(state) == STEP_DEFENCE_ROLL ? brigades_group_defence
                                                               : NULL;
    if (grouping)
        grouping(scenario, state, groups);
    return grouping != NULL;
}

void brigades_tell_die(int rule, int die, Sink *sink) {
    static const char *const faces[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
    REPORT(sink, .kind = EVENT_ROLL, .rule = rule, .face = faces[die - 1],
           .says = "The die shows {n}.", die);
}

static const ActionRules die = {1 << STEP_MANOEUVRE | 1 << STEP_FIRE | 1 << STEP_LEADER_SHOT |
                                    1 << STEP_ATTACK_ROLL | 1 << STEP_DEFENCE_ROLL |
                                    1 << STEP_LEADER_ROUT,
                                list_faces, NULL, roll};

static const ActionRules *const rules_of[ACT_COUNT] = {
    [ACT_ROLL] = &die,
    [ACT_MOVE] = &brigades_move,
    [ACT_GO] = &brigades_go,
    [ACT_ADVANCE] = &brigades_move,
    [ACT_WHEEL] = &brigades_wheel,
    [ACT_FORM] = &brigades_form,
    [ACT_ATTACH] = &brigades_attach,
    [ACT_HOLD] = &brigades_hold,
    [ACT_CHARGE] = &brigades_charge,
    [ACT_SUPPORT] = &brigades_support,
    [ACT_MELEE] = &brigades_melee,
    [ACT_AIM] = &brigades_aim,
    [ACT_END] = &brigades_end,
    [ACT_FIRE] = &brigades_fire,
    [ACT_LEND] = &brigades_lend,
    [ACT_PURSUE] = &brigades_pursue,
    [ACT_BREAK_THROUGH] = &brigades_break_through,
    [ACT_GO_ON] = &brigades_go_on,
    [ACT_HALT] = &brigades_halt,
};

static const char *const out_of_sequence[STEP_OVER + 1] = {
    [STEP_MOVE] = "The {side} army is moving. Fire and close combat come after that.",
    [STEP_PURSUE] = "The {side} charger must first pursue or halt.",
    [STEP_AIM] = "The {side} army is about to fire, and nobody moves.",
    [STEP_LEND] = "The {side} player must first say how many stands a neighbour adds.",
    [STEP_BREAKTHROUGH] = "The {side} breakthrough must be settled first.",
    [STEP_OVER] = "The game is over.",
};

Actor brigades_to_move(const Scenario *scenario, const State *state) {
    int step = step_of(state);
    if (step == STEP_OVER || rolls[step])
        return step == STEP_OVER ? ACTOR_NOBODY : ACTOR_DICE;
    return step == STEP_AIM    ? frame_value(state, 0)
           : step == STEP_LEND ? enemy_of(state->active)
                               : state->active;
}

// A sample of moves has those of all units, unmeasured. With fewer, `random` would mostly stand
// still.
void brigades_list_actions(const Scenario *scenario, const State *state, ActionList *list) {
    int sample = list->sample;
    list->unchecked = sample != 0 && step_of(state) == STEP_MOVE;
    list->sample = list->unchecked ? 0 : sample;
    list_due(rules_of, ACT_COUNT, step_of(state), scenario, state, list);
    list->sample = sample;
}

bool brigades_check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const ActionRules *rules = rules_of[action.kind];
    if (!is_due(rules, step_of(state)))
        return REFUSE(sink, RULE_TURN,
                      rolls[step_of(state)] ? "The die must be rolled first."
                                            : out_of_sequence[step_of(state)],
                      brigades_to_move(scenario, state));
    return !rules->check || rules->check(scenario, state, action, sink);
}

// Measuring a move is slow, so a sample leaves that until one of them is drawn.
void brigades_list_if_legal(const Scenario *scenario, const State *state, Action action,
                            ActionList *list) {
    bool slow = list->unchecked && action.kind != ACT_SUPPORT && action.kind != ACT_ATTACH;
    if (slow || brigades_check(scenario, state, action, NULL))
        action_put(list, action);
}

void brigades_apply(const Scenario *scenario, State *state, Action action, Sink *sink) {
    rules_of[action.kind]->apply(scenario, state, action, sink);
}
