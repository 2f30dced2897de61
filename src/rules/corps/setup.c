// What a scenario file says that never changes in play: the map, the order of battle and the terms.
#include "rules/corps/player/quick.h"

enum { USUAL_SIZE = 12, USUAL_MORALE = 4, USUAL_RADIUS = 4, USUAL_INITIATIVE = 3, USUAL_START = 1 };
enum { CORPS_LIMIT = 100 };

static const HexLegend legend = {.grounds = corps_ground_names,
                                 .edges = corps_edge_names,
                                 .layout = {.columns = USUAL_SIZE, .rows = USUAL_SIZE}};
static const char *const start_hours[] = {"4", "8", "10", "12", "14", "16", "18", "20", "24", NULL};

static int add_corps(Setup *setup, const char *id, int side, Location location, Reader *reader) {
    if (setup->corps_count == CORPS_LIMIT) {
        diagnose(reader->diagnostics, location, "the corps are over the limit of %d", CORPS_LIMIT);
        return 0;
    }
    setup->corps_ids[setup->corps_count] = id;
    setup->corps[setup->corps_count] = (Corps){.id = id, .name = id, .side = side};
    return setup->corps_count++;
}

static void read_listed_corps(const Scenario *scenario, Setup *setup, const Node *node,
                              Reader *reader) {
    read_mapping(reader, node, WORDS("id", "name", "side", "level"));
    const char *id = read_id(reader, read_required(reader, node, "id"), "");
    if (word_find(id, setup->corps_ids) >= 0)
        diagnose(reader->diagnostics, node->location,
                 "duplicate corps \"%s\"; give each its own id", id);
    int side = read_argument(reader, node_get(node, "side"), &argument_side, scenario, NO_SIDE);
    Corps *corps = &setup->corps[add_corps(setup, id, side, node->location, reader)];
    corps->name = read_text(reader, node_get(node, "name"), id);
    corps->level = read_number(reader, node_get(node, "level"), 1, POINT_LIMIT, 0);
}

// Combat units that name no corps form one, named after their side. A leader then leads them all.
static int corps_of(const Scenario *scenario, Setup *setup, int unit, const Node *node,
                    Reader *reader) {
    const Node *named = node_get(node, "corps");
    int side = side_of(scenario, unit);
    if (!named && !is_combat(scenario, unit))
        return NO_CORPS;
    const char *id = read_id(reader, named, scenario->sides[side]);
    int corps = word_find(id, setup->corps_ids);
    corps = corps >= 0 ? corps : add_corps(setup, id, side, node->location, reader);
    if (setup->corps[corps].side == enemy_of(side))
        diagnose(reader->diagnostics, named ? named->location : node->location,
                 "corps \"%s\" is on the other side; name another", id);
    else
        setup->corps[corps].side = side;
    return corps;
}

// A division is known by its first unit. A unit that names none is one by itself.
static int division_of(const Scenario *scenario, Setup *setup, int unit, const Node *node,
                       Reader *reader) {
    const char *id = setup->division_ids[unit] = read_id(reader, node_get(node, "division"), NULL);
    for (int other = 0; id && other < unit; other++)
        if (setup->division_ids[other] && side_of(scenario, other) == side_of(scenario, unit) &&
            word_is(id, setup->division_ids[other]))
            return other;
    return unit;
}

static void read_counter(const Scenario *scenario, Setup *setup, int unit, const Node *node,
                         Reader *reader) {
    Counter *counter = &setup->counters[unit];
    const Node *at = node_get(node, "at");
    counter->type = read_keyword(reader, read_required(reader, node, "type"), "type",
                                 corps_type_names, INFANTRY);
    counter->morale = read_number(reader, node_get(node, "morale"), 0, DIE_FACES + 1, USUAL_MORALE);
    counter->radius = read_number(reader, node_get(node, "radius"), 0, GRID_LIMIT, USUAL_RADIUS);
    counter->initiative =
        read_number(reader, node_get(node, "initiative"), 0, DIE_FACES, USUAL_INITIATIVE);
    counter->arrives = read_number(reader, node_get(node, "arrives"), 1, TURN_LIMIT, 0);
    counter->entry =
        counter->arrives > 0 ? read_argument(reader, at, &argument_hex, scenario, 0) : 0;
    counter->division = division_of(scenario, setup, unit, node, reader);
    counter->corps = corps_of(scenario, setup, unit, node, reader);
    setup->led[side_of(scenario, unit)] |= counter->type == LEADER;
    Unit figures = {0};
    corps_read_strength(scenario, unit, node, &figures, reader);
    if (counter->type != LEADER)
        setup->corps[counter->corps].full_strength +=
            figures.strength + figures.lost - figures.regained;
}

static void read_armies(const Scenario *scenario, Setup *setup, const Node *root, Reader *reader) {
    const Node *listed = node_get(root, "corps");
    for (int i = 0; i < node_length(listed); i++)
        read_listed_corps(scenario, setup, node_item(listed, i), reader);
    for (int unit = 0; unit < scenario->piece_count; unit++)
        read_counter(scenario, setup, unit, node_item(node_get(root, "units"), unit), reader);
    for (int i = 0; i < setup->corps_count; i++) {
        Corps *corps = &setup->corps[i];
        corps->level = corps->level > 0 ? corps->level
                                        : max(1, min(POINT_LIMIT, (corps->full_strength + 1) / 2));
        if (corps->side == NO_SIDE)
            diagnose(reader->diagnostics, node_item(listed, i)->location,
                     "no unit belongs to corps \"%s\"; remove it", corps->id);
        corps->side = max(SIDE_FIRST, corps->side); // the reader goes on, to find other faults
    }
}

static void read_users(const Scenario *scenario, const Node *list, const char *usual,
                       bool users[SIDE_COUNT], Reader *reader) {
    for (int side = 0; side < SIDE_COUNT; side++)
        users[side] = !list && word_is(scenario->sides[side], usual);
    for (int i = 0; i < node_length(list); i++)
        users[read_argument(reader, node_item(list, i), &argument_side, scenario, 0)] = true;
}

static void read_terms(const Scenario *scenario, Setup *setup, const Node *root, Reader *reader) {
    setup->first = terms_read(scenario, root, reader, setup->start);
    setup->first_slot =
        read_keyword(reader, node_get(root, "hour"), "hour", start_hours, USUAL_START);
    read_users(scenario, node_get(root, "morale-track"), "french", setup->tracked, reader);
    read_users(scenario, node_get(root, "line"), "prussian", setup->linear, reader);
    setup->objective_count = objectives_read(scenario, node_get(root, "objectives"), &argument_hex,
                                             reader, setup->objectives, OBJECTIVE_LIMIT);
    for (int i = 0; i < setup->objective_count; i++)
        setup->ways[i] = corps_map_ways(scenario, (Cell)setup->objectives[i].at, reader);
}

bool corps_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    if (!setup || !(scenario->hexes = hex_map_read(&legend, node_get(root, "map"), reader)))
        return false;
    scenario->setup = setup;
    setup->counters = read_room(reader, scenario->piece_count, sizeof *setup->counters);
    setup->division_ids = read_room(reader, scenario->piece_count, sizeof(char *));
    setup->corps = read_room(reader, CORPS_LIMIT, sizeof *setup->corps);
    setup->corps_ids = read_room(reader, CORPS_LIMIT + 1, sizeof(char *));
    setup->column_costs =
        read_room(reader, grid_of(scenario)->cell_count, sizeof *setup->column_costs);
    if (!setup->column_costs || !setup->counters || !setup->division_ids || !setup->corps ||
        !setup->corps_ids)
        return false;
    corps_read_figures(setup, &scenario->book, reader->diagnostics);
    for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
        for (int side = 0; side < HEX_SIDES; side++)
            setup->column_costs[cell][side] = corps_ground_cost(scenario, cell, side, false);
    read_armies(scenario, setup, root, reader);
    read_terms(scenario, setup, root, reader);
    scenario->state_size = sizeof(State) + (size_t)scenario->piece_count * sizeof(Unit) +
                           (size_t)setup->corps_count * sizeof(Track) +
                           (size_t)grid_of(scenario)->cell_count * sizeof(Spot);
    return true;
}

static json_t *write_users(const Scenario *scenario, const bool users[SIDE_COUNT]) {
    return json_pack("[s* s*]", users[0] ? scenario->sides[0] : NULL,
                     users[1] ? scenario->sides[1] : NULL);
}

void corps_write_setup(const Scenario *scenario, json_t *root) {
    const Setup *setup = scenario->setup;
    json_t *corps = json_array();
    int hour = 0;
    word_number(start_hours[setup->first_slot], &hour);
    for (const Corps *one = setup->corps; one < setup->corps + setup->corps_count; one++)
        append(corps, json_pack("{ss ss ss si}", "id", one->id, "name", one->name, "side",
                                scenario->sides[one->side], "level", one->level));
    put_number(root, "hour", hour);
    terms_write(scenario, setup->first, setup->start, root);
    put(root, "morale-track", write_users(scenario, setup->tracked));
    put(root, "line", write_users(scenario, setup->linear));
    put_filled(
        root, "objectives",
        objectives_write(scenario, &argument_hex, setup->objectives, setup->objective_count));
    put(root, "map", hex_map_write(scenario->hexes));
    put_filled(root, "corps", corps);
}
