// The fire roll at each target, and what it does.
#include "rules/brigades/brigades.h"

enum { FACT_POINTS, FACT_MODIFIER, FACT_TARGET, FACT_GROUND };
enum { DISORDERS = 1, DAMAGES = 2, WRECKS = 4 };

static const Fact facts[] = {{.name = "points", .decimal = true},
                             {.name = "modifier"},
                             {.name = "target", .words = brigades_type_names},
                             {.name = "ground", .words = brigades_shelter_names}};
static const RulingKind fire_ruling = {COUNT_OF(facts), facts};
const Hook brigades_fire_hook = {"fire", "a fire roll", &fire_ruling, FACT_MODIFIER, false, NULL};

int brigades_fire_modifier(const Scenario *scenario, const State *state, int index, Sink *sink) {
    const Unit *target = &state->units[index];
    Ruling ruling = {.kind = &fire_ruling,
                     .book = &scenario->book,
                     .sink = sink,
                     .side = enemy_of(side_of(scenario, index)),
                     .facts = {target->incoming, [FACT_TARGET] = target->type}};
    bool dense = in_column(target) || target->formation == LIMBERED || target->type == CAVALRY;
    MODIFY_FACT(&ruling, FACT_MODIFIER, RULE_FIRE_ROLL, dense ? scenario->setup->fire.dense : 0,
                .says = "{piece} is a dense target", index);
    int shelter =
        target->shooter == NO_UNIT ? -1 : brigades_cover(scenario, state, index, target->shooter);
    ruling.facts[FACT_GROUND] = 1 + shelter;
    if (shelter >= 0)
        MODIFY_FACT(&ruling, FACT_MODIFIER, RULE_FIRE_ROLL, -scenario->setup->ground[shelter].cover,
                    .says = "{piece} has the cover of {ground}", index, shelter);
    ruling_close(&ruling);
    return ruling.facts[FACT_MODIFIER];
}

int brigades_fire_effect(const Scenario *scenario, int points, int total) {
    static const int columns[FIRE_COLUMNS] = {50,  100,  200,  300,  400,  500,  600,
                                              800, 1000, 1200, 1500, 2000, 2500, 3000};
    int column = FIRE_COLUMNS - 1, effect = 0;
    while (column >= 0 && points < columns[column])
        column--;
    for (int i = 0; column >= 0 && i < scenario->setup->fire.needs[column].count; i++)
        effect = total >= scenario->setup->fire.needs[column].at[i] ? i + 1 : effect;
    return effect;
}

static void fire_done_at(Unit *target) {
    target->incoming = 0;
    target->shooter = NO_UNIT;
}

void brigades_fire_next(const Scenario *scenario, State *state, int side) {
    if (brigades_await_leader(state, STEP_LEADER_SHOT, side))
        return;
    EACH_UNIT(index, state) {
        Unit *target = &state->units[index];
        if (brigades_fire_effect(scenario, target->incoming, 10 * DIE_FACES) == 0) {
            fire_done_at(target);
            continue;
        }
        go_to_step(state, STEP_FIRE, index, side);
        return;
    }
    go_to_step(state, STEP_FIRE_OVER, 0, side);
}

static void hit_battery(const Scenario *scenario, State *state, int index, int effect, Sink *sink) {
    Unit *guns = &state->units[index];
    bool wrecked = effect >= WRECKS || (effect >= DAMAGES && (guns->marks & DAMAGED));
    TELL_OUTCOME(sink, RULE_GUN_HITS,
                 wrecked             ? "{piece} is wrecked."
                 : effect >= DAMAGES ? "{piece} is damaged and silenced."
                                     : "{piece} is silenced.",
                 index);
    guns->marks |= effect >= DAMAGES ? DAMAGED : 0;
    guns->shot = (int16_t)(guns->shot + wrecked);
    if (wrecked)
        brigades_remove(scenario, state, index);
}

static void shake(Unit *unit) {
    unit->marks |= unit->marks & DISORDERED ? 0 : DISORDERED | SHAKEN;
    unit->marks &= is_battery(unit) ? ~RESTING : ~0;
}

// Its supporters and its guns are disordered with it.
static void shake_with_followers(State *state, int leading, Sink *sink) {
    shake(&state->units[leading]);
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        if (!takes_room(unit) || unit->with != leading || (unit->marks & DISORDERED))
            continue;
        TELL_OUTCOME(sink, unit->role == SUPPORT ? RULE_SUPPORT_FATE : RULE_BATTERY_ATTACHED,
                     unit->role == SUPPORT ? "{piece} is disordered with {piece}."
                                           : "{piece} is silenced by the disorder of {piece}.",
                     index, leading);
        shake(unit);
    }
}

static bool has_supporter(const State *state, int leading) {
    EACH_UNIT(unit, state)
        if (state->units[unit].role == SUPPORT && state->units[unit].with == leading &&
            state->units[unit].stands > 0)
            return true;
    return false;
}

static void shoot_down(const Scenario *scenario, State *state, int index, int stands, Sink *sink) {
    state->units[index].shot = (int16_t)(state->units[index].shot + stands);
    if (stands > 0)
        brigades_lose(scenario, state, index, stands, sink);
}

// A brigade and its supporters lose stands by turns, whichever of them was the target.
static void hit_ranks(const Scenario *scenario, State *state, int leading, int stands, Sink *sink) {
    for (; stands > 0; stands--) {
        int loser = brigades_take_turn_to_lose(state, leading);
        if (loser == NO_UNIT)
            return;
        TELL_OUTCOME(sink, RULE_SUPPORT_LOSSES,
                     loser == leading ? "{piece} loses a stand, as the leading brigade."
                                      : "{piece} loses a stand in its turn, as the supporter.",
                     loser);
        shake_with_followers(state, loser, sink);
        shoot_down(scenario, state, loser, 1, sink);
    }
}

static void hit(const Scenario *scenario, State *state, int index, int effect, Sink *sink) {
    Unit *target = &state->units[index];
    if (is_battery(target)) {
        shake(target);
        hit_battery(scenario, state, index, effect, sink);
        return;
    }
    int leading = target->role == SUPPORT ? target->with : index;
    bool by_turns = has_supporter(state, leading);
    int stands = by_turns ? 0 : min(effect - DISORDERS, target->stands);
    TELL_OUTCOME(sink, RULE_FIRE_ROLL,
                 stands > 0 ? "{piece} is disordered, and loses {stand|stands}."
                            : "{piece} is disordered.",
                 index, stands);
    shake_with_followers(state, index, sink);
    if (by_turns)
        hit_ranks(scenario, state, leading, effect - DISORDERS, sink);
    else
        shoot_down(scenario, state, index, stands, sink);
}

// A natural 10 does more than its effect.
void brigades_group_fire(const Scenario *scenario, const State *state, int groups[GROUPED_LIMIT]) {
    int index = frame_value(state, FRAME_UNIT),
        modifier = brigades_fire_modifier(scenario, state, index, NULL);
    for (int die = 1; die <= DIE_FACES; die++)
        groups[die - 1] =
            die == DIE_FACES
                ? -1
                : brigades_fire_effect(scenario, state->units[index].incoming, die + modifier);
}

void brigades_roll_fire(const Scenario *scenario, State *state, int die, Sink *sink) {
    int index = frame_value(state, FRAME_UNIT);
    Unit *target = &state->units[index], *shooter = &state->units[target->shooter];
    REPORT(sink, .recap_role = RECAP_ATTACK, .rule = RULE_FIRE_ROLL,
           .says = "The fire at {piece} comes to {points}.", index, target->incoming);
    int effect = brigades_fire_effect(scenario, target->incoming,
                                      die + brigades_fire_modifier(scenario, state, index, sink));
    int firer = target->shooter;
    fire_done_at(target);
    tell_die(&die_d10, RULE_FIRE_ROLL, die, SECRECY_PUBLIC, sink);
    if (die == DIE_FACES)
        brigades_endanger_leaders(state, index);
    if (effect > 0)
        hit(scenario, state, index, effect, sink);
    else
        TELL(sink, RULE_FIRE_ROLL, "{piece} is unharmed.", index);
    if (die == DIE_FACES && is_on_table(shooter)) {
        shooter->marks = (shooter->marks | LOW_ON_AMMUNITION) & ~RESTING;
        TELL(sink, RULE_AMMUNITION, "{piece} is low on ammunition.", firer);
    }
    brigades_fire_next(scenario, state, frame_value(state, FRAME_SIDE));
}
