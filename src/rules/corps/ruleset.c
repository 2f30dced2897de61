// `corps` as the engine sees it. It has no secrets.
#include "rules/corps/corps.h"

static const char *const rule_ids[] = {CORPS_RULES(RULE_ID) NULL};

static const StepKind steps[STEP_OVER + 1] = {
    [STEP_COMMAND] = {"command",
                      {{"unit", &argument_piece}},
                      BY_DICE,
                      .die = &die_d6,
                      .roll = corps_roll_command},
    [STEP_MOVE] = {"move",
                   .prompt =
                       "{side}: pick a stack. Make all your moves, then bombard, then assault.",
                   .refusal = "The {side} army is moving, and no assault is under way."},
    [STEP_BOMBARD] = {"bombard",
                      .prompt = "{side}: pick a stack, then a target to bombard or assault.",
                      .refusal = "The {side} guns have opened fire, so it is too late for that."},
    [STEP_ASSAULT] = {"assault", .prompt = "{side}: pick a stack, then a target to assault.",
                      .refusal = "The {side} assaults have begun, so it is too late for that."},
    [STEP_STRAGGLE] = {"straggle",
                       {{"unit", &argument_piece}},
                       BY_DICE,
                       .die = &die_d6,
                       .roll = corps_roll_stragglers},
    [STEP_REORGANIZE] = {"reorganize",
                         {{"unit", &argument_piece}},
                         BY_DICE,
                         .die = &die_d6,
                         .roll = corps_roll_reorganize},
    [STEP_GUN_ROLL] = {"gun-roll",
                       {{"at", &argument_hex}, {"guns", &argument_number}},
                       BY_DICE,
                       .die = &die_d6,
                       .roll = corps_roll_guns},
    [STEP_ASSAULT_ROLL] = {"assault-roll", .by = BY_DICE, .die = &die_d6,
                           .roll = corps_roll_assault},
    [STEP_STAND_ROLL] = {"stand-roll",
                         {{"unit", &argument_piece}},
                         BY_DICE,
                         .die = &die_d6,
                         .roll = corps_roll_stand},
    [STEP_RETREAT] = {"retreat",
                      {{"unit", &argument_piece}},
                      BY_OWNER,
                      .prompt = "{side}: pick the hex that {piece} retreats to.",
                      .refusal = "The {side} retreat must be made first."},
    [STEP_ADVANCE] = {"advance", .prompt = "{side}: choose who tries to advance, and where.",
                      .refusal = "The {side} advance must be settled first."},
    [STEP_ADVANCE_ROLL] = {"advance-roll",
                           {{"unit", &argument_piece}, {"to", &corps_argument_hexes}},
                           BY_DICE,
                           .die = &die_d6,
                           .roll = corps_roll_advance},
    [STEP_LEAVE_GUNS] = {"leave-guns",
                         {{"unit", &argument_piece}, {"in", &corps_argument_hexes}},
                         .prompt = "{side}: choose the hex where {piece} stays.",
                         .refusal = "The {side} guns must be placed first."},
    [STEP_RENEW] = {"renew",
                    .prompt = "{side}: choose the one hex that the assault goes on against.",
                    .refusal = "The {side} assault must be given its target first."},
};

static const ActionKind *const actions[ACT_COUNT] = {
    [ACT_ROLL] = &roll_d6,          [ACT_MOVE] = &corps_move,       [ACT_DETACH] = &corps_detach,
    [ACT_BIVOUAC] = &corps_bivouac, [ACT_DEPLOY] = &corps_deploy,   [ACT_PLOY] = &corps_ploy,
    [ACT_EXTEND] = &corps_extend,   [ACT_CLOSE] = &corps_close,     [ACT_WHEEL] = &corps_wheel,
    [ACT_BOMBARD] = &corps_bombard, [ACT_COMMIT] = &corps_commit,   [ACT_ATTACK] = &corps_attack,
    [ACT_ASSAULT] = &corps_assault, [ACT_END] = &corps_end,         [ACT_RETREAT] = &corps_retreat,
    [ACT_HOLD] = &corps_hold,       [ACT_ADVANCE] = &corps_advance, [ACT_STAY] = &corps_stay,
    [ACT_LEAVE] = &corps_leave,     [ACT_RENEW] = &corps_renew,
};

static int strength(const Scenario *scenario, const State *state, int unit) {
    return is_combat(scenario, unit) ? state->units[unit].strength : 0;
}

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (cell_of(state, piece) != NO_CELL)
        *place = hex_centre(grid_of(scenario), cell_of(state, piece));
}

const Ruleset corps_ruleset = {
    .id = "corps",
    .rule_ids = rule_ids,
    .types = corps_type_names,
    .steps = steps,
    .actions = actions,
    .action_count = ACT_COUNT,
    .fields = {.terms = corps_terms,
               .objective = corps_objective_fields,
               .counter = corps_counter_fields,
               .unit = corps_unit_fields,
               .state = corps_state_fields,
               .counter_size = sizeof(Counter),
               .unit_size = sizeof(Unit),
               .units_offset = offsetof(State, units),
               .objective_limit = OBJECTIVE_LIMIT},
    .hooks = (const Hook *const[]){&corps_assault_hook, &corps_bombard_hook, NULL},
    .results = WORDS("done", "miss", "hit", "repulsed", "stalled", "won"),
    .argument_types = corps_argument_types,

    .read_setup = corps_read_setup,
    .complete = corps_complete,
    .begin = corps_begin_turn,
    .check_invariants = corps_check_invariants,
    .strength = strength,
    .locate = locate,
    .draw = corps_draw_scene,
    .stage = corps_stage,
    .result = corps_result,

    .holder = holder_of,
    .decorate = corps_keep_north_up,
};
