// `brigades` as the rest of the program sees it. It has no secrets.
#include "engine/defaults.h"
#include "rules/brigades/player/quick.h"

static const char *const rule_ids[] = {BRIGADES_RULES(RULE_ID) NULL};

static Actor winner(const State *state) {
    return state->winner;
}

static int turn(const State *state) {
    return state->turn;
}

static bool settled(const State *state) {
    return state->trial < 0 && step_of(state) != STEP_PURSUE;
}

static int strength(const Scenario *scenario, const State *state, int unit) {
    return state->units[unit].type == LEADER ? 0 : state->units[unit].stands;
}

static json_t *draw_board(const Scenario *scenario) {
    return table_map_draw(scenario->table);
}

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (is_on_table(&state->units[piece]))
        *place = table_point(scenario->table, state->units[piece].shape.at);
}

static int random_key(const State *state) {
    return frames_random_key(&state->pending);
}

const Ruleset brigades_ruleset = {
    .id = "brigades",
    .rule_ids = rule_ids,
    .scenario_keys = WORDS("first", "confederate", "points", "objectives"),
    .unit_keys = WORDS("type", "at", "facing", "stands", "formation", "effectiveness", "worn-at",
                       "spent-at", "disordered", "silenced", "damaged", "limbered", "leader",
                       "attached", "arrives", "refused-left", "refused-right", "marks", "turn"),
    .results = WORDS("done", "no-effect", "disordered", "hit", "escaped", "repulsed", "falters",
                     "checked", "hard-pressed", "driven-back", "swept"),
    .hooks = (const Hook *const[]){&brigades_combat_hook, &brigades_charge_hook,
                                   &brigades_fire_hook, &brigades_manoeuvre_hook, NULL},
    .argument_types = brigades_argument_types,

    .read_setup = brigades_read_setup,
    .read_state = brigades_read_state,
    .write_setup = brigades_write_setup,
    .write_state = brigades_write_state,

    .to_move = brigades_to_move,
    .winner = winner,
    .turn = turn,
    .list_actions = brigades_list_actions,
    .weight = weight_of_a_fair_die,
    .group = brigades_group,
    .random_key = random_key,
    .check = brigades_check,
    .apply = brigades_apply,
    .check_invariants = brigades_check_invariants,

    .parse = brigades_parse,
    .format = brigades_format,

    .secrecy = all_is_public,
    .conceal = conceal_nothing,
    .redeal = redeal_nothing,

    .stage = brigades_stage,
    .foresee = brigades_foresee,
    .settled = settled,
    .result = brigades_result,
    .strength = strength,

    .quick = brigades_quick,
    .read_signs = brigades_read_signs,
    .schooling = &brigades_schooling,
    .sign_count = SIGN_COUNT,
    .trait_count = TRAIT_COUNT,
    .lead = brigades_lead,

    .locate = locate,
    .draw_board = draw_board,
    .draw = brigades_draw_scene,
};
