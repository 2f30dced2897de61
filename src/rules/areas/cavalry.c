// Probes, riding through, and the cavalry combat that may stop either.
#include "rules/areas/areas.h"

static const Fact facts[] = {{.name = "modifier"}, {.name = "strength"}, {.name = "against"}};
static const RulingKind cavalry_ruling = {sizeof facts / sizeof *facts, facts};
const Hook areas_cavalry_hook = {"cavalry", "a cavalry combat", &cavalry_ruling, 0, false, NULL};

static bool is_fit_cavalry(const Scenario *scenario, const State *state, int unit) {
    return type_of(scenario, unit) == CAVALRY && is_effective(scenario, state, unit);
}

static bool takes_part(const Scenario *scenario, const State *state, int unit) {
    return side_of(scenario, unit) == state->active
               ? has_mark(state, unit, PICKED) && type_of(scenario, unit) == CAVALRY
               : is_fit_cavalry(scenario, state, unit);
}

int areas_cavalry_strength(const Scenario *scenario, const State *state, int side) {
    int strength = 0;
    EACH_PIECE_AT(unit, scenario, state, state->ride.at, side) {
        if (takes_part(scenario, state, unit))
            strength += state->units[unit].strength * (has_mark(state, unit, SPENT) ? 1 : 2);
    }
    return (strength + 1) / 2;
}

// From what the mover knows, so that being asked gives nothing away.
static bool might_be_met(const Scenario *scenario, const State *state) {
    bool hidden_here = false, cavalry_unseen = false;
    EACH_UNIT(unit, state) {
        if (side_of(scenario, unit) == state->active || area_of(state, unit) == NO_AREA)
            continue;
        bool here = area_of(state, unit) == state->ride.at, known = has_mark(state, unit, KNOWN);
        if (here && known && is_fit_cavalry(scenario, state, unit))
            return true;
        hidden_here |= here && !known;
        cavalry_unseen |= !known && type_of(scenario, unit) == CAVALRY;
    }
    return hidden_here && cavalry_unseen;
}

static void end_ride(const Scenario *scenario, State *state, bool through, Sink *sink) {
    Ride ride = state->ride;
    int enemy = enemy_of(state->active);
    state->ride = (Ride){NO_AREA, NO_AREA};
    go_to(state, STEP_MOVE);
    if (through && ride.to != NO_AREA) {
        areas_carry_group(scenario, state, ride.at, ride.to, sink);
    } else {
        EACH_UNIT(unit, state) {
            if (has_mark(state, unit, PICKED))
                state->units[unit].used = allowance_of(scenario, unit);
        }
        areas_drop_group(state);
    }
    if (through && ride.to == NO_AREA) {
        Force found = areas_force(scenario, state, ride.at, enemy);
        REPORT(sink, .kind = EVENT_REVEAL, .rule = RULE_PROBE,
               .says = found.units > 0
                           ? "In {area} the probe finds {unit|units}, with a strength of {n}."
                           : "In {area} the probe finds no troops.",
               ride.at, found.units, found.strength);
        areas_show(scenario, state, ride.at, enemy, 0, sink);
    }
    areas_sweep_markers(scenario, state, ride.at, sink);
    for (int side = 0; side < SIDE_COUNT; side++)
        areas_mingle(scenario, state, ride.at, side);
    areas_judge_victory(scenario, state, false, sink);
}

void areas_begin_ride(const Scenario *scenario, State *state, Ride ride, Sink *sink) {
    state->ride = ride;
    REPORT(sink, .recap_role = RECAP_ATTACK, .kind = EVENT_REVEAL,
           .rule = ride.to == NO_AREA ? RULE_PROBE : RULE_RIDE_THROUGH,
           .says = ride.to == NO_AREA ? "{side} cavalry probes {area}."
                                      : "{side} cavalry rides through {area}.",
           state->active, ride.at);
    areas_show(scenario, state, ride.at, state->active, PICKED, sink);
    if (might_be_met(scenario, state))
        go_to(state, STEP_MEET);
    else
        end_ride(scenario, state, true, sink);
}

static bool check_probe(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!areas_may_join(scenario, state, action.subject, sink))
        return false;
    int area = area_of(state, action.subject);
    EACH_UNIT(unit, state) {
        if (unit != action.subject && !has_mark(state, unit, PICKED))
            continue;
        if (!is_fit_cavalry(scenario, state, unit))
            return REFUSE(sink, RULE_PROBE, "{piece} is not effective cavalry.", unit);
    }
    if (!is_shared(state, area))
        return REFUSE(sink, RULE_PROBE, "{area} holds no enemy piece.", area);
    return !(site_at(state, area)->marks & PROBED) ||
           REFUSE(sink, RULE_PROBE, "{area} has been probed in this turn.", area);
}

static void list_probes(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_UNIT(unit, state) {
        if (type_of(scenario, unit) == CAVALRY)
            list_if_legal(scenario, state, action_of(ACT_PROBE, unit, 0), list);
    }
}

static void probe(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int area = area_of(state, action.subject);
    state->units[action.subject].marks |= PICKED;
    site_at(state, area)->marks |= PROBED;
    areas_begin_ride(scenario, state, (Ride){area, NO_AREA}, sink);
}

int areas_cavalry_modifier(const Scenario *scenario, const State *state, Sink *sink) {
    int riders = areas_cavalry_strength(scenario, state, state->active),
        guards = areas_cavalry_strength(scenario, state, enemy_of(state->active)),
        edge = scenario->setup->cavalry_edge;
    Ruling ruling = {.kind = &cavalry_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = state->active,
                     .facts = {0, riders, guards}};
    MODIFY(&ruling, RULE_CAVALRY_COMBAT, max(-edge, min(riders - guards, edge)),
           "a strength of {n} against {n}", riders, guards);
    return ruling_close(&ruling);
}

static bool check_meet(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return areas_cavalry_strength(scenario, state, enemy_of(state->active)) > 0 ||
           REFUSE(sink, RULE_CAVALRY_COMBAT, "The {side} army has no effective cavalry in {area}.",
                  enemy_of(state->active), state->ride.at);
}

static void list_answers(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_PASS, 0, 0);
    list_if_legal(scenario, state, action_of(ACT_MEET, 0, 0), list);
}

static void meet(const Scenario *scenario, State *state, Action action, Sink *sink) {
    EACH_PIECE_AT(unit, scenario, state, state->ride.at, enemy_of(state->active)) {
        state->units[unit].marks |= takes_part(scenario, state, unit) ? KNOWN : 0;
    }
    REPORT(sink, .recap_role = RECAP_OUTCOME, .kind = EVENT_REVEAL, .rule = RULE_CAVALRY_COMBAT,
           .says = "{side} cavalry meets it.", enemy_of(state->active));
    areas_cavalry_modifier(scenario, state, sink);
    go_to(state, STEP_CAVALRY_ROLL);
}

static void pass(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL(sink, RULE_CAVALRY_COMBAT, "No cavalry meets it.");
    end_ride(scenario, state, true, sink);
}

void areas_roll_cavalry(const Scenario *scenario, State *state, int die, Sink *sink) {
    int modifier = areas_cavalry_modifier(scenario, state, NULL), hit = NO_UNIT;
    bool through = die + modifier >= scenario->setup->cavalry_wins;
    int loser = through ? enemy_of(state->active) : state->active;
    areas_tell_die(RULE_CAVALRY_COMBAT, die, modifier, through, sink);
    TELL_OUTCOME(sink, RULE_CAVALRY_COMBAT, "The {side} cavalry is beaten.", loser);
    EACH_PIECE_AT(unit, scenario, state, state->ride.at, loser) {
        if (takes_part(scenario, state, unit) &&
            (hit == NO_UNIT || state->units[unit].strength > state->units[hit].strength))
            hit = unit;
    }
    areas_weaken(scenario, state, hit, RULE_CAVALRY_COMBAT, sink);
    end_ride(scenario, state, through, sink);
}

const ActionKind areas_probe = {"probe",
                                {&argument_piece},
                                1 << STEP_MOVE,
                                list_probes,
                                check_probe,
                                probe,
                                .gesture = "probe",
                                .label = "Probe with {piece}",
                                .rolls = true,
                                .expand = areas_expand_group};
const ActionKind areas_meet = {"meet",       .steps = 1 << STEP_MEET, .check = check_meet,
                               meet,         .gesture = "roll",       .label = "Meet it",
                               .rolls = true};
const ActionKind areas_pass = {"pass",        .steps = 1 << STEP_MEET, list_answers,
                               .apply = pass, .gesture = "finish",     .label = "Let it pass"};
