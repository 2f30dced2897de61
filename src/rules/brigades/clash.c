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
            gap = min(gap, shapes_gap(&state->units[unit].shape, &line));
    }
    return gap;
}

int brigades_stands_with_guns(const State *state, int unit) {
    int count = 0;
    EACH_UNIT(part, state)
        count += whole_of(state, part) == unit ? state->units[part].stands : 0;
    return count;
}

static bool is_in_front(const State *state, Vec place, int clash) {
    EACH_UNIT(charger, state) {
        const Shape *line = &state->units[charger].shape;
        Vec seen = seen_from(line->at, line->ahead, place);
        if (is_charger_in(state, charger, clash) && seen.y >= -SLACK &&
            within(abs(seen.x), line->half_width))
            return true;
    }
    return false;
}

int brigades_stands_in_front(const Scenario *scenario, const State *state, int unit, int clash) {
    int count = 0;
    EACH_UNIT(part, state)
        for (int stand = 0; whole_of(state, part) == unit && stand < state->units[part].stands;
             stand++)
            count += is_in_front(state, brigades_stand_centre(scenario, &state->units[part], stand),
                                 clash);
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
        else if (is_one_rank(ahead) &&
                 within(brigades_gap_to_clash_line(state, index, ahead->clash), range))
            cast(state, index, ahead->clash, SUPPORT, leading);
    }
    drop_third_ranks(scenario, state, leading);
}

static void attach_guns(const Scenario *scenario, State *state, int brigade) {
    EACH_UNIT(guns, state)
        if (state->units[guns].clash == NO_UNIT && is_attached_to(scenario, state, guns, brigade))
            cast(state, guns, state->units[brigade].clash, ATTACHED, brigade);
}

static void find_batteries(const Scenario *scenario, State *state, int role, const bool *fresh) {
    EACH_UNIT(brigade, state)
        if (state->units[brigade].role == role && fresh[state->units[brigade].clash])
            attach_guns(scenario, state, brigade);
}

// The brigade or lone battery that a free defender would bring into a combat, or NO_UNIT.
static int free_body_of(const Scenario *scenario, const State *state, int unit) {
    int body = brigades_body_of(scenario, state, unit);
    return is_free(&state->units[body]) && !(state->units[body].marks & SCREENED) ? body : NO_UNIT;
}

// Without the rules for neighbours, a defender fights if a charger touches it.
static void find_others_in_contact(const Scenario *scenario, State *state, int charger) {
    EACH_UNIT(index, state) {
        if (!is_free(&state->units[index]) || are_friends(scenario, index, charger) ||
            !shapes_within(&state->units[index].shape, &state->units[charger].shape, TOUCH))
            continue;
        int body = free_body_of(scenario, state, index);
        if (body != NO_UNIT)
            cast(state, body, state->units[charger].clash, CONTACT, NO_UNIT);
    }
}

static void find_neighbours(const Scenario *scenario, State *state, int clash) {
    EACH_UNIT(index, state) {
        if (!is_free(&state->units[index]) || !are_friends(scenario, index, clash) ||
            !within(brigades_gap_to_clash_line(state, index, clash),
                    scenario->setup->combat.neighbour_range))
            continue;
        int body = free_body_of(scenario, state, index);
        if (body == NO_UNIT)
            continue;
        cast(state, body, clash, INCIDENTAL, NO_UNIT);
        attach_guns(scenario, state, body);
        if (2 * brigades_stands_in_front(scenario, state, body, clash) >
            brigades_stands_with_guns(state, body))
            state->units[body].role = PARTICIPATING;
    }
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
    find_batteries(scenario, state, CONTACT, fresh);
    find_batteries(scenario, state, SUPPORT, fresh);
    EACH_UNIT(clash, state)
        if (fresh[clash] && rule_on(scenario, RULE_NEIGHBOUR_INCIDENTAL))
            find_neighbours(scenario, state, clash);
}

void brigades_forget_role(Unit *unit) {
    unit->with = (int16_t)(unit->type == LEADER ? unit->with : NO_UNIT);
    unit->clash = NO_UNIT;
    unit->role = NO_ROLE;
    unit->lent = unit->lost = 0;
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
