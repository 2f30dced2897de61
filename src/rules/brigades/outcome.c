// What a close combat does to those who share its result.
#include "rules/brigades/brigades.h"

// The one with the most stands among those in a role.
static int largest_in(const Scenario *scenario, const State *state, int clash, int party,
                      int role) {
    int best = NO_UNIT;
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (shares_result(scenario, state, index, clash, party) && unit->role == role &&
            (best == NO_UNIT || unit->stands > state->units[best].stands))
            best = index;
    }
    return best;
}

static int next_to_lose(const Scenario *scenario, const State *state, int clash, int party,
                        int lost) {
    static const int roles[] = {CONTACT, PARTICIPATING, SUPPORT, ATTACHED};
    int loser = lost % 2 == 1 ? largest_in(scenario, state, clash, party, SUPPORT) : NO_UNIT;
    for (int i = 0; loser == NO_UNIT && i < COUNT_OF(roles); i++)
        loser = largest_in(scenario, state, clash, party, roles[i]);
    return loser;
}

void brigades_take_losses(const Scenario *scenario, State *state, int clash, int party, int stands,
                          int32_t *lost, Sink *sink) {
    for (int loser;
         stands > 0 && (loser = next_to_lose(scenario, state, clash, party, *lost)) != NO_UNIT;
         stands--) {
        if (state->units[loser].role == SUPPORT)
            TELL(sink, RULE_SUPPORT_LOSSES, "{piece} loses a stand in its turn, as the supporter.",
                 loser);
        else
            TELL(sink, RULE_RESULT, "{piece} loses a stand.", loser);
        brigades_lose(scenario, state, loser, 1, sink);
        *lost = (*lost + 1) % 2;
    }
}

void brigades_disorder_party(const Scenario *scenario, State *state, int clash, int party) {
    EACH_UNIT(unit, state)
    if (shares_result(scenario, state, unit, clash, party))
        state->units[unit].marks = (state->units[unit].marks | DISORDERED) & ~(SHAKEN | RESTING);
}

static void tell_shared_fate(const Scenario *scenario, const State *state, int clash, int party,
                             Sink *sink) {
    int head = brigades_head_of(scenario, state, clash, party);
    for (int unit = 0; sink && unit < state->unit_count; unit++) {
        int role = state->units[unit].role;
        int rule = role == ATTACHED        ? RULE_BATTERY_ATTACHED
                   : role == PARTICIPATING ? RULE_NEIGHBOUR_PARTICIPATING
                                           : RULE_SUPPORT_FATE;
        if (unit != head && shares_result(scenario, state, unit, clash, party))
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

// Those behind go first, so that the party does not run through itself.
static void throw_back(const Scenario *scenario, State *state, int clash, int party, int gravity,
                       Vec push, Sink *sink) {
    static const int roles[] = {SUPPORT, PARTICIPATING, ATTACHED, CONTACT};
    for (int i = 0; i < COUNT_OF(roles); i++)
        EACH_UNIT(index, state) {
            const Unit *unit = &state->units[index];
            if (unit->role != roles[i] || !shares_result(scenario, state, index, clash, party))
                continue;
            const Unit *leading = unit->with != NO_UNIT && state->units[unit->with].stands > 0
                                      ? &state->units[unit->with]
                                      : unit;
            go_back(scenario, state, index, gravity,
                    party == DEFENDER ? push : reverse_of(leading->shape.ahead), sink);
        }
}

void brigades_settle(const Scenario *scenario, State *state, Frame combat, int result, Sink *sink) {
    static const char *const sentences[] = {"The charge is repulsed, and routs.",
                                            "The charge falters.",
                                            "The charge is checked.",
                                            "",
                                            "{piece} is hard pressed.",
                                            "{piece} is driven back.",
                                            "{piece} is swept from the field, and routs."};
    int clash = combat.values[FRAME_UNIT], gravity = abs(result - STRUGGLE),
        loser = result > STRUGGLE ? DEFENDER : ATTACKER;
    int head = brigades_head_of(scenario, state, clash, ATTACKER);
    bool fought_out =
        head == NO_UNIT || brigades_head_of(scenario, state, clash, DEFENDER) == NO_UNIT;
    TELL(sink, RULE_RESULT, sentences[result], clash);
    tell_shared_fate(scenario, state, clash, loser, sink);
    brigades_disorder_party(scenario, state, clash, loser);
    if (!fought_out) {
        brigades_take_losses(scenario, state, clash, loser, gravity - 1,
                             &combat.values[FRAME_LOSSES + loser], sink);
        throw_back(scenario, state, clash, loser, gravity, state->units[head].shape.ahead, sink);
    }
    if (state->trial >= 0)
        state->result = (int16_t)(result + 1);
    else if (loser == DEFENDER)
        brigades_take_ground(scenario, state, clash, sink);
    if (state->trial < 0 && result >= DRIVEN_BACK &&
        !(state->units[head].marks & BREAKING_THROUGH)) {
        tell_shared_fate(scenario, state, clash, ATTACKER, sink);
        brigades_offer_breakthrough(scenario, state, clash, result == SWEPT);
        return;
    }
    brigades_dissolve_clash(scenario, state, clash);
    brigades_next_combat(scenario, state, sink);
}
