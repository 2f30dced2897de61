// An assault from its first roll to its end, through every stand, exchange and renewal.
#include "rules/corps/corps.h"

void corps_clear_fight(State *state) {
    state->fight = (Fight){{NO_CELL, NO_CELL, NO_CELL, NO_CELL}, NO_RESULT, false};
    corps_unmark_all(state, ASSAULT_MARKS);
}

void corps_call_for_roll(const Scenario *scenario, State *state, Sink *sink) {
    Party attackers;
    corps_marked(state, ATTACKING, &attackers);
    if (sink)
        corps_rule_assault(scenario, state, &attackers, state->fight.hexes, sink);
    state->fight.renewed = false;
    frame_push(&state->pending, (Frame){.kind = STEP_ASSAULT_ROLL});
}

void corps_begin_fight(const Scenario *scenario, State *state, const Party *attackers, int targets,
                       Sink *sink) {
    Party defenders, stack;
    corps_clear_fight(state);
    corps_hexes_under_attack(state, targets, state->fight.hexes);
    corps_defenders_of(scenario, state, state->fight.hexes, enemy_of(state->active), &defenders);
    corps_mark(state, attackers, ATTACKING | ASSAULTED);
    corps_mark(state, &defenders, DEFENDING);
    EACH_IN(unit, attackers) {
        corps_stack_of(scenario, state, unit, ATTACKING, &stack);
        if (corps_lead_of(scenario, state, &stack) == unit)
            TELL_ATTACK(sink, RULE_ASSAULT,
                        hex_measure(scenario->hexes, MEASURE_LINE, cell_of(state, unit),
                                    first_hex(targets)),
                        "{piece} assaults {hexes}.", unit, targets);
    }
    go_to_step(state, STEP_ASSAULT, 0);
    corps_call_for_roll(scenario, state, sink);
}

static void exchange(const Scenario *scenario, State *state, int increments, int rule, Sink *sink) {
    Party attackers, defenders;
    corps_marked(state, ATTACKING, &attackers);
    corps_marked(state, DEFENDING, &defenders);
    corps_share_losses(scenario, state, &attackers, increments, rule, sink);
    corps_share_losses(scenario, state, &defenders, increments, rule, sink);
}

static bool is_storming_a_fortress(const Scenario *scenario, const State *state) {
    for (int i = 0; i < FIGHT_HEXES && state->fight.result == DR2 &&
                    in_force(&scenario->book, RULE_FORTIFIED_LOSS);
         i++)
        if (is_held_by(state, state->fight.hexes[i], enemy_of(state->active)) &&
            scenario->hexes->ground[state->fight.hexes[i]] == FORTIFIED_TOWN)
            return true;
    return false;
}

static void exchange_at_fortress(const Scenario *scenario, State *state, Sink *sink) {
    TELL(sink, RULE_FORTIFIED_LOSS, "At a fortified town the Dr2 becomes an exchange of {n}.",
         scenario->setup->fortified_loss);
    exchange(scenario, state, scenario->setup->fortified_loss, RULE_FORTIFIED_LOSS, sink);
}

static void shatter(const Scenario *scenario, State *state, const Ruling *assault, Sink *sink) {
    Party defenders;
    corps_marked(state, DEFENDING, &defenders);
    int strength = corps_strength_of(scenario, state, &defenders),
        loss = corps_shattered_loss(scenario, assault, strength);
    TELL(sink, RULE_SHATTER, "At these odds they lose {n} of their {n}, and cannot stand.", loss,
         strength);
    corps_share_losses(scenario, state, &defenders, loss, RULE_SHATTER, sink);
}

void corps_roll_assault(const Scenario *scenario, State *state, int die, Sink *sink) {
    static const char *const meanings[] = {
        [AR2] = "{result}: the attackers are to retreat two hexes.",
        [AR] = "{result}: the attackers are to retreat a hex.",
        [EX] = "{result}: an exchange.",
        [DR] = "{result}: the defenders are to retreat a hex.",
        [DR2] = "{result}: the defenders are to retreat two hexes.",
        [DS] = "{result}: the defenders are shattered."};
    Party attackers;
    frame_pop(&state->pending);
    corps_marked(state, ATTACKING, &attackers);
    Ruling ruling = corps_rule_assault(scenario, state, &attackers, state->fight.hexes, NULL);
    tell_die(&die_d6, RULE_RESULT, die, SECRECY_PUBLIC, sink);
    int result = corps_assault_result(scenario, &ruling, die, sink);
    TELL_OUTCOME(sink, RULE_RESULT, meanings[result], result);
    state->fight.result = (int16_t)result;
    bool automatic =
        is_storming_a_fortress(scenario, state) && !in_force(&scenario->book, RULE_STAND_CHECK);
    if (automatic)
        exchange_at_fortress(scenario, state, sink);
    else if (result == EX)
        exchange(scenario, state, 1, RULE_RESULT, sink);
    else if (result == DS)
        shatter(scenario, state, &ruling, sink);
    if (automatic || result == EX)
        state->fight.result = NO_RESULT;
    corps_continue_fight(scenario, state, sink);
}

static int losers_mark(const State *state) {
    return state->fight.result < EX ? ATTACKING : DEFENDING;
}

// Leaders, and guns on the offensive, take no check: they stay if anyone does.
void corps_roll_stand(const Scenario *scenario, State *state, int die, Sink *sink) {
    Party stack;
    corps_stack_of(scenario, state, frame_pop(&state->pending).values[FRAME_UNIT],
                   losers_mark(state), &stack);
    tell_die(&die_d6, RULE_MORALE, die, SECRECY_PUBLIC, sink);
    bool any_stand = false;
    EACH_IN(unit, &stack) {
        if (!is_combat(scenario, unit) ||
            (is_gun(scenario, unit) && has_mark(state, unit, ATTACKING)))
            continue;
        int morale = corps_morale_of(scenario, state, unit, -1);
        TELL(sink, RULE_STAND_CHECK,
             die <= morale ? "{piece} stands (needed {n} or less)."
                           : "{piece} gives way (needed {n} or less).",
             unit, max(morale, 0));
        state->units[unit].marks |= die <= morale ? 0 : FLEEING;
        any_stand |= die <= morale;
    }
    corps_mark(state, &stack, any_stand ? CHECKED : CHECKED | FLEEING);
    if (any_stand)
        state->fight.renewed = true;
    corps_continue_fight(scenario, state, sink);
}

// A combat unit with the one mark and without the other, or NO_UNIT.
static int first_with(const Scenario *scenario, const State *state, int mark, int without) {
    for (int unit = 0; unit < state->unit_count; unit++)
        if (has_mark(state, unit, mark) && !has_mark(state, unit, without) &&
            is_combat(scenario, unit))
            return unit;
    return NO_UNIT;
}

// Stack by stack. True if there is a roll or a choice to wait for.
static bool answer_result(const Scenario *scenario, State *state, Sink *sink) {
    for (;;) {
        int fleeing = first_with(scenario, state, FLEEING, 0);
        int loser = first_with(scenario, state, losers_mark(state), CHECKED);
        if (fleeing != NO_UNIT) {
            if (corps_begin_retreat(scenario, state, fleeing, sink))
                return true;
        } else if (loser == NO_UNIT) {
            return false;
        } else if (in_force(&scenario->book, RULE_STAND_CHECK) && state->fight.result != DS) {
            frame_push(&state->pending, (Frame){STEP_STAND_ROLL, {[FRAME_UNIT] = loser}});
            return true;
        } else {
            Party stack;
            corps_stack_of(scenario, state, loser, losers_mark(state), &stack);
            corps_mark(state, &stack, CHECKED | FLEEING);
        }
    }
}

static void finish_round(const Scenario *scenario, State *state, Sink *sink) {
    if (state->fight.renewed) {
        TELL_OUTCOME(sink, RULE_STAND_RENEW, "The stand turns the result into an exchange.");
        if (is_storming_a_fortress(scenario, state))
            exchange_at_fortress(scenario, state, sink);
        else
            exchange(scenario, state, 1, RULE_STAND_RENEW, sink);
    }
    state->fight.result = NO_RESULT;
    corps_unmark_all(state, CHECKED | FLEEING);
}

void corps_continue_fight(const Scenario *scenario, State *state, Sink *sink) {
    if (state->fight.result != NO_RESULT) {
        if (answer_result(scenario, state, sink))
            return;
        finish_round(scenario, state, sink);
    }
    if (state->fight.renewed && !corps_can_go_on(scenario, state, state->fight.hexes))
        state->fight.renewed = false;
    for (int unit = 0; unit < state->unit_count && !state->fight.renewed; unit++)
        if (has_mark(state, unit, WAITING))
            state->units[unit].marks ^= WAITING | ATTACKING;
    if (corps_begin_advance(scenario, state, sink))
        return;
    if (state->fight.renewed)
        corps_begin_renewal(scenario, state, sink);
    else
        corps_clear_fight(state);
}
