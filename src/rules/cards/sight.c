// What blocks a line of sight.
#include "rules/cards/cards.h"

static bool blocks(const Scenario *scenario, const State *state, Cell cell) {
    return cell != NO_CELL &&
           (ground_at(scenario, cell)->blocks_sight || occupant_of(state, cell) != NO_PIECE);
}

Cell cards_obstacle(const Scenario *scenario, const State *state, Cell from, Cell to) {
    const HexGrid *grid = grid_of(scenario);
    const SightLine *line = sight_line(scenario->setup->sight, hex_offset(grid, from, to));
    for (int i = 0; i < line->crossing_count; i++) {
        Cell one = hex_moved(grid, from, line->crossings[i].one);
        if (blocks(scenario, state, one) &&
            blocks(scenario, state, hex_moved(grid, from, line->crossings[i].other)))
            return one;
    }
    return NO_CELL;
}
