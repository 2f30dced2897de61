// The fields of a scenario, of an objective and of a state.
#include "rules/brigades/brigades.h"

static int sides_named_confederate(const Scenario *scenario, const State *state, int piece) {
    int sides = 0;
    for (int side = 0; side < SIDE_COUNT; side++)
        if (word_find(scenario->sides[side], WORDS("confederate", "confederates")) >= 0)
            sides |= 1 << side;
    return sides;
}

const Field brigades_terms[] = {FIRST_SIDE_FIELD("Moves first"),
                                STARTING_POINTS_FIELD,
                                {"confederate", KEPT_IN(Setup, confederate), .kind = &field_sides,
                                 .default_of = sides_named_confederate, .always = true,
                                 .label = "Has the Confederate bonus and guns"},
                                {0}};

static const FieldKind field_text = {.control = "text"};
static const char unnamed[] = "an objective";

static void read_name(const FieldSource *source, const Node *node) {
    Objective *objective = source->record;
    objective->name = read_text(source->reader, node, unnamed);
}

static json_t *write_name(const FieldOwner *owner) {
    const Objective *objective = owner->record;
    return owner->tidy && strcmp(objective->name, unnamed) == 0 ? NULL
                                                                : json_string(objective->name);
}

static void read_place(const FieldSource *source, const Node *node) {
    Objective *objective = source->record;
    Vec place = read_table_place(source->reader, node, source->scenario->table);
    objective->x = place.x;
    objective->y = place.y;
}

static json_t *write_place(const FieldOwner *owner) {
    return table_place_to_json(place_of(owner->record));
}

const Field brigades_objective_fields[] = {
    {"name", .kind = &field_text, .read = read_name, .write = write_name, .label = "Name"},
    {"at", .required = true, .read = read_place, .write = write_place},
    OBJECTIVE_POINTS_FIELD,
    {0}};

static int first_side(const Scenario *scenario, const State *state, int piece) {
    return scenario->setup->first;
}

static void read_held(const FieldSource *source, const Node *list) {
    const Scenario *scenario = source->scenario;
    if (list && node_length(list) != scenario->objective_count)
        diagnose(source->reader->diagnostics, list->location,
                 "name a side or nobody for each objective");
    for (int i = 0; i < min(scenario->objective_count, OBJECTIVE_LIMIT); i++)
        source->state->holders[i] =
            (int8_t)(i < node_length(list)
                         ? (int)read_side_or_nobody(source->reader, scenario, node_item(list, i))
                         : HOLDER_UNSTATED);
}

static json_t *write_held(const FieldOwner *owner) {
    const int8_t *holders = owner->state->holders;
    json_t *held = json_array();
    for (int i = 0; i < owner->scenario->objective_count && holders[i] != HOLDER_UNSTATED; i++)
        append(held, json_string(side_or_nobody(owner->scenario, holders[i])));
    return held;
}

const Field brigades_state_fields[] = {
    TURN_FIELD,    TO_PLAY_FIELD("to-play", first_side),
    PENDING_FIELD, {"held", .read = read_held, .write = write_held},
    WINNER_FIELD,  {0}};
