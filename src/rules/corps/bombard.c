// Bombardment, and how the guns of a line are held to its front and its assault.
#include "rules/corps/corps.h"

enum { FACT_GUNS, FACT_SHARES, TARGET_LIMIT = 3 };

static const Fact facts[] = {
    [FACT_GUNS] = {.name = "guns"}, [FACT_SHARES] = {.name = "shares", .list = true}};
static const RulingKind bombard_ruling = {COUNT_OF(facts), facts};
const Hook corps_bombard_hook = {"bombard", "a bombardment", &bombard_ruling,
                                 FACT_GUNS, false,           NULL};

typedef struct {
    Party guns;
    int head; // of their line, or NO_UNIT
    int count;
    Cell targets[TARGET_LIMIT];
} Shoot;

// An assault that odds has staged is never in the dark, so only the first fight of a turn asks.
bool corps_may_fight(const Scenario *scenario, const State *state, Sink *sink) {
    return step_of(state) != STEP_MOVE || !is_night(scenario, state) ||
           REFUSE(sink, RULE_NIGHT, "Nobody fights in a force-march-only turn.");
}

static bool refuse_aim(Sink *sink) {
    return REFUSE(sink, RULE_LINE_BOMBARD, "Guns in a line fire only at the enemy in its front.");
}

static bool aim_from_wide_line(const Scenario *scenario, const State *state, int hexes,
                               Shoot *shoot, Sink *sink) {
    Ring ring = corps_ring_of(scenario, corps_line_of(scenario, state, shoot->head));
    const int middle_first[] = {1, 0, 2};
    for (int i = 0; i < TARGET_LIMIT; i++) {
        Cell cell = ring.cells[middle_first[i]];
        if (is_held_by(state, cell, enemy_of(state->active)) &&
            (hexes == 0 || cell == first_hex(hexes) || cell == second_hex(hexes)))
            shoot->targets[shoot->count++] = cell;
    }
    if (shoot->count == 0 || (hexes != 0 && shoot->count == 1 && second_hex(hexes) != NO_CELL &&
                              second_hex(hexes) != first_hex(hexes)))
        return refuse_aim(sink);
    return hexes == 0 || corps_may_join(scenario, state, shoot->head, hexes, sink);
}

// With no hex named, the target is the one enemy that the guns bear on.
static bool aim_from_hex(const Scenario *scenario, const State *state, Cell from, int hexes,
                         Shoot *shoot, Sink *sink) {
    bool in_line = shoot->head != NO_UNIT;
    int first = in_line ? state->units[shoot->head].front : 0;
    for (int side = first; side < first + (in_line ? 2 : HEX_SIDES); side++) {
        Cell cell = beside(scenario, from, side);
        if (is_held_by(state, cell, enemy_of(state->active)) &&
            (hexes == 0 || hexes == hexes_of(cell, NO_CELL)))
            shoot->targets[min(shoot->count++, 1)] = cell;
    }
    if (in_line && shoot->count == 0)
        return refuse_aim(sink);
    return shoot->count == 1 ||
           REFUSE(sink, RULE_BOMBARD, "Name one neighbouring hex that the enemy holds.");
}

static bool can_fire(const Scenario *scenario, const State *state, int unit) {
    return is_gun(scenario, unit) && !has_mark(state, unit, FIRED) &&
           corps_may_stir(scenario, state, unit, NULL);
}

static bool is_wide(const State *state, int head) {
    return head != NO_UNIT && state->units[head].other != NO_CELL;
}

static bool aim(const Scenario *scenario, const State *state, Action action, Shoot *shoot,
                Sink *sink) {
    if (!corps_may_fight(scenario, state, sink) ||
        !corps_may_use(scenario, state, action.subject, RULE_BOMBARD, sink))
        return false;
    int count = 0;
    corps_stack_of(scenario, state, action.subject, 0, &shoot->guns);
    EACH_IN(unit, &shoot->guns) {
        if (can_fire(scenario, state, unit))
            shoot->guns.units[count++] = (int16_t)unit;
    }
    shoot->guns.count = count;
    shoot->count = 0;
    shoot->head = corps_head_of(scenario, state, action.subject);
    if (count == 0)
        return corps_may_stir(scenario, state, action.subject, sink) &&
               REFUSE(sink, RULE_BOMBARD, "{piece} has no guns that can still fire.",
                      action.subject);
    return is_wide(state, shoot->head)
               ? aim_from_wide_line(scenario, state, action.object, shoot, sink)
               : aim_from_hex(scenario, state, cell_of(state, action.subject), action.object, shoot,
                              sink);
}

static bool check_bombard(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    Shoot shoot;
    return aim(scenario, state, action, &shoot, sink);
}

static bool is_first_gun(const Scenario *scenario, const State *state, int gun) {
    Party stack;
    corps_stack_of(scenario, state, gun, 0, &stack);
    EACH_IN(unit, &stack) {
        if (can_fire(scenario, state, unit))
            return unit == gun;
    }
    return false;
}

static void list_bombardments(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(gun, list, state->unit_count) {
        if (!is_gun(scenario, gun) || !is_fielded(scenario, state, gun, state->active) ||
            !corps_is_engaged(scenario, state, gun, false) || !is_first_gun(scenario, state, gun))
            continue;
        int head = corps_head_of(scenario, state, gun), targets[RING_LIMIT + 1] = {0}, count = 0;
        if (is_wide(state, head))
            count = corps_line_targets(scenario, state, head, targets) + 1; // and last, none
        else
            for (int side = 0; side < HEX_SIDES; side++)
                if (beside(scenario, cell_of(state, gun), side) != NO_CELL)
                    targets[count++] =
                        hexes_of(beside(scenario, cell_of(state, gun), side), NO_CELL);
        for (int i = 0; i < count; i++)
            list_if_legal(scenario, state, action_of(ACT_BOMBARD, gun, targets[i]), list);
    }
}

// One hex has no fire to share out, so it is held to its target but need not assault it.
static void bind_line(const Scenario *scenario, State *state, int head, int hexes, Sink *sink) {
    Party members;
    corps_stack_of(scenario, state, head, 0, &members);
    state->units[head].pledge = hexes;
    if (hexes == 0)
        corps_mark(state, &members, ASSAULTED);
    TELL(sink, RULE_LINE_BOMBARD,
         hexes == 0             ? "{piece} fires along its front, and will not assault."
         : is_wide(state, head) ? "{piece} fires to prepare its assault on {hexes}."
                                : "{piece} fires on {hexes}, and may assault no other hex.",
         head, hexes);
}

// Shelter comes off the roll and not off the guns, so it is no part of the ruling's total.
static void tell_shelter(const Scenario *scenario, Cell target, Sink *sink) {
    int shelter = ground_at(scenario, target)->shelter;
    if (shelter > 0)
        REPORT(sink, .kind = EVENT_MODIFIER, .rule = RULE_BOMBARD, .amount = -shelter * WHOLE,
               .says = "on the roll needed, against {ground} at {hex}",
               scenario->hexes->ground[target], target);
}

static void bombard(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Shoot shoot;
    if (!aim(scenario, state, action, &shoot, NULL))
        return;
    Ruling ruling = {
        .kind = &bombard_ruling, .book = &scenario->book, .sink = sink, .side = state->active};
    if (shoot.head != NO_UNIT)
        bind_line(scenario, state, shoot.head,
                  is_wide(state, shoot.head) ? action.object : hexes_of(shoot.targets[0], NO_CELL),
                  sink);
    EACH_IN(gun, &shoot.guns) {
        MODIFY(&ruling, RULE_BOMBARD, state->units[gun].strength, "{piece}", gun);
    }
    ruling_amend(&ruling);
    int guns = ruling.facts[FACT_GUNS], *shares = &ruling.facts[FACT_SHARES];
    for (int i = 0; i < shoot.count; i++) {
        tell_shelter(scenario, shoot.targets[i], sink);
        shares[i] = max(1, guns / shoot.count + (i < guns % shoot.count));
        TELL_ATTACK(sink, RULE_BOMBARD,
                    hex_measure(scenario->hexes, MEASURE_LINE, cell_of(state, action.subject),
                                shoot.targets[i]),
                    "{piece} bombards {hex} with {battery|batteries}.", shoot.guns.units[0],
                    shoot.targets[i], shares[i]);
    }
    ruling_close(&ruling);
    corps_mark(state, &shoot.guns, FIRED);
    go_to_step(state, STEP_BOMBARD, 0);
    for (int i = shoot.count - 1; i >= 0; i--)
        frame_push(
            &state->pending,
            (Frame){STEP_GUN_ROLL, {[FRAME_TARGET] = shoot.targets[i], [FRAME_GUNS] = shares[i]}});
}

void corps_roll_guns(const Scenario *scenario, State *state, int die, Sink *sink) {
    Frame shot = frame_pop(&state->pending);
    const Values *rolls = &scenario->setup->bombard_rolls;
    Cell hexes[FIGHT_HEXES], target = shot.values[FRAME_TARGET];
    int needed = rolls->at[min(shot.values[FRAME_GUNS], rolls->count) - 1] -
                 ground_at(scenario, target)->shelter;
    tell_die(&die_d6, RULE_BOMBARD, die, SECRECY_PUBLIC, sink);
    TELL_OUTCOME(sink, RULE_BOMBARD,
                 die <= needed ? "The fire on {hex} tells (needed {n} or less)."
                               : "The fire on {hex} does no harm (needed {n} or less).",
                 target, max(needed, 0));
    Party defenders;
    corps_hexes_under_attack(state, hexes_of(target, NO_CELL), hexes);
    corps_defenders_of(scenario, state, hexes, enemy_of(state->active), &defenders);
    corps_share_losses(scenario, state, &defenders, die <= needed, RULE_BOMBARD, sink);
}

const ActionKind corps_bombard = {"bombard",
                                  {&argument_piece, &corps_argument_any_hexes},
                                  .steps = 1 << STEP_MOVE | 1 << STEP_BOMBARD,
                                  .list = list_bombardments,
                                  .check = check_bombard,
                                  .apply = bombard};
