// The special cards that do more than order pieces: Dig In, Rally, Reinforcements, Marksman and
// Out of Supplies.
#include "rules/cards/cards.h"

typedef bool Check(const Scenario *scenario, const State *state, Action action, Sink *sink);

static void list_pieces(const Scenario *scenario, const State *state, int kind, Check *check,
                        ActionList *list) {
    for (int piece = 0; piece < state->unit_count; piece++)
        if (check(scenario, state, (Action){.kind = kind, .subject = piece}, NULL))
            action_add(list, kind, piece, 0);
}

static bool is_in_play(const State *state, int card, Sink *sink) {
    return state->card == card || REFUSE(sink, cards_kinds[card].rule,
                                         "That takes {card}, and not {card}.", card, state->card);
}

static void begin_roll(State *state, int step, int piece, int dice) {
    frame_push(&state->pending, (Frame){step, {[FRAME_PIECE] = piece, [FRAME_LEFT] = dice}});
}

static bool may_stand_at_home(const Scenario *scenario, const State *state, int unit, Cell cell,
                              Sink *sink) {
    int rule = cards_kinds[state->card].rule, side = side_of(scenario, unit);
    bool escorted = cards_general_with(scenario, state, unit) != NO_PIECE;
    if (!cards_is_home(scenario, side, cell))
        return REFUSE(sink, rule, "{hex} is not on the {side} home row.", cell, side);
    return cell == cell_of(state, unit) || cards_has_room(scenario, state, unit, escorted, cell) ||
           REFUSE(sink, rule, "There is no room at {hex}.", cell);
}

static void list_home_hexes(const Scenario *scenario, const State *state, int kind, int unit,
                            ActionList *list) {
    const HexGrid *grid = grid_of(scenario);
    int edge_rows = 2 * grid->layout.columns; // a flat-topped home row can lie in two
    Cell first = side_of(scenario, unit) == SIDE_FIRST ? grid->cell_count - edge_rows : 0;
    for (Cell cell = first; cell < first + edge_rows; cell++)
        if (hex_exists(grid, cell) && may_stand_at_home(scenario, state, unit, cell, NULL))
            action_add(list, kind, unit, cell);
}

void cards_dig(const Scenario *scenario, State *state, int unit, Sink *sink) {
    Cell at = cell_of(state, unit);
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell beyond = grid_of(scenario)->neighbours[at][side];
        if (beyond != NO_CELL && cards_side_points(scenario, side, forward_hour(state->active)))
            cards_add_fieldwork(scenario, state, at, side);
    }
    TELL(sink, RULE_DIG_IN, "{piece} digs fieldworks at {hex}.", unit, at);
}

static bool check_rally(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject;
    return is_in_play(state, RALLY, sink) &&
           cards_may_use(scenario, state, unit, RULE_RALLY, sink) &&
           (state->pieces[unit].figures < figures_of(scenario, unit)->figures ||
            REFUSE(sink, RULE_RALLY, "{piece} has lost no figures.", unit));
}

static void list_rallies(const Scenario *scenario, const State *state, ActionList *list) {
    list_pieces(scenario, state, ACT_RALLY, check_rally, list);
}

static void rally(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int dice = scenario->setup->rally_dice;
    TELL(sink, RULE_RALLY, "{piece} tries to rally with {die|dice}.", action.subject, dice);
    begin_roll(state, STEP_RALLY_ROLL, action.subject, dice);
}

void cards_finish_rally(const Scenario *scenario, State *state, const Frame *roll, Sink *sink) {
    int unit = roll->values[FRAME_PIECE];
    int missing = figures_of(scenario, unit)->figures - state->pieces[unit].figures;
    int regained = min(missing, roll->values[FRAME_HITS]);
    state->pieces[unit].figures += regained;
    TELL(sink, RULE_RALLY, "{piece} regains {figure|figures}.", unit, regained);
    cards_resume(scenario, state, sink);
}

int cards_next_reinforcement(const Scenario *scenario, const State *state) {
    int destroyed = NO_PIECE;
    for (int piece = 0; piece < state->unit_count; piece++) {
        if (side_of(scenario, piece) != state->active || type_of(scenario, piece) == GENERAL ||
            cell_of(state, piece) != NO_CELL)
            continue;
        if (state->pieces[piece].figures > 0)
            return piece;
        destroyed = destroyed == NO_PIECE ? piece : destroyed;
    }
    return destroyed;
}

static bool check_reinforce(const Scenario *scenario, const State *state, Action action,
                            Sink *sink) {
    if (!is_in_play(state, REINFORCEMENTS, sink))
        return false;
    if (action.subject != cards_next_reinforcement(scenario, state))
        return REFUSE(sink, RULE_REINFORCEMENTS, "{piece} is not the next to arrive.",
                      action.subject);
    return may_stand_at_home(scenario, state, action.subject, action.object, sink);
}

static void list_reinforcements(const Scenario *scenario, const State *state, ActionList *list) {
    int unit = state->card == REINFORCEMENTS ? cards_next_reinforcement(scenario, state) : NO_PIECE;
    if (unit != NO_PIECE)
        list_home_hexes(scenario, state, ACT_REINFORCE, unit, list);
}

static void reinforce(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Unit *unit = &state->pieces[action.subject];
    bool was_destroyed = unit->figures == 0;
    if (was_destroyed)
        unit->figures = (uint8_t)((figures_of(scenario, action.subject)->figures + 1) / 2);
    unit->facing = (uint8_t)forward_hour(state->active);
    TELL(sink, RULE_REINFORCEMENTS,
         was_destroyed ? "The survivors of {piece} re-form at {hex} with {figure|figures}."
                       : "{piece} arrives at {hex} with {figure|figures}.",
         action.subject, action.object, unit->figures);
    cards_march(scenario, state, action.subject, false, action.object, sink);
    cards_resume(scenario, state, sink);
}

static int marksman_for(const Scenario *scenario, const State *state, int general) {
    Cell at = cell_of(state, general);
    for (int unit = 0; unit < state->unit_count; unit++)
        if (is_fielded(scenario, state, unit, state->active) &&
            type_of(scenario, unit) == INFANTRY &&
            hex_distance(grid_of(scenario), cell_of(state, unit), at) <=
                scenario->setup->marksman_reach &&
            cards_obstacle(scenario, state, cell_of(state, unit), at) == NO_CELL)
            return unit;
    return NO_PIECE;
}

static bool check_shot(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int general = action.subject;
    if (!is_in_play(state, MARKSMAN, sink))
        return false;
    if (type_of(scenario, general) != GENERAL ||
        !is_fielded(scenario, state, general, enemy_of(state->active)))
        return REFUSE(sink, RULE_MARKSMAN, "{piece} is not an enemy general on the field.",
                      general);
    return marksman_for(scenario, state, general) != NO_PIECE ||
           REFUSE(sink, RULE_MARKSMAN, "No {side} infantry sees {piece} within {hex|hexes}.",
                  state->active, general, scenario->setup->marksman_reach);
}

static void list_shots(const Scenario *scenario, const State *state, ActionList *list) {
    list_pieces(scenario, state, ACT_SHOOT, check_shot, list);
}

static void shoot(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int general = action.subject, unit = marksman_for(scenario, state, general);
    int dice = scenario->setup->marksman_dice;
    TELL_ATTACK(
        sink, RULE_MARKSMAN,
        hex_measure(scenario->hexes, MEASURE_LINE, cell_of(state, unit), cell_of(state, general)),
        "A marksman of {piece} fires at {piece} with {die|dice}.", unit, general, dice);
    begin_roll(state, STEP_MARKSMAN_ROLL, general, dice);
}

void cards_finish_shot(const Scenario *scenario, State *state, const Frame *roll, Sink *sink) {
    int general = roll->values[FRAME_PIECE], hits = roll->values[FRAME_HITS];
    TELL_OUTCOME(sink, RULE_MARKSMAN, hits > 0 ? "{piece} is hit." : "The shot misses {piece}.",
                 general);
    cards_lose_figures(scenario, state, general, hits, sink);
    cards_resume(scenario, state, sink);
}

static bool check_send(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject;
    if (!is_in_play(state, OUT_OF_SUPPLIES, sink))
        return false;
    if (!is_fielded_unit(scenario, state, unit, side_of(scenario, unit)))
        return REFUSE(sink, RULE_OUT_OF_SUPPLIES, "{piece} is not a unit on the field.", unit);
    ActionList counted = {0};
    list_home_hexes(scenario, state, ACT_WITHDRAW, unit, &counted);
    return counted.count > 0 ||
           REFUSE(sink, RULE_OUT_OF_SUPPLIES, "The home row has no room for {piece}.", unit);
}

static void list_sendings(const Scenario *scenario, const State *state, ActionList *list) {
    list_pieces(scenario, state, ACT_SEND, check_send, list);
}

static void send(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL(sink, RULE_OUT_OF_SUPPLIES, "{piece} is out of supplies.", action.subject);
    frame_push(&state->pending, (Frame){STEP_WITHDRAW, {[FRAME_PIECE] = action.subject}});
}

static bool check_withdraw(const Scenario *scenario, const State *state, Action action,
                           Sink *sink) {
    if (action.subject != piece_concerned(state))
        return REFUSE(sink, RULE_OUT_OF_SUPPLIES, "It is {piece} that must go back.",
                      piece_concerned(state));
    return may_stand_at_home(scenario, state, action.subject, action.object, sink);
}

static void list_withdrawals(const Scenario *scenario, const State *state, ActionList *list) {
    list_home_hexes(scenario, state, ACT_WITHDRAW, piece_concerned(state), list);
}

static void withdraw(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int unit = action.subject, forward = forward_hour(side_of(scenario, unit));
    frame_pop(&state->pending);
    TELL_MEASURED(sink, RULE_OUT_OF_SUPPLIES,
                  hex_measure(scenario->hexes, MEASURE_MOVE, cell_of(state, unit), action.object),
                  "{piece} goes back to {hex}.", unit, action.object);
    cards_march(scenario, state, unit, true, action.object, sink);
    if (cards_has_facing(scenario, unit) && state->pieces[unit].facing != forward)
        TELL(sink, RULE_ENFILADE_LOCKED, "{piece} turns to face the enemy's edge.", unit);
    state->pieces[unit].facing = (uint8_t)forward;
    cards_resume(scenario, state, sink);
}

const ActionKind cards_rally = {.verb = "rally",
                                .arguments = {&argument_piece},
                                .steps = 1 << STEP_PICK,
                                .list = list_rallies,
                                .check = check_rally,
                                .apply = rally,
                                .gesture = "piece",
                                .label = "Rally {piece}",
                                .rolls = true};

const ActionKind cards_reinforce = {.verb = "reinforce",
                                    .arguments = {&argument_piece, &argument_hex},
                                    .steps = 1 << STEP_PICK,
                                    .list = list_reinforcements,
                                    .check = check_reinforce,
                                    .apply = reinforce,
                                    .gesture = "cell",
                                    .label = "{piece} arrives at {hex}"};

const ActionKind cards_shoot = {.verb = "shoot",
                                .arguments = {&argument_piece},
                                .steps = 1 << STEP_PICK,
                                .list = list_shots,
                                .check = check_shot,
                                .apply = shoot,
                                .gesture = "piece",
                                .label = "Shoot at {piece}",
                                .rolls = true};

const ActionKind cards_send = {.verb = "send",
                               .arguments = {&argument_piece},
                               .steps = 1 << STEP_PICK,
                               .list = list_sendings,
                               .check = check_send,
                               .apply = send,
                               .gesture = "piece",
                               .label = "Send {piece} home"};

const ActionKind cards_withdraw = {.verb = "withdraw",
                                   .arguments = {&argument_piece, &argument_hex},
                                   .steps = 1 << STEP_WITHDRAW,
                                   .list = list_withdrawals,
                                   .check = check_withdraw,
                                   .apply = withdraw,
                                   .gesture = "cell",
                                   .label = "{piece} goes back to {hex}"};
