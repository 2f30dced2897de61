// Where a piece can go in what is left of its move, short of riding through, and a march to there.
#include "rules/areas/areas.h"

#include <string.h>

static bool can_go_on(const Scenario *scenario, const State *state, int unit, int area) {
    bool free = !occupies(state, enemy_of(side_of(scenario, unit)), area);
    if (area != area_of(state, unit))
        return free;
    return !has_mark(state, unit, STOPPED) || (free && type_of(scenario, unit) == CAVALRY);
}

// A cost belongs to the area entered, so the first way that is found to an area is its cheapest.
static void spread(const Scenario *scenario, const State *state, int unit, int from, Flood *flood) {
    int used = flood->ways[from].cost, side = side_of(scenario, unit);
    EACH_BORDER(border, scenario, flood->ways[from].place) {
        int next = border->neighbour;
        if (is_passable(border) && !flood->slots[next] && !is_barred(state, border, side) &&
            can_pay(scenario, unit, used, next))
            flood_reach(flood, next, (Way){next, used + ground_of(scenario, next)->cost, from});
    }
}

void areas_reach(const Scenario *scenario, const State *state, int unit, Reach *reach) {
    int start = area_of(state, unit), allowance = allowance_of(scenario, unit);
    Flood flood = {.ways = reach->ways, .slots = reach->slots};
    memset(reach->slots, 0, (size_t)state->area_count * sizeof *reach->slots);
    flood_reach(&flood, start, (Way){start, state->units[unit].used, NO_WAY});
    for (int from; (from = flood_next(&flood)) != NO_WAY && flood.ways[from].cost < allowance;)
        if (can_go_on(scenario, state, unit, flood.ways[from].place))
            spread(scenario, state, unit, from, &flood);
    reach->count = flood.count;
}

int areas_first_step(const Reach *reach, int way) {
    while (reach->ways[way].from > 0)
        way = reach->ways[way].from;
    return reach->ways[way].place;
}

// The cheapest way is the same for all who can reach the goal. Where none can, one move is tried,
// so that the rules say why not.
static void expand_march(const Scenario *scenario, const State *state, const ActionList *typed,
                         ActionList *steps) {
    int goal = typed->items[0].object, path[MOVE_LIMIT] = {goal}, length = 1;
    Reach reach;
    for (int i = 0; i < typed->count && length == 1; i++) {
        int unit = typed->items[i].subject;
        if (area_of(state, unit) == NO_AREA || has_mark(state, unit, VEILED))
            continue;
        areas_reach(scenario, state, unit, &reach);
        for (int way = reach.slots[goal] - 1; way > 0 && (way = reach.ways[way].from) > 0;)
            path[length++] = reach.ways[way].place;
    }
    while (length-- > 0) {
        for (int i = 0; i + 1 < typed->count; i++)
            action_add(steps, ACT_WITH, typed->items[i].subject, 0);
        action_add(steps, ACT_MOVE, typed->items[typed->count - 1].subject, path[length]);
    }
}

// It is only typed, and stands for several moves.
const ActionKind areas_march = {"march",
                                {&argument_piece, &argument_area},
                                .gesture = "cell",
                                .label = "Move",
                                .expand = expand_march};
