// The sequence of play, with reinforcements and the return of dummies.
#include "rules/areas/areas.h"

static void arrive(const Scenario *scenario, State *state, int unit, int area) {
    areas_put(scenario, state, unit, area);
    state->units[unit].due = state->units[unit].entry = 0;
    state->units[unit].marks |= is_shared(state, area) ? STOPPED : 0;
    areas_mingle(scenario, state, area, state->side);
}

// By the count of its pieces, which the enemy can see too.
static int largest_free_force(const State *state) {
    int best = NO_AREA, most_pieces = 0;
    EACH_AREA(area, state) {
        if (occupies_alone(state, state->side, area) &&
            site_at(state, area)->pieces[state->side] > most_pieces) {
            best = area;
            most_pieces = site_at(state, area)->pieces[state->side];
        }
    }
    return best;
}

void areas_begin_turn(const Scenario *scenario, State *state, Sink *sink) {
    state->step = STEP_MOVE;
    REPORT(sink, .kind = EVENT_HEADING, .rule = RULE_TURN, .says = "Turn {n}: the {side} army",
           state->turn, state->side);
    EACH_UNIT(unit, state) {
        const Unit *piece = &state->units[unit];
        if (side_of(scenario, unit) != state->side || piece->at != NO_AREA)
            continue;
        if (piece->due > 0 && piece->due <= state->turn) {
            REPORT(sink, .rule = RULE_TURN, .secrecy = known_only_to(state->side),
                   .says = "{piece} arrives at {area}.", unit, piece->entry);
            REPORT(sink, .rule = RULE_TURN, .secrecy = told_instead_to_others(state->side),
                   .says = "A {side} piece arrives at {area}.", state->side, piece->entry);
            arrive(scenario, state, unit, piece->entry);
        } else if (piece->due == 0 && type_of(scenario, unit) == DUMMY &&
                   largest_free_force(state) != NO_AREA) {
            TELL(sink, RULE_DUMMIES, "A dummy joins the {side} force at {area}.", state->side,
                 largest_free_force(state));
            arrive(scenario, state, unit, largest_free_force(state));
        }
    }
}

static void list_end(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_END, 0, 0);
}

static void end_turn(const Scenario *scenario, State *state, Action action, Sink *sink) {
    areas_supply_and_rest(scenario, state, sink);
    areas_take_key_areas(scenario, state, sink);
    EACH_UNIT(unit, state) {
        state->units[unit].marks &= LASTING_MARKS;
        state->units[unit].used = 0;
    }
    EACH_AREA(area, state) {
        site_at(state, area)->marks = 0;
    }
    bool day_ends = state->side != scenario->setup->first;
    if (areas_judge_victory(scenario, state, day_ends && state->turn == scenario->turn_limit, sink))
        return;
    state->turn += day_ends;
    state->side = enemy_of(state->side);
    areas_begin_turn(scenario, state, sink);
}

const ActionRules areas_end = {1 << STEP_MOVE | 1 << STEP_ATTACK, list_end, NULL, end_turn};
