// What the parts of `areas` ask of each other, in the order of the rulebook.
#pragma once

#include "engine/action_rules.h"
#include "engine/points.h"
#include "engine/ruling.h"
#include "rules/areas/state.h"

typedef void Roll(const Scenario *scenario, State *state, int die, Sink *sink);

// field.c
typedef struct {
    int units, effective, foot, strength;
} Muster;

Muster areas_muster(const Scenario *scenario, const State *state, int area, int side);
// NO_AREA takes it off the map.
void areas_put(const Scenario *scenario, State *state, int unit, int area);
void areas_weaken(const Scenario *scenario, State *state, int unit, int rule, Sink *sink);

// turn.c, supply.c, victory.c
extern const ActionRules areas_end;
void areas_begin_turn(const Scenario *scenario, State *state, Sink *sink);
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
int areas_strength_lost(const Scenario *scenario, const State *state, int side);
Score areas_score(const Scenario *scenario, const State *state, int side);
int areas_points(const Scenario *scenario, const State *state, int side);
// Ends the game if an army is gone, or if this was the last turn.
bool areas_judge_victory(const Scenario *scenario, State *state, bool last_turn, Sink *sink);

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
    int16_t areas[AREA_LIMIT]; // those that it can reach, from its own on
    int16_t used[AREA_LIMIT];  // MOVE_LIMIT for the others
    int16_t from[AREA_LIMIT];
} Reach;

extern const ActionRules areas_with, areas_move, areas_probe, areas_meet, areas_pass;
bool areas_may_join(const Scenario *scenario, const State *state, int unit, Sink *sink);
// Whether the piece has the movement points to enter the area, having used so many.
bool areas_can_pay(const Scenario *scenario, int unit, int used, int area);
void areas_carry_group(const Scenario *scenario, State *state, int from, int to, Sink *sink);
void areas_drop_group(State *state);
void areas_reach(const Scenario *scenario, const State *state, int unit, Reach *reach);
int areas_first_step(const Reach *reach, int area);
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
    int area, attacker;
    Post attack[RESERVE + 1], defense[RESERVE + 1];
} Board;

Board areas_board(const Scenario *scenario, const State *state);
// Positions of the attacker, given as bits, as they would close if all their pieces stood in one.
Post areas_as_one(const Board *board, int positions);
void areas_tell_density(const Board *board, Sink *sink);

// battle.c, placing.c, orders.c, fire.c, combat.c, withdraw.c
extern const ActionRules areas_attack, areas_press, areas_break_off, areas_place, areas_ready,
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
extern const ActionRules areas_mark, areas_coordinate;
// All of the side's markers in the area together.
int areas_markers_in(const Scenario *scenario, const State *state, int area, int side);
void areas_place_arrow(const Scenario *scenario, State *state, int from, int to, Sink *sink);
// Removes the markers whose area is no longer shared, or whose owner has no effective unit there.
void areas_sweep_markers(const Scenario *scenario, State *state, int area, Sink *sink);
void areas_lift_markers(const Scenario *scenario, State *state, Sink *sink);
void areas_settle_line(const Scenario *scenario, State *state, Sink *sink);
bool areas_line_has_shape(const Scenario *scenario, const State *state);
bool areas_check_not_mounted(const State *state, Sink *sink);
bool areas_may_mark(const Scenario *scenario, const State *state);
bool areas_parse_marks(const Scenario *scenario, char *rest, ActionList *steps, Text *why);
void areas_format_marks(const Scenario *scenario, Action action, Text *out);
int areas_coordination_modifier(const Board *board, int positions, int target, Sink *sink);
Roll areas_roll_coordination;

// play.c
Actor areas_to_move(const Scenario *scenario, const State *state);
void areas_list_actions(const Scenario *scenario, const State *state, ActionList *list);
bool areas_check(const Scenario *scenario, const State *state, Action action, Sink *sink);
void areas_list_if_legal(const Scenario *scenario, const State *state, Action action,
                         ActionList *list);
void areas_apply(const Scenario *scenario, State *state, Action action, Sink *sink);
void areas_tell_die(int rule, int die, int modifier, bool told, Sink *sink);

// vocabulary.c
extern const char *const areas_type_names[],
    *const areas_ground_names[],
        *const areas_edge_names[], *const areas_position_names[],
                                       *const areas_order_names[],
                                           *const areas_marker_names[],
                                               *const areas_mark_names[], *const areas_step_names[];
extern const ArgumentType *const areas_argument_types[], areas_argument_pair;
bool areas_parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                 Text *why);
void areas_format(const Scenario *scenario, const State *state, Action action, Text *out);

// setup.c, figures.c, position_read.c, position_write.c, invariants.c
bool areas_read_setup(Scenario *scenario, const Node *root, Reader *reader);
void areas_write_setup(const Scenario *scenario, json_t *root);
void areas_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics);
void areas_read_state(const Scenario *scenario, const Node *root, State *state, Reader *reader);
void areas_write_state(const Scenario *scenario, const State *state, json_t *units, json_t *rest);
const char *areas_check_invariants(const Scenario *scenario, const State *state);

// preview.c
void areas_preview_round(const Scenario *scenario, const State *state, Sink *sink);

// staging.c
bool areas_stage(const Scenario *scenario, State *state, Action action, Text *why_not);
void areas_foresee(const Scenario *scenario, const State *before, State *after, Action action,
                   Sink *sink);
bool areas_settled(const State *state);
const char *areas_result(const Scenario *scenario, const State *before, const State *after,
                         Action action, Text *out);

// picture.c, offers.c
void areas_draw_scene(const Scenario *scenario, const State *view, Viewer viewer,
                      const ActionList *legal, Scene *scene);
void areas_prompt(const Scenario *scenario, const State *view, Text *out);
void areas_offer(const Scenario *scenario, const State *view, const ActionList *legal,
                 Scene *scene);

// The rulings that a user's own house rules can amend.
extern const Hook areas_combat_hook, areas_fire_hook, areas_coordination_hook, areas_cavalry_hook,
    areas_attack_hook;
