// The hand-written player of `areas`.
#pragma once

#include "rules/areas/areas.h"

// What a side can tell of each area. Strengths are in hundredths.
typedef struct {
    int own, enemy; // as they would fight, with hidden pieces at their mean
    int threat;     // the enemy that could attack there in his next turn
    int lure;       // of what is near, to those with nothing better to do
    bool linked;
} Outlook;

typedef struct {
    const Scenario *scenario;
    const State *view;
    const Style *style;
    int side;
    bool behind; // on points
    Outlook areas[AREA_LIMIT];
} Survey;

Action areas_quick(const Scenario *scenario, State *view, const Style *style, Random *random);
int areas_lead(const Scenario *scenario, const State *state);

// quick_survey.c
void areas_survey(const Scenario *scenario, const State *view, int side, Survey *survey,
                  const Style *style);
int areas_weight(const Scenario *scenario, const State *view, int unit);
// The strength with which an attack there is worth making.
int areas_strength_needed(const Survey *survey, int area);

// quick_moves.c. False if no piece has more to do.
bool areas_choose_move(const Survey *survey, Action *action);

// quick_battle.c
Action areas_choose_in_battle(const Scenario *scenario, State *view, const Style *style);
