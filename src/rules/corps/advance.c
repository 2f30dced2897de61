// Advancing into the hexes that an assault has emptied. The letters are those of line.c.
#include "rules/corps/corps.h"

enum { A, B, C, WAY_LIMIT = 4 };

// Where a stack or a line could end. A column's have IN_COLUMN for a front.
typedef struct {
    int count;
    Line to[WAY_LIMIT];
    bool wheels_in;
} Ways;

static bool was_attacked(const State *state, Cell cell) {
    return is_listed(state->fight.hexes, cell);
}

static bool is_emptied(const State *state, Cell cell) {
    return was_attacked(state, cell) && is_held_by(state, cell, NO_SIDE);
}

static void add_way(Ways *ways, Cell left, Cell right, int front) {
    ways->to[ways->count++] = (Line){left, right, front == IN_COLUMN ? front : front % HEX_SIDES};
}

// Both hexes step over the same side: toward A and B, or toward B and C.
static void add_slide(const Scenario *scenario, const State *state, int head, int first,
                      Ways *ways) {
    Line line = corps_line_of(scenario, state, head);
    const Cell from[] = {line.left, line.right};
    int side = line.front + first;
    for (int i = 0; i < COUNT_OF(from); i++)
        if (!corps_may_enter_in_line(scenario, from[i], side, NULL) ||
            !corps_may_stand_in_line(scenario, state, head, beside(scenario, from[i], side), NULL))
            return;
    add_way(ways, beside(scenario, line.left, side), beside(scenario, line.right, side),
            line.front);
}

// The line that stands in the hex won and one of its old hexes, with `faced` at its centre front.
static void add_turned(const Scenario *scenario, Line line, int won, int faced, Ways *ways) {
    bool clockwise = faced > won;
    Cell kept = won == A || faced == A ? line.left : line.right;
    Cell from = clockwise ? line.left : line.right;
    int side = line.front + (clockwise ? won : won - 1);
    Cell entered = beside(scenario, from, side);
    if (corps_may_enter_in_line(scenario, from, side, NULL))
        add_way(ways, clockwise ? entered : kept, clockwise ? kept : entered,
                line.front + (clockwise ? 1 : HEX_SIDES - 1));
}

static void find_wide_ways(const Scenario *scenario, const State *state, int head, Ways *ways) {
    Line line = corps_line_of(scenario, state, head);
    Ring ring = corps_ring_of(scenario, line);
    int won = -1, also_won = -1, standing = -1;
    for (int place = A; place <= C; place++)
        if (is_emptied(state, ring.cells[place]))
            *(won < 0 ? &won : &also_won) = place;
        else if (was_attacked(state, ring.cells[place]) &&
                 is_held_by(state, ring.cells[place], enemy_of(state->active)))
            standing = place;
    if (won < 0)
        return;
    ways->wheels_in = also_won < 0 && standing >= 0 && abs(standing - won) == 1;
    if (ways->wheels_in) {
        if (in_force(&scenario->book, RULE_LINE_WHEEL_IN))
            add_turned(scenario, line, won, standing, ways);
        return;
    }
    for (int first = max(won - (also_won != won + 1), A); first <= min(won, B); first++)
        add_slide(scenario, state, head, first, ways);
    for (int faced = won - 1, slides = ways->count; slides == 0 && faced <= won + 1; faced += 2)
        if (faced >= A && faced <= C)
            add_turned(scenario, line, won, faced, ways);
}

static void find_narrow_ways(const Scenario *scenario, const State *state, int lead, Ways *ways) {
    int front = state->units[lead].front;
    Cell from = cell_of(state, lead);
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell cell = beside(scenario, from, side);
        bool open = front == IN_COLUMN ? !is_unbridged(scenario, from, side)
                                       : (side == front || side == (front + 1) % HEX_SIDES) &&
                                             corps_may_enter_in_line(scenario, from, side, NULL);
        if (open && is_emptied(state, cell))
            add_way(ways, cell, NO_CELL, front);
    }
}

// While the assault is to go on, only a line that wheels in may advance. It may try again once
// the other hex has emptied too.
static Ways ways_for(const Scenario *scenario, const State *state, int lead) {
    Ways ways = {0};
    Party stack;
    if (!has_mark(state, lead, ATTACKING) || !is_troops(scenario, lead))
        return ways;
    corps_stack_of(scenario, state, lead, ATTACKING, &stack);
    if (corps_lead_of(scenario, state, &stack) != lead)
        return ways;
    if (state->units[lead].other != NO_CELL)
        find_wide_ways(scenario, state, lead, &ways);
    else
        find_narrow_ways(scenario, state, lead, &ways);
    if (has_mark(state, lead, ways.wheels_in ? TRIED_TO_WHEEL : TRIED) ||
        (state->fight.renewed && !ways.wheels_in))
        ways.count = 0;
    return ways;
}

static const Line *way_to(const Ways *ways, int hexes) {
    for (int i = 0; i < ways->count; i++)
        if (same_hexes(hexes, hexes_of(ways->to[i].left, ways->to[i].right)))
            return &ways->to[i];
    return NULL;
}

static void list_advances(const Scenario *scenario, const State *state, ActionList *list) {
    for (int unit = 0; unit < state->unit_count; unit++) {
        Ways ways = ways_for(scenario, state, unit);
        for (int i = 0; i < ways.count; i++)
            action_add(list, ACT_ADVANCE, unit, hexes_of(ways.to[i].left, ways.to[i].right));
    }
}

static bool is_compelled(const Scenario *scenario) {
    return in_force(&scenario->book, RULE_MUST_ADVANCE_ROLL);
}

static void try_to_advance(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL(sink, is_compelled(scenario) ? RULE_MUST_ADVANCE_ROLL : RULE_ADVANCE,
         is_compelled(scenario) ? "{piece} must try to advance, to stand at {hexes}."
                                : "{piece} tries to advance, to stand at {hexes}.",
         action.subject, action.object);
    frame_push(
        &state->pending,
        (Frame){STEP_ADVANCE_ROLL, {[FRAME_UNIT] = action.subject, [FRAME_HEXES] = action.object}});
}

bool corps_begin_advance(const Scenario *scenario, State *state, Sink *sink) {
    Action only;
    ActionList list = {.items = &only, .capacity = 1};
    list_advances(scenario, state, &list);
    if (list.count == 1 && is_compelled(scenario))
        try_to_advance(scenario, state, only, sink);
    else if (list.count > 0)
        frame_push(&state->pending, (Frame){.kind = STEP_ADVANCE});
    return list.count > 0;
}

static void advance_column(const Scenario *scenario, State *state, const Party *stack, Cell to,
                           int die, Sink *sink) {
    EACH_IN(unit, stack) {
        int morale = corps_morale_of(scenario, state, unit, 1);
        if (!is_combat(scenario, unit) || type_of(scenario, unit) == ARTILLERY)
            continue;
        if (die > morale) {
            TELL(sink, RULE_ADVANCE, "{piece} will not advance (needed {n} or less).", unit,
                 morale);
            continue;
        }
        TELL_SHIFT(sink, RULE_ADVANCE,
                   hex_measure(scenario->hexes, MEASURE_MOVE, cell_of(state, unit), to),
                   "{piece} advances to {hex}.", unit, to);
        corps_put(scenario, state, unit, to);
    }
    corps_occupy(scenario, state, to, sink);
    EACH_IN(unit, stack) {
        if (!is_combat(scenario, unit) && is_held_by(state, to, state->active))
            corps_put(scenario, state, unit, to);
    }
}

// Returns a foot battery that has been left behind, or NO_UNIT.
static int advance_line(const Scenario *scenario, State *state, int head, Party *members,
                        const Ways *ways, Line to, int die, Sink *sink) {
    int rule = ways->wheels_in ? RULE_LINE_WHEEL_IN : RULE_LINE_ADVANCE, battery = NO_UNIT,
        count = 0;
    EACH_IN(unit, members) {
        if (is_combat(scenario, unit) && die > corps_morale_of(scenario, state, unit, 1)) {
            TELL(sink, rule, "{piece} fails (needed {n} or less), so none of the line advances.",
                 unit, corps_morale_of(scenario, state, unit, 1));
            return NO_UNIT;
        }
    }
    EACH_IN(unit, members) {
        if (type_of(scenario, unit) != ARTILLERY)
            members->units[count++] = (int16_t)unit;
        else
            battery = battery == NO_UNIT ? unit : battery;
    }
    members->count = count;
    TELL(sink, rule, "{piece} advances in line to {hexes}, facing {hour}.", head,
         hexes_of(to.left, to.right), corps_facing_hour(scenario, to.front));
    corps_shift_line(scenario, state, head, members, to, sink);
    corps_close_if_weak(scenario, state, head, sink); // if some of its infantry took no part
    return battery;
}

void corps_roll_advance(const Scenario *scenario, State *state, int die, Sink *sink) {
    Frame frame = frame_pop(&state->pending);
    int lead = frame.values[FRAME_UNIT], battery = NO_UNIT;
    Line from = corps_line_of(scenario, state, lead);
    Ways ways = ways_for(scenario, state, lead);
    const Line *to = way_to(&ways, frame.values[FRAME_HEXES]);
    Party stack;
    corps_stack_of(scenario, state, lead, ATTACKING, &stack);
    corps_mark(state, &stack, ways.wheels_in ? TRIED_TO_WHEEL : TRIED);
    tell_die(&die_d6, RULE_MORALE, die, SECRECY_PUBLIC, sink);
    if (to && from.front == IN_COLUMN)
        advance_column(scenario, state, &stack, to->left, die, sink);
    else if (to)
        battery = advance_line(scenario, state, lead, &stack, &ways, *to, die, sink);
    if (battery != NO_UNIT && from.right != NO_CELL)
        frame_push(
            &state->pending,
            (Frame){STEP_LEAVE_GUNS,
                    {[FRAME_UNIT] = battery, [FRAME_HEXES] = hexes_of(from.left, from.right)}});
    else
        corps_continue_fight(scenario, state, sink);
}

static bool check_advance(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Ways ways = ways_for(scenario, state, action.subject);
    return way_to(&ways, action.object) ||
           REFUSE(sink,
                  state->units[action.subject].front == IN_COLUMN ? RULE_ADVANCE
                                                                  : RULE_LINE_ADVANCE,
                  "{piece} cannot advance to {hexes}.", action.subject, action.object);
}

static void advance(const Scenario *scenario, State *state, Action action, Sink *sink) {
    frame_pop(&state->pending);
    try_to_advance(scenario, state, action, sink);
}

static void list_stay(const Scenario *scenario, const State *state, ActionList *list) {
    list_if_legal(scenario, state, action_of(ACT_STAY, 0, 0), list);
}

static bool check_stay(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return !is_compelled(scenario) ||
           REFUSE(sink, RULE_MUST_ADVANCE_ROLL, "The attackers must try to advance.");
}

static void stay(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Party attackers;
    frame_pop(&state->pending);
    corps_marked(state, ATTACKING, &attackers);
    corps_mark(state, &attackers, state->fight.renewed ? TRIED_TO_WHEEL : TRIED_TO_WHEEL | TRIED);
    TELL(sink, RULE_ADVANCE, "The attackers stay where they are.");
    corps_continue_fight(scenario, state, sink);
}

static int old_hexes(const State *state) {
    return TOP_FRAME(&state->pending)->values[FRAME_HEXES];
}

static void list_gun_places(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_LEAVE, unit_concerned(state), first_hex(old_hexes(state)));
    action_add(list, ACT_LEAVE, unit_concerned(state), second_hex(old_hexes(state)));
}

static bool check_leave(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return (action.subject == unit_concerned(state) &&
            (action.object == first_hex(old_hexes(state)) ||
             action.object == second_hex(old_hexes(state)))) ||
           REFUSE(sink, RULE_LINE_ADVANCE, "{piece} stays in one of the line's old hexes, {hexes}.",
                  unit_concerned(state), old_hexes(state));
}

static void leave(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int old = frame_pop(&state->pending).values[FRAME_HEXES];
    for (int unit = 0; unit < state->unit_count; unit++)
        if (type_of(scenario, unit) == ARTILLERY &&
            counter_of(scenario, unit)->division ==
                counter_of(scenario, action.subject)->division &&
            (cell_of(state, unit) == first_hex(old) || cell_of(state, unit) == second_hex(old)))
            corps_put(scenario, state, unit, action.object);
    TELL(sink, RULE_LINE_ADVANCE, "{piece} stays at {hex}.", action.subject, action.object);
    corps_occupy(scenario, state, action.object, sink);
    corps_continue_fight(scenario, state, sink);
}

const ActionKind corps_advance = {"advance",
                                  {&argument_piece, &corps_argument_hexes},
                                  .steps = 1 << STEP_ADVANCE,
                                  .list = list_advances,
                                  .check = check_advance,
                                  .apply = advance,
                                  .gesture = "button",
                                  .label = "{piece} to {hexes}"};

const ActionKind corps_stay = {
    "stay",        .steps = 1 << STEP_ADVANCE, .list = list_stay,        .check = check_stay,
    .apply = stay, .gesture = "finish",        .label = "Do not advance"};

const ActionKind corps_leave = {"leave",
                                {&argument_piece, &argument_hex},
                                .steps = 1 << STEP_LEAVE_GUNS,
                                .list = list_gun_places,
                                .check = check_leave,
                                .apply = leave,
                                .gesture = "button",
                                .label = "At {hex}"};
