// What `quick` makes of its lines of communication. It takes every hidden piece for a unit.
#include "rules/areas/player/quick.h"

// What the forces that have no line will lose at the end of the turn.
static int hunger(const Survey *survey, const bool *linked) {
    const Setup *setup = survey->scenario->setup;
    bool counted[AREA_LIMIT];
    int points = 0;
    EACH_AREA(area, survey->view) {
        counted[area] = false;
    }
    EACH_UNIT(unit, survey->view) {
        int area = area_of(survey->view, unit);
        if (area == NO_AREA || linked[area] || side_of(survey->scenario, unit) != survey->side ||
            !is_foot(survey->scenario, unit))
            continue;
        points += setup->attrition + (counted[area] ? 0 : setup->cut_points);
        counted[area] = true;
    }
    return points * POINT;
}

void areas_survey_lines(Survey *survey) {
    bool blocked[AREA_LIMIT], linked[AREA_LIMIT];
    areas_find_blocks(survey->scenario, survey->view, survey->side, AT_WORST, blocked);
    areas_trace_past(survey->scenario, survey->view, survey->side, blocked, linked);
    int loss = hunger(survey, linked);
    EACH_AREA(area, survey->view) {
        survey->areas[area].linked = linked[area];
    }
    EACH_AREA(area, survey->view) {
        if (!blocked[area])
            continue;
        // A unit that goes there lifts the block, so it needs only a neighbour with a line.
        survey->areas[area].linked = survey->scenario->setup->stakes[area].base[survey->side];
        EACH_BORDER(border, survey->scenario, area) {
            survey->areas[area].linked |= is_passable(border) && linked[border->neighbour];
        }
        if (loss == 0 || !survey->areas[area].linked)
            continue;
        bool reopened[AREA_LIMIT];
        blocked[area] = false;
        areas_trace_past(survey->scenario, survey->view, survey->side, blocked, reopened);
        blocked[area] = true;
        survey->areas[area].relief = loss - hunger(survey, reopened);
    }
}
