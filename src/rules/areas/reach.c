// Where a piece can go in what is left of its move, short of riding through on the way.
#include "rules/areas/areas.h"

static bool can_go_on(const Scenario *scenario, const State *state, int unit, int area) {
    bool free = !occupies(state, enemy_of(side_of(scenario, unit)), area);
    if (area != area_of(state, unit))
        return free;
    return !has_mark(state, unit, STOPPED) || (free && type_of(scenario, unit) == CAVALRY);
}

static void spread(const Scenario *scenario, const State *state, int unit, int area, Reach *reach) {
    int used = reach->used[area];
    EACH_BORDER(border, scenario, area) {
        int next = border->neighbour;
        if (!is_passable(border) || is_barred(state, border, side_of(scenario, unit)) ||
            !areas_can_pay(scenario, unit, used, next) ||
            used + ground_of(scenario, next)->cost >= reach->used[next])
            continue;
        reach->areas[reach->count++] = (int16_t)next;
        reach->used[next] = (int16_t)(used + ground_of(scenario, next)->cost);
        reach->from[next] = (int16_t)area;
    }
}

// A cost belongs to the area entered, so in order of cost each is first reached the cheapest way.
void areas_reach(const Scenario *scenario, const State *state, int unit, Reach *reach) {
    int start = area_of(state, unit);
    EACH_AREA(area, state) {
        reach->used[area] = MOVE_LIMIT;
    }
    reach->count = 1;
    reach->areas[0] = reach->from[start] = (int16_t)start;
    reach->used[start] = (int16_t)state->units[unit].used;
    for (int used = reach->used[start]; used < allowance_of(scenario, unit); used++)
        for (int i = 0; i < reach->count; i++)
            if (reach->used[reach->areas[i]] == used &&
                can_go_on(scenario, state, unit, reach->areas[i]))
                spread(scenario, state, unit, reach->areas[i], reach);
}

int areas_first_step(const Reach *reach, int area) {
    while (reach->from[area] != reach->areas[0])
        area = reach->from[area];
    return area;
}
