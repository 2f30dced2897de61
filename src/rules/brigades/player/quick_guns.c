// What `quick` does with its batteries and leaders.
#include "rules/brigades/player/quick.h"

enum {
    TOO_CLOSE = 10 * INCH,
    GOOD_RANGE = 15 * INCH,
    OFF_TARGET = 20 * DEGREE,
    BEHIND_THE_LINE = 4 * INCH
};

static bool sees_anyone(const Outlook *outlook) {
    Unit *unit = &outlook->view->units[outlook->index];
    const Unit saved = *unit;
    Volley volley;
    unit->formation = LINE;
    unit->marks = 0;
    brigades_volley(outlook->scenario, outlook->view, outlook->index, &volley);
    *unit = saved;
    return volley.count > 0 && volley.shots[0].target != NO_UNIT;
}

void brigades_consider_guns(const Outlook *outlook, Choice *best) {
    const Unit *unit = outlook->unit;
    const Shape *enemy = &outlook->view->units[outlook->enemy].shape;
    bool alone =
        brigades_body_of(outlook->scenario, outlook->view, outlook->index) == outlook->index;
    int range = GOOD_RANGE - by_trait(outlook->style, GUNS_CLOSE, 8) * INCH;
    bool flees = outlook->gap < TOO_CLOSE + by_trait(outlook->style, GUNS_FLEE, 10) * INCH &&
                 alone && (unit->marks & (DISORDERED | DAMAGED | LOW_ON_AMMUNITION));
    bool sees = sees_anyone(outlook);
    bool closes = outlook->gap > (sees ? 3 * range / 2 : range + INCH) &&
                  (outlook->pressing || (!sees && alone));
    Vec away = brigades_away_from(outlook->view, outlook->index, outlook->enemy);
    if (!flees)
        consider_facing(outlook, best, sees ? 1 : 4, enemy, OFF_TARGET);
    if (!(unit->marks & FORMED) && (unit->formation == LIMBERED) != (flees || closes))
        consider_legal(outlook, best, 3,
                       action_of(ACT_FORM, outlook->index, flees || closes ? LIMBERED : UNLIMBER));
    if (flees || closes)
        consider_going(outlook, best, 2,
                       ahead_by(unit->shape.at, away, flees ? TOO_CLOSE : range - outlook->gap));
}

// He joins a charge, or a brigade that has to rally, and otherwise stays behind his brigades.
void brigades_consider_leading(const Outlook *outlook, Choice *best) {
    const State *view = outlook->view;
    int64_t x = 0, y = 0, count = 0;
    EACH_UNIT(index, view) {
        const Unit *unit = &view->units[index];
        if (!is_brigade(unit) || !is_on_table(unit) ||
            !brigades_is_own_leader(outlook->scenario, view, outlook->index, index))
            continue;
        Vec behind = shape_place(&unit->shape, 0, -BEHIND_THE_LINE);
        x += behind.x;
        y += behind.y;
        count++;
        int need = (unit->target != NO_UNIT    ? 100
                    : unit->marks & DISORDERED ? 10 + by_trait(outlook->style, RALLIES_FIRST, 20)
                    : outlook->style->schooled &&
                            brigades_enemy_within(outlook->scenario, view, index, TOO_CLOSE)
                        ? by_trait(outlook->style, LEADS_DEFENCE, 20)
                        : 0) *
                   unit->stands;
        if (need > best->worth && outlook->unit->with == index)
            *best = (Choice){action_of(ACT_HOLD, outlook->index, 0), need};
        else if (brigades_leader_with(view, index) == NO_UNIT)
            consider_legal(outlook, best, need, action_of(ACT_ATTACH, outlook->index, index));
    }
    Vec post =
        count == 0 ? outlook->unit->shape.at : (Vec){(int32_t)(x / count), (int32_t)(y / count)};
    if (distance_between(post, outlook->unit->shape.at) > BEHIND_THE_LINE)
        consider_going(outlook, best, 1, post);
}
