// A side's fire: choosing targets, and adding up the points on each.
#include "rules/brigades/brigades.h"

static bool is_enfilade(const Scenario *scenario, const Unit *target, Vec from) {
    if (is_battery(target) && rule_on(scenario, RULE_BATTERY_NO_FLANK))
        return false;
    Vec seen = seen_from(target->shape.at, target->shape.ahead, from);
    return seen.y < -TOUCH || (in_column(target) && within(abs(seen.x), target->shape.half_width));
}

static bool is_weakened(const Unit *unit) {
    return unit->marks & (DISORDERED | DAMAGED | LOW_ON_AMMUNITION);
}

static int points_of(const Scenario *scenario, const State *state, int index, const Shot *shot) {
    const FireFigures *figures = &scenario->setup->fire;
    const Unit *unit = &state->units[index];
    const int *ranges = is_battery(unit) ? figures->gun_ranges : figures->musket_ranges;
    const Values *points =
        is_battery(unit) ? &figures->gun_points[is_confederate(scenario, side_of(scenario, index))]
                         : &figures->musket_points;
    int band = 0;
    while (band + 1 < points->count && !within(shot->range + SLACK, ranges[band]))
        band++;
    return points->at[band] *
           (is_enfilade(scenario, &state->units[shot->target], shot->from) ? 2 : 1) /
           (is_weakened(unit) ? 2 : 1);
}

typedef struct {
    int stands, points, enfilading, through_gap;
    const Shot *middle;
} Share;

static Share share_of(const Scenario *scenario, const State *state, int unit, const Volley *volley,
                      int target) {
    Share share = {0};
    for (const Shot *shot = volley->shots; shot < volley->shots + volley->count; shot++) {
        if (shot->target != target)
            continue;
        share.middle =
            !share.middle || 2 * (shot - volley->shots) <= volley->count ? shot : share.middle;
        share.stands++;
        share.points += points_of(scenario, state, unit, shot);
        share.enfilading += is_enfilade(scenario, &state->units[target], shot->from);
        share.through_gap += shot->through_gap;
    }
    return share;
}

static void tell_share(const Scenario *scenario, const State *state, int index, const Share *share,
                       Sink *sink) {
    const Unit *unit = &state->units[index];
    const Shot *shot = share->middle;
    Measure line = brigades_shot_line(scenario, shot);
    if (is_battery(unit))
        TELL_MEASURED(sink, RULE_FIRE, line,
                      is_weakened(unit)
                          ? "{piece} fires at {piece} at {inches}, at half effect: {points}."
                          : "{piece} fires at {piece} at {inches}: {points}.",
                      index, shot->target, inches(shot->range), share->points);
    else
        TELL_MEASURED(
            sink, RULE_FIRE, line,
            is_weakened(unit)
                ? "{piece} fires at {piece} with {stand|stands}, at half effect: {points}."
                : "{piece} fires at {piece} with {stand|stands}: {points}.",
            index, shot->target, share->stands, share->points);
    if (share->enfilading > 0)
        TELL(sink, RULE_ENFILADE, "That counts double for {stand|stands} in enfilade.",
             share->enfilading);
    if (share->through_gap > 0 && rule_on(scenario, RULE_FIRE_GAP))
        TELL(sink, RULE_FIRE_GAP, "{piece} fires through a gap between friends.", index);
}

static void allot_volley(const Scenario *scenario, State *state, int unit, int focus,
                         int *most_from, Sink *sink) {
    Volley volley;
    brigades_volley(scenario, state, unit, &volley);
    int idle = 0;
    for (int stand = 0; stand < volley.count; stand++) {
        int index = volley.shots[stand].target, first = 0;
        while (volley.shots[first].target != index)
            first++;
        idle += index == NO_UNIT;
        if (index == NO_UNIT || first < stand || !is_in_focus(state, index, focus))
            continue;
        Share share = share_of(scenario, state, unit, &volley, index);
        Unit *target = &state->units[index];
        target->incoming += share.points;
        target->shooter = (int16_t)(share.points > most_from[index] ? unit : target->shooter);
        most_from[index] = max(most_from[index], share.points);
        if (sink)
            tell_share(scenario, state, unit, &share, sink);
    }
    if (idle > 0 && state->units[unit].role == CONTACT && is_in_focus(state, unit, focus) &&
        rule_on(scenario, RULE_FIRE_ARC))
        TELL(sink, RULE_FIRE_ARC, "{piece} has {stand|stands} with none of its targets in arc.",
             unit, idle);
}

void brigades_allot_fire(const Scenario *scenario, State *state, int side, int focus, Sink *sink) {
    int most_from[UNIT_LIMIT] = {0};
    EACH_UNIT(unit, state)
        if (side_of(scenario, unit) == side)
            allot_volley(scenario, state, unit, focus, most_from, sink);
    EACH_UNIT(unit, state)
        if (side_of(scenario, unit) == side)
            state->units[unit].aim = NO_UNIT;
}

static bool has_choice(const Scenario *scenario, const State *state, int unit) {
    int targets = 0;
    for (int target = 0; target < state->unit_count && targets < 2; target++)
        targets += brigades_can_hit(scenario, state, unit, target);
    return targets > 1;
}

void brigades_open_fire(const Scenario *scenario, State *state, int side, int focus, Sink *sink) {
    brigades_allot_fire(scenario, state, side, focus, sink);
    brigades_fire_next(scenario, state, side);
}

void brigades_begin_fire(const Scenario *scenario, State *state, int side, Sink *sink) {
    EACH_UNIT(unit, state)
        if (side_of(scenario, unit) == side && has_choice(scenario, state, unit)) {
            go_to_step(state, STEP_AIM, side, 0);
            return;
        }
    brigades_open_fire(scenario, state, side, NO_UNIT, sink);
}

static bool check_aim(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const Unit *unit = &state->units[action.subject];
    if (side_of(scenario, action.subject) != frame_value(state, 0) || !takes_room(unit))
        return REFUSE(sink, RULE_TURN,
                      "{piece} is no brigade or battery of the side that is firing.",
                      action.subject);
    if (!is_enemy_body(scenario, state, action.subject, action.object))
        return REFUSE(sink, RULE_FIRE, "{piece} is no enemy brigade or battery on the table.",
                      action.object);
    if (is_battery(unit) && (unit->formation == LIMBERED || (unit->marks & DISORDERED)))
        return REFUSE(sink, unit->formation == LIMBERED ? RULE_GUNS : RULE_GUN_HITS,
                      unit->formation == LIMBERED ? "{piece} is limbered." : "{piece} is silenced.",
                      action.subject);
    return brigades_can_hit(scenario, state, action.subject, action.object) ||
           REFUSE(sink, RULE_SIGHT, "No stand of {piece} has {piece} in range, arc and sight.",
                  action.subject, action.object);
}

static void aim(const Scenario *scenario, State *state, Action action, Sink *sink) {
    state->units[action.subject].aim = (int16_t)action.object;
}

static void list_aims(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_LISTED(unit, list, state->unit_count)
        if (side_of(scenario, unit) == frame_value(state, 0) && has_choice(scenario, state, unit))
            EACH_UNIT(target, state)
                if (state->units[unit].aim != target)
                    list_if_legal(scenario, state, action_of(ACT_AIM, unit, target), list);
}

static void fire(const Scenario *scenario, State *state, Action action, Sink *sink) {
    brigades_open_fire(scenario, state, frame_value(state, 0), NO_UNIT, sink);
}

static void list_fire(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_FIRE, 0, 0);
}

const ActionKind brigades_aim = {"aim",
                                 {&argument_piece, &argument_piece},
                                 1 << STEP_AIM,
                                 list_aims,
                                 check_aim,
                                 aim,
                                 .gesture = "target",
                                 .rolls = true};
const ActionKind brigades_fire = {"fire",        .steps = 1 << STEP_AIM, .list = list_fire,
                                  .apply = fire, .gesture = "finish",    .label = "Fire"};
