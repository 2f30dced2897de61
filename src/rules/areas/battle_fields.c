// The battle under way and the markers, as a file has them.
#include "rules/areas/areas.h"

const Node *areas_top_or_state(const Node *root, const char *key) {
    return node_get(node_get(root, key) ? root : node_get(root, "state"), key);
}

static const Node *given_once(const FieldSource *source, const Node *under_state, const char *key) {
    const Node *node = areas_top_or_state(source->root, key);
    if (under_state && node != under_state)
        diagnose(source->reader->diagnostics, node->location,
                 "\"%s\" is also under \"state\"; give it once", key);
    return node;
}

static void read_by_position(const FieldSource *source, const Node *node, const ArgumentType *type,
                             int values[LINE_POSITIONS]) {
    read_mapping(source->reader, node, WORDS("left", "center", "right"));
    EACH_POSITION(position)
        values[position] =
            read_keyword(source->reader, node_get(node, areas_position_names[position]), type->name,
                         type->words, UNSTATED);
}

static void read_orders(const FieldSource *source, const Node *node) {
    read_by_position(source, node, &areas_argument_order, source->state->battle.orders);
}

static void read_targets(const FieldSource *source, const Node *node) {
    read_by_position(source, node, &areas_argument_position, source->state->battle.targets);
}

static json_t *write_orders(const FieldOwner *owner) {
    const Battle *battle = &owner->state->battle;
    json_t *orders = json_object();
    EACH_POSITION(position)
        if (battle->orders[position] != UNSTATED)
            put_string(orders, areas_position_names[position],
                       areas_order_names[battle->orders[position]]);
    return orders;
}

static json_t *write_targets(const FieldOwner *owner) {
    const Battle *battle = &owner->state->battle;
    json_t *targets = json_object();
    EACH_POSITION(position)
        if (battle->orders[position] != HOLD && battle->targets[position] != UNSTATED)
            put_string(targets, areas_position_names[position],
                       areas_position_names[battle->targets[position]]);
    return targets;
}

static int last_round(const Scenario *scenario, const State *state, int piece) {
    return scenario->setup->rounds;
}

static bool attacker_has_no_foot(const Scenario *scenario, const State *state, int piece) {
    return areas_force(scenario, state, state->battle.area, state->active).foot == 0;
}

static const Field battle_fields[] = {
    {"area", KEPT_IN(State, battle.area), .argument = &argument_area, .standard = NO_AREA,
     .required = true},
    {"attacker", KEPT_IN(State, active), .argument = &argument_side, .required = true},
    {"round", KEPT_IN(State, battle.round), .min = 1, .max_of = last_round, .standard = 1,
     .always = true},
    {"orders", .read = read_orders, .write = write_orders},
    {"targets", .read = read_targets, .write = write_targets},
    {"driven", KEPT_IN(State, battle.driven), .max = COUNT_LIMIT},
    {"tried", KEPT_IN(State, battle.tried), .argument = &areas_argument_pair},
    {"combined", KEPT_IN(State, battle.combined), .kind = &field_flag},
    {"mounted", KEPT_IN(State, battle.mounted), .kind = &field_flag, .standard = true,
     .applies = attacker_has_no_foot},
    {"position", KEPT_IN(State, battle.position), .words = areas_position_names},
    {0}};

void areas_read_battle(const FieldSource *source, const Node *node) {
    const Node *battle = given_once(source, node, "battle");
    if (battle)
        fields_read_record(battle_fields, source, battle, source->state);
}

json_t *areas_write_battle(const FieldOwner *owner) {
    const State *opening = owner->scenario->opening;
    if (owner->state->battle.area == NO_AREA)
        return NULL;
    json_t *battle = fields_write_record(battle_fields, owner, owner->state);
    // Even an empty `orders` says that the time to mark a line has passed.
    if (!json_object_get(battle, "orders") && step_of(opening) == STEP_ORDERS &&
        areas_may_mark(owner->scenario, opening))
        put(battle, "orders", json_object());
    return battle;
}

typedef struct {
    int area, toward, side, kind;
} Marker;

static const ArgumentType argument_marker = {.name = "marker", .words = areas_marker_names};

static const Field marker_fields[] = {
    {"area", KEPT_IN(Marker, area), .argument = &argument_area, .standard = NO_AREA,
     .required = true},
    {"border", KEPT_IN(Marker, toward), .argument = &argument_area, .standard = NO_AREA,
     .required = true},
    {"side", KEPT_IN(Marker, side), .argument = &argument_side, .required = true},
    {"kind", KEPT_IN(Marker, kind), .argument = &argument_marker, .required = true},
    {0}};

// The sites do not count their pieces until the state is completed.
static bool has_both_sides(const Scenario *scenario, const State *state, int area) {
    bool there[SIDE_COUNT] = {false};
    EACH_UNIT(unit, state)
        there[side_of(scenario, unit)] |= area_of(state, unit) == area;
    return there[SIDE_FIRST] && there[SIDE_SECOND];
}

static void read_marker(const FieldSource *source, const Node *node) {
    const Scenario *scenario = source->scenario;
    State *state = source->state;
    Diagnostics *diagnostics = source->reader->diagnostics;
    Marker marker = {0};
    fields_read_record(marker_fields, source, node, &marker);
    if (marker.area == NO_AREA || marker.toward == NO_AREA)
        return;
    const Border *border = border_between(scenario, marker.area, marker.toward);
    int bit = 1 << marker.kind;
    if (!border)
        diagnose(diagnostics, node_get(node, "border")->location,
                 "\"%s\" does not border \"%s\"; name one of its neighbours",
                 scenario->areas->ids[marker.toward], scenario->areas->ids[marker.area]);
    else if (!rule_on(scenario, bit == DEFENDED ? RULE_DEFENDED : RULE_ARROW))
        return; // so that one position can be tried with the house rule on and off
    else if ((bit & LINE_MARKS) &&
             (marker.area != state->battle.area || marker.side == state->active))
        diagnose(diagnostics, node->location,
                 "only the defender in a battle marks a line; use defended, or give the battle");
    else if (!(bit & LINE_MARKS) && !has_both_sides(scenario, state, marker.area))
        diagnose(diagnostics, node->location,
                 "a marker stays only in an area that both sides occupy; leave it out");
    else
        *markers_on(state, border->index, marker.side) |= bit;
}

void areas_read_markers(const FieldSource *source, const Node *node) {
    const Node *list = given_once(source, node, "markers");
    for (int i = 0; i < node_length(list); i++)
        read_marker(source, node_item(list, i));
}

static void write_border(const FieldOwner *owner, int area, const Border *border, json_t *list) {
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int kind = 0; areas_marker_names[kind]; kind++)
            if (*markers_on(owner->state, border->index, side) >> kind & 1)
                append(list, fields_write_record(marker_fields, owner,
                                                 &(Marker){area, border->neighbour, side, kind}));
}

json_t *areas_write_markers(const FieldOwner *owner) {
    json_t *list = json_array();
    EACH_AREA(area, owner->state)
        EACH_BORDER(border, owner->scenario, area)
            write_border(owner, area, border, list);
    return list;
}
