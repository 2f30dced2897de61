// What commanders do by themselves, and rallying.
#include "rules/orders/orders.h"

enum { UNIT_SCORE = 100 };

// A post is better the more of the line it has in range, and the nearer to its middle it is. The
// order plays no part, since the enemy sees where he goes.
static int score_post(const Scenario *scenario, const State *state, int commander, Cell post) {
    int score = 0;
    EACH_UNIT(unit, state) {
        if (!serves(scenario, state, unit, commander))
            continue;
        int hexes = hexes_between(scenario, post, cell_of(state, unit));
        score += (hexes <= state->units[commander].range ? UNIT_SCORE : 0) *
                     (is_brigade(scenario, unit) ? 3 : 1) -
                 hexes;
    }
    return score;
}

// As near to a line that is more than a ride away as he can get.
static Cell way_back(const Scenario *scenario, const State *state, int commander) {
    Cell line = orders_place_of_line(scenario, state, commander), best = cell_of(state, commander);
    if (line == best)
        return best;
    Reach reach;
    orders_reach(scenario, state, commander, false, &reach);
    for (int stop = 1; stop < reach.count; stop++)
        if (hexes_between(scenario, reach.ways[stop].place, line) <
            hexes_between(scenario, best, line))
            best = reach.ways[stop].place;
    return best;
}

void orders_keep_up(const Scenario *scenario, State *state, int commander, Sink *sink) {
    Cell from = cell_of(state, commander), best = from;
    int best_score = score_post(scenario, state, commander, from) -
                     (spot_at(state, from)->unit == NO_UNIT ? UNIT_SCORE / 2 : 0);
    EACH_UNIT(unit, state) {
        if (!serves(scenario, state, unit, commander) ||
            distance_of(scenario, state, unit, commander) > state->units[commander].left)
            continue;
        int score = score_post(scenario, state, commander, cell_of(state, unit));
        best = score > best_score ? cell_of(state, unit) : best;
        best_score = max(score, best_score);
    }
    best = best == from ? way_back(scenario, state, commander) : best;
    if (best == from)
        return;
    TELL(sink, RULE_COMMANDERS, "{piece} keeps up with his line, at {hex}.", commander, best);
    orders_place(scenario, state, commander, best, sink);
}

void orders_displace_commanders(const Scenario *scenario, State *state, int unit, Sink *sink) {
    Cell cell = cell_of(state, unit);
    EACH_UNIT(commander, state) {
        if (cell_of(state, commander) != cell ||
            side_of(scenario, commander) == side_of(scenario, unit) ||
            is_combat(scenario, commander))
            continue;
        int refuge = orders_nearest_enemy(scenario, state, side_of(scenario, unit), cell);
        if (refuge == NO_UNIT)
            continue;
        TELL(sink, RULE_COMMANDERS, "{piece} escapes to {piece}.", commander, refuge);
        state->units[commander].at = cell_of(state, refuge);
    }
}

static int rally_number(const Scenario *scenario, const State *state, int commander, int unit) {
    return state->units[unit].morale + state->units[commander].initiative -
           scenario->setup->rally_penalty;
}

static bool check_rally(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int commander = action.subject, unit = action.object, side = side_of(scenario, commander);
    if (is_combat(scenario, commander) || !is_fielded(scenario, state, unit) ||
        side_of(scenario, unit) != side || !has_mark(state, unit, DISRUPTED))
        return REFUSE(sink, RULE_RALLY,
                      "A commander steadies a disrupted or routed unit of his side.");
    if (!orders_may_act(scenario, state, commander, sink))
        return false;
    if (rule_on(scenario, RULE_OWN_RALLY) && state->units[unit].commander != commander)
        return REFUSE(sink, RULE_OWN_RALLY, "{piece} is not the commander of {piece}.", commander,
                      unit);
    if (type_of(scenario, commander) == LINE_COMMANDER &&
        !orders_is_of_his_arm(scenario, state, unit, commander))
        return REFUSE(sink, RULE_ARM, "{piece} commands only {arm}.", commander,
                      state->units[commander].arm);
    if (state->units[commander].rallies >= scenario->setup->rallies)
        return REFUSE(sink, RULE_RALLY,
                      "{piece} has tried to steady {unit|units} this turn already.", commander,
                      scenario->setup->rallies);
    if (distance_of(scenario, state, commander, unit) > state->units[commander].range)
        return REFUSE(sink, RULE_RALLY, "{piece} is outside the range of {piece}.", unit,
                      commander);
    if (has_mark(state, unit, MOVED | FIRED | FINISHED))
        return REFUSE(sink, RULE_RALLY, "{piece} has acted this turn.", unit);
    return !orders_touches_enemy(scenario, state, side, cell_of(state, unit)) ||
           REFUSE(sink, RULE_RALLY, "{piece} is next to an enemy.", unit);
}

static void rally(const Scenario *scenario, State *state, Action action, Sink *sink) {
    static const Fact facts[] = {{.name = "or-less"}};
    static const RulingKind kind = {COUNT_OF(facts), facts};
    int number = ruling_close(
        &(Ruling){.kind = &kind,
                  .sink = sink,
                  .facts = {rally_number(scenario, state, action.subject, action.object)}});
    TELL(sink, rule_on(scenario, RULE_OWN_RALLY) ? RULE_OWN_RALLY : RULE_RALLY,
         "{piece} tries to steady {piece}, and needs {n} or less.", action.subject, action.object,
         number);
    state->units[action.subject].rallies++;
    state->units[action.object].marks |= FINISHED;
    frame_push(&state->pending, (Frame){STEP_RALLY_ROLL, {action.object, action.subject}});
}

void orders_roll_rally(const Scenario *scenario, State *state, int die, Sink *sink) {
    Frame frame = frame_pop(&state->pending);
    int unit = frame.values[0], worst = has_mark(state, unit, ROUTED) ? ROUTED : DISRUPTED;
    bool steadied = die <= rally_number(scenario, state, frame.values[1], unit);
    tell_die(&die_d10_from_zero, RULE_RALLY, die, SECRECY_PUBLIC, sink);
    TELL(sink, RULE_RALLY,
         !steadied         ? "{piece} does not heed him."
         : worst == ROUTED ? "{piece} rallies, and is now disrupted."
                           : "{piece} reorganizes.",
         unit);
    state->units[unit].marks &= steadied ? ~worst : ~0;
}

static void list_rallies(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        if (has_mark(state, unit, DISRUPTED) && side_of(scenario, unit) == state->active)
            EACH_UNIT(commander, state)
                if (!is_combat(scenario, commander) && can_act(state, commander))
                    list_if_legal(scenario, state, action_of(ACT_RALLY, commander, unit), list);
}

const ActionKind orders_rally = {.verb = "rally",
                                 .arguments = {&argument_piece, &argument_piece},
                                 .steps = MOVING_STEPS,
                                 .list = list_rallies,
                                 .check = check_rally,
                                 .apply = rally,
                                 .gesture = "menu",
                                 .label = "{}{piece}",
                                 .rolls = true};
