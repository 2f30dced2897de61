// The house rule: facing, and when it may change. dice.c adds the die.
#include "rules/cards/cards.h"

bool cards_has_facing(const Scenario *scenario, int piece) {
    return in_force(&scenario->book, RULE_ENFILADE_FACING) && type_of(scenario, piece) != GENERAL;
}

static Bearing bearing_of(const Scenario *scenario, Cell from, Cell to) {
    Axial offset = hex_offset(grid_of(scenario), from, to);
    return hex_length(offset) <= SIGHT_LIMIT ? sight_line(scenario->setup->sight, offset)->bearing
                                             : hex_bearing(grid_of(scenario), offset);
}

bool cards_is_flank(const Scenario *scenario, const State *state, int target, Cell from) {
    return type_of(scenario, target) != GENERAL &&
           !bearing_within(bearing_of(scenario, cell_of(state, target), from),
                           state->pieces[target].facing, scenario->setup->front_hours);
}

Measure cards_measure_attack(const Scenario *scenario, const State *state, Cell from, int target) {
    Measure measure = hex_measure(scenario->hexes, MEASURE_LINE, from, cell_of(state, target));
    if (cards_has_facing(scenario, target)) {
        measure.kind = MEASURE_ARC;
        measure.facing = state->pieces[target].facing % 12 * DEGREES_AN_HOUR;
        measure.spread = scenario->setup->front_hours * DEGREES_AN_HOUR;
    }
    return measure;
}

int cards_hour_toward(const Scenario *scenario, Cell from, Cell to) {
    return bearing_of(scenario, from, to).hour;
}

int cards_default_facing(const Scenario *scenario, const State *state, int unit) {
    Cell at = cell_of(state, unit);
    int enemy = cards_nearest_unit(scenario, state, at, enemy_of(side_of(scenario, unit)));
    return enemy == NO_PIECE ? state->pieces[unit].facing
                             : cards_hour_toward(scenario, at, cell_of(state, enemy));
}

static void turn_to(State *state, int unit, int hour, Sink *sink) {
    if (state->pieces[unit].facing != hour)
        TELL(sink, RULE_ENFILADE_FACING, "{piece} turns to face {hour}.", unit, hour);
    state->pieces[unit].facing = (uint8_t)hour;
}

void cards_face_target(const Scenario *scenario, State *state, int unit, int target, Sink *sink) {
    if (cards_has_facing(scenario, unit))
        turn_to(state, unit,
                cards_hour_toward(scenario, cell_of(state, unit), cell_of(state, target)), sink);
}

static bool may_turn(const Scenario *scenario, const State *state, int unit, Sink *sink) {
    if (!in_force(&scenario->book, RULE_ENFILADE_FACING))
        return REFUSE(sink, RULE_MOVE, "Units have no facing in the base game.");
    if (!cards_may_use(scenario, state, unit, RULE_ENFILADE_LOCKED, sink))
        return false;
    if (type_of(scenario, unit) == GENERAL)
        return REFUSE(sink, RULE_ENFILADE_FACING, "A general has no facing.");
    if (!has_mark(state, unit, ORDERED))
        return REFUSE(sink, RULE_ENFILADE_LOCKED,
                      "{piece} keeps its facing until it is next ordered.", unit);
    return state->pieces[unit].battles == 0 ||
           REFUSE(sink, RULE_ENFILADE_LOCKED,
                  "{piece} has battled, and keeps that facing until it is next ordered.", unit);
}

static bool is_undecided(const Scenario *scenario, const State *state, int unit) {
    return has_mark(state, unit, ORDERED) && !has_mark(state, unit, FACED) &&
           may_turn(scenario, state, unit, NULL);
}

void cards_face_by_default(const Scenario *scenario, State *state, int unit, Sink *sink) {
    if (is_undecided(scenario, state, unit))
        turn_to(state, unit, cards_default_facing(scenario, state, unit), sink);
}

// A person may think again, but a unit is listed only once, so that every game ends.
static void list_facings(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        for (int hour = 1, last = is_undecided(scenario, state, unit) ? 12 : 0; hour <= last;
             hour++)
            action_add(list, ACT_FACE, unit, hour);
}

static bool check_facing(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return may_turn(scenario, state, action.subject, sink);
}

static void face(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->pieces[action.subject].marks |= FACED;
    if (state->pieces[action.subject].facing == action.object)
        TELL(sink, RULE_ENFILADE_FACING, "{piece} stays facing {hour}.", action.subject,
             action.object);
    turn_to(state, action.subject, action.object, sink);
}

const ActionKind cards_face = {.verb = "face",
                               .arguments = {&argument_piece, &argument_hour},
                               .steps = 1 << STEP_MOVE | 1 << STEP_BATTLE,
                               .list = list_facings,
                               .check = check_facing,
                               .apply = face,
                               .gesture = "face",
                               .label = "Turn {piece} to {hour}"};
