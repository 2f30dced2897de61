// Which units a line commander commands, and how they change hands.
#include "rules/orders/orders.h"

int orders_allowance(const Scenario *scenario, const State *state, int unit) {
    int points = scenario->setup
                     ->move[is_on_foot(scenario, state, unit) ? INFANTRY : type_of(scenario, unit)];
    return phase_of(state) == STEP_HALF_RATE ? (points + 1) / 2 : points;
}

bool orders_is_of_his_arm(const Scenario *scenario, const State *state, int unit, int commander) {
    return !rule_on(scenario, RULE_ARM) || !is_brigade(scenario, unit) ||
           state->units[commander].arm == (type_of(scenario, unit) == INFANTRY ? FOOT : HORSE);
}

static bool is_in_range(const Scenario *scenario, const State *state, int unit, int commander) {
    return commander != NO_UNIT &&
           distance_of(scenario, state, unit, commander) <= state->units[commander].range;
}

Cell orders_place_of_line(const Scenario *scenario, const State *state, int commander) {
    int nearest = NO_UNIT;
    EACH_UNIT(unit, state)
        if (serves(scenario, state, unit, commander) && is_brigade(scenario, unit) &&
            (nearest == NO_UNIT || distance_of(scenario, state, unit, commander) <
                                       distance_of(scenario, state, nearest, commander)))
            nearest = unit;
    bool with_it = nearest == NO_UNIT || is_in_range(scenario, state, nearest, commander);
    return cell_of(state, with_it ? commander : nearest);
}

// Under written orders nobody is taken over unasked, since that would show that an order had come.
static bool may_take_over(const Scenario *scenario, const State *state, int unit, int commander) {
    int present = state->units[unit].commander;
    return !rule_on(scenario, RULE_FIXED_OWN) && !rule_on(scenario, RULE_ORDER_NEEDED) &&
           side_of(scenario, unit) == side_of(scenario, commander) &&
           !has_mark(state, unit, DISRUPTED | ACTIVATED) &&
           !(is_in_range(scenario, state, unit, present) &&
             orders_is_of_his_arm(scenario, state, unit, present));
}

static void wake(const Scenario *scenario, State *state, int index, int marks) {
    Unit *unit = &state->units[index];
    unit->marks = (unit->marks & ~STRAY) | ACTIVE | ACTIVATED | marks;
    unit->left = orders_allowance(scenario, state, index);
    unit->stepped_from = NO_CELL;
}

// The line grows outward from its commander.
static void gather(const Scenario *scenario, State *state, int commander, Sink *sink) {
    int16_t near[UNIT_LIMIT];
    int near_count = 0;
    EACH_UNIT(unit, state)
        if (is_fielded(scenario, state, unit) && !has_mark(state, unit, ROUTED | ACTIVATED) &&
            is_in_range(scenario, state, unit, commander) &&
            orders_is_of_his_arm(scenario, state, unit, commander) &&
            (state->units[unit].commander == commander ||
             may_take_over(scenario, state, unit, commander)))
            near[near_count++] = (int16_t)unit;
    Way members[UNIT_LIMIT] = {0};
    Flood flood = {.ways = members, .slots = (uint16_t[UNIT_LIMIT]){0}};
    flood_reach(&flood, commander, (Way){commander, 0, NO_WAY});
    for (int link; (link = flood_next(&flood)) != NO_WAY;)
        for (int i = 0; i < near_count; i++) {
            int unit = near[i];
            if (has_mark(state, unit, ACTIVATED) ||
                distance_of(scenario, state, unit, members[link].place) >
                    1 + scenario->setup->line_gap)
                continue;
            if (state->units[unit].commander != commander)
                TELL(sink, RULE_LINE, "{piece} takes {piece} into his line.", commander, unit);
            state->units[unit].commander = (int16_t)commander;
            wake(scenario, state, unit, 0);
            flood_reach(&flood, unit, (Way){unit, members[link].cost + 1, link});
        }
}

void orders_activate(const Scenario *scenario, State *state, int commander, Sink *sink) {
    wake(scenario, state, commander, 0);
    gather(scenario, state, commander, sink);
}

void orders_activate_others(const Scenario *scenario, State *state, int side) {
    EACH_UNIT(unit, state) {
        int commander = state->units[unit].commander;
        if (side_of(scenario, unit) != side || cell_of(state, unit) == NO_CELL ||
            type_of(scenario, unit) == LINE_COMMANDER)
            continue;
        if (!is_combat(scenario, unit))
            wake(scenario, state, unit, 0);
        else if (!has_mark(state, unit, ACTIVATED | ROUTED) &&
                 (commander == NO_UNIT || has_mark(state, commander, ACTIVE)))
            wake(scenario, state, unit, STRAY);
    }
}

bool orders_may_act(const Scenario *scenario, const State *state, int unit, Sink *sink) {
    if (side_of(scenario, unit) != state->active || cell_of(state, unit) == NO_CELL)
        return REFUSE(sink, RULE_TURN, "{piece} is not on the map for the side that is acting.",
                      unit);
    if (has_mark(state, unit, ROUTED))
        return REFUSE(sink, RULE_RETREAT, "{piece} is routed, and has to be rallied first.", unit);
    if (!has_mark(state, unit, ACTIVE))
        return REFUSE(sink, RULE_CHITS, "The line of {piece} is not active.", unit);
    return !has_mark(state, unit, FINISHED) ||
           REFUSE(sink, RULE_TURN, "{piece} has finished for this turn.", unit);
}

static bool within_lending_limits(const Scenario *scenario, const State *state, int unit,
                                  int commander, Sink *sink) {
    int home = state->units[unit].home, away = 1, attached = 1;
    EACH_UNIT(other, state) {
        int present = state->units[other].commander, own = state->units[other].home;
        if (other == unit || !is_fielded(scenario, state, other) || present == own)
            continue;
        away += own == home;
        attached += present == commander;
    }
    if (commander != home && home != NO_UNIT && away > scenario->setup->max_away)
        return REFUSE(sink, RULE_FIXED_DETACH, "{piece} has {unit|units} away already.", home,
                      away - 1);
    return commander == home || attached <= scenario->setup->max_attached ||
           REFUSE(sink, RULE_FIXED_DETACH, "{piece} has {unit|units} attached already.", commander,
                  attached - 1);
}

static bool check_assign(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject, commander = action.object, side = state->active;
    if (!is_fielded(scenario, state, unit) || side_of(scenario, unit) != side ||
        !leads_a_line(scenario, commander, side) || state->units[unit].commander == commander)
        return REFUSE(sink, RULE_LINE,
                      "A brigade or battery is given to another line commander of its side.");
    if (!orders_is_of_his_arm(scenario, state, unit, commander))
        return REFUSE(sink, RULE_ARM, "{piece} commands only {arm}.", commander,
                      state->units[commander].arm);
    if (!has_mark(state, commander, ACTIVE) || !is_in_range(scenario, state, unit, commander))
        return REFUSE(sink, RULE_LINE, "{piece} has to be active, and have {piece} in range.",
                      commander, unit);
    if (has_mark(state, unit, MOVED | FIRED | FINISHED))
        return REFUSE(sink, RULE_LINE, "{piece} has acted with its own line this turn.", unit);
    if (rule_on(scenario, RULE_FIXED_DETACH))
        return within_lending_limits(scenario, state, unit, commander, sink);
    if (has_mark(state, unit, DISRUPTED))
        return REFUSE(sink, RULE_LINE, "{piece} changes commander only in good order.", unit);
    return !rule_on(scenario, RULE_ORDER_NEEDED) ||
           (line_of(scenario, state, commander)->marks & ACCEPTED) ||
           REFUSE(sink, RULE_ORDER_NEEDED,
                  "{piece} takes over units only in a turn in which he accepts an order.",
                  commander);
}

// One that has done nothing yet acts with its new line.
static void assign(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Unit *unit = &state->units[action.subject];
    TELL(sink, rule_on(scenario, RULE_FIXED_DETACH) ? RULE_FIXED_DETACH : RULE_LINE,
         "{piece} joins the line of {piece}.", action.subject, action.object);
    unit->commander = (int16_t)action.object;
    unit->marks &= ~STRAY;
    if (!(unit->marks & (ACTIVATED | ROUTED)))
        wake(scenario, state, action.subject, 0);
}

// The candidates are the units next to a commander.
static void list_assignments(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(commander, list, state->unit_count)
        for (int way = 0; type_of(scenario, commander) == LINE_COMMANDER &&
                          has_mark(state, commander, ACTIVE) && way < HEX_SIDES;
             way++) {
            Cell cell = grid_of(scenario)->neighbours[cell_of(state, commander)][way];
            int unit = cell == NO_CELL ? NO_UNIT : spot_at(state, cell)->unit;
            if (unit != NO_UNIT && can_move(state, unit))
                list_if_legal(scenario, state, action_of(ACT_ASSIGN, unit, commander), list);
        }
}

const ActionKind orders_assign = {.verb = "assign",
                                  .arguments = {&argument_piece, &argument_piece},
                                  .steps = MOVING_STEPS,
                                  .list = list_assignments,
                                  .check = check_assign,
                                  .apply = assign,
                                  .gesture = "menu",
                                  .label = "{}{piece}"};
