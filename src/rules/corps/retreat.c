// Retreating, or in the base game paying to hold.
#include "rules/corps/corps.h"

enum { REFUGE_LIMIT = 14 };

typedef struct {
    int count, distance;
    Cell cells[REFUGE_LIMIT];
    bool in_column[REFUGE_LIMIT]; // every way to it is closed to a line
} Refuges;

static int hexes_to_go(const State *state) {
    return state->fight.result == AR || state->fight.result == DR ? 1 : 2;
}

// The hexes that it has just fought for are no refuge, even if they have been emptied.
static bool is_safe(const Scenario *scenario, const State *state, Cell cell, int enemy) {
    return cell != NO_CELL && !is_listed(state->fight.hexes, cell) &&
           !is_held_by(state, cell, enemy) &&
           !(corps_arms_beside(scenario, state, cell, enemy) & HAS_HORSE);
}

// The hexes that a unit stands in: both of its line's, or its own.
static Refuges origin_of(const Scenario *scenario, const State *state, int unit) {
    Line line = corps_place_of(scenario, state, unit);
    return (Refuges){.count = line.right == NO_CELL ? 1 : 2, .cells = {line.left, line.right}};
}

static int distance_from(const Scenario *scenario, const Refuges *origin, Cell cell) {
    return min(hex_distance(grid_of(scenario), origin->cells[0], cell),
               hex_distance(grid_of(scenario), origin->cells[origin->count - 1], cell));
}

static int index_in(const Refuges *refuges, Cell cell) {
    int index = 0;
    while (index < refuges->count && refuges->cells[index] != cell)
        index++;
    return index;
}

static Refuges one_hex_on(const Scenario *scenario, const State *state, int enemy,
                          const Refuges *origin, const Refuges *from) {
    Refuges next = {.distance = from->distance + 1};
    for (int i = 0; i < from->count; i++)
        for (int side = 0; side < HEX_SIDES; side++) {
            Cell cell = beside(scenario, from->cells[i], side);
            if (!is_safe(scenario, state, cell, enemy) ||
                is_unbridged(scenario, from->cells[i], side) ||
                distance_from(scenario, origin, cell) != next.distance)
                continue;
            int index = index_in(&next, cell);
            bool closed = from->in_column[i] ||
                          !corps_may_enter_in_line(scenario, from->cells[i], side, NULL);
            next.in_column[index] = closed && (index == next.count || next.in_column[index]);
            next.cells[index] = cell;
            next.count = max(next.count, index + 1);
        }
    return next;
}

// As far toward the full distance as it can get; none if it cannot move.
static Refuges find_refuges(const Scenario *scenario, const State *state, int unit) {
    int enemy = enemy_of(side_of(scenario, unit));
    Refuges origin = origin_of(scenario, state, unit),
            near = one_hex_on(scenario, state, enemy, &origin, &origin);
    Refuges far =
        hexes_to_go(state) > 1 ? one_hex_on(scenario, state, enemy, &origin, &near) : near;
    return far.count > 0 ? far : near;
}

static bool takes_the_line(const Scenario *scenario, const State *state, int head,
                           const Refuges *refuges, Cell cell) {
    int index = index_in(refuges, cell);
    return index < refuges->count && !refuges->in_column[index] &&
           corps_may_stand_in_line(scenario, state, head, cell, NULL);
}

// The line as it would stand with one end at `to`, or IN_COLUMN if it cannot keep its shape.
static Line shape_at(const Scenario *scenario, const State *state, int head, const Party *fleeing,
                     const Refuges *refuges, Cell to) {
    Line line = corps_line_of(scenario, state, head), column = {to, NO_CELL, IN_COLUMN};
    Party members;
    corps_stack_of(scenario, state, head, 0, &members);
    if (line.front == IN_COLUMN ||
        corps_strength_of(scenario, state, &members) !=
            corps_strength_of(scenario, state, fleeing) ||
        !takes_the_line(scenario, state, head, refuges, to))
        return column;
    if (line.right == NO_CELL)
        return (Line){to, NO_CELL, line.front};
    for (int side = line.front + 2; side <= line.front + 5; side += 3)
        if (takes_the_line(scenario, state, head, refuges, beside(scenario, to, side)) &&
            !is_river(scenario, to, side))
            return corps_line_across(scenario, to, beside(scenario, to, side), line.front);
    return column;
}

static void fall_back(const Scenario *scenario, State *state, int lead, const Party *fleeing,
                      Line to, Sink *sink) {
    Cell from = cell_of(state, lead);
    TELL_SHIFT(sink, RULE_RETREAT, hex_measure(scenario->hexes, MEASURE_MOVE, from, to.left),
               "{piece} retreats to {hexes}.", lead, hexes_of(to.left, to.right));
    if (to.front == IN_COLUMN && state->units[lead].front != IN_COLUMN)
        corps_hand_over_line(scenario, state, lead, sink);
    corps_shift_line(scenario, state, lead, fleeing, to, sink);
    corps_close_if_weak(scenario, state, spot_at(state, from)->line, sink);
}

static void leave_the_fight(State *state, const Party *party) {
    EACH_IN(unit, party) {
        state->units[unit].marks &= ~ASSAULT_MARKS;
    }
}

static bool routs(const Scenario *scenario, const State *state, int unit) {
    return is_combat(scenario, unit) && (corps_is_demoralized(scenario, state, unit) ||
                                         state->units[unit].morale <= scenario->setup->rout_morale);
}

// To NO_CELL, it stays and pays for the whole distance.
static void retreat_to(const Scenario *scenario, State *state, int lead, Cell to, Sink *sink) {
    Party fleeing;
    corps_stack_of(scenario, state, lead, FLEEING, &fleeing);
    Refuges refuges = find_refuges(scenario, state, lead);
    int short_by = hexes_to_go(state) - (to == NO_CELL ? 0 : refuges.distance);
    if (to == NO_CELL)
        TELL(sink, RULE_RETREAT, "{piece} has no way back, and breaks off where it stands.", lead);
    else
        fall_back(scenario, state, lead, &fleeing,
                  shape_at(scenario, state, lead, &fleeing, &refuges, to), sink);
    leave_the_fight(state, &fleeing);
    bool any = false, routed[UNIT_LIMIT]; // as it was when they turned their backs
    EACH_IN(unit, &fleeing) {
        routed[unit] = routs(scenario, state, unit);
        any |= routed[unit];
    }
    if (any)
        TELL(sink, RULE_ROUT, "With morale so low, the retreat of {piece} becomes a rout.", lead);
    EACH_IN(unit, &fleeing) {
        if (routed[unit] && state->units[unit].strength > 0)
            corps_lose(scenario, state, unit, hexes_to_go(state), RULE_ROUT, sink);
    }
    corps_share_losses(scenario, state, &fleeing, short_by, RULE_RETREAT, sink);
}

static void be_cut_off(const Scenario *scenario, State *state, int lead, const Party *fleeing,
                       Sink *sink) {
    bool surrenders = routs(scenario, state, lead);
    TELL_OUTCOME(sink, RULE_CUT_OFF,
                 surrenders ? "{piece} has no way out, and surrenders."
                            : "{piece} has no way out, and fights on where it stands.",
                 lead);
    if (!surrenders)
        corps_share_losses(scenario, state, fleeing,
                           scenario->setup->cut_off_loss * hexes_to_go(state), RULE_CUT_OFF, sink);
    EACH_IN(unit, fleeing) {
        if (surrenders && is_combat(scenario, unit))
            corps_lose(scenario, state, unit, state->units[unit].strength, RULE_CUT_OFF, sink);
        state->units[unit].marks &= ~FLEEING;
    }
}

static bool may_hold(const Scenario *scenario, const State *state) {
    return !in_force(&scenario->book, RULE_STAND_CHECK) && state->fight.result != DS;
}

static void pay_to_hold(const Scenario *scenario, State *state, int lead, Sink *sink) {
    Party stack;
    corps_stack_of(scenario, state, lead, FLEEING, &stack);
    TELL_OUTCOME(sink, RULE_HOLD, "{piece} holds its ground, at a price.", lead);
    EACH_IN(unit, &stack) {
        state->units[unit].marks &= ~FLEEING;
    }
    corps_share_losses(scenario, state, &stack, hexes_to_go(state), RULE_HOLD, sink);
}

bool corps_begin_retreat(const Scenario *scenario, State *state, int unit, Sink *sink) {
    Party fleeing;
    corps_stack_of(scenario, state, unit, FLEEING, &fleeing);
    int lead = corps_lead_of(scenario, state, &fleeing);
    Refuges refuges = find_refuges(scenario, state, lead);
    bool has_choice = refuges.count + may_hold(scenario, state) > 1;
    if (has_choice)
        frame_push(&state->pending, (Frame){STEP_RETREAT, {[FRAME_UNIT] = lead}});
    else if (refuges.count == 1)
        retreat_to(scenario, state, lead, refuges.cells[0], sink);
    else if (may_hold(scenario, state))
        pay_to_hold(scenario, state, lead, sink);
    else if (has_mark(state, lead, ATTACKING))
        retreat_to(scenario, state, lead, NO_CELL, sink);
    else
        be_cut_off(scenario, state, lead, &fleeing, sink);
    return has_choice;
}

static void list_retreats(const Scenario *scenario, const State *state, ActionList *list) {
    Refuges refuges = find_refuges(scenario, state, unit_concerned(state));
    for (int i = 0; i < refuges.count; i++)
        action_add(list, ACT_RETREAT, unit_concerned(state), refuges.cells[i]);
}

static bool check_retreat(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int lead = unit_concerned(state);
    Refuges refuges = find_refuges(scenario, state, lead);
    if (action.subject != lead)
        return REFUSE(sink, RULE_RETREAT, "It is {piece} that must retreat.", lead);
    if (index_in(&refuges, action.object) < refuges.count)
        return true;
    if (corps_arms_beside(scenario, state, action.object, enemy_of(side_of(scenario, lead))) &
        HAS_HORSE)
        return REFUSE(sink, RULE_ZONE, "{hex} is in the zone of enemy cavalry.", action.object);
    return REFUSE(sink, RULE_RETREAT,
                  "{piece} must retreat {hex|hexes}, by a way that is free of the enemy.", lead,
                  refuges.distance);
}

static void retreat(const Scenario *scenario, State *state, Action action, Sink *sink) {
    frame_pop(&state->pending);
    retreat_to(scenario, state, action.subject, action.object, sink);
    corps_continue_fight(scenario, state, sink);
}

static void list_hold(const Scenario *scenario, const State *state, ActionList *list) {
    list_if_legal(scenario, state, action_of(ACT_HOLD, 0, 0), list);
}

static bool check_hold(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (state->fight.result == DS)
        return REFUSE(sink, RULE_SHATTER, "{piece} is shattered, and cannot hold.",
                      unit_concerned(state));
    return may_hold(scenario, state) ||
           REFUSE(sink, RULE_STAND_CHECK,
                  "The loser has no choice: {piece} has failed its morale check.",
                  unit_concerned(state));
}

static void hold(const Scenario *scenario, State *state, Action action, Sink *sink) {
    pay_to_hold(scenario, state, frame_pop(&state->pending).values[FRAME_UNIT], sink);
    corps_continue_fight(scenario, state, sink);
}

const ActionKind corps_retreat = {"retreat",
                                  {&argument_piece, &argument_hex},
                                  .steps = 1 << STEP_RETREAT,
                                  .list = list_retreats,
                                  .check = check_retreat,
                                  .apply = retreat,
                                  .gesture = "cell",
                                  .label = "{piece} retreats to {hex}"};

const ActionKind corps_hold = {"hold",
                               .steps = 1 << STEP_RETREAT,
                               .list = list_hold,
                               .check = check_hold,
                               .apply = hold,
                               .gesture = "button",
                               .label = "Hold, and take the loss"};
