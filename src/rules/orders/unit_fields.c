// The table of a unit's fields, and the functions that unit.h names.
#include "rules/orders/orders.h"

// A commander is never lost.
static void read_at(const FieldSource *source, const Node *node) {
    Unit *unit = source->record;
    bool lost = is_combat(source->scenario, source->piece) && node && node->text &&
                word_is(node->text, "destroyed");
    unit->at =
        read_argument(source->reader, lost ? NULL : node, &argument_hex, source->scenario, NO_CELL);
}

static int facing_the_enemy(const Scenario *scenario, const State *state, int piece) {
    return (side_of(scenario, piece) == SIDE_FIRST ? 12 : 6) -
           grid_of(scenario)->layout.flat_topped;
}

static int range_of_rank(const Scenario *scenario, const State *state, int piece) {
    static const int ranges[TYPE_COUNT] = {
        [LINE_COMMANDER] = 3, [WING_COMMANDER] = 6, [OVERALL_COMMANDER] = 8};
    return ranges[type_of(scenario, piece)];
}

static int present_commander(const Scenario *scenario, const State *state, int piece) {
    return state->units[piece].commander;
}

// Only the field's `form_types` have such a superior, who is of the type in its `of`.
static int read_superior(const Field *field, const FieldSource *source, const Node *node,
                         int fallback) {
    const Scenario *scenario = source->scenario;
    if (!node)
        return fallback;
    int named = read_argument(source->reader, node, &argument_piece, scenario, NO_UNIT),
        rank = field->of >> WING_COMMANDER & 1 ? WING_COMMANDER : LINE_COMMANDER;
    bool follows = field->form_types >> type_of(scenario, source->piece) & 1;
    if (named == NO_UNIT || (follows && type_of(scenario, named) == rank &&
                             side_of(scenario, named) == side_of(scenario, source->piece)))
        return named;
    diagnose(source->reader->diagnostics, node->location,
             follows ? "name a %s of the same side" : "this unit is not under a %s; leave this out",
             orders_type_names[rank]);
    return NO_UNIT;
}

static int read_home(const Field *field, const FieldSource *source, const Node *node,
                     int fallback) {
    return node && node->text && word_is(node->text, "nobody")
               ? NO_UNIT
               : read_superior(field, source, node, fallback);
}

static json_t *write_superior(const Field *field, const Scenario *scenario, int superior) {
    return json_string(superior == NO_UNIT ? "nobody" : scenario->piece_ids[superior]);
}

static const FieldKind field_superior = {NULL, read_superior, write_superior},
                       field_home = {NULL, read_home, write_superior};

// NULL for anyone but a line commander.
static Line *line_to_read(const FieldSource *source) {
    return type_of(source->scenario, source->piece) == LINE_COMMANDER
               ? line_of(source->scenario, source->state, source->piece)
               : NULL;
}

static const Line *line_to_write(const FieldOwner *owner) {
    return line_of(owner->scenario, owner->state, owner->piece);
}

static void read_order(const FieldSource *source, const Node *node) {
    if (line_to_read(source))
        line_to_read(source)->order = orders_read_order(source, node);
}

static json_t *write_order(const FieldOwner *owner) {
    return orders_write_order(owner, &line_to_write(owner)->order);
}

static void read_delayed(const FieldSource *source, const Node *list) {
    Line *line = line_to_read(source);
    if (line && node_length(list) > DELAY_LIMIT)
        diagnose(source->reader->diagnostics, list->location, "at most %d orders can be delayed",
                 DELAY_LIMIT);
    for (int i = 0; line && i < min(node_length(list), DELAY_LIMIT); i++)
        line->delayed[i] = orders_read_order(source, node_item(list, i));
}

static json_t *write_delayed(const FieldOwner *owner) {
    const Order *delayed = line_to_write(owner)->delayed;
    json_t *list = json_array();
    for (int i = 0; i < DELAY_LIMIT && delayed[i].kind != NO_ORDER; i++)
        append(list, orders_write_order(owner, &delayed[i]));
    return list;
}

static void read_waiting(const FieldSource *source, const Node *node) {
    if (line_to_read(source))
        line_to_read(source)->waiting = orders_read_order(source, node);
}

static json_t *write_waiting(const FieldOwner *owner) {
    return orders_write_order(owner, &line_to_write(owner)->waiting);
}

static void read_tried(const FieldSource *source, const Node *node) {
    if (line_to_read(source))
        line_to_read(source)->tried = orders_read_order(source, node);
}

static json_t *write_tried(const FieldOwner *owner) {
    return orders_write_order(owner, &line_to_write(owner)->tried);
}

static void read_line_marks(const FieldSource *source, const Node *node) {
    if (line_to_read(source))
        line_to_read(source)->marks = read_marks(source->reader, node, orders_line_mark_names);
}

static json_t *write_line_marks(const FieldOwner *owner) {
    return from_marks(line_to_write(owner)->marks, orders_line_mark_names);
}

const Field orders_unit_fields[] = {UNIT_FIELDS(ORDERS_UNIT)};
