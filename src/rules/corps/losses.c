// Taking losses, and morale.
#include "rules/corps/corps.h"

void corps_lose(const Scenario *scenario, State *state, int index, int increments, int rule,
                Sink *sink) {
    Unit *unit = &state->units[index];
    Cell cell = unit->at;
    int lost = min(increments, unit->strength);
    unit->strength = (int16_t)(unit->strength - lost);
    unit->lost = (int16_t)(unit->lost + lost);
    REPORT(sink, .recap_role = rule == RULE_STRAGGLERS ? RECAP_NONE : RECAP_OUTCOME, .rule = rule,
           .says = unit->strength > 0 ? "{piece} loses {increment|increments}."
                                      : "{piece} is destroyed.",
           index, lost);
    if (unit->strength == 0) {
        if (unit->front != IN_COLUMN)
            corps_hand_over_line(scenario, state, index, sink);
        corps_put(scenario, state, index, NO_CELL);
        unit->marks = 0;
        unit->spent = 0;
    }
    corps_note_loss(scenario, state, index, lost, sink);
    corps_close_if_weak(scenario, state, spot_at(state, cell)->line, sink);
}

static int exposure(const Scenario *scenario, const State *state, int unit) {
    int strength = is_combat(scenario, unit) ? state->units[unit].strength : 0;
    return strength > 0 && is_troops(scenario, unit) ? strength + STRENGTH_LIMIT : strength;
}

void corps_share_losses(const Scenario *scenario, State *state, const Party *party, int increments,
                        int rule, Sink *sink) {
    for (; increments > 0; increments--) {
        int victim = NO_UNIT, highest = 0;
        EACH_IN(unit, party) {
            victim = exposure(scenario, state, unit) > highest ? unit : victim;
            highest = max(highest, exposure(scenario, state, unit));
        }
        if (victim != NO_UNIT)
            corps_lose(scenario, state, victim, 1, rule, sink);
    }
}

int corps_morale_of(const Scenario *scenario, const State *state, int unit, int shift) {
    return state->units[unit].morale + shift - corps_is_demoralized(scenario, state, unit);
}
