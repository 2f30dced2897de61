// The parts of the rulebook, a file each. A `cards_may_` function tells its sink why not.
#pragma once

#include "rules/cards/state.h"

// vocabulary.c
typedef struct {
    const char *title;
    int rule;
    unsigned sections, types; // as bits: where, and what, it can order
} CardKind;
extern const CardKind cards_kinds[CARD_COUNT];
extern const char *const cards_type_names[];
extern const char *const cards_face_names[];
extern const char *const cards_ground_names[];
extern const char *const cards_edge_names[];
extern const char *const cards_card_names[];
extern const ArgumentType cards_argument_card, cards_argument_face, cards_argument_section;
extern const ArgumentType *const cards_argument_types[];

// spots.c
// Puts one piece in a hex, or off the field.
void cards_put(const Scenario *scenario, State *state, int piece, Cell to);
// The general who is with this unit, or NO_PIECE.
int cards_general_with(const Scenario *scenario, const State *state, int piece);
// Whether a piece, with or without a general, could stand there.
bool cards_has_room(const Scenario *scenario, const State *state, int piece, bool escorted,
                    Cell to);
void cards_add_fieldwork(const Scenario *scenario, State *state, Cell cell, int side);
bool cards_is_home(const Scenario *scenario, int side, Cell cell);
// Whether a hexside lies within 60 degrees of an hour.
bool cards_side_points(const Scenario *scenario, int side, int hour);
// The closest of a side's units, or NO_PIECE.
int cards_nearest_unit(const Scenario *scenario, const State *state, Cell from, int side);
bool cards_may_use(const Scenario *scenario, const State *state, int piece, int rule, Sink *sink);

// deck.c
extern const ActionKind cards_draw;
int cards_count(const uint8_t pile[CARD_COUNT]);
// The side whose hand is short, or ACTOR_NOBODY.
int cards_drawing_side(const Scenario *scenario, const State *state);
// Goes to the draw, or straight to the next play if both hands are full.
void cards_begin_drawing(const Scenario *scenario, State *state, Sink *sink);
void cards_conceal(const Scenario *scenario, State *state, Viewer viewer);
void cards_redeal(const Scenario *scenario, State *view, Random *random);

// turn.c
extern const ActionKind cards_play, cards_discard, cards_end;
// The card whose effect the active side would get by playing this one.
int cards_effect_of(const State *state, int card);
void cards_end_turn(const Scenario *scenario, State *state, Sink *sink);
// Goes on once a battle or a special card has run its course.
void cards_resume(const Scenario *scenario, State *state, Sink *sink);
void cards_clear_orders(State *state);

// orders.c
extern const ActionKind cards_section, cards_order, cards_done;
// Whether the card applies to the piece, however many it orders.
bool cards_applies(const Scenario *scenario, const State *state, int card, int piece);
bool cards_may_order(const Scenario *scenario, const State *state, int piece, Sink *sink);
void cards_begin_orders(const Scenario *scenario, State *state, Sink *sink);

// move.c
enum { REACH_LIMIT = 3 * MOVE_LIMIT * (MOVE_LIMIT + 1) };
typedef struct {
    int count;
    Cell cells[REACH_LIMIT];
} Reach;
extern const ActionKind cards_move;
bool cards_may_move(const Scenario *scenario, const State *state, int piece, Sink *sink);
void cards_reach(const Scenario *scenario, const State *state, int piece, Reach *reach);
// The move itself, without what follows from it.
void cards_take_step(const Scenario *scenario, State *state, int piece, Cell to, Sink *sink);

// sight.c
// The first hex that blocks the line, or NO_CELL. The two are at most SIGHT_LIMIT apart.
Cell cards_obstacle(const Scenario *scenario, const State *state, Cell from, Cell to);

// dice.c
// The dice of a battle from a hex, with all modifiers; 0 beyond range, and sight is not checked.
int cards_dice(const Scenario *scenario, const State *state, int attacker, Cell from, int target,
               Sink *sink);
Ruling cards_rule_battle(const Scenario *scenario, const State *state, int attacker, Cell from,
                         int target, Sink *sink);
int cards_range_of(const Scenario *scenario, int attacker, Cell from);

// battle.c
extern const ActionKind cards_battle;
bool cards_may_battle(const Scenario *scenario, const State *state, int attacker, Sink *sink);
// The dice against the target, or 0 if it cannot be attacked.
int cards_aim(const Scenario *scenario, const State *state, int attacker, int target, Sink *sink);
bool cards_hits(int face, int type);
void cards_finish_battle(const Scenario *scenario, State *state, const Frame *roll, Sink *sink);

// roll.c
extern const ActionKind cards_roll;

// retreat.c
extern const ActionKind cards_retreat;
// The free hexes toward home; there are three at most.
int cards_ways_back(const Scenario *scenario, const State *state, int piece, Cell ways[HEX_SIDES]);
// Obeys the flags until they are done or the owner has a choice.
void cards_drive_back(const Scenario *scenario, State *state, int piece, int flags, Sink *sink);

// enfilade.c
extern const ActionKind cards_face;
bool cards_has_facing(const Scenario *scenario, int piece);
bool cards_is_flank(const Scenario *scenario, const State *state, int target, Cell from);
// The line of an attack, and the front arc of a target that has one.
Measure cards_measure_attack(const Scenario *scenario, const State *state, Cell from, int target);
int cards_hour_toward(const Scenario *scenario, Cell from, Cell to);
int cards_default_facing(const Scenario *scenario, const State *state, int unit);
void cards_face_target(const Scenario *scenario, State *state, int unit, int target, Sink *sink);
// Turns an ordered unit to the nearest enemy, unless a battle or its owner has set its facing.
void cards_face_by_default(const Scenario *scenario, State *state, int unit, Sink *sink);

// specials.c
extern const ActionKind cards_rally, cards_reinforce, cards_shoot, cards_send, cards_withdraw;
void cards_dig(const Scenario *scenario, State *state, int unit, Sink *sink);
void cards_finish_rally(const Scenario *scenario, State *state, const Frame *roll, Sink *sink);
void cards_finish_shot(const Scenario *scenario, State *state, const Frame *roll, Sink *sink);
int cards_next_reinforcement(const Scenario *scenario, const State *state);

// victory.c
void cards_lose_figures(const Scenario *scenario, State *state, int piece, int count, Sink *sink);
// Whether a hex is an objective that counts for the side.
bool cards_scores(const Scenario *scenario, Cell cell, int side);
Actor cards_holder(const Scenario *scenario, const State *state, const Objective *objective);
int cards_flags(const Scenario *scenario, const State *state, int side);
// Moves a piece, with its general if escorted, and tells of objectives taken or given up.
void cards_march(const Scenario *scenario, State *state, int piece, bool escorted, Cell to,
                 Sink *sink);
// Whether it has ended the game.
bool cards_judge_victory(const Scenario *scenario, State *state, Sink *sink);
void cards_judge_time(const Scenario *scenario, State *state, Sink *sink);

// fields.c
extern const Field cards_terms[], cards_objective_fields[], cards_unit_fields[],
    cards_state_fields[];
void cards_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader);

// figures.c, setup.c, invariants.c
void cards_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics);
bool cards_read_setup(Scenario *scenario, const Node *root, Reader *reader);
// The distance of each dividing line from its own side of the map, in half columns.
int cards_wing_width(const Scenario *scenario);
const char *cards_check_invariants(const Scenario *scenario, const State *state);

// staging.c
bool cards_stage(const Scenario *scenario, State *state, Action action, Text *why_not);
const char *cards_result(const Scenario *scenario, const State *before, const State *after,
                         Action action, Text *out);

// picture.c, offers.c
void cards_draw_sections(const Scenario *scenario, json_t *board);
void cards_draw_scene(Scene *scene);
// NULL where the step's own prompt will do.
const char *cards_prompt(Scene *scene);
void cards_offer(Scene *scene);

// The rulings that a user's own house rules can amend.
extern const Hook cards_battle_hook;
