// What a scenario file says that never changes in play: the map, the types and the terms.
#include "rules/cards/cards.h"

enum { USUAL_COLUMNS = 13, USUAL_ROWS = 9, WING_COLUMNS = 4 };
enum { BOTH_SIDES = (1 << SIDE_COUNT) - 1 };

static int combine_grounds(int one, int other) {
    return min(one, other) == WATERWAY && max(one, other) == BRIDGE ? BRIDGE : -1;
}

static const HexLegend legend = {
    .grounds = cards_ground_names,
    .edges = cards_edge_names,
    .layout = {.columns = USUAL_COLUMNS, .rows = USUAL_ROWS, .trimmed = true},
    .combine = combine_grounds};

int cards_wing_width(const Scenario *scenario) {
    return 2 *
           ((grid_of(scenario)->layout.columns * WING_COLUMNS + USUAL_COLUMNS / 2) / USUAL_COLUMNS);
}

static void divide_into_sections(const Scenario *scenario, Setup *setup) {
    const HexGrid *grid = grid_of(scenario);
    int left_line = cards_wing_width(scenario), right_line = 2 * grid->layout.columns - left_line;
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        int x = hex_half_columns(grid, cell);
        int left = x <= left_line, centre = x >= left_line && x <= right_line,
            right = x >= right_line;
        setup->sections[cell][SIDE_FIRST] =
            (uint8_t)(left << LEFT | centre << CENTRE | right << RIGHT);
        setup->sections[cell][SIDE_SECOND] =
            (uint8_t)(right << LEFT | centre << CENTRE | left << RIGHT);
    }
}

static void note_objectives(const Scenario *scenario, Setup *setup, const Node *list,
                            Reader *reader) {
    EACH_OBJECTIVE(objective, scenario) {
        setup->scores_for[objective->at] = objective->side < 0 ? BOTH_SIDES : 1 << objective->side;
        if (ground_at(scenario, objective->at)->passable)
            continue;
        Text label = {0};
        hex_write_label(grid_of(scenario), objective->at, &label);
        diagnose(reader->diagnostics,
                 node_item(list, (int)(objective - scenario->objectives))->location,
                 "no unit can enter %s; move the objective", text_of(&label));
        text_free(&label);
    }
}

static bool is_unit(const Scenario *scenario, int piece) {
    return type_of(scenario, piece) != GENERAL;
}

// With an empty board and a full deck.
static bool make_blank(Scenario *scenario, const Node *root, Reader *reader) {
    const Setup *setup = scenario->setup;
    int cells = grid_of(scenario)->cell_count;
    State *blank = scenario_make_blank(
        scenario, sizeof(State) + scenario->piece_count * sizeof(Unit) + cells * sizeof(Spot),
        reader);
    if (!blank)
        return false;
    for (Cell cell = 0; cell < cells; cell++)
        *spot_to_change(blank, cell) = (Spot){.unit = NO_PIECE, .general = NO_PIECE};
    for (int card = 0; card < CARD_COUNT; card++)
        blank->deck[card] = (uint8_t)setup->cards[card].copies;
    if (cards_count(blank->deck) < setup->hand_size[SIDE_FIRST] + setup->hand_size[SIDE_SECOND])
        diagnose(reader->diagnostics, root->location,
                 "the deck is too small to fill both hands; add copies");
    return true;
}

bool cards_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    scenario->hexes = hex_map_read(&legend, node_get(root, "map"), reader);
    if (!setup || !scenario->hexes)
        return false;
    cards_read_figures(setup, &scenario->book, reader->diagnostics);
    setup->sections = read_room(reader, grid_of(scenario)->cell_count, sizeof *setup->sections);
    setup->scores_for = read_room(reader, grid_of(scenario)->cell_count, sizeof *setup->scores_for);
    setup->sight = sight_table_make(grid_of(scenario), reader->arena);
    if (!setup->sections || !setup->scores_for || !setup->sight ||
        !scenario_read_terms(scenario, setup, root, reader))
        return false;
    divide_into_sections(scenario, setup);
    note_objectives(scenario, setup, node_get(root, "objectives"), reader);
    return unit_index_make(scenario, is_unit, reader, &setup->units) &&
           make_blank(scenario, root, reader);
}
