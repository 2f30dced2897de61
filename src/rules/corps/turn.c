// The sequence of play, and the rolls at either end of a side's turn. Each goes through the
// roster, stopping at the units that have to roll.
#include "rules/corps/corps.h"

typedef bool MustRoll(const Scenario *scenario, const State *state, int unit);

static bool await_roll(const Scenario *scenario, State *state, int step, MustRoll *must, int from) {
    for (int unit = from; unit < state->unit_count; unit++)
        if (is_combat(scenario, unit) && is_fielded(scenario, state, unit, state->active) &&
            must(scenario, state, unit)) {
            go_to_step(state, step, unit);
            return true;
        }
    return false;
}

static bool shares_roll(const Scenario *scenario, const State *state, int unit, int other) {
    return has_mark(state, other, UNCOMMANDED) &&
           counter_of(scenario, other)->division == counter_of(scenario, unit)->division;
}

static bool rolls_for_division(const Scenario *scenario, const State *state, int unit) {
    for (int other = 0; other < unit; other++)
        if (shares_roll(scenario, state, unit, other))
            return false;
    return has_mark(state, unit, UNCOMMANDED);
}

static void command_from(const Scenario *scenario, State *state, int unit) {
    if (!await_roll(scenario, state, STEP_COMMAND, rolls_for_division, unit))
        go_to_step(state, STEP_MOVE, 0);
}

void corps_begin_turn(const Scenario *scenario, State *state, Sink *sink) {
    REPORT(sink, .kind = EVENT_HEADING, .rule = is_night(scenario, state) ? RULE_NIGHT : RULE_TURN,
           .says = is_night(scenario, state) ? "{time}, force march only: {side} turn."
                                             : "{time}: {side} turn.",
           slot_of(scenario, state->turn), state->active);
    if (slot_of(scenario, state->turn) == 0 && state->active == scenario->setup->first)
        corps_dawn(scenario, state, sink);
    corps_check_radius(scenario, state);
    corps_bring_arrivals(scenario, state, sink);
    command_from(scenario, state, 0);
}

void corps_roll_command(const Scenario *scenario, State *state, int die, Sink *sink) {
    int unit = unit_concerned(state), initiative = corps_initiative_of(scenario, state, unit);
    TELL(sink, RULE_COMMAND,
         die <= initiative
             ? "{piece} is far from a leader, but acts on initiative (rolled {n}, needed {n})."
             : "{piece} is out of command (rolled {n}, needed {n}).",
         unit, die, initiative);
    for (int other = unit; die <= initiative && other < state->unit_count; other++)
        if (shares_roll(scenario, state, unit, other))
            state->units[other].marks &= ~UNCOMMANDED;
    command_from(scenario, state, unit + 1);
}

void corps_clear_turn(State *state) {
    for (int unit = 0; unit < state->unit_count; unit++) {
        state->units[unit].marks = 0;
        state->units[unit].spent = 0;
        state->units[unit].pledge = 0;
    }
    for (int corps = 0; corps < state->corps_count; corps++)
        track_to_change(state, corps)->marks &= DEMORALIZED;
}

static void finish_turn(const Scenario *scenario, State *state, Sink *sink) {
    bool turn_is_over = state->active != scenario->setup->first;
    corps_rest(scenario, state, sink);
    corps_clear_turn(state);
    if (corps_judge_victory(scenario, state, turn_is_over && state->turn == scenario->turn_limit,
                            sink))
        return;
    state->turn = (int16_t)(state->turn + turn_is_over);
    state->active = (int16_t)enemy_of(state->active);
    corps_begin_turn(scenario, state, sink);
}

static bool may_reorganize(const Scenario *scenario, const State *state, int unit) {
    const Unit *worn = &state->units[unit];
    return 100 * (worn->regained + 1) <= scenario->setup->reorganize_limit * worn->lost &&
           worn->strength < STRENGTH_LIMIT &&
           !corps_is_in_bivouac(scenario, state, counter_of(scenario, unit)->corps) &&
           !corps_is_engaged(scenario, state, unit, false);
}

static void reorganize_from(const Scenario *scenario, State *state, int unit, Sink *sink) {
    if (!await_roll(scenario, state, STEP_REORGANIZE, may_reorganize, unit))
        finish_turn(scenario, state, sink);
}

void corps_roll_reorganize(const Scenario *scenario, State *state, int die, Sink *sink) {
    int unit = unit_concerned(state), morale = corps_morale_of(scenario, state, unit, 0);
    bool passes = die <= morale && may_reorganize(scenario, state, unit);
    TELL(sink, RULE_REORGANIZE,
         passes ? "{piece} regains an increment (rolled {n}, needed {n})."
                : "{piece} fails to reorganize (rolled {n}, needed {n}).",
         unit, die, morale);
    if (passes) {
        state->units[unit].strength++;
        state->units[unit].regained++;
        corps_note_regain(scenario, state, unit, sink);
    }
    reorganize_from(scenario, state, unit + 1, sink);
}

static bool may_straggle(const Scenario *scenario, const State *state, int unit) {
    return is_night(scenario, state) && has_mark(state, unit, MOVED) &&
           !corps_counts_fatigue(scenario, state->active);
}

static void straggle_from(const Scenario *scenario, State *state, int unit, Sink *sink) {
    if (!await_roll(scenario, state, STEP_STRAGGLE, may_straggle, unit))
        reorganize_from(scenario, state, 0, sink);
}

void corps_roll_stragglers(const Scenario *scenario, State *state, int die, Sink *sink) {
    int unit = unit_concerned(state);
    bool straggles = die <= scenario->setup->straggle_roll;
    TELL(sink, RULE_STRAGGLERS,
         straggles ? "{piece} straggles in the dark (rolled {n})."
                   : "{piece} keeps together (rolled {n}).",
         unit, die);
    if (straggles)
        corps_lose(scenario, state, unit, 1, RULE_STRAGGLERS, sink);
    straggle_from(scenario, state, unit + 1, sink);
}

static bool check_end(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int head = corps_pledged_line(scenario, state);
    return head == NO_UNIT ||
           REFUSE(sink, RULE_LINE_BOMBARD, "{piece} has fired to assault {hexes}, and must do so.",
                  head, corps_pledge_of(state, head));
}

static void list_end(const Scenario *scenario, const State *state, ActionList *list) {
    list_if_legal(scenario, state, action_of(ACT_END, 0, 0), list);
}

static void end(const Scenario *scenario, State *state, Action action, Sink *sink) {
    straggle_from(scenario, state, 0, sink);
}

const ActionKind corps_end = {
    "end",        .steps = TURN_STEPS, .list = list_end,   .check = check_end,
    .apply = end, .gesture = "finish", .label = "End turn"};
