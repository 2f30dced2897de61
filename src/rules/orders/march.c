// Moving a whole line with one command.
#include "engine/state.h"
#include "rules/orders/orders.h"

// The units go in the order of who is farthest along the way, each as near to its new place as it
// may.
bool orders_plan_march(const Scenario *scenario, const State *state, int commander, Cell to,
                       ActionList *steps, Text *why) {
    bool acting = MOVING_STEPS >> step_of(state) & 1 &&
                  leads_a_line(scenario, commander, side_in_phase(state));
    State *trial = acting ? state_clone(scenario, state) : NULL;
    const HexGrid *grid = grid_of(scenario);
    Axial shift = trial ? hex_offset(grid, cell_of(state, commander), to) : (Axial){0};
    int before = steps->count;
    while (trial) {
        int next = NO_UNIT, lead = INT32_MIN;
        EACH_UNIT(unit, trial) {
            if (!serves(scenario, trial, unit, commander) || !can_move(trial, unit))
                continue;
            Axial at = grid->axials[cell_of(trial, unit)];
            int along = at.q * (2 * shift.q + shift.r) + at.r * (shift.q + 2 * shift.r);
            next = along > lead ? unit : next;
            lead = max(lead, along);
        }
        if (next == NO_UNIT)
            break;
        Cell goal = hex_moved(grid, cell_of(trial, next), shift);
        Reach reach;
        orders_reach(scenario, trial, next, true, &reach);
        int stop = orders_stop_nearest(scenario, trial, &reach, goal == NO_CELL ? to : goal);
        if (stop > 0) {
            action_add(steps, ACT_MOVE, next, reach.stops[stop].cell);
            orders_travel(scenario, trial, &reach, stop, NULL);
        }
        trial->units[next].marks |= MOVED;
    }
    free(trial);
    if (steps->count == before)
        text_add(why, "No unit of that line can go that way now, within its order.");
    return steps->count > before;
}
