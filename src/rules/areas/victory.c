// Key areas, points, and the end of the game.
#include "rules/areas/areas.h"

void areas_take_key_areas(const Scenario *scenario, State *state, Sink *sink) {
    EACH_AREA(area, state) {
        if (scenario->setup->stakes[area].points == 0 ||
            site_at(state, area)->holder == state->active ||
            !occupies_alone(state, state->active, area) ||
            areas_force(scenario, state, area, state->active).effective == 0)
            continue;
        site_at(state, area)->holder = state->active;
        REPORT(sink, .kind = EVENT_REVEAL, .recap_role = RECAP_GROUND, .rule = RULE_VICTORY,
               .says = "The {side} army takes {area}.", state->active, area);
    }
}

Actor areas_holder(const Scenario *scenario, const State *state, const Objective *objective) {
    return (Actor)site_at(state, objective->at)->holder;
}

int areas_strength_lost(const Scenario *scenario, const State *state, int side) {
    int lost = 0;
    EACH_UNIT(unit, state) {
        if (side_of(scenario, unit) == side)
            lost += state->units[unit].full - state->units[unit].strength;
    }
    return lost;
}

Score areas_score(const Scenario *scenario, const State *state, int side) {
    const Setup *setup = scenario->setup;
    Score score = {.start = setup->start[side],
                   .ground = objectives_points(scenario, state, side, areas_holder),
                   .enemy = areas_strength_lost(scenario, state, enemy_of(side)) +
                            setup->cut_points * state->cuts[enemy_of(side)]};
    EACH_UNIT(unit, state) {
        if (side_of(scenario, unit) != side && is_leader(scenario, unit) &&
            area_of(state, unit) == NO_AREA && state->units[unit].due == 0)
            score.enemy += setup->leader_points;
    }
    return score;
}

int areas_points(const Scenario *scenario, const State *state, int side) {
    return score_total(areas_score(scenario, state, side));
}

static bool is_gone(const Scenario *scenario, const State *state, int side) {
    EACH_UNIT(unit, state) {
        if (side_of(scenario, unit) == side && state->units[unit].strength > 0)
            return false;
    }
    return true;
}

bool areas_judge_victory(const Scenario *scenario, State *state, bool time_is_up, Sink *sink) {
    EndCondition end = {
        {is_gone(scenario, state, SIDE_FIRST), is_gone(scenario, state, SIDE_SECOND)},
        areas_points,
        RULE_VICTORY,
        "The {side} army has no unit left, and the {side} army wins."};
    if (!time_is_up && !end.beaten[0] && !end.beaten[1])
        return false;
    state->winner = (int16_t)winner_by(end, scenario, state, sink);
    frame_pop(&state->pending);
    return true;
}
