// What a close combat does to those who share its result.
#include "rules/brigades/brigades.h"

static int owing_in(const Scenario *scenario, const State *state, int clash, int party) {
    EACH_UNIT(unit, state)
        if (shares_result(scenario, state, unit, clash, party) &&
            (state->units[unit].marks & OWES_A_STAND))
            return unit;
    return NO_UNIT;
}

// The one that owes a stand, or else the largest.
static int next_supporter(const State *state, int leading) {
    int next = NO_UNIT, largest = 0;
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (unit->role != SUPPORT || unit->with != leading)
            continue;
        if (unit->marks & OWES_A_STAND)
            return index;
        next = unit->stands > largest ? index : next;
        largest = max(largest, unit->stands);
    }
    return next;
}

int brigades_take_turn_to_lose(State *state, int leading) {
    int behind = next_supporter(state, leading);
    bool leads = state->units[leading].stands > 0;
    if (behind == NO_UNIT)
        return leads ? leading : NO_UNIT;
    int32_t *marks = &state->units[behind].marks;
    leads &= !(*marks & OWES_A_STAND);
    *marks = leads ? *marks | OWES_A_STAND : *marks & ~OWES_A_STAND;
    return leads ? leading : behind;
}

void brigades_take_losses(const Scenario *scenario, State *state, int clash, int party, int stands,
                          Sink *sink) {
    for (; stands > 0; stands--) {
        int owing = owing_in(scenario, state, clash, party);
        int leading = owing != NO_UNIT ? state->units[owing].with
                                       : brigades_head_of(scenario, state, clash, party);
        if (leading == NO_UNIT)
            return;
        int loser = brigades_take_turn_to_lose(state, leading);
        TELL_OUTCOME(sink, loser == owing ? RULE_SUPPORT_LOSSES : RULE_RESULT,
                     loser == owing ? "{piece} loses a stand in its turn, as the supporter."
                                    : "{piece} loses a stand.",
                     loser);
        brigades_lose(scenario, state, loser, 1, sink);
    }
}

void brigades_disorder_party(const Scenario *scenario, State *state, int clash, int party) {
    EACH_UNIT(unit, state)
        if (shares_result(scenario, state, unit, clash, party))
            state->units[unit].marks =
                (state->units[unit].marks | DISORDERED) & ~(SHAKEN | RESTING);
}

// Guns go back with their brigade, but not forward.
static void tell_shared_fate(const Scenario *scenario, const State *state, int clash, int party,
                             bool forward, Sink *sink) {
    int head = brigades_head_of(scenario, state, clash, party);
    for (int unit = 0; sink && unit < state->unit_count; unit++) {
        int role = state->units[unit].role;
        int rule = role == ATTACHED        ? RULE_BATTERY_ATTACHED
                   : role == PARTICIPATING ? RULE_NEIGHBOUR_PARTICIPATING
                                           : RULE_SUPPORT_FATE;
        if (unit != head && !(forward && role == ATTACHED) &&
            shares_result(scenario, state, unit, clash, party))
            TELL(sink, rule_on(scenario, rule) ? rule : RULE_RESULT,
                 "{piece} shares the result with {piece}.", unit, head);
    }
}

static void go_back(const Scenario *scenario, State *state, int index, int gravity, Vec direction,
                    Sink *sink) {
    const Setup *setup = scenario->setup;
    Unit *unit = &state->units[index];
    // Out of musket range even after the winner has taken the ground.
    int distance = gravity == 1   ? setup->combat.pushed_back
                   : gravity == 2 ? musket_range(scenario) + setup->stand.y + 2 * TOUCH
                                  : full_move(scenario, unit);
    unit->formation = (int16_t)(is_battery(unit) ? LIMBERED : unit->formation);
    if (gravity == 3)
        brigades_endanger_leaders(state, index);
    brigades_retreat(scenario, state, index, direction, distance, sink);
}

// The way that the chargers face, taken together and by their stands.
static Vec push_of(const Scenario *scenario, const State *state, int clash) {
    Vec push = {0}, own_rear = reverse_of(state->units[clash].shape.ahead);
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (is_advancing(scenario, state, index, clash))
            push = ahead_by(push, unit->shape.ahead,
                            unit->role == CONTACT ? unit->stands * INCH : INCH / 64);
    }
    return length_of(push) < INCH / 100 ? own_rear : direction_of(push);
}

static Vec way_back(const State *state, const Unit *unit, int party, Vec push) {
    const Unit *leading = unit->with != NO_UNIT && state->units[unit->with].stands > 0
                              ? &state->units[unit->with]
                              : unit;
    return party == DEFENDER ? push : reverse_of(leading->shape.ahead);
}

// Those farthest along the way go first, so that the party does not run through itself.
static void throw_back(const Scenario *scenario, State *state, int clash, int party, int gravity,
                       Sink *sink) {
    bool gone[UNIT_LIMIT] = {0};
    Vec winner = state->units[brigades_head_of(scenario, state, clash, !party)].shape.at;
    for (Vec push = push_of(scenario, state, clash);;) {
        int next = NO_UNIT, farthest = -FAR;
        EACH_UNIT(index, state) {
            const Unit *unit = &state->units[index];
            if (gone[index] || !shares_result(scenario, state, index, clash, party))
                continue;
            int lead = along(offset_to(winner, shape_centre(&unit->shape)),
                             way_back(state, unit, party, push));
            next = within(lead, farthest) ? next : index;
            farthest = next == index ? lead : farthest;
        }
        if (next == NO_UNIT)
            return;
        gone[next] = true;
        go_back(scenario, state, next, gravity, way_back(state, &state->units[next], party, push),
                sink);
    }
}

void brigades_settle(const Scenario *scenario, State *state, int clash, int result, Sink *sink) {
    static const char *const sentences[] = {"The charge is repulsed, and routs.",
                                            "The charge falters.",
                                            "The charge is checked.",
                                            "",
                                            "{piece} is hard pressed.",
                                            "{piece} is driven back.",
                                            "{piece} is swept from the field, and routs."};
    int gravity = abs(result - STRUGGLE), loser = result > STRUGGLE ? DEFENDER : ATTACKER;
    bool fought_out = brigades_head_of(scenario, state, clash, ATTACKER) == NO_UNIT ||
                      brigades_head_of(scenario, state, clash, DEFENDER) == NO_UNIT;
    TELL_OUTCOME(sink, RULE_RESULT, sentences[result], clash);
    tell_shared_fate(scenario, state, clash, loser, false, sink);
    brigades_disorder_party(scenario, state, clash, loser);
    if (!fought_out) {
        brigades_take_losses(scenario, state, clash, loser, gravity - 1, sink);
        throw_back(scenario, state, clash, loser, gravity, sink);
    }
    go_to_step(state, STEP_COMBAT_OVER, clash, result);
}

void brigades_end_combat(const Scenario *scenario, State *state, int clash, int result,
                         Sink *sink) {
    int head = brigades_head_of(scenario, state, clash, ATTACKER);
    if (result > STRUGGLE)
        brigades_take_ground(scenario, state, clash, sink);
    if (result >= DRIVEN_BACK && !(state->units[head].marks & BREAKING_THROUGH)) {
        tell_shared_fate(scenario, state, clash, ATTACKER, true, sink);
        brigades_offer_breakthrough(scenario, state, clash, result == SWEPT);
        return;
    }
    brigades_dissolve_clash(scenario, state, clash);
    brigades_next_combat(scenario, state, sink);
}
