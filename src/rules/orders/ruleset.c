// `orders` as the rest of the program sees it.
#include "engine/defaults.h"
#include "rules/orders/player/quick.h"

static const char *const rule_ids[] = {ORDERS_RULES(RULE_ID) NULL};

static Actor winner(const State *state) {
    return state->winner;
}

static int turn(const State *state) {
    return state->turn;
}

// The rolls of a phase that runs by itself, such as a barrage, belong to no one action.
static bool settled(const State *state) {
    return state->pending.depth <= 1 ||
           (phase_of(state) != STEP_ORDERS && phase_of(state) != STEP_GUNS &&
            phase_of(state) != STEP_ACT && phase_of(state) != STEP_HALF_RATE);
}

static int strength(const Scenario *scenario, const State *state, int unit) {
    return state->units[unit].steps;
}

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (cell_of(state, piece) != NO_CELL)
        *place = hex_centre(grid_of(scenario), cell_of(state, piece));
}

static int random_key(const State *state) {
    return frames_random_key(&state->pending);
}

const Ruleset orders_ruleset = {
    .id = "orders",
    .rule_ids = rule_ids,
    .scenario_keys = WORDS("first", "zone", "breaks-at", "points", "objectives"),
    .unit_keys = WORDS("type", "at", "facing", "morale", "line", "home", "initiative", "range",
                       "wing", "arm", "order", "delayed", "waiting", "reduced", "disrupted",
                       "routed", "dismounted", "turn"),
    .results = WORDS("done", "failed", "delayed", "waiting", "accepted", "rallied", "no-effect",
                     "disrupted", "reduced", "routed", "destroyed", "repulsed", "drawn", "won"),
    .hooks = (const Hook *const[]){&orders_shock_hook, &orders_fire_hook, &orders_order_hook, NULL},
    .argument_types = orders_argument_types,

    .read_setup = orders_read_setup,
    .read_state = orders_read_state,
    .write_setup = orders_write_setup,
    .write_state = orders_write_state,

    .to_move = orders_to_move,
    .winner = winner,
    .turn = turn,
    .list_actions = orders_list_actions,
    .weight = weight_of_a_fair_die,
    .random_key = random_key,
    .check = orders_check,
    .apply = orders_apply,
    .check_invariants = orders_check_invariants,

    .parse = orders_parse,
    .format = orders_format,

    .secrecy = orders_secrecy,
    .conceal = orders_conceal,
    .redeal = orders_redeal,

    .stage = orders_stage,
    .foresee = orders_foresee,
    .settled = settled,
    .result = orders_result,
    .strength = strength,

    .quick = orders_quick,
    .read_signs = orders_read_signs,
    .schooling = &orders_schooling,
    .sign_count = SIGN_COUNT,
    .trait_count = TRAIT_COUNT,
    .lead = orders_lead,

    .locate = locate,
    .draw = orders_draw_scene,
};
