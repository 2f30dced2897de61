// `brigades` as the engine sees it. It has no secrets.
#include "rules/brigades/brigades.h"

static const char *const rule_ids[] = {BRIGADES_RULES(RULE_ID) NULL};

static const ArgumentType argument_yes_no = {.name = "yes-no", .words = WORDS("no", "yes")};

static const char still_moving[] =
    "The {side} army is moving. Fire and close combat come after that.";

#define ROLLED_BY(function) .by = BY_DICE, .die = &die_d10, .roll = (function)

static const StepKind steps[STEP_COUNT] = {
    [STEP_MANOEUVRE] = {"manoeuvre",
                        {{"unit", &argument_piece}},
                        ROLLED_BY(brigades_roll_manoeuvre)},
    [STEP_MOVE] = {"move",
                   .prompt = "{side}: move and charge with the marked units, then end the move.",
                   .refusal = still_moving},
    [STEP_PURSUE] = {"pursue",
                     {{"unit", &argument_piece}, {"guns", &argument_piece}},
                     .refusal = "The {side} charger must first pursue or halt."},
    [STEP_AIM] = {"aim",
                  {{"side", &argument_side}},
                  BY_NAMED_SIDE,
                  .refusal = "The {side} army is about to fire, and nobody moves."},
    [STEP_FIRE] = {"fire",
                   {{"at", &argument_piece}, {"side", &argument_side}},
                   ROLLED_BY(brigades_roll_fire),
                   .group = brigades_group_fire},
    [STEP_LEADER_SHOT] = {"leader-under-fire",
                          {{"unit", &argument_piece}, {"side", &argument_side}},
                          ROLLED_BY(brigades_roll_leader)},
    [STEP_LEND] = {"lend",
                   {{"unit", &argument_piece}, {"to", &argument_piece}},
                   BY_OTHER_SIDE,
                   .prompt = "{side}: how many stands does {piece} add to the defence of {piece}?",
                   .refusal = "The {side} player must first say how many stands a neighbour adds."},
    [STEP_ATTACK_ROLL] = {"attack-roll",
                          {{"at", &argument_piece}},
                          ROLLED_BY(brigades_roll_attack)},
    [STEP_DEFENCE_ROLL] = {"defence-roll",
                           {{"at", &argument_piece}, {"against", &die_d10.faces}},
                           ROLLED_BY(brigades_roll_defence),
                           .group = brigades_group_defence},
    [STEP_LEADER_ROUT] = {"leader-in-rout",
                          {{"unit", &argument_piece}},
                          ROLLED_BY(brigades_roll_leader)},
    [STEP_BREAKTHROUGH] = {"breakthrough",
                           {{"past", &argument_piece}, {"must", &argument_yes_no}},
                           .refusal = "The {side} breakthrough must be settled first."},
    [STEP_FREE_MOVE] = {.refusal = still_moving},
};

static const ActionKind *const actions[ACT_COUNT] = {
    [ACT_ROLL] = &roll_d10,
    [ACT_MOVE] = &brigades_move,
    [ACT_GO] = &brigades_go,
    [ACT_ADVANCE] = &brigades_advance,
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

static int strength(const Scenario *scenario, const State *state, int unit) {
    return state->units[unit].type == LEADER ? 0 : state->units[unit].stands;
}

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (is_on_table(&state->units[piece]))
        *place = table_point(scenario->table, state->units[piece].shape.at);
}

const Ruleset brigades_ruleset = {
    .id = "brigades",
    .rule_ids = rule_ids,
    .types = brigades_type_names,
    .steps = steps,
    .actions = actions,
    .action_count = ACT_COUNT,
    .fields = {.terms = brigades_terms,
               .objective = brigades_objective_fields,
               .unit = brigades_unit_fields,
               .state = brigades_state_fields,
               .unit_size = sizeof(Unit),
               .units_offset = offsetof(State, units),
               .objective_limit = OBJECTIVE_LIMIT},
    .hooks = (const Hook *const[]){&brigades_combat_hook, &brigades_charge_hook,
                                   &brigades_fire_hook, &brigades_manoeuvre_hook, NULL},
    .results = WORDS("done", "no-effect", "disordered", "hit", "escaped", "repulsed", "falters",
                     "checked", "hard-pressed", "driven-back", "swept"),
    .argument_types = brigades_argument_types,

    .read_setup = brigades_read_setup,
    .complete = brigades_complete,
    .begin = brigades_begin_turn,
    .proceed = brigades_proceed,
    .check_invariants = brigades_check_invariants,
    .strength = strength,
    .locate = locate,
    .holder = holder_of,
    .draw = brigades_draw_scene,

    .stage = brigades_stage,
    .foresee = brigades_foresee,
    .follow = brigades_follow,
    .settled = brigades_settled,
    .result = brigades_result,
};
