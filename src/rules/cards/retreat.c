// Obeying flags.
#include "rules/cards/cards.h"

int cards_ways_back(const Scenario *scenario, const State *state, int piece, Cell ways[HEX_SIDES]) {
    int homeward = forward_hour(enemy_of(side_of(scenario, piece))), count = 0;
    bool escorted = cards_general_with(scenario, state, piece) != NO_PIECE;
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell cell = grid_of(scenario)->neighbours[cell_of(state, piece)][side];
        if (cards_side_points(scenario, side, homeward) &&
            cards_has_room(scenario, state, piece, escorted, cell))
            ways[count++] = cell;
    }
    return count;
}

static void fall_back(const Scenario *scenario, State *state, int piece, Cell to, Sink *sink) {
    TELL_SHIFT(sink, RULE_RETREAT,
               hex_measure(scenario->hexes, MEASURE_MOVE, cell_of(state, piece), to),
               "{piece} falls back to {hex}.", piece, to);
    cards_march(scenario, state, piece, true, to, sink);
}

// A general who has reached a unit is no longer the target.
static bool is_still_driven(const State *state, int piece) {
    return cell_of(state, piece) != NO_CELL && occupant_of(state, cell_of(state, piece)) == piece;
}

void cards_drive_back(const Scenario *scenario, State *state, int piece, int flags, Sink *sink) {
    for (; flags > 0 && is_still_driven(state, piece); flags--) {
        Cell ways[HEX_SIDES];
        int count = cards_ways_back(scenario, state, piece, ways);
        if (cards_is_home(scenario, side_of(scenario, piece), cell_of(state, piece))) {
            TELL_OUTCOME(sink, RULE_RETREAT_OFF, "{piece} is driven off the field.", piece);
            cards_lose_figures(scenario, state, piece, state->pieces[piece].figures, sink);
        } else if (count == 0) {
            TELL_OUTCOME(sink, RULE_RETREAT_BLOCKED,
                         "{piece} cannot fall back, and loses a figure.", piece);
            cards_lose_figures(scenario, state, piece, 1, sink);
        } else if (count == 1) {
            fall_back(scenario, state, piece, ways[0], sink);
        } else {
            frame_push(&state->pending,
                       (Frame){STEP_RETREAT, {[FRAME_PIECE] = piece, [FRAME_LEFT] = flags}});
            return;
        }
    }
    cards_resume(scenario, state, sink);
}

static void list_retreats(const Scenario *scenario, const State *state, ActionList *list) {
    Cell ways[HEX_SIDES];
    int piece = piece_concerned(state), count = cards_ways_back(scenario, state, piece, ways);
    for (int i = 0; i < count; i++)
        action_add(list, ACT_RETREAT, piece, ways[i]);
}

static bool check_retreat(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Cell ways[HEX_SIDES];
    int piece = piece_concerned(state), count = cards_ways_back(scenario, state, piece, ways);
    if (action.subject != piece)
        return REFUSE(sink, RULE_RETREAT, "It is {piece} that must fall back.", piece);
    for (int i = 0; i < count; i++)
        if (ways[i] == action.object)
            return true;
    return REFUSE(sink, RULE_RETREAT, "{piece} must fall back one free hex toward its home edge.",
                  piece);
}

static void retreat(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int flags = frame_pop(&state->pending).values[FRAME_LEFT];
    fall_back(scenario, state, action.subject, action.object, sink);
    cards_drive_back(scenario, state, action.subject, flags - 1, sink);
}

const ActionKind cards_retreat = {.verb = "retreat",
                                  .arguments = {&argument_piece, &argument_hex},
                                  .steps = 1 << STEP_RETREAT,
                                  .list = list_retreats,
                                  .check = check_retreat,
                                  .apply = retreat,
                                  .gesture = "cell",
                                  .label = "{piece} falls back to {hex}"};
