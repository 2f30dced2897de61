// Musketry and gunfire: who can be hit, and the check that it causes.
#include "rules/orders/orders.h"

static const Fact facts[] = {{.name = "modifier"},
                             {.name = "range"},
                             {.name = "attacker", .words = orders_type_names},
                             {.name = "target", .words = orders_type_names},
                             {.name = "flank", .yes_no = true},
                             {.name = "ground", .words = orders_ground_names}};
static const RulingKind fire_ruling = {COUNT_OF(facts), facts};
const Hook orders_fire_hook = {"fire", "musketry or gunfire", &fire_ruling, 0, true, NULL};

static const Values *fire_of(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) == ARTILLERY ? &scenario->setup->gun_fire
                                                : &scenario->setup->musket_fire;
}

static bool blocks(const Scenario *scenario, const State *state, int unit, Cell to, Axial offset) {
    const uint8_t *ground = scenario->hexes->ground;
    Cell from = cell_of(state, unit), cell = hex_moved(grid_of(scenario), from, offset);
    if (cell == NO_CELL)
        return false;
    bool overhead =
        ground[from] == HILL && ground[cell] != HILL && type_of(scenario, unit) == ARTILLERY;
    return ground[cell] == VILLAGE || ground[cell] == WOODS ||
           (ground[cell] == HILL && ground[from] != HILL && ground[to] != HILL) ||
           (spot_at(state, cell)->unit != NO_UNIT && !overhead);
}

static bool is_in_sight(const Scenario *scenario, const State *state, int unit, Cell to) {
    const SightLine *line =
        sight_line(scenario->setup->sight, hex_offset(grid_of(scenario), cell_of(state, unit), to));
    for (const Crossing *one = line->crossings; one < line->crossings + line->crossing_count; one++)
        if (blocks(scenario, state, unit, to, one->one) &&
            blocks(scenario, state, unit, to, one->other))
            return false;
    return true;
}

static Ruling rule_fire(const Scenario *scenario, const State *state, int unit, int target,
                        Sink *sink) {
    const Setup *setup = scenario->setup;
    const Values *fire = fire_of(scenario, unit);
    Cell at = cell_of(state, target);
    int range = distance_of(scenario, state, unit, target), ground = scenario->hexes->ground[at];
    bool flank = !orders_in_front(scenario, at, state->units[target].facing, cell_of(state, unit));
    Ruling ruling = {
        .kind = &fire_ruling,
        .book = &scenario->book,
        .sink = sink,
        .side = side_of(scenario, unit),
        .facts = {0, range, type_of(scenario, unit), type_of(scenario, target), flank, ground}};
    MODIFY(&ruling, type_of(scenario, unit) == ARTILLERY ? RULE_GUNS : RULE_FIRE,
           fire->at[max(1, min(range, fire->count)) - 1], "at {hex|hexes}", range);
    MODIFY(&ruling, RULE_FIRE, flank ? setup->fire.flank : 0, "from flank or rear");
    MODIFY(&ruling, RULE_FIRE, has_mark(state, unit, DISRUPTED) ? setup->fire.disrupted : 0,
           "{piece} is disrupted", unit);
    MODIFY(&ruling, RULE_FIRE, state->units[unit].reduced ? setup->fire.reduced : 0,
           "{piece} is reduced", unit);
    MODIFY(&ruling, RULE_FIRE, -setup->grounds[ground].cover, "{piece} is in {ground}", target,
           ground);
    ruling_close(&ruling);
    return ruling;
}

int orders_fire_modifier(const Scenario *scenario, const State *state, int unit, int target,
                         Sink *sink) {
    return rule_fire(scenario, state, unit, target, sink).facts[0];
}

bool orders_can_hit(const Scenario *scenario, const State *state, int unit, int target,
                    Sink *sink) {
    int rule = type_of(scenario, unit) == ARTILLERY ? RULE_GUNS : RULE_FIRE;
    if (!is_enemy_unit(scenario, state, side_of(scenario, unit), target))
        return REFUSE(sink, rule, "{piece} is no enemy brigade or battery on the map.", target);
    Cell from = cell_of(state, unit), to = cell_of(state, target);
    if (hexes_between(scenario, from, to) > fire_of(scenario, unit)->count)
        return REFUSE(sink, rule, "{piece} is out of the range of {piece}, which is {hex|hexes}.",
                      target, unit, fire_of(scenario, unit)->count);
    if (!orders_in_front(scenario, from, state->units[unit].facing, to))
        return REFUSE(sink, RULE_FACING, "{piece} is not in the front of {piece}.", target, unit);
    if (!is_in_sight(scenario, state, unit, to))
        return REFUSE_MEASURED(sink, rule, hex_measure(scenario->hexes, MEASURE_LINE, from, to),
                               "{piece} cannot see {piece}.", unit, target);
    if (!has_clauses(&scenario->book))
        return true;
    Ruling ruling = rule_fire(scenario, state, unit, target, NULL);
    return ruling_allows(&ruling, sink);
}

void orders_shoot(const Scenario *scenario, State *state, int unit, int target, Sink *sink) {
    TELL_ATTACK(
        sink, type_of(scenario, unit) == ARTILLERY ? RULE_GUNS : RULE_FIRE,
        hex_measure(scenario->hexes, MEASURE_LINE, cell_of(state, unit), cell_of(state, target)),
        "{piece} fires at {piece}.", unit, target);
    state->units[unit].marks |= FIRED;
    state->units[unit].target = NO_UNIT;
    orders_owe_check(state, target, BY_FIRE,
                     orders_fire_modifier(scenario, state, unit, target, sink));
}

static bool check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    int unit = action.subject;
    if (!orders_may_act(scenario, state, unit, sink))
        return false;
    if (!is_on_foot(scenario, state, unit) || has_mark(state, unit, FIRED))
        return REFUSE(sink, RULE_FIRE,
                      "Only foot fires while its line is active, and once a turn.");
    return orders_can_hit(scenario, state, unit, action.object, sink) &&
           orders_may_engage(scenario, state, unit, action.object, sink);
}

static void fire(const Scenario *scenario, State *state, Action action, Sink *sink) {
    orders_shoot(scenario, state, action.subject, action.object, sink);
}

void orders_list_attacks(const Scenario *scenario, const State *state, int kind, int unit,
                         int range, ActionList *list) {
    Cell from = cell_of(state, unit);
    EACH_ENEMY(target, scenario, state, side_of(scenario, unit))
        if (hexes_between(scenario, from, cell_of(state, target)) <= range)
            list_if_legal(scenario, state, action_of(kind, unit, target), list);
}

static void list(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        if (can_act(state, unit) && is_on_foot(scenario, state, unit) &&
            !has_mark(state, unit, FIRED))
            orders_list_attacks(scenario, state, ACT_FIRE, unit, scenario->setup->musket_fire.count,
                                list);
}

const ActionKind orders_fire = {.verb = "fire",
                                .arguments = {&argument_piece, &argument_piece},
                                .steps = 1 << STEP_ACT,
                                .list = list,
                                .check = check,
                                .apply = fire,
                                .gesture = "target",
                                .label = "{}Fire at {piece}",
                                .rolls = true};
