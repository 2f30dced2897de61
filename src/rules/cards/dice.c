// How many dice a battle rolls: the one ruling of this rule set.
#include "rules/cards/cards.h"

enum { FACT_DICE, FACT_RANGE, FACT_ARC, FACT_ATTACKER, FACT_TARGET, FACT_GROUND, FACT_FROM };

static const char *const arcs[] = {"front", "flank", NULL};
static const Fact facts[] = {
    [FACT_DICE] = {.name = "dice"},
    [FACT_RANGE] = {.name = "range"},
    [FACT_ARC] = {.name = "arc", .words = arcs},
    [FACT_ATTACKER] = {.name = "attacker", .words = cards_type_names},
    [FACT_TARGET] = {.name = "target", .words = cards_type_names},
    [FACT_GROUND] = {.name = "ground", .words = cards_ground_names},
    [FACT_FROM] = {.name = "from", .words = cards_ground_names},
};
static const RulingKind battle_ruling = {COUNT_OF(facts), facts};
static const char *const die_results[] = {"miss", "hit", "flag", "two-hits", "two-flags", NULL};
const Hook cards_battle_hook = {"battle", "a battle", &battle_ruling, FACT_DICE, true, die_results};

int cards_range_of(const Scenario *scenario, int attacker, Cell from) {
    int usual = figures_of(scenario, attacker)->dice.count;
    bool high = type_of(scenario, attacker) == ARTILLERY && scenario->hexes->ground[from] == HILL;
    return high ? max(usual, scenario->setup->hill_reach) : usual;
}

static void add_range(const Scenario *scenario, int attacker, Ruling *ruling) {
    const Values *dice = &figures_of(scenario, attacker)->dice;
    int range = ruling->facts[FACT_RANGE];
    if (range <= dice->count)
        MODIFY(ruling, RULE_RANGE, dice->at[range - 1], "{type} at {hex|hexes}",
               type_of(scenario, attacker), range);
    else
        MODIFY(ruling, RULE_HILL, scenario->setup->hill_dice, "artillery on a hill, at {hex|hexes}",
               range);
}

static void add_leadership(const Scenario *scenario, const State *state, int attacker,
                           Ruling *ruling) {
    int general = cards_general_with(scenario, state, attacker);
    if (general != NO_PIECE && type_of(scenario, attacker) != ARTILLERY)
        MODIFY(ruling, RULE_GENERAL, scenario->setup->general_dice, "led by {piece}", general);
    if (has_mark(state, attacker, ORDERED))
        MODIFY(ruling, cards_kinds[state->card].rule,
               scenario->setup->cards[state->card].extra_dice, "ordered by {card}", state->card);
}

// The kinds of edge, as bits, on the side or two sides by which the line enters the target's hex.
static unsigned edges_crossed(const Scenario *scenario, const State *state, Cell from, Cell at) {
    const HexGrid *grid = grid_of(scenario);
    Bearing bearing = sight_line(scenario->setup->sight, hex_offset(grid, at, from))->bearing;
    unsigned crossed = 0, any = spot_at(state, at)->dug;
    for (int side = 0; side < HEX_SIDES; side++)
        any |= scenario->hexes->edges[at][side];
    for (int side = 0; any && side < HEX_SIDES; side++) {
        unsigned dug = spot_at(state, at)->dug >> side & 1;
        unsigned edges = scenario->hexes->edges[at][side] | dug << FIELDWORK;
        if (edges && bearing_within(bearing, hex_side_hour(grid, side), 1))
            crossed |= edges;
    }
    return crossed;
}

static void add_cover(const Scenario *scenario, const State *state, Cell from, Cell at,
                      Ruling *ruling) {
    const GroundFigures *ground = ground_at(scenario, at);
    unsigned crossed = edges_crossed(scenario, state, from, at);
    int cover = ground->cover, best_edge = -1;
    for (int edge = 0; edge < EDGE_COUNT; edge++)
        if ((crossed >> edge & 1) && scenario->setup->edge_cover[edge] > cover) {
            cover = scenario->setup->edge_cover[edge];
            best_edge = edge;
        }
    if (best_edge >= 0)
        MODIFY(ruling, RULE_FENCE + best_edge, -cover, "across a {edge}", best_edge);
    else
        MODIFY(ruling, ground->rule, -cover, "the target is {ground}", scenario->hexes->ground[at]);
}

Ruling cards_rule_battle(const Scenario *scenario, const State *state, int attacker, Cell from,
                         int target, Sink *sink) {
    Cell at = cell_of(state, target);
    int range = hex_distance(grid_of(scenario), from, at);
    Ruling ruling = {.kind = &battle_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = side_of(scenario, attacker),
                     .facts = {[FACT_RANGE] = range,
                               [FACT_ARC] = cards_is_flank(scenario, state, target, from),
                               [FACT_ATTACKER] = type_of(scenario, attacker),
                               [FACT_TARGET] = type_of(scenario, target),
                               [FACT_GROUND] = scenario->hexes->ground[at],
                               [FACT_FROM] = scenario->hexes->ground[from]}};
    add_range(scenario, attacker, &ruling);
    add_leadership(scenario, state, attacker, &ruling);
    if (ruling.facts[FACT_ARC])
        MODIFY_FACT(&ruling, FACT_DICE, RULE_ENFILADE_DIE, scenario->setup->enfilade_dice,
                    .measure = cards_measure_attack(scenario, state, from, target),
                    .says = "enfilade: attacking from outside the front arc");
    add_cover(scenario, state, from, at, &ruling);
    MODIFY(&ruling, ground_at(scenario, from)->rule, -ground_at(scenario, from)->hindrance,
           "the attacker is {ground}", scenario->hexes->ground[from]);
    ruling_close(&ruling);
    return ruling;
}

static int rule_dice(const Scenario *scenario, const State *state, int attacker, Cell from,
                     int target, Sink *sink) {
    if (hex_distance(grid_of(scenario), from, cell_of(state, target)) >
        cards_range_of(scenario, attacker, from))
        return 0;
    Ruling ruling = cards_rule_battle(scenario, state, attacker, from, target, sink);
    if (has_clauses(&scenario->book) && !ruling_allows(&ruling, NULL))
        return 0;
    return max(0, min(ruling.facts[FACT_DICE], DICE_LIMIT));
}

// The players ask thousands of times a turn, so the compiler makes a copy of the ruling that has no
// sink.
__attribute__((flatten)) static int rule_silently(const Scenario *scenario, const State *state,
                                                  int attacker, Cell from, int target) {
    return rule_dice(scenario, state, attacker, from, target, NULL);
}

int cards_dice(const Scenario *scenario, const State *state, int attacker, Cell from, int target,
               Sink *sink) {
    return sink ? rule_dice(scenario, state, attacker, from, target, sink)
                : rule_silently(scenario, state, attacker, from, target);
}
