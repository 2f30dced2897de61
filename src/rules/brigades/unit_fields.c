// How the fields of unit.h stand in a file.
#include "rules/brigades/brigades.h"

enum { MOVE_LIMIT = 60, FIRE_POINT_LIMIT = 1000000 };

static int read_angle(const Field *field, const FieldSource *source, const Node *node,
                      int fallback) {
    return read_degrees(source->reader, node, fallback);
}

static json_t *write_angle(const Field *field, const Scenario *scenario, int value) {
    return from_hundredths(value);
}

static int read_length(const Field *field, const FieldSource *source, const Node *node,
                       int fallback) {
    return read_inches(source->reader, node, field->min, field->max, fallback);
}

static json_t *write_length(const Field *field, const Scenario *scenario, int value) {
    return inches_to_json(value);
}

static const FieldKind field_degrees = {NULL, read_angle, write_angle},
                       field_inches = {NULL, read_length, write_length};

static bool has_stands(const Scenario *scenario, const State *state, int piece) {
    return is_brigade(&state->units[piece]);
}

static bool has_a_front(const Scenario *scenario, const State *state, int piece) {
    return state->units[piece].stands > 0 && state->units[piece].type != LEADER;
}

static int facing_the_enemy(const Scenario *scenario, const State *state, int piece) {
    return side_of(scenario, piece) == SIDE_FIRST ? 0 : HALF_TURN;
}

// A brigade has no default, so its stands are always written.
static int usual_stands(const Scenario *scenario, const State *state, int piece) {
    return has_stands(scenario, state, piece) ? -1 : 1;
}

static void read_stands(const FieldSource *source, const Node *node) {
    Unit *unit = source->record;
    if (is_brigade(unit))
        read_required(source->reader, source->mapping, "stands");
    unit->stands =
        (int16_t)read_number(source->reader, node, 0, is_brigade(unit) ? STAND_LIMIT : 1, 1);
}

static void read_at(const FieldSource *source, const Node *node) {
    Unit *unit = source->record;
    bool rides_along = unit->type == LEADER && node_get(source->mapping, "attached");
    if (unit->stands > 0 && !rides_along)
        unit->shape.at =
            read_table_place(source->reader, read_required(source->reader, source->mapping, "at"),
                             source->scenario->table);
}

// An attached leader is written where he rides, so that he has a place if the user detaches him.
static json_t *write_at(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    if (owner->tidy && unit->type == LEADER && unit->with != NO_UNIT)
        unit = &owner->scenario->opening->units[owner->piece];
    return unit->stands > 0 ? table_place_to_json(unit->shape.at) : NULL;
}

// `limbered: yes` is another way to say `formation: limbered`.
static void read_formation(const FieldSource *source, const Node *node) {
    Unit *unit = source->record;
    const Node *limbered = node_get(source->mapping, "limbered");
    const char *const *names = brigades_change_names;
    int named = read_keyword(
        source->reader, node, "formation",
        WORDS(names[0], names[1], names[2], names[3], names[LIMBERED], names[UNLIMBER]), LINE);
    named = read_flag(source->reader, limbered, false) ? LIMBERED : named;
    if (named != LINE && (named >= LIMBERED ? !is_battery(unit) : !is_brigade(unit)))
        diagnose(source->reader->diagnostics, (node ? node : limbered)->location,
                 "%s cannot be %s%s; leave this out", brigades_type_names[unit->type],
                 named < LIMBERED ? "in " : "", names[named]);
    else
        unit->formation = (int16_t)(named == UNLIMBER ? LINE : named);
}

// The editor's form has a box for this key.
static json_t *write_limbered(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    return owner->tidy && unit->formation == LIMBERED ? json_true() : NULL;
}

static json_t *write_formation(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    return unit->formation == LINE || (owner->tidy && unit->formation == LIMBERED)
               ? NULL
               : json_string(brigades_change_names[unit->formation]);
}

static int three_quarters(const Scenario *scenario, const State *state, int piece) {
    return state->units[piece].stands * 3 / 4;
}

static int half(const Scenario *scenario, const State *state, int piece) {
    return min(state->units[piece].stands / 2, state->units[piece].worn_at);
}

// `effectiveness` is a short way to give both limits, and an unstated `worn-at` rises to
// `spent-at`.
static void read_spent_at(const FieldSource *source, const Node *node) {
    Unit *unit = source->record;
    Reader *reader = source->reader;
    const Node *worn = node_get(source->mapping, "worn-at"),
               *stated = node_get(source->mapping, "effectiveness");
    int stands = max(1, unit->stands);
    int rating = read_keyword(reader, stated, "effectiveness", brigades_rating_names, FRESH);
    int spent_at =
        read_number(reader, node, 0, STAND_LIMIT,
                    rating == SPENT  ? stands
                    : rating == WORN ? stands * 2 / 3
                                     : half(source->scenario, source->state, source->piece));
    if (!is_brigade(unit))
        return;
    unit->spent_at = (int16_t)spent_at;
    if (!worn)
        unit->worn_at = (int16_t)max(rating == FRESH ? unit->worn_at : stands, spent_at);
    else if (spent_at > unit->worn_at)
        diagnose(reader->diagnostics, worn->location,
                 "a brigade is worn before it is spent; raise worn-at");
    if (stated && rating != rating_with(unit, stands))
        diagnose(reader->diagnostics, stated->location,
                 "this does not fit worn-at and spent-at; leave it out");
}

static void read_refused(const FieldSource *source, const Node *right) {
    Unit *unit = source->record;
    const Node *left = node_get(source->mapping, "refused-left"), *end = right ? right : left;
    int stands = read_number(source->reader, end, 0, STAND_LIMIT, 0), rest = unit->stands - stands;
    if (!end || stands == 0)
        return;
    int ranks = unit->formation == SUPPORTED_LINE ? 2 : 1;
    if ((left && right) || !is_brigade(unit) || in_column(unit))
        diagnose(source->reader->diagnostics, end->location,
                 "only a line refuses stands, and only at one end");
    else if (rest < ranks || rest % ranks != 0)
        diagnose(source->reader->diagnostics, end->location,
                 "leave at least one stand in line, and in a supported line two full ranks");
    else
        unit->refused = (int16_t)(right ? stands : -stands);
}

static json_t *write_refused_left(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    return unit->refused < 0 ? json_integer(-unit->refused) : NULL;
}

static json_t *write_refused_right(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    return unit->refused > 0 ? json_integer(unit->refused) : NULL;
}

// Either word is read for any unit, but only its own is written.
static json_t *write_disordered(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    return (unit->marks & DISORDERED) && !is_battery(unit) ? json_true() : NULL;
}

static json_t *write_silenced(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    return (unit->marks & DISORDERED) && is_battery(unit) ? json_true() : NULL;
}

const Field brigades_unit_fields[] = {UNIT_FIELDS(BRIGADES_UNIT)};
