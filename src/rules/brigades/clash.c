// Who takes part in a close combat, found by measuring from the clash line.
#include "rules/brigades/brigades.h"

static bool is_attached_to(const Scenario *scenario, const State *state, int guns, int brigade) {
    return rule_on(scenario, RULE_BATTERY_ATTACHED) && is_battery(&state->units[guns]) &&
           is_on_table(&state->units[guns]) && is_foot(&state->units[brigade]) &&
           is_friendly_body(scenario, state, guns, brigade) &&
           shapes_within(&state->units[guns].shape, &state->units[brigade].shape, TOUCH);
}

int brigades_body_of(const Scenario *scenario, const State *state, int unit) {
    int body = unit;
    for (int brigade = 0; is_battery(&state->units[unit]) && brigade < state->unit_count; brigade++)
        if (is_attached_to(scenario, state, unit, brigade) &&
            (body == unit || state->units[brigade].stands > state->units[body].stands))
            body = brigade;
    return body;
}

bool brigades_touches_body(const Scenario *scenario, const State *state, const Shape *shape,
                           int body) {
    EACH_UNIT(part, state)
        if ((part == body || is_attached_to(scenario, state, part, body)) &&
            shapes_within(shape, &state->units[part].shape, TOUCH))
            return true;
    return false;
}

static void cast(State *state, int unit, int clash, int role, int with) {
    state->units[unit].clash = (int16_t)clash;
    state->units[unit].role = (int16_t)role;
    state->units[unit].with = (int16_t)with;
}

int brigades_gap_to_clash_line(const State *state, int unit, int clash) {
    int gap = FAR;
    EACH_UNIT(charger, state) {
        Shape line = front_edge(&state->units[charger].shape);
        if (is_charger_in(state, charger, clash))
            gap = least(gap, shapes_gap(&state->units[unit].shape, &line));
    }
    return gap;
}

int brigades_stands_in_front(const Scenario *scenario, const State *state, int unit, int clash) {
    int count = 0;
    for (int stand = 0; stand < state->units[unit].stands; stand++) {
        Vec centre = brigades_stand_centre(scenario, &state->units[unit], stand);
        bool in_front = false;
        EACH_UNIT(charger, state) {
            const Shape *line = &state->units[charger].shape;
            Vec seen = seen_from(line->at, line->ahead, centre);
            in_front |= is_charger_in(state, charger, clash) && seen.y >= -SLACK &&
                        within(abs(seen.x), line->half_width);
        }
        count += in_front;
    }
    return count;
}

// One that the enemy touches from the flank is no third rank, and may still be a neighbour.
static void drop_third_ranks(const Scenario *scenario, State *state, int leading) {
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        for (int other = 0;
             unit->role == SUPPORT && unit->with == leading && other < state->unit_count; other++) {
            const Unit *between = &state->units[other];
            if (other == index || between->role != SUPPORT || between->with != leading ||
                2 * brigades_stands_behind(scenario, unit, &between->shape) <= unit->stands)
                continue;
            bool touched = within(brigades_gap_to_clash_line(state, index, unit->clash), TOUCH);
            brigades_forget_role(unit);
            unit->marks |= touched ? 0 : SCREENED;
        }
    }
}

static void find_supporters(const Scenario *scenario, State *state, int leading) {
    const Unit *ahead = &state->units[leading];
    int range = scenario->setup->combat.support_range;
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        if (!is_free_brigade(unit) || !are_friends(scenario, index, leading) ||
            !shapes_may_be_near(&unit->shape, &ahead->shape, range) ||
            2 * brigades_stands_behind(scenario, unit, &ahead->shape) <= unit->stands)
            continue;
        if (is_supported_line(ahead) && shapes_within(&unit->shape, &ahead->shape, range))
            unit->marks |= SCREENED;
        else if (front_rank(ahead) == ahead->stands &&
                 within(brigades_gap_to_clash_line(state, index, ahead->clash), range))
            cast(state, index, ahead->clash, SUPPORT, leading);
    }
    drop_third_ranks(scenario, state, leading);
}

// Without the rules for neighbours, a defender fights if a charger touches it.
static void find_others_in_contact(const Scenario *scenario, State *state, int charger) {
    EACH_UNIT(index, state)
        if (is_free_brigade(&state->units[index]) && !are_friends(scenario, index, charger) &&
            shapes_within(&state->units[index].shape, &state->units[charger].shape, TOUCH))
            cast(state, index, state->units[charger].clash, CONTACT, NO_UNIT);
}

static void find_neighbours(const Scenario *scenario, State *state, int clash) {
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (is_free_brigade(unit) && !(unit->marks & SCREENED) &&
            are_friends(scenario, index, clash) &&
            within(brigades_gap_to_clash_line(state, index, clash),
                   scenario->setup->combat.neighbour_range))
            cast(state, index, clash,
                 2 * brigades_stands_in_front(scenario, state, index, clash) > unit->stands
                     ? PARTICIPATING
                     : INCIDENTAL,
                 NO_UNIT);
    }
}

static void find_batteries(const Scenario *scenario, State *state, int role) {
    EACH_UNIT(brigade, state)
        for (int guns = 0; state->units[brigade].role == role && guns < state->unit_count; guns++)
            if (state->units[guns].clash == NO_UNIT &&
                is_attached_to(scenario, state, guns, brigade))
                cast(state, guns, state->units[brigade].clash, ATTACHED, brigade);
}

// A unit has one role, so all clashes get their units in contact before any gets its helpers.
void brigades_measure_clashes(const Scenario *scenario, State *state) {
    bool fresh[UNIT_LIMIT] = {0};
    EACH_UNIT(unit, state) {
        int target = state->units[unit].target;
        if (target == NO_UNIT || state->units[unit].clash != NO_UNIT ||
            !takes_room(&state->units[target]))
            continue;
        int body = brigades_body_of(scenario, state, target);
        fresh[body] = true;
        cast(state, unit, body, CONTACT, NO_UNIT);
        cast(state, body, body, CONTACT, NO_UNIT);
        if (target != body)
            cast(state, target, body, ATTACHED, body);
    }
    for (int unit = 0; !rule_on(scenario, RULE_NEIGHBOUR_INCIDENTAL) && unit < state->unit_count;
         unit++)
        if (state->units[unit].role == CONTACT && state->units[unit].target != NO_UNIT &&
            fresh[state->units[unit].clash])
            find_others_in_contact(scenario, state, unit);
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (unit->role == CONTACT && fresh[unit->clash] && is_brigade(unit) &&
            rule_on(scenario, RULE_SUPPORT_BEHIND))
            find_supporters(scenario, state, index);
    }
    EACH_UNIT(clash, state)
        if (fresh[clash] && rule_on(scenario, RULE_NEIGHBOUR_INCIDENTAL))
            find_neighbours(scenario, state, clash);
    find_batteries(scenario, state, CONTACT);
    find_batteries(scenario, state, PARTICIPATING);
    find_batteries(scenario, state, SUPPORT);
}

int brigades_counted_stands(const State *state, int index) {
    const Unit *unit = &state->units[index];
    if (unit->role == INCIDENTAL)
        return least(unit->stands, unit->lent > 0 ? unit->lent : most_lent(unit));

    return unit->role == SUPPORT ? front_rank(unit) : unit->stands;
}

void brigades_forget_role(Unit *unit) {
    unit->with = (int16_t)(unit->type == LEADER ? unit->with : NO_UNIT);
    unit->clash = NO_UNIT;
    unit->role = NO_ROLE;
    unit->lent = 0;
    unit->marks &= ~(SCREENED | OWES_A_STAND);
}

void brigades_dissolve_clash(const Scenario *scenario, State *state, int clash) {
    EACH_UNIT(index, state) {
        Unit *unit = &state->units[index];
        if (unit->clash != clash)
            continue;
        brigades_forget_role(unit);
        unit->target = NO_UNIT;
        unit->left = 0;
        unit->marks &= ~(OUTFLANKING | CLIMBING | BREAKING_THROUGH);
        unit->rating = (int16_t)effectiveness_of(scenario, state, index);
    }
}
