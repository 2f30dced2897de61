#include "engine/scenario.h"

#include "board/area_map.h"
#include "board/hex_map.h"
#include "board/table_map.h"
#include "engine/house_rules.h"
#include "engine/objectives.h"
#include "engine/settings.h"
#include "engine/switches.h"

#include <string.h>

static json_t *write_unit(FieldOwner owner) {
    const Scenario *scenario = owner.scenario;
    const Schema *schema = &scenario->rules->fields;
    const RosterEntry *entry = &scenario->roster[owner.piece];
    const char *id = scenario->piece_ids[owner.piece];
    json_t *unit = json_pack(
        "{ss ss* ss ss}", "id", id, "name", strcmp(entry->name, id) == 0 ? NULL : entry->name,
        "side", scenario->sides[entry->side], "type", scenario->rules->types[entry->type]);
    owner.record =
        (const char *)owner.state + schema->units_offset + owner.piece * schema->unit_size;
    fields_write(schema->unit, &owner, unit);
    owner.record = (const char *)scenario->counters + owner.piece * schema->counter_size;
    return fields_write(schema->counter, &owner, unit);
}

static json_t *write_position(const Scenario *scenario, const State *state, bool tidy) {
    json_t *units = json_array(), *position = json_object();
    for (int piece = 0; piece < scenario->piece_count; piece++)
        append(units, write_unit((FieldOwner){scenario, state, piece, .tidy = tidy}));
    put(position, "units", units);
    put_filled(position, "state",
               fields_write(scenario->rules->fields.state,
                            &(FieldOwner){scenario, state, -1, state, tidy}, json_object()));
    return position;
}

json_t *scenario_write_position(const Scenario *scenario, const State *state) {
    return write_position(scenario, state, false);
}

static json_t *write_map(const Scenario *scenario) {
    return scenario->hexes   ? hex_map_write(scenario->hexes)
           : scenario->areas ? area_map_write(scenario->areas)
                             : table_map_write(scenario->table);
}

static json_t *write_whole(const Scenario *scenario, const State *state, bool all_figures,
                           bool tidy) {
    json_t *root = json_pack("{si ss ss*}", "format", SCENARIO_FORMAT, "name", scenario->name,
                             "date", scenario->date);
    put_string(root, "briefing", scenario->briefing);
    if (scenario->minutes > 0)
        put_number(root, "minutes", scenario->minutes);
    put_string(root, "rules", scenario->rules->id);
    put_filled(root, "switches", switches_write(&scenario->book, all_figures));
    put_filled(root, "settings", settings_write(&scenario->book, all_figures));
    put_filled(root, "house-rules", house_rules_write(scenario));
    put(root, "sides", json_pack("[ss]", scenario->sides_as_typed[0], scenario->sides_as_typed[1]));
    if (!tidy || scenario->attacker != SIDE_FIRST)
        put_string(root, "attacker", scenario->sides[scenario->attacker]);
    put_number(root, "turns", scenario->turn_limit);
    fields_write(scenario->rules->fields.terms,
                 &(FieldOwner){scenario, NULL, -1, scenario->setup, tidy}, root);
    put(root, "objectives", objectives_write(scenario, tidy));
    put(root, "map", write_map(scenario));
    json_object_update_new(root, write_position(scenario, state, tidy));
    lesson_write(&scenario->lesson, &scenario->book, root);
    backdrop_write(&scenario->backdrop, root);
    return root;
}

json_t *scenario_write(const Scenario *scenario, const State *state, bool all_figures) {
    return write_whole(scenario, state, all_figures, false);
}

json_t *scenario_write_tidily(const Scenario *scenario) {
    return write_whole(scenario, scenario->stated, false, true);
}

json_t *numbers_by_side(const Scenario *scenario, json_int_t first, json_int_t second) {
    return json_pack("{sI sI}", scenario->sides[0], first, scenario->sides[1], second);
}
