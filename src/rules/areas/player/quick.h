// The hand-written player of `areas`.
#pragma once

#include "ai/policy.h"
#include "rules/areas/areas.h"

enum { POINT = 100 }; // of victory, or of strength

// What a side can tell of each area. Strengths are in hundredths.
typedef struct {
    int own, enemy; // as they would fight, with hidden pieces at their mean
    int threat;     // the enemy that could attack there in his next turn
    int lure;       // of what is near, to those with nothing better to do
    int relief;     // what it would save to open a line of communication through it
    bool linked;
    bool exposed; // to the enemy's cavalry in his next turn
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
int areas_evaluate(const Scenario *scenario, const State *state);

// quick_survey.c
void areas_survey(const Scenario *scenario, const State *view, int side, Survey *survey,
                  const Style *style);
int areas_weight(const Scenario *scenario, const State *view, int unit);
// The strength with which an attack there is worth making.
int areas_strength_needed(const Survey *survey, int area);

// quick_moves.c. False if no piece has more to do.
bool areas_choose_move(const Survey *survey, Action *action);

// quick_lines.c
void areas_survey_lines(Survey *survey);

// quick_orders.c
typedef struct {
    Battle plan; // with the orders, and as `tried` the pair that is to try to combine
    int worth;
} Scheme;

// `prize` is what it is worth to drive in a position.
Scheme areas_best_scheme(const Board *board, const Battle *battle, int prize);
Action areas_choose_order(const Board *board, const Battle *battle, int prize);

// quick_battle.c
Action areas_choose_in_battle(const Scenario *scenario, State *view, const Style *style);
