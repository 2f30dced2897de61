// Reads a state from a file's `units` and `state`, by the rule set's table of fields.
#include "engine/state.h"

State *scenario_make_blank(Scenario *scenario, size_t size, Reader *reader) {
    Head *head = read_room(reader, 1, size);
    if (head)
        *head = (Head){.winner = ACTOR_NOBODY, .unit_count = (int16_t)scenario->piece_count};
    scenario->state_size = size;
    scenario->blank = (State *)head;
    return (State *)head;
}

Keys scenario_unit_keys(const Scenario *scenario) {
    Keys keys = {0};
    keys_add(&keys, WORDS("id", "name", "side", "type"));
    keys_add_fields(&keys, scenario->rules->fields.unit);
    keys_add_fields(&keys, scenario->rules->fields.counter);
    return keys;
}

static State *read_stated(const Scenario *scenario, const Node *root, Reader *reader) {
    const Schema *schema = &scenario->rules->fields;
    State *state = read_room(reader, 1, scenario->state_size);
    if (!state)
        return NULL;
    state_copy(scenario, state, scenario->blank);
    FieldSource source = {scenario, state, .root = root, .reader = reader};
    for (; source.piece < scenario->piece_count; source.piece++) {
        source.record = (char *)state + schema->units_offset + source.piece * schema->unit_size;
        source.mapping = node_item(node_get(root, "units"), source.piece);
        fields_read(schema->unit, &source);
    }
    source.piece = -1;
    fields_read_record(schema->state, &source, node_get(root, "state"), state);
    return state;
}

static const State *complete(const Scenario *scenario, State *state, const Node *root,
                             Reader *reader) {
    const Ruleset *rules = scenario->rules;
    const Node *node = node_get(root, "state");
    if (rules->complete)
        rules->complete(scenario, state, root, reader);
    if (reader->diagnostics->count > 0)
        return NULL;
    if (is_over(state) && !node_get(node, "pending") && !node_get(node, "winner"))
        rules->begin(scenario, state, NULL);
    const char *flaw = rules->check_invariants(scenario, state);
    if (flaw)
        diagnose(reader->diagnostics, (node ? node : root)->location,
                 "this position cannot arise: %s", flaw);
    return flaw ? NULL : state;
}

void scenario_read_opening(Scenario *scenario, const Node *root, Reader *reader) {
    State *state = read_stated(scenario, root, reader),
          *stated = read_room(reader, 1, scenario->state_size);
    if (!state || !stated)
        return;
    state_copy(scenario, stated, state);
    scenario->stated = stated;
    scenario->opening = complete(scenario, state, root, reader);
}

// A unit's type can change only where it is one of the unit's fields.
static void check_type(const Scenario *scenario, int piece, const Node *node, Reader *reader) {
    const char *const *types = scenario->rules->types;
    int type = type_of(scenario, piece);
    EACH_FIELD(field, scenario->rules->fields.unit)
        if (strcmp(field->key, "type") == 0)
            return;
    if (read_keyword(reader, node, "type", types, type) != type)
        diagnose(reader->diagnostics, node->location,
                 "the scenario has %s as %s; make the two agree", scenario->piece_ids[piece],
                 types[type]);
}

const State *scenario_read_position(const Scenario *scenario, const Node *position,
                                    Reader *reader) {
    if (!read_mapping(reader, position, WORDS("units", "state")))
        return NULL;
    const Node *units = node_get(position, "units");
    Keys keys = scenario_unit_keys(scenario);
    bool same = node_length(units) == scenario->piece_count;
    for (int piece = 0; same && piece < scenario->piece_count; piece++) {
        const Node *unit = node_item(units, piece);
        same = read_mapping(reader, unit, keys.words) &&
               word_is(read_id(reader, node_get(unit, "id"), ""), scenario->piece_ids[piece]) &&
               read_keyword(reader, node_get(unit, "side"), "side", scenario->sides, -1) ==
                   side_of(scenario, piece);
        if (same)
            check_type(scenario, piece, node_get(unit, "type"), reader);
    }
    if (!same) {
        diagnose(reader->diagnostics, position->location,
                 "list the scenario's units here, in the same order");
        return NULL;
    }
    State *state = read_stated(scenario, position, reader);
    return state ? complete(scenario, state, position, reader) : NULL;
}
