// A state from a scenario's `units` and `state`.
#include "rules/brigades/brigades.h"

enum { MOVE_LIMIT = 60, FIRE_POINT_LIMIT = 1000000 };

static int16_t read_unit_name(const Scenario *scenario, const Node *node, const char *key,
                              Reader *reader) {
    return (int16_t)read_argument(reader, node_get(node, key), &argument_piece, scenario, NO_UNIT);
}

// What a unit has done and suffered in the turn under way.
static void read_turn(const Scenario *scenario, State *state, int index, const Node *node,
                      Reader *reader) {
    Unit *unit = &state->units[index];
    read_mapping(reader, node,
                 WORDS("left", "at-contact", "lost", "shot", "incoming", "from", "aims-at",
                       "charges", "clash", "role", "lends"));
    unit->left = read_inches(reader, node_get(node, "left"), 0, MOVE_LIMIT, 0);
    unit->rating =
        (int16_t)read_keyword(reader, node_get(node, "at-contact"), "effectiveness",
                              brigades_rating_names, effectiveness_of(scenario, state, index));
    unit->lost = (int16_t)read_number(reader, node_get(node, "lost"), 0, STAND_LIMIT, 0);
    unit->shot = (int16_t)read_number(reader, node_get(node, "shot"), 0, STAND_LIMIT, 0);
    unit->incoming = read_hundredths(reader, node_get(node, "incoming"), FIRE_POINT_LIMIT, 0);
    unit->shooter = read_unit_name(scenario, node, "from", reader);
    unit->aim = read_unit_name(scenario, node, "aims-at", reader);
    unit->target = read_unit_name(scenario, node, "charges", reader);
    unit->clash = read_unit_name(scenario, node, "clash", reader);
    unit->role =
        (int16_t)read_keyword(reader, node_get(node, "role"), "role", brigades_role_names, NO_ROLE);
    unit->lent = (int16_t)read_number(reader, node_get(node, "lends"), 0, STAND_LIMIT, 0);
}

static void read_formation(Unit *unit, const Node *node, Reader *reader) {
    const Node *formation = node_get(node, "formation"), *limbered = node_get(node, "limbered");
    const char *const *names = brigades_change_names;
    int named = read_keyword(
        reader, formation, "formation",
        WORDS(names[0], names[1], names[2], names[3], names[LIMBERED], names[UNLIMBER]), LINE);
    named = read_flag(reader, limbered, false) ? LIMBERED : named;
    if (named != LINE && (named >= LIMBERED ? !is_battery(unit) : !is_brigade(unit)))
        diagnose(reader->diagnostics, (formation ? formation : limbered)->location,
                 "%s cannot be %s%s; leave this out", brigades_type_names[unit->type],
                 named < LIMBERED ? "in " : "", names[named]);
    else
        unit->formation = (int16_t)(named == UNLIMBER ? LINE : named);
}

static void read_refused(Unit *unit, const Node *node, Reader *reader) {
    const Node *left = node_get(node, "refused-left"), *right = node_get(node, "refused-right");
    const Node *end = right ? right : left;
    int stands = read_number(reader, end, 0, STAND_LIMIT, 0), rest = unit->stands - stands;
    if (!end || stands == 0)
        return;
    int ranks = unit->formation == SUPPORTED_LINE ? 2 : 1;
    if ((left && right) || !is_brigade(unit) || in_column(unit))
        diagnose(reader->diagnostics, end->location,
                 "only a line refuses stands, and only at one end");
    else if (rest < ranks || rest % ranks != 0)
        diagnose(reader->diagnostics, end->location,
                 "leave at least one stand in line, and in a supported line two full ranks");
    else if ((unit->marks & FOLDED) && stands > rest / ranks)
        diagnose(reader->diagnostics, end->location,
                 "so many stands cannot be folded behind the rest");
    else
        unit->refused = (int16_t)(right ? stands : -stands);
}

static void read_unit(const Scenario *scenario, State *state, int index, const Node *node,
                      Reader *reader) {
    Unit *unit = &state->units[index];
    unit->type = (int16_t)read_keyword(reader, read_required(reader, node, "type"), "type",
                                       brigades_type_names, INFANTRY);
    const Node *stands =
        is_brigade(unit) ? read_required(reader, node, "stands") : node_get(node, "stands");
    unit->stands = (int16_t)read_number(reader, stands, 0, is_brigade(unit) ? STAND_LIMIT : 1, 1);
    unit->with = read_unit_name(scenario, node, "attached", reader);
    unit->marks = read_marks(reader, node_get(node, "marks"), brigades_mark_names);
    if (read_flag(reader, node_get(node, "disordered"), false) ||
        read_flag(reader, node_get(node, "silenced"), false))
        unit->marks |= DISORDERED;
    unit->marks |= read_flag(reader, node_get(node, "damaged"), false) ? DAMAGED : 0;
    unit->marks |= node_get(node, "arrives") ? WAITING : 0;
    read_formation(unit, node, reader);
    read_refused(unit, node, reader);
    bool rides_along = unit->type == LEADER && unit->with != NO_UNIT;
    const Node *at = unit->stands > 0 && !rides_along ? read_required(reader, node, "at") : NULL;
    unit->shape.at = read_table_place(reader, at, scenario->table);
    int homeward = side_of(scenario, index) == SIDE_FIRST ? 0 : HALF_TURN;
    unit->facing = read_degrees(reader, node_get(node, "facing"), homeward);
    unit->facing = unit->stands > 0 && unit->type != LEADER ? unit->facing : 0;
    brigades_reshape(scenario, unit);
    read_turn(scenario, state, index, node_get(node, "turn"), reader);
}

static bool may_lead(const Scenario *scenario, const State *state, int unit, int leader) {
    return state->units[leader].type == LEADER && are_friends(scenario, unit, leader) &&
           !brigades_leads(scenario, unit, leader);
}

static void check_unit(const Scenario *scenario, const State *state, int index, const Node *node,
                       Reader *reader) {
    const Unit *unit = &state->units[index];
    const Node *leader = node_get(node, "leader"), *at = node_get(node, "at");
    int named = scenario->setup->profiles[index].leader;
    if (leader && named != NO_UNIT && !may_lead(scenario, state, index, named))
        diagnose(reader->diagnostics, leader->location,
                 "name a leader of the same side, who is not under this one");
    if (unit->type == LEADER && unit->with != NO_UNIT &&
        !(is_brigade(&state->units[unit->with]) &&
          is_friendly_body(scenario, state, index, unit->with)))
        diagnose(reader->diagnostics, node->location,
                 "a leader can be attached only to a brigade of his side that is on the table");
    if (!at || unit->stands == 0 || unit->type == LEADER)
        return;
    if (!brigades_on_table(scenario, &unit->shape))
        diagnose(reader->diagnostics, at->location,
                 "part of this unit is off the table; its place is the middle of its front edge");
    int other = takes_room(unit) ? brigades_overlapped(state, index, &unit->shape, TOUCH) : NO_UNIT;
    if (other != NO_UNIT && other < index)
        diagnose(reader->diagnostics, at->location, "this unit overlaps \"%s\"; move one of them",
                 scenario->roster[other].name);
}

static void read_holders(const Scenario *scenario, State *state, const Node *list, Reader *reader) {
    if (list && node_length(list) != scenario->setup->objective_count)
        diagnose(reader->diagnostics, list->location, "name a side or nobody for each objective");
    for (int i = 0; i < scenario->setup->objective_count; i++)
        state->holders[i] = (int8_t)read_side_or_nobody(
            reader, scenario, i < node_length(list) ? node_item(list, i) : NULL);
    if (!list)
        brigades_take_objectives(scenario, state, NULL);
}

static void read_progress(const Scenario *scenario, State *state, const Node *node,
                          Reader *reader) {
    read_mapping(reader, node, WORDS("turn", "to-play", "pending", "held", "winner"));
    const Node *pending = node_get(node, "pending"), *winner = node_get(node, "winner");
    state->winner = (int16_t)read_side_or_nobody(reader, scenario, winner);
    state->turn = (int16_t)read_number(reader, node_get(node, "turn"), 1, scenario->turn_limit, 1);
    state->active = (int16_t)read_argument(reader, node_get(node, "to-play"), &argument_side,
                                           scenario, scenario->setup->first);
    read_holders(scenario, state, node_get(node, "held"), reader);
    if (pending)
        frames_read(&state->pending, brigades_frame_kinds, scenario, pending, reader);
    else if (!winner && reader->diagnostics->count == 0)
        brigades_begin_turn(scenario, state, NULL);
}

void brigades_read_state(const Scenario *scenario, const Node *root, State *state, Reader *reader) {
    const Node *units = node_get(root, "units");
    state->unit_count = (int16_t)scenario->piece_count;
    state->trial = NO_TRIAL;
    int diagnostics = reader->diagnostics->count;
    EACH_UNIT(unit, state)
        read_unit(scenario, state, unit, node_item(units, unit), reader);
    bool sound = reader->diagnostics->count ==
                 diagnostics; // or a place that could not be read would overlap others
    EACH_UNIT(unit, state) {
        if (sound)
            check_unit(scenario, state, unit, node_item(units, unit), reader);
        if (takes_room(&state->units[unit]))
            brigades_place(scenario, state, unit, &state->units[unit]);
    }
    read_progress(scenario, state, node_get(root, "state"), reader);
}
