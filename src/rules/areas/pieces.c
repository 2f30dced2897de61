// Pieces on the map: counting, placing and weakening them.
#include "rules/areas/areas.h"

Force areas_force(const Scenario *scenario, const State *state, int area, int side) {
    Force force = {0};
    EACH_PIECE_AT(unit, scenario, state, area, side) {
        force.units += is_real(scenario, unit);
        force.effective += is_effective(scenario, state, unit);
        force.foot += is_foot(scenario, unit);
        force.strength += state->units[unit].strength;
    }
    return force;
}

void areas_put(const Scenario *scenario, State *state, int unit, int area) {
    Unit *piece = &state->units[unit];
    int side = side_of(scenario, unit);
    if (piece->at != NO_AREA)
        site_at(state, piece->at)->pieces[side]--;
    piece->at = area;
    piece->position = CENTER;
    if (area != NO_AREA) {
        site_at(state, area)->pieces[side]++;
        return;
    }
    clear_standing(piece);
    piece->strength = 0;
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
