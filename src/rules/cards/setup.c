// What a scenario file says that never changes in play: the map, the types and the terms.
#include "rules/cards/cards.h"
#include "rules/cards/player/appraisal.h"

enum { USUAL_FLAGS = 6, USUAL_HAND = 5, USUAL_COLUMNS = 13, USUAL_ROWS = 9, WING_COLUMNS = 4 };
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

static void read_objective(const Scenario *scenario, Setup *setup, const Node *node,
                           Reader *reader) {
    bool detailed = node->kind == NODE_MAPPING && read_mapping(reader, node, WORDS("at", "for"));
    const Node *at = detailed ? read_required(reader, node, "at") : node;
    Cell cell = read_argument(reader, at, &argument_hex, scenario, NO_CELL);
    int side = read_argument(reader, node_get(node, "for"), &argument_side, scenario, -1);
    if (cell == NO_CELL)
        return;
    if (setup->scores_for[cell])
        diagnose(reader->diagnostics, at->location, "%s is an objective twice; keep one", at->text);
    if (!ground_at(scenario, cell)->passable)
        diagnose(reader->diagnostics, at->location, "no unit can enter %s; move the objective",
                 at->text);
    setup->scores_for[cell] = side < 0 ? BOTH_SIDES : 1 << side;
    setup->objectives[setup->objective_count++] = cell;
}

static void read_terms(const Scenario *scenario, Setup *setup, const Node *root, Reader *reader) {
    setup->first = read_argument(reader, node_get(root, "first"), &argument_side, scenario,
                                 scenario->attacker);
    const Node *flags[SIDE_COUNT], *hands[SIDE_COUNT], *objectives = node_get(root, "objectives");
    read_by_side(reader, scenario, node_get(root, "flags"), flags);
    read_by_side(reader, scenario, node_get(root, "hand"), hands);
    int spare_cards = 0;
    for (int card = 0; card < CARD_COUNT; card++)
        spare_cards += setup->cards[card].copies;
    for (int side = 0; side < SIDE_COUNT; side++) {
        setup->flags_to_win[side] = read_number(reader, flags[side], 1, UNIT_LIMIT, USUAL_FLAGS);
        setup->hand_size[side] =
            read_number(reader, hands[side], HAND_LEAST, HAND_MOST, USUAL_HAND);
        spare_cards -= setup->hand_size[side];
    }
    if (spare_cards < 0)
        diagnose(reader->diagnostics, root->location,
                 "the deck is too small to fill both hands; add copies");
    for (int i = 0; i < node_length(objectives); i++)
        read_objective(scenario, setup, node_item(objectives, i), reader);
}

static bool make_room(const Scenario *scenario, Setup *setup, int objectives, Reader *reader) {
    int cells = grid_of(scenario)->cell_count;
    setup->type_of = read_room(reader, scenario->piece_count, sizeof *setup->type_of);
    setup->sections = read_room(reader, cells, sizeof *setup->sections);
    setup->scores_for = read_room(reader, cells, sizeof *setup->scores_for);
    setup->objectives = read_room(reader, objectives, sizeof *setup->objectives);
    setup->sight = sight_table_make(grid_of(scenario), reader->arena);
    setup->appraisal = cards_make_appraisal(setup, reader->arena);
    return setup->type_of && setup->sections && setup->scores_for && setup->objectives &&
           setup->sight && setup->appraisal;
}

static bool is_unit(const Scenario *scenario, int piece) {
    return type_of(scenario, piece) != GENERAL;
}

bool cards_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    if (!setup || !(scenario->hexes = hex_map_read(&legend, node_get(root, "map"), reader)))
        return false;
    scenario->setup = setup;
    cards_read_figures(setup, &scenario->book, reader->diagnostics);
    if (!make_room(scenario, setup, node_length(node_get(root, "objectives")), reader))
        return false;
    divide_into_sections(scenario, setup);
    read_terms(scenario, setup, root, reader);
    for (int piece = 0; piece < scenario->piece_count; piece++) {
        const Node *type = read_required(reader, node_item(node_get(root, "units"), piece), "type");
        setup->type_of[piece] = (uint8_t)read_keyword(reader, type, "type", cards_type_names, 0);
    }
    scenario->state_size = sizeof(State) + (size_t)scenario->piece_count * sizeof(Piece) +
                           (size_t)grid_of(scenario)->cell_count * sizeof(Spot);
    return unit_index_make(scenario, is_unit, reader, &setup->units);
}

void cards_write_setup(const Scenario *scenario, json_t *root) {
    const Setup *setup = scenario->setup;
    put_string(root, "first", scenario->sides[setup->first]);
    put(root, "flags", numbers_by_side(scenario, setup->flags_to_win[0], setup->flags_to_win[1]));
    put(root, "hand", numbers_by_side(scenario, setup->hand_size[0], setup->hand_size[1]));
    json_t *objectives = json_array();
    for (int i = 0; i < setup->objective_count; i++) {
        Cell cell = setup->objectives[i];
        append(objectives,
               json_pack("{so ss*}", "at", argument_to_json(&argument_hex, scenario, cell), "for",
                         cards_scoring_side(scenario, cell)));
    }
    put_filled(root, "objectives", objectives);
    put(root, "map", hex_map_write(scenario->hexes));
}

const char *cards_scoring_side(const Scenario *scenario, Cell objective) {
    if (scenario->setup->scores_for[objective] == BOTH_SIDES)
        return NULL;
    return scenario->sides[cards_scores(scenario, objective, SIDE_SECOND)];
}
