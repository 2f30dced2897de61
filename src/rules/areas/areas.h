// What the parts of `areas` ask of each other, in the order of the rulebook.
#pragma once

#include "board/flood.h"
#include "engine/objectives.h"
#include "engine/points.h"
#include "engine/ruling.h"
#include "rules/areas/state.h"

typedef void Roll(const Scenario *scenario, State *state, int die, Sink *sink);

// pieces.c
// One side's troops in one area.
typedef struct {
    int units, effective, foot, strength;
} Force;

Force areas_force(const Scenario *scenario, const State *state, int area, int side);
// NO_AREA takes it off the map.
void areas_put(const Scenario *scenario, State *state, int unit, int area);
void areas_weaken(const Scenario *scenario, State *state, int unit, int rule, Sink *sink);

// turn.c, supply.c, victory.c
extern const ActionKind areas_end;
void areas_begin_turn(const Scenario *scenario, State *state, Sink *sink);
void areas_tell_die(int rule, int die, int modifier, bool succeeds, Sink *sink);
// What to take hidden pieces for, in tracing a line of communication.
typedef enum { AT_BEST, AT_WORST } Guess;
// Sets for each area whether the enemy closes it to the side's lines.
void areas_find_blocks(const Scenario *scenario, const State *state, int side, Guess guess,
                       bool *blocked);
// Sets for each area whether a force of the side there would have a line of communication.
void areas_trace_past(const Scenario *scenario, const State *state, int side, const bool *blocked,
                      bool *linked);
void areas_trace_lines(const Scenario *scenario, const State *state, int side, Guess guess,
                       bool *linked);
// Whether a line of the side that is to end its turn depends on what hidden pieces are.
bool areas_lines_in_doubt(const Scenario *scenario, const State *view);
void areas_supply_and_rest(const Scenario *scenario, State *state, Sink *sink);
void areas_take_key_areas(const Scenario *scenario, State *state, Sink *sink);
Actor areas_holder(const Scenario *scenario, const State *state, const Objective *objective);
int areas_strength_lost(const Scenario *scenario, const State *state, int side);
Score areas_score(const Scenario *scenario, const State *state, int side);
int areas_points(const Scenario *scenario, const State *state, int side);
// Ends the game if an army is gone, or if this was the last turn.
bool areas_judge_victory(const Scenario *scenario, State *state, bool time_is_up, Sink *sink);

// secrets.c
// Shows the side's pieces in the area that have all of `marks`, and removes the dummies among them.
void areas_show(const Scenario *scenario, State *state, int area, int side, int marks, Sink *sink);
void areas_mingle(const Scenario *scenario, State *state, int area, int side);
Secrecy areas_secrecy(const Scenario *scenario, const State *state, Action action);
void areas_conceal(const Scenario *scenario, State *state, Viewer viewer);
void areas_redeal(const Scenario *scenario, State *view, Random *random);
bool areas_is_veiled(const State *view, int area);
bool areas_depends_on_secrets(const Scenario *scenario, const State *view, Action action);

// move.c, reach.c, cavalry.c
// How a piece gets to each area in what is left of its move.
typedef struct {
    int count;
    Way ways[AREA_LIMIT];       // from its own area on; a cost includes the points already used
    uint16_t slots[AREA_LIMIT]; // by area: one more than the index of its way, or 0
} Reach;

extern const ActionKind areas_with, areas_move, areas_march, areas_probe, areas_meet, areas_pass;
bool areas_may_join(const Scenario *scenario, const State *state, int unit, Sink *sink);
void areas_carry_group(const Scenario *scenario, State *state, int from, int to, Sink *sink);
void areas_drop_group(State *state);
void areas_reach(const Scenario *scenario, const State *state, int unit, Reach *reach);
// The area that a way enters first.
int areas_first_step(const Reach *reach, int way);
// For a command that names several pieces: all but the last go `with` that one.
void areas_expand_group(const Scenario *scenario, const State *state, const ActionList *typed,
                        ActionList *steps);
bool areas_rides_through(const Scenario *scenario, const State *state, int unit);
void areas_begin_ride(const Scenario *scenario, State *state, Ride ride, Sink *sink);
int areas_cavalry_strength(const Scenario *scenario, const State *state, int side);
int areas_cavalry_modifier(const Scenario *scenario, const State *state, Sink *sink);
Roll areas_roll_cavalry;

// board.c
// One side's pieces in one position. The weights are in hundredths.
typedef struct {
    int units, effective, strength, fire, combat;
    int whole_combat;               // before extra strength counts for less
    int best_offense, best_defense; // officers, or NO_UNIT
    bool crossed, commander;
} Post;

typedef struct {
    const Scenario *scenario;
    const Unit *units;
    int area, attacker;
    Post attack[RESERVE + 1], defense[RESERVE + 1];
} Board;

Board areas_board(const Scenario *scenario, const State *state);
// Positions of the attacker, given as bits, as they would close if all their pieces stood in one.
Post areas_as_one(const Board *board, int positions);
void areas_tell_density(const Board *board, Sink *sink);

// battle.c, placing.c, orders.c, fire.c, combat.c, withdraw.c
extern const ActionKind areas_attack, areas_press, areas_break_off, areas_place, areas_ready,
    areas_order, areas_fight, areas_stand, areas_withdraw;
void areas_open_round(const Scenario *scenario, State *state, Sink *sink);
// Finds the next die of the round, from the step and position in the state, or ends the round.
void areas_go_on_fighting(const Scenario *scenario, State *state, Sink *sink);
bool areas_has_die_due(const Board *board, const Battle *battle, int step, int position);
void areas_end_battle(const Scenario *scenario, State *state, Sink *sink);
void areas_clear_battle(const Scenario *scenario, State *state);
void areas_deploy(const Scenario *scenario, State *state, int side);
bool areas_is_pinned(const Battle *battle, int position);
bool areas_has_line(const Post *posts);
bool areas_has_effective_line(const Post *posts);
bool areas_may_target(const Board *board, int position, int target);
bool areas_check_target(const Board *board, int position, int target, Sink *sink);
int areas_usual_target(const Board *board, int position);
void areas_give_usual_orders(const Scenario *scenario, State *state);
// The position that this one of the defender's fires at, or NO_POSITION.
int areas_defensive_target(const Board *board, const Battle *battle, int position);
int areas_fire_modifier(const Board *board, bool attacking, int position, int order, Sink *sink);
int areas_fire_loss(const Scenario *scenario, int weight, int total);
typedef struct {
    int positions; // as bits
    int order, target;
    bool piecemeal; // another attack on the target comes before it
} Attack;

// The close combat that the position has a part in.
Attack areas_attack_of(const Board *board, const Battle *battle, int position);
Ruling areas_rule_combat(const Board *board, Attack attack, Sink *sink);
int areas_combat_row(const Setup *setup, const Ruling *combat, int die, Sink *sink);
int areas_attacker_loss(const Setup *setup, int row, int order);
void areas_hit(const Scenario *scenario, State *state, int side, int positions, int loss, int rule,
               Sink *sink);
void areas_drive_in(const Scenario *scenario, State *state, int position, Sink *sink);
bool areas_is_beaten(const Scenario *scenario, const State *state);
bool areas_is_way_out(const State *state, const Border *border, int side);
bool areas_can_withdraw_over(const Scenario *scenario, const State *state, const Border *border);
bool areas_may_withdraw(const Scenario *scenario, const State *state);
void areas_surrender(const Scenario *scenario, State *state, int rule, Sink *sink);
Roll areas_roll_fire, areas_roll_combat;

// markers.c, marking.c, coordination.c
extern const ActionKind areas_mark, areas_coordinate;
// All of the side's markers in the area together.
int areas_markers_in(const Scenario *scenario, const State *state, int area, int side);
void areas_place_arrow(const Scenario *scenario, State *state, int from, int to, Sink *sink);
// Removes the markers whose area is no longer shared, or whose owner has no effective unit there.
void areas_sweep_markers(const Scenario *scenario, State *state, int area, Sink *sink);
void areas_lift_markers(const Scenario *scenario, State *state, Sink *sink);
void areas_settle_line(const Scenario *scenario, State *state, Sink *sink);
bool areas_line_has_shape(const Scenario *scenario, const State *state);
bool areas_may_mark(const Scenario *scenario, const State *state);
int areas_coordination_modifier(const Board *board, int positions, int target, Sink *sink);
Roll areas_roll_coordination;

// vocabulary.c
extern const char *const areas_type_names[];
extern const char *const areas_ground_names[];
extern const char *const areas_edge_names[];
extern const char *const areas_position_names[];
extern const char *const areas_order_names[];
extern const char *const areas_marker_names[];
extern const char *const areas_mark_names[];
extern const ArgumentType *const areas_argument_types[];
extern const ArgumentType areas_argument_position, areas_argument_pair, areas_argument_order;

// setup.c, figures.c, unit_fields.c, battle_fields.c, fields.c, opening.c, invariants.c
enum { COUNT_LIMIT = 1000000 };
enum { UNSTATED = -1 }; // an order or a target that a file leaves to its default

extern const Field areas_terms[], areas_objective_fields[], areas_unit_fields[],
    areas_state_fields[];
bool areas_read_setup(Scenario *scenario, const Node *root, Reader *reader);
void areas_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics);
void areas_complete_unit(const Scenario *scenario, State *state, int piece, const Node *node,
                         Reader *reader);
// The `battle` or the `markers`, which stand under `state` or at the top of the file.
const Node *areas_top_or_state(const Node *root, const char *key);
void areas_read_battle(const FieldSource *source, const Node *node);
json_t *areas_write_battle(const FieldOwner *owner);
void areas_read_markers(const FieldSource *source, const Node *node);
json_t *areas_write_markers(const FieldOwner *owner);
void areas_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader);
const char *areas_check_invariants(const Scenario *scenario, const State *state);

// preview.c
void areas_preview_round(const Scenario *scenario, const State *state, Sink *sink);

// staging.c
bool areas_stage(const Scenario *scenario, State *state, Action action, Text *why_not);
void areas_foresee(const Scenario *scenario, const State *before, State *after, Action action,
                   Sink *sink);
bool areas_settled(const Scenario *scenario, const State *before, const State *state,
                   Action action);
bool areas_settled_ahead(const Scenario *scenario, const State *before, const State *state,
                         Action action);
const char *areas_result(const Scenario *scenario, const State *before, const State *after,
                         Action action, Text *out);

// picture.c, offers.c
void areas_draw_scene(Scene *scene);
void areas_offer(Scene *scene);

// The rulings that a user's own house rules can amend.
extern const Hook areas_combat_hook, areas_fire_hook, areas_coordination_hook, areas_cavalry_hook,
    areas_attack_hook;
