// What the parts of `brigades` ask of each other, in the order of the rulebook.
#pragma once

#include "engine/dispatch.h"
#include "engine/points.h"
#include "engine/ruling.h"
#include "rules/brigades/state.h"

enum {
    ACT_ROLL,
    ACT_MOVE,
    ACT_GO,
    ACT_ADVANCE,
    ACT_WHEEL,
    ACT_FORM,
    ACT_ATTACH,
    ACT_HOLD,
    ACT_CHARGE,
    ACT_SUPPORT,
    ACT_MELEE,
    ACT_AIM,
    ACT_END,
    ACT_FIRE,
    ACT_LEND,
    ACT_PURSUE,
    ACT_BREAK_THROUGH,
    ACT_GO_ON,
    ACT_HALT,
    ACT_COUNT
};

extern const ActionKind brigades_move, brigades_go, brigades_advance, brigades_wheel, brigades_form,
    brigades_attach, brigades_hold, brigades_charge, brigades_support, brigades_melee, brigades_aim,
    brigades_end, brigades_fire, brigades_lend, brigades_pursue, brigades_break_through,
    brigades_go_on, brigades_halt;

// Some moves worth trying, of the endless many. Each goes to `keep`, which lists it or not.
typedef void Filter(const Scenario *scenario, const State *state, Action action, ActionList *list);
typedef void Proposer(const Scenario *scenario, const State *state, Filter *keep, ActionList *list);
Proposer brigades_propose_moves, brigades_propose_wheels, brigades_propose_changes,
    brigades_propose_charges;

typedef void Roll(const Scenario *scenario, State *state, int die, Sink *sink);
Roll brigades_roll_manoeuvre, brigades_roll_fire, brigades_roll_leader, brigades_roll_attack,
    brigades_roll_defence;

typedef void Grouping(const Scenario *scenario, const State *state, int groups[GROUPED_LIMIT]);
Grouping brigades_group_fire, brigades_group_defence;

// vocabulary.c
extern const char *const brigades_type_names[];
extern const char *const brigades_change_names[];
extern const char *const brigades_rating_names[];
extern const char *const brigades_role_names[];
extern const char *const brigades_shelter_names[];
extern const char *const brigades_result_names[];
extern const char *const brigades_mark_names[];
#define brigades_ground_names (brigades_shelter_names + 1) // without open ground
extern const ArgumentType *const brigades_argument_types[];

// setup.c, figures.c, fields.c, unit_fields.c, position.c and invariants.c
bool brigades_read_setup(Scenario *scenario, const Node *root, Reader *reader);
void brigades_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics);
extern const Field brigades_terms[], brigades_objective_fields[], brigades_unit_fields[],
    brigades_state_fields[];
void brigades_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader);
const char *brigades_check_invariants(const Scenario *scenario, const State *state);

// stands.c
void brigades_reshape(const Scenario *scenario, Unit *unit);
// The middle of a stand's front edge, as its unit sees it. Stands count from the front left.
Vec brigades_stand_seen(const Scenario *scenario, const Unit *unit, int stand);
// The angle by which a refused stand is turned from its unit's facing.
int brigades_stand_turn(const Unit *unit, int stand);
Vec brigades_stand_centre(const Scenario *scenario, const Unit *unit, int stand);
// Sets a unit down as `moved`, with its leaders.
void brigades_place(const Scenario *scenario, State *state, int index, const Unit *moved);
void brigades_lose(const Scenario *scenario, State *state, int index, int stands, Sink *sink);
void brigades_remove(const Scenario *scenario, State *state, int index);
// Any other unit that the shape overlaps by more than `depth`, or NO_UNIT.
int brigades_overlapped(const State *state, int unit, const Shape *shape, int depth);
// NO_UNIT if there is none. `gap` may be NULL.
int brigades_nearest_enemy(const Scenario *scenario, const State *state, int unit, int *gap);
bool brigades_enemy_within(const Scenario *scenario, const State *state, int unit, int distance);
bool brigades_on_table(const Scenario *scenario, const Shape *shape);

// borders.c: an outline's edge belongs to it, so that rounding cannot flip a ruling there.
bool brigades_lies_in(const Outline *outline, Vec place);
// The first distance beyond `after` at which a ray crosses or touches it, or FAR.
int brigades_border_along(const Outline *outline, Vec from, Vec direction, int after);

// A cheap first test: if false, the line between the two places surely does not touch it.
static inline bool may_touch(const Outline *outline, Vec a, Vec b) {
    return outline_may_meet(outline, (Vec){min(a.x, b.x) - SLACK, min(a.y, b.y) - SLACK},
                            (Vec){max(a.x, b.x) + SLACK, max(a.y, b.y) + SLACK});
}

// ground.c
// How far a unit gets, up to `wanted`. Takes the cost from `budget`, and notes the ground that it
// met.
int brigades_cross_ground(const Scenario *scenario, const Unit *unit, Vec direction, int wanted,
                          int *budget, int *met);
int brigades_ground_cost(const Scenario *scenario, const Unit *unit, Vec place);
bool brigades_ground_hides(const Scenario *scenario, Vec from, Vec direction, int distance);
bool brigades_stands_in(const Scenario *scenario, Vec place, int ground);
// The ground that best protects a unit against a charge from `from`, or -1. A hill counts apart.
int brigades_shelter(const Scenario *scenario, const Unit *unit, Vec from);
// The same against fire.
int brigades_cover(const Scenario *scenario, const State *state, int target, int firer);

// turn.c, manoeuvre.c, leaders.c and victory.c
void brigades_begin_turn(const Scenario *scenario, State *state, Sink *sink);
void brigades_proceed(const Scenario *scenario, State *state, Sink *sink);
void brigades_end_turn(const Scenario *scenario, State *state, Sink *sink);
void brigades_close_moves(const Scenario *scenario, State *state);
void brigades_clear_turn(const Scenario *scenario, State *state);
void brigades_manoeuvre_from(const Scenario *scenario, State *state, int first, Sink *sink);
bool brigades_leads(const State *state, int leader, int unit);
bool brigades_is_own_leader(const Scenario *scenario, const State *state, int leader, int unit);
int brigades_leader_with(const State *state, int unit);
void brigades_save_leaders(const Scenario *scenario, State *state, Sink *sink);
void brigades_endanger_leaders(State *state, int unit);
bool brigades_await_leader(State *state, int step, int side);
Score brigades_score(const Scenario *scenario, const State *state, int side);
int brigades_points(const Scenario *scenario, const State *state, int side);
void brigades_take_objectives(const Scenario *scenario, State *state, Sink *sink);
bool brigades_judge_victory(const Scenario *scenario, State *state, bool last, Sink *sink);

// path.c: a move as it is being measured, before it is made.
typedef struct {
    int rule;
    const char *says; // about the unit and then `other`; NULL if nothing has stopped it
    int other;
} Hitch;

typedef struct {
    int unit;
    Unit moved;
    bool closing; // it may come right up to the enemy
    int distance, ground, passed;
    Hitch hitch;
} Path;

Path brigades_path(const State *state, int unit, bool closing);
// Goes as far as it may, at `rate` hundredths of the usual cost. True if that was all the way.
bool brigades_path_go(const Scenario *scenario, const State *state, Path *path, Vec direction,
                      int wanted, int rate);
bool brigades_path_wheel(const Scenario *scenario, const State *state, Path *path, int facing);
// Whether the unit could stand as it now is in the path.
bool brigades_path_fits(const Scenario *scenario, const State *state, Path *path);
// The facing after the least wheel that has the goal within `leeway` of straight ahead.
int brigades_facing_toward(const Unit *unit, const Shape *goal, int leeway);
void brigades_path_take(const Scenario *scenario, State *state, const Path *path, Sink *sink);

static inline bool path_stops(Path *path, int rule, const char *says, int other) {
    path->hitch = (Hitch){rule, says, other};
    return false;
}

static inline bool refuse_path(const Path *path, Sink *sink) {
    return REFUSE(sink, path->hitch.rule, path->hitch.says, path->unit, path->hitch.other);
}

// move.c and formation.c
bool brigades_may_act(const Scenario *scenario, const State *state, int unit, Sink *sink);
bool brigades_plan_move(const Scenario *scenario, const State *state, Action action, Path *path);
Action brigades_go_toward(const Scenario *scenario, int unit, Vec place);

static inline bool can_act(const Scenario *scenario, const State *state, int unit) {
    return state->units[unit].left > 0 && side_of(scenario, unit) == state->active &&
           is_on_table(&state->units[unit]);
}

// charge.c, pursuit.c and support.c
bool brigades_plan_charge(const Scenario *scenario, const State *state, int unit, int target,
                          bool wheel, Path *path);
bool brigades_outflanks(const Scenario *scenario, const State *state, const Path *path, int target,
                        Sink *sink);
// Puts the charger in contact, marked with how it came there.
void brigades_close_on(const Scenario *scenario, State *state, Path *path, int target, Sink *sink);
// The same, but limbered guns run. True if they got away.
bool brigades_make_charge(const Scenario *scenario, State *state, Path *path, int target,
                          Sink *sink);
bool brigades_will_run(const Scenario *scenario, const State *state, int target);
// What a charge heads for: the target, or a nearer part of the same brigade and its guns.
const Shape *brigades_goal_of(const Scenario *scenario, const State *state, int unit, int target);
// Whether the guns get away from the charger.
bool brigades_run_from(const Scenario *scenario, State *state, int unit, int target, Sink *sink);
void brigades_run_down(const Scenario *scenario, State *state, int unit, int guns, Sink *sink);
int brigades_stands_behind(const Scenario *scenario, const Unit *unit, const Shape *front);
bool brigades_supports_a_charge(const Scenario *scenario, const State *state, const Path *path);
bool brigades_plan_support(const Scenario *scenario, const State *state, int unit, int leading,
                           Path *path);
void brigades_move_up(const Scenario *scenario, State *state, Path *path, int leading, Sink *sink);

// clash.c and roles.c
int brigades_gap_to_clash_line(const State *state, int unit, int clash);
// These two count the guns that are attached to it in its combat.
int brigades_stands_with_guns(const State *state, int unit);
int brigades_stands_in_front(const Scenario *scenario, const State *state, int unit, int clash);
// The brigade that a battery is part of, or else the unit itself.
int brigades_body_of(const Scenario *scenario, const State *state, int unit);
bool brigades_touches_body(const Scenario *scenario, const State *state, const Shape *shape,
                           int body);
// Gives a role to every unit that has one in a charge not yet measured.
void brigades_measure_clashes(const Scenario *scenario, State *state);
void brigades_tell_roles(const Scenario *scenario, const State *state, int clash, Sink *sink);
// Tells why a brigade near the clash has no role in it.
void brigades_tell_bystander(const Scenario *scenario, const State *state, int index, int clash,
                             Sink *sink);
void brigades_forget_role(Unit *unit);
void brigades_dissolve_clash(const Scenario *scenario, State *state, int clash);

static inline int most_lent(const State *state, int unit) {
    return max(1, brigades_stands_with_guns(state, unit) / 2);
}

static inline bool has_role_in(const State *state, int unit, int clash) {
    return state->units[unit].clash == clash && state->units[unit].stands > 0;
}

static inline bool is_charger_in(const State *state, int unit, int clash) {
    return has_role_in(state, unit, clash) && state->units[unit].target != NO_UNIT;
}

static inline bool is_free(const Unit *unit) {
    return takes_room(unit) && unit->clash == NO_UNIT;
}

static inline bool is_free_brigade(const Unit *unit) {
    return is_brigade(unit) && is_free(unit);
}

// The brigade that a battery is one stand of in its combat, or else the unit itself.
static inline int whole_of(const State *state, int unit) {
    return state->units[unit].role == ATTACHED ? state->units[unit].with : unit;
}

static inline bool is_incidental(const State *state, int unit) {
    return state->units[whole_of(state, unit)].role == INCIDENTAL;
}

static inline int party_of(const Scenario *scenario, int unit, int clash) {
    return are_friends(scenario, unit, clash) ? DEFENDER : ATTACKER;
}

static inline bool shares_result(const Scenario *scenario, const State *state, int unit, int clash,
                                 int party) {
    return has_role_in(state, unit, clash) && !is_incidental(state, unit) &&
           party_of(scenario, unit, clash) == party;
}

static inline bool is_advancing(const Scenario *scenario, const State *state, int unit, int clash) {
    return shares_result(scenario, state, unit, clash, ATTACKER) && is_brigade(&state->units[unit]);
}

// sight.c, fire.c and hits.c
typedef struct {
    int target; // NO_UNIT if the stand does not fire
    int range;
    Vec from, direction;
    bool through_gap;
} Shot;

typedef struct {
    int count;
    Shot shots[STAND_LIMIT];
} Volley;

// What each of a unit's stands fires at.
void brigades_volley(const Scenario *scenario, const State *state, int unit, Volley *volley);
// For drawing. It starts and ends a little inside the stands, so that it shows even at contact.
Measure brigades_shot_line(const Scenario *scenario, const Shot *shot);
bool brigades_can_hit(const Scenario *scenario, const State *state, int unit, int target);
// Whether a unit is `focus`, or in the combat that is named after it. NO_UNIT takes in all.
static inline bool is_in_focus(const State *state, int unit, int focus) {
    return focus == NO_UNIT || unit == focus || state->units[unit].clash == focus;
}

// Adds up the points of a side's fire on those of its targets that are in focus.
void brigades_allot_fire(const Scenario *scenario, State *state, int side, int focus, Sink *sink);
// The same, and calls for the first roll.
void brigades_open_fire(const Scenario *scenario, State *state, int side, int focus, Sink *sink);
void brigades_begin_fire(const Scenario *scenario, State *state, int side, Sink *sink);
void brigades_fire_next(const Scenario *scenario, State *state, int side);
// What is added to the die for the fire that is coming in at a target.
int brigades_fire_modifier(const Scenario *scenario, const State *state, int index, Sink *sink);
// 0 for no effect, 1 for disorder, and one more for each stand lost.
int brigades_fire_effect(const Scenario *scenario, int points, int total);

// tally.c, modifiers.c, combat.c, outcome.c, retreat.c, advance.c, give_way.c and breakthrough.c
enum {
    FACT_ADVANTAGE,
    FACT_MODIFIERS,
    FACT_STANDS = FACT_MODIFIERS + 2,
    FACT_TYPES = FACT_STANDS + 2,
    FACT_OUTFLANKS = FACT_TYPES + 2,
    FACT_SHELTER,
    FACT_ROLES,
    FACT_FIRES,
    FACT_DISTANCE
};

// One side's units, added up. Most of these count stands.
typedef struct {
    int stands, rating, rating_now;
    int foremost, disordered, shaken, exposed; // the first is all that are in contact
    int shot, own_ranks, supporters, leader;
    int type, largest; // of the largest unit in contact
    int marks;         // of those in contact
    bool on_foot;
} Tally;

Tally brigades_tally(const Scenario *scenario, const State *state, int clash, int party);
extern const RulingKind brigades_combat_ruling, brigades_melee_ruling, brigades_charge_ruling;
Ruling brigades_weigh(const Scenario *scenario, const State *state, int clash,
                      const RulingKind *kind, Sink *sink);
// Whether the user's own house rules allow the charge.
bool brigades_charge_is_allowed(const Scenario *scenario, const State *state, int unit, int target,
                                Sink *sink);
void brigades_next_combat(const Scenario *scenario, State *state, Sink *sink);
void brigades_next_round(const Scenario *scenario, State *state, int clash, Sink *sink);
// Who leads a party: the largest unit in contact, or else the next in line. NO_UNIT if none is
// left.
int brigades_head_of(const Scenario *scenario, const State *state, int clash, int party);

// Which of a brigade and its supporters loses the next stand, or NO_UNIT if none is left. The loss
// after that passes to the other rank.
int brigades_take_turn_to_lose(State *state, int leading);
void brigades_take_losses(const Scenario *scenario, State *state, int clash, int party, int stands,
                          Sink *sink);
void brigades_disorder_party(const Scenario *scenario, State *state, int clash, int party);
void brigades_settle(const Scenario *scenario, State *state, int clash, int result, Sink *sink);
// The winner takes the ground or breaks through, or else the next combat is due.
void brigades_end_combat(const Scenario *scenario, State *state, int clash, int result, Sink *sink);
// False if the unit has no way back, and then it has not moved.
bool brigades_fall_back(const Scenario *scenario, State *state, int unit, Vec direction,
                        int distance, Sink *sink);
void brigades_retreat(const Scenario *scenario, State *state, int unit, Vec direction, int distance,
                      Sink *sink);
Vec brigades_away_from(const State *state, int unit, int enemy);
void brigades_give_way(const Scenario *scenario, State *state, int clash, Sink *sink);
// Brings a brigade's refused stands back into line, if they have room.
void brigades_straighten(const Scenario *scenario, State *state, int index, Sink *sink);
void brigades_take_ground(const Scenario *scenario, State *state, int clash, Sink *sink);
void brigades_offer_breakthrough(const Scenario *scenario, State *state, int clash, bool must);

// staging.c
bool brigades_stage(const Scenario *scenario, State *state, Action action, Text *why_not);
void brigades_foresee(const Scenario *scenario, const State *before, State *after, Action action,
                      Sink *sink);
void brigades_follow(const Scenario *scenario, State *state, Action action, Sink *sink);
bool brigades_settled(const Scenario *scenario, const State *before, const State *state,
                      Action action);
const char *brigades_result(const Scenario *scenario, const State *before, const State *after,
                            Action action, Text *out);

// picture.c and offers.c
void brigades_draw_scene(Scene *scene);
void brigades_prompt(Scene *scene);
void brigades_offer(Scene *scene);

// The rulings that a user's own house rules can amend.
extern const Hook brigades_combat_hook, brigades_charge_hook, brigades_fire_hook,
    brigades_manoeuvre_hook;
