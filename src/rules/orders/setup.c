// What a scenario fixes for the whole game: the map, the figures, the terms and the lines.
#include "rules/orders/orders.h"

static const HexLegend legend = {.grounds = orders_ground_names,
                                 .edges = orders_edge_names,
                                 .layout = {.columns = 20, .rows = 20}};

static void find_overall_commanders(const Scenario *scenario, Setup *setup, const Node *units,
                                    Reader *reader) {
    setup->overall[SIDE_FIRST] = setup->overall[SIDE_SECOND] = NO_UNIT;
    for (int unit = 0; unit < scenario->piece_count; unit++) {
        if (type_of(scenario, unit) != OVERALL_COMMANDER)
            continue;
        if (setup->overall[side_of(scenario, unit)] != NO_UNIT)
            diagnose(reader->diagnostics, node_item(units, unit)->location,
                     "this side has an overall commander already; make this one a wing-commander");
        setup->overall[side_of(scenario, unit)] = unit;
    }
}

static void number_lines(const Scenario *scenario, Setup *setup) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        setup->first_lines = setup->line_count;
        for (int unit = 0; unit < scenario->piece_count; unit++)
            if (leads_a_line(scenario, unit, side))
                setup->lines[unit] = setup->line_count++;
    }
}

// With no unit on the map, and each side holding its own zone.
static bool make_blank(Scenario *scenario, Reader *reader) {
    int lines = scenario->setup->line_count, cells = grid_of(scenario)->cell_count;
    State *blank = scenario_make_blank(scenario,
                                       sizeof(State) + scenario->piece_count * sizeof(Unit) +
                                           lines * sizeof(Line) + cells * sizeof(Spot),
                                       reader);
    if (!blank)
        return false;
    blank->line_count = (int16_t)lines;
    for (Cell cell = 0; cell < cells; cell++) {
        spot_at(blank, cell)->unit = NO_UNIT;
        take_spot(spot_at(blank, cell), orders_starting_holder(scenario, cell));
    }
    return true;
}

bool orders_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    scenario->hexes = hex_map_read(&legend, node_get(root, "map"), reader);
    if (!setup || !scenario->hexes)
        return false;
    orders_read_figures(setup, &scenario->book, reader->diagnostics);
    setup->lines = read_room(reader, scenario->piece_count, sizeof *setup->lines);
    setup->sight = sight_table_make(grid_of(scenario), reader->arena);
    if (!setup->lines || !setup->sight || !scenario_read_terms(scenario, setup, root, reader))
        return false;
    int rows = grid_of(scenario)->layout.rows;
    if (setup->zone[SIDE_FIRST] + setup->zone[SIDE_SECOND] > rows)
        diagnose(reader->diagnostics, node_get(root, "zone")->location,
                 "the two zones overlap; give both, with %d rows at most between them", rows);
    find_overall_commanders(scenario, setup, node_get(root, "units"), reader);
    number_lines(scenario, setup);
    return unit_index_make(scenario, is_combat, reader, &setup->combatants) &&
           make_blank(scenario, reader);
}
