// The hand-written player. Worths are in hundredths of a point on the close combat die.
#pragma once

#include "ai/choice.h"
#include "ai/policy.h"
#include "rules/brigades/brigades.h"

// The traits of a style.
enum {
    TRUSTS_ROUTINE,
    STANDS_FAST,
    GIVES_FIRE,
    SHUNS_MUSKETS,
    SHUNS_GUNS,
    SHUNS_CHARGES,
    NEARS_WEAKER,
    SPARES_SHAKY,
    SPARES_SPENT,
    SHUNS_FLANKING,
    SEEKS_FLANKS,
    TAKES_COVER,
    KEEPS_COMPANY,
    TAKES_GROUND,
    TAKES_GROUND_LAST,
    GUARDS_GROUND,
    NEARS_GROUND,
    NEARS_OWN_GROUND,
    CLOSES,
    CLOSES_BEHIND,
    DOUBLES_RANKS,
    DOUBLES_FROM,
    CHARGES_AHEAD,
    CHARGES_LAST,
    CHARGES_SHAKY,
    CHARGES_GUNS,
    CHARGES_DISORDERED,
    SHAKY_CHARGES,
    HORSE_CHARGES,
    JOINS_CHARGES,
    SUPPORTS,
    GUNS_CLOSE,
    GUNS_FLEE,
    LEADS_DEFENCE,
    RALLIES_FIRST,
    TRAIT_COUNT
};

// The signs of a side.
enum {
    SIGN_PRESENT,
    SIGN_POINTS,
    SIGN_GROUND,
    SIGN_WAY_TO_GROUND,
    SIGN_GROUND_IN_REACH,
    SIGN_GROUND_GUARDED,
    SIGN_STANDS_LOST,
    SIGN_SHAKY,
    SIGN_SHAKY_IN_REACH,
    SIGN_DISORDERED,
    SIGN_SPENT_DISORDERED,
    SIGN_SPENT_IN_REACH,
    SIGN_WAY_TO_ENEMY,
    SIGN_FRESH_IN_REACH,
    SIGN_MUSKETRY,
    SIGN_GUNFIRE,
    SIGN_GUNS_SILENT,
    SIGN_GUNS_EXPOSED,
    SIGN_FLANKS,
    SIGN_COVER,
    SIGN_DOUBLED,
    SIGN_TURNED_AWAY,
    SIGN_LED,
    SIGN_ODDS,
    SIGN_COUNT
};

extern const Schooling brigades_schooling;
void brigades_read_signs(const Scenario *scenario, const State *state, int side, Signs *signs);

// What it knows about the unit that it is moving.
typedef struct {
    const Scenario *scenario;
    State *view;
    int index;
    const Unit *unit;
    int enemy, gap; // the nearest
    bool pressing;  // its side is not ahead, and has to attack
    int urgency;    // what it will give away in a charge, as time runs out
    const Style *style;
} Outlook;

Action brigades_quick(const Scenario *scenario, State *view, const Style *style, Random *random);
int brigades_evaluate(const Scenario *scenario, const State *state);

// What a charge is worth by the real rulings, with the fire that it would meet.
int brigades_charge_worth(const Scenario *scenario, State *view, const Path *path, int target);
// Each changes `best` only to a legal action.
void brigades_consider_seizing(const Outlook *outlook, Choice *best);
void brigades_consider_fighting(const Outlook *outlook, Random *random, Choice *best);
void brigades_consider_marching(const Outlook *outlook, Choice *best);
void brigades_consider_occupying(const Outlook *outlook,
                                 Choice *best); // with no enemy on the table
void brigades_consider_guns(const Outlook *outlook, Choice *best);
void brigades_consider_leading(const Outlook *outlook, Choice *best);
// traits.c: what the traits add to a charge, and what they make of the march that `quick` chose.
bool brigades_is_shaky(const Scenario *scenario, const State *view, int index);
int brigades_rough_fire(const Scenario *scenario, const Unit *unit, const Unit *target, int gap);
int brigades_rough_gap(const Unit *one, const Unit *other);
bool brigades_is_behind_front_of(const Unit *unit, const Unit *other);
int brigades_schooled_charge(const Outlook *outlook, int target);
Action brigades_schooled_march(const Outlook *outlook, Action routine);

static inline void consider_legal(const Outlook *outlook, Choice *best, int worth, Action action) {
    if (worth > best->worth && state_check(outlook->scenario, outlook->view, action, NULL))
        *best = (Choice){action, worth};
}

static inline void consider_going(const Outlook *outlook, Choice *best, int worth, Vec place) {
    if (!(outlook->unit->marks & MOVED))
        consider_legal(outlook, best, worth,
                       brigades_go_toward(outlook->scenario, outlook->index, place));
}

static inline void consider_facing(const Outlook *outlook, Choice *best, int worth,
                                   const Shape *goal, int tolerance) {
    const Unit *unit = outlook->unit;
    int turn = unit->marks & WHEELED
                   ? 0
                   : turn_between(unit->facing, brigades_facing_toward(unit, goal, 0));
    for (; abs(turn) > tolerance; turn /= 2)
        consider_legal(outlook, best, worth,
                       action_of(ACT_WHEEL, outlook->index, plain_angle(unit->facing + turn)));
}
