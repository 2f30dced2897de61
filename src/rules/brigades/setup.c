// What a scenario fixes for the whole game: the ground, the figures and the terms.
#include "rules/brigades/brigades.h"

enum { CORNERS = 4 };

static Feature stretch_of_road(const Setup *setup, Vec from, Vec to, Vec *corners) {
    Vec ahead = direction_of(offset_to(from, to));
    int half = setup->road_width / 2;
    for (int i = 0; i < CORNERS; i++)
        corners[i] = placed_from(i < 2 ? from : to, ahead,
                                 (Vec){i % 3 == 0 ? -half : half, i < 2 ? -half : half});
    return (Feature){ROAD, NULL, outline_make(corners, CORNERS, true)};
}

static bool lay_out_ground(Setup *setup, const TableMap *map, Reader *reader) {
    int room = 1;
    for (int i = 0; i < map->feature_count; i++)
        room += map->features[i].kind == ROAD ? map->features[i].outline.count : 1;
    setup->grounds = read_room(reader, room, sizeof *setup->grounds);
    Vec *corners = read_room(reader, room * CORNERS, sizeof *corners);
    for (int i = 0; setup->grounds && corners && i < map->feature_count; i++) {
        const Feature *feature = &map->features[i];
        if (feature->kind != ROAD)
            setup->grounds[setup->ground_count++] = *feature;
        for (int end = 1; feature->kind == ROAD && end < feature->outline.count;
             end++, corners += CORNERS)
            setup->grounds[setup->ground_count++] = stretch_of_road(
                setup, feature->outline.points[end - 1], feature->outline.points[end], corners);
    }
    return setup->grounds && corners;
}

bool brigades_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    if (!setup || !(scenario->table = table_map_read(brigades_ground_names, FENCE,
                                                     node_get(root, "map"), reader)))
        return false;
    brigades_read_figures(setup, &scenario->book, reader->diagnostics);
    return scenario_read_terms(scenario, setup, root, reader) &&
           lay_out_ground(setup, scenario->table, reader) &&
           scenario_make_blank(scenario, sizeof(State) + scenario->piece_count * sizeof(Unit),
                               reader);
}
