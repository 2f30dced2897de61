// For odds: setting up an action out of turn, and telling how it came out.
#include "engine/narrate.h"
#include "rules/areas/areas.h"

// The side whose arrow is there, or else the side whose turn it is.
static int likely_attacker(const Scenario *scenario, const State *state, int area) {
    int enemy = enemy_of(state->active);
    bool enemy_came = (areas_markers_in(scenario, state, area, enemy) &
                       ~areas_markers_in(scenario, state, area, state->active)) &
                      ARROW;
    return enemy_came && area != state->battle.area ? enemy : state->active;
}

static void stage_on_the_map(const Scenario *scenario, State *state, Action action) {
    int side = action.kind == ACT_ATTACK ? likely_attacker(scenario, state, action.subject)
                                         : side_of(scenario, action.subject);
    areas_clear_battle(scenario, state);
    state->active = (int16_t)side;
    go_to(state, STEP_MOVE);
    state->winner = ACTOR_NOBODY;
    state->ride = (Ride){NO_AREA, NO_AREA};
    EACH_UNIT(unit, state) {
        state->units[unit].marks &= LASTING_MARKS | CROSSED;
        state->units[unit].used = 0;
    }
    EACH_AREA(area, state) {
        site_at(state, area)->marks = 0;
    }
}

bool areas_stage(const Scenario *scenario, State *state, Action action, Text *why_not) {
    static const int steps[ACT_COUNT] = {[ACT_MARK] = STEP_MARK,
                                         [ACT_ORDER] = STEP_ORDERS,
                                         [ACT_COORDINATE] = STEP_ORDERS,
                                         [ACT_FIGHT] = STEP_ORDERS,
                                         [ACT_WITHDRAW] = STEP_STAND};
    if (action.kind <= ACT_PROBE || action.kind == ACT_ATTACK) {
        stage_on_the_map(scenario, state, action);
        return true;
    }
    if (steps[action.kind] == 0 || state->battle.area == NO_AREA) {
        text_add(why_not,
                 steps[action.kind] == 0
                     ? "odds takes move, probe, attack, mark, order, coordinate, fight and withdraw"
                     : "no battle is on; add battle: {area, attacker} to the scenario");
        return false;
    }
    go_to(state, steps[action.kind]);
    state->battle.position = LEFT;
    return true;
}

void areas_foresee(const Scenario *scenario, const State *before, State *after, Action action,
                   Sink *sink) {
    if (sink && action.kind == ACT_FIGHT)
        areas_preview_round(scenario, after, sink);
    if (step_of(after) == STEP_MEET &&
        state_check(scenario, after, action_of(ACT_MEET, 0, 0), NULL))
        areas_cavalry_modifier(scenario, after, sink);
}

bool areas_settled(const Scenario *scenario, const State *before, const State *state,
                   Action action) {
    return !is_rolling(scenario, state);
}

// A battle is followed through all its rounds, and a ride through any cavalry combat.
bool areas_settled_ahead(const Scenario *scenario, const State *before, const State *state,
                         Action action) {
    if (action.kind > ACT_ATTACK)
        return areas_settled(scenario, before, state, action);
    return is_over(state) || step_of(state) <= STEP_ATTACK;
}

static const char *outcome_of_battle(const Scenario *scenario, const State *before,
                                     const State *after, int area) {
    int defender = defender_of(before), survivors = 0;
    if (after->battle.area != NO_AREA)
        return step_of(after) != STEP_STAND                   ? "done"
               : areas_is_beaten(scenario, after)             ? "beaten"
               : after->battle.driven > before->battle.driven ? "driven"
                                                              : "held";
    if (areas_force(scenario, before, area, defender).units == 0)
        return "unopposed";
    EACH_PIECE_AT(unit, scenario, before, area, defender) {
        survivors += after->units[unit].strength > 0;
    }
    if (survivors == 0)
        return areas_force(scenario, after, area, before->active).units > 0 ? "defender-lost"
                                                                            : "both-lost";
    return occupies(after, defender, area) ? "defender-holds" : "defender-withdraws";
}

static bool lost_a_point(const Scenario *scenario, const State *before, const State *after) {
    return areas_strength_lost(scenario, after, before->active) >
           areas_strength_lost(scenario, before, before->active);
}

static const char *outcome_of(const Scenario *scenario, const State *before, const State *after,
                              Action action) {
    if (action.kind == ACT_ATTACK || action.kind == ACT_FIGHT)
        return outcome_of_battle(scenario, before, after,
                                 action.kind == ACT_ATTACK ? action.subject : before->battle.area);
    if (action.kind == ACT_COORDINATE)
        return after->battle.combined ? "coordinated" : "separate";
    bool rode = action.kind == ACT_PROBE || action.kind == ACT_MEET ||
                (action.kind == ACT_MOVE && areas_rides_through(scenario, before, action.subject));
    return !rode || step_of(after) == STEP_MEET    ? "done"
           : lost_a_point(scenario, before, after) ? "stopped"
                                                   : "through";
}

const char *areas_result(const Scenario *scenario, const State *before, const State *after,
                         Action action, Text *out) {
    const char *result = outcome_of(scenario, before, after, action);
    text_add(out, result);
    for (int side = 0; side < SIDE_COUNT; side++) {
        int lost = areas_strength_lost(scenario, after, side) -
                   areas_strength_lost(scenario, before, side);
        if (lost > 0)
            SAY(scenario, out, "; {side} loses {n}", side, lost);
    }
    return result;
}
