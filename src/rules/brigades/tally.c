// Adds up one side of a close combat.
#include "rules/brigades/brigades.h"

// With `at_contact`, as if it still had the stands that it has lost since then.
static int counted_stands(const State *state, int index, bool at_contact) {
    Unit unit = state->units[index];
    unit.stands = (int16_t)(unit.stands + (at_contact ? unit.lost : 0));
    if (unit.stands == 0 || (unit.role == ATTACHED && is_incidental(state, index)))
        return 0;
    if (unit.role != INCIDENTAL)
        return unit.role == SUPPORT ? front_rank(&unit) : unit.stands;
    int stands = brigades_stands_with_guns(state, index) + (at_contact ? unit.lost : 0);
    return min(stands, unit.lent > 0 ? unit.lent : max(1, stands / 2));
}

// Guns are in the state of their brigade for as long as it has a stand.
static int pattern_of(const State *state, int index) {
    int whole = whole_of(state, index);
    return state->units[whole].stands > 0 ? whole : index;
}

static int commonest(const int by_rating[RATING_COUNT]) {
    int best = FRESH;
    for (int rating = WORN; rating < RATING_COUNT; rating++)
        best = by_rating[rating] > by_rating[best] ? rating : best;
    return best;
}

static void count_foremost(const State *state, int index, Tally *tally) {
    const Unit *like = &state->units[pattern_of(state, index)];
    int stands = counted_stands(state, index, false);
    tally->foremost += stands;
    tally->disordered += like->marks & DISORDERED ? stands : 0;
    tally->shaken += like->marks & SHAKEN ? stands : 0;
    tally->exposed += like->formation == MARCH_COLUMN || like->formation == LIMBERED ? stands : 0;
}

static void count_in(const State *state, int index, Tally *tally) {
    const Unit *unit = &state->units[index];
    tally->supporters += unit->role == SUPPORT && state->units[unit->with].stands > 0;
    tally->leader = tally->leader == NO_UNIT ? brigades_leader_with(state, index) : tally->leader;
    if (state->units[whole_of(state, index)].role == CONTACT)
        count_foremost(state, index, tally);
    if (unit->role != CONTACT)
        return;
    tally->type = unit->stands > tally->largest ? unit->type : tally->type;
    tally->largest = max(tally->largest, unit->stands);
    tally->own_ranks += is_supported_line(unit);
    tally->marks |= unit->marks;
    tally->on_foot |= is_foot(unit);
}

Tally brigades_tally(const Scenario *scenario, const State *state, int clash, int party) {
    Tally tally = {.leader = NO_UNIT};
    int then[RATING_COUNT] = {0}, now[RATING_COUNT] = {0};
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (unit->clash != clash || party_of(scenario, index, clash) != party)
            continue;
        int stands = counted_stands(state, index, false);
        tally.stands += stands;
        then[state->units[whole_of(state, index)].rating] += counted_stands(state, index, true);
        now[effectiveness_of(scenario, state, pattern_of(state, index))] += stands;
        tally.shot += is_incidental(state, index) ? 0 : unit->shot;
        if (shares_result(scenario, state, index, clash, party))
            count_in(state, index, &tally);
    }
    if (tally.foremost == 0) // those in contact are gone, and the rest are in their place
        EACH_UNIT(index, state)
            if (shares_result(scenario, state, index, clash, party))
                count_foremost(state, index, &tally);
    tally.rating_now = commonest(now);
    tally.rating = rule_on(scenario, RULE_FIRE_FROZEN) ? commonest(then) : tally.rating_now;
    return tally;
}
