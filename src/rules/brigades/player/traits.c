// What a schooled style weighs, beyond what `quick` does. It tries a fan of moves, and rates the
// place where each ends by rules of thumb.
#include "rules/brigades/player/quick.h"

enum {
    ROUTINE_WORTH = 150,
    PLACE_WHIM = 120,
    SLANT = 40 * DEGREE,
    SHOULDER = 3 * INCH,
    WIDE_BERTH = 30 * INCH
};

static bool is_last_turn(const Outlook *outlook) {
    return outlook->view->turn == outlook->scenario->turn_limit;
}

int brigades_schooled_charge(const Outlook *outlook, int target) {
    const Style *style = outlook->style;
    const Unit *enemy = &outlook->view->units[target];
    return by_trait(style, CHARGES_AHEAD, 300 * !outlook->pressing) +
           by_trait(style, CHARGES_LAST, 300 * is_last_turn(outlook)) +
           by_trait(style, CHARGES_SHAKY,
                    200 * brigades_is_shaky(outlook->scenario, outlook->view, target)) +
           by_trait(style, CHARGES_GUNS, 300 * is_battery(enemy)) +
           by_trait(style, CHARGES_DISORDERED, enemy->marks & DISORDERED ? 200 : 0) +
           by_trait(style, SHAKY_CHARGES,
                    200 * brigades_is_shaky(outlook->scenario, outlook->view, outlook->index)) +
           by_trait(style, HORSE_CHARGES, 300 * (outlook->unit->type == CAVALRY));
}

static int worth_of_enemies(const Outlook *outlook, const Unit *moved) {
    const Scenario *scenario = outlook->scenario;
    const Style *style = outlook->style;
    int harm = 0, fire = 0, chance = 0, nearest = WIDE_BERTH;
    EACH_UNIT(index, outlook->view) {
        const Unit *enemy = &outlook->view->units[index];
        if (!is_enemy_body(scenario, outlook->view, outlook->index, index) ||
            !shapes_may_be_near(&moved->shape, &enemy->shape, WIDE_BERTH))
            continue;
        int gap = brigades_rough_gap(moved, enemy);
        bool charges =
            is_brigade(enemy) && gap <= full_move(scenario, enemy) && !(enemy->marks & DISORDERED);
        nearest = min(nearest, gap);
        fire = max(fire, brigades_rough_fire(scenario, moved, enemy, gap));
        harm += by_trait(style, is_battery(enemy) ? SHUNS_GUNS : SHUNS_MUSKETS,
                         15 * brigades_rough_fire(scenario, enemy, moved, gap)) +
                by_trait(style, SHUNS_CHARGES, 60 * charges * enemy->stands / moved->stands) +
                by_trait(style, SHUNS_FLANKING,
                         150 * (charges && brigades_is_behind_front_of(enemy, moved)));
        if (gap <= full_move(scenario, moved))
            chance +=
                by_trait(style, NEARS_WEAKER, 80 * (enemy->stands < moved->stands)) +
                by_trait(style, SEEKS_FLANKS, 150 * brigades_is_behind_front_of(moved, enemy));
    }
    int berth = min(nearest, 14 * INCH) / INCH;
    return by_trait(style, GIVES_FIRE, 20 * fire) + chance - harm -
           by_trait(style, outlook->pressing ? CLOSES_BEHIND : CLOSES, 20 * (nearest / INCH)) +
           by_trait(style, SPARES_SHAKY,
                    20 * berth * brigades_is_shaky(scenario, outlook->view, outlook->index)) +
           by_trait(style, SPARES_SPENT,
                    30 * berth *
                        (effectiveness_of(scenario, outlook->view, outlook->index) == SPENT));
}

static int worth_of_objectives(const Outlook *outlook, const Unit *moved) {
    const Scenario *scenario = outlook->scenario;
    const Setup *setup = scenario->setup;
    int worth = 0, nearest[2] = {WIDE_BERTH, WIDE_BERTH};
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        int gap = distance_between(place_of(objective),
                                   shape_nearest(&moved->shape, place_of(objective)));
        bool own = outlook->view->holders[i] == outlook->view->active;
        nearest[own] = min(nearest[own], gap);
        if (gap <= setup->objective_range)
            worth += by_trait(outlook->style, own ? GUARDS_GROUND : TAKES_GROUND,
                              60 * objective->points) +
                     by_trait(outlook->style, TAKES_GROUND_LAST,
                              100 * objective->points * is_last_turn(outlook));
    }
    return worth - by_trait(outlook->style, NEARS_GROUND, 20 * (nearest[false] / INCH)) -
           by_trait(outlook->style, NEARS_OWN_GROUND, 20 * (nearest[true] / INCH));
}

static int worth_of_place(const Outlook *outlook, const Unit *moved) {
    const Scenario *scenario = outlook->scenario;
    int shelter = brigades_shelter(scenario, moved, outlook->view->units[outlook->enemy].shape.at),
        friends = 0;
    EACH_UNIT(index, outlook->view)
        friends += is_friendly_body(scenario, outlook->view, outlook->index, index) &&
                   shapes_may_be_near(&moved->shape, &outlook->view->units[index].shape, SHOULDER);
    return worth_of_enemies(outlook, moved) + worth_of_objectives(outlook, moved) +
           by_trait(outlook->style, KEEPS_COMPANY, 50 * friends) +
           (shelter < 0 ? 0
                        : by_trait(outlook->style, TAKES_COVER,
                                   100 * scenario->setup->ground[shelter].defence));
}

static void consider_place(const Outlook *outlook, Choice *best, Action action, int liking) {
    Path path = {.moved = *outlook->unit};
    if (action.kind != ACT_HOLD &&
        !brigades_plan_move(outlook->scenario, outlook->view, action, &path))
        return;
    int worth = liking + worth_of_place(outlook, &path.moved);
    *best = worth > best->worth ? (Choice){action, worth} : *best;
}

// Going by the ground that a move would reach, which is cheaper than measuring the way there.
static Vec most_promising_place(const Outlook *outlook) {
    static const int turns[] = {0, -SLANT, SLANT, HALF_TURN, HALF_TURN - SLANT, HALF_TURN + SLANT};
    const Unit *unit = outlook->unit;
    Vec place = unit->shape.at;
    int best = INT32_MIN;
    for (int way = 0; way < COUNT_OF(turns); way++)
        for (int part = 1, parts = way < 3 ? 4 : 2; part <= parts; part++) {
            Unit moved = *unit;
            moved.shape.at =
                ahead_by(unit->shape.at, heading_of(plain_angle(unit->facing + turns[way])),
                         unit->left * part / 4);
            if (!brigades_on_table(outlook->scenario, &moved.shape) ||
                brigades_overlapped(outlook->view, outlook->index, &moved.shape, 0) != NO_UNIT)
                continue;
            int worth =
                worth_of_place(outlook, &moved) +
                whim_about(outlook->style, PLACE_WHIM, ACT_GO, outlook->index, way * 4 + part);
            place = worth > best ? moved.shape.at : place;
            best = max(best, worth);
        }
    return place;
}

static bool would_double_its_ranks(const Outlook *outlook) {
    const Unit *unit = outlook->unit;
    return is_foot(unit) && unit->formation == LINE && !(unit->marks & FORMED) &&
           by_trait(outlook->style, DOUBLES_RANKS, 10) + unit->stands > 9 &&
           outlook->gap > (12 + by_trait(outlook->style, DOUBLES_FROM, 20)) * INCH;
}

Action brigades_schooled_march(const Outlook *outlook, Action routine) {
    const Style *style = outlook->style;
    Action doubling = action_of(ACT_FORM, outlook->index, SUPPORTED_LINE),
           hold = action_of(ACT_HOLD, outlook->index, 0);
    if (routine.kind == ACT_WHEEL || routine.kind == ACT_FORM || (outlook->unit->marks & MOVED))
        return routine;
    if (would_double_its_ranks(outlook) &&
        state_check(outlook->scenario, outlook->view, doubling, NULL))
        return doubling;
    Choice best = {routine, INT32_MIN};
    consider_place(outlook, &best, routine,
                   ROUTINE_WORTH + by_trait(style, TRUSTS_ROUTINE, ROUTINE_WORTH) +
                       whim_about(style, 2 * PLACE_WHIM, ACT_MOVE, outlook->index, 0));
    consider_place(outlook, &best, hold,
                   by_trait(style, STANDS_FAST, 100) +
                       whim_about(style, PLACE_WHIM, ACT_HOLD, outlook->index, 0));
    consider_place(
        outlook, &best,
        brigades_go_toward(outlook->scenario, outlook->index, most_promising_place(outlook)), 0);
    return best.action;
}
