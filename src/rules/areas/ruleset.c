// `areas` as the rest of the program sees it.
#include "engine/defaults.h"
#include "rules/areas/player/quick.h"

static const char *const rule_ids[] = {AREAS_RULES(RULE_ID) NULL};

static Actor winner(const State *state) {
    return state->winner;
}

static int turn(const State *state) {
    return state->turn;
}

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
    .scenario_keys = WORDS("first", "bases", "objectives", "points", "battle", "markers"),
    .unit_keys = WORDS("type", "at", "strength", "full", "wear", "effective", "known", "offense",
                       "defense", "position", "arrives", "turn"),
    .results = WORDS("done", "separate", "coordinated", "stopped", "through", "defender-holds",
                     "both-lost", "held", "driven", "beaten", "unopposed", "defender-withdraws",
                     "defender-lost"),
    .hooks = (const Hook *const[]){&areas_combat_hook, &areas_fire_hook, &areas_coordination_hook,
                                   &areas_cavalry_hook, &areas_attack_hook, NULL},
    .argument_types = areas_argument_types,

    .read_setup = areas_read_setup,
    .read_state = areas_read_state,
    .write_setup = areas_write_setup,
    .write_state = areas_write_state,

    .to_move = areas_to_move,
    .winner = winner,
    .turn = turn,
    .list_actions = areas_list_actions,
    .weight = weight_of_a_fair_die,
    .check = areas_check,
    .apply = areas_apply,
    .check_invariants = areas_check_invariants,

    .parse = areas_parse,
    .format = areas_format,

    .secrecy = areas_secrecy,
    .conceal = areas_conceal,
    .redeal = areas_redeal,

    .stage = areas_stage,
    .foresee = areas_foresee,
    .depends_on_secrets = areas_depends_on_secrets,
    .settled = areas_settled,
    .result = areas_result,
    .strength = strength,

    .quick = areas_quick,
    .lead = areas_lead,

    .locate = locate,
    .draw = areas_draw_scene,
};
