// The fields of a scenario's terms, of its objectives and of a state.
#include "rules/orders/orders.h"

enum { USUAL_BREAK = 40 };

static int all_rows(const Scenario *scenario, const State *state, int side) {
    return grid_of(scenario)->layout.rows;
}

static int half_the_rows(const Scenario *scenario, const State *state, int side) {
    return grid_of(scenario)->layout.rows / 2;
}

const Field orders_terms[] = {
    FIRST_SIDE_FIELD("Acts first"),
    {"zone", KEPT_IN(Setup, zone), .by_side = true, .max_of = all_rows, .default_of = half_the_rows,
     .always = true, .label = "Rows held at the start", .usual = "half"},
    {"breaks-at", KEPT_IN(Setup, breaks_at), .by_side = true, .min = 1, .max = 100,
     .standard = USUAL_BREAK, .always = true, .label = "Breaks at a percentage lost"},
    STARTING_POINTS_FIELD,
    {0}};

const Field orders_objective_fields[] = {
    OBJECTIVE_PLACE_FIELD(&argument_hex), OBJECTIVE_POINTS_FIELD, {0}};

int orders_village_objectives(const Scenario *scenario, Objective *objectives) {
    int count = 0;
    for (Cell cell = 0; cell < grid_of(scenario)->cell_count && count < OBJECTIVE_LIMIT; cell++)
        if (scenario->hexes->ground[cell] == VILLAGE)
            objectives[count++] = (Objective){.at = cell, .points = 1, .side = -1};
    return count;
}

// The hexes outside its own zone that each side has taken, and holds `still` or has lost again.
static void read_holdings(const FieldSource *source, const Node *node, bool still) {
    const Node *lists[SIDE_COUNT];
    read_by_side(source->reader, source->scenario, node, lists);
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < node_length(lists[side]); i++) {
            Spot *spot =
                spot_at(source->state, read_argument(source->reader, node_item(lists[side], i),
                                                     &argument_hex, source->scenario, 0));
            spot->held_by |= 1 << side;
            if (still)
                take_spot(spot, side);
        }
}

static json_t *write_holdings(const Scenario *scenario, const State *state, bool still) {
    json_t *held = json_object();
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *cells = json_array();
        for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
            if (spot_at(state, cell)->held_by >> side & 1 &&
                (spot_at(state, cell)->holder == side) == still &&
                orders_starting_holder(scenario, cell) != side)
                append(cells, argument_to_json(&argument_hex, scenario, cell));
        put_filled(held, scenario->sides[side], cells);
    }
    return held;
}

static void read_held(const FieldSource *source, const Node *node) {
    read_holdings(source, node, true);
}

static json_t *write_held(const FieldOwner *owner) {
    return write_holdings(owner->scenario, owner->state, true);
}

static void read_lost(const FieldSource *source, const Node *node) {
    read_holdings(source, node, false);
}

static json_t *write_lost(const FieldOwner *owner) {
    return write_holdings(owner->scenario, owner->state, false);
}

// A file does not say whose turn it is, since that follows from the phase.
const Field orders_state_fields[] = {
    TURN_FIELD,
    PENDING_FIELD,
    {"chits", KEPT_IN(State, chits), .max = DIE_FACES, .passing = true},
    {"held", .read = read_held, .write = write_held},
    {"lost", .read = read_lost, .write = write_lost},
    WINNER_FIELD,
    {0}};
