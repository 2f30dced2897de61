// An order as it stands in a file.
#include "rules/orders/orders.h"

static void read_kind(const FieldSource *source, const Node *node) {
    Order *order = source->record;
    order->kind = (int16_t)(ATTACK + read_keyword(source->reader, node, "order", orders_kind_names,
                                                  RESERVE - ATTACK));
}

static json_t *write_kind(const FieldOwner *owner) {
    const Order *order = owner->record;
    return json_string(orders_kind_names[order->kind - ATTACK]);
}

// A reserve has no hex.
static void read_at(const FieldSource *source, const Node *node) {
    Order *order = source->record;
    order->at =
        order->kind == RESERVE
            ? NO_CELL
            : read_argument(source->reader, read_required(source->reader, source->mapping, "at"),
                            &argument_hex, source->scenario, 0);
}

// The type of what a trigger is about, or NULL if the order watches nothing.
static const ArgumentType *watched_type(const Order *order) {
    return order->start == WHEN_ATTACKS                         ? &argument_piece
           : order->start > ON_TURN && order->start < TRIGGERED ? &argument_hex
                                                                : NULL;
}

// The start decides which of the keys after "when" an order needs, so they are read together.
static void read_start(const FieldSource *source, const Node *when) {
    static const char *const count_keys[] = {
        [ON_TURN] = "turn", [WHEN_NEAR] = "within", [TRIGGERED] = "rolls"};
    Order *order = source->record;
    Reader *reader = source->reader;
    const Node *node = source->mapping;
    order->start = (int16_t)read_keyword(reader, when, "trigger", orders_start_names,
                                         node_get(node, "turn") ? ON_TURN : AT_ONCE);
    if (count_keys[order->start])
        order->count = (int16_t)read_number(
            reader, read_required(reader, node, count_keys[order->start]), 1, TURN_LIMIT, 1);
    if (watched_type(order))
        order->watched = read_argument(reader, read_required(reader, node, "of"),
                                       watched_type(order), source->scenario, 0);
    if (order->start == WHEN_ATTACKS && type_of(source->scenario, order->watched) != LINE_COMMANDER)
        diagnose(reader->diagnostics, node->location,
                 "a trigger waits for the attack of a line commander; name one under \"of\"");
}

static json_t *write_when(const FieldOwner *owner) {
    const Order *order = owner->record;
    return order->start > ON_TURN ? json_string(orders_start_names[order->start]) : NULL;
}

static json_t *write_count(const Order *order, int start) {
    return order->start == start ? json_integer(order->count) : NULL;
}

static json_t *write_turn(const FieldOwner *owner) {
    return write_count(owner->record, ON_TURN);
}

static json_t *write_within(const FieldOwner *owner) {
    return write_count(owner->record, WHEN_NEAR);
}

static json_t *write_rolls(const FieldOwner *owner) {
    return write_count(owner->record, TRIGGERED);
}

static json_t *write_watched(const FieldOwner *owner) {
    const Order *order = owner->record;
    const ArgumentType *type = watched_type(order);
    return type ? argument_to_json(type, owner->scenario, order->watched) : NULL;
}

const Field orders_order_fields[] = {
    {"kind", .required = true, .read = read_kind, .write = write_kind, .label = "First order",
     .usual = "defend where he is", .choices = orders_kind_names,
     .form_types = 1 << LINE_COMMANDER},
    {"at", KEPT_IN(Order, at), .argument = &argument_hex, .standard = NO_CELL, .read = read_at,
     .label = "Its hex", .form_types = 1 << LINE_COMMANDER},
    {"after", KEPT_IN(Order, first), .argument = &argument_hex, .standard = NO_CELL},
    {"from", KEPT_IN(Order, from), .argument = &argument_hex, .standard = NO_CELL},
    {"width", KEPT_IN(Order, width), .min = 1, .max = WIDTH_LIMIT},
    {"when", .read = read_start, .write = write_when},
    {"turn", .write = write_turn},
    {"within", .write = write_within},
    {"rolls", .write = write_rolls},
    {"of", .write = write_watched},
    {"rolled", KEPT_IN(Order, rolled), .kind = &field_flag},
    {"accepted", KEPT_IN(Order, accepted), .kind = &field_flag},
    {0}};

Order orders_read_order(const FieldSource *source, const Node *node) {
    Order order = {0};
    if (!node)
        return order;
    fields_read_record(orders_order_fields, source, node, &order);
    if ((order.kind == RESERVE || order.kind == MOVE) && node_get(node, "after"))
        diagnose(source->reader->diagnostics, node->location,
                 "only an attack or a defence follows a move; leave out \"after\"");
    return order;
}

json_t *orders_write_order(const FieldOwner *owner, const Order *order) {
    return order->kind == NO_ORDER ? NULL : fields_write_record(orders_order_fields, owner, order);
}
