// How a side stands, by rules of thumb, for `search` to judge places and the end of a playout by.
#include "rules/brigades/player/quick.h"

enum { FAR_OFF = 24 * INCH };

// One more stand lost would make it worn or spent, and give away points.
bool brigades_is_shaky(const Scenario *scenario, const State *view, int index) {
    const Unit *unit = &view->units[index];
    int stands = unit->stands;
    return is_brigade(unit) &&
           (stands == unit->worn_at + 1 || stands == unit->spent_at + 1 || stands == 1);
}

// Roughly the fire points, doubled, that one unit would put on another.
int brigades_rough_fire(const Scenario *scenario, const Unit *unit, const Unit *target, int gap) {
    const FireFigures *fire = &scenario->setup->fire;
    if (!within_arc(offset_to(unit->shape.at, shape_nearest(&target->shape, unit->shape.at)),
                    unit->shape.ahead, fire->arc))
        return 0;
    int points = is_battery(unit) ? (gap <= fire->gun_ranges[0]   ? 20
                                     : gap <= fire->gun_ranges[1] ? 7
                                     : gap <= fire->gun_ranges[2] ? 4
                                                                  : 0)
                                  : front_rank(unit) * (gap <= fire->musket_ranges[0]   ? 2
                                                        : gap <= fire->musket_ranges[1] ? 1
                                                                                        : 0);
    return unit->marks & DISORDERED ? points / 2 : points;
}

bool brigades_is_behind_front_of(const Unit *unit, const Unit *other) {
    return is_brigade(other) &&
           along(offset_to(other->shape.at, unit->shape.at), other->shape.ahead) < 0;
}

int brigades_rough_gap(const Unit *one, const Unit *other) {
    return distance_between(shape_nearest(&other->shape, one->shape.at),
                            shape_nearest(&one->shape, other->shape.at));
}

// Gives the nearest enemy, or NO_UNIT if all are far off.
static int read_enemies(const Scenario *scenario, const State *state, int index, int *nearest,
                        int32_t *signs) {
    const Unit *unit = &state->units[index];
    int enemy = NO_UNIT, fire = 0, odds = 0;
    bool flanks = false;
    EACH_UNIT(other, state) {
        const Unit *foe = &state->units[other];
        if (!is_enemy_body(scenario, state, index, other) ||
            !shapes_may_be_near(&unit->shape, &foe->shape, FAR_OFF))
            continue;
        int gap = brigades_rough_gap(unit, foe);
        bool charges = is_brigade(unit) && gap <= full_move(scenario, unit) &&
                       effectiveness_of(scenario, state, index) != SPENT;
        enemy = gap < *nearest ? other : enemy;
        *nearest = min(*nearest, gap);
        fire = max(fire, brigades_rough_fire(scenario, unit, foe, gap));
        flanks |= charges && brigades_is_behind_front_of(unit, foe);
        odds =
            max(odds,
                charges * (min(3, unit->stands / foe->stands) +
                           2 * (is_brigade(foe) ? effectiveness_of(scenario, state, other) : WORN) -
                           2 * effectiveness_of(scenario, state, index)));
    }
    signs[is_battery(unit) ? SIGN_GUNFIRE : SIGN_MUSKETRY] += fire;
    signs[SIGN_FLANKS] += flanks;
    signs[SIGN_ODDS] += odds;
    return enemy;
}

static void read_unit(const Scenario *scenario, const State *state, int index, int32_t *signs) {
    const Unit *unit = &state->units[index];
    int gap = FAR_OFF, enemy = read_enemies(scenario, state, index, &gap, signs),
        rating = effectiveness_of(scenario, state, index);
    bool near = gap <= scenario->setup->move[INFANTRY], disordered = unit->marks & DISORDERED;
    if (is_battery(unit)) {
        signs[SIGN_GUNS_SILENT] += disordered || unit->formation == LIMBERED;
        signs[SIGN_GUNS_EXPOSED] += near && brigades_body_of(scenario, state, index) == index;
        return;
    }
    signs[SIGN_SHAKY] += brigades_is_shaky(scenario, state, index);
    signs[SIGN_SHAKY_IN_REACH] += near && brigades_is_shaky(scenario, state, index);
    signs[rating == SPENT ? SIGN_SPENT_DISORDERED : SIGN_DISORDERED] += disordered;
    signs[SIGN_WAY_TO_ENEMY] += rating == SPENT ? 0 : gap / INCH;
    signs[SIGN_DOUBLED] += is_supported_line(unit);
    signs[SIGN_LED] += brigades_leader_with(state, index) != NO_UNIT;
    if (!near)
        return;
    Vec from = state->units[enemy].shape.at;
    int shelter = brigades_shelter(scenario, unit, from);
    signs[SIGN_SPENT_IN_REACH] += rating == SPENT;
    signs[SIGN_FRESH_IN_REACH] += rating == FRESH ? unit->stands : 0;
    signs[SIGN_COVER] += shelter < 0 ? 0 : scenario->setup->ground[shelter].defence;
    signs[SIGN_TURNED_AWAY] += !within_arc(offset_to(unit->shape.at, from), unit->shape.ahead,
                                           scenario->setup->oblique_edge);
}

static void read_objective(const Scenario *scenario, const State *state, int side, int index,
                           int32_t *signs) {
    const Objective *objective = &scenario->objectives[index];
    int gap = FAR_OFF;
    EACH_UNIT(unit, state)
        if (side_of(scenario, unit) == side && is_brigade(&state->units[unit]) &&
            is_on_table(&state->units[unit]))
            gap = min(gap,
                      distance_between(place_of(objective), shape_nearest(&state->units[unit].shape,
                                                                          place_of(objective))));
    if (state->holders[index] == side) {
        signs[SIGN_GROUND] += objective->points;
        signs[SIGN_GROUND_GUARDED] +=
            gap <= scenario->setup->objective_range ? objective->points : 0;
    } else {
        signs[SIGN_WAY_TO_GROUND] += objective->points * (gap / INCH);
        signs[SIGN_GROUND_IN_REACH] +=
            gap <= scenario->setup->move[INFANTRY] ? objective->points : 0;
    }
}

void brigades_read_signs(const Scenario *scenario, const State *state, int side, Signs *signs) {
    signs->of[SIGN_PRESENT] = 1;
    signs->of[SIGN_POINTS] = brigades_points(scenario, state, side);
    for (int i = 0; i < scenario->objective_count; i++)
        read_objective(scenario, state, side, i, signs->of);
    EACH_UNIT(unit, state) {
        if (side_of(scenario, unit) != side)
            continue;
        signs->of[SIGN_STANDS_LOST] +=
            scenario->opening->units[unit].stands - state->units[unit].stands;
        if (takes_room(&state->units[unit]))
            read_unit(scenario, state, unit, signs->of);
    }
}
