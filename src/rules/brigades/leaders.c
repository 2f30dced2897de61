// Who leads whom, attaching, and leaders in danger.
#include "rules/brigades/brigades.h"

// The count ends the search in a faulty file whose leaders form a ring.
bool brigades_leads(const State *state, int leader, int unit) {
    int above = state->units[unit].leader;
    for (int count = 0; above != NO_UNIT && above != leader && count < state->unit_count; count++)
        above = state->units[above].leader;
    return above == leader;
}

bool brigades_is_own_leader(const Scenario *scenario, const State *state, int leader, int unit) {
    return state->units[leader].type == LEADER && is_on_table(&state->units[leader]) &&
           are_friends(scenario, leader, unit) &&
           (state->units[unit].leader == NO_UNIT || brigades_leads(state, leader, unit));
}

int brigades_leader_with(const State *state, int unit) {
    EACH_UNIT(leader, state)
        if (state->units[leader].with == unit && state->units[leader].type == LEADER)
            return leader;
    return NO_UNIT;
}

static void join(const Scenario *scenario, State *state, int leader, int unit) {
    state->units[leader].with = (int16_t)unit;
    brigades_place(scenario, state, unit, &state->units[unit]);
}

static bool check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    const Unit *leader = &state->units[action.subject], *unit = &state->units[action.object];
    if (!brigades_may_act(scenario, state, action.subject, sink))
        return false;
    if (leader->type != LEADER || !is_brigade(unit) ||
        !is_friendly_body(scenario, state, action.subject, action.object))
        return REFUSE(sink, RULE_LEADERS,
                      "Only a leader attaches himself, and only to a brigade of his side.");
    if (leader->with == action.object)
        return REFUSE(sink, RULE_LEADERS, "{piece} is with {piece} already.", action.subject,
                      action.object);
    return shapes_within(&leader->shape, &unit->shape, leader->left) ||
           REFUSE(sink, RULE_LEADERS, "{piece} is {inches} away, and {piece} has {inches} left.",
                  action.object, inches(shapes_gap(&leader->shape, &unit->shape)), action.subject,
                  inches(leader->left));
}

static void attach(const Scenario *scenario, State *state, Action action, Sink *sink) {
    Unit *leader = &state->units[action.subject];
    Vec from = leader->shape.at;
    leader->left = 0;
    leader->marks |= MOVED;
    join(scenario, state, action.subject, action.object);
    TELL_MEASURED(sink, RULE_LEADERS, measured(scenario, MEASURE_MOVE, from, leader->shape.at),
                  "{piece} joins {piece}.", action.subject, action.object);
}

static void list(const Scenario *scenario, const State *state, ActionList *list) {
    EACH_UNIT(leader, state)
        if (state->units[leader].type == LEADER && can_act(scenario, state, leader))
            EACH_UNIT(unit, state)
                list_if_legal(scenario, state, action_of(ACT_ATTACH, leader, unit), list);
}

const ActionKind brigades_attach = {
    "attach",         {&argument_piece, &argument_piece}, WHILE_MOVING, list, check, attach,
    .gesture = "menu"};

static int nearest_brigade(const Scenario *scenario, const State *state, int leader) {
    int nearest = NO_UNIT, least_gap = FAR;
    EACH_UNIT(unit, state) {
        bool own =
            is_brigade(&state->units[unit]) && is_friendly_body(scenario, state, leader, unit);
        int gap = own ? shapes_gap(&state->units[leader].shape, &state->units[unit].shape) : FAR;
        nearest = within(least_gap, gap) ? nearest : unit;
        least_gap = nearest == unit ? gap : least_gap;
    }
    return nearest;
}

void brigades_save_leaders(const Scenario *scenario, State *state, Sink *sink) {
    EACH_UNIT(index, state) {
        const Unit *leader = &state->units[index];
        if (leader->type != LEADER || side_of(scenario, index) != state->active ||
            !is_on_table(leader) || leader->with != NO_UNIT ||
            !brigades_enemy_within(scenario, state, index, scenario->setup->keep_off))
            continue;
        int refuge = nearest_brigade(scenario, state, index);
        if (refuge == NO_UNIT)
            continue;
        TELL(sink, RULE_LEADERS, "{piece} escapes to {piece}.", index, refuge);
        join(scenario, state, index, refuge);
    }
}

void brigades_endanger_leaders(State *state, int unit) {
    EACH_UNIT(leader, state)
        if (state->units[leader].with == unit && state->units[leader].type == LEADER)
            state->units[leader].marks |= IN_DANGER;
}

bool brigades_await_leader(State *state, int step, int side) {
    EACH_UNIT(leader, state)
        if (state->units[leader].marks & IN_DANGER) {
            go_to_step(state, step, leader, side);
            return true;
        }
    return false;
}

void brigades_roll_leader(const Scenario *scenario, State *state, int die, Sink *sink) {
    int leader = frame_value(state, FRAME_UNIT);
    bool falls = die >= scenario->setup->fire.leader_falls;
    tell_die(&die_d10, RULE_LEADER_LOSS, die, SECRECY_PUBLIC, sink);
    TELL_OUTCOME(sink, RULE_LEADER_LOSS, falls ? "{piece} falls." : "{piece} is unhurt.", leader);
    state->units[leader].marks &= ~IN_DANGER;
    if (falls)
        brigades_remove(scenario, state, leader);
    if (step_of(state) == STEP_LEADER_SHOT)
        brigades_fire_next(scenario, state, frame_value(state, FRAME_SIDE));
    else
        brigades_next_combat(scenario, state, sink);
}
