#include "engine/objectives.h"

static void read_objective(const FieldSource *source, const Node *node, Objective *objective) {
    const Field *table = source->scenario->rules->fields.objective;
    bool bare = node->kind != NODE_MAPPING && table->argument;
    *objective = (Objective){.at = -1, .points = 1, .side = -1};
    fields_read_record(table, source, bare ? NULL : node, objective);
    if (bare)
        objective->at = read_argument(source->reader, node, table->argument, source->scenario, -1);
}

static bool is_new(const Scenario *scenario, int at) {
    EACH_OBJECTIVE(other, scenario)
        if (other->at == at)
            return false;
    return true;
}

// One whose place cannot be read is left out, so that the other faults can still be found.
void objectives_read(Scenario *scenario, const Node *root, Reader *reader) {
    const Schema *schema = &scenario->rules->fields;
    const Node *list = schema->objective ? node_get(root, "objectives") : NULL;
    if (list && node_length(list) > schema->objective_limit) {
        diagnose(reader->diagnostics, list->location, "the objectives are over the limit of %d",
                 schema->objective_limit);
        list = NULL;
    }
    scenario->objectives_by_default = !list && schema->default_objectives;
    int room = scenario->objectives_by_default ? schema->objective_limit : node_length(list) + 1;
    Objective *objectives = read_room(reader, room, sizeof *objectives);
    if (objectives && scenario->objectives_by_default)
        scenario->objective_count = schema->default_objectives(scenario, objectives);
    FieldSource source = {scenario, .piece = -1, .root = root, .reader = reader};
    scenario->objectives = objectives;
    for (int i = 0; objectives && i < node_length(list); i++) {
        const ArgumentType *place = schema->objective->argument;
        Objective *objective = &objectives[scenario->objective_count];
        read_objective(&source, node_item(list, i), objective);
        if (place && objective->at >= 0 && !is_new(scenario, objective->at))
            diagnose(reader->diagnostics, node_item(list, i)->location,
                     "this %s is an objective twice; keep one", place->name);
        scenario->objective_count += !place || objective->at >= 0;
    }
}

json_t *objectives_write(const Scenario *scenario, bool tidy) {
    // An empty list has to be written only where leaving it out would bring in the default.
    if (scenario->rules->fields.default_objectives ? tidy && scenario->objectives_by_default
                                                   : scenario->objective_count == 0)
        return NULL;
    json_t *list = json_array();
    FieldOwner owner = {scenario, .piece = -1, .tidy = tidy};
    EACH_OBJECTIVE(objective, scenario)
        append(list, fields_write_record(scenario->rules->fields.objective, &owner, objective));
    return list;
}
