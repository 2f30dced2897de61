// Broken armies, points, and the end of the game.
#include "rules/orders/orders.h"

Actor orders_holder(const Scenario *scenario, const State *state, const Objective *objective) {
    return (Actor)spot_at(state, objective->at)->holder;
}

Score orders_score(const Scenario *scenario, const State *state, int side) {
    return (Score){.start = scenario->setup->start[side],
                   .ground = objectives_points(scenario, state, side, orders_holder)};
}

int orders_points(const Scenario *scenario, const State *state, int side) {
    return score_total(orders_score(scenario, state, side));
}

int orders_broken_share(const Scenario *scenario, const State *state, int side) {
    int all = 0, broken = 0;
    EACH_UNIT(unit, state) {
        bool counts = side_of(scenario, unit) == side && is_combat(scenario, unit);
        all += counts;
        broken += counts && (cell_of(state, unit) == NO_CELL || has_mark(state, unit, ROUTED));
    }
    return 100 * broken / max(all, 1);
}

bool orders_judge_victory(const Scenario *scenario, State *state, Sink *sink) {
    bool broken[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++) {
        broken[side] =
            orders_broken_share(scenario, state, side) >= scenario->setup->breaks_at[side];
        if (broken[side])
            TELL(sink, RULE_VICTORY,
                 "The {side} army breaks, with {n}% of its units routed or lost.", side,
                 orders_broken_share(scenario, state, side));
    }
    if (!broken[0] && !broken[1] && state->turn < scenario->turn_limit)
        return false;
    state->winner = (int16_t)winner_by(
        (EndCondition){{broken[0], broken[1]}, orders_points, RULE_VICTORY, NULL}, scenario, state,
        sink);
    state->pending = (FrameStack){0};
    return true;
}
