// The hand-written player. Worths are in hundredths of a point on the close combat die.
#pragma once

#include "players/choice.h"
#include "rules/brigades/brigades.h"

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
int brigades_lead(const Scenario *scenario, const State *state);

// What a charge is worth by the real rulings, with the fire that it would meet.
int brigades_charge_worth(const Scenario *scenario, State *view, const Path *path, int target);
// Each changes `best` only to a legal action.
void brigades_consider_fighting(const Outlook *outlook, Random *random, Choice *best);
void brigades_consider_marching(const Outlook *outlook, Choice *best);
void brigades_consider_guns(const Outlook *outlook, Choice *best);
void brigades_consider_leading(const Outlook *outlook, Choice *best);

static inline void consider_legal(const Outlook *outlook, Choice *best, int worth, Action action) {
    if (worth > best->worth && brigades_check(outlook->scenario, outlook->view, action, NULL))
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
