// Both strengths in an assault, and the column of the odds table that they give.
#include "rules/corps/corps.h"

enum {
    FACT_ODDS,
    FACT_ATTACK,
    FACT_DEFENSE,
    FACT_GROUND,
    FACT_ATTACKER,
    FACT_TARGET,
    FACT_IN_LINE,
    FACT_AGAINST_LINE
};

static const Fact facts[] = {
    [FACT_ODDS] = {.name = "odds", .words = corps_odds_names},
    [FACT_ATTACK] = {.name = "attack", .decimal = true},
    [FACT_DEFENSE] = {.name = "defense", .decimal = true},
    [FACT_GROUND] = {.name = "ground", .words = corps_ground_names},
    [FACT_ATTACKER] = {.name = "attacker", .words = corps_type_names},
    [FACT_TARGET] = {.name = "target", .words = corps_type_names},
    [FACT_IN_LINE] = {.name = "in-line", .yes_no = true},
    [FACT_AGAINST_LINE] = {.name = "against-line", .yes_no = true},
};
static const RulingKind assault_ruling = {COUNT_OF(facts), facts};
const Hook corps_assault_hook = {"assault", "an assault", &assault_ruling,
                                 FACT_ODDS, true,         corps_result_names};

void corps_hexes_under_attack(const State *state, int targets, Cell hexes[FIGHT_HEXES]) {
    const Cell named[] = {first_hex(targets), second_hex(targets)};
    int count = 0;
    for (int i = 0; i < FIGHT_HEXES; i++)
        hexes[i] = NO_CELL;
    for (int i = 0; i < COUNT_OF(named) && named[i] != NO_CELL; i++) {
        int head = spot_at(state, named[i])->line;
        const Cell cells[] = {head == NO_UNIT ? named[i] : cell_of(state, head),
                              head == NO_UNIT ? NO_CELL : state->units[head].other};
        for (int j = 0; j < COUNT_OF(cells); j++)
            if (cells[j] != NO_CELL && !is_listed(hexes, cells[j]))
                hexes[count++] = cells[j];
    }
}

void corps_defenders_of(const Scenario *scenario, const State *state, const Cell hexes[FIGHT_HEXES],
                        int side, Party *defenders) {
    defenders->count = 0;
    for (int i = 0; i < FIGHT_HEXES; i++) {
        if (!is_held_by(state, hexes[i], side))
            continue;
        EACH_AT(unit, state, hexes[i]) {
            enlist(defenders, unit);
        }
    }
}

// The sum of the multiples of the front hexes that a line attacks. One hex attacks only one.
static int attack_multiple(const Scenario *scenario, const State *state, int head,
                           const Cell hexes[FIGHT_HEXES]) {
    Ring ring = corps_ring_of(scenario, corps_line_of(scenario, state, head));
    int sum = 0;
    for (int i = 0, attacked = 0; i < ring.front_count && attacked < ring.front_count - 1; i++)
        if (is_listed(hexes, ring.cells[i]) &&
            is_held_by(state, ring.cells[i], enemy_of(side_of(scenario, head)))) {
            sum += ring.multiples[i];
            attacked++;
        }
    return sum;
}

// The least cover of the hexsides over which a hex touches the enemy's, or -1 if it touches none.
static int easiest_edge(const Scenario *scenario, const State *state, Cell from, int enemy,
                        const Cell hexes[FIGHT_HEXES], int *kind) {
    int easiest = -1;
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell cell = beside(scenario, from, side);
        if (!is_listed(hexes, cell) || !is_held_by(state, cell, enemy) ||
            is_unbridged(scenario, from, side))
            continue;
        int cover = 0, best = 0;
        for (int edge = 0; edge < RIVER; edge++)
            if (has_edge(scenario, from, side, edge) && scenario->setup->edges[edge].cover > cover)
                cover = scenario->setup->edges[best = edge].cover;
        if (easiest < 0 || cover < easiest) {
            easiest = cover;
            *kind = best;
        }
    }
    return easiest;
}

bool corps_bears_on(const Scenario *scenario, const State *state, int unit,
                    const Cell hexes[FIGHT_HEXES]) {
    int head = corps_head_of(scenario, state, unit);
    return head != NO_UNIT ? attack_multiple(scenario, state, head, hexes) > 0
                           : easiest_edge(scenario, state, cell_of(state, unit),
                                          enemy_of(side_of(scenario, unit)), hexes, &(int){0}) >= 0;
}

static bool attacks_from(const Scenario *scenario, const State *state, const Party *attackers,
                         Cell cell) {
    EACH_IN(unit, attackers) {
        int head = corps_head_of(scenario, state, unit);
        if (is_troops(scenario, unit) &&
            (head == NO_UNIT ? cell_of(state, unit) == cell : spot_at(state, cell)->line == head))
            return true;
    }
    return false;
}

static int defence_multiple(const Scenario *scenario, const State *state, int head,
                            const Party *attackers) {
    Ring ring = corps_ring_of(scenario, corps_line_of(scenario, state, head));
    int sum = 0;
    for (int i = 0; i < ring.count; i++)
        if (ring.cells[i] != NO_CELL && attacks_from(scenario, state, attackers, ring.cells[i]))
            sum += ring.multiples[i];
    return sum > 0 ? sum : WHOLE;
}

// The strength of one line, or of the other units in one hex.
typedef struct {
    int lead, head;
    int multiplied, plain;
} Body;

static bool is_same_body(const Scenario *scenario, const State *state, int unit, int other) {
    int head = corps_head_of(scenario, state, unit);
    return head == corps_head_of(scenario, state, other) &&
           (head != NO_UNIT || cell_of(state, unit) == cell_of(state, other));
}

// False unless the unit at `index` is the first of its body in the party.
static bool find_body(const Scenario *scenario, const State *state, const Party *party, int index,
                      bool with_guns, Body *body) {
    int first = party->units[index];
    *body = (Body){.lead = first, .head = corps_head_of(scenario, state, first)};
    EACH_IN(unit, party) {
        if (!is_same_body(scenario, state, first, unit))
            continue;
        if (unit_index < index)
            return false;
        body->lead = type_of(scenario, unit) < type_of(scenario, body->lead) ? unit : body->lead;
        if (body->head != NO_UNIT && is_foot(scenario, unit))
            body->multiplied += state->units[unit].strength;
        else if (with_guns ? is_combat(scenario, unit) : is_troops(scenario, unit))
            body->plain += state->units[unit].strength;
    }
    return true;
}

static void add_attack(const Scenario *scenario, const State *state, const Party *attackers,
                       const Cell hexes[FIGHT_HEXES], Ruling *ruling) {
    Body body;
    for (int i = 0; i < attackers->count; i++) {
        if (!find_body(scenario, state, attackers, i, false, &body))
            continue;
        int multiple =
            body.head == NO_UNIT ? 0 : attack_multiple(scenario, state, body.head, hexes);
        MODIFY_FACT(ruling, FACT_ATTACK, RULE_LINE_ATTACK, body.multiplied * multiple,
                    .says = "attack: {piece} in line, {n} × {decimal}", body.lead, body.multiplied,
                    multiple);
        MODIFY_FACT(ruling, FACT_ATTACK, RULE_ASSAULT, body.plain * WHOLE,
                    .says =
                        body.head == NO_UNIT ? "attack: {piece}" : "attack: the horse with {piece}",
                    body.lead);
    }
}

static void add_defence(const Scenario *scenario, const State *state, const Party *attackers,
                        const Party *defenders, Ruling *ruling) {
    Body body;
    for (int i = 0; i < defenders->count; i++) {
        if (!find_body(scenario, state, defenders, i, true, &body))
            continue;
        int multiple =
            body.head == NO_UNIT ? 0 : defence_multiple(scenario, state, body.head, attackers);
        MODIFY_FACT(ruling, FACT_DEFENSE, RULE_LINE_DEFENCE, body.multiplied * multiple,
                    .says = "defence: {piece} in line, {n} × {decimal}", body.lead, body.multiplied,
                    multiple);
        MODIFY_FACT(ruling, FACT_DEFENSE, RULE_ASSAULT, body.plain * WHOLE,
                    .says = body.head == NO_UNIT ? "defence: {piece}"
                                                 : "defence: the horse and guns with {piece}",
                    body.lead);
    }
}

// Past the last column each further multiple counts as one more, for cover to take off.
static int column_for(int64_t attack, int64_t defence) {
    static const int ratios[ODDS_COUNT][2] = {{1, 3}, {1, 2}, {1, 1}, {3, 2},
                                              {2, 1}, {3, 1}, {4, 1}, {5, 1}};
    int column = ODDS_COUNT - 1;
    if (defence > 0 && attack / defence > ratios[column][0])
        return column + (int)(attack / defence) - ratios[column][0];
    while (column > 0 && attack * ratios[column][1] < defence * ratios[column][0])
        column--;
    return column;
}

static void add_cover(const Scenario *scenario, const State *state, const Party *attackers,
                      const Cell hexes[FIGHT_HEXES], Ruling *ruling) {
    int enemy = enemy_of(side_of(scenario, attackers->units[0])), ground = CLEAR, edge = 0,
        edge_cover = INT_MAX;
    const GroundFigures *grounds = scenario->setup->grounds;
    for (int i = 0; i < FIGHT_HEXES; i++)
        if (is_held_by(state, hexes[i], enemy) &&
            (ground == CLEAR || ground_at(scenario, hexes[i])->cover > grounds[ground].cover))
            ground = scenario->hexes->ground[hexes[i]];
    EACH_IN(unit, attackers) {
        int head = corps_head_of(scenario, state, unit), kind = 0;
        const Cell from[] = {cell_of(state, head == NO_UNIT ? unit : head),
                             head == NO_UNIT ? NO_CELL : state->units[head].other};
        for (int i = 0; i < COUNT_OF(from) && from[i] != NO_CELL && is_troops(scenario, unit);
             i++) {
            int cover = easiest_edge(scenario, state, from[i], enemy, hexes, &kind);
            edge = cover >= 0 && cover < edge_cover ? kind : edge;
            edge_cover = cover >= 0 ? min(cover, edge_cover) : edge_cover;
        }
    }
    ruling->facts[FACT_GROUND] = ground;
    if (edge_cover != INT_MAX && edge_cover > grounds[ground].cover)
        MODIFY(ruling, RULE_COVER, -edge_cover, "on the odds, for crossing a {edge}", edge);
    else
        MODIFY(ruling, RULE_COVER, -grounds[ground].cover, "on the odds, against {ground}", ground);
}

static bool is_mostly_demoralized(const Scenario *scenario, const State *state,
                                  const Party *party) {
    int balance = 0;
    EACH_IN(unit, party) {
        if (is_combat(scenario, unit))
            balance += state->units[unit].strength *
                       (corps_is_demoralized(scenario, state, unit) ? 1 : -1);
    }
    return balance > 0;
}

// A party goes by the type of its strongest unit.
static void note_party(const Scenario *scenario, const State *state, const Party *party,
                       int32_t *type, int32_t *in_line) {
    int strongest = -1;
    EACH_IN(unit, party) {
        *type = state->units[unit].strength > strongest ? type_of(scenario, unit) : *type;
        *in_line |= corps_head_of(scenario, state, unit) != NO_UNIT;
        strongest = max(strongest, state->units[unit].strength);
    }
}

Ruling corps_rule_assault(const Scenario *scenario, const State *state, const Party *attackers,
                          const Cell hexes[FIGHT_HEXES], Sink *sink) {
    Ruling ruling = {.kind = &assault_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = side_of(scenario, attackers->units[0])};
    Party defenders;
    corps_defenders_of(scenario, state, hexes, enemy_of(side_of(scenario, attackers->units[0])),
                       &defenders);
    note_party(scenario, state, attackers, &ruling.facts[FACT_ATTACKER],
               &ruling.facts[FACT_IN_LINE]);
    note_party(scenario, state, &defenders, &ruling.facts[FACT_TARGET],
               &ruling.facts[FACT_AGAINST_LINE]);
    add_attack(scenario, state, attackers, hexes, &ruling);
    add_defence(scenario, state, attackers, &defenders, &ruling);
    ruling.facts[FACT_ODDS] = column_for(ruling.facts[FACT_ATTACK], ruling.facts[FACT_DEFENSE]);
    add_cover(scenario, state, attackers, hexes, &ruling);
    MODIFY(&ruling, RULE_DEMORALIZED, -is_mostly_demoralized(scenario, state, attackers),
           "on the odds, as the attackers are demoralized");
    MODIFY(&ruling, RULE_DEMORALIZED, is_mostly_demoralized(scenario, state, &defenders),
           "on the odds, as the defenders are demoralized");
    ruling_keep_in_bounds(&ruling, FACT_ODDS);
    ruling_amend(&ruling);
    TELL(sink, RULE_ASSAULT, "{decimal} against {decimal}: the assault goes in at {odds}.",
         ruling.facts[FACT_ATTACK], ruling.facts[FACT_DEFENSE], ruling.facts[FACT_ODDS]);
    ruling_close(&ruling);
    return ruling;
}

int corps_assault_result(const Scenario *scenario, const Ruling *assault, int die, Sink *sink) {
    return ruling_result(assault, scenario->setup->results[assault->facts[FACT_ODDS]].at[die - 1],
                         sink);
}

int corps_shattered_loss(const Scenario *scenario, const Ruling *assault, int strength) {
    int64_t attack = assault->facts[FACT_ATTACK],
            fatal = (int64_t)max(1, assault->facts[FACT_DEFENSE]) * scenario->setup->shatter_odds;
    return attack >= fatal ? strength : (int)((strength * attack + fatal - 1) / fatal);
}

bool corps_assault_is_allowed(const Scenario *scenario, const State *state, const Party *attackers,
                              int targets, Sink *sink) {
    if (!has_clauses(&scenario->book))
        return true;
    Cell hexes[FIGHT_HEXES];
    corps_hexes_under_attack(state, targets, hexes);
    Ruling ruling = corps_rule_assault(scenario, state, attackers, hexes, NULL);
    return ruling_allows(&ruling, sink);
}
