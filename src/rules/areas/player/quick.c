// The hand-written player: it moves, probes and attacks, and leaves battles to quick_battle.c.
#include "rules/areas/player/quick.h"

#include "ai/choice.h"

static bool choose_probe(const Survey *survey, Action *action) {
    const State *view = survey->view;
    EACH_UNIT(unit, view) {
        *action = action_of(ACT_PROBE, unit, 0);
        if (type_of(survey->scenario, unit) == CAVALRY &&
            state_check(survey->scenario, view, *action, NULL) &&
            areas_depends_on_secrets(survey->scenario, view, *action))
            return true;
    }
    return false;
}

static Action choose_attack(const Survey *survey) {
    Choice best = {action_of(ACT_END, 0, 0), -1};
    EACH_AREA(area, survey->view) {
        if (is_shared(survey->view, area) &&
            state_check(survey->scenario, survey->view, action_of(ACT_ATTACK, area, 0), NULL))
            consider(&best, survey->areas[area].own - areas_strength_needed(survey, area),
                     ACT_ATTACK, area, 0);
    }
    return best.action;
}

Action areas_quick(const Scenario *scenario, State *view, const Style *style, Random *random) {
    if (step_of(view) == STEP_MEET) {
        bool even = state_check(scenario, view, action_of(ACT_MEET, 0, 0), NULL) &&
                    scenario->setup->cavalry_wins - areas_cavalry_modifier(scenario, view, NULL) >
                        DIE_FACES / 2;
        return action_of(even ? ACT_MEET : ACT_PASS, 0, 0);
    }
    if (view->battle.area != NO_AREA)
        return areas_choose_in_battle(scenario, view, style);
    Survey survey;
    Action action;
    areas_survey(scenario, view, view->active, &survey, style);
    if (step_of(view) == STEP_MOVE &&
        (areas_choose_move(&survey, &action) || choose_probe(&survey, &action)))
        return action;
    return choose_attack(&survey);
}
