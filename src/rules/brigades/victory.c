// Objectives, points, and the end of the game.
#include "rules/brigades/brigades.h"

static int points_for(const Scenario *scenario, const State *state, int index) {
    const Setup *setup = scenario->setup;
    const Unit *unit = &state->units[index];
    if (is_brigade(unit))
        return setup->brigade_points[unit->stands == 0 ? RATING_COUNT
                                                       : effectiveness_of(scenario, state, index)];
    if (unit->stands == 0)
        return unit->type == LEADER ? setup->leader_points : setup->battery_points;
    return unit->marks & DAMAGED ? setup->damaged_points : 0;
}

Score brigades_score(const Scenario *scenario, const State *state, int side) {
    Score score = {.start = scenario->setup->start[side],
                   .ground = objectives_points(scenario, state, side, holder_of)};
    EACH_UNIT(unit, state)
        score.enemy += side_of(scenario, unit) == side ? 0 : points_for(scenario, state, unit);
    return score;
}

int brigades_points(const Scenario *scenario, const State *state, int side) {
    return score_total(brigades_score(scenario, state, side));
}

void brigades_take_objectives(const Scenario *scenario, State *state, Sink *sink) {
    for (int i = 0; i < scenario->objective_count; i++) {
        Shape place = point_shape(place_of(&scenario->objectives[i]));
        bool near[SIDE_COUNT] = {0};
        EACH_UNIT(unit, state)
            near[side_of(scenario, unit)] |=
                is_brigade(&state->units[unit]) && is_on_table(&state->units[unit]) &&
                shapes_within(&state->units[unit].shape, &place, scenario->setup->objective_range);
        if (near[0] == near[1] || state->holders[i] == near[1])
            continue;
        state->holders[i] = (int8_t)near[1];
        TELL_GROUND(sink, RULE_VICTORY, "The {side} army takes {objective}.", near[1], i);
    }
}

// A side that never had a brigade is not beaten for the lack of one.
static bool is_beaten(const Scenario *scenario, const State *state, int side) {
    bool had_any = false;
    EACH_UNIT(unit, state) {
        if (side_of(scenario, unit) != side || !is_brigade(&state->units[unit]))
            continue;
        if (state->units[unit].stands > 0)
            return false;
        had_any = true;
    }
    return had_any;
}

bool brigades_judge_victory(const Scenario *scenario, State *state, bool last, Sink *sink) {
    EndCondition end = {
        {is_beaten(scenario, state, SIDE_FIRST), is_beaten(scenario, state, SIDE_SECOND)},
        brigades_points,
        RULE_VICTORY,
        "The {side} army has no brigade left, and the {side} army wins."};
    if (!last && !end.beaten[0] && !end.beaten[1])
        return false;
    state->winner = (int16_t)winner_by(end, scenario, state, sink);
    state->pending = (FrameStack){0};
    return true;
}
