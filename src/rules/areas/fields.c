// The fields of a state.
#include "rules/areas/areas.h"

static int first_side(const Scenario *scenario, const State *state, int piece) {
    return scenario->setup->first;
}

// Only one step is ever pending, so a file has its name in place of a list.
static void read_step(const FieldSource *source, const Node *node) {
    if (read_scalar(source->reader, node))
        read_pending(source, node);
}

static json_t *write_step(const FieldOwner *owner) {
    return is_over(owner->state) ? NULL
                                 : json_string(state_step(owner->scenario, owner->state)->name);
}

static Site *read_site(const FieldSource *source, const Node *node) {
    return site_at(source->state,
                   read_argument(source->reader, node, &argument_area, source->scenario, 0));
}

static void read_held(const FieldSource *source, const Node *node) {
    const Node *held[SIDE_COUNT];
    read_by_side(source->reader, source->scenario, node, held);
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < node_length(held[side]); i++)
            read_site(source, node_item(held[side], i))->holder = (int16_t)side;
}

static json_t *write_held(const FieldOwner *owner) {
    json_t *held = json_object();
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *list = json_array();
        EACH_AREA(area, owner->state)
            if (site_at(owner->state, area)->holder == side)
                append(list, json_string(owner->scenario->areas->ids[area]));
        put_filled(held, owner->scenario->sides[side], list);
    }
    return held;
}

static void read_marked(const FieldSource *source, const Node *list, int mark) {
    for (int i = 0; i < node_length(list); i++)
        read_site(source, node_item(list, i))->marks |= mark;
}

static json_t *write_marked(const FieldOwner *owner, int mark) {
    json_t *list = json_array();
    EACH_AREA(area, owner->state)
        if (site_at(owner->state, area)->marks & mark)
            append(list, json_string(owner->scenario->areas->ids[area]));
    return list;
}

static void read_attacked(const FieldSource *source, const Node *node) {
    read_marked(source, node, ATTACKED);
}

static json_t *write_attacked(const FieldOwner *owner) {
    return write_marked(owner, ATTACKED);
}

static void read_probed(const FieldSource *source, const Node *node) {
    read_marked(source, node, PROBED);
}

static json_t *write_probed(const FieldOwner *owner) {
    return write_marked(owner, PROBED);
}

const Field areas_state_fields[] = {
    TURN_FIELD,
    TO_PLAY_FIELD("side", first_side),
    {"pending", .read = read_step, .write = write_step, .passing = true},
    {"battle", .read = areas_read_battle, .write = areas_write_battle, .passing = true},
    {"at", .within = "ride", KEPT_IN(State, ride.at), .argument = &argument_area,
     .standard = NO_AREA, .passing = true},
    {"to", .within = "ride", KEPT_IN(State, ride.to), .argument = &argument_area,
     .standard = NO_AREA, .passing = true},
    {"markers", .read = areas_read_markers, .write = areas_write_markers},
    {"held", .read = read_held, .write = write_held},
    {"attacked", .read = read_attacked, .write = write_attacked, .passing = true},
    {"probed", .read = read_probed, .write = write_probed, .passing = true},
    {"cut-off", KEPT_IN(State, cuts), .by_side = true, .max = COUNT_LIMIT},
    WINNER_FIELD,
    {0}};
