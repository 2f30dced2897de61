// Renewing an assault after a stand. It goes on against two stacks only if those who are left
// could have begun it against both.
#include "rules/corps/corps.h"

// The enemy stacks or lines that are still under attack, each with the hexes that it stands in.
typedef struct {
    int count;
    Cell hexes[FIGHT_HEXES][FIGHT_HEXES];
} Targets;

static bool is_pressing(const Scenario *scenario, const State *state, int unit) {
    return has_mark(state, unit, ATTACKING) && is_troops(scenario, unit);
}

bool corps_can_go_on(const Scenario *scenario, const State *state, const Cell hexes[FIGHT_HEXES]) {
    for (int unit = 0; unit < state->unit_count; unit++)
        if (is_pressing(scenario, state, unit) && corps_bears_on(scenario, state, unit, hexes))
            return true;
    return false;
}

static int index_of(const Targets *targets, Cell cell) {
    int index = 0;
    while (index < targets->count && !is_listed(targets->hexes[index], cell))
        index++;
    return index;
}

static Targets find_targets(const State *state) {
    Targets targets = {0};
    for (int i = 0; i < FIGHT_HEXES; i++) {
        Cell cell = state->fight.hexes[i];
        if (is_held_by(state, cell, enemy_of(state->active)) &&
            index_of(&targets, cell) == targets.count)
            corps_hexes_under_attack(state, hexes_of(cell, NO_CELL),
                                     targets.hexes[targets.count++]);
    }
    return targets;
}

static bool can_take_on_both(const Scenario *scenario, const State *state, const Targets *targets) {
    bool line = false, all_span = true;
    for (int unit = 0; unit < state->unit_count; unit++) {
        if (!is_pressing(scenario, state, unit))
            continue;
        int head = corps_head_of(scenario, state, unit);
        if (head != NO_UNIT && state->units[head].other == NO_CELL)
            return false;
        bool spans = corps_bears_on(scenario, state, unit, targets->hexes[0]) &&
                     corps_bears_on(scenario, state, unit, targets->hexes[1]);
        line |= spans && head != NO_UNIT;
        all_span &= spans;
    }
    return line || all_span;
}

static void go_on(const Scenario *scenario, State *state, Sink *sink) {
    for (int unit = 0; unit < state->unit_count; unit++)
        if (has_mark(state, unit, ATTACKING) &&
            !corps_bears_on(scenario, state, unit, state->fight.hexes))
            state->units[unit].marks ^= WAITING | ATTACKING;
    TELL_OUTCOME(sink, RULE_STAND_RENEW, "The assault goes on.");
    corps_call_for_roll(scenario, state, sink);
}

static void go_on_against(const Scenario *scenario, State *state, Cell target, Sink *sink) {
    Party defenders;
    corps_hexes_under_attack(state, hexes_of(target, NO_CELL), state->fight.hexes);
    corps_defenders_of(scenario, state, state->fight.hexes, enemy_of(state->active), &defenders);
    corps_unmark_all(state, DEFENDING);
    corps_mark(state, &defenders, DEFENDING);
    TELL(sink, RULE_STAND_RENEW, "The attackers cannot take on both hexes, and turn on {hex}.",
         target);
    go_on(scenario, state, sink);
}

static void list_renewals(const Scenario *scenario, const State *state, ActionList *list) {
    Targets targets = find_targets(state);
    for (int i = 0; i < targets.count; i++)
        if (corps_can_go_on(scenario, state, targets.hexes[i]))
            action_add(list, ACT_RENEW, targets.hexes[i][0], 0);
}

void corps_begin_renewal(const Scenario *scenario, State *state, Sink *sink) {
    Targets targets = find_targets(state);
    if (targets.count < 2 || can_take_on_both(scenario, state, &targets)) {
        go_on(scenario, state, sink);
        return;
    }
    Action only = {0};
    ActionList list = {.items = &only, .capacity = 1};
    list_renewals(scenario, state, &list);
    if (list.count == 1)
        go_on_against(scenario, state, only.subject, sink);
    else
        frame_push(&state->pending, (Frame){.kind = STEP_RENEW});
}

static bool check_renew(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Targets targets = find_targets(state);
    int index = index_of(&targets, action.subject);
    return (index < targets.count && corps_can_go_on(scenario, state, targets.hexes[index])) ||
           REFUSE(sink, RULE_STAND_RENEW, "The assault cannot go on against {hex}.",
                  action.subject);
}

static void renew(const Scenario *scenario, State *state, Action action, Sink *sink) {
    frame_pop(&state->pending);
    go_on_against(scenario, state, action.subject, sink);
}

const ActionKind corps_renew = {"renew",
                                {&argument_hex},
                                .steps = 1 << STEP_RENEW,
                                .list = list_renewals,
                                .check = check_renew,
                                .apply = renew,
                                .gesture = "button",
                                .label = "Go on against {hex}"};
