// The fields of a scenario and of a state.
#include "rules/corps/corps.h"

static const char *const start_hours[] = {"4", "8", "10", "12", "14", "16", "18", "20", "24", NULL};

static int read_hour(const Field *field, const FieldSource *source, const Node *node,
                     int fallback) {
    return read_keyword(source->reader, node, field->key, start_hours, fallback);
}

static json_t *write_hour(const Field *field, const Scenario *scenario, int slot) {
    int hour = 0;
    word_number(start_hours[slot], &hour);
    return json_integer(hour);
}

// It is kept as the turn of the day.
static const FieldKind field_hour = {NULL, read_hour, write_hour};

static int side_named(const Scenario *scenario, const char *id) {
    int side = word_find(id, scenario->sides);
    return side < 0 ? 0 : 1 << side;
}

static int the_french(const Scenario *scenario, const State *state, int piece) {
    return side_named(scenario, "french");
}

static int the_prussians(const Scenario *scenario, const State *state, int piece) {
    return side_named(scenario, "prussian");
}

const Field corps_terms[] = {
    FIRST_SIDE_FIELD("Moves first"),
    {"hour", KEPT_IN(Setup, first_slot), .kind = &field_hour, .standard = 1, .always = true,
     .label = "Hour of the first turn", .choices = start_hours},
    STARTING_POINTS_FIELD,
    {"morale-track", KEPT_IN(Setup, tracked), .kind = &field_sides, .default_of = the_french,
     .always = true, .label = "Has morale tracks"},
    {"line", KEPT_IN(Setup, linear), .kind = &field_sides, .default_of = the_prussians,
     .always = true, .label = "May fight in line"},
    {"corps", .read = corps_read_list, .write = corps_write_list, .label = "Corps",
     .parts = corps_list_fields},
    {0}};

const Field corps_objective_fields[] = {
    OBJECTIVE_PLACE_FIELD(&argument_hex), OBJECTIVE_POINTS_FIELD, {0}};

static const Field track_fields[] = {
    {"casualties", KEPT_IN(Track, casualties), .max = COUNT_LIMIT},
    {"fatigue", KEPT_IN(Track, fatigue), .max = COUNT_LIMIT},
    {"marches", KEPT_IN(Track, marches), .max = TURNS_A_DAY},
    {"marks", KEPT_IN(Track, marks), .kind = &field_marks, .words = corps_track_marks},
    {0}};

static void read_tracks(const FieldSource *source, const Node *tracks) {
    for (int i = 0, count = read_pairs(source->reader, tracks); i < count; i++) {
        int corps = read_argument(source->reader, node_key(tracks, i), &corps_argument_corps,
                                  source->scenario, NO_CORPS);
        if (corps != NO_CORPS)
            fields_read_record(track_fields, source, node_value(tracks, i),
                               track_to_change(source->state, corps));
    }
}

static json_t *write_tracks(const FieldOwner *owner) {
    json_t *tracks = json_object();
    for (int corps = 0; corps < owner->state->corps_count; corps++)
        put_filled(tracks, owner->scenario->setup->corps_ids[corps],
                   fields_write_record(track_fields, owner, track_of(owner->state, corps)));
    return tracks;
}

static void read_held(const FieldSource *source, const Node *node) {
    const Node *lists[SIDE_COUNT];
    read_by_side(source->reader, source->scenario, node, lists);
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < node_length(lists[side]); i++) {
            Cell cell = read_argument(source->reader, node_item(lists[side], i), &argument_hex,
                                      source->scenario, 0);
            spot_to_change(source->state, cell)->holder = (int8_t)side;
        }
}

static json_t *write_held(const FieldOwner *owner) {
    const Scenario *scenario = owner->scenario;
    json_t *held = json_object();
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *cells = json_array();
        for (Cell cell = 0; cell < grid_of(scenario)->cell_count; cell++)
            if (spot_at(owner->state, cell)->holder == side)
                append(cells, argument_to_json(&argument_hex, scenario, cell));
        put_filled(held, scenario->sides[side], cells);
    }
    return held;
}

static void read_assaulted(const FieldSource *source, const Node *list) {
    if (node_length(list) > FIGHT_HEXES)
        diagnose(source->reader->diagnostics, list->location, "an assault covers at most %d hexes",
                 FIGHT_HEXES);
    for (int i = 0; i < FIGHT_HEXES; i++)
        source->state->fight.hexes[i] =
            read_argument(source->reader, i < node_length(list) ? node_item(list, i) : NULL,
                          &argument_hex, source->scenario, NO_CELL);
}

static json_t *write_assaulted(const FieldOwner *owner) {
    const Cell *hexes = owner->state->fight.hexes;
    json_t *list = json_array();
    for (int i = 0; i < FIGHT_HEXES && hexes[i] != NO_CELL; i++)
        append(list, argument_to_json(&argument_hex, owner->scenario, hexes[i]));
    return list;
}

static int first_side(const Scenario *scenario, const State *state, int piece) {
    return scenario->setup->first;
}

const Field corps_state_fields[] = {
    TURN_FIELD,
    TO_PLAY_FIELD("to-play", first_side),
    PENDING_FIELD,
    {"tracks", .read = read_tracks, .write = write_tracks},
    {"held", .read = read_held, .write = write_held},
    {"hexes", "assault", .read = read_assaulted, .write = write_assaulted, .passing = true},
    {"result", "assault", KEPT_IN(State, fight.result), .words = corps_result_names,
     .standard = NO_RESULT, .passing = true},
    {"renewed", "assault", KEPT_IN(State, fight.renewed), .kind = &field_flag, .passing = true},
    WINNER_FIELD,
    {0}};
