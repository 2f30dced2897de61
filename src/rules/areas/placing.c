// Placing pieces on the battle board, and bringing up reserves.
#include "rules/areas/areas.h"

// What decides the order in which pieces are given their places.
static int precedence(const Scenario *scenario, const State *state, int unit) {
    const Unit *piece = &state->units[unit];
    if (is_leader(scenario, unit))
        return side_of(scenario, unit) == state->active ? piece->offense : piece->defense;
    int rank = !is_effective(scenario, state, unit)   ? 1
               : type_of(scenario, unit) == ARTILLERY ? 2
                                                      : 3;
    return rank * (STRENGTH_LIMIT + 1) + piece->strength;
}

static int next_unplaced(const Scenario *scenario, const State *state, int side) {
    int best = NO_UNIT;
    EACH_PIECE_AT(unit, scenario, state, state->battle.area, side) {
        if (state->units[unit].position == NO_POSITION &&
            (best == NO_UNIT ||
             precedence(scenario, state, unit) > precedence(scenario, state, best)))
            best = unit;
    }
    return best;
}

// A line to start from: each unit joins the weakest position, and each officer an unled one.
void areas_deploy(const Scenario *scenario, State *state, int side) {
    static const int in_turn[] = {CENTER, LEFT, RIGHT};
    int strength[LINE_POSITIONS] = {0}, officers = 0;
    EACH_PIECE_AT(unit, scenario, state, state->battle.area, side) {
        state->units[unit].position = NO_POSITION;
    }
    for (int unit; (unit = next_unplaced(scenario, state, side)) != NO_UNIT;) {
        int position = CENTER;
        for (int i = 1; i < LINE_POSITIONS; i++)
            position = strength[in_turn[i]] < strength[position] ? in_turn[i] : position;
        if (type_of(scenario, unit) == OFFICER)
            position = officers < LINE_POSITIONS && strength[in_turn[officers]] > 0
                           ? in_turn[officers++]
                           : RESERVE;
        else if (!is_real(scenario, unit) || strength[position] >= 2 * scenario->setup->full_weight)
            position = RESERVE;
        else
            strength[position] += state->units[unit].strength;
        state->units[unit].position = position;
    }
}

bool areas_has_line(const Post *posts) {
    return posts[LEFT].units + posts[CENTER].units + posts[RIGHT].units > 0;
}

bool areas_has_effective_line(const Post *posts) {
    return posts[LEFT].effective + posts[CENTER].effective + posts[RIGHT].effective > 0;
}

bool areas_is_pinned(const Battle *battle, int position) {
    EACH_POSITION(attacker) {
        if (battle->orders[attacker] == DIVERSION && battle->targets[attacker] == position)
            return true;
    }
    return false;
}

static bool is_reserves_step(const State *state) {
    return step_of(state) == STEP_STAND || step_of(state) == STEP_PRESS;
}

static bool check_reserve(const Scenario *scenario, const State *state, int unit, int position,
                          Sink *sink) {
    if (state->units[unit].position != RESERVE)
        return REFUSE(sink, RULE_RESERVES, "{piece} is in the line, and stays where it is.", unit);
    if (has_mark(state, unit, SPENT))
        return REFUSE(sink, RULE_RESERVES, "{piece} is not effective.", unit);
    if (step_of(state) == STEP_PRESS)
        return true;
    if (areas_is_beaten(scenario, state))
        return REFUSE(sink, RULE_WITHDRAW, "The {side} army is beaten, and must withdraw.",
                      defender_of(state));
    EACH_POSITION(pinned) {
        if (areas_is_pinned(&state->battle, pinned) && !areas_is_pinned(&state->battle, position))
            return REFUSE(sink, RULE_DIVERSION,
                          "A diversion has drawn the reserves to the {position}.", pinned);
    }
    return true;
}

static bool check_place(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject, side = state_to_move(scenario, state);
    if (side_of(scenario, unit) != side || area_of(state, unit) != state->battle.area)
        return REFUSE(sink, RULE_POSITIONS, "{piece} is not a {side} piece in this battle.", unit,
                      side);
    if (state->units[unit].position == action.object)
        return REFUSE(sink, RULE_POSITIONS, "{piece} is there already.", unit);
    return !is_reserves_step(state) || check_reserve(scenario, state, unit, action.object, sink);
}

static void list_places(const Scenario *scenario, const State *state, ActionList *list) {
    int side = state_to_move(scenario, state);
    EACH_LISTED(unit, list, state->unit_count) {
        if (area_of(state, unit) != state->battle.area || side_of(scenario, unit) != side)
            continue;
        for (int position = LEFT; position <= RESERVE; position++)
            list_if_legal(scenario, state, action_of(ACT_PLACE, unit, position), list);
    }
}

static void place(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->units[action.subject].position = action.object;
    if (step_of(state) == STEP_PRESS && state->battle.orders[action.object] == HOLD &&
        is_real(scenario, action.subject)) {
        Board board = areas_board(scenario, state);
        state->battle.orders[action.object] = ADVANCE;
        state->battle.targets[action.object] = areas_usual_target(&board, action.object);
    }
    if (is_reserves_step(state))
        TELL(sink, RULE_RESERVES, "{piece} comes up on the {position}.", action.subject,
             action.object);
}

static bool check_ready(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Board board = areas_board(scenario, state);
    if (step_of(state) == STEP_ATTACKER_PLACES)
        return areas_has_effective_line(board.attack) ||
               REFUSE(sink, RULE_POSITIONS, "The attacker needs an effective unit in the line.");
    return areas_has_line(board.defense) ||
           REFUSE(sink, RULE_POSITIONS, "At least one unit must stand in the line.");
}

static void list_ready(const Scenario *scenario, const State *state, ActionList *list) {
    list_if_legal(scenario, state, action_of(ACT_READY, 0, 0), list);
}

static void ready(const Scenario *scenario, State *state, Action action, Sink *sink) {
    if (step_of(state) == STEP_DEFENDER_PLACES) {
        TELL(sink, RULE_POSITIONS, "The {side} army has placed its pieces.", defender_of(state));
        go_to(state, STEP_ATTACKER_PLACES);
        return;
    }
    Board board = areas_board(scenario, state);
    for (int i = 0; sink && i < SIDE_COUNT; i++) {
        const Post *posts = i == 0 ? board.defense : board.attack;
        REPORT(sink, .kind = EVENT_REVEAL, .rule = RULE_POSITIONS,
               .says =
                   "The {side} line has {n} on the left, {n} in the center and {n} on the right.",
               i == 0 ? defender_of(state) : state->active, posts[LEFT].strength,
               posts[CENTER].strength, posts[RIGHT].strength);
    }
    areas_open_round(scenario, state, sink);
}

enum { PLACING_STEPS = 1 << STEP_DEFENDER_PLACES | 1 << STEP_ATTACKER_PLACES };

const ActionKind areas_place = {"place",
                                {&argument_piece, &areas_argument_position},
                                PLACING_STEPS | 1 << STEP_STAND | 1 << STEP_PRESS,
                                list_places,
                                check_place,
                                place,
                                .gesture = "place",
                                .label = "{piece} to the {position}"};
const ActionKind areas_ready = {"ready", .steps = PLACING_STEPS, list_ready,      check_ready,
                                ready,   .gesture = "finish",    .label = "Ready"};
