// What a scenario fixes for the whole game: the counters, the chain of command and the terms.
#include "rules/orders/orders.h"

enum { RANGE_LIMIT = 200, USUAL_MORALE = 6, USUAL_BREAK = 40 };

static const HexLegend legend = {.grounds = orders_ground_names,
                                 .edges = orders_edge_names,
                                 .layout = {.columns = 20, .rows = 20}};

static Counter read_counter(const Node *node, Reader *reader) {
    static const int usual_range[TYPE_COUNT] = {
        [LINE_COMMANDER] = 3, [WING_COMMANDER] = 6, [OVERALL_COMMANDER] = 8};
    int type = read_keyword(reader, read_required(reader, node, "type"), "type", orders_type_names,
                            INFANTRY);
    return (Counter){
        .type = type,
        .morale = read_number(reader, node_get(node, "morale"), 0, DIE_FACES - 1, USUAL_MORALE),
        .initiative = read_number(reader, node_get(node, "initiative"), 0, DIE_FACES - 1, 1),
        .range = read_number(reader, node_get(node, "range"), 0, RANGE_LIMIT, usual_range[type])};
}

int orders_read_superior(const Scenario *scenario, int unit, const Node *node, int type,
                         Reader *reader) {
    int named = read_argument(reader, node, &argument_piece, scenario, NO_UNIT);
    bool follows = type == LINE_COMMANDER ? is_combat(scenario, unit)
                                          : type_of(scenario, unit) == LINE_COMMANDER;
    if (named == NO_UNIT || (follows && type_of(scenario, named) == type &&
                             side_of(scenario, named) == side_of(scenario, unit)))
        return named;
    diagnose(reader->diagnostics, node->location,
             follows ? "name a %s of the same side" : "this unit is not under a %s; leave this out",
             orders_type_names[type]);
    return NO_UNIT;
}

// Without a word from the file, a commander is given to the arm that most of his units are.
static int read_arm(const Scenario *scenario, int commander, const Node *node, Reader *reader) {
    int horse = 0;
    for (int unit = 0; unit < scenario->piece_count; unit++)
        if (counter_of(scenario, unit)->home == commander && is_brigade(scenario, unit))
            horse += type_of(scenario, unit) == INFANTRY ? -1 : 1;
    return read_keyword(reader, node, "arm", orders_arm_names, horse > 0 ? HORSE : FOOT);
}

static void read_command(const Scenario *scenario, Setup *setup, const Node *units,
                         Reader *reader) {
    for (int unit = 0; unit < scenario->piece_count; unit++) {
        const Node *node = node_item(units, unit), *home = node_get(node, "home");
        Counter *counter = &setup->counters[unit];
        counter->wing =
            orders_read_superior(scenario, unit, node_get(node, "wing"), WING_COMMANDER, reader);
        counter->home =
            home && home->text && word_is(home->text, "nobody")
                ? NO_UNIT
                : orders_read_superior(scenario, unit, home ? home : node_get(node, "line"),
                                       LINE_COMMANDER, reader);
        if (counter->type == OVERALL_COMMANDER &&
            setup->overall[side_of(scenario, unit)] != NO_UNIT)
            diagnose(reader->diagnostics, node->location,
                     "this side has an overall commander already; make this one a wing-commander");
        if (counter->type == OVERALL_COMMANDER)
            setup->overall[side_of(scenario, unit)] = unit;
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int unit = 0; unit < scenario->piece_count; unit++)
            if (leads_a_line(scenario, unit, side)) {
                setup->counters[unit].line = setup->line_count++;
                setup->counters[unit].arm =
                    read_arm(scenario, unit, node_get(node_item(units, unit), "arm"), reader);
            }
}

static void read_objectives(const Scenario *scenario, Setup *setup, const Node *list,
                            Reader *reader) {
    setup->objective_count =
        objectives_read(scenario, list, &argument_hex, reader, setup->objectives, OBJECTIVE_LIMIT);
    for (Cell cell = 0;
         !list && cell < grid_of(scenario)->cell_count && setup->objective_count < OBJECTIVE_LIMIT;
         cell++)
        if (scenario->hexes->ground[cell] == VILLAGE)
            setup->objectives[setup->objective_count++] = (Objective){cell, 1};
}

static void read_terms(const Scenario *scenario, Setup *setup, const Node *root, Reader *reader) {
    const Node *zones[SIDE_COUNT], *limits[SIDE_COUNT];
    int rows = grid_of(scenario)->layout.rows;
    read_by_side(reader, scenario, node_get(root, "zone"), zones);
    read_by_side(reader, scenario, node_get(root, "breaks-at"), limits);
    for (int side = 0; side < SIDE_COUNT; side++) {
        setup->zone[side] = read_number(reader, zones[side], 0, rows, rows / 2);
        setup->breaks_at[side] = read_number(reader, limits[side], 1, 100, USUAL_BREAK);
    }
    if (setup->zone[0] + setup->zone[1] > rows)
        diagnose(reader->diagnostics, node_get(root, "zone")->location,
                 "the two zones overlap; give both, with %d rows at most between them", rows);
    setup->first = terms_read(scenario, root, reader, setup->start);
    read_objectives(scenario, setup, node_get(root, "objectives"), reader);
}

bool orders_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    if (!setup || !(scenario->hexes = hex_map_read(&legend, node_get(root, "map"), reader)))
        return false;
    scenario->setup = setup;
    setup->overall[0] = setup->overall[1] = NO_UNIT;
    setup->counters = read_room(reader, scenario->piece_count, sizeof *setup->counters);
    setup->sight = sight_table_make(grid_of(scenario), reader->arena);
    if (!setup->counters || !setup->sight)
        return false;
    for (int unit = 0; unit < scenario->piece_count; unit++)
        setup->counters[unit] = read_counter(node_item(node_get(root, "units"), unit), reader);
    if (!unit_index_make(scenario, is_combat, reader, &setup->combatants))
        return false;
    read_command(scenario, setup, node_get(root, "units"), reader);
    orders_read_figures(setup, &scenario->book, reader->diagnostics);
    read_terms(scenario, setup, root, reader);
    scenario->state_size = sizeof(State) + (size_t)scenario->piece_count * sizeof(Unit) +
                           (size_t)setup->line_count * sizeof(Line) +
                           (size_t)grid_of(scenario)->cell_count * sizeof(Spot);
    return true;
}

void orders_write_setup(const Scenario *scenario, json_t *root) {
    const Setup *setup = scenario->setup;
    terms_write(scenario, setup->first, setup->start, root);
    put(root, "zone", numbers_by_side(scenario, setup->zone[0], setup->zone[1]));
    put(root, "breaks-at", numbers_by_side(scenario, setup->breaks_at[0], setup->breaks_at[1]));
    put(root, "objectives",
        objectives_write(scenario, &argument_hex, setup->objectives, setup->objective_count));
    put(root, "map", hex_map_write(scenario->hexes));
}
