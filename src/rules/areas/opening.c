// Makes a position that can be played on from what a file states.
#include "rules/areas/areas.h"

#include <string.h>

static void complete_battle(const Scenario *scenario, State *state) {
    Battle *battle = &state->battle;
    for (int side = 0; side < SIDE_COUNT; side++)
        areas_show(scenario, state, battle->area, side, 0, NULL);
    site_at(state, battle->area)->marks |= ATTACKED;
    battle->mounted &= areas_force(scenario, state, battle->area, state->active).foot == 0;
    Board board = areas_board(scenario, state);
    EACH_POSITION(position) {
        if (battle->orders[position] == UNSTATED)
            battle->orders[position] = board.attack[position].effective > 0 ? ADVANCE : HOLD;
        if (battle->orders[position] == HOLD)
            battle->targets[position] = 0;
        else if (battle->targets[position] == UNSTATED)
            battle->targets[position] = areas_usual_target(&board, position);
    }
}

// A step that the rules in force do not have is passed over, so that one position can be tried with
// a house rule on and off.
static void drop_what_is_off(const Scenario *scenario, State *state) {
    bool combines = rule_on(scenario, RULE_COORDINATION_ROLL);
    if (!combines)
        state->battle.tried = state->battle.combined = 0;
    if ((step_of(state) == STEP_COORDINATION_ROLL && !combines) ||
        (step_of(state) == STEP_MARK && state->battle.area != NO_AREA &&
         !areas_may_mark(scenario, state)))
        go_to(state, STEP_ORDERS);
}

// A position that names no step opens with the round of its battle, or is left to begin its turn.
// It is checked first, so that a flaw is reported at the battle or the markers.
static void choose_first_step(const Scenario *scenario, State *state, const Node *root,
                              Reader *reader) {
    const Node *battle = areas_top_or_state(root, "battle"),
               *markers = areas_top_or_state(root, "markers");
    go_to(state, battle ? STEP_ORDERS : STEP_MOVE);
    const char *flaw = areas_check_invariants(scenario, state);
    const Node *place = battle && !(flaw && strstr(flaw, "mark")) ? battle : markers;
    if (flaw && place)
        diagnose(reader->diagnostics, place->location, "this cannot arise: %s", flaw);
    if (!battle) {
        frame_pop(&state->pending);
    } else if (!flaw) {
        areas_lift_markers(scenario, state, NULL);
        if (!node_get(battle, "orders") && areas_may_mark(scenario, state))
            go_to(state, STEP_MARK);
    }
}

void areas_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader) {
    bool has_ended = node_get(node_get(root, "state"), "winner") != NULL;
    EACH_UNIT(unit, state)
        areas_complete_unit(scenario, state, unit, node_item(node_get(root, "units"), unit),
                            reader);
    if (state->battle.area != NO_AREA)
        complete_battle(scenario, state);
    if (has_ended)
        state->pending = (FrameStack){0};
    drop_what_is_off(scenario, state);
    if (!has_ended && state->pending.depth == 0 && reader->diagnostics->count == 0)
        choose_first_step(scenario, state, root, reader);
}
