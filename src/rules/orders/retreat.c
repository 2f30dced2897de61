// Going back toward the home edge, through friends if need be.
#include "rules/orders/orders.h"

enum { WAY_LIMIT = 24, BARRED = INT32_MIN };

// Homeward counts most, and then being clear of the enemy and of friends.
static int score_step(const Scenario *scenario, const State *state, int unit, Cell from, int way,
                      Cell away) {
    int side = side_of(scenario, unit);
    Cell cell = grid_of(scenario)->neighbours[from][way];
    if (orders_step_cost(scenario, state, unit, from, way) == 0 || cell == cell_of(state, unit))
        return BARRED;
    int other = spot_at(state, cell)->unit,
        homeward = depth_of(scenario, side, from) - depth_of(scenario, side, cell);
    int escape = away == NO_CELL
                     ? 0
                     : hexes_between(scenario, cell, away) - hexes_between(scenario, from, away);
    if ((other != NO_UNIT && side_of(scenario, other) != side) || (homeward < 0 && escape <= 0) ||
        escape < 0)
        return BARRED;
    int row_hand = hex_row(grid_of(scenario), from) % 2
                       ? -1
                       : 1; // so that it goes straight, and does not drift
    return 40 * escape + 30 * homeward - 24 * orders_touches_enemy(scenario, state, side, cell) -
           8 * (other != NO_UNIT) +
           (row_hand * (hex_half_columns(grid_of(scenario), cell) -
                        hex_half_columns(grid_of(scenario), from)) >
            0);
}

static Cell next_hex_back(const Scenario *scenario, const State *state, int unit, const Cell *way,
                          int length, Cell away) {
    Cell from = way[length - 1], best = NO_CELL;
    int best_score = BARRED;
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell cell = grid_of(scenario)->neighbours[from][side];
        int score = score_step(scenario, state, unit, from, side, away);
        for (int i = 0; i < length; i++)
            score = way[i] == cell ? BARRED : score;
        best = score > best_score ? cell : best;
        best_score = max(score, best_score);
    }
    return best;
}

void orders_retreat(const Scenario *scenario, State *state, int unit, int hexes, Cell away,
                    Sink *sink) {
    Cell way[WAY_LIMIT] = {cell_of(state, unit)};
    int length = 1;
    bool runs_off = false;
    while (way[length - 1] != NO_CELL &&
           (length <= hexes || spot_at(state, way[length - 1])->unit != NO_UNIT)) {
        runs_off = has_mark(state, unit, ROUTED) &&
                   depth_of(scenario, side_of(scenario, unit), way[length - 1]) == 0;
        way[length] = runs_off || length == WAY_LIMIT - 1
                          ? NO_CELL
                          : next_hex_back(scenario, state, unit, way, length, away);
        length++;
    }
    Cell end = way[length - 1];
    bool routed = has_mark(state, unit, ROUTED);
    RecapRole recap_role =
        routed ? RECAP_NONE : RECAP_OUTCOME; // it runs on in later turns, with no fight
    if (end == NO_CELL)
        REPORT(sink, .recap_role = recap_role, .rule = RULE_RETREAT,
               .says = runs_off ? "{piece} runs off the field."
                                : "{piece} has no way back, and is lost.",
               unit);
    else
        REPORT(sink, .recap_role = recap_role, .rule = RULE_RETREAT,
               .measure = hex_measure(scenario->hexes, MEASURE_MOVE, way[0], end),
               .says = routed ? "{piece} runs to {hex}." : "{piece} goes back to {hex}.", unit,
               end);
    for (int i = 1; i < length - 1; i++) {
        int passed = spot_at(state, way[i])->unit;
        if (passed == NO_UNIT || has_mark(state, passed, ROUTED))
            continue;
        TELL(sink, RULE_RETREAT, "It goes through {piece}.", passed);
        orders_owe_check(state, passed, BY_RETREAT, scenario->setup->run_through);
    }
    orders_place(scenario, state, unit, end, sink);
}
