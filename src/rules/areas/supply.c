// Lines of communication, and the rest that they allow.
#include "rules/areas/areas.h"

#include <string.h>

// Hidden pieces are guessed at in a view, and with `as_known` in the true state too.
static void find_blocks(const Scenario *scenario, const State *state, int side, Guess guess,
                        bool as_known, bool *blocked) {
    bool guarded[AREA_LIMIT];
    EACH_AREA(area, state) {
        blocked[area] = guarded[area] = false;
    }
    EACH_UNIT(unit, state) {
        int area = area_of(state, unit);
        if (area == NO_AREA)
            continue;
        bool veiled = has_mark(state, unit, VEILED);
        if (side_of(scenario, unit) == side)
            guarded[area] |= veiled ? guess == AT_BEST : is_real(scenario, unit);
        else if (veiled || (as_known && !has_mark(state, unit, KNOWN)))
            blocked[area] |= guess == AT_WORST;
        else
            blocked[area] |= is_effective(scenario, state, unit);
    }
    EACH_AREA(area, state) {
        blocked[area] &= !guarded[area];
    }
}

void areas_find_blocks(const Scenario *scenario, const State *state, int side, Guess guess,
                       bool *blocked) {
    find_blocks(scenario, state, side, guess, false, blocked);
}

void areas_trace_past(const Scenario *scenario, const State *state, int side, const bool *blocked,
                      bool *linked) {
    const Setup *setup = scenario->setup;
    Way ways[AREA_LIMIT];
    uint16_t slots[AREA_LIMIT];
    Flood flood = {.ways = ways, .slots = slots};
    memset(slots, 0, (size_t)state->area_count * sizeof *slots);
    EACH_AREA(area, state) {
        linked[area] = !setup->has_base[side];
        if (setup->stakes[area].base[side] && !blocked[area])
            flood_reach(&flood, area, (Way){area, 0, NO_WAY});
    }
    for (int from; (from = flood_next(&flood)) != NO_WAY;) {
        linked[ways[from].place] = true;
        EACH_BORDER(border, scenario, ways[from].place) {
            int next = border->neighbour;
            if (is_passable(border) && !slots[next] && !blocked[next])
                flood_reach(&flood, next, (Way){next, ways[from].cost + 1, from});
        }
    }
}

void areas_trace_lines(const Scenario *scenario, const State *state, int side, Guess guess,
                       bool *linked) {
    bool blocked[AREA_LIMIT];
    areas_find_blocks(scenario, state, side, guess, blocked);
    areas_trace_past(scenario, state, side, blocked, linked);
}

// Sets for each area whether the side whose turn it is has units there, and cannot tell whether
// they have a line. False if there is no such area.
static bool find_doubts(const Scenario *scenario, const State *state, bool *doubtful) {
    bool blocked[AREA_LIMIT], sure[AREA_LIMIT], any = false;
    find_blocks(scenario, state, state->active, AT_WORST, true, blocked);
    areas_trace_past(scenario, state, state->active, blocked, sure);
    find_blocks(scenario, state, state->active, AT_BEST, true, blocked);
    areas_trace_past(scenario, state, state->active, blocked, doubtful);
    EACH_AREA(area, state) {
        doubtful[area] = doubtful[area] && !sure[area] &&
                         areas_force(scenario, state, area, state->active).units > 0;
        any |= doubtful[area];
    }
    return any;
}

bool areas_lines_in_doubt(const Scenario *scenario, const State *view) {
    bool doubtful[AREA_LIMIT];
    return find_doubts(scenario, view, doubtful);
}

// This tells the side something about hidden pieces. It is a reveal, so that it cannot be undone.
static void settle_doubts(const Scenario *scenario, const State *state, const bool *linked,
                          Sink *sink) {
    bool doubtful[AREA_LIMIT];
    if (!sink || !find_doubts(scenario, state, doubtful))
        return;
    EACH_AREA(area, state) {
        if (doubtful[area])
            REPORT(sink, .kind = EVENT_REVEAL, .rule = RULE_COMMUNICATIONS,
                   .secrecy = known_only_to(state->active),
                   .says = linked[area] ? "The line of communication from {area} proves open."
                                        : "The line of communication from {area} proves cut.",
                   area);
    }
}

static void starve(const Scenario *scenario, State *state, int area, Sink *sink) {
    state->cuts[state->active]++;
    REPORT(sink, .kind = EVENT_REVEAL, .rule = RULE_COMMUNICATIONS,
           .says = "The {side} force at {area} has no line of communication.", state->active, area);
    EACH_PIECE_AT(unit, scenario, state, area, state->active) {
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
        REPORT(sink, .rule = RULE_EFFECTIVE, .secrecy = known_only_to(state->active),
               .says = "{piece} has rested, and is effective again.", unit);
    piece->wear = 0;
    piece->marks &= ~SPENT;
}

void areas_supply_and_rest(const Scenario *scenario, State *state, Sink *sink) {
    bool linked[AREA_LIMIT] = {0};
    areas_trace_lines(scenario, state, state->active, AT_WORST, linked);
    settle_doubts(scenario, state, linked, sink);
    EACH_AREA(area, state) {
        if (!occupies(state, state->active, area))
            continue;
        if (!linked[area] && areas_force(scenario, state, area, state->active).foot > 0)
            starve(scenario, state, area, sink);
        EACH_PIECE_AT(unit, scenario, state, area, state->active) {
            if (linked[area])
                rest(scenario, state, unit, sink);
        }
    }
}
