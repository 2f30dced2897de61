// Who may assault what. `attack` takes the units named, and `assault` everyone who can reach.
#include "rules/corps/corps.h"

static int place_in_front(const Ring *ring, Cell cell) {
    for (int i = 0; i < ring->front_count; i++)
        if (ring->cells[i] == cell)
            return i;
    return -1;
}

// Into two hexes the line slides. Into the middle one alone, either half may lead.
static bool has_way_in(const Scenario *scenario, Line line, int first, int last, Sink *sink) {
    if (first != last)
        return corps_may_enter_in_line(scenario, line.left, line.front + first, sink) &&
               corps_may_enter_in_line(scenario, line.right, line.front + first, sink);
    if (first == 1 && line.right != NO_CELL &&
        corps_may_enter_in_line(scenario, line.right, line.front, NULL))
        return true;
    return corps_may_enter_in_line(scenario, first == 2 ? line.right : line.left,
                                   line.front + (first > 0), sink);
}

int corps_pledge_of(const State *state, int head) {
    int pledge = state->units[head].pledge, enemy = enemy_of(state->active);
    Cell first = is_held_by(state, first_hex(pledge), enemy) ? first_hex(pledge) : NO_CELL;
    Cell second = is_held_by(state, second_hex(pledge), enemy) ? second_hex(pledge) : NO_CELL;
    return first == NO_CELL ? hexes_of(second, NO_CELL) : hexes_of(first, second);
}

static bool may_aim_line(const Scenario *scenario, const State *state, int head, int targets,
                         Sink *sink) {
    Line line = corps_line_of(scenario, state, head);
    Ring ring = corps_ring_of(scenario, line);
    bool pair = second_hex(targets) != NO_CELL;
    int places[] = {place_in_front(&ring, first_hex(targets)),
                    place_in_front(&ring, pair ? second_hex(targets) : first_hex(targets))};
    if (places[0] < 0 || places[1] < 0 ||
        (pair && (line.right == NO_CELL || abs(places[0] - places[1]) != 1)))
        return REFUSE(
            sink, RULE_LINE_FRONT_ONLY,
            "{piece} is in line, and attacks only front hexes that it could advance into together.",
            head);
    if (!has_way_in(scenario, line, min(places[0], places[1]), max(places[0], places[1]), sink))
        return false;
    int pledge = state->units[head].pledge;
    return pledge == 0 || same_hexes(corps_pledge_of(state, head), targets) ||
           REFUSE(sink, RULE_LINE_BOMBARD,
                  "{piece} has fired on {hexes}, and may assault only what is left there.", head,
                  pledge);
}

static bool may_reach(const Scenario *scenario, const State *state, int unit, int targets,
                      Sink *sink) {
    Cell hexes[FIGHT_HEXES];
    corps_hexes_under_attack(state, targets, hexes);
    if (corps_bears_on(scenario, state, unit, hexes))
        return true;
    bool touches = hex_distance(grid_of(scenario), cell_of(state, unit), first_hex(targets)) == 1;
    return touches ? REFUSE(sink, RULE_RIVER, "No assault crosses a river without a bridge.")
                   : REFUSE(sink, RULE_ASSAULT, "{piece} is not next to {hexes}.", unit, targets);
}

static bool are_targets(const State *state, int targets, Sink *sink) {
    const Cell cells[] = {first_hex(targets), second_hex(targets)};
    for (int i = 0; i < COUNT_OF(cells); i++)
        if (cells[i] != NO_CELL && !is_held_by(state, cells[i], enemy_of(state->active)))
            return REFUSE(sink, RULE_ASSAULT, "No enemy unit is at {hex}.", cells[i]);
    return cells[0] != cells[1] ||
           REFUSE(sink, RULE_ASSAULT, "An assault goes against one or two hexes.");
}

bool corps_may_join(const Scenario *scenario, const State *state, int unit, int targets,
                    Sink *sink) {
    if (!corps_may_use(scenario, state, unit, RULE_ASSAULT, sink) ||
        !corps_may_stir(scenario, state, unit, sink))
        return false;
    int head = corps_head_of(scenario, state, unit), lead = head == NO_UNIT ? unit : head;
    if (has_mark(state, lead, ASSAULTED) || has_mark(state, unit, ASSAULTED))
        return REFUSE(sink, RULE_ASSAULT, "{piece} has had its one chance to assault this turn.",
                      unit);
    if (has_mark(state, lead, UNCOMMANDED))
        return REFUSE(sink, RULE_COMMAND, "{piece} is out of command, and may not assault.", lead);
    if (head != NO_UNIT)
        return may_aim_line(scenario, state, head, targets, sink) &&
               are_targets(state, targets, sink);
    return are_targets(state, targets, sink) && may_reach(scenario, state, unit, targets, sink);
}

void corps_all_attackers(const Scenario *scenario, const State *state, int targets,
                         Party *attackers) {
    attackers->count = 0;
    for (int unit = 0; unit < state->unit_count; unit++) {
        if (!is_fielded(scenario, state, unit, state->active) ||
            hex_distance(grid_of(scenario), cell_of(state, unit), first_hex(targets)) >
                FIGHT_HEXES ||
            !corps_may_join(scenario, state, unit, targets, NULL))
            continue;
        Party stack; // guns and leaders go in only with troops
        corps_stack_of(scenario, state, unit, 0, &stack);
        if (is_troops(scenario, corps_lead_of(scenario, state, &stack)))
            enlist(attackers, unit);
    }
}

// The units committed so far, the one named, and the rest of their lines.
static void named_attackers(const Scenario *scenario, const State *state, int named,
                            Party *attackers) {
    bool called[UNIT_LIMIT] = {0};
    for (int unit = 0; unit < state->unit_count; unit++)
        if (unit == named || has_mark(state, unit, COMMITTED)) {
            int head = corps_head_of(scenario, state, unit);
            called[head == NO_UNIT ? unit : head] = true;
        }
    attackers->count = 0;
    for (int unit = 0; unit < state->unit_count; unit++) {
        int head = corps_head_of(scenario, state, unit);
        if (called[head == NO_UNIT ? unit : head] && !has_mark(state, unit, ASSAULTED))
            enlist(attackers, unit);
    }
}

static bool may_go_in(const Scenario *scenario, const State *state, const Party *attackers,
                      int targets, Sink *sink) {
    bool troops = false, line = false, spans = true;
    EACH_IN(unit, attackers) {
        if (!corps_may_join(scenario, state, unit, targets, sink))
            return false;
        troops |= is_troops(scenario, unit);
        line |= corps_head_of(scenario, state, unit) != NO_UNIT;
        spans &= second_hex(targets) == NO_CELL ||
                 (may_reach(scenario, state, unit, hexes_of(first_hex(targets), NO_CELL), NULL) &&
                  may_reach(scenario, state, unit, hexes_of(second_hex(targets), NO_CELL), NULL));
    }
    if (attackers->count == 0)
        return REFUSE(sink, RULE_ASSAULT, "No unit is able to assault {hexes}.", targets);
    if (!troops)
        return REFUSE(sink, RULE_GUNS, "Only foot and horse assault; guns bombard.");
    if (!line && !spans)
        return REFUSE(sink, RULE_ASSAULT,
                      "Columns assault two hexes only if each of them touches both.");
    return corps_assault_is_allowed(scenario, state, attackers, targets, sink);
}

static void find_attackers(const Scenario *scenario, const State *state, Action action,
                           Party *attackers) {
    if (action.kind == ACT_ASSAULT)
        corps_all_attackers(scenario, state, action.subject, attackers);
    else
        named_attackers(scenario, state, action.subject, attackers);
}

static int targets_of(Action action) {
    return action.kind == ACT_ASSAULT ? action.subject : action.object;
}

static bool check_commit(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return corps_may_fight(scenario, state, sink) &&
           corps_may_join(scenario, state, action.subject, action.object, sink);
}

static bool check_attack(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (action.kind == ACT_ATTACK
            ? !check_commit(scenario, state, action, sink)
            : !corps_may_fight(scenario, state, sink) || !are_targets(state, action.subject, sink))
        return false;
    Party attackers;
    find_attackers(scenario, state, action, &attackers);
    return may_go_in(scenario, state, &attackers, targets_of(action), sink);
}

static void commit(const Scenario *scenario, State *state, Action action, Sink *sink) {
    go_to_step(state, STEP_ASSAULT, 0);
    state->units[action.subject].marks |= COMMITTED;
}

static void attack(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Party attackers;
    find_attackers(scenario, state, action, &attackers);
    corps_begin_fight(scenario, state, &attackers, targets_of(action), sink);
}

int corps_line_targets(const Scenario *scenario, const State *state, int head,
                       int targets[RING_LIMIT]) {
    Ring ring = corps_ring_of(scenario, corps_line_of(scenario, state, head));
    int count = 0;
    for (int i = 0; i < 2 * ring.front_count - 1; i++) { // A, A and B, B, B and C, C
        Cell first = ring.cells[i / 2], second = i % 2 ? ring.cells[i / 2 + 1] : NO_CELL;
        if (first != NO_CELL && (i % 2 == 0 || second != NO_CELL) &&
            corps_may_join(scenario, state, head, hexes_of(first, second), NULL))
            targets[count++] = hexes_of(first, second);
    }
    return count;
}

int corps_pledged_line(const Scenario *scenario, const State *state) {
    for (int head = 0; head < state->unit_count; head++) {
        int pledge = state->units[head].other == NO_CELL ? 0 : corps_pledge_of(state, head);
        if (pledge == 0 || !corps_may_join(scenario, state, head, pledge, NULL))
            continue;
        Party attackers;
        corps_all_attackers(scenario, state, pledge, &attackers);
        if (attackers.count == 0 ||
            corps_assault_is_allowed(scenario, state, &attackers, pledge, NULL))
            return head;
    }
    return NO_UNIT;
}

// The candidates are each line by itself, and everyone together on each hex or a line's pair.
static void list_assaults(const Scenario *scenario, const State *state, ActionList *list) {
    if (!corps_may_fight(scenario, state, NULL))
        return;
    EACH_LISTED(unit, list, state->unit_count) {
        Cell cell = cell_of(state, unit);
        if (cell == NO_CELL ||
            (side_of(scenario, unit) == state->active ? state->units[unit].front == IN_COLUMN
                                                      : spot_at(state, cell)->first != unit))
            continue;
        if (side_of(scenario, unit) != state->active) {
            if (corps_is_engaged(scenario, state, unit, false))
                list_if_legal(scenario, state, action_of(ACT_ASSAULT, hexes_of(cell, NO_CELL), 0),
                              list);
            continue;
        }
        int targets[RING_LIMIT];
        for (int i = 0, count = corps_line_targets(scenario, state, unit, targets); i < count;
             i++) {
            list_if_legal(scenario, state, action_of(ACT_ATTACK, unit, targets[i]), list);
            if (second_hex(targets[i]) != NO_CELL ||
                spot_at(state, first_hex(targets[i]))->first == NO_UNIT)
                list_if_legal(scenario, state, action_of(ACT_ASSAULT, targets[i], 0), list);
        }
    }
}

// `attack a,b E5` is one assault: it commits `a`, and attacks with `b`.
static void expand_attack(const Scenario *scenario, const State *state, const ActionList *typed,
                          ActionList *steps) {
    for (int i = 0; i < typed->count; i++)
        action_add(steps, i < typed->count - 1 ? ACT_COMMIT : ACT_ATTACK, typed->items[i].subject,
                   typed->items[i].object);
}

const ActionKind corps_commit = {"commit",
                                 {&argument_piece, &corps_argument_hexes},
                                 .steps = TURN_STEPS,
                                 .check = check_commit,
                                 .apply = commit};

const ActionKind corps_attack = {"attack",
                                 {&argument_piece, &corps_argument_hexes},
                                 .steps = TURN_STEPS,
                                 .check = check_attack,
                                 .apply = attack,
                                 .expand = expand_attack};

const ActionKind corps_assault = {"assault",
                                  {&corps_argument_hexes},
                                  .steps = TURN_STEPS,
                                  .list = list_assaults,
                                  .check = check_attack,
                                  .apply = attack};
