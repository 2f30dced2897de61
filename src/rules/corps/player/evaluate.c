// Who is ahead, for `search` to judge a position by.
#include "rules/corps/player/quick.h"

enum { SWAY_RANGE = 4 };

// How far the troops around an objective lean to the first side, from -100 to 100.
static int sway_at(const Scenario *scenario, const State *state, Cell cell) {
    int balance = 0, total = 0;
    for (int unit = 0; unit < state->unit_count; unit++) {
        if (!is_troops(scenario, unit) || cell_of(state, unit) == NO_CELL)
            continue;
        int weight =
            state->units[unit].strength *
            max(0, SWAY_RANGE + 1 - hex_distance(grid_of(scenario), cell, cell_of(state, unit)));
        balance += side_of(scenario, unit) == SIDE_FIRST ? weight : -weight;
        total += weight;
    }
    return 100 * balance / (total + 2 * SWAY_RANGE);
}

// Points, and the losses, fatigue and nearness to objectives that will turn into more.
int corps_evaluate(const Scenario *scenario, const State *state) {
    int score = 130 * (corps_points(scenario, state, SIDE_FIRST) -
                       corps_points(scenario, state, SIDE_SECOND));
    for (int i = 0; i < scenario->objective_count; i++)
        score +=
            scenario->objectives[i].points * sway_at(scenario, state, scenario->objectives[i].at);
    for (int corps = 0; corps < state->corps_count; corps++)
        score += (scenario->setup->corps[corps].side == SIDE_FIRST ? -1 : 1) *
                 (25 * corps_losses_of(scenario, state, corps) +
                  10 * corps_fatigue_of(scenario, state, corps));
    return score;
}
