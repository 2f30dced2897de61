// The close combats of a turn, one after another, up to their results.
#include "rules/brigades/brigades.h"

int brigades_head_of(const Scenario *scenario, const State *state, int clash, int party) {
    static const int precedence[] = {
        [CONTACT] = 3, [PARTICIPATING] = 2, [SUPPORT] = 1, [ATTACHED] = 0};
    int head = NO_UNIT, best = 0;
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        int claim = shares_result(scenario, state, index, clash, party)
                        ? precedence[unit->role] * STAND_LIMIT + unit->stands
                        : 0;
        head = claim > best ? index : head;
        best = max(best, claim);
    }
    return head;
}

void brigades_next_round(const Scenario *scenario, State *state, int clash, Sink *sink) {
    bool attacks = brigades_head_of(scenario, state, clash, ATTACKER) != NO_UNIT;
    if (!attacks || brigades_head_of(scenario, state, clash, DEFENDER) == NO_UNIT) {
        TELL(sink, RULE_STRUGGLE,
             attacks ? "Nothing is left of the defender." : "Nothing is left of the attacker.");
        brigades_settle(scenario, state, clash, attacks ? SWEPT : REPULSED, sink);
        return;
    }
    go_to_step(state, STEP_ATTACK_ROLL, clash, 0);
}

static void begin_combat(const Scenario *scenario, State *state, int clash, Sink *sink) {
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (has_role_in(state, index, clash) && unit->role == INCIDENTAL && unit->lent == 0 &&
            most_lent(state, index) > 1) {
            go_to_step(state, STEP_LEND, index, clash);
            return;
        }
    }
    brigades_next_round(scenario, state, clash, sink);
}

// A breakthrough is fought out before the other combats.
static int clash_due(const State *state) {
    int due = NO_UNIT;
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (unit->clash != NO_UNIT && (unit->marks & BREAKING_THROUGH))
            return unit->clash;
        if (due == NO_UNIT && unit->clash == index)
            due = index;
    }
    return due;
}

void brigades_next_combat(const Scenario *scenario, State *state, Sink *sink) {
    int clash = clash_due(state);
    if (brigades_await_leader(state, STEP_LEADER_ROUT, 0))
        return;
    if (clash == NO_UNIT)
        brigades_end_turn(scenario, state, sink);
    else
        begin_combat(scenario, state, clash, sink);
}

void brigades_roll_attack(const Scenario *scenario, State *state, int die, Sink *sink) {
    go_to_step(state, STEP_DEFENCE_ROLL, frame_value(state, FRAME_UNIT), die - 1);
}

static int result_of(int difference) {
    int gravity = min((abs(difference) + 2) / 3, SWEPT - STRUGGLE);
    return STRUGGLE + (difference < 0 ? -gravity : gravity);
}

void brigades_group_defence(const Scenario *scenario, const State *state,
                            int groups[GROUPED_LIMIT]) {
    Ruling ruling = brigades_weigh(scenario, state, frame_value(state, FRAME_UNIT),
                                   &brigades_combat_ruling, NULL);
    for (int face = 0; face < DIE_FACES; face++)
        groups[face] = ruling_result(
            &ruling, result_of(frame_value(state, FRAME_DIE) - face + ruling_close(&ruling)), NULL);
}

void brigades_roll_defence(const Scenario *scenario, State *state, int die, Sink *sink) {
    int clash = frame_value(state, FRAME_UNIT), first_die = frame_value(state, FRAME_DIE) + 1;
    int head = brigades_head_of(scenario, state, clash, ATTACKER),
        held = brigades_head_of(scenario, state, clash, DEFENDER);
    TELL_ATTACK(sink, RULE_COMBAT,
                measured_front(scenario, MEASURE_ZONE, &state->units[head].shape,
                               scenario->setup->combat.support_range),
                "Close combat: {piece} against {piece}.", head, held);
    Ruling ruling = brigades_weigh(scenario, state, clash, &brigades_combat_ruling, sink);
    int result = result_of(first_die - die + ruling_close(&ruling));
    tell_die(&die_d10, RULE_COMBAT, first_die, SECRECY_PUBLIC, sink);
    tell_die(&die_d10, RULE_COMBAT, die, SECRECY_PUBLIC, sink);
    REPORT(sink, .kind = EVENT_ROLL, .rule = RULE_COMBAT,
           .says = "With their modifiers, {piece} has {n} and {piece} has {n}.", head,
           first_die + ruling.facts[FACT_MODIFIERS + ATTACKER], held,
           die + ruling.facts[FACT_MODIFIERS + DEFENDER]);
    result = ruling_result(&ruling, result, sink);
    if (result != STRUGGLE) {
        brigades_settle(scenario, state, clash, result, sink);
        return;
    }
    TELL_OUTCOME(sink, RULE_STRUGGLE, "It is a desperate struggle, and both sides are disordered.");
    for (int party = ATTACKER; party <= DEFENDER; party++) {
        brigades_disorder_party(scenario, state, clash, party);
        brigades_take_losses(scenario, state, clash, party, 1, sink);
    }
    brigades_next_round(scenario, state, clash, sink);
}

static bool check_lend(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = frame_value(state, FRAME_UNIT), limit = most_lent(state, unit);
    return (action.subject >= 1 && action.subject <= limit) ||
           REFUSE(sink, RULE_NEIGHBOUR_INCIDENTAL, "{piece} adds from 1 to {stand|stands}.", unit,
                  limit);
}

static void lend(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int unit = frame_value(state, FRAME_UNIT);
    state->units[unit].lent = (int16_t)action.subject;
    TELL(sink, RULE_NEIGHBOUR_INCIDENTAL, "{piece} adds {stand|stands}.", unit, action.subject);
    begin_combat(scenario, state, frame_value(state, FRAME_CLASH), sink);
}

static void list_loans(const Scenario *scenario, const State *state, ActionList *list) {
    for (int stands = most_lent(state, frame_value(state, FRAME_UNIT)); stands > 0; stands--)
        action_add(list, ACT_LEND, stands, 0);
}

const ActionKind brigades_lend = {"lend",
                                  {&argument_number},
                                  1 << STEP_LEND,
                                  list_loans,
                                  check_lend,
                                  lend,
                                  .gesture = "button",
                                  .label = "Add {stand|stands}"};
