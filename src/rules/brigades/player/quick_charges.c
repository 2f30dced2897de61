// Whether `quick` charges or supports, weighed by setting the charge down on its view.
#include "rules/brigades/player/quick.h"

enum {
    OWN_FIRE = 50,
    SUPPORT_AT_HAND = 130,
    OBJECTIVE = 60,
    GUNS_CAUGHT = 600,
    JOINING = 120,
    PRESSING_BAR = 40,
    HOLDING_BAR = 220,
    WHIM = 60,
    CHARGE_WHIM = 200
};

// Each step on the fire table costs about a point in the combat.
static int cost_of_fire(const Scenario *scenario, State *view, int clash, int charger) {
    brigades_allot_fire(scenario, view, side_of(scenario, clash), clash, NULL);
    int modifier = brigades_fire_modifier(scenario, view, charger, NULL), steps = 0;
    for (int die = 1; die <= DIE_FACES; die++)
        steps += brigades_fire_effect(scenario, view->units[charger].incoming, die + modifier);
    EACH_UNIT(unit, view) {
        view->units[unit].incoming = 0;
        view->units[unit].shooter = NO_UNIT;
    }
    return steps * WHOLE / DIE_FACES;
}

static bool has_support_at_hand(const Scenario *scenario, const State *view, int charger) {
    EACH_UNIT(unit, view)
        if (step_of(view) == STEP_MOVE && is_brigade(&view->units[unit]) &&
            can_act(scenario, view, unit) &&
            state_check(scenario, view, action_of(ACT_SUPPORT, unit, charger), NULL))
            return true;
    return false;
}

static bool guards_an_objective(const Scenario *scenario, const State *view, int unit) {
    for (int i = 0; i < scenario->objective_count; i++) {
        Shape place = point_shape(place_of(&scenario->objectives[i]));
        if (shapes_within(&view->units[unit].shape, &place, scenario->setup->objective_range))
            return true;
    }
    return false;
}

int brigades_charge_worth(const Scenario *scenario, State *view, const Path *path, int target) {
    if (brigades_will_run(scenario, view, target)) // guns that would get away are a waste of a move
        return path->moved.left > full_move(scenario, &view->units[target]) ? GUNS_CAUGHT
                                                                            : -GUNS_CAUGHT;
    const Unit saved = view->units[path->unit];
    Path charge = *path;
    brigades_close_on(scenario, view, &charge, target, NULL);
    int worth = has_support_at_hand(scenario, view, path->unit) ? SUPPORT_AT_HAND : 0;
    brigades_measure_clashes(scenario, view);
    int clash = view->units[path->unit].clash;
    Ruling ruling = brigades_weigh(scenario, view, clash, &brigades_combat_ruling, NULL);
    worth += WHOLE * ruling_close(&ruling) +
             (guards_an_objective(scenario, view, clash) ? OBJECTIVE : 0);
    if (step_of(view) == STEP_MOVE)
        worth += OWN_FIRE - cost_of_fire(scenario, view, clash, path->unit);
    EACH_UNIT(unit, view)
        brigades_forget_role(&view->units[unit]);
    brigades_place(scenario, view, path->unit, &saved);
    return worth;
}

static bool is_charged(const State *view, int target) {
    EACH_UNIT(unit, view)
        if (view->units[unit].target == target)
            return true;
    return false;
}

void brigades_consider_fighting(const Outlook *outlook, Random *random, Choice *best) {
    const Scenario *scenario = outlook->scenario;
    State *view = outlook->view;
    bool spent = effectiveness_of(scenario, view, outlook->index) == SPENT;
    int bar = (outlook->pressing ? PRESSING_BAR : HOLDING_BAR) - outlook->urgency -
              3 * outlook->style->boldness + random_below(random, WHIM);
    for (int other = 0; outlook->gap <= outlook->unit->left + 2 * INCH && other < view->unit_count;
         other++) {
        if (view->units[other].target != NO_UNIT && !spent)
            consider_legal(outlook, best,
                           2 * SUPPORT_AT_HAND + by_trait(outlook->style, SUPPORTS, 300),
                           action_of(ACT_SUPPORT, outlook->index, other));
        Action action = action_of(ACT_CHARGE, outlook->index, other);
        action.extra = !state_check(scenario, view, action, NULL);
        Path path;
        if (!state_check(scenario, view, action, NULL) ||
            !brigades_plan_charge(scenario, view, outlook->index, other, action.extra, &path))
            continue;
        int worth = brigades_charge_worth(scenario, view, &path, other) +
                    (is_charged(view, other) && !spent
                         ? JOINING + by_trait(outlook->style, JOINS_CHARGES, 200)
                         : 0) -
                    bar + brigades_schooled_charge(outlook, other) +
                    whim_about(outlook->style, CHARGE_WHIM, ACT_CHARGE, outlook->index, other) +
                    (guards_an_objective(scenario, view, other) ? outlook->style->greed : 0);
        *best = worth > best->worth ? (Choice){action, worth} : *best;
    }
}
