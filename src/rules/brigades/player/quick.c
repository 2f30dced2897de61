// `quick` moves its units one by one, the nearest to the enemy first, so that the others can follow
// them.
#include "rules/brigades/player/quick.h"

enum { SAFE_LEAD = 5, URGENCY_LIMIT = 220, BREAKTHROUGH_BAR = 50, OPTION_LIMIT = STAND_LIMIT };

// With this much zeal, or this little, a unit presses or holds back whatever the score.
enum { ZEAL = 40, ZEAL_WHIM = 80 };

// Brigades go before guns, and leaders last.
static int next_to_move(const Scenario *scenario, const State *view) {
    int next = NO_UNIT;
    int64_t soonest = INT64_MAX;
    EACH_UNIT(index, view) {
        if (!can_act(scenario, view, index))
            continue;
        const Unit *unit = &view->units[index];
        if (unit->marks & (MOVED | WHEELED | FORMED))
            return index;
        int gap = FAR;
        EACH_UNIT(enemy, view)
            if (is_enemy_body(scenario, view, index, enemy))
                gap = min(gap, distance_between(unit->shape.at, view->units[enemy].shape.at));
        int64_t turn = gap + (int64_t)FAR * 2 * (is_brigade(unit) ? 0 : is_battery(unit) ? 1 : 2);
        next = turn < soonest ? index : next;
        soonest = turn < soonest ? turn : soonest;
    }
    return next;
}

// A narrow lead is not enough to sit on while the enemy has most of the ground.
static bool has_to_press(const Scenario *scenario, const State *view, int side) {
    int lead =
            brigades_points(scenario, view, side) - brigades_points(scenario, view, enemy_of(side)),
        ground = 0;
    for (int i = 0; i < scenario->objective_count; i++)
        ground += (view->holders[i] == side ? 1 : -1) * scenario->objectives[i].points;
    return lead <= (ground < 0 ? SAFE_LEAD : 0);
}

static Action choose_move(const Scenario *scenario, State *view, Random *random,
                          const Style *style) {
    int index = next_to_move(scenario, view), side = view->active;
    if (index == NO_UNIT)
        return action_of(ACT_END, 0, 0);
    int zeal = style->haste + whim_about(style, ZEAL_WHIM, ACT_ADVANCE, index, 0);
    Outlook outlook = {.scenario = scenario,
                       .style = style,
                       .view = view,
                       .index = index,
                       .unit = &view->units[index],
                       .pressing =
                           abs(zeal) >= ZEAL ? zeal > 0 : has_to_press(scenario, view, side)};
    outlook.enemy = brigades_nearest_enemy(scenario, view, index, &outlook.gap);
    outlook.urgency = outlook.pressing ? URGENCY_LIMIT * view->turn / scenario->turn_limit : 0;
    Choice best = {action_of(ACT_HOLD, index, 0), 0};
    if (outlook.enemy == NO_UNIT) {
        brigades_consider_occupying(&outlook, &best);
    } else if (outlook.unit->type == LEADER) {
        brigades_consider_leading(&outlook, &best);
    } else if (is_battery(outlook.unit)) {
        brigades_consider_guns(&outlook, &best);
    } else {
        brigades_consider_seizing(&outlook, &best);
        if (best.worth == 0)
            brigades_consider_fighting(&outlook, random, &best);
        if (best.worth > 0)
            return best.action;
        brigades_consider_marching(&outlook, &best);
        if (style->schooled)
            return brigades_schooled_march(&outlook, best.action);
    }
    return best.action;
}

static Action choose_breakthrough(const Scenario *scenario, State *view) {
    Action options[OPTION_LIMIT];
    ActionList list = {.items = options, .capacity = OPTION_LIMIT};
    int clash = frame_value(view, FRAME_UNIT),
        head = brigades_head_of(scenario, view, clash, ATTACKER);
    Choice best = {action_of(frame_value(view, FRAME_MUST) ? ACT_GO_ON : ACT_HALT, 0, 0),
                   BREAKTHROUGH_BAR};
    state_list(scenario, view, &list);
    EACH_UNIT(unit, view) {
        brigades_forget_role(&view->units[unit]);
        view->units[unit].target = NO_UNIT;
    }
    view->units[head].marks = (view->units[head].marks & LASTING_MARKS) | BREAKING_THROUGH;
    for (int i = 0; i < min(list.count, OPTION_LIMIT); i++) {
        Path path;
        int target = options[i].subject;
        if (options[i].kind == ACT_BREAK_THROUGH &&
            brigades_plan_charge(scenario, view, head, target, false, &path))
            consider(&best, brigades_charge_worth(scenario, view, &path, target), ACT_BREAK_THROUGH,
                     target, 0);
    }
    return best.action;
}

// More stands help, unless they are in so bad a state that the side takes it.
static Action choose_loan(const Scenario *scenario, State *view) {
    Unit *unit = &view->units[frame_value(view, FRAME_UNIT)];
    Choice best = {.worth = INT32_MIN};
    for (int stands = most_lent(view, frame_value(view, FRAME_UNIT)); stands > 0; stands--) {
        unit->lent = (int16_t)stands;
        Ruling ruling = brigades_weigh(scenario, view, unit->clash, &brigades_combat_ruling, NULL);
        consider(&best, -ruling_close(&ruling), ACT_LEND, stands, 0);
    }
    return best.action;
}

Action brigades_quick(const Scenario *scenario, State *view, const Style *style, Random *random) {
    Path path;
    switch (step_of(view)) {
    case STEP_MOVE:
        return choose_move(scenario, view, random, style);
    case STEP_PURSUE:
        return action_of(brigades_plan_charge(scenario, view, frame_value(view, FRAME_UNIT),
                                              frame_value(view, 1), false, &path)
                             ? ACT_PURSUE
                             : ACT_HALT,
                         0, 0);
    case STEP_LEND:
        return choose_loan(scenario, view);
    case STEP_BREAKTHROUGH:
        return choose_breakthrough(scenario, view);
    default:
        return action_of(ACT_FIRE, 0, 0);
    }
}

// Points, and the stands and order whose loss will turn into more.
int brigades_evaluate(const Scenario *scenario, const State *state) {
    int lead = 90 * (brigades_points(scenario, state, SIDE_FIRST) -
                     brigades_points(scenario, state, SIDE_SECOND));
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        int worth = 35 * (unit->stands - scenario->opening->units[index].stands) -
                    (unit->marks & DISORDERED ? 20 : 0);
        lead += side_of(scenario, index) == SIDE_FIRST ? worth : -worth;
    }
    return lead;
}
