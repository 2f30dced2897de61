// `orders` as the engine sees it.
#include "rules/orders/orders.h"

static const char *const rule_ids[] = {ORDERS_RULES(RULE_ID) NULL};

static const ArgumentType argument_index = {.name = "index",
                                            .words = WORDS("newest", "second", "third")};

// A phase with no prompt runs by itself, and is pending only under one of its rolls.
static const StepKind steps[STEP_OVER + 1] = {
    [STEP_ORDERS] =
        {"orders",
         {{"side", &argument_side}},
         .prompt =
             "{side}: pick a line commander to write him a new order, or go on with the old ones.",
         .refusal = "The {side} army is writing its orders."},
    [STEP_DELAYS] = {"delays", {{"side", &argument_side}}, .by = BY_ACTIVE_SIDE},
    [STEP_GUNS] = {"guns",
                   {{"side", &argument_side}},
                   .prompt = "{side}: pick a battery, and then its target.",
                   .refusal = "The {side} guns are choosing their targets."},
    [STEP_BARRAGE] = {"barrage", {{"side", &argument_side}}, .by = BY_ACTIVE_SIDE},
    [STEP_CHIT_COUNT] = {"chit-count", .by = BY_DECK, .prompt = "Draw the number of chits.",
                         .refusal = "The number of chits must be drawn first."},
    [STEP_CHIT] = {"chit", .by = BY_DECK, .prompt = "Draw a chit.",
                   .refusal = "A chit must be drawn first."},
    [STEP_ACT] =
        {"act",
         {{"side", &argument_side}},
         .prompt =
             "{side}: move and fight with the marked units, or leave a line to carry out its order.",
         .refusal = "The {side} lines are acting. Orders and guns come at the start of a turn."},
    [STEP_HALF_RATE] = {"half-rate",
                        {{"side", &argument_side}},
                        .prompt = "{side}: the lines that are left over move at half rate.",
                        .refusal = "The {side} lines that were left over only move.",
                        .rule = RULE_CHITS},
    [STEP_FLIGHT] = {"flight", .by = BY_ACTIVE_SIDE},
    [STEP_ORDER_ROLL] = {"order-roll",
                         {{"unit", &argument_piece}, {"order", &argument_index}},
                         BY_DICE,
                         .die = &die_d10_from_zero,
                         .roll = orders_roll_order,
                         .prompt = "{}Roll for the order to {piece}."},
    [STEP_INITIATIVE_ROLL] = {"initiative-roll",
                              {{"unit", &argument_piece}},
                              BY_DICE,
                              .die = &die_d10_from_zero,
                              .roll = orders_roll_initiative,
                              .prompt = "{}Roll for the initiative of {piece}."},
    [STEP_CHECK_ROLL] = {"check-roll",
                         {{"unit", &argument_piece}},
                         BY_DICE,
                         .die = &die_d10_from_zero,
                         .roll = orders_roll_check,
                         .prompt = "{}Roll for the check of {piece}."},
    [STEP_SECOND_ROLL] = {"second-roll",
                          {{"unit", &argument_piece}},
                          BY_DICE,
                          .die = &die_d10_from_zero,
                          .roll = orders_roll_second,
                          .prompt = "{}Roll for the second disruption of {piece}."},
    [STEP_SHOCK_ROLL] = {"shock-roll",
                         {{"unit", &argument_piece}, {"target", &argument_piece}},
                         BY_DICE,
                         .die = &die_d10_from_zero,
                         .roll = orders_roll_shock,
                         .prompt = "{}Roll for the shock of {piece}."},
    [STEP_RALLY_ROLL] = {"rally-roll",
                         {{"unit", &argument_piece}, {"by", &argument_piece}},
                         BY_DICE,
                         .die = &die_d10_from_zero,
                         .roll = orders_roll_rally,
                         .prompt = "{}Roll to steady {piece}."},
};

static const ActionKind *const actions[ACT_COUNT] = {
    [ACT_ORDER] = &orders_send,      [ACT_INITIATIVE] = &orders_initiative,
    [ACT_BOMBARD] = &orders_bombard, [ACT_MOVE] = &orders_move,
    [ACT_FACE] = &orders_face,       [ACT_REMOUNT] = &orders_remount,
    [ACT_RELIEVE] = &orders_relieve, [ACT_FIRE] = &orders_fire,
    [ACT_SHOCK] = &orders_shock,     [ACT_RALLY] = &orders_rally,
    [ACT_ASSIGN] = &orders_assign,   [ACT_HOLD] = &orders_hold,
    [ACT_END] = &orders_end,         [ACT_ROLL] = &roll_d10_from_zero,
    [ACT_CHITS] = &orders_chits,     [ACT_DRAW] = &orders_draw,
    [ACT_MARCH] = &orders_march,
};

static int strength(const Scenario *scenario, const State *state, int unit) {
    return is_fielded(scenario, state, unit) ? FULL_STEPS - state->units[unit].reduced : 0;
}

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (cell_of(state, piece) != NO_CELL)
        *place = hex_centre(grid_of(scenario), cell_of(state, piece));
}

const Ruleset orders_ruleset = {
    .id = "orders",
    .rule_ids = rule_ids,
    .types = orders_type_names,
    .steps = steps,
    .actions = actions,
    .action_count = ACT_COUNT,
    .fields = {.terms = orders_terms,
               .objective = orders_objective_fields,
               .unit = orders_unit_fields,
               .state = orders_state_fields,
               .unit_size = sizeof(Unit),
               .units_offset = offsetof(State, units),
               .objective_limit = OBJECTIVE_LIMIT,
               .default_objectives = orders_village_objectives},
    .hooks = (const Hook *const[]){&orders_shock_hook, &orders_fire_hook, &orders_order_hook, NULL},
    .results = WORDS("done", "failed", "delayed", "waiting", "accepted", "rallied", "no-effect",
                     "disrupted", "reduced", "routed", "destroyed", "repulsed", "drawn", "won"),
    .argument_types = orders_argument_types,

    .read_setup = orders_read_setup,
    .complete = orders_complete,
    .begin = orders_begin,
    .proceed = orders_proceed,
    .check_invariants = orders_check_invariants,
    .strength = strength,
    .locate = locate,
    .holder = orders_holder,
    .draw = orders_draw_scene,

    .secrecy = orders_secrecy,
    .conceal = orders_conceal,
    .redeal = orders_redeal,

    .stage = orders_stage,
    .foresee = orders_foresee,
    .settled = orders_settled,
    .result = orders_result,
};
