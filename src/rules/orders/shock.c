// Closing with an enemy, and the fight.
#include "rules/orders/orders.h"

enum { CRUSHED, BEATEN, DRAWN, BEATS, CRUSHES };

static const char *const results[] = {"crushed", "beaten", "drawn", "beats", "crushes", NULL};

static const Fact facts[] = {{.name = "modifier"},
                             {.name = "attacker", .words = orders_type_names},
                             {.name = "target", .words = orders_type_names},
                             {.name = "flank", .yes_no = true},
                             {.name = "ground", .words = orders_ground_names},
                             {.name = "disrupted", .yes_no = true}};
static const RulingKind shock_ruling = {COUNT_OF(facts), facts};
const Hook orders_shock_hook = {"shock", "a shock", &shock_ruling, 0, true, results};

static bool is_led(const Scenario *scenario, const State *state, int unit) {
    int commander = state->units[unit].commander;
    return commander != NO_UNIT && distance_of(scenario, state, unit, commander) <= 1 &&
           orders_is_of_his_arm(scenario, state, unit, commander);
}

static void add_condition(const Scenario *scenario, const State *state, int unit, int sign,
                          Ruling *ruling) {
    const Setup *setup = scenario->setup;
    MODIFY(ruling, RULE_SHOCK, has_mark(state, unit, DISRUPTED) ? sign * setup->shock.disrupted : 0,
           "{piece} is disrupted", unit);
    MODIFY(ruling, RULE_SHOCK, state->units[unit].reduced ? sign * setup->shock.reduced : 0,
           "{piece} is reduced", unit);
}

static void add_ground(const Scenario *scenario, Cell from, Cell at, Ruling *ruling) {
    const HexMap *map = scenario->hexes;
    int ground = map->ground[at],
        edges = map->edges[from][max(0, hex_side_toward(&map->grid, from, at))];
    int edge = edges >> BRIDGE & 1 ? BRIDGE : STREAM;
    MODIFY(ruling, RULE_GROUND,
           ground == HILL && map->ground[from] == HILL ? 0
                                                       : -scenario->setup->grounds[ground].defence,
           "the defender holds {ground}", ground);
    MODIFY(ruling, RULE_GROUND, edges >> edge & 1 ? -scenario->setup->edges[edge].defence : 0,
           "across a {edge}", edge);
}

static Ruling rule_shock(const Scenario *scenario, const State *state, int unit, Cell from,
                         int target, Sink *sink) {
    const Setup *setup = scenario->setup;
    Cell at = cell_of(state, target);
    int own = state->units[unit].morale, other = state->units[target].morale;
    bool flank = !orders_in_front(scenario, at, state->units[target].facing, from);
    Ruling ruling = {.kind = &shock_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = side_of(scenario, unit),
                     .facts = {0, type_of(scenario, unit), type_of(scenario, target), flank,
                               scenario->hexes->ground[at], has_mark(state, unit, DISRUPTED)}};
    MODIFY(&ruling, RULE_SHOCK, own - other, "morale {n} against {n}", own, other);
    MODIFY(&ruling, RULE_SHOCK, flank ? setup->shock.flank : 0, "from flank or rear");
    add_condition(scenario, state, unit, 1, &ruling);
    add_condition(scenario, state, target, -1, &ruling);
    MODIFY(&ruling, RULE_SHOCK, is_led(scenario, state, unit) ? setup->led : 0,
           "{piece} has its commander at hand", unit);
    MODIFY(&ruling, RULE_SHOCK, is_led(scenario, state, target) ? -setup->led : 0,
           "{piece} has its commander at hand", target);
    bool steady = (!flank && !has_mark(state, target, DISRUPTED)) ||
                  setup->grounds[scenario->hexes->ground[at]].cover > 0;
    if (!is_on_foot(scenario, state, unit) && is_on_foot(scenario, state, target))
        MODIFY(&ruling, RULE_SHOCK, steady ? setup->horse_on_steady : setup->horse_on_broken,
               steady ? "horse against steady foot"
                      : "horse against foot that is disrupted or outflanked");
    MODIFY(&ruling, RULE_SHOCK, type_of(scenario, target) == ARTILLERY ? setup->against_guns : 0,
           "against guns");
    add_ground(scenario, from, at, &ruling);
    ruling_close(&ruling);
    return ruling;
}

int orders_shock_modifier(const Scenario *scenario, const State *state, int unit, Cell from,
                          int target, Sink *sink) {
    return rule_shock(scenario, state, unit, from, target, sink).facts[0];
}

typedef struct {
    int unit, target, count;
    Cell ends[HEX_SIDES];
} Approaches;

// Finds the last hexes of the straight ways over empty hexes.
static void find_approaches(const Scenario *scenario, const State *state, Cell from,
                            Approaches *found) {
    Cell at = cell_of(state, found->target);
    int hexes = hexes_between(scenario, from, at);
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell next = grid_of(scenario)->neighbours[from][side];
        if (next == NO_CELL || hexes_between(scenario, next, at) >= hexes ||
            orders_step_cost(scenario, state, found->unit, from, side) == 0)
            continue;
        if (next == at && found->count < HEX_SIDES)
            found->ends[found->count++] = from;
        else if (spot_at(state, next)->unit == NO_UNIT)
            find_approaches(scenario, state, next, found);
    }
}

// One that the order allows comes first, then the best odds, and then the best ground to stand on.
static int score_approach(const Scenario *scenario, const State *state, int unit, int target,
                          const Order *order, Cell from) {
    enum { ALLOWED = 1 << 20, A_POINT = 1 << 8 };
    const GroundFigures *ground = &scenario->setup->grounds[scenario->hexes->ground[from]];
    return ALLOWED * orders_may_occupy(scenario, state, unit, order, from, NULL) +
           A_POINT * orders_shock_modifier(scenario, state, unit, from, target, NULL) +
           DIE_FACES * ground->cover + ground->defence;
}

Cell orders_closing_hex(const Scenario *scenario, const State *state, int unit, int target) {
    Approaches found = {.unit = unit, .target = target};
    find_approaches(scenario, state, cell_of(state, unit), &found);
    if (found.count < 2)
        return found.count == 0 ? NO_CELL : found.ends[0];
    const Order order = orders_binding(scenario, state, unit);
    Cell best = NO_CELL;
    int best_score = INT32_MIN;
    for (int i = 0; i < found.count; i++) {
        int score = score_approach(scenario, state, unit, target, &order, found.ends[i]);
        best = score > best_score ? found.ends[i] : best;
        best_score = max(score, best_score);
    }
    return best;
}

static bool is_within_reach(const Scenario *scenario, const State *state, int unit, int target,
                            Sink *sink) {
    int hexes = distance_of(scenario, state, unit, target);
    Cell before = state->units[target].stepped_from;
    if (hexes <= SHOCK_REACH)
        return true;
    if (hexes > SHOCK_REACH + 1 || !rule_on(scenario, RULE_LONG_SHOCK))
        return REFUSE(sink, RULE_SHOCK,
                      "{piece} is {hex|hexes} away, and a shock closes over one empty hex.", target,
                      hexes);
    return (before != NO_CELL &&
            hexes_between(scenario, cell_of(state, unit), before) == SHOCK_REACH) ||
           REFUSE(sink, RULE_LONG_SHOCK,
                  "{piece} is 3 hexes away, and did not just move there from 2 hexes away.",
                  target);
}

static bool check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject, target = action.object;
    if (!orders_may_act(scenario, state, unit, sink))
        return false;
    if (!is_brigade(scenario, unit) ||
        !is_enemy_unit(scenario, state, side_of(scenario, unit), target))
        return REFUSE(sink, RULE_SHOCK, "A brigade shocks an enemy brigade or battery.");
    if (has_mark(state, unit, MOVED))
        return REFUSE(sink, RULE_SHOCK, "{piece} has moved, and cannot shock until next turn.",
                      unit);
    if (!is_within_reach(scenario, state, unit, target, sink) ||
        !orders_may_engage(scenario, state, unit, target, sink))
        return false;
    if (!orders_in_front(scenario, cell_of(state, unit), state->units[unit].facing,
                         cell_of(state, target)))
        return REFUSE(sink, RULE_FACING, "{piece} is not in the front of {piece}.", target, unit);
    Cell from = orders_closing_hex(scenario, state, unit, target);
    if (from == NO_CELL)
        return REFUSE(sink, RULE_SHOCK, "{piece} has no empty way to {piece}.", unit, target);
    const Order order = orders_binding(scenario, state, unit);
    if (!orders_may_occupy(scenario, state, unit, &order, from, sink))
        return false;
    if (!has_clauses(&scenario->book))
        return true;
    Ruling ruling = rule_shock(scenario, state, unit, from, target, NULL);
    return ruling_allows(&ruling, sink);
}

static bool fires_in_defence(const Scenario *scenario, const State *state, int target, Cell from) {
    return (is_on_foot(scenario, state, target) || type_of(scenario, target) == ARTILLERY) &&
           orders_in_front(scenario, cell_of(state, target), state->units[target].facing, from);
}

static void take_hex(const Scenario *scenario, State *state, int unit, Cell cell, Sink *sink) {
    const Order order = orders_binding(scenario, state, unit);
    if (spot_at(state, cell)->unit != NO_UNIT ||
        !orders_may_occupy(scenario, state, unit, &order, cell, NULL) ||
        !orders_within_bounds(scenario, state, unit, &order, cell, NULL))
        return;
    TELL(sink, RULE_SHOCK, "{piece} advances to {hex}.", unit, cell);
    orders_place(scenario, state, unit, cell, sink);
}

static void shock(const Scenario *scenario, State *state, Action action, Sink *sink) {
    int unit = action.subject, target = action.object;
    Cell from = orders_closing_hex(scenario, state, unit, target), at = cell_of(state, target);
    bool long_shock = distance_of(scenario, state, unit, target) > SHOCK_REACH;
    TELL_ATTACK(sink, long_shock ? RULE_LONG_SHOCK : RULE_SHOCK,
                hex_measure(scenario->hexes, MEASURE_LINE, cell_of(state, unit), at),
                long_shock ? "{piece} shocks {piece} over two hexes, since it only stepped back."
                           : "{piece} shocks {piece}.",
                unit, target);
    orders_place(scenario, state, unit, from, sink);
    state->units[unit].marks |= FINISHED;
    if (has_mark(state, target, ROUTED)) {
        TELL_OUTCOME(sink, RULE_SHOCK, "{piece} is routed already, and is cut down.", target);
        orders_place(scenario, state, target, NO_CELL, sink);
        take_hex(scenario, state, unit, at, sink);
        return;
    }
    orders_shock_modifier(scenario, state, unit, from, target, sink);
    frame_push(&state->pending, (Frame){STEP_SHOCK_ROLL, {unit, target}});
    if (!fires_in_defence(scenario, state, target, from))
        return;
    int severity = orders_fire_modifier(scenario, state, target, unit, NULL);
    TELL(sink, RULE_DEFENSIVE_FIRE, "{piece} fires first, at {signed}.", target, severity);
    orders_owe_check(state, unit, BY_FIRE, severity);
    frame_push(&state->pending, (Frame){STEP_CHECK_ROLL, {unit}});
}

static int result_of(int total) {
    return total <= 0   ? CRUSHED
           : total <= 3 ? BEATEN
           : total <= 5 ? DRAWN
           : total <= 8 ? BEATS
                        : CRUSHES;
}

void orders_roll_shock(const Scenario *scenario, State *state, int die, Sink *sink) {
    Frame frame = frame_pop(&state->pending);
    const Setup *setup = scenario->setup;
    int unit = frame.values[0], target = frame.values[1];
    Cell at = cell_of(state, target);
    Ruling ruling = rule_shock(scenario, state, unit, cell_of(state, unit), target, NULL);
    tell_die(&die_d10_from_zero, RULE_SHOCK, die, SECRECY_PUBLIC, sink);
    int modifier = ruling.facts[0],
        result = ruling_result(&ruling, result_of(die + modifier), sink);
    int loser = result >= BEATS ? target : unit, winner = result >= BEATS ? unit : target;
    if (result == DRAWN) {
        TELL_OUTCOME(sink, RULE_SHOCK, "With {signed}, neither gives way.", modifier);
        orders_owe_check(state, unit, BY_SHOCK, setup->drawn);
        orders_owe_check(state, target, BY_SHOCK, setup->drawn);
        return;
    }
    bool crushed = result == CRUSHED || result == CRUSHES,
         guns = type_of(scenario, loser) == ARTILLERY;
    TELL_OUTCOME(sink, RULE_SHOCK,
                 guns      ? "With {signed}, {piece} is overrun."
                 : crushed ? "With {signed}, {piece} is crushed."
                           : "With {signed}, {piece} is beaten.",
                 modifier, loser);
    orders_owe_check(state, loser, BY_SHOCK, crushed ? setup->crushed : setup->beaten);
    if (guns)
        orders_place(scenario, state, loser, NO_CELL, sink);
    else
        orders_retreat(scenario, state, loser, 1, cell_of(state, winner), sink);
    if (winner == unit)
        take_hex(scenario, state, unit, at, sink);
}

static void list(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        if (can_act(state, unit) && is_brigade(scenario, unit) && !has_mark(state, unit, MOVED))
            orders_list_attacks(scenario, state, ACT_SHOCK, unit, SHOCK_REACH + 1, list);
}

const ActionKind orders_shock = {.verb = "shock",
                                 .arguments = {&argument_piece, &argument_piece},
                                 .steps = 1 << STEP_ACT,
                                 .list = list,
                                 .check = check,
                                 .apply = shock,
                                 .gesture = "target",
                                 .label = "{}Shock {piece}",
                                 .rolls = true};
