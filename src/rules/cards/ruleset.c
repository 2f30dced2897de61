// `cards` as the engine sees it.
#include "engine/objectives.h"
#include "rules/cards/cards.h"

static const char *const rule_ids[] = {CARDS_RULES(RULE_ID) NULL};

static const StepKind steps[STEP_OVER + 1] = {
    [STEP_DRAW] = {"draw", .by = BY_DECK, .refusal = "A card must be drawn first."},
    [STEP_PLAY] = {"play", .prompt = "{side}: play a card.",
                   .refusal = "{side} must play a card first."},
    [STEP_SECTION] = {"section", .refusal = "{side} must choose a section first."},
    [STEP_ORDER] = {"order", .refusal = "{side} must finish giving orders first."},
    [STEP_MOVE] = {"move",
                   .refusal =
                       "The card has given all its orders, and {side} is to move and battle."},
    [STEP_BATTLE] = {"battle",
                     .refusal = "The card has given all its orders, and {side} is to battle."},
    [STEP_PICK] = {"pick", .refusal = "{side} must use the special card, or end the turn."},
    [STEP_BATTLE_ROLL] = {"battle-roll",
                          {{"unit", &argument_piece},
                           {"dice", &argument_number},
                           {"hits", &argument_number},
                           {"flags", &argument_number},
                           {"by", &argument_piece}},
                          BY_DICE,
                          .refusal = "The dice must be rolled first."},
    [STEP_RETREAT] = {"retreat",
                      {{"unit", &argument_piece}, {"flags", &argument_number}},
                      BY_OWNER,
                      .prompt = "{side}: {piece} must fall back {hex|hexes}. Pick the next hex.",
                      .refusal = "{side} must choose the retreat first."},
    [STEP_RALLY_ROLL] = {"rally-roll",
                         {{"unit", &argument_piece},
                          {"dice", &argument_number},
                          {"hits", &argument_number}},
                         BY_DICE,
                         .refusal = "The dice must be rolled first."},
    [STEP_MARKSMAN_ROLL] = {"marksman-roll",
                            {{"unit", &argument_piece},
                             {"dice", &argument_number},
                             {"hits", &argument_number}},
                            BY_DICE,
                            .refusal = "The dice must be rolled first."},
    [STEP_WITHDRAW] = {"withdraw",
                       {{"unit", &argument_piece}},
                       BY_OWNER,
                       .prompt = "{side}: pick the hex on your home row that {piece} goes back to.",
                       .refusal = "{side} must choose where the unit goes back to."},
};

static const ActionKind *const actions[ACT_COUNT] = {
    [ACT_DRAW] = &cards_draw,         [ACT_PLAY] = &cards_play,
    [ACT_DISCARD] = &cards_discard,   [ACT_SECTION] = &cards_section,
    [ACT_ORDER] = &cards_order,       [ACT_DONE] = &cards_done,
    [ACT_MOVE] = &cards_move,         [ACT_FACE] = &cards_face,
    [ACT_BATTLE] = &cards_battle,     [ACT_ROLL] = &cards_roll,
    [ACT_RETREAT] = &cards_retreat,   [ACT_END] = &cards_end,
    [ACT_RALLY] = &cards_rally,       [ACT_REINFORCE] = &cards_reinforce,
    [ACT_SHOOT] = &cards_shoot,       [ACT_SEND] = &cards_send,
    [ACT_WITHDRAW] = &cards_withdraw,
};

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

const Ruleset cards_ruleset = {
    .id = "cards",
    .rule_ids = rule_ids,
    .types = cards_type_names,
    .steps = steps,
    .actions = actions,
    .action_count = ACT_COUNT,
    .fields = {.terms = cards_terms,
               .objective = cards_objective_fields,
               .unit = cards_unit_fields,
               .state = cards_state_fields,
               .unit_size = sizeof(Unit),
               .units_offset = offsetof(State, pieces),
               .objective_limit = GRID_LIMIT * GRID_LIMIT},
    .hooks = (const Hook *const[]){&cards_battle_hook, NULL},
    .results = WORDS("done", "miss", "retreat", "hit", "destroyed", "rallied"),
    .argument_types = cards_argument_types,

    .read_setup = cards_read_setup,
    .complete = cards_complete,
    .begin = cards_begin_drawing,
    .check_invariants = cards_check_invariants,
    .strength = strength,
    .locate = locate,
    .draw = cards_draw_scene,
    .stage = cards_stage,
    .result = cards_result,

    .holder = cards_holder,
    .decorate = cards_draw_sections,
    .secrecy = secrecy,
    .conceal = cards_conceal,
    .redeal = cards_redeal,
};
