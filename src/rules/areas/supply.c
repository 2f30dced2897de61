// Lines of communication, and the rest that they allow.
#include "rules/areas/areas.h"

void areas_trace_lines(const Scenario *scenario, const State *state, int side, bool *linked) {
    int16_t queue[AREA_LIMIT];
    int count = 0;
    EACH_AREA(area, state) {
        linked[area] =
            !scenario->setup->has_base[side] || (scenario->setup->stakes[area].base[side] &&
                                                 !occupies_alone(state, enemy_of(side), area));
        if (linked[area])
            queue[count++] = (int16_t)area;
    }
    for (int next = 0; next < count; next++)
        EACH_BORDER(border, scenario, queue[next]) {
            if (!is_passable(border) || linked[border->neighbour] ||
                occupies_alone(state, enemy_of(side), border->neighbour))
                continue;
            linked[border->neighbour] = true;
            queue[count++] = (int16_t)border->neighbour;
        }
}

static void starve(const Scenario *scenario, State *state, int area, Sink *sink) {
    state->cuts[state->side]++;
    REPORT(sink, .kind = EVENT_REVEAL, .rule = RULE_COMMUNICATIONS,
           .says = "The {side} force at {area} has no line of communication.", state->side, area);
    EACH_PIECE_AT(unit, scenario, state, area, state->side) {
        if (!is_foot(scenario, unit))
            continue;
        state->units[unit].marks |= KNOWN;
        for (int lost = 0; lost < scenario->setup->attrition && area_of(state, unit) == area;
             lost++)
            areas_weaken(scenario, state, unit, RULE_COMMUNICATIONS, sink);
    }
    areas_sweep_markers(scenario, state, area, sink);
    for (int side = 0; side < SIDE_COUNT; side++)
        areas_mingle(scenario, state, area, side);
}

static void rest(const Scenario *scenario, State *state, int unit, Sink *sink) {
    Unit *piece = &state->units[unit];
    if (piece->used > 0 || has_mark(state, unit, FOUGHT) || is_shared(state, piece->at))
        return;
    if (has_mark(state, unit, SPENT))
        REPORT(sink, .rule = RULE_EFFECTIVE, .secrecy = known_only_to(state->side),
               .says = "{piece} has rested, and is effective again.", unit);
    piece->wear = 0;
    piece->marks &= ~SPENT;
}

void areas_supply_and_rest(const Scenario *scenario, State *state, Sink *sink) {
    bool linked[AREA_LIMIT];
    areas_trace_lines(scenario, state, state->side, linked);
    EACH_AREA(area, state) {
        if (!occupies(state, state->side, area))
            continue;
        if (!linked[area] && areas_muster(scenario, state, area, state->side).foot > 0)
            starve(scenario, state, area, sink);
        EACH_PIECE_AT(unit, scenario, state, area, state->side) {
            if (linked[area])
                rest(scenario, state, unit, sink);
        }
    }
}
