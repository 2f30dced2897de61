// What a scenario fixes for the whole game: the ground, each unit's profile and the objectives.
#include "engine/terms.h"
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

// `effectiveness` is a short way to say where the brigade's limits lie.
static Profile read_profile(const Scenario *scenario, const Node *node, Reader *reader) {
    const Node *worn = node_get(node, "worn-at"), *spent = node_get(node, "spent-at");
    const Node *stated = node_get(node, "effectiveness"), *count = node_get(node, "stands");
    int stands = 1;
    if (count && count->text && word_number(count->text, &stands))
        stands = max(1, min(stands, STAND_LIMIT));
    int rating = read_keyword(reader, stated, "effectiveness", brigades_rating_names, FRESH);
    Profile profile = {.leader = read_argument(reader, node_get(node, "leader"), &argument_piece,
                                               scenario, NO_UNIT),
                       .arrives = read_number(reader, node_get(node, "arrives"), 1, TURN_LIMIT, 0)};
    profile.worn_at =
        read_number(reader, worn, 0, STAND_LIMIT, rating == FRESH ? stands * 3 / 4 : stands);
    int usual = rating == SPENT  ? stands
                : rating == WORN ? stands * 2 / 3
                                 : min(stands / 2, profile.worn_at);
    profile.spent_at = read_number(reader, spent, 0, STAND_LIMIT, usual);
    profile.worn_at = worn ? profile.worn_at : max(profile.worn_at, profile.spent_at);
    if (worn && profile.spent_at > profile.worn_at)
        diagnose(reader->diagnostics, worn->location,
                 "a brigade is worn before it is spent; raise worn-at");
    if (stated && rating != (stands <= profile.spent_at  ? SPENT
                             : stands <= profile.worn_at ? WORN
                                                         : FRESH))
        diagnose(reader->diagnostics, stated->location,
                 "this does not fit worn-at and spent-at; leave it out");
    return profile;
}

static void read_objectives(const Scenario *scenario, Setup *setup, const Node *list,
                            Reader *reader) {
    int count = terms_count_objectives(list, OBJECTIVE_LIMIT, reader);
    for (int i = 0; i < count; i++) {
        const Node *node = node_item(list, i);
        read_mapping(reader, node, WORDS("at", "name", "points"));
        setup->objectives[setup->objective_count++] = (Objective){
            read_text(reader, node_get(node, "name"), "an objective"),
            read_table_place(reader, read_required(reader, node, "at"), scenario->table),
            read_number(reader, node_get(node, "points"), 1, POINT_LIMIT, 1)};
    }
}

static void read_terms(const Scenario *scenario, Setup *setup, const Node *root, Reader *reader) {
    const Node *confederate = node_get(root, "confederate");
    setup->first = terms_read(scenario, root, reader, setup->start);
    for (int side = 0; side < SIDE_COUNT; side++) {
        setup->confederate[side] =
            !confederate &&
            word_find(scenario->sides[side], WORDS("confederate", "confederates")) >= 0;
    }
    for (int i = 0; i < node_length(confederate); i++)
        setup->confederate[read_argument(reader, node_item(confederate, i), &argument_side,
                                         scenario, 0)] = true;
    read_objectives(scenario, setup, node_get(root, "objectives"), reader);
}

bool brigades_read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    Setup *setup = read_room(reader, 1, sizeof *setup);
    if (!setup || !(scenario->table = table_map_read(brigades_ground_names, FENCE,
                                                     node_get(root, "map"), reader)))
        return false;
    scenario->setup = setup;
    scenario->state_size = sizeof(State) + (size_t)scenario->piece_count * sizeof(Unit);
    brigades_read_figures(setup, &scenario->book, reader->diagnostics);
    read_terms(scenario, setup, root, reader);
    setup->profiles = read_room(reader, scenario->piece_count, sizeof *setup->profiles);
    for (int unit = 0; setup->profiles && unit < scenario->piece_count; unit++)
        setup->profiles[unit] =
            read_profile(scenario, node_item(node_get(root, "units"), unit), reader);
    return setup->profiles && lay_out_ground(setup, scenario->table, reader);
}

void brigades_write_setup(const Scenario *scenario, json_t *root) {
    const Setup *setup = scenario->setup;
    json_t *objectives = json_array();
    for (const Objective *one = setup->objectives; one < setup->objectives + setup->objective_count;
         one++)
        append(objectives, json_pack("{ss so si}", "name", one->name, "at",
                                     table_place_to_json(one->at), "points", one->points));
    terms_write(scenario, setup->first, setup->start, root);
    put(root, "confederate",
        json_pack("[s* s*]", setup->confederate[0] ? scenario->sides[0] : NULL,
                  setup->confederate[1] ? scenario->sides[1] : NULL));
    put_filled(root, "objectives", objectives);
    put(root, "map", table_map_write(scenario->table));
}
