// Reads and writes those fields of a unit that are not one number.
#include "rules/corps/corps.h"

#include <string.h>

static bool is_alive(const Scenario *scenario, const State *state, int unit) {
    return state->units[unit].strength > 0;
}

static bool is_in_line(const Scenario *scenario, const State *state, int unit) {
    return state->units[unit].front != IN_COLUMN;
}

static int loss_limit(const Scenario *scenario, const State *state, int unit) {
    return is_combat(scenario, unit) ? COUNT_LIMIT : 0;
}

static int own_losses(const Scenario *scenario, const State *state, int unit) {
    return state->units[unit].lost;
}

// A second hex is read with the formation.
static void read_at(const FieldSource *source, const Node *node) {
    Unit *unit = source->record;
    if (node && node->text && word_is(node->text, "destroyed"))
        unit->strength = 0;
    else if (node_length(node) > 0)
        unit->at = read_argument(source->reader, node_item(node, 0), &argument_hex,
                                 source->scenario, NO_CELL);
}

static json_t *write_at(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    if (unit->strength == 0)
        return json_string("destroyed");
    json_t *at = argument_to_json(&argument_hex, owner->scenario,
                                  unit->at == NO_CELL ? unit->entry : unit->at);
    return unit->other == NO_CELL
               ? at
               : json_pack("[oo]", at,
                           argument_to_json(&argument_hex, owner->scenario, unit->other));
}

static int usual_facing(const Scenario *scenario, int unit) {
    return side_of(scenario, unit) == SIDE_FIRST ? 12 : 6;
}

// The unit stays in column unless its line has a sound shape.
static void read_line(const FieldSource *source, const Node *formation, int hour, Reader *reader) {
    const Scenario *scenario = source->scenario;
    const Node *at = node_get(source->mapping, "at"), *facing = node_get(source->mapping, "facing");
    Unit *unit = source->record;
    int front = corps_front_at(scenario, hour);
    Cell other = node_length(at) > 1
                     ? read_argument(reader, node_item(at, 1), &argument_hex, scenario, NO_CELL)
                     : NO_CELL;
    if (type_of(scenario, source->piece) != INFANTRY ||
        !fights_in_line(scenario, side_of(scenario, source->piece)) || unit->arrives > 0) {
        diagnose(
            reader->diagnostics, formation->location,
            "a line is written on infantry that is on the field, of the side that \"line\" names (prussian, unless given)");
    } else if (front == IN_COLUMN) {
        diagnose(reader->diagnostics, (facing ? facing : formation)->location,
                 "a line faces a corner, and %d o'clock is a hexside; use the next hour", hour);
    } else if (other != NO_CELL &&
               corps_line_across(scenario, unit->at, other, front).front == IN_COLUMN) {
        diagnose(
            reader->diagnostics, at->location,
            "the hexes of a line lie side by side, across its facing; change one, or the facing");
    } else {
        unit->front = (int16_t)front;
        unit->other = other;
    }
}

// With the house rule off no line is formed, so one that is unsound is no fault.
static void read_formation(const FieldSource *source, const Node *node) {
    const Scenario *scenario = source->scenario;
    const Node *at = node_get(source->mapping, "at");
    Reader *reader = source->reader;
    Diagnostics ignored = {0};
    bool in_line = read_keyword(reader, node, "formation", WORDS("column", "line"), 0) == 1;
    int hour = read_argument(reader, node_get(source->mapping, "facing"), &argument_hour, scenario,
                             usual_facing(scenario, source->piece));
    if (node_length(at) > 1 + in_line || (at && node_length(at) == 0))
        diagnose(reader->diagnostics, at->location,
                 "a column stands in one hex, and a line in one or two");
    if (in_line && cell_of(source->state, source->piece) != NO_CELL)
        read_line(source, node, hour,
                  in_force(&scenario->book, RULE_LINE_DEPLOY) ? reader
                                                              : &(Reader){reader->arena, &ignored});
    diagnostics_free(&ignored);
}

static json_t *write_formation(const FieldOwner *owner) {
    return is_in_line(owner->scenario, owner->state, owner->piece) ? json_string("line") : NULL;
}

static json_t *write_facing(const FieldOwner *owner) {
    int hour = corps_facing_hour(owner->scenario, owner->state->units[owner->piece].front);
    return owner->tidy && hour == usual_facing(owner->scenario, owner->piece) ? NULL
                                                                              : json_integer(hour);
}

static void read_corps(const FieldSource *source, const Node *node) {
    ((Counter *)source->record)->corps_id = read_id(source->reader, node, NULL);
}

static json_t *write_corps(const FieldOwner *owner) {
    const Scenario *scenario = owner->scenario;
    const Counter *counter = owner->record;
    if (counter->corps == NO_CORPS)
        return NULL;
    const char *id = scenario->setup->corps_ids[counter->corps];
    bool usual = is_combat(scenario, owner->piece) &&
                 strcmp(id, scenario->sides[side_of(scenario, owner->piece)]) == 0;
    return owner->tidy && usual ? NULL : json_string(id);
}

static void read_division(const FieldSource *source, const Node *node) {
    ((Counter *)source->record)->division_id = read_id(source->reader, node, NULL);
}

static json_t *write_division(const FieldOwner *owner) {
    const Counter *counter = owner->record;
    return counter->division_id ? json_string(counter->division_id) : NULL;
}

const Field corps_unit_fields[] = {UNIT_FIELDS(CORPS_UNIT)};
const Field corps_counter_fields[] = {COUNTER_FIELDS(CORPS_COUNTER)};
