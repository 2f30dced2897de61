// Moving from area to area. `with` picks the pieces that go along with the one that then moves.
#include "rules/areas/areas.h"

static const Fact facts[] = {{.name = "cost"}, {.name = "arrow", .yes_no = true}};
static const RulingKind move_ruling = {sizeof facts / sizeof *facts, facts};

static bool goes_along(const State *state, int unit, int named) {
    return unit == named || has_mark(state, unit, PICKED);
}

bool areas_may_join(const Scenario *scenario, const State *state, int unit, Sink *sink) {
    if (side_of(scenario, unit) != state->active)
        return REFUSE(sink, RULE_TURN, "{piece} is not a {side} piece.", unit, state->active);
    if (area_of(state, unit) == NO_AREA)
        return REFUSE(sink, RULE_MOVE, "{piece} is not on the map.", unit);
    EACH_UNIT(other, state) {
        if (has_mark(state, other, PICKED) && area_of(state, other) != area_of(state, unit))
            return REFUSE(sink, RULE_MOVE, "{piece} and {piece} are in different areas.", other,
                          unit);
    }
    return true;
}

static bool is_halted(const Scenario *scenario, const State *state, int unit) {
    return has_mark(state, unit, STOPPED) && type_of(scenario, unit) != CAVALRY &&
           !is_leader(scenario, unit);
}

static bool check_with(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject;
    if (!areas_may_join(scenario, state, unit, sink))
        return false;
    if (has_mark(state, unit, PICKED))
        return REFUSE(sink, RULE_MOVE, "{piece} is named twice.", unit);
    if (is_halted(scenario, state, unit))
        return REFUSE(sink, RULE_MOVE, "{piece} was stopped by the enemy in {area}.", unit,
                      area_of(state, unit));
    return true;
}

static void list_with(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count) {
        if (side_of(scenario, unit) == state->active && area_of(state, unit) != NO_AREA &&
            site_at(state, area_of(state, unit))->pieces[state->active] > 1 &&
            state->units[unit].used < allowance_of(scenario, unit))
            list_if_legal(scenario, state, action_of(ACT_WITH, unit, 0), list);
    }
}

static void pick(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->units[action.subject].marks |= PICKED;
}

void areas_drop_group(State *state) {
    EACH_UNIT(unit, state) {
        state->units[unit].marks &= ~PICKED;
    }
}

static bool was_stopped(const State *state, int unit) {
    EACH_UNIT(other, state)
        if (goes_along(state, other, unit) && has_mark(state, other, STOPPED))
            return true;
    return false;
}

bool areas_rides_through(const Scenario *scenario, const State *state, int unit) {
    return was_stopped(state, unit) && is_shared(state, area_of(state, unit));
}

static bool check_ride(const Scenario *scenario, const State *state, int named, Sink *sink) {
    bool cavalry = false;
    EACH_UNIT(unit, state) {
        if (!goes_along(state, unit, named))
            continue;
        if (type_of(scenario, unit) != CAVALRY && !is_leader(scenario, unit))
            return has_mark(state, unit, STOPPED)
                       ? REFUSE(sink, RULE_MOVE, "{piece} was stopped by the enemy in {area}.",
                                unit, area_of(state, unit))
                       : REFUSE(
                             sink, RULE_RIDE_THROUGH,
                             "Only cavalry and leaders ride through, so {piece} must move by itself.",
                             unit);
        cavalry |= type_of(scenario, unit) == CAVALRY;
    }
    return cavalry || REFUSE(sink, RULE_RIDE_THROUGH, "Leaders ride through only with cavalry.");
}

static bool check_border(const Scenario *scenario, const State *state, int from, int to,
                         Sink *sink) {
    const Border *border = border_between(scenario, from, to);
    if (!border)
        return REFUSE(
            sink, RULE_MOVE,
            "{area} does not border {area}, and a march goes only as far as its points and the enemy allow.",
            to, from);
    if (!is_passable(border))
        return REFUSE(sink, RULE_RIVERS, "Nothing crosses the {edge} between {area} and {area}.",
                      border->kind, from, to);
    return !is_barred(state, border, state->active) ||
           REFUSE_MEASURED(sink, RULE_NO_EXIT,
                           area_measure(scenario->areas, MEASURE_LINE, from, to),
                           "A {side} marker bars the way from {area} to {area}.",
                           enemy_of(state->active), from, to);
}

static bool check_move(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!areas_may_join(scenario, state, action.subject, sink) ||
        !check_border(scenario, state, area_of(state, action.subject), action.object, sink) ||
        (was_stopped(state, action.subject) && !check_ride(scenario, state, action.subject, sink)))
        return false;
    EACH_UNIT(unit, state) {
        int used = state->units[unit].used;
        if (goes_along(state, unit, action.subject) &&
            !can_pay(scenario, unit, used, action.object))
            return REFUSE(sink, RULE_MOVE, "{area} costs {n}, and {piece} has {point|points} left.",
                          action.object, ground_of(scenario, action.object)->cost, unit,
                          max(0, allowance_of(scenario, unit) - used));
    }
    return true;
}

static void list_moves(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count) {
        if (state->units[unit].used >= allowance_of(scenario, unit) ||
            !areas_may_join(scenario, state, unit, NULL))
            continue;
        EACH_BORDER(border, scenario, area_of(state, unit)) {
            if (is_passable(border))
                list_if_legal(scenario, state, action_of(ACT_MOVE, unit, border->neighbour), list);
        }
    }
}

// The enemy is told only how many pieces moved.
static void tell_move(const Scenario *scenario, const State *state, int from, int to, Sink *sink) {
    int count = 0, first = NO_UNIT;
    EACH_UNIT(unit, state) {
        if (has_mark(state, unit, PICKED) && count++ == 0)
            first = unit;
    }
    Measure way = area_measure(scenario->areas, MEASURE_MOVE, from, to);
    REPORT(sink, .rule = RULE_MOVE, .secrecy = known_only_to(state->active), .measure = way,
           .says = count > 1
                       ? "{piece} moves from {area} to {area}, with {other piece|other pieces}."
                       : "{piece} moves from {area} to {area}.",
           first, from, to, count - 1);
    REPORT(sink, .rule = RULE_MOVE, .secrecy = told_instead_to_others(state->active),
           .measure = way, .says = "The {side} army moves {piece|pieces} from {area} to {area}.",
           state->active, count, from, to);
}

void areas_carry_group(const Scenario *scenario, State *state, int from, int to, Sink *sink) {
    bool meets_enemy = occupies(state, enemy_of(state->active), to), foot = false;
    int marks = (meets_enemy ? STOPPED : 0) |
                (border_between(scenario, from, to)->kind == BRIDGE ? CROSSED : 0);
    if (sink)
        tell_move(scenario, state, from, to, sink);
    EACH_UNIT(unit, state) {
        Unit *piece = &state->units[unit];
        if (!has_mark(state, unit, PICKED))
            continue;
        foot |= is_foot(scenario, unit);
        piece->used += ground_of(scenario, to)->cost;
        piece->marks = (piece->marks & LASTING_MARKS) | marks;
        areas_put(scenario, state, unit, to);
    }
    bool arrow = meets_enemy && foot && rule_on(scenario, RULE_ARROW) &&
                 areas_force(scenario, state, to, state->active).effective > 0;
    ruling_close(&(Ruling){.kind = &move_ruling,
                           .book = &scenario->book,
                           .sink = sink,
                           .facts = {ground_of(scenario, to)->cost, arrow}});
    if (arrow)
        areas_place_arrow(scenario, state, from, to, sink);
    areas_sweep_markers(scenario, state, from, sink);
    areas_sweep_markers(scenario, state, to, sink);
    areas_mingle(scenario, state, from, enemy_of(state->active));
    areas_mingle(scenario, state, to, state->active);
}

static void move(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int from = area_of(state, action.subject);
    state->units[action.subject].marks |= PICKED;
    if (areas_rides_through(scenario, state, action.subject))
        areas_begin_ride(scenario, state, (Ride){from, action.object}, sink);
    else
        areas_carry_group(scenario, state, from, action.object, sink);
}

void areas_expand_group(const Scenario *scenario, const State *state, const ActionList *typed,
                        ActionList *steps) {
    for (int i = 0; i + 1 < typed->count; i++)
        action_add(steps, ACT_WITH, typed->items[i].subject, 0);
    action_put(steps, typed->items[typed->count - 1]);
}

const ActionKind areas_with = {"with",    {&argument_piece}, 1 << STEP_MOVE,
                               list_with, check_with,        .apply = pick};
// A page offers a `march` in its place, except for riding through.
const ActionKind areas_move = {"move",
                               {&argument_piece, &argument_area},
                               1 << STEP_MOVE,
                               list_moves,
                               check_move,
                               move,
                               .gesture = "cell",
                               .label = "Ride through",
                               .rolls = true,
                               .expand = areas_expand_group};
