// What a scenario fixes for the whole game: the counters, the bases and the key areas.
#include "engine/objectives.h"
#include "rules/areas/areas.h"

enum { USUAL_STRENGTH = 6 };

static Counter read_counter(const Node *node, Reader *reader) {
    Counter counter = {.type = read_keyword(reader, read_required(reader, node, "type"), "type",
                                            areas_type_names, INFANTRY)};
    const Node *strength = node_get(node, "strength"), *full = node_get(node, "full");
    const Node *offense = node_get(node, "offense"), *defense = node_get(node, "defense");
    if (counter.type >= DUMMY && (strength || full))
        diagnose(reader->diagnostics, (strength ? strength : full)->location,
                 "a %s has no strength; leave this out", areas_type_names[counter.type]);
    if (counter.type <= DUMMY && (offense || defense))
        diagnose(reader->diagnostics, (offense ? offense : defense)->location,
                 "only a leader has ratings; leave this out");
    if (counter.type < DUMMY)
        counter.full =
            read_number(reader, full ? full : strength, 1, STRENGTH_LIMIT, USUAL_STRENGTH);
    counter.offense = read_number(reader, offense, 0, RATING_LIMIT, 0);
    counter.defense = read_number(reader, defense, 0, RATING_LIMIT, 0);
    return counter;
}

static void read_terms(const Scenario *scenario, Setup *setup, const Node *root, Reader *reader) {
    const Node *bases[SIDE_COUNT];
    read_by_side(reader, scenario, node_get(root, "bases"), bases);
    for (int side = 0; side < SIDE_COUNT; side++) {
        setup->has_base[side] = node_length(bases[side]) > 0;
        for (int i = 0; i < node_length(bases[side]); i++)
            setup
                ->stakes[read_argument(reader, node_item(bases[side], i), &argument_area, scenario,
                                       0)]
                .base[side] = true;
    }
    Objective keys[AREA_LIMIT];
    int count = objectives_read(scenario, node_get(root, "objectives"), &argument_area, reader,
                                keys, AREA_LIMIT);
    for (int i = 0; i < count; i++)
        setup->stakes[keys[i].at].points = keys[i].points;
    setup->first = terms_read(scenario, root, reader, setup->start);
}

bool areas_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    if (!setup ||
        !(scenario->areas = area_map_read((AreaLegend){areas_ground_names, areas_edge_names},
                                          read_required(reader, root, "map"), reader)))
        return false;
    const AreaMap *map = scenario->areas;
    scenario->setup = setup;
    setup->counters = read_room(reader, scenario->piece_count, sizeof *setup->counters);
    setup->stakes = read_room(reader, map->count, sizeof *setup->stakes);
    if (!setup->counters || !setup->stakes)
        return false;
    for (int unit = 0; unit < scenario->piece_count; unit++)
        setup->counters[unit] = read_counter(node_item(node_get(root, "units"), unit), reader);
    areas_read_figures(setup, &scenario->book, reader->diagnostics);
    read_terms(scenario, setup, root, reader);
    scenario->state_size = sizeof(State) + (size_t)scenario->piece_count * sizeof(Unit) +
                           (size_t)map->count * sizeof(Site) +
                           (size_t)map->border_count * SIDE_COUNT;
    return true;
}

void areas_write_setup(const Scenario *scenario, json_t *root) {
    const Setup *setup = scenario->setup;
    json_t *objectives = json_array(), *bases = json_object();
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *list = json_array();
        for (int area = 0; area < scenario->areas->count; area++)
            if (setup->stakes[area].base[side])
                append(list, json_string(scenario->areas->ids[area]));
        put_filled(bases, scenario->sides[side], list);
    }
    for (int area = 0; area < scenario->areas->count; area++)
        if (setup->stakes[area].points > 0)
            append(objectives, json_pack("{ss si}", "at", scenario->areas->ids[area], "points",
                                         setup->stakes[area].points));
    terms_write(scenario, setup->first, setup->start, root);
    put_filled(root, "bases", bases);
    put_filled(root, "objectives", objectives);
    put(root, "map", area_map_write(scenario->areas));
}
