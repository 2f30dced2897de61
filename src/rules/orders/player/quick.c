// `quick` at the head of the army: it sends the orders, and keeps the higher commanders in reach.
#include "rules/orders/player/quick.h"

static Action choose_order(const Scenario *scenario, const State *view, const Style *style) {
    EACH_UNIT(commander, view) {
        if (!leads_a_line(scenario, commander, view->active))
            continue;
        const Line *line = orders_given(scenario, view, commander);
        Order wish = line->marks & (ACCEPTED | TRIED_INITIATIVE)
                         ? (Order){0}
                         : orders_wish_for(scenario, view, commander, style);
        bool on_its_way = line->delayed[0].kind == wish.kind || line->waiting.kind == wish.kind;
        for (int act = ACT_ORDER; wish.kind != NO_ORDER && !on_its_way && act <= ACT_INITIATIVE;
             act++)
            if (state_check(scenario, view, orders_pack(act, commander, &wish), NULL))
                return orders_pack(act, commander, &wish);
    }
    return action_of(ACT_END, 0, 0);
}

// With as many of his lines in range as can be, and beside one that waits for an order.
static int worth_of_post(const Scenario *scenario, const State *view, int superior, Cell post) {
    int worth = 0;
    EACH_UNIT(commander, view) {
        int wing = view->units[commander].wing;
        if (!leads_a_line(scenario, commander, side_of(scenario, superior)) ||
            (wing != superior && type_of(scenario, superior) == WING_COMMANDER))
            continue;
        int hexes = hexes_between(scenario, post, cell_of(view, commander));
        worth += (hexes < view->units[superior].range ? 100 : 0) - hexes;
        if (hexes > 0 || wing != superior)
            continue;
        const Line *line = orders_given(scenario, view, commander);
        worth += line->delayed[0].kind != NO_ORDER || line->order.kind == RESERVE ? 40 : 0;
    }
    return worth;
}

static Action post_superior(const Scenario *scenario, const State *view, int superior) {
    Cell here = cell_of(view, superior), goal = here;
    int best = worth_of_post(scenario, view, superior, here) + 2;
    EACH_UNIT(unit, view) {
        if (side_of(scenario, unit) != side_of(scenario, superior) ||
            cell_of(view, unit) == NO_CELL || (is_combat(scenario, unit) && unit % 3 != 0))
            continue;
        int worth = worth_of_post(scenario, view, superior, cell_of(view, unit));
        goal = worth > best ? cell_of(view, unit) : goal;
        best = max(best, worth);
    }
    Reach reach;
    if (goal != here)
        orders_reach(scenario, view, superior, true, &reach);
    int stop = goal == here ? 0 : orders_stop_nearest(scenario, view, &reach, goal);
    return stop > 0 ? action_of(ACT_MOVE, superior, reach.ways[stop].place)
                    : action_of(ACT_HOLD, superior, 0);
}

bool orders_next_for_staff(const Scenario *scenario, const State *view, Action *action,
                           const Style *style) {
    if (orders_next_for_line(scenario, view, NO_UNIT, action, style))
        return true;
    EACH_UNIT(unit, view)
        if (type_of(scenario, unit) > LINE_COMMANDER && can_move(view, unit)) {
            *action = post_superior(scenario, view, unit);
            return true;
        }
    return false;
}

// A commander who has just accepted an order takes the strays of other lines along.
static bool choose_stray(const Scenario *scenario, const State *view, int commander,
                         Action *action) {
    if (!(orders_given(scenario, view, commander)->marks & ACCEPTED) ||
        !has_mark(view, commander, ACTIVE) || rule_on(scenario, RULE_FIXED_OWN))
        return false;
    EACH_UNIT(unit, view) {
        if (!has_mark(view, unit, STRAY))
            continue;
        *action = action_of(ACT_ASSIGN, unit, commander);
        if (state_check(scenario, view, *action, NULL))
            return true;
    }
    return false;
}

Action orders_quick(const Scenario *scenario, State *view, const Style *style, Random *random) {
    if (step_of(view) == STEP_ORDERS)
        return choose_order(scenario, view, style);
    Action action;
    EACH_UNIT(commander, view)
        if (leads_a_line(scenario, commander, view->active) &&
            (choose_stray(scenario, view, commander, &action) ||
             orders_next_for_line(scenario, view, commander, &action, style)))
            return action;
    return orders_next_for_staff(scenario, view, &action, style) ? action
                                                                 : action_of(ACT_END, 0, 0);
}
