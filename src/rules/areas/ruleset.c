// `areas` as the engine sees it.
#include "rules/areas/areas.h"

static const char *const rule_ids[] = {AREAS_RULES(RULE_ID) NULL};

// offers.c has the prompts that name an area.
static const StepKind steps[STEP_OVER + 1] = {
    [STEP_MOVE] = {"move",
                   .prompt = "{side}: pick a stack to move. Attack when all your moves are made.",
                   .refusal = "The {side} army is moving, and no battle is on."},
    [STEP_ATTACK] =
        {"attack", .prompt = "{side}: attack in another area, or end the turn.",
         .refusal =
             "The {side} army has attacked, so it can only attack elsewhere or end its turn."},
    [STEP_MEET] = {"meet", .by = BY_OTHER_SIDE,
                   .refusal = "The {side} army must first meet the cavalry, or let it pass."},
    [STEP_CAVALRY_ROLL] = {"cavalry-roll", .by = BY_DICE, .die = &die_d6,
                           .roll = areas_roll_cavalry, .prompt = "Roll for the cavalry combat."},
    [STEP_DEFENDER_PLACES] = {"defender-places", .by = BY_OTHER_SIDE,
                              .refusal = "The {side} army is placing its pieces.",
                              .rule = RULE_BATTLE},
    [STEP_ATTACKER_PLACES] = {"attacker-places",
                              .prompt = "{side}: place your pieces on the battle board, in secret.",
                              .refusal = "The {side} army is placing its pieces.",
                              .rule = RULE_BATTLE},
    [STEP_MARK] = {"mark", .by = BY_OTHER_SIDE,
                   .refusal = "The {side} army must first mark its line, or mark none.",
                   .rule = RULE_BATTLE},
    [STEP_ORDERS] = {"orders",
                     .prompt = "{side}: give each position its order, and then fight the round.",
                     .refusal = "The {side} army is giving its orders for the round.",
                     .rule = RULE_BATTLE},
    [STEP_COORDINATION_ROLL] = {"coordination-roll", .by = BY_DICE, .die = &die_d6,
                                .roll = areas_roll_coordination,
                                .prompt = "Roll to combine the two attacks.", .rule = RULE_BATTLE},
    [STEP_DEFENDER_FIRES] = {"defender-fires", .by = BY_DICE, .die = &die_d6,
                             .roll = areas_roll_fire, .prompt = "Roll for the defender's fire.",
                             .rule = RULE_BATTLE},
    [STEP_ATTACKER_FIRES] = {"attacker-fires", .by = BY_DICE, .die = &die_d6,
                             .roll = areas_roll_fire, .prompt = "Roll for the attacker's fire.",
                             .rule = RULE_BATTLE},
    [STEP_CLOSE_COMBAT] = {"close-combat", .by = BY_DICE, .die = &die_d6, .roll = areas_roll_combat,
                           .prompt = "Roll for the close combat.", .rule = RULE_BATTLE},
    [STEP_STAND] = {"stand", .by = BY_OTHER_SIDE,
                    .prompt = "{side}: bring up reserves and stand, or withdraw.",
                    .refusal = "The {side} army must stand or withdraw.", .rule = RULE_BATTLE},
    [STEP_PRESS] = {"press", .prompt = "{side}: bring up reserves and press on, or break off.",
                    .refusal = "The {side} army must press on or break off.", .rule = RULE_BATTLE},
};

static const ActionKind *const actions[ACT_COUNT] = {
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
    [ACT_ROLL] = &roll_d6,
    [ACT_MARCH] = &areas_march,
};

static int strength(const Scenario *scenario, const State *state, int unit) {
    return state->units[unit].strength;
}

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (area_of(state, piece) != NO_AREA)
        *place = area_centre(scenario->areas, area_of(state, piece));
}

const Ruleset areas_ruleset = {
    .id = "areas",
    .rule_ids = rule_ids,
    .types = areas_type_names,
    .steps = steps,
    .actions = actions,
    .action_count = ACT_COUNT,
    .fields = {.terms = areas_terms,
               .objective = areas_objective_fields,
               .unit = areas_unit_fields,
               .state = areas_state_fields,
               .unit_size = sizeof(Unit),
               .units_offset = offsetof(State, units),
               .objective_limit = AREA_LIMIT},
    .results = WORDS("done", "separate", "coordinated", "stopped", "through", "defender-holds",
                     "both-lost", "held", "driven", "beaten", "unopposed", "defender-withdraws",
                     "defender-lost"),
    .hooks = (const Hook *const[]){&areas_combat_hook, &areas_fire_hook, &areas_coordination_hook,
                                   &areas_cavalry_hook, &areas_attack_hook, NULL},
    .argument_types = areas_argument_types,

    .read_setup = areas_read_setup,
    .complete = areas_complete,
    .begin = areas_begin_turn,
    .check_invariants = areas_check_invariants,
    .strength = strength,
    .locate = locate,
    .draw = areas_draw_scene,
    .holder = areas_holder,

    .secrecy = areas_secrecy,
    .conceal = areas_conceal,
    .redeal = areas_redeal,
    .depends_on_secrets = areas_depends_on_secrets,

    .stage = areas_stage,
    .result = areas_result,
    .settled = areas_settled,
    .foresee = areas_foresee,
    .settled_ahead = areas_settled_ahead,
};
