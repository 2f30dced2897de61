// How `quick` fights: what to bombard, who assaults, and where to go afterwards.
#include "rules/corps/player/quick.h"

enum { OPTION_LIMIT = 512, DIRECTION_LIMIT = 8, WORTH_AN_ASSAULT = 15, STRONG_ENOUGH_TO_HOLD = 5 };

typedef struct {
    Party attackers;
    int targets, worth;
    bool all; // everyone in reach takes part
} Assault;

static int direction_of(const Scenario *scenario, const State *view, int unit, Cell *from,
                        int *count) {
    int head = corps_head_of(scenario, view, unit);
    Cell cell = cell_of(view, head == NO_UNIT ? unit : head);
    for (int i = 0; i < *count; i++)
        if (from[i] == cell)
            return i;
    from[min(*count, DIRECTION_LIMIT - 1)] = cell;
    *count = min(*count + 1, DIRECTION_LIMIT);
    return *count - 1;
}

// Against a line every direction adds to the defence, so some stacks may do better to keep out.
static void plan_assault(const Scenario *scenario, const State *view, int targets, Assault *plan) {
    Party all, some;
    Cell from[DIRECTION_LIMIT];
    int directions[UNIT_LIMIT], count = 0;
    corps_all_attackers(scenario, view, targets, &all);
    *plan = (Assault){all, targets, corps_assault_worth(scenario, view, &all, targets), true};
    if (second_hex(targets) != NO_CELL || spot_at(view, first_hex(targets))->line == NO_UNIT)
        return;
    EACH_IN(unit, &all) {
        directions[unit] = direction_of(scenario, view, unit, from, &count);
    }
    for (int chosen = (1 << count) - 2; chosen > 0; chosen--) {
        some.count = 0;
        EACH_IN(unit, &all) {
            if (chosen >> directions[unit] & 1)
                enlist(&some, unit);
        }
        int worth = some.count > 0 ? corps_assault_worth(scenario, view, &some, targets) : INT_MIN;
        if (worth > plan->worth)
            *plan = (Assault){some, targets, worth, false};
    }
}

// Commits the plan's units one by one, and attacks with the last.
static Action next_step_of(const State *view, const Assault *plan) {
    if (plan->all)
        return (Action){.kind = ACT_ASSAULT, .subject = plan->targets};
    int index = 0;
    while (index < plan->attackers.count - 1 &&
           has_mark(view, plan->attackers.units[index], COMMITTED))
        index++;
    return (Action){.kind = index < plan->attackers.count - 1 ? ACT_COMMIT : ACT_ATTACK,
                    .subject = plan->attackers.units[index],
                    .object = plan->targets};
}

static int list_options(const Scenario *scenario, const State *view, const ActionKind *kind,
                        Action options[OPTION_LIMIT]) {
    ActionList list = {.items = options, .capacity = OPTION_LIMIT};
    kind->list(scenario, view, &list);
    return min(list.count, OPTION_LIMIT);
}

static Action next_assault(const Scenario *scenario, const State *view, const Style *style) {
    int pledged = corps_pledged_line(scenario, view);
    if (pledged != NO_UNIT)
        return (Action){.kind = ACT_ASSAULT, .subject = corps_pledge_of(view, pledged)};
    Action options[OPTION_LIMIT];
    Choice best = {{.kind = ACT_END}, WORTH_AN_ASSAULT - style->boldness / 3};
    Assault plan;
    for (int i = 0, count = list_options(scenario, view, &corps_assault, options); i < count; i++) {
        if (options[i].kind != ACT_ASSAULT)
            continue;
        plan_assault(scenario, view, options[i].subject, &plan);
        Action step = next_step_of(view, &plan);
        if (plan.worth > best.worth)
            best =
                (Choice){state_check(scenario, view, step, NULL) ? step : options[i], plan.worth};
    }
    return best.action;
}

// A line's guns bind it, so they name hexes only for an assault that is worth making.
static int bombardment_worth(const Scenario *scenario, const State *view, Action fire) {
    int head = corps_head_of(scenario, view, fire.subject);
    if (fire.object == 0)
        return WORTH_AN_ASSAULT;
    int fire_alone = DIE_FACES - ground_at(scenario, first_hex(fire.object))->shelter;
    if (head == NO_UNIT || !corps_may_join(scenario, view, head, fire.object, NULL))
        return fire_alone;
    Party all;
    corps_all_attackers(scenario, view, fire.object, &all);
    int worth = corps_assault_worth(scenario, view, &all, fire.object);
    return view->units[head].other == NO_CELL ? max(worth, fire_alone) : worth;
}

static Action next_fight(const Scenario *scenario, const State *view, const Style *style) {
    Action options[OPTION_LIMIT];
    Choice best = {{.kind = ACT_END}, INT_MIN};
    for (int i = 0, count = step_of(view) == STEP_ASSAULT
                                ? 0
                                : list_options(scenario, view, &corps_bombard, options);
         i < count; i++)
        consider(&best, bombardment_worth(scenario, view, options[i]), ACT_BOMBARD,
                 options[i].subject, options[i].object);
    return best.action.kind == ACT_BOMBARD ? best.action : next_assault(scenario, view, style);
}

// Away from the enemy and among friends; in the base game a strong stack pays to keep an objective.
static int refuge_worth(const Scenario *scenario, const State *view, Action option) {
    int lead = unit_concerned(view), side = side_of(scenario, lead);
    if (option.kind == ACT_HOLD)
        return spot_at(view, cell_of(view, lead))->holder == side &&
                       view->units[lead].strength >= STRONG_ENOUGH_TO_HOLD
                   ? INT_MAX
                   : INT_MIN + 1;
    int worth =
        2 * ground_at(scenario, option.object)->cover - 3 * is_held_by(view, option.object, side);
    if (view->units[lead].front != IN_COLUMN && ground_at(scenario, option.object)->takes_line)
        worth += 4;
    for (int around = 0; around < HEX_SIDES; around++)
        worth += is_held_by(view, beside(scenario, option.object, around), side) -
                 5 * is_held_by(view, beside(scenario, option.object, around), enemy_of(side));
    return worth;
}

static int renewal_worth(const Scenario *scenario, const State *view, Cell target) {
    Party all, bearing = {0};
    Cell hexes[FIGHT_HEXES];
    corps_marked(view, ATTACKING, &all);
    corps_hexes_under_attack(view, hexes_of(target, NO_CELL), hexes);
    EACH_IN(unit, &all) {
        if (corps_bears_on(scenario, view, unit, hexes))
            enlist(&bearing, unit);
    }
    return corps_assault_worth(scenario, view, &bearing, hexes_of(target, NO_CELL));
}

static Action best_answer(const Scenario *scenario, const State *view) {
    Action options[OPTION_LIMIT];
    ActionList list = {.items = options, .capacity = OPTION_LIMIT};
    Choice best = {.worth = INT_MIN};
    state_list(scenario, view, &list);
    for (int i = 0; i < min(list.count, OPTION_LIMIT); i++) {
        int kind = options[i].kind;
        int worth = kind == ACT_ADVANCE ? view->units[options[i].subject].strength
                    : kind == ACT_LEAVE ? spot_at(view, options[i].object)->line != NO_UNIT
                    : kind == ACT_RENEW ? renewal_worth(scenario, view, options[i].subject)
                    : kind == ACT_STAY  ? 0
                                        : refuge_worth(scenario, view, options[i]);
        consider(&best, worth, kind, options[i].subject, options[i].object);
    }
    return best.action;
}

Action corps_quick(const Scenario *scenario, State *view, const Style *style, Random *random) {
    if (step_of(view) > STEP_ASSAULT)
        return best_answer(scenario, view);
    Action move = step_of(view) == STEP_MOVE ? corps_next_move(scenario, view, style)
                                             : (Action){.kind = ACT_END};
    return move.kind == ACT_END ? next_fight(scenario, view, style) : move;
}
