// Pieces on the board: where they stand, and where they could.
#include "rules/cards/cards.h"

static int16_t *slot_for(const Scenario *scenario, State *state, int piece, Cell cell) {
    Spot *spot = spot_to_change(state, cell);
    return type_of(scenario, piece) == GENERAL ? &spot->general : &spot->unit;
}

void cards_put(const Scenario *scenario, State *state, int piece, Cell to) {
    if (cell_of(state, piece) != NO_CELL)
        *slot_for(scenario, state, piece, cell_of(state, piece)) = NO_PIECE;
    state->pieces[piece].at = to;
    if (to != NO_CELL)
        *slot_for(scenario, state, piece, to) = (int16_t)piece;
}

int cards_general_with(const Scenario *scenario, const State *state, int piece) {
    if (type_of(scenario, piece) == GENERAL || cell_of(state, piece) == NO_CELL)
        return NO_PIECE;
    return spot_at(state, cell_of(state, piece))->general;
}

bool cards_has_room(const Scenario *scenario, const State *state, int piece, bool escorted,
                    Cell to) {
    if (to == NO_CELL || !ground_at(scenario, to)->passable)
        return false;
    int occupant = occupant_of(state, to);
    if (occupant == NO_PIECE)
        return true;
    if (side_of(scenario, occupant) != side_of(scenario, piece))
        return false;
    if (type_of(scenario, piece) == GENERAL)
        return spot_at(state, to)->general == NO_PIECE;
    return spot_at(state, to)->unit == NO_PIECE && !escorted;
}

void cards_add_fieldwork(const Scenario *scenario, State *state, Cell cell, int side) {
    spot_to_change(state, cell)->dug |= 1U << side;
    spot_to_change(state, grid_of(scenario)->neighbours[cell][side])->dug |= 1U
                                                                             << hex_opposite(side);
}

bool cards_is_home(const Scenario *scenario, int side, Cell cell) {
    const HexGrid *grid = grid_of(scenario);
    int behind = hex_row(grid, cell) + (side == SIDE_FIRST ? 1 : -1);
    if (grid->layout.flat_topped) // the home row zigzags, and trimming cuts into it
        return hex_cell(grid, hex_column(grid, cell), behind) == NO_CELL;
    return behind < 0 || behind == grid->layout.rows;
}

bool cards_side_points(const Scenario *scenario, int side, int hour) {
    int apart = abs(hex_side_hour(grid_of(scenario), side) - hour);
    return min(apart, 12 - apart) <= 2;
}

int cards_nearest_unit(const Scenario *scenario, const State *state, Cell from, int side) {
    int nearest = NO_PIECE, shortest = INT_MAX;
    EACH_FIELDED(piece, scenario, state, side) {
        int distance = hex_distance(grid_of(scenario), from, cell_of(state, piece));
        if (distance < shortest) {
            shortest = distance;
            nearest = piece;
        }
    }
    return nearest;
}

bool cards_may_use(const Scenario *scenario, const State *state, int piece, int rule, Sink *sink) {
    if (side_of(scenario, piece) != state->active)
        return REFUSE(sink, rule, "{piece} is not on the {side} side.", piece, state->active);
    if (cell_of(state, piece) == NO_CELL)
        return REFUSE(sink, rule, "{piece} is not on the field.", piece);
    return true;
}
