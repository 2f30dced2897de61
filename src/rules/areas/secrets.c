// Hidden pieces. A view keeps the places of an army's hidden pieces, and not which is where.
#include "rules/areas/areas.h"

#include <string.h>

void areas_show(const Scenario *scenario, State *state, int area, int side, int marks, Sink *sink) {
    int dummies = 0;
    EACH_PIECE_AT(unit, scenario, state, area, side) {
        if ((state->units[unit].marks & marks) != marks)
            continue;
        state->units[unit].marks |= KNOWN;
        if (type_of(scenario, unit) == DUMMY) {
            dummies++;
            areas_put(scenario, state, unit, NO_AREA);
        }
    }
    if (dummies > 0)
        TELL(sink, RULE_DUMMIES, "The {side} army removes {dummy|dummies} from {area}.", side,
             dummies, area);
}

void areas_mingle(const Scenario *scenario, State *state, int area, int side) {
    bool hidden = false;
    if (!occupies_alone(state, side, area))
        return;
    EACH_PIECE_AT(unit, scenario, state, area, side) {
        hidden |= !has_mark(state, unit, KNOWN);
    }
    EACH_PIECE_AT(unit, scenario, state, area, side) {
        state->units[unit].marks &= hidden ? ~KNOWN : ~0;
    }
}

static bool is_placing(const State *state) {
    return step_of(state) == STEP_DEFENDER_PLACES || step_of(state) == STEP_ATTACKER_PLACES;
}

Secrecy areas_secrecy(const Scenario *scenario, const State *state, Action action) {
    bool names_a_piece =
        action.kind <= ACT_PROBE || (action.kind == ACT_PLACE && is_placing(state));
    return names_a_piece ? known_only_to(side_of(scenario, action.subject)) : SECRECY_PUBLIC;
}

// The hidden pieces, in the roster's order, take their places in the map's order.
static void veil(const Scenario *scenario, State *state, int side) {
    bool placing = is_placing(state), moving = step_of(state) == STEP_MOVE;
    int16_t hidden[AREA_LIMIT];
    memset(hidden, 0, (size_t)state->area_count * sizeof *hidden);
    EACH_UNIT(unit, state) {
        Unit *piece = &state->units[unit];
        if (side_of(scenario, unit) != side || piece->at == NO_AREA)
            continue;
        if (placing)
            piece->position = CENTER;
        if (moving)
            piece->marks &= ~PICKED;
        if (!has_mark(state, unit, KNOWN)) {
            hidden[piece->at]++;
            clear_standing(piece);
            piece->marks = VEILED;
        }
    }
    state->veiled_lines |= placing << side;
    int area = 0;
    EACH_UNIT(unit, state) {
        if (side_of(scenario, unit) != side || !has_mark(state, unit, VEILED))
            continue;
        while (area < state->area_count - 1 && hidden[area] == 0)
            area++;
        hidden[area]--;
        state->units[unit].at = area;
    }
}

void areas_conceal(const Scenario *scenario, State *state, Viewer viewer) {
    for (int side = 0; side < SIDE_COUNT && !is_over(state); side++)
        if (!may_see(viewer, known_only_to(side)))
            veil(scenario, state, side);
}

static void swap_places(State *view, int one, int other) {
    int at = area_of(view, one);
    view->units[one].at = area_of(view, other);
    view->units[other].at = at;
}

// NO_UNIT if there is none.
static int draw_veiled(const Scenario *scenario, const State *view, int side, bool real,
                       Random *random) {
    int16_t pieces[UNIT_LIMIT];
    int count = 0;
    EACH_UNIT(unit, view) {
        if (side_of(scenario, unit) == side && has_mark(view, unit, VEILED) &&
            (!real || is_real(scenario, unit)))
            pieces[count++] = (int16_t)unit;
    }
    return count > 0 ? pieces[random_below(random, count)] : NO_UNIT;
}

// A marker shows that its owner has an effective unit in the area.
static void account_for_markers(const Scenario *scenario, State *view, int area, int side,
                                Random *random) {
    int slot = NO_UNIT;
    EACH_PIECE_AT(unit, scenario, view, area, side) {
        if (has_mark(view, unit, VEILED))
            slot = unit;
        else if (is_effective(scenario, view, unit))
            return;
    }
    int drawn = slot == NO_UNIT ? NO_UNIT : draw_veiled(scenario, view, side, true, random);
    if (drawn == NO_UNIT)
        return;
    swap_places(view, slot, drawn);
    view->units[drawn].marks = 0;
}

static void redeal_side(const Scenario *scenario, State *view, int side, Random *random) {
    EACH_AREA(area, view) {
        if (is_shared(view, area) && areas_markers_in(scenario, view, area, side) != 0)
            account_for_markers(scenario, view, area, side, random);
    }
    EACH_UNIT(unit, view) {
        if (side_of(scenario, unit) != side || !has_mark(view, unit, VEILED))
            continue;
        swap_places(view, unit, draw_veiled(scenario, view, side, false, random));
        view->units[unit].marks = 0;
    }
}

void areas_redeal(const Scenario *scenario, State *view, Random *random) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        redeal_side(scenario, view, side, random);
        if (view->veiled_lines >> side & 1)
            areas_deploy(scenario, view, side);
    }
    view->veiled_lines = 0;
}

bool areas_is_veiled(const State *view, int area) {
    EACH_UNIT(unit, view) {
        if (area_of(view, unit) == area && has_mark(view, unit, VEILED))
            return true;
    }
    return false;
}

bool areas_depends_on_secrets(const Scenario *scenario, const State *view, Action action) {
    if (action.kind == ACT_ATTACK ||
        (action.kind == ACT_READY && step_of(view) == STEP_ATTACKER_PLACES))
        return true;
    if (action.kind == ACT_END)
        return areas_lines_in_doubt(scenario, view);
    bool rides = action.kind <= ACT_MOVE && has_mark(view, action.subject, STOPPED) &&
                 is_shared(view, area_of(view, action.subject));
    return (rides || action.kind == ACT_PROBE) &&
           areas_is_veiled(view, area_of(view, action.subject));
}
