// What each side adds to its die in a close combat.
#include "rules/brigades/brigades.h"

enum { GROUND_LIMIT = 3 };

static const Fact facts[] = {
    {.name = "advantage"},
    {.name = "attacker", .group = "modifier"},
    {.name = "defender", .group = "modifier"},
    {.name = "attacker", .group = "stands"},
    {.name = "defender", .group = "stands"},
    {.name = "attacker", .words = brigades_type_names, .group = "type"},
    {.name = "defender", .words = brigades_type_names, .group = "type"},
    {.name = "outflanks", .yes_no = true},
    {.name = "ground", .words = brigades_shelter_names},
    {.name = "roles", .words = brigades_role_names, .by_piece = true},
    {.name = "fires", .yes_no = true, .by_piece = true},
    {.name = "distance", .fine = true},
};
const RulingKind brigades_combat_ruling = {FACT_ROLES, facts};
const RulingKind brigades_melee_ruling = {FACT_DISTANCE, facts};
const RulingKind brigades_charge_ruling = {COUNT_OF(facts), facts};
const Hook brigades_combat_hook = {
    "combat", "a close combat",     &brigades_combat_ruling, FACT_MODIFIERS + ATTACKER,
    false,    brigades_result_names};

static const Fact declared_facts[] = {{.name = "attacker", .words = brigades_type_names},
                                      {.name = "target", .words = brigades_type_names},
                                      {.name = "rating", .words = brigades_rating_names},
                                      {.name = "disordered", .yes_no = true},
                                      {.name = "stands"},
                                      {.name = "ground", .words = brigades_shelter_names}};
static const RulingKind declared_ruling = {COUNT_OF(declared_facts), declared_facts};
const Hook brigades_charge_hook = {"charge", "a charge", &declared_ruling, NO_TOTAL, true, NULL};

bool brigades_charge_is_allowed(const Scenario *scenario, const State *state, int unit, int target,
                                Sink *sink) {
    if (!has_clauses(&scenario->book))
        return true;
    const Unit *charger = &state->units[unit],
               *held = &state->units[brigades_body_of(scenario, state, target)];
    return ruling_allows(
        &(Ruling){.kind = &declared_ruling,
                  .book = &scenario->book,
                  .side = side_of(scenario, unit),
                  .facts = {charger->type, held->type, effectiveness_of(scenario, state, unit),
                            (charger->marks & DISORDERED) != 0, charger->stands,
                            1 + brigades_shelter(scenario, held, shape_centre(&charger->shape))}},
        sink);
}

#define ADD(ruling, party, rule, amount, ...)                                                      \
    MODIFY_FACT(ruling, FACT_MODIFIERS + (party), rule, amount, .says = __VA_ARGS__)

// Only the stands in contact count, so that none behind or beside them can make up for their state.
static bool is_half_or_more(const Tally *tally, int stands) {
    return stands > 0 && 2 * stands >= tally->foremost;
}

static void add_condition(const Scenario *scenario, const Tally *tally, int party, Ruling *ruling) {
    const CombatFigures *figures = &scenario->setup->combat;
    int rating = tally->rating, now = tally->rating_now;
    if (rating != now)
        TELL(ruling->sink, RULE_FIRE_FROZEN,
             "The {party} is {rating} by now, but fights as it was at contact: {rating}.", party,
             now, rating);
    ADD(ruling, party, RULE_COMBAT, figures->rating[rating], "the {party} is {rating}", party,
        rating);
    bool by_fire = !is_half_or_more(tally, tally->disordered - tally->shaken) &&
                   rule_on(scenario, RULE_FIRE_FIRST);
    if (is_half_or_more(tally, tally->disordered))
        ADD(ruling, party, by_fire ? RULE_FIRE_FIRST : RULE_COMBAT, figures->disorder,
            by_fire ? "the {party} was disordered by the fire" : "the {party} is disordered",
            party);
    ADD(ruling, party, RULE_COMBAT, tally->shot * figures->stand_shot,
        "the {party} lost {stand|stands} to the fire", party, tally->shot);
    if (tally->leader != NO_UNIT)
        ADD(ruling, party, RULE_COMBAT, figures->leader, "the {party} has {piece} with it", party,
            tally->leader);
}

static void add_numbers(const Scenario *scenario, const Tally *tally, const Tally *enemy, int party,
                        Ruling *ruling) {
    const CombatFigures *figures = &scenario->setup->combat;
    int step = (2 * enemy->stands >= 3 * tally->stands) + (enemy->stands >= 2 * tally->stands) +
               (enemy->stands >= 3 * tally->stands);
    ruling->facts[FACT_STANDS + party] = tally->stands;
    ruling->facts[FACT_TYPES + party] = tally->type;
    if (step > 0)
        ADD(ruling, party, RULE_COMBAT, figures->outnumbered[step - 1],
            "the {party} is outnumbered, by {stand|stands} to {n}", party, enemy->stands,
            tally->stands);
    int own_rule = rule_on(scenario, RULE_SUPPORT_OWN_RANK) ? RULE_SUPPORT_OWN_RANK : RULE_COMBAT;
    if (tally->own_ranks + tally->supporters > 0)
        ADD(ruling, party, tally->supporters > 0 ? RULE_SUPPORT_BEHIND : own_rule,
            figures->supported,
            tally->supporters > 0 ? "the {party} is supported from behind"
                                  : "the {party} is in a supported line",
            party);
    if (tally->own_ranks + tally->supporters > 1 && rule_on(scenario, RULE_SUPPORT_ONCE))
        TELL(ruling->sink, RULE_SUPPORT_ONCE,
             "The {party} has support from {n} brigades, which counts once.", party,
             tally->own_ranks + tally->supporters);
}

static void add_ground(const Scenario *scenario, const State *state, int clash,
                       const Tally *attacker, Ruling *ruling) {
    int held =
        state->units[clash].stands > 0 ? clash : brigades_head_of(scenario, state, clash, DEFENDER);
    if (held == NO_UNIT)
        return;
    const Unit *defender = &state->units[held];
    int shelter = -1, bonus = GROUND_LIMIT + 1;
    EACH_UNIT(index, state) { // a wall is no help once any charger has got round it
        const Unit *unit = &state->units[index];
        if (!has_role_in(state, index, clash) || unit->target == NO_UNIT)
            continue;
        int ground = brigades_shelter(scenario, defender, shape_centre(&unit->shape));
        int gives = ground < 0 ? 0 : scenario->setup->ground[ground].defence;
        shelter = gives < bonus ? ground : shelter;
        bonus = min(bonus, gives);
    }
    bonus = shelter < 0 ? 0 : bonus;
    ruling->facts[FACT_SHELTER] = 1 + shelter;
    ADD(ruling, DEFENDER, RULE_COMBAT, bonus, "the defender holds {ground}", shelter);
    if ((attacker->marks & CLIMBING) &&
        brigades_stands_in(scenario, shape_centre(&defender->shape), HILL))
        ADD(ruling, DEFENDER, RULE_COMBAT,
            min(scenario->setup->ground[HILL].defence, GROUND_LIMIT - bonus),
            "the defender holds a hill");
}

static int advantage_in(const Ruling *ruling) {
    return ruling->facts[FACT_MODIFIERS + ATTACKER] - ruling->facts[FACT_MODIFIERS + DEFENDER];
}

Ruling brigades_weigh(const Scenario *scenario, const State *state, int clash,
                      const RulingKind *kind, Sink *sink) {
    const CombatFigures *figures = &scenario->setup->combat;
    const Tally tallies[] = {brigades_tally(scenario, state, clash, ATTACKER),
                             brigades_tally(scenario, state, clash, DEFENDER)};
    const Tally *attacker = &tallies[ATTACKER];
    Ruling ruling = {.kind = kind,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = enemy_of(side_of(scenario, clash))};
    bool outflanks = attacker->marks & OUTFLANKING;
    for (int party = ATTACKER; party <= DEFENDER; party++) {
        add_condition(scenario, &tallies[party], party, &ruling);
        add_numbers(scenario, &tallies[party], &tallies[!party], party, &ruling);
        if (party == DEFENDER && outflanks)
            ADD(&ruling, party,
                rule_on(scenario, RULE_CHARGE_OUTFLANK) ? RULE_CHARGE_OUTFLANK : RULE_COMBAT,
                figures->outflanked, "the defender is outflanked");
        else if (is_half_or_more(&tallies[party], tallies[party].exposed))
            ADD(&ruling, party, RULE_COMBAT, figures->outflanked,
                "the {party} is in march column or limbered", party);
        if (party == DEFENDER)
            break;
        if (attacker->on_foot && is_confederate(scenario, enemy_of(side_of(scenario, clash))))
            ADD(&ruling, ATTACKER, RULE_COMBAT, figures->confederate,
                "the attacker is Confederate, and charges on foot");
        if (attacker->marks & BREAKING_THROUGH)
            ADD(&ruling, ATTACKER, RULE_BREAKTHROUGH, figures->breakthrough,
                "the attacker is breaking through");
    }
    add_ground(scenario, state, clash, attacker, &ruling);
    ruling.facts[FACT_OUTFLANKS] = outflanks;
    ruling.facts[FACT_ADVANTAGE] = advantage_in(&ruling);
    ruling_amend(&ruling);
    ruling.facts[FACT_ADVANTAGE] = advantage_in(&ruling);
    return ruling;
}
