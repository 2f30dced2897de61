// What a scenario file says that never changes in play: the map, the order of battle and the terms.
#include "rules/corps/corps.h"

enum { USUAL_SIZE = 12 };

static const HexLegend legend = {.grounds = corps_ground_names,
                                 .edges = corps_edge_names,
                                 .layout = {.columns = USUAL_SIZE, .rows = USUAL_SIZE}};

// The map is empty, and every unit is alive and off it.
static bool make_blank(Scenario *scenario, Reader *reader) {
    int cells = grid_of(scenario)->cell_count, corps = scenario->setup->corps_count;
    State *blank = scenario_make_blank(scenario,
                                       sizeof(State) + scenario->piece_count * sizeof(Unit) +
                                           corps * sizeof(Track) + cells * sizeof(Spot),
                                       reader);
    if (!blank)
        return false;
    blank->corps_count = (int16_t)corps;
    for (int unit = 0; unit < blank->unit_count; unit++)
        blank->units[unit] = (Unit){.strength = 1,
                                    .at = NO_CELL,
                                    .front = IN_COLUMN,
                                    .other = NO_CELL,
                                    .entry = NO_CELL,
                                    .next = NO_UNIT};
    for (Cell cell = 0; cell < cells; cell++)
        *spot_to_change(blank, cell) =
            (Spot){.first = NO_UNIT, .line = NO_UNIT, .side = NO_SIDE, .holder = NO_SIDE};
    return true;
}

bool corps_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    scenario->hexes = hex_map_read(&legend, node_get(root, "map"), reader);
    if (!setup || !scenario->hexes)
        return false;
    corps_read_figures(setup, &scenario->book, reader->diagnostics);
    setup->column_costs =
        read_room(reader, grid_of(scenario)->cell_count, sizeof *setup->column_costs);
    if (!setup->column_costs || !scenario_read_terms(scenario, setup, root, reader))
        return false;
    for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
        for (int side = 0; side < HEX_SIDES; side++)
            setup->column_costs[cell][side] = corps_ground_cost(scenario, cell, side, false);
    corps_organize(scenario, setup, root, reader);
    return make_blank(scenario, reader);
}
