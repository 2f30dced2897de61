// `cards` as the rest of the program sees it.
#include "rules/cards/cards.h"
#include "rules/cards/player/quick.h"

static const char *const rule_ids[] = {CARDS_RULES(RULE_ID) NULL};

static Actor winner(const State *state) {
    return state->winner;
}

static int turn(const State *state) {
    return state->turn;
}

static int strength(const Scenario *scenario, const State *state, int piece) {
    return state->pieces[piece].figures;
}

static Secrecy secrecy(const Scenario *scenario, const State *state, Action action) {
    return action.kind == ACT_DRAW ? known_only_to(cards_drawing_side(scenario, state))
                                   : SECRECY_PUBLIC;
}

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (cell_of(state, piece) != NO_CELL)
        *place = hex_centre(grid_of(scenario), cell_of(state, piece));
}

static int random_key(const State *state) {
    return frames_random_key(&state->pending);
}

const Ruleset cards_ruleset = {
    .id = "cards",
    .rule_ids = rule_ids,
    .scenario_keys = WORDS("first", "flags", "hand", "objectives"),
    .unit_keys = WORDS("type", "at", "figures", "facing", "ordered", "moved", "faced",
                       "moved-again", "battles"),
    .results = WORDS("done", "miss", "retreat", "hit", "destroyed", "rallied"),
    .hooks = (const Hook *const[]){&cards_battle_hook, NULL},
    .argument_types = cards_argument_types,

    .read_setup = cards_read_setup,
    .read_state = cards_read_state,
    .write_setup = cards_write_setup,
    .write_state = cards_write_state,

    .to_move = cards_to_move,
    .winner = winner,
    .turn = turn,
    .list_actions = cards_list_actions,
    .weight = cards_weight,
    .random_key = random_key,
    .check = cards_check,
    .apply = cards_apply,
    .check_invariants = cards_check_invariants,

    .parse = cards_parse,
    .format = cards_format,

    .secrecy = secrecy,
    .conceal = cards_conceal,
    .redeal = cards_redeal,

    .stage = cards_stage,
    .settled = cards_settled,
    .result = cards_result,
    .strength = strength,

    .quick = cards_quick,
    .read_signs = cards_read_signs,
    .schooling = &cards_schooling,
    .sign_count = SIGN_COUNT,
    .trait_count = TRAIT_COUNT,
    .lead = cards_lead,

    .locate = locate,
    .draw_board = cards_draw_board,
    .draw = cards_draw_scene,
};
