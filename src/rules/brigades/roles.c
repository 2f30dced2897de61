// Says why each unit near a clash has the role that it has.
#include "rules/brigades/brigades.h"

static void tell_supporter(const Scenario *scenario, const State *state, int index, Sink *sink) {
    const Unit *unit = &state->units[index];
    TELL(
        sink, RULE_SUPPORT_BEHIND,
        "{piece} supports {piece}: it has {stand|stands} directly behind, {inches} from the clash line.",
        index, unit->with, brigades_stands_behind(scenario, unit, &state->units[unit->with].shape),
        inches(brigades_gap_to_clash_line(state, index, unit->clash)));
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
            index, brigades_stands_in_front(scenario, state, index, clash),
            brigades_stands_with_guns(state, index), most_lent(state, index));
    else if (unit->role == PARTICIPATING)
        TELL(sink, RULE_NEIGHBOUR_PARTICIPATING,
             "{piece} participates, with {n} of its {stand|stands} in front of the enemy.", index,
             brigades_stands_in_front(scenario, state, index, clash),
             brigades_stands_with_guns(state, index));
    else if (unit->role == ATTACHED)
        TELL(sink, RULE_BATTERY_ATTACHED, "{piece} touches {piece}, and is one more stand of it.",
             index, unit->with);
    if (is_battery(unit) && unit->role != ATTACHED && rule_on(scenario, RULE_BATTERY_ALONE))
        TELL(sink, RULE_BATTERY_ALONE, "{piece} touches no friendly foot, and fights as {rating}.",
             index, unit->rating);
}

void brigades_tell_bystander(const Scenario *scenario, const State *state, int index, int clash,
                             Sink *sink) {
    int gap = brigades_gap_to_clash_line(state, index, clash),
        range = scenario->setup->combat.support_range;
    if (!is_free_brigade(&state->units[index]) || gap > 3 * range ||
        !rule_on(scenario, RULE_SUPPORT_BEHIND))
        return;
    if (state->units[index].marks & SCREENED)
        TELL(sink, RULE_SUPPORT_SECOND_RANK, "{piece} is a third rank, and takes no part.", index);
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
