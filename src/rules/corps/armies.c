// The order of battle: the corps that a scenario lists, and the corps and division of each unit.
#include "rules/corps/corps.h"

#include <string.h>

const FieldKind corps_field_text = {.control = "text"};

static void read_corps_id(const FieldSource *source, const Node *node) {
    ((Corps *)source->record)->id = read_id(source->reader, node, "");
}

static json_t *write_corps_id(const FieldOwner *owner) {
    return json_string(((const Corps *)owner->record)->id);
}

static void read_name(const FieldSource *source, const Node *node) {
    Corps *corps = source->record;
    corps->name = read_text(source->reader, node, corps->id);
}

static json_t *write_name(const FieldOwner *owner) {
    const Corps *corps = owner->record;
    return owner->tidy && strcmp(corps->name, corps->id) == 0 ? NULL : json_string(corps->name);
}

const Field corps_list_fields[] = {
    {"id", .kind = &corps_field_text, .required = true, .read = read_corps_id,
     .write = write_corps_id, .label = "Corps"},
    {"name", .kind = &corps_field_text, .read = read_name, .write = write_name,
     .label = "Its name"},
    {"side", KEPT_IN(Corps, side), .argument = &argument_side, .standard = NO_SIDE},
    {"level", KEPT_IN(Corps, level), .min = 1, .max = POINT_LIMIT, .label = "Level of its track",
     .usual = "half its strength"},
    {0}};

static int add_corps(Setup *setup, Corps corps, Location location, Reader *reader) {
    if (setup->corps_count == CORPS_LIMIT) {
        diagnose(reader->diagnostics, location, "the corps are over the limit of %d", CORPS_LIMIT);
        return 0;
    }
    setup->corps_ids[setup->corps_count] = corps.id;
    setup->corps[setup->corps_count] = corps;
    return setup->corps_count++;
}

void corps_read_list(const FieldSource *source, const Node *list) {
    Setup *setup = source->record;
    for (int i = 0; i < node_length(list); i++) {
        const Node *node = node_item(list, i);
        Corps corps = {0};
        fields_read_record(corps_list_fields, source, node, &corps);
        if (word_find_same(corps.id, setup->corps_ids) >= 0)
            diagnose(source->reader->diagnostics, node->location,
                     "duplicate corps \"%s\"; give each its own id", corps.id);
        add_corps(setup, corps, node->location, source->reader);
    }
    setup->listed_count = setup->corps_count;
}

// A tidy file leaves out the corps and levels that follow from the units. It keeps each side, so
// that a corps outlasts its last unit in the editor.
json_t *corps_write_list(const FieldOwner *owner) {
    const Setup *setup = owner->record;
    json_t *list = json_array();
    for (int i = 0; i < (owner->tidy ? setup->listed_count : setup->corps_count); i++) {
        Corps corps = setup->corps[i];
        if (!owner->tidy)
            corps.level = corps_demoralization_level(owner->scenario, i);
        append(list, fields_write_record(corps_list_fields, owner, &corps));
    }
    return list;
}

// Combat units that name no corps form one, named after their side. A leader then leads them all.
static int corps_of(const Scenario *scenario, Setup *setup, int unit, const Node *node,
                    Reader *reader) {
    const char *id = counter_of(scenario, unit)->corps_id;
    const Node *named = node_get(node, "corps");
    int side = side_of(scenario, unit);
    if (!id && !is_combat(scenario, unit))
        return NO_CORPS;
    id = id ? id : scenario->sides[side];
    int corps = word_find(id, setup->corps_ids);
    if (corps < 0)
        corps =
            add_corps(setup, (Corps){.id = id, .name = id, .side = side}, node->location, reader);
    if (setup->corps[corps].side == enemy_of(side))
        diagnose(reader->diagnostics, (named ? named : node)->location,
                 "corps \"%s\" is on the other side; name another", id);
    else
        setup->corps[corps].side = side;
    return corps;
}

// A unit that names no division is one by itself.
static int division_of(const Scenario *scenario, int unit) {
    const char *id = counter_of(scenario, unit)->division_id;
    for (int other = 0; id && other < unit; other++) {
        const char *others = counter_of(scenario, other)->division_id;
        if (others && side_of(scenario, other) == side_of(scenario, unit) && word_is(id, others))
            return other;
    }
    return unit;
}

void corps_organize(const Scenario *scenario, Setup *setup, const Node *root, Reader *reader) {
    for (int unit = 0; unit < scenario->piece_count; unit++) {
        Counter *counter = (Counter *)scenario->counters + unit;
        counter->division = division_of(scenario, unit);
        counter->corps =
            corps_of(scenario, setup, unit, node_item(node_get(root, "units"), unit), reader);
        setup->led[side_of(scenario, unit)] |= !is_combat(scenario, unit);
    }
    for (int i = 0; i < setup->listed_count; i++) {
        Corps *corps = &setup->corps[i];
        if (corps->side == NO_SIDE)
            diagnose(reader->diagnostics, node_item(node_get(root, "corps"), i)->location,
                     "no unit belongs to corps \"%s\"; remove it", corps->id);
        corps->side = max(SIDE_FIRST, corps->side); // the reader goes on, to find other faults
    }
}

// It is taken from the scenario's own file, so that no correction moves it.
int corps_full_strength(const Scenario *scenario, int corps) {
    int strength = 0;
    for (int index = 0; index < scenario->piece_count; index++) {
        const Unit *unit = &scenario->stated->units[index];
        if (counter_of(scenario, index)->corps == corps && is_combat(scenario, index))
            strength += unit->strength + unit->lost - unit->regained;
    }
    return strength;
}

int corps_demoralization_level(const Scenario *scenario, int corps) {
    int stated = scenario->setup->corps[corps].level;
    return stated > 0 ? stated
                      : max(1, min(POINT_LIMIT, (corps_full_strength(scenario, corps) + 1) / 2));
}
