#include "engine/scenario.h"

#include "engine/house_rules.h"
#include "engine/settings.h"
#include "engine/switches.h"

#include <string.h>

json_t *scenario_write_position(const Scenario *scenario, const State *state) {
    json_t *units = json_array(), *rest = json_object(), *position = json_object();
    for (int piece = 0; piece < scenario->piece_count; piece++) {
        const RosterEntry *entry = &scenario->roster[piece];
        const char *id = scenario->piece_ids[piece];
        append(units, json_pack("{ss ss* ss}", "id", id, "name",
                                strcmp(entry->name, id) == 0 ? NULL : entry->name, "side",
                                scenario->sides[entry->side]));
    }
    scenario->rules->write_state(scenario, state, units, rest);
    put(position, "units", units);
    put_filled(position, "state", rest);
    return position;
}

json_t *scenario_write(const Scenario *scenario, const State *state, bool all_figures) {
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
    put_string(root, "attacker", scenario->sides[scenario->attacker]);
    put_number(root, "turns", scenario->turn_limit);
    scenario->rules->write_setup(scenario, root);
    json_object_update_new(root, scenario_write_position(scenario, state));
    lesson_write(&scenario->lesson, &scenario->book, root);
    backdrop_write(&scenario->backdrop, root);
    return root;
}

json_t *numbers_by_side(const Scenario *scenario, json_int_t first, json_int_t second) {
    return json_pack("{sI sI}", scenario->sides[0], first, scenario->sides[1], second);
}
