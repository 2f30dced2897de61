// What a scenario fixes for the whole game: the map, the bases and the key areas.
#include "rules/areas/areas.h"

static void read_bases(const FieldSource *source, const Node *node) {
    Setup *setup = source->record;
    const Node *bases[SIDE_COUNT];
    read_by_side(source->reader, source->scenario, node, bases);
    for (int side = 0; side < SIDE_COUNT; side++) {
        setup->has_base[side] = node_length(bases[side]) > 0;
        for (int i = 0; i < node_length(bases[side]); i++) {
            int area = read_argument(source->reader, node_item(bases[side], i), &argument_area,
                                     source->scenario, 0);
            setup->stakes[area].base[side] = true;
        }
    }
}

static json_t *write_bases(const FieldOwner *owner) {
    const Scenario *scenario = owner->scenario;
    json_t *bases = json_object();
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *list = json_array();
        for (int area = 0; area < scenario->areas->count; area++)
            if (scenario->setup->stakes[area].base[side])
                append(list, json_string(scenario->areas->ids[area]));
        put_filled(bases, scenario->sides[side], list);
    }
    return bases;
}

// `battle` and `markers` are only allowed here. They are read with the state.
const Field areas_terms[] = {FIRST_SIDE_FIELD("Moves first"),
                             STARTING_POINTS_FIELD,
                             {"bases", .read = read_bases, .write = write_bases},
                             {.key = "battle"},
                             {.key = "markers"},
                             {0}};

const Field areas_objective_fields[] = {
    OBJECTIVE_PLACE_FIELD(&argument_area), OBJECTIVE_POINTS_FIELD, {0}};

// With an empty map and no battle.
static bool make_blank(Scenario *scenario, Reader *reader) {
    const AreaMap *map = scenario->areas;
    size_t size = sizeof(State) + (size_t)scenario->piece_count * sizeof(Unit) +
                  (size_t)map->count * sizeof(Site) + (size_t)map->border_count * SIDE_COUNT;
    State *blank = scenario_make_blank(scenario, size, reader);
    if (!blank)
        return false;
    blank->area_count = map->count;
    blank->battle.area = NO_AREA;
    EACH_AREA(area, blank)
        site_at(blank, area)->holder = ACTOR_NOBODY;
    return true;
}

bool areas_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    scenario->areas = area_map_read((AreaLegend){areas_ground_names, areas_edge_names},
                                    read_required(reader, root, "map"), reader);
    if (!setup || !scenario->areas)
        return false;
    areas_read_figures(setup, &scenario->book, reader->diagnostics);
    setup->stakes = read_room(reader, scenario->areas->count, sizeof *setup->stakes);
    if (!setup->stakes || !scenario_read_terms(scenario, setup, root, reader))
        return false;
    EACH_OBJECTIVE(objective, scenario)
        setup->stakes[objective->at].points = objective->points;
    return make_blank(scenario, reader);
}
