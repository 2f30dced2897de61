// Area defense: the life of arrows and DEFENDED markers.
#include "rules/areas/areas.h"

int areas_markers_in(const Scenario *scenario, const State *state, int area, int side) {
    int markers = 0;
    EACH_BORDER(border, scenario, area) {
        markers |= *markers_on(state, border->index, side);
    }
    return markers;
}

void areas_place_arrow(const Scenario *scenario, State *state, int from, int to, Sink *sink) {
    int border = border_between(scenario, from, to)->back;
    uint8_t *own = markers_on(state, border, state->active),
            *enemy = markers_on(state, border, enemy_of(state->active));
    if (*enemy & DEFENDED)
        TELL(sink, RULE_BREACH, "The {side} line in {area} is breached from {area}.",
             enemy_of(state->active), to, from);
    if (!(*own & ARROW))
        TELL(sink, RULE_ARROW, "A {side} arrow now bars the way out of {area} to {area}.",
             state->active, to, from);
    *enemy &= (uint8_t)~DEFENDED;
    *own |= ARROW;
}

static void take_away(const Scenario *scenario, State *state, int area, int side, int kinds,
                      int cause, Sink *sink) {
    int there = areas_markers_in(scenario, state, area, side) & kinds;
    if (there & ARROW)
        TELL(sink, RULE_ARROW_ENDS, "The {side} arrows leave {area}: {cause}.", side, area, cause);
    if (there & DEFENDED)
        TELL(sink, RULE_DEFENDED_ENDS, "The {side} DEFENDED markers leave {area}: {cause}.", side,
             area, cause);
    EACH_BORDER(border, scenario, area) {
        *markers_on(state, border->index, side) &= (uint8_t)~there;
    }
}

void areas_sweep_markers(const Scenario *scenario, State *state, int area, Sink *sink) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (!(areas_markers_in(scenario, state, area, side) & (ARROW | DEFENDED)))
            continue;
        if (!is_shared(state, area))
            take_away(scenario, state, area, side, ARROW | DEFENDED, NOT_SHARED, sink);
        else if (areas_force(scenario, state, area, side).effective == 0)
            take_away(scenario, state, area, side, ARROW | DEFENDED, NONE_EFFECTIVE, sink);
    }
}

void areas_lift_markers(const Scenario *scenario, State *state, Sink *sink) {
    int area = state->battle.area, side = defender_of(state);
    take_away(scenario, state, area, side, state->battle.mounted ? ARROW : ARROW | DEFENDED,
              OWNER_ATTACKED, sink);
    if (areas_markers_in(scenario, state, area, side) & DEFENDED)
        TELL(sink, RULE_CAVALRY_MARKERS,
             "Cavalry attacks alone, so the {side} DEFENDED markers stay.", side);
}

void areas_settle_line(const Scenario *scenario, State *state, Sink *sink) {
    if (!rule_on(scenario, RULE_DEFENDED) || state->battle.mounted)
        return;
    Board board = areas_board(scenario, state);
    EACH_BORDER(border, scenario, board.area) {
        uint8_t *markers = markers_on(state, border->index, defender_of(state));
        EACH_POSITION(position) {
            if (!(*markers & LEFT_MARK << position) || board.defense[position].effective == 0 ||
                !is_shared(state, board.area))
                continue;
            *markers |= DEFENDED;
            TELL(sink, RULE_DEFENDED,
                 "The {side} {position} has held, so the border of {area} with {area} is DEFENDED.",
                 defender_of(state), position, board.area, border->neighbour);
        }
    }
}
