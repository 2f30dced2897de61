// What holds in every state. A file that breaks any of it is refused, so the rules can rely on it.
#include "rules/cards/cards.h"

_Static_assert(sizeof(State) == sizeof(Head) + 8 * sizeof(int16_t) + 4 * (size_t)CARD_COUNT &&
                   sizeof(Spot) == 6,
               "a state has no padding");

static const char *broken_piece(const Scenario *scenario, const State *state, int index) {
    const Unit *piece = &state->pieces[index];
    bool general = type_of(scenario, index) == GENERAL;
    if (piece->figures > figures_of(scenario, index)->figures)
        return "a unit has too many figures";
    if (piece->at == NO_CELL)
        return piece->marks || piece->battles || piece->facing ? "a piece off the field is in use"
                                                               : NULL;
    const Spot *spot = spot_at(state, piece->at);
    if (piece->figures == 0 || !ground_at(scenario, piece->at)->passable ||
        (general ? spot->general : spot->unit) != index ||
        side_of(scenario, occupant_of(state, piece->at)) != side_of(scenario, index))
        return "a piece stands where it cannot";
    if (general ? piece->facing != 0 : piece->facing < 1 || piece->facing > 12)
        return "a facing is no clock hour";
    int step = state->pending.frames[0].kind;
    bool has_orders = step == STEP_ORDER || step == STEP_MOVE || step == STEP_BATTLE;
    if ((piece->marks || piece->battles) &&
        (!has_orders || side_of(scenario, index) != state->active))
        return "a piece has an order out of its turn";
    return NULL;
}

static const char *broken_cards(const Scenario *scenario, const State *state) {
    for (int card = 0; card < CARD_COUNT; card++)
        if (state->deck[card] + state->discards[card] + state->hands[0][card] +
                state->hands[1][card] !=
            scenario->setup->cards[card].copies)
            return "a card is missing or doubled";
    for (int side = 0; side < SIDE_COUNT; side++)
        if (state->held[side] != cards_count(state->hands[side]) ||
            state->held[side] > scenario->setup->hand_size[side])
            return "a hand has too many cards";
    if (step_of(state) == STEP_DRAW && cards_drawing_side(scenario, state) == ACTOR_NOBODY)
        return "a card is to be drawn, but both hands are full";
    return NULL;
}

static bool suits_card(int step, int card) {
    if (step == STEP_DRAW || step == STEP_PLAY || card == NO_CARD)
        return (step == STEP_DRAW || step == STEP_PLAY) && card == NO_CARD;
    return step <= STEP_PICK && (step == STEP_PICK) == (card >= RALLY);
}

static bool suits_turn(const Scenario *scenario, const State *state, const Frame *top) {
    int piece = top->values[FRAME_PIECE], left = top->values[FRAME_LEFT];
    bool enemy = side_of(scenario, piece) != state->active;
    bool general = type_of(scenario, piece) == GENERAL;
    if (cell_of(state, piece) == NO_CELL ||
        (top->kind != STEP_WITHDRAW && (left < 1 || left > DICE_LIMIT)) ||
        top->values[FRAME_FLAGS] + left > DICE_LIMIT)
        return false;
    if (top->kind == STEP_BATTLE_ROLL &&
        !is_fielded_unit(scenario, state, top->values[FRAME_ATTACKER], state->active))
        return false;
    if (top->kind == STEP_BATTLE_ROLL || top->kind == STEP_RETREAT)
        return state->pending.frames[0].kind == STEP_BATTLE && enemy &&
               occupant_of(state, cell_of(state, piece)) == piece;
    return (top->kind == STEP_RALLY_ROLL && state->card == RALLY && !enemy) ||
           (top->kind == STEP_MARKSMAN_ROLL && state->card == MARKSMAN && enemy && general) ||
           (top->kind == STEP_WITHDRAW && state->card == OUT_OF_SUPPLIES && !general);
}

static const char *broken_steps(const Scenario *scenario, const State *state) {
    const FrameStack *pending = &state->pending;
    if ((pending->depth == 0) != is_side(state->winner))
        return "a game has either a winner or a step pending";
    if (pending->depth == 0)
        return NULL;
    if (!suits_card(pending->frames[0].kind, state->card))
        return "the pending step does not go with the card in play";
    if (pending->depth > 2 ||
        (pending->depth == 2 && !suits_turn(scenario, state, TOP_FRAME(pending))))
        return "the pending steps do not go together";
    ActionList counted = {0};
    state_list(scenario, state, &counted);
    return counted.count == 0 ? "the pending step leaves nothing to do" : NULL;
}

const char *cards_check_invariants(const Scenario *scenario, const State *state) {
    int pieces_fielded = 0, spots_taken = 0;
    for (int piece = 0; piece < state->unit_count; piece++) {
        const char *broken = broken_piece(scenario, state, piece);
        if (broken)
            return broken;
        pieces_fielded += cell_of(state, piece) != NO_CELL;
    }
    for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
        spots_taken +=
            (spot_at(state, cell)->unit != NO_PIECE) + (spot_at(state, cell)->general != NO_PIECE);
    if (pieces_fielded != spots_taken)
        return "a hex holds a piece that is not there";
    const char *broken = broken_cards(scenario, state);
    return broken ? broken : broken_steps(scenario, state);
}
