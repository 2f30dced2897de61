// Where units and their stands are.
#include "rules/brigades/brigades.h"

static Vec stand_size(const Scenario *scenario, const Unit *unit) {
    return is_battery(unit) ? scenario->setup->battery : scenario->setup->stand;
}

// Refused stands face outward behind the end of the line, or are folded flat behind it.
static void add_refused_stands(const Scenario *scenario, Unit *unit) {
    Vec size = scenario->setup->stand;
    int length = abs(unit->refused) * size.x;
    Shape *shape = &unit->shape;
    shape->tail_half_width = min(shape->half_width, (unit->marks & FOLDED ? length : size.y) / 2);
    shape->tail_depth = unit->marks & FOLDED ? size.y : length;
    shape->tail_aside = refused_end(unit) * (shape->half_width - shape->tail_half_width);
}

void brigades_reshape(const Scenario *scenario, Unit *unit) {
    unit->shape = (Shape){.at = unit->shape.at, .ahead = heading_of(unit->facing)};
    unit->marks &= unit->refused == 0 ? ~FOLDED : ~0;
    if (unit->stands == 0 || unit->type == LEADER)
        return;
    Vec size = stand_size(scenario, unit);
    int files = front_rank(unit), odd = unbent_stands(unit) % files;
    unit->shape.half_width = files * size.x / 2;
    unit->shape.depth = unbent_stands(unit) / files * size.y;
    unit->shape.tail_half_width = odd * size.x / 2;
    unit->shape.tail_depth = odd > 0 ? size.y : 0;
    if (unit->refused != 0)
        add_refused_stands(scenario, unit);
}

static Vec refused_stand_seen(const Scenario *scenario, const Unit *unit, int from_hinge) {
    int way = (2 * from_hinge + 1) * scenario->setup->stand.x / 2;
    Vec inward = unit->marks & FOLDED ? (Vec){way, 0} : (Vec){0, way};
    return (Vec){refused_end(unit) * (unit->shape.half_width - inward.x),
                 -unit->shape.depth - inward.y};
}

Vec brigades_stand_seen(const Scenario *scenario, const Unit *unit, int stand) {
    if (stand >= unbent_stands(unit))
        return refused_stand_seen(scenario, unit, stand - unbent_stands(unit));
    Vec size = stand_size(scenario, unit);
    int files = front_rank(unit), rank = stand / files;
    int abreast = min(files, unbent_stands(unit) - rank * files);
    return (Vec){(2 * (stand % files) + 1 - abreast) * size.x / 2, -rank * size.y};
}

int brigades_stand_turn(const Unit *unit, int stand) {
    return stand < unbent_stands(unit) || (unit->marks & FOLDED) ? 0
                                                                 : refused_end(unit) * RIGHT_ANGLE;
}

Vec brigades_stand_centre(const Scenario *scenario, const Unit *unit, int stand) {
    Vec seen = brigades_stand_seen(scenario, unit, stand);
    int half = stand_size(scenario, unit).y / 2;
    return brigades_stand_turn(unit, stand) == 0
               ? shape_place(&unit->shape, seen.x, seen.y - half)
               : shape_place(&unit->shape, seen.x - refused_end(unit) * half, seen.y);
}

static Vec kept_on_table(const Scenario *scenario, Vec place) {
    Vec size = scenario->table->size;
    return (Vec){max(0, min(place.x, size.x)), max(0, min(place.y, size.y))};
}

void brigades_place(const Scenario *scenario, State *state, int index, const Unit *moved) {
    Unit *unit = &state->units[index];
    *unit = *moved;
    unit->shape.at = kept_on_table(scenario, unit->shape.at);
    Vec rear = shape_place(&unit->shape, 0, -shape_middle_depth(&unit->shape));
    EACH_UNIT(leader, state)
        if (state->units[leader].with == index && state->units[leader].type == LEADER)
            state->units[leader].shape.at = kept_on_table(scenario, rear);
}

// Refused stands go first, so that the rest stay where they are.
static void count_loss(Unit *unit, int stands) {
    unit->refused = (int16_t)(refused_end(unit) * max(0, abs(unit->refused) - stands));
    unit->lost = (int16_t)(unit->lost + (unit->role == NO_ROLE ? 0 : stands));
    unit->stands = (int16_t)(unit->stands - stands);
}

// A lost brigade keeps its role until its combat is over.
void brigades_remove(const Scenario *scenario, State *state, int index) {
    Unit *unit = &state->units[index];
    EACH_UNIT(leader, state)
        if (state->units[leader].with == index && state->units[leader].type == LEADER)
            state->units[leader].with = NO_UNIT;
    count_loss(unit, unit->stands);
    unit->marks = unit->left = unit->facing = unit->incoming = 0;
    unit->shooter = NO_UNIT;
    unit->with = (int16_t)(unit->type == LEADER ? NO_UNIT : unit->with);
    unit->shape.at = (Vec){0};
    brigades_reshape(scenario, unit);
}

void brigades_lose(const Scenario *scenario, State *state, int index, int stands, Sink *sink) {
    Unit *unit = &state->units[index];
    int before = effectiveness_of(scenario, state, index);
    if (stands >= unit->stands) {
        TELL_OUTCOME(sink, RULE_EFFECTIVENESS, "{piece} is destroyed.", index);
        brigades_endanger_leaders(state, index);
        brigades_remove(scenario, state, index);
        return;
    }
    count_loss(unit, stands);
    brigades_reshape(scenario, unit);
    brigades_place(scenario, state, index, unit);
    if (effectiveness_of(scenario, state, index) != before)
        TELL(sink, RULE_EFFECTIVENESS, "{piece} is now {rating}.", index,
             effectiveness_of(scenario, state, index));
}

int brigades_overlapped(const State *state, int unit, const Shape *shape, int depth) {
    EACH_UNIT(other, state)
        if (other != unit && takes_room(&state->units[other]) &&
            shapes_overlap(shape, &state->units[other].shape, depth))
            return other;
    return NO_UNIT;
}

int brigades_nearest_enemy(const Scenario *scenario, const State *state, int unit, int *gap) {
    const Shape *shape = &state->units[unit].shape;
    int nearest = NO_UNIT, least_gap = FAR;
    EACH_UNIT(other, state) {
        if (!is_enemy_body(scenario, state, unit, other) ||
            !shapes_may_be_near(shape, &state->units[other].shape, least_gap))
            continue;
        int between = shapes_gap(shape, &state->units[other].shape);
        nearest = between < least_gap - SLACK ? other : nearest;
        least_gap = nearest == other ? between : least_gap;
    }
    if (gap)
        *gap = least_gap;
    return nearest;
}

bool brigades_enemy_within(const Scenario *scenario, const State *state, int unit, int distance) {
    EACH_UNIT(other, state)
        if (is_enemy_body(scenario, state, unit, other) &&
            shapes_within(&state->units[unit].shape, &state->units[other].shape, distance))
            return true;
    return false;
}

bool brigades_on_table(const Scenario *scenario, const Shape *shape) {
    return shape_room(shape, shape->ahead, scenario->table->size) >= 0;
}
