// Where `quick` takes a brigade that does not charge.
#include "rules/brigades/player/quick.h"

enum {
    DANGER = 14 * INCH,
    FIRING_LINE = 7 * INCH / 2,
    JUMP_OFF = 17 * INCH / 2,
    LEAD = 5 * INCH,
    ELBOW = 4 * INCH,
    FLANK_ROOM = 3 * INCH,
    OFF_LINE = 25 * DEGREE
};
// Reasons to move, the weakest first.
enum { TO_ADVANCE = 1, TO_BACK_UP, TO_GUARD, TO_FLANK, TO_TAKE, TO_FACE, TO_ESCAPE, TO_DEPLOY };

static const Shape *enemy_shape(const Outlook *outlook) {
    return &outlook->view->units[outlook->enemy].shape;
}

// The nearest objective that its side holds, or else does not hold. -1 if there is none.
static int nearest_objective(const Outlook *outlook, bool own, int *gap) {
    const Scenario *scenario = outlook->scenario;
    int nearest = -1;
    *gap = FAR;
    for (int i = 0; i < scenario->objective_count; i++) {
        Shape place = point_shape(place_of(&scenario->objectives[i]));
        int between = (outlook->view->holders[i] == outlook->view->active) == own
                          ? shapes_gap(&outlook->unit->shape, &place)
                          : FAR;
        nearest = between < *gap ? i : nearest;
        *gap = min(*gap, between);
    }
    return nearest;
}

// It stops behind a friend in its way, and does not get far ahead of a neighbour that has moved.
static int keeping_line(const Outlook *outlook, Vec direction, int distance) {
    const Shape *shape = &outlook->unit->shape;
    EACH_UNIT(index, outlook->view) {
        const Unit *other = &outlook->view->units[index];
        if (!is_brigade(other) ||
            !is_friendly_body(outlook->scenario, outlook->view, outlook->index, index))
            continue;
        Vec seen = seen_from(shape->at, direction, other->shape.at);
        bool fit = effectiveness_of(outlook->scenario, outlook->view, index) != SPENT &&
                   !(other->marks & DISORDERED);
        if (!fit)
            continue;
        if (abs(seen.x) < max(shape->half_width, other->shape.half_width) && seen.y > 0)
            distance = min(distance, shape_sweep(shape, direction, &other->shape).from);
        else if (other->left == 0 && abs(seen.y) < 2 * LEAD && seen.y > -LEAD &&
                 abs(seen.x) < shape->half_width + other->shape.half_width + ELBOW)
            distance = min(distance, max(seen.y, 0) + LEAD + INCH);
    }
    return distance;
}

// A neighbour at its elbow can spoil a slanting move, so it also tries going straight ahead.
static void head_for(const Outlook *outlook, Choice *best, int worth, Vec goal, int short_by) {
    const Shape *shape = &outlook->unit->shape;
    Vec offset = offset_to(shape->at, goal), direction = direction_of(offset);
    int distance = keeping_line(outlook, direction, length_of(offset) - short_by);
    if (distance < INCH / 2 || worth <= best->worth || (outlook->unit->marks & MOVED))
        return;
    Action slanting = brigades_go_toward(outlook->scenario, outlook->index,
                                         ahead_by(shape->at, direction, distance));
    Path path;
    bool free = brigades_plan_move(outlook->scenario, outlook->view, slanting, &path) &&
                path.passed == NO_UNIT &&
                (path.hitch.rule != RULE_ROOM && path.hitch.rule != RULE_FRIENDS);
    int straight = keeping_line(outlook, shape->ahead,
                                along(ahead_by((Vec){0}, direction, distance), shape->ahead));
    if (!free && straight > distance / 2)
        consider_legal(outlook, best, worth,
                       action_of(ACT_ADVANCE, outlook->index, inches(straight)));
    consider_legal(outlook, best, worth, slanting);
}

// Beyond an open end of the enemy's line, it goes on past the line of that front.
static void seek_flank(const Outlook *outlook, Choice *best) {
    const Shape *enemy = enemy_shape(outlook), *shape = &outlook->unit->shape;
    Vec seen = seen_from(enemy->at, enemy->ahead, shape->at);
    int aside = enemy->half_width + shape->half_width + FLANK_ROOM;
    if (!is_brigade(&outlook->view->units[outlook->enemy]) ||
        abs(seen.x) < enemy->half_width + shape->half_width / 2 || seen.y < 0)
        return;
    Shape spot = *shape;
    spot.at = shape_place(enemy, seen.x > 0 ? aside : -aside, -INCH / 2);
    EACH_UNIT(other, outlook->view)
        if (other != outlook->enemy &&
            is_enemy_body(outlook->scenario, outlook->view, outlook->index, other) &&
            shapes_within(&spot, &outlook->view->units[other].shape, ELBOW))
            return;
    if (brigades_on_table(outlook->scenario, &spot) &&
        distance_between(shape->at, spot.at) <= outlook->unit->left + 2 * INCH)
        consider_going(outlook, best, TO_FLANK, spot.at);
}

// The enemy that is most nearly across from it, so that a line does not bunch on the nearest one.
static Vec place_opposite(const Outlook *outlook) {
    const Shape *shape = &outlook->unit->shape;
    Vec opposite = shape->at;
    int64_t least_effort = INT64_MAX;
    EACH_UNIT(index, outlook->view) {
        if (!is_enemy_body(outlook->scenario, outlook->view, outlook->index, index))
            continue;
        Vec place = shape_nearest(&outlook->view->units[index].shape, shape->at);
        Vec seen = seen_from(shape->at, shape->ahead, place);
        int64_t effort = length_of(seen) + (int64_t)abs(seen.x) + max(0, -seen.y);
        opposite = effort < least_effort ? place : opposite;
        least_effort = effort < least_effort ? effort : least_effort;
    }
    return opposite;
}

static void attack(const Outlook *outlook, Choice *best) {
    int gap = FAR, objective = nearest_objective(outlook, false, &gap);
    Vec opposite = place_opposite(outlook);
    seek_flank(outlook, best);
    if (objective >= 0 && gap < outlook->gap)
        head_for(outlook, best, TO_TAKE, place_of(&outlook->scenario->objectives[objective]), 0);
    bool closes = outlook->unit->type != CAVALRY &&
                  distance_between(outlook->unit->shape.at, opposite) <= JUMP_OFF + INCH;
    head_for(outlook, best, TO_ADVANCE, opposite, closes ? FIRING_LINE : JUMP_OFF);
}

// Foot goes to stand beside a lone battery, and any brigade close behind one nearer to the enemy.
static void help(const Outlook *outlook, Choice *best, int index) {
    const Shape *shape = &outlook->unit->shape;
    const Unit *other = &outlook->view->units[index];
    int gap = FAR;
    if (!shapes_may_be_near(shape, &other->shape, outlook->unit->left) ||
        brigades_nearest_enemy(outlook->scenario, outlook->view, index, &gap) == NO_UNIT ||
        gap > 2 * DANGER)
        return;
    Vec seen = seen_from(other->shape.at, other->shape.ahead, shape->at);
    int aside = shape->half_width + other->shape.half_width - TOUCH / 4;
    if (is_battery(other) && is_foot(outlook->unit) &&
        rule_on(outlook->scenario, RULE_BATTERY_ATTACHED) &&
        brigades_body_of(outlook->scenario, outlook->view, index) == index && seen.y < 0)
        consider_going(outlook, best, TO_GUARD,
                       shape_place(&other->shape, seen.x > 0 ? aside : -aside, 0));
    else if (is_brigade(other) && other->formation == LINE && seen.y < -INCH &&
             abs(seen.x) < other->shape.half_width + ELBOW &&
             rule_on(outlook->scenario, RULE_SUPPORT_BEHIND) && outlook->unit->type != CAVALRY)
        consider_going(outlook, best, TO_BACK_UP,
                       shape_place(&other->shape, 0, -other->shape.depth));
}

static void defend(const Outlook *outlook, Choice *best) {
    int gap = FAR, objective = nearest_objective(outlook, true, &gap),
        range = outlook->scenario->setup->objective_range;
    EACH_UNIT(other, outlook->view)
        if (is_friendly_body(outlook->scenario, outlook->view, outlook->index, other) &&
            gap > range && outlook->gap > FIRING_LINE * 2)
            help(outlook, best, other);
    if (objective >= 0 && gap > 3 * range && outlook->gap > DANGER)
        head_for(outlook, best, TO_ADVANCE, place_of(&outlook->scenario->objectives[objective]),
                 2 * range);
    objective = nearest_objective(outlook, false, &gap);
    if (objective >= 0 && gap < outlook->gap / 2)
        head_for(outlook, best, TO_TAKE, place_of(&outlook->scenario->objectives[objective]), 0);
}

void brigades_consider_marching(const Outlook *outlook, Choice *best) {
    const Unit *unit = outlook->unit;
    bool threatened = outlook->gap < DANGER;
    if (in_column(unit) && outlook->gap < DANGER + 2 * unit->left)
        consider_legal(
            outlook, best, TO_DEPLOY,
            action_of(ACT_FORM, outlook->index, unit->stands >= 8 ? SUPPORTED_LINE : LINE));
    if (effectiveness_of(outlook->scenario, outlook->view, outlook->index) == SPENT) {
        if (threatened)
            consider_going(
                outlook, best, TO_ESCAPE,
                ahead_by(unit->shape.at,
                         brigades_away_from(outlook->view, outlook->index, outlook->enemy),
                         DANGER - outlook->gap));
        return;
    }
    Vec to_enemy = offset_to(unit->shape.at, shape_nearest(enemy_shape(outlook), unit->shape.at));
    // Turning from the enemy opposite to a nearer one would only show him a flank.
    bool faces_foe = within_arc(offset_to(unit->shape.at, place_opposite(outlook)),
                                unit->shape.ahead, outlook->scenario->setup->oblique_edge);
    if (threatened && !faces_foe &&
        !within_arc(to_enemy, unit->shape.ahead, outlook->scenario->setup->oblique_edge))
        consider_facing(outlook, best, TO_FACE, enemy_shape(outlook), OFF_LINE);
    if (threatened && along(to_enemy, unit->shape.ahead) < -length_of(to_enemy) * 3 / 4 &&
        !(unit->marks & (WHEELED | MOVED)))
        consider_legal(outlook, best, TO_ESCAPE, action_of(ACT_FORM, outlook->index, FACE_ABOUT));
    (outlook->pressing ? attack : defend)(outlook, best);
}

static bool reaches(const Scenario *scenario, const Unit *unit, const Objective *objective) {
    Shape place = point_shape(place_of(objective));
    return is_brigade(unit) && is_on_table(unit) &&
           shapes_within(&unit->shape, &place, scenario->setup->objective_range);
}

static bool is_deserted(const Outlook *outlook, const Objective *objective) {
    EACH_UNIT(index, outlook->view)
        if (reaches(outlook->scenario, &outlook->view->units[index], objective))
            return false;
    return true;
}

// An objective that nobody guards is won by one move, which is surer than any charge.
void brigades_consider_seizing(const Outlook *outlook, Choice *best) {
    const Scenario *scenario = outlook->scenario;
    for (int i = 0; i < scenario->objective_count && !(outlook->unit->marks & MOVED); i++) {
        const Objective *objective = &scenario->objectives[i];
        Shape place = point_shape(place_of(objective));
        if (outlook->view->holders[i] == outlook->view->active ||
            !shapes_may_be_near(&outlook->unit->shape, &place,
                                outlook->unit->left + scenario->setup->objective_range) ||
            !is_deserted(outlook, objective))
            continue;
        Action march = brigades_go_toward(scenario, outlook->index, place_of(objective));
        Path path;
        if (brigades_plan_move(scenario, outlook->view, march, &path) &&
            reaches(scenario, &path.moved, objective))
            consider_legal(outlook, best, objective->points, march);
    }
}

void brigades_consider_occupying(const Outlook *outlook, Choice *best) {
    int gap = FAR, objective = nearest_objective(outlook, false, &gap);
    if (objective >= 0 && is_brigade(outlook->unit))
        head_for(outlook, best, TO_TAKE, place_of(&outlook->scenario->objectives[objective]), 0);
}
