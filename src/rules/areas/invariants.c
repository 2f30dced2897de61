// What no state of a game can be, whether it was played or typed.
#include "rules/areas/areas.h"

static const char *flaw_in_markers(const Scenario *scenario, const State *state, int area,
                                   int side) {
    int seen = 0;
    EACH_BORDER(border, scenario, area) {
        int markers = *markers_on(state, border->index, side);
        if (markers & seen & LINE_MARKS)
            return "a line has one border each for left, center and right";
        seen |= markers;
    }
    if ((seen & LINE_MARKS) && (area != state->battle.area || side == state->active))
        return "only the defender in a battle has a marked line";
    if ((seen & (ARROW | DEFENDED)) &&
        (!is_shared(state, area) || areas_force(scenario, state, area, side).effective == 0))
        return "a marker needs a shared area, and an effective unit of its owner there";
    return NULL;
}

static const char *flaw_in_group(const Scenario *scenario, const State *state) {
    int at = state->ride.at;
    bool riding = step_of(state) == STEP_MEET || step_of(state) == STEP_CAVALRY_ROLL;
    EACH_UNIT(unit, state) {
        if (!has_mark(state, unit, PICKED))
            continue;
        at = at == NO_AREA ? area_of(state, unit) : at;
        if (side_of(scenario, unit) != state->active || area_of(state, unit) != at ||
            (!riding && step_of(state) != STEP_MOVE))
            return "pieces are picked in one area, by the side that is moving";
    }
    if (riding != (state->ride.at != NO_AREA) || (!riding && state->ride.to != NO_AREA))
        return "a ride goes with the steps meet and cavalry-roll";
    if (riding && (areas_cavalry_strength(scenario, state, state->active) == 0 ||
                   (state->ride.to != NO_AREA && !border_between(scenario, at, state->ride.to)) ||
                   (step_of(state) == STEP_CAVALRY_ROLL &&
                    areas_cavalry_strength(scenario, state, enemy_of(state->active)) == 0)))
        return "the ride does not fit the cavalry";
    return NULL;
}

static bool orders_fit(const Battle *battle, const Board *board) {
    EACH_POSITION(position)
        if (battle->orders[position] != HOLD &&
            (board->attack[position].effective == 0 ||
             !areas_may_target(board, position, battle->targets[position])))
            return false;
    return true;
}

static bool step_fits(const Scenario *scenario, const State *state, const Board *board) {
    const Battle *battle = &state->battle;
    EACH_POSITION(position) {
        if (battle->targets[position] == RESERVE ||
            ((battle->tried >> position & 1) &&
             (!closes(battle->orders[position]) ||
              (step_of(state) == STEP_COORDINATION_ROLL &&
               board->attack[position].best_offense == NO_UNIT))))
            return false;
    }
    switch (step_of(state)) {
    case STEP_ATTACKER_PLACES:
    case STEP_DEFENDER_PLACES:
        return areas_force(scenario, state, battle->area, state->active).effective > 0;
    case STEP_MARK:
    case STEP_ORDERS:
        return areas_has_effective_line(board->attack) && areas_has_line(board->defense) &&
               orders_fit(battle, board);
    case STEP_COORDINATION_ROLL:
        return battle->tried != 0;
    case STEP_STAND:
        return !areas_is_beaten(scenario, state) || areas_may_withdraw(scenario, state);
    case STEP_PRESS:
        return areas_has_line(board->defense) && battle->round < scenario->setup->rounds;
    default:
        return battle->position != RESERVE &&
               areas_has_die_due(board, battle, step_of(state), battle->position);
    }
}

const char *areas_check_invariants(const Scenario *scenario, const State *state) {
    const char *flaw = flaw_in_group(scenario, state);
    EACH_AREA(area, state) {
        for (int side = 0; side < SIDE_COUNT && !flaw; side++)
            flaw = flaw_in_markers(scenario, state, area, side);
    }
    bool fighting = step_of(state) >= STEP_DEFENDER_PLACES && step_of(state) <= STEP_PRESS;
    if (flaw || fighting != (state->battle.area != NO_AREA))
        return flaw ? flaw : "a battle goes with the steps from defender-places to press";
    if (!fighting)
        return NULL;
    if (!areas_line_has_shape(scenario, state))
        return "a marked line has a center, with its left next clockwise and its right next the other way";
    Board board = areas_board(scenario, state);
    if (!is_rolling(scenario, state))
        for (int side = 0; side < SIDE_COUNT; side++)
            if (areas_force(scenario, state, board.area, side).units == 0)
                return "a battle needs a real unit of each side in its area";
    return step_fits(scenario, state, &board)
               ? NULL
               : "each side in a battle needs a unit in the line, and each order but hold an effective unit and an enemy in reach";
}
