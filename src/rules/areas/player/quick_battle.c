// How `quick` fights a battle: its line, its reserves, and when to go on or go.
#include "ai/choice.h"
#include "rules/areas/player/quick.h"

enum { LIST_LIMIT = 4 * RING_LIMIT + 1 };

typedef struct {
    Board board;
    int prize; // for driving in a position
} Fight;

// Units come up where the line is thinnest, and officers where it has none.
static bool choose_reserve(const Fight *fight, const State *view, int side, Action *action) {
    const Scenario *scenario = fight->board.scenario;
    const Post *posts = side == view->active ? fight->board.attack : fight->board.defense;
    Choice best = {.worth = INT32_MIN};
    EACH_PIECE_AT(unit, scenario, view, fight->board.area, side) {
        EACH_POSITION(position) {
            bool wanted = is_real(scenario, unit) ||
                          (type_of(scenario, unit) == OFFICER && posts[position].units > 0 &&
                           posts[position].best_offense == NO_UNIT);
            if (wanted && view->units[unit].position == RESERVE &&
                state_check(scenario, view, action_of(ACT_PLACE, unit, position), NULL))
                consider(&best, view->units[unit].strength - posts[position].combat, ACT_PLACE,
                         unit, position);
        }
    }
    *action = best.action;
    return best.worth > INT32_MIN;
}

static int worth_of_refuge(const Survey *survey, int area) {
    const Outlook *outlook = &survey->areas[area];
    return (outlook->linked ? 10 * POINT : 0) + outlook->own / 4 - outlook->threat / 8 +
           outlook->lure / 2;
}

// A line is worth its best way out, and a little for each border that it may come to defend.
static Action choose_line_or_refuge(const Scenario *scenario, const State *view, int kind,
                                    const Style *style) {
    Action actions[LIST_LIMIT];
    ActionList list = {.items = actions, .capacity = LIST_LIMIT};
    Survey survey;
    Action best = action_of(ACT_STAND, 0, 0);
    int best_worth = INT32_MIN;
    areas_survey(scenario, view, defender_of(view), &survey, style);
    (kind == ACT_MARK ? areas_mark : areas_withdraw).list(scenario, view, &list);
    for (const Action *action = actions; action < actions + list.count; action++) {
        int worth = kind == ACT_MARK ? INT32_MIN / 2 : worth_of_refuge(&survey, action->subject),
            borders = 0;
        for (int position = LEFT; kind == ACT_MARK && position < LINE_POSITIONS; position++) {
            int area = action->values[position] - 1;
            borders += area != NO_AREA;
            if (area != NO_AREA &&
                areas_is_way_out(view, border_between(scenario, view->battle.area, area),
                                 survey.side))
                worth = max(worth, worth_of_refuge(&survey, area));
        }
        if (worth + borders * POINT > best_worth) {
            best_worth = worth + borders * POINT;
            best = *action;
        }
    }
    return best;
}

// It goes before it is beaten, unless the ground is worth the blood.
static bool should_withdraw(const Fight *fight, const State *view, const Style *style) {
    const Setup *setup = fight->board.scenario->setup;
    if (view->battle.round >= setup->rounds || !areas_has_effective_line(fight->board.attack))
        return false;
    return areas_best_scheme(&fight->board, &(Battle){0}, POINT).worth >
           leaning(POINT + setup->stakes[fight->board.area].points * POINT / 4, style->boldness);
}

Action areas_choose_in_battle(const Scenario *scenario, State *view, const Style *style) {
    const Setup *setup = scenario->setup;
    Fight fight = {areas_board(scenario, view), 0};
    int area = view->battle.area, side = state_to_move(scenario, view);
    Action action;
    fight.prize = 2 * POINT + setup->stakes[area].points * POINT / 3 +
                  (areas_may_withdraw(scenario, view)
                       ? 0
                       : areas_force(scenario, view, area, defender_of(view)).strength * POINT / 2);
    fight.prize = leaning(fight.prize, style->boldness);
    if (step_of(view) == STEP_ORDERS)
        return areas_choose_order(&fight.board, &view->battle, fight.prize);
    if (step_of(view) == STEP_MARK)
        return choose_line_or_refuge(scenario, view, ACT_MARK, style);
    if (step_of(view) == STEP_STAND &&
        (areas_is_beaten(scenario, view) ||
         (areas_may_withdraw(scenario, view) && should_withdraw(&fight, view, style))))
        return choose_line_or_refuge(scenario, view, ACT_WITHDRAW, style);
    if (step_of(view) == STEP_STAND || step_of(view) == STEP_PRESS) {
        if (choose_reserve(&fight, view, side, &action))
            return action;
        bool goes_on =
            step_of(view) == STEP_PRESS && areas_has_effective_line(fight.board.attack) &&
            areas_best_scheme(&fight.board, &view->battle, fight.prize).worth > POINT / 4;
        return action_of(step_of(view) == STEP_STAND ? ACT_STAND
                         : goes_on                   ? ACT_PRESS
                                                     : ACT_BREAK_OFF,
                         0, 0);
    }
    action = action_of(ACT_READY, 0, 0);
    EACH_PIECE_AT(unit, scenario, view, area, side) {
        if (!state_check(scenario, view, action_of(ACT_READY, 0, 0), NULL) &&
            view->units[unit].position == RESERVE &&
            (side == view->active ? is_effective(scenario, view, unit) : is_real(scenario, unit)))
            action = action_of(ACT_PLACE, unit, CENTER);
    }
    return action;
}
