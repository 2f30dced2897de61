// For odds and previews: an action out of turn, what it leads to, and how that came out.
#include "engine/narrate.h"
#include "engine/state.h"
#include "rules/brigades/brigades.h"

bool brigades_stage(const Scenario *scenario, State *state, Action action, Text *why_not) {
    if (action.kind == ACT_ROLL || action.kind > ACT_AIM) {
        text_add(why_not, "odds takes charge, melee, aim, and the moves of one unit");
        return false;
    }
    brigades_clear_turn(scenario, state);
    state->active = (int16_t)side_of(scenario, action.subject);
    state->winner = ACTOR_NOBODY;
    // Friends may follow a charge in further steps of the command.
    EACH_UNIT(unit, state)
        if (unit == action.subject ||
            (action.kind == ACT_CHARGE && is_friendly_body(scenario, state, action.subject, unit)))
            state->units[unit].left = full_move(scenario, &state->units[unit]);
    go_to_step(state, action.kind == ACT_AIM ? STEP_AIM : STEP_FREE_MOVE,
               action.kind == ACT_AIM ? state->active : 0, 0);
    return true;
}

static void sketch_unit(const Scenario *scenario, const Unit *unit, Sink *sink) {
    const Shape *shape = &unit->shape;
    Shape tail = {.at = shape_place(shape, shape->tail_aside, -shape->depth),
                  .ahead = shape->ahead,
                  .half_width = shape->tail_half_width};
    if (unit->type == LEADER)
        SKETCH(sink, RULE_MOVE, measured_front(scenario, MEASURE_ZONE, shape, INCH / 2));
    else
        SKETCH(sink, RULE_MOVE, measured_front(scenario, MEASURE_BLOCK, shape, shape->depth));
    if (shape->tail_depth > 0)
        SKETCH(sink, RULE_MOVE, measured_front(scenario, MEASURE_BLOCK, &tail, shape->tail_depth));
}

static void sketch_fire(const Scenario *scenario, const State *state, int focus, Sink *sink) {
    Volley volley;
    EACH_UNIT(unit, state) {
        brigades_volley(scenario, state, unit, &volley);
        for (const Shot *shot = volley.shots; shot < volley.shots + volley.count; shot++)
            if (shot->target != NO_UNIT && is_in_focus(state, shot->target, focus))
                SKETCH(sink, RULE_SIGHT, brigades_shot_line(scenario, shot));
    }
}

static void foresee_move(const Scenario *scenario, const State *before, const State *after,
                         Action action, Sink *sink) {
    static const Fact facts[] = {{.name = "left", .decimal = true}};
    static const RulingKind kind = {COUNT_OF(facts), facts};
    const Unit *unit = &after->units[action.subject];
    Path path = {0};
    if (action.kind == ACT_GO && state_check(scenario, before, action, NULL))
        brigades_plan_move(scenario, before, action, &path);
    if (path.hitch.says)
        TELL(sink, path.hitch.rule, path.hitch.says, action.subject, path.hitch.other);
    ruling_close(&(Ruling){.kind = &kind, .sink = sink, .facts = {inches(unit->left)}});
}

static void foresee_fire(const Scenario *scenario, State *state, int unit, int target, Sink *sink) {
    int side = side_of(scenario, unit);
    sketch_fire(scenario, state, target, sink);
    brigades_allot_fire(scenario, state, side, target, sink);
    EACH_UNIT(other, state)
        state->units[other].incoming = other == target ? state->units[other].incoming : 0;
    brigades_fire_modifier(scenario, state, target, sink);
    state->active = (int16_t)side;
    brigades_fire_next(scenario, state, side);
}

static bool fires_into(const Scenario *scenario, const State *state, int unit, int clash) {
    EACH_UNIT(target, state)
        if (has_role_in(state, target, clash) && brigades_can_hit(scenario, state, unit, target))
            return true;
    return false;
}

static int charge_distance(const Scenario *scenario, const State *before, Action action) {
    Vec front = before->units[action.subject].shape.at;
    return in_parts(
        distance_between(
            front, shape_nearest(brigades_goal_of(scenario, before, action.subject, action.object),
                                 front)),
        1000);
}

// The combat that a charge, a support or a melee is part of, once the moves have ended.
static int clash_of(const State *state, Action action) {
    return state->units[action.kind == ACT_SUPPORT ? action.object : action.subject].clash;
}

static void report_clash(const Scenario *scenario, const State *before, const State *state,
                         Action action, Sink *sink) {
    int clash = clash_of(state, action), count = state->unit_count;
    int8_t of_pieces[2 * UNIT_LIMIT];
    brigades_tell_roles(scenario, state, clash, sink);
    EACH_UNIT(index, state) {
        const Unit *unit = &state->units[index];
        of_pieces[index] = (int8_t)(unit->clash == clash ? unit->role : NO_ROLE);
        of_pieces[count + index] = (int8_t)fires_into(scenario, state, index, clash);
        brigades_tell_bystander(scenario, state, index, clash, sink);
        if (unit->clash == clash && unit->target != NO_UNIT)
            SKETCH(sink, RULE_COMBAT,
                   measured_front(scenario, MEASURE_ZONE, &unit->shape,
                                  scenario->setup->combat.support_range));
    }
    Ruling ruling = brigades_weigh(
        scenario, state, clash,
        action.kind == ACT_CHARGE ? &brigades_charge_ruling : &brigades_melee_ruling, sink);
    ruling.of_pieces = of_pieces;
    ruling.facts[FACT_FIRES] = count;
    ruling.facts[FACT_DISTANCE] =
        action.kind == ACT_CHARGE ? charge_distance(scenario, before, action) : 0;
    ruling_close(&ruling);
}

// The fire is told as it would be if nobody had been hit yet.
static void tell_fire(const Scenario *scenario, const State *state, int clash, Sink *sink) {
    State *copy = state_clone(scenario, state);
    sketch_fire(scenario, state, clash, sink);
    for (int i = 0; copy && i < SIDE_COUNT; i++)
        brigades_allot_fire(scenario, copy, i == 0 ? enemy_of(state->active) : state->active, clash,
                            sink);
    free(copy);
}

static void foresee_combat(const Scenario *scenario, const State *before, State *state,
                           Action action, Sink *sink) {
    static const Fact facts[] = {{.name = "distance", .fine = true},
                                 {.name = "outflanks", .yes_no = true}};
    static const RulingKind at_limbered_guns = {COUNT_OF(facts), facts};
    int charger = action.kind == ACT_SUPPORT ? action.object : action.subject;
    if (state->units[charger].target == NO_UNIT) {
        ruling_close(&(Ruling){.kind = &at_limbered_guns,
                               .sink = sink,
                               .facts = {charge_distance(scenario, before, action)}});
        return;
    }
    brigades_close_moves(scenario, state);
    int clash = clash_of(state, action);
    if (clash == NO_UNIT)
        return;
    report_clash(scenario, before, state, action, sink);
    if (action.kind == ACT_MELEE) {
        brigades_next_round(scenario, state, clash, NULL);
        return;
    }
    if (sink)
        tell_fire(scenario, state, clash, sink);
    brigades_open_fire(scenario, state, enemy_of(state->active), clash, NULL);
    brigades_follow(scenario, state, action, NULL);
}

void brigades_foresee(const Scenario *scenario, const State *before, State *after, Action action,
                      Sink *sink) {
    if (action.kind > ACT_ROLL && action.kind < ACT_MELEE)
        sketch_unit(scenario, &after->units[action.subject], sink);
    if (action.kind > ACT_ROLL && action.kind < ACT_CHARGE)
        foresee_move(scenario, before, after, action, sink);
    else if (action.kind >= ACT_CHARGE && action.kind <= ACT_MELEE)
        foresee_combat(scenario, before, after, action, sink);
    else if (action.kind == ACT_AIM)
        foresee_fire(scenario, after, action.subject, action.object, sink);
}

// One combat is fought by itself: both sides fire at will into it, and each neighbour adds all the
// stands that it may. Roles are forgotten at its end, so that like outcomes are equal states.
void brigades_follow(const Scenario *scenario, State *state, Action action, Sink *sink) {
    if (action.kind == ACT_AIM)
        return;
    int clash = clash_of(state, action);
    if (step_of(state) == STEP_FIRE_OVER && frame_value(state, FRAME_SIDE) != state->active)
        brigades_open_fire(scenario, state, state->active, clash, sink);
    if (step_of(state) == STEP_FIRE_OVER)
        brigades_next_round(scenario, state, clash, sink);
    if (step_of(state) == STEP_COMBAT_OVER)
        brigades_dissolve_clash(scenario, state, clash);
}

bool brigades_settled(const Scenario *scenario, const State *before, const State *state,
                      Action action) {
    bool attacks = action.kind >= ACT_CHARGE && action.kind <= ACT_AIM;
    return !attacks ||
           (step_of(state) != STEP_PURSUE && state_to_move(scenario, state) != ACTOR_DICE);
}

// The loss may fall on the brigade ahead of the target, or behind it.
static bool has_cost_a_stand(const State *before, const State *after) {
    EACH_UNIT(unit, before)
        if (takes_room(&before->units[unit]) &&
            after->units[unit].stands < before->units[unit].stands)
            return true;
    return false;
}

static const char *outcome_of(const State *before, const State *after, Action action) {
    if (step_of(after) == STEP_COMBAT_OVER)
        return brigades_result_names[frame_value(after, FRAME_RESULT)];
    if (action.kind != ACT_AIM && action.kind != ACT_CHARGE)
        return "done";
    const Unit *was = &before->units[action.object], *is = &after->units[action.object];
    if (action.kind == ACT_CHARGE)
        return is->stands == 0 ? "swept" : is->marks & FLED ? "escaped" : "done";
    if (step_of(after) == STEP_AIM)
        return "done";
    return has_cost_a_stand(before, after) || (is->marks & ~was->marks & DAMAGED) ? "hit"
           : is->marks & ~was->marks & DISORDERED                                 ? "disordered"
                                                                                  : "no-effect";
}

const char *brigades_result(const Scenario *scenario, const State *before, const State *after,
                            Action action, Text *out) {
    const char *result = outcome_of(before, after, action);
    text_add(out, result);
    EACH_UNIT(unit, before) {
        int lost = before->units[unit].stands - after->units[unit].stands;
        if (lost > 0 && before->units[unit].type != LEADER)
            SAY(scenario, out,
                after->units[unit].stands == 0 ? "; {piece} is lost" : "; {piece} loses {n}", unit,
                lost);
    }
    return result;
}
