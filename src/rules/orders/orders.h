// What the parts of `orders` ask of each other, in the order of the rulebook.
#pragma once

#include "board/flood.h"
#include "engine/points.h"
#include "engine/ruling.h"
#include "rules/orders/state.h"

enum {
    ACT_ORDER,
    ACT_INITIATIVE,
    ACT_BOMBARD,
    ACT_MOVE,
    ACT_FACE,
    ACT_REMOUNT,
    ACT_RELIEVE,
    ACT_FIRE,
    ACT_SHOCK,
    ACT_RALLY,
    ACT_ASSIGN,
    ACT_HOLD,
    ACT_END,
    ACT_ROLL,
    ACT_CHITS,
    ACT_DRAW,
    ACT_MARCH,
    ACT_COUNT
};
enum {
    MOVING_STEPS = 1 << STEP_ACT | 1 << STEP_HALF_RATE,
    DECIDING_STEPS = 1 << STEP_ORDERS | 1 << STEP_GUNS | MOVING_STEPS
};

extern const ActionKind orders_send, orders_initiative, orders_bombard, orders_move, orders_face,
    orders_remount, orders_relieve, orders_fire, orders_shock, orders_rally, orders_assign,
    orders_hold, orders_end, orders_chits, orders_draw, orders_march;

typedef void Roll(const Scenario *scenario, State *state, int die, Sink *sink);
Roll orders_roll_order, orders_roll_initiative, orders_roll_check, orders_roll_second,
    orders_roll_shock, orders_roll_rally;

// vocabulary.c and order_text.c
extern const char *const orders_type_names[], *const orders_ground_names[],
                                                  *const orders_edge_names[],
                                                      *const orders_mark_names[],
                                                          *const orders_line_mark_names[],
                                                              *const orders_kind_names[],
                                                                  *const orders_start_names[],
                                                                      *const orders_cause_names[],
                                                                          *const orders_arm_names[];
extern const ArgumentType *const orders_argument_types[];
Order orders_make(int kind, Cell at);
Action orders_pack(int act, int commander, const Order *order);
Order orders_unpack(Action action);
// `words` is what follows the verb.
bool orders_parse_order(const Scenario *scenario, int act, char *words, ActionList *steps,
                        Text *why);
void orders_format_order(const Scenario *scenario, const State *state, Action action, Text *out);
void orders_say_order(const Scenario *scenario, const Order *order, Text *out);

// An order packs more than its commander into an action's subject.
static inline int subject_of(Action action) {
    return action.subject % 1024;
}

// fields.c, unit_fields.c and order_fields.c
extern const Field orders_terms[], orders_objective_fields[], orders_state_fields[],
    orders_unit_fields[], orders_order_fields[];
int orders_village_objectives(const Scenario *scenario, Objective *objectives);
// No node stands for no order.
Order orders_read_order(const FieldSource *source, const Node *node);
json_t *orders_write_order(const FieldOwner *owner, const Order *order);

// setup.c, figures.c, position.c, invariants.c and secrets.c
bool orders_read_setup(Scenario *scenario, const Node *root, Reader *reader);
void orders_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics);
void orders_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader);
const char *orders_check_invariants(const Scenario *scenario, const State *state);
Secrecy orders_secrecy(const Scenario *scenario, const State *state, Action action);
void orders_conceal(const Scenario *scenario, State *state, Viewer viewer);
void orders_redeal(const Scenario *scenario, State *view, Random *random);

// battlefield.c
int orders_starting_holder(const Scenario *scenario, Cell cell);
// NO_CELL takes it off the map for good.
void orders_place(const Scenario *scenario, State *state, int index, Cell cell, Sink *sink);
// What it costs to cross a side of a hex, or 0 if that cannot be done.
int orders_step_cost(const Scenario *scenario, const State *state, int unit, Cell from, int side);
bool orders_touches_enemy(const Scenario *scenario, const State *state, int side, Cell cell);
// NO_UNIT if the enemy has none on the map.
int orders_nearest_enemy(const Scenario *scenario, const State *state, int side, Cell cell);
bool orders_enemy_within(const Scenario *scenario, const State *state, int side, Cell cell,
                         int hexes);
bool orders_in_front(const Scenario *scenario, Cell from, int facing, Cell cell);
int orders_corner_toward(const Scenario *scenario, int side, Cell from, Cell to);
bool orders_is_corner(const Scenario *scenario, int hour);

// turn.c, lines.c, commanders.c and victory.c
void orders_begin(const Scenario *scenario, State *state, Sink *sink);
// Does all that follows by itself, up to the next decision or roll.
void orders_proceed(const Scenario *scenario, State *state, Sink *sink);
void orders_activate(const Scenario *scenario, State *state, int commander, Sink *sink);
// Those who belong to no line: higher commanders, and units without a commander.
void orders_activate_others(const Scenario *scenario, State *state, int side);
bool orders_is_of_his_arm(const Scenario *scenario, const State *state, int unit, int commander);
// Where the line stands: with its commander, or at its nearest brigade if he has left them all.
Cell orders_place_of_line(const Scenario *scenario, const State *state, int commander);
int orders_allowance(const Scenario *scenario, const State *state, int unit);
bool orders_may_act(const Scenario *scenario, const State *state, int unit, Sink *sink);
void orders_keep_up(const Scenario *scenario, State *state, int commander, Sink *sink);
void orders_displace_commanders(const Scenario *scenario, State *state, int unit, Sink *sink);
Actor orders_holder(const Scenario *scenario, const State *state, const Objective *objective);
Score orders_score(const Scenario *scenario, const State *state, int side);
int orders_points(const Scenario *scenario, const State *state, int side);
// The percentage of a side's units that are routed or lost.
int orders_broken_share(const Scenario *scenario, const State *state, int side);
bool orders_judge_victory(const Scenario *scenario, State *state, Sink *sink);

static inline bool can_act(const State *state, int unit) {
    return (state->units[unit].marks & (ACTIVE | FINISHED | ROUTED)) == ACTIVE &&
           cell_of(state, unit) != NO_CELL;
}

static inline bool can_move(const State *state, int unit) {
    return can_act(state, unit) && !has_mark(state, unit, MOVED | FIRED);
}

// sending.c, acceptance.c and bounds.c
void orders_open_mail(const Scenario *scenario, State *state, int side, Sink *sink);
bool orders_are_same(const Scenario *scenario, const Order *a, const Order *b);
bool orders_is_triggered(const Scenario *scenario, const State *state, int side,
                         const Order *order);
void orders_delay(const Scenario *scenario, State *state, int commander, Order order, Sink *sink);
void orders_roll_for(const Scenario *scenario, State *state, int commander, int index, Sink *sink);
// False if no delayed order of the side is left to roll for.
bool orders_roll_next_delayed(const Scenario *scenario, State *state, int side, Sink *sink);
void orders_await_initiative(const Scenario *scenario, State *state, int commander, Sink *sink);
// Whether an enemy is that near to a unit of the line, leaving out those with certain marks.
bool orders_has_enemy_within(const Scenario *scenario, const State *state, int commander, int hexes,
                             int but_marks);
// Whether all the line's units are far enough from the enemy for a reserve.
bool orders_is_quiet(const Scenario *scenario, const State *state, int commander);
// Makes a defence of ground beyond the commander's range a move there first.
void orders_add_approach(const Scenario *scenario, const State *state, int commander, Cell start,
                         Order *order);
// The order as it binds now: a move that comes first is a move, and a pressed reserve a defence.
// A reserve has its post in `at`.
Order orders_in_effect(const Scenario *scenario, const State *state, int commander);
// Turns a move that has arrived, or an attack that has won, into what follows it.
void orders_review(const Scenario *scenario, State *state, int commander, Sink *sink);
// The order that binds a unit, or none.
Order orders_binding(const Scenario *scenario, const State *state, int unit);
bool orders_may_occupy(const Scenario *scenario, const State *state, int unit, const Order *order,
                       Cell cell, Sink *sink);
bool orders_within_bounds(const Scenario *scenario, const State *state, int unit,
                          const Order *order, Cell cell, Sink *sink);
bool orders_may_engage(const Scenario *scenario, const State *state, int unit, int target,
                       Sink *sink);
// How far a hex lies outside the ground of an order, in thousandths of a hex.
int orders_outside(const Scenario *scenario, const State *state, int commander, const Order *order,
                   Cell cell);
Measure orders_measure(const Scenario *scenario, const State *state, int commander,
                       const Order *order);

// reach.c, pace.c and move.c
enum { REACH_LIMIT = 3 * MOVE_LIMIT * (MOVE_LIMIT + 1) + 1 };

// Where a unit can get to. A stop is an index into `ways`, and stop 0 is where it stands.
typedef struct {
    int unit, count;
    Order order;
    int farthest; // from the hex of its order that it may end, or INT32_MAX
    Way ways[REACH_LIMIT];
} Reach;

void orders_reach(const Scenario *scenario, const State *state, int unit, bool bound, Reach *reach);
int orders_cost_of(const Scenario *scenario, const State *state, const Reach *reach, int stop);
bool orders_may_move(const Scenario *scenario, const State *state, int unit, Sink *sink);
// Whether an attack compels the unit to go forward.
bool orders_must_advance(const Scenario *scenario, const State *state, int unit,
                         const Order *order);
void orders_set_pace(const Scenario *scenario, const State *state, Reach *reach);
bool orders_keeps_pace(const Scenario *scenario, const State *state, const Reach *reach, Cell cell,
                       Sink *sink);
bool orders_may_stay(const Scenario *scenario, const State *state, int unit, Sink *sink);
bool orders_may_ride_to(const Scenario *scenario, const State *state, int commander, Cell cell,
                        Sink *sink);
// Moves the units that their owner has left standing under a move, or an attack that compels.
void orders_hurry_on(const Scenario *scenario, State *state, int commander, Sink *sink);
bool orders_may_end(const Scenario *scenario, const State *state, const Reach *reach, int stop,
                    Sink *sink);
// The legal end nearest to a hex; 0 if none is nearer than where it stands.
int orders_stop_nearest(const Scenario *scenario, const State *state, const Reach *reach,
                        Cell goal);
void orders_travel(const Scenario *scenario, State *state, const Reach *reach, int stop,
                   Sink *sink);

// fire.c, guns.c, shock.c, checks.c and retreat.c
bool orders_can_hit(const Scenario *scenario, const State *state, int unit, int target, Sink *sink);
int orders_fire_modifier(const Scenario *scenario, const State *state, int unit, int target,
                         Sink *sink);
void orders_shoot(const Scenario *scenario, State *state, int unit, int target, Sink *sink);
// The legal actions of one kind by a unit against the enemies within a range.
void orders_list_attacks(const Scenario *scenario, const State *state, int kind, int unit,
                         int range, ActionList *list);
bool orders_has_gun_targets(const Scenario *scenario, const State *state, int side);
// False once every declared shot has been fired.
bool orders_fire_next_gun(const Scenario *scenario, State *state, Sink *sink);
// The hex from which a shock would be fought, or NO_CELL.
Cell orders_closing_hex(const Scenario *scenario, const State *state, int unit, int target);
int orders_shock_modifier(const Scenario *scenario, const State *state, int unit, Cell from,
                          int target, Sink *sink);
void orders_owe_check(State *state, int index, int cause, int severity);
bool orders_await_check(const Scenario *scenario, State *state);
void orders_rout(const Scenario *scenario, State *state, int unit, Sink *sink);
// `away` is a hex to get away from, or NO_CELL.
void orders_retreat(const Scenario *scenario, State *state, int unit, int hexes, Cell away,
                    Sink *sink);

// staging.c, picture.c and offers.c
bool orders_stage(const Scenario *scenario, State *state, Action action, Text *why_not);
void orders_foresee(const Scenario *scenario, const State *before, State *after, Action action,
                    Sink *sink);
const char *orders_result(const Scenario *scenario, const State *before, const State *after,
                          Action action, Text *out);
bool orders_settled(const Scenario *scenario, const State *before, const State *state,
                    Action action);
void orders_draw_scene(Scene *scene);
void orders_offer(Scene *scene);

// The rulings that a user's own house rules can amend.
extern const Hook orders_shock_hook, orders_fire_hook, orders_order_hook;
