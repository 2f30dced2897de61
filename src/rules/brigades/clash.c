// Who takes part in a close combat, found by measuring from the clash line.
#include "rules/brigades/brigades.h"

static bool is_attached_to(const Scenario *scenario, const State *state, int guns, int brigade) {
    return rule_on(scenario, RULE_BATTERY_ATTACHED) && is_battery(&state->units[guns]) &&
           is_on_table(&state->units[guns]) && is_foot(&state->units[brigade]) &&
           is_friendly_body(scenario, state, guns, brigade) &&
           shapes_within(&state->units[guns].shape, &state->units[brigade].shape, TOUCH);
}

int brigades_body_of(const Scenario *scenario, const State *state, int unit) {
    EACH_UNIT(brigade, state)
    if (is_attached_to(scenario, state, unit, brigade))
        return brigade;
    return unit;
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

static bool is_charger_in(const State *state, int unit, int clash) {
    return has_role_in(state, unit, clash) && state->units[unit].target != NO_UNIT;
}

static int gap_to_clash_line(const State *state, int unit, int clash) {
    int gap = FAR;
    EACH_UNIT(charger, state) {
        Shape line = front_edge(&state->units[charger].shape);
        if (is_charger_in(state, charger, clash))
            gap = least(gap, shapes_gap(&state->units[unit].shape, &line));
    }
    return gap;
}

static int stands_in_front(const Scenario *scenario, const State *state, int unit, int clash) {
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

static bool is_free_brigade(const Unit *unit) {
    return is_brigade(unit) && is_on_table(unit) && unit->clash == NO_UNIT;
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
                 within(gap_to_clash_line(state, index, ahead->clash), range))
            cast(state, index, ahead->clash, SUPPORT, leading);
    }
}

static void find_neighbours(const Scenario *scenario, State *state, int clash) {
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (is_free_brigade(unit) && !(unit->marks & SCREENED) &&
            are_friends(scenario, index, clash) &&
            within(gap_to_clash_line(state, index, clash), scenario->setup->combat.neighbour_range))
            cast(state, index, clash,
                 2 * stands_in_front(scenario, state, index, clash) > unit->stands ? PARTICIPATING
                                                                                   : INCIDENTAL,
                 NO_UNIT);
    }
}

static void find_batteries(const Scenario *scenario, State *state, int role) {
    EACH_UNIT(brigade, state)
    for (int guns = 0; state->units[brigade].role == role && guns < state->unit_count; guns++)
        if (state->units[guns].clash == NO_UNIT && is_attached_to(scenario, state, guns, brigade))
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
    if (unit->role == ATTACHED)
        return state->units[unit->with].role == SUPPORT ? 0 : unit->stands;
    return unit->role == SUPPORT ? front_rank(unit) : unit->stands;
}

static void tell_supporter(const Scenario *scenario, const State *state, int index, Sink *sink) {
    const Unit *unit = &state->units[index];
    TELL(
        sink, RULE_SUPPORT_BEHIND,
        "{piece} supports {piece}: it has {stand|stands} directly behind, {inches} from the clash line.",
        index, unit->with, brigades_stands_behind(scenario, unit, &state->units[unit->with].shape),
        inches(gap_to_clash_line(state, index, unit->clash)));
    TELL(sink, RULE_SUPPORT_SECOND_RANK,
         front_rank(unit) < unit->stands
             ? "{piece} adds only its front rank, of {stand|stands}."
             : "{piece} is the second rank, and adds its {stand|stands}.",
         index, front_rank(unit));
}

static void tell_role(const Scenario *scenario, const State *state, int index, Sink *sink) {
    const Unit *unit = &state->units[index];
    int clash = unit->clash;
    if (unit->role == SUPPORT)
        tell_supporter(scenario, state, index, sink);
    else if (unit->role == INCIDENTAL)
        TELL(
            sink, RULE_NEIGHBOUR_INCIDENTAL,
            "{piece} is incidental, with {n} of its {stand|stands} in front of the enemy. It adds up to {n}.",
            index, stands_in_front(scenario, state, index, clash), unit->stands, most_lent(unit));
    else if (unit->role == PARTICIPATING)
        TELL(sink, RULE_NEIGHBOUR_PARTICIPATING,
             "{piece} participates, with {n} of its {stand|stands} in front of the enemy.", index,
             stands_in_front(scenario, state, index, clash), unit->stands);
    else if (unit->role == ATTACHED)
        TELL(sink, RULE_BATTERY_ATTACHED, "{piece} touches {piece}, and is one more stand of it.",
             index, unit->with);
    else if (is_battery(unit) && rule_on(scenario, RULE_BATTERY_ALONE))
        TELL(sink, RULE_BATTERY_ALONE,
             "{piece} touches no friendly foot, and fights alone as {rating}.", index,
             unit->marks & DAMAGED ? SPENT : WORN);
}

void brigades_tell_bystander(const Scenario *scenario, const State *state, int index, int clash,
                             Sink *sink) {
    int gap = gap_to_clash_line(state, index, clash), range = scenario->setup->combat.support_range;
    if (!is_free_brigade(&state->units[index]) || gap > 3 * range ||
        !rule_on(scenario, RULE_SUPPORT_BEHIND))
        return;
    if (state->units[index].marks & SCREENED)
        TELL(sink, RULE_SUPPORT_SECOND_RANK,
             "{piece} is behind a supported line, and takes no part.", index);
    else
        TELL(
            sink, RULE_SUPPORT_BEHIND,
            within(gap, range)
                ? "{piece} is {inches} from the clash line, but not behind a brigade in contact, and does not fight."
                : "{piece} is {inches} from the clash line, too far to fight.",
            index, inches(gap));
}

void brigades_tell_roles(const Scenario *scenario, const State *state, int clash, Sink *sink) {
    int chargers = 0, stands = 0;
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        if (has_role_in(state, index, clash))
            tell_role(scenario, state, index, sink);

        chargers += is_charger_in(state, index, clash);
        stands += is_charger_in(state, index, clash) ? unit->stands : 0;
    }
    if (chargers > 1 && rule_on(scenario, RULE_CHARGE_TOGETHER))
        TELL(sink, RULE_CHARGE_TOGETHER,
             "{n} brigades reach {piece} together, with {stand|stands}.", chargers, clash, stands);
}

void brigades_forget_role(Unit *unit) {
    unit->with = (int16_t)(unit->type == LEADER ? unit->with : NO_UNIT);
    unit->clash = NO_UNIT;
    unit->role = NO_ROLE;
    unit->lent = 0;
    unit->marks &= ~SCREENED;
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
