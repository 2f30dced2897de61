// Moving a stack, or a counter detached from it.
#include "rules/corps/corps.h"

static bool lies_ahead(const Scenario *scenario, const State *state, int head, Cell to) {
    Axial way = hex_offset(grid_of(scenario), cell_of(state, head), to);
    Axial left = hex_steps[state->units[head].front],
          right = hex_steps[(state->units[head].front + 1) % HEX_SIDES];
    return left.q * way.r - left.r * way.q >= 0 && way.q * right.r - way.r * right.q >= 0;
}

static bool refuse_way(const Scenario *scenario, const State *state, const Party *party, Cell to,
                       Sink *sink) {
    int lead = corps_lead_of(scenario, state, party);
    Cell from = cell_of(state, lead);
    int side = hex_side_toward(grid_of(scenario), from, to);
    bool in_line = state->units[lead].front != IN_COLUMN;
    if (from == to)
        return REFUSE(sink, RULE_MOVE, "{piece} is there already.", lead);
    if (in_line && !lies_ahead(scenario, state, lead, to))
        return REFUSE(sink, RULE_LINE_MOVE, "{piece} is in line, and moves only to its front.",
                      lead);
    if (is_held_by(state, to, enemy_of(state->active)))
        return REFUSE(sink, RULE_MOVE, "The enemy holds {hex}.", to);
    if (in_line && ((side >= 0 && !corps_may_enter_in_line(scenario, from, side, sink)) ||
                    !corps_may_stand_in_line(scenario, state, lead, to, sink)))
        return false;
    if (!corps_has_room(scenario, state, party, to))
        return REFUSE(sink, RULE_STACKING, "There is no room for {piece} at {hex}.", lead, to);
    if (side >= 0 && is_unbridged(scenario, from, side))
        return REFUSE(sink, RULE_RIVER, "The river has no bridge there.");
    return REFUSE(
        sink, has_mark(state, lead, UNCOMMANDED) ? RULE_COMMAND : RULE_MOVE,
        "The movement points of {piece} are down to {decimal}, too few for any way to {hex}.", lead,
        corps_points_left(scenario, state, party), to);
}

static bool check_move(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Party party;
    if (!corps_may_use(scenario, state, action.subject, RULE_MOVE, sink))
        return false;
    corps_party_of(scenario, state, action.subject, &party);
    int lead = corps_lead_of(scenario, state, &party);
    if (state->units[lead].other != NO_CELL)
        return corps_may_slide(scenario, state, lead, action.object, sink);
    return corps_may_spend(scenario, state, &party, 0, sink) &&
           (corps_cost_to(scenario, state, &party, action.object) != BARRED ||
            refuse_way(scenario, state, &party, action.object, sink));
}

static void list_moves(const Scenario *scenario, const State *state, ActionList *list) {
    Party party;
    Reach reach;
    EACH_LISTED(unit, list, state->unit_count) {
        if (!corps_leads(scenario, state, unit, &party))
            continue;
        if (state->units[unit].other != NO_CELL) {
            Ring ring = corps_ring_of(scenario, corps_line_of(scenario, state, unit));
            for (int end = 0; end < ring.front_count; end += 2)
                if (ring.cells[end] != NO_CELL)
                    list_if_legal(scenario, state, action_of(ACT_MOVE, unit, ring.cells[end]),
                                  list);
            continue;
        }
        corps_reach(scenario, state, &party, &reach);
        for (int i = 0; i < reach.count; i++)
            action_add(list, ACT_MOVE, unit, reach.cells[i]);
    }
}

static void move(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Party party;
    corps_party_of(scenario, state, action.subject, &party);
    int lead = corps_lead_of(scenario, state, &party), front = state->units[lead].front;
    Cell to = action.object;
    if (state->units[lead].other != NO_CELL) {
        corps_slide(scenario, state, lead, to, sink);
        return;
    }
    int cost = corps_cost_to(scenario, state, &party, to);
    TELL_MEASURED(sink, front == IN_COLUMN ? RULE_MOVE : RULE_LINE_MOVE,
                  hex_measure(scenario->hexes, MEASURE_MOVE, cell_of(state, lead), to),
                  front == IN_COLUMN ? "{piece} marches to {hex}."
                                     : "{piece} advances in line to {hex}.",
                  lead, to);
    if (front != IN_COLUMN)
        corps_shift_line(scenario, state, lead, &party, (Line){to, NO_CELL, front}, sink);
    EACH_IN(unit, &party) {
        corps_put(scenario, state, unit, to);
    }
    corps_occupy(scenario, state, to, sink);
    corps_spend(scenario, state, &party, cost, sink);
    corps_heed_zone(scenario, state, &party, to, sink);
}

static bool check_detach(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject;
    Party party;
    if (!corps_may_use(scenario, state, unit, RULE_MOVE, sink))
        return false;
    if (is_combat(scenario, unit) && corps_head_of(scenario, state, unit) != NO_UNIT)
        return REFUSE(sink, RULE_LINE_DEPLOY, "{piece} conforms to its line until that ploys.",
                      unit);
    corps_party_of(scenario, state, unit, &party);
    return party.count > 1 || REFUSE(sink, RULE_MOVE, "{piece} is by itself already.", unit);
}

static void list_detachments(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        list_if_legal(scenario, state, action_of(ACT_DETACH, unit, 0), list);
}

static void detach(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->units[action.subject].marks |= DETACHED;
    TELL(sink, RULE_MOVE, "{piece} is detached from its stack.", action.subject);
}

const ActionKind corps_move = {"move",
                               {&argument_piece, &argument_hex},
                               .steps = 1 << STEP_MOVE,
                               .list = list_moves,
                               .check = check_move,
                               .apply = move,
                               .gesture = "cell",
                               .label = "Move {piece} to {hex}"};

const ActionKind corps_detach = {"detach",
                                 {&argument_piece},
                                 .steps = 1 << STEP_MOVE,
                                 .list = list_detachments,
                                 .check = check_detach,
                                 .apply = detach,
                                 .gesture = "counter",
                                 .label = "Detach"};
