// A unit in a file, and what follows from its fields.
#include "rules/areas/areas.h"

enum { USUAL_STRENGTH = 6 };

// A reinforcement's `at` is the area where it arrives.
static void read_arrival(const FieldSource *source, const Node *node) {
    Unit *unit = source->record;
    int turn = read_number(source->reader, node, 1, source->scenario->turn_limit, 0);
    if (turn == 0 || unit->at == NO_AREA)
        return;
    unit->due = turn;
    unit->entry = unit->at;
    unit->at = NO_AREA;
}

static json_t *write_at(const FieldOwner *owner) {
    const Unit *unit = owner->record;
    int area = unit->due > 0 ? unit->entry : unit->at;
    return json_string(area == NO_AREA ? "destroyed" : owner->scenario->areas->ids[area]);
}

// It is left out only if the file will give the same both as a new scenario and as a correction.
static json_t *write_full(const FieldOwner *owner) {
    const Scenario *scenario = owner->scenario;
    const Unit *unit = owner->record;
    bool implied = unit->full == unit->strength &&
                   unit->full == scenario->opening->units[owner->piece].full &&
                   scenario->stated->units[owner->piece].full == 0;
    return implied || unit->full == 0 ? NULL : json_integer(unit->full);
}

const Field areas_unit_fields[] = {UNIT_FIELDS(AREAS_UNIT)};

static const Node *either_key(const Node *node, const char *one, const char *other) {
    return node_get(node, node_get(node, one) ? one : other);
}

static void check_figures_suit_type(const Scenario *scenario, int piece, const Node *node,
                                    Reader *reader) {
    const Node *strength = either_key(node, "strength", "full"),
               *rating = either_key(node, "offense", "defense");
    if (strength && !is_real(scenario, piece))
        diagnose(reader->diagnostics, strength->location, "a %s has no strength; leave this out",
                 areas_type_names[type_of(scenario, piece)]);
    if (rating && !is_leader(scenario, piece))
        diagnose(reader->diagnostics, rating->location,
                 "only a leader has ratings; leave this out");
}

// A correction keeps the scenario's full strength, so that what it takes off counts as lost.
static int usual_full(const Scenario *scenario, const Unit *unit, int piece) {
    if (scenario->opening)
        return max(unit->strength, scenario->opening->units[piece].full);
    return unit->strength > 0 ? unit->strength : USUAL_STRENGTH;
}

// A figure that is over the full strength is read again with that as its limit, which reports it.
static void complete_strength(Unit *unit, const Node *node, Reader *reader) {
    if (unit->strength == 0)
        unit->strength = unit->full;
    if (unit->strength > unit->full)
        unit->strength = read_number(reader, node_get(node, "strength"), 1, unit->full, unit->full);
    if (unit->wear > unit->full)
        unit->wear = read_number(reader, node_get(node, "wear"), 0, unit->full, 0);
}

void areas_complete_unit(const Scenario *scenario, State *state, int piece, const Node *node,
                         Reader *reader) {
    Unit *unit = &state->units[piece];
    check_figures_suit_type(scenario, piece, node, reader);
    if (is_real(scenario, piece) && unit->full == 0)
        unit->full = usual_full(scenario, unit, piece);
    if (unit->at == NO_AREA && unit->due == 0) {
        areas_put(scenario, state, piece, NO_AREA);
        return;
    }
    complete_strength(unit, node, reader);
    if (unit->at == NO_AREA || unit->at != state->battle.area)
        unit->position = CENTER;
    if (unit->at != NO_AREA) {
        site_at(state, unit->at)->pieces[side_of(scenario, piece)]++;
        return;
    }
    unit->marks &= SPENT;
    unit->used = 0;
}
