// `corps` as the rest of the program sees it. It has no secrets.
#include "engine/defaults.h"
#include "rules/corps/player/quick.h"

static const char *const rule_ids[] = {CORPS_RULES(RULE_ID) NULL};

static Actor winner(const State *state) {
    return state->winner;
}

static int turn(const State *state) {
    return state->turn;
}

static bool settled(const State *state) {
    return state->pending.depth <= 1;
}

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
    .scenario_keys =
        WORDS("hour", "first", "morale-track", "line", "points", "objectives", "corps"),
    .unit_keys = WORDS("type", "at", "strength", "morale", "division", "corps", "formation",
                       "facing", "arrives", "radius", "initiative", "lost", "regained", "spent",
                       "marks", "will-assault"),
    .results = WORDS("done", "miss", "hit", "repulsed", "stalled", "won"),
    .hooks = (const Hook *const[]){&corps_assault_hook, &corps_bombard_hook, NULL},
    .argument_types = corps_argument_types,

    .read_setup = corps_read_setup,
    .read_state = corps_read_state,
    .write_setup = corps_write_setup,
    .write_state = corps_write_state,

    .to_move = corps_to_move,
    .winner = winner,
    .turn = turn,
    .list_actions = corps_list_actions,
    .weight = weight_of_a_fair_die,
    .check = corps_check,
    .apply = corps_apply,
    .check_invariants = corps_check_invariants,

    .parse = corps_parse,
    .format = corps_format,

    .secrecy = all_is_public,
    .conceal = conceal_nothing,
    .redeal = redeal_nothing,

    .stage = corps_stage,
    .settled = settled,
    .result = corps_result,
    .strength = strength,

    .quick = corps_quick,
    .lead = corps_lead,

    .locate = locate,
    .draw_board = corps_draw_board,
    .draw = corps_draw_scene,
};
