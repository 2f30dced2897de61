// The sequence of play, with the die, reinforcements and the return of dummies.
#include "rules/areas/areas.h"

void areas_tell_die(int rule, int die, int modifier, bool succeeds, Sink *sink) {
    REPORT(sink, .kind = EVENT_ROLL, .rule = rule, .amount = succeeds * WHOLE,
           .face = die_d6.faces.words[die - 1],
           .says = modifier == 0 ? "The die shows {n}." : "The die shows {n}, for a total of {n}.",
           die, die + modifier);
}

static void arrive(const Scenario *scenario, State *state, int unit, int area) {
    areas_put(scenario, state, unit, area);
    state->units[unit].due = state->units[unit].entry = 0;
    state->units[unit].marks |= is_shared(state, area) ? STOPPED : 0;
    areas_mingle(scenario, state, area, state->active);
}

// By the count of its pieces, which the enemy can see too.
static int largest_free_force(const State *state) {
    int best = NO_AREA, max_pieces = 0;
    EACH_AREA(area, state) {
        if (occupies_alone(state, state->active, area) &&
            site_at(state, area)->pieces[state->active] > max_pieces) {
            best = area;
            max_pieces = site_at(state, area)->pieces[state->active];
        }
    }
    return best;
}

void areas_begin_turn(const Scenario *scenario, State *state, Sink *sink) {
    go_to(state, STEP_MOVE);
    REPORT(sink, .kind = EVENT_HEADING, .rule = RULE_TURN, .says = "Turn {n}: the {side} army",
           state->turn, state->active);
    EACH_UNIT(unit, state) {
        const Unit *piece = &state->units[unit];
        if (side_of(scenario, unit) != state->active || piece->at != NO_AREA)
            continue;
        if (piece->due > 0 && piece->due <= state->turn) {
            REPORT(sink, .rule = RULE_TURN, .secrecy = known_only_to(state->active),
                   .says = "{piece} arrives at {area}.", unit, piece->entry);
            REPORT(sink, .rule = RULE_TURN, .secrecy = told_instead_to_others(state->active),
                   .says = "A {side} piece arrives at {area}.", state->active, piece->entry);
            arrive(scenario, state, unit, piece->entry);
        } else if (piece->due == 0 && type_of(scenario, unit) == DUMMY &&
                   largest_free_force(state) != NO_AREA) {
            TELL(sink, RULE_DUMMIES, "A dummy joins the {side} force at {area}.", state->active,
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
    bool day_ends = state->active != scenario->setup->first;
    if (areas_judge_victory(scenario, state, day_ends && state->turn == scenario->turn_limit, sink))
        return;
    state->turn = (int16_t)(state->turn + day_ends);
    state->active = (int16_t)enemy_of(state->active);
    areas_begin_turn(scenario, state, sink);
}

const ActionKind areas_end = {"end",
                              .steps = 1 << STEP_MOVE | 1 << STEP_ATTACK,
                              list_end,
                              .apply = end_turn,
                              .gesture = "finish",
                              .label = "End turn"};
