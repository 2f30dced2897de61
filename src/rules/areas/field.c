// Pieces on the map: counting, placing and weakening them.
#include "rules/areas/areas.h"

Muster areas_muster(const Scenario *scenario, const State *state, int area, int side) {
    Muster muster = {0};
    EACH_PIECE_AT(unit, scenario, state, area, side) {
        muster.units += is_real(scenario, unit);
        muster.effective += is_effective(scenario, state, unit);
        muster.foot += is_foot(scenario, unit);
        muster.strength += state->units[unit].strength;
    }
    return muster;
}

void areas_put(const Scenario *scenario, State *state, int unit, int area) {
    Unit *piece = &state->units[unit];
    int side = side_of(scenario, unit);
    if (piece->at != NO_AREA)
        site_at(state, piece->at)->pieces[side]--;
    piece->at = area;
    piece->position = CENTER;
    if (area == NO_AREA)
        *piece = (Unit){.at = NO_AREA, .position = CENTER};
    else
        site_at(state, area)->pieces[side]++;
}

// By one point.
void areas_weaken(const Scenario *scenario, State *state, int unit, int rule, Sink *sink) {
    Unit *piece = &state->units[unit];
    RecapRole recap_role = rule == RULE_COMMUNICATIONS ? RECAP_NONE : RECAP_OUTCOME;
    piece->wear++;
    if (--piece->strength == 0) {
        REPORT(sink, .recap_role = recap_role, .rule = rule, .says = "{piece} is destroyed.", unit);
        areas_put(scenario, state, unit, NO_AREA);
        return;
    }
    TELL(sink, rule, "{piece} loses 1, and has {n} left.", unit, piece->strength);
    if (!has_mark(state, unit, SPENT) &&
        piece->wear * WHOLE >= scenario->setup->worn_share * (piece->strength + piece->wear)) {
        piece->marks |= SPENT;
        REPORT(sink, .recap_role = recap_role, .rule = RULE_EFFECTIVE,
               .says = "{piece} is worn down, and no longer effective.", unit);
    }
}
