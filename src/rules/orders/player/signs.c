// How a side stands, for `search` to judge the end of a playout by.
#include "rules/orders/player/quick.h"

enum { FAR_HEXES = 10 };

static void read_orders(const Scenario *scenario, const State *state, int unit, int32_t *signs) {
    int commander = state->units[unit].commander;
    if (commander == NO_UNIT || has_mark(state, unit, DISRUPTED))
        return;
    const Line *line = orders_given(scenario, state, commander);
    signs[SIGN_ATTACKING] += line->order.kind == ATTACK;
    signs[SIGN_RESERVED] += line->order.kind == RESERVE;
    signs[SIGN_SUMMONED] += line->order.kind != ATTACK && line->delayed[0].kind == ATTACK;
}

static void read_brigade(const Scenario *scenario, const State *state, int index, int32_t *signs) {
    const Unit *unit = &state->units[index];
    int enemy = orders_nearest_enemy(scenario, state, side_of(scenario, index), unit->at);
    int hexes =
        enemy == NO_UNIT ? FAR_HEXES : min(FAR_HEXES, distance_of(scenario, state, index, enemy));
    bool shaken = has_mark(state, index, DISRUPTED);
    signs[SIGN_DISRUPTED] += shaken;
    signs[SIGN_REDUCED] += unit->reduced;
    signs[SIGN_STRAYS] += has_mark(state, index, STRAY);
    signs[SIGN_WAY_TO_ENEMY] += shaken ? 0 : hexes;
    read_orders(scenario, state, index, signs);
    if (hexes > SHOCK_REACH)
        return;
    signs[shaken ? SIGN_SHAKEN_ENGAGED : SIGN_ENGAGED]++;
    signs[SIGN_OUTFLANKED] +=
        !orders_in_front(scenario, unit->at, unit->facing, cell_of(state, enemy));
    signs[SIGN_COVER] += scenario->setup->grounds[scenario->hexes->ground[unit->at]].defence;
}

void orders_read_signs(const Scenario *scenario, const State *state, int side, Signs *signs) {
    signs->of[SIGN_PRESENT] = 1;
    signs->of[SIGN_POINTS] = orders_points(scenario, state, side);
    EACH_OBJECTIVE(objective, scenario) {
        int nearest = orders_nearest_enemy(scenario, state, enemy_of(side), objective->at);
        int hexes =
            nearest == NO_UNIT
                ? FAR_HEXES
                : min(FAR_HEXES, hexes_between(scenario, objective->at, cell_of(state, nearest)));
        bool own = spot_at(state, objective->at)->holder == side;
        signs->of[own ? SIGN_GROUND_GUARDED : SIGN_WAY_TO_GROUND] +=
            objective->points * (own ? hexes == 0 : hexes);
    }
    EACH_UNIT(unit, state) {
        if (side_of(scenario, unit) != side || !is_combat(scenario, unit))
            continue;
        if (cell_of(state, unit) == NO_CELL || has_mark(state, unit, ROUTED))
            signs->of[cell_of(state, unit) == NO_CELL ? SIGN_LOST : SIGN_ROUTED]++;
        else if (is_brigade(scenario, unit))
            read_brigade(scenario, state, unit, signs->of);
    }
}
