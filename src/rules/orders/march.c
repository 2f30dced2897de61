// Moving a whole line with one command.
#include "engine/state.h"
#include "rules/orders/orders.h"

// Adds the moves that shift a line as its commander's hex would shift to `to`. The unit that is
// farthest along goes first, and each goes as near to its new place as it may.
static void plan(const Scenario *scenario, const State *state, int commander, Cell to,
                 ActionList *steps) {
    bool acting =
        MOVING_STEPS >> step_of(state) & 1 && leads_a_line(scenario, commander, state->active);
    State *after = acting ? state_clone(scenario, state) : NULL;
    const HexGrid *grid = grid_of(scenario);
    Axial shift = after ? hex_offset(grid, cell_of(state, commander), to) : (Axial){0};
    while (after) {
        int next = NO_UNIT, lead = INT32_MIN;
        EACH_UNIT(unit, after) {
            if (!serves(scenario, after, unit, commander) || !can_move(after, unit))
                continue;
            Axial at = grid->axials[cell_of(after, unit)];
            int along = at.q * (2 * shift.q + shift.r) + at.r * (shift.q + 2 * shift.r);
            next = along > lead ? unit : next;
            lead = max(lead, along);
        }
        if (next == NO_UNIT)
            break;
        Cell goal = hex_moved(grid, cell_of(after, next), shift);
        Reach reach;
        orders_reach(scenario, after, next, true, &reach);
        int stop = orders_stop_nearest(scenario, after, &reach, goal == NO_CELL ? to : goal);
        if (stop > 0) {
            action_add(steps, ACT_MOVE, next, reach.ways[stop].place);
            orders_travel(scenario, after, &reach, stop, NULL);
        }
        after->units[next].marks |= MOVED;
    }
    free(after);
}

// A march that comes to no move is left in the command, to be refused.
static void expand(const Scenario *scenario, const State *state, const ActionList *typed,
                   ActionList *steps) {
    for (int i = 0; i < typed->count; i++) {
        int before = steps->count;
        plan(scenario, state, typed->items[i].subject, typed->items[i].object, steps);
        if (steps->count == before)
            action_put(steps, typed->items[i]);
    }
}

static bool refuse_march(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return REFUSE(sink, RULE_MOVE, "No unit of that line can go that way now, within its order.");
}

const ActionKind orders_march = {.verb = "march",
                                 .arguments = {&argument_piece, &argument_hex},
                                 .steps = MOVING_STEPS,
                                 .check = refuse_march,
                                 .expand = expand};
