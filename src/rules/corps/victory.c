// Points, and the end of the game.
#include "rules/corps/corps.h"

Score corps_score(const Scenario *scenario, const State *state, int side) {
    const Setup *setup = scenario->setup;
    Score score = {.start = setup->start[side],
                   .ground = objectives_points(scenario, state, side, holder_of)};
    int losses = 0;
    for (int corps = 0; corps < state->corps_count; corps++) {
        if (setup->corps[corps].side == side)
            continue;
        score.enemy += track_of(state, corps)->marks & DEMORALIZED ? setup->demoralized_points : 0;
        losses += corps_losses_of(scenario, state, corps);
    }
    score.enemy += losses / setup->losses_a_point;
    return score;
}

int corps_points(const Scenario *scenario, const State *state, int side) {
    return score_total(corps_score(scenario, state, side));
}

static bool is_beaten(const Scenario *scenario, const State *state, int side) {
    for (int unit = 0; unit < state->unit_count; unit++)
        if (side_of(scenario, unit) == side && is_combat(scenario, unit) &&
            state->units[unit].strength > 0 && !corps_is_demoralized(scenario, state, unit))
            return false;
    return true;
}

bool corps_judge_victory(const Scenario *scenario, State *state, bool last, Sink *sink) {
    EndCondition end = {
        {is_beaten(scenario, state, SIDE_FIRST), is_beaten(scenario, state, SIDE_SECOND)},
        corps_points,
        RULE_VICTORY,
        "The whole {side} army is demoralized, and the {side} army wins."};
    if (!last && !end.beaten[0] && !end.beaten[1])
        return false;
    state->winner = (int16_t)winner_by(end, scenario, state, sink);
    state->pending = (FrameStack){0};
    return true;
}
