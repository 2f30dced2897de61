// The parts of the rulebook, a file each. A `corps_may_` function tells its sink why not.
#pragma once

#include "engine/points.h"
#include "rules/corps/state.h"

// vocabulary.c
extern const char *const corps_type_names[];
extern const char *const corps_ground_names[];
extern const char *const corps_edge_names[];
extern const char *const corps_odds_names[];
extern const char *const corps_result_names[];
extern const char *const corps_hours[];
extern const char *const corps_unit_marks[];
extern const char *const corps_track_marks[];
extern const ArgumentType corps_argument_hexes, corps_argument_any_hexes, corps_argument_corps,
    corps_argument_hand;
extern const ArgumentType *const corps_argument_types[];

// spots.c
// Puts one counter in a hex, or off the field. A line's head is moved with corps_set_line.
void corps_put(const Scenario *scenario, State *state, int unit, Cell to);
// Gives a head its line, or with IN_COLUMN takes it away. No counter moves but the head.
void corps_set_line(const Scenario *scenario, State *state, int head, Line line);
// What follows when combat units have come into a hex: leaders flee, and objectives change hands.
void corps_occupy(const Scenario *scenario, State *state, Cell cell, Sink *sink);
bool corps_has_room(const Scenario *scenario, const State *state, const Party *party, Cell cell);
// The enemy arms that bear on a hex, as HAS_FOOT and HAS_HORSE.
int corps_arms_beside(const Scenario *scenario, const State *state, Cell cell, int enemy);
// Whether an enemy is next to the unit or its line, other than across a river if `river_parts`.
bool corps_is_engaged(const Scenario *scenario, const State *state, int unit, bool river_parts);
bool corps_may_use(const Scenario *scenario, const State *state, int unit, int rule, Sink *sink);
int corps_strength_of(const Scenario *scenario, const State *state, const Party *party);

// stacks.c
// The head of the line that a counter belongs to, or NO_UNIT.
int corps_head_of(const Scenario *scenario, const State *state, int unit);
// The counters that move with this one: its line, its stack, or itself if it is detached.
void corps_party_of(const Scenario *scenario, const State *state, int unit, Party *party);
// The counter that stands for a party in actions.
int corps_lead_of(const Scenario *scenario, const State *state, const Party *party);
// Fills the party, and is true, if the unit is of the active side and stands for it.
bool corps_leads(const Scenario *scenario, const State *state, int unit, Party *party);
// Those with a mark that stand together with this unit: its line, or the others in its hex.
void corps_stack_of(const Scenario *scenario, const State *state, int unit, int mark, Party *party);
void corps_marked(const State *state, int mark, Party *party);
void corps_mark(State *state, const Party *party, int mark);
void corps_unmark_all(State *state, int marks);

// turn.c
extern const ActionKind corps_end;
void corps_begin_turn(const Scenario *scenario, State *state, Sink *sink);
void corps_roll_command(const Scenario *scenario, State *state, int die, Sink *sink);
void corps_roll_stragglers(const Scenario *scenario, State *state, int die, Sink *sink);
void corps_roll_reorganize(const Scenario *scenario, State *state, int die, Sink *sink);
void corps_clear_turn(State *state);

// command.c
void corps_bring_arrivals(const Scenario *scenario, State *state, Sink *sink);
// Marks those outside every radius.
void corps_check_radius(const Scenario *scenario, State *state);
int corps_initiative_of(const Scenario *scenario, const State *state, int unit);

// move.c, march.c
enum { MARCH_RADIUS = 24, REACH_LIMIT = 3 * MARCH_RADIUS * (MARCH_RADIUS + 1), BARRED = -1 };
typedef struct {
    int count;
    Cell cells[REACH_LIMIT];
    int costs[REACH_LIMIT];
} Reach;
extern const ActionKind corps_move, corps_detach;
// What the ground alone costs, or BARRED.
int corps_ground_cost(const Scenario *scenario, Cell from, int side, bool in_line);
int corps_step_cost(const Scenario *scenario, const State *state, Cell from, int side,
                    bool in_line);
int corps_points_left(const Scenario *scenario, const State *state, const Party *party);
bool corps_may_spend(const Scenario *scenario, const State *state, const Party *party, int cost,
                     Sink *sink);
// Pays for a move by choice, once it is made.
void corps_spend(const Scenario *scenario, State *state, const Party *party, int cost, Sink *sink);
// Stops a party that has come into a zone of influence.
void corps_heed_zone(const Scenario *scenario, State *state, const Party *party, Cell entered,
                     Sink *sink);
// For a column, or a line of one hex.
void corps_reach(const Scenario *scenario, const State *state, const Party *party, Reach *reach);
// For a party that may move at all. BARRED if the hex is not in its reach.
int corps_cost_to(const Scenario *scenario, const State *state, const Party *party, Cell to);

// track.c
extern const ActionKind corps_bivouac;
bool corps_has_track(const Scenario *scenario, int corps);
bool corps_counts_fatigue(const Scenario *scenario, int side);
// Both ignore what a scenario gives to an army that counts no fatigue.
int corps_fatigue_of(const Scenario *scenario, const State *state, int corps);
bool corps_is_in_bivouac(const Scenario *scenario, const State *state, int corps);
// Whether a unit's corps is up and about, so that it may move and fight.
bool corps_may_stir(const Scenario *scenario, const State *state, int unit, Sink *sink);
bool corps_is_demoralized(const Scenario *scenario, const State *state, int unit);
int corps_losses_of(const Scenario *scenario, const State *state, int corps);
// What its next forced march would add.
int corps_march_cost(const Scenario *scenario, const State *state, int corps);
void corps_note_move(const Scenario *scenario, State *state, int unit, Sink *sink);
void corps_note_loss(const Scenario *scenario, State *state, int unit, int increments, Sink *sink);
void corps_note_regain(const Scenario *scenario, State *state, int unit, Sink *sink);
void corps_rest(const Scenario *scenario, State *state, Sink *sink);
void corps_dawn(const Scenario *scenario, State *state, Sink *sink);
void corps_judge_morale(const Scenario *scenario, State *state, int corps, Sink *sink);

// line.c
enum { RING_LIMIT = 8 };
// The hexes around a line, clockwise from the left of its front; NO_CELL off the map.
typedef struct {
    int count, front_count;
    Cell cells[RING_LIMIT];
    int multiples[RING_LIMIT];
} Ring;
Line corps_line_of(const Scenario *scenario, const State *state, int head);
// Where any counter stands: the line that it belongs to, or its own hex in column.
Line corps_place_of(const Scenario *scenario, const State *state, int unit);
Ring corps_ring_of(const Scenario *scenario, Line line);
int corps_facing_hour(const Scenario *scenario, int front);
// IN_COLUMN if the hour is not that of a corner.
int corps_front_at(const Scenario *scenario, int hour);
// The line of two hexes that has this front, or IN_COLUMN's if they do not lie across it.
Line corps_line_across(const Scenario *scenario, Cell one, Cell other, int front);
// Whether a line may step over a side of one of its hexes, enemies apart.
bool corps_may_enter_in_line(const Scenario *scenario, Cell from, int side, Sink *sink);
bool corps_may_stand_in_line(const Scenario *scenario, const State *state, int head, Cell cell,
                             Sink *sink);
int corps_infantry_in(const Scenario *scenario, const State *state, const Party *party);
// Moves the party's counters with the line; `head` is among them.
void corps_shift_line(const Scenario *scenario, State *state, int head, const Party *party, Line to,
                      Sink *sink);
// Before a head is destroyed or runs: hands its line to infantry that stays, or breaks it up.
void corps_hand_over_line(const Scenario *scenario, State *state, int head, Sink *sink);
void corps_close_if_weak(const Scenario *scenario, State *state, int head, Sink *sink);

// drill.c
extern const ActionKind corps_deploy, corps_ploy, corps_extend, corps_close, corps_wheel;
// `move` for a line of two hexes.
bool corps_may_slide(const Scenario *scenario, const State *state, int head, Cell to, Sink *sink);
void corps_slide(const Scenario *scenario, State *state, int head, Cell to, Sink *sink);

// losses.c
void corps_lose(const Scenario *scenario, State *state, int index, int increments, int rule,
                Sink *sink);
void corps_share_losses(const Scenario *scenario, State *state, const Party *party, int increments,
                        int rule, Sink *sink);
// The highest roll that passes; `shift` is 1 for a winner and -1 for a loser.
int corps_morale_of(const Scenario *scenario, const State *state, int unit, int shift);

// bombard.c
extern const ActionKind corps_bombard;
bool corps_may_fight(const Scenario *scenario, const State *state, Sink *sink);
void corps_roll_guns(const Scenario *scenario, State *state, int die, Sink *sink);

// odds_table.c
// Fills a fight's hexes with the targets, and the other hexes of lines in them.
void corps_hexes_under_attack(const State *state, int targets, Cell hexes[FIGHT_HEXES]);
void corps_defenders_of(const Scenario *scenario, const State *state, const Cell hexes[FIGHT_HEXES],
                        int side, Party *defenders);
// Whether a unit bears on any of the hexes that the enemy holds.
bool corps_bears_on(const Scenario *scenario, const State *state, int unit,
                    const Cell hexes[FIGHT_HEXES]);
int corps_assault_result(const Scenario *scenario, const Ruling *assault, int die, Sink *sink);
// What defenders of this strength lose if the assault shatters them.
int corps_shattered_loss(const Scenario *scenario, const Ruling *assault, int strength);
// By the user's own house rules.
bool corps_assault_is_allowed(const Scenario *scenario, const State *state, const Party *attackers,
                              int targets, Sink *sink);
Ruling corps_rule_assault(const Scenario *scenario, const State *state, const Party *attackers,
                          const Cell hexes[FIGHT_HEXES], Sink *sink);

// attack.c
extern const ActionKind corps_commit, corps_attack, corps_assault;
bool corps_may_join(const Scenario *scenario, const State *state, int unit, int targets,
                    Sink *sink);
// Everyone who can join an assault on the targets.
void corps_all_attackers(const Scenario *scenario, const State *state, int targets,
                         Party *attackers);
// The sets of hexes that a line could attack, at most five.
int corps_line_targets(const Scenario *scenario, const State *state, int head,
                       int targets[RING_LIMIT]);
// What is left of the hexes that a line's guns have bound it to assault.
int corps_pledge_of(const State *state, int head);
// A two-hex line that its guns have bound to an assault which it can still make, or NO_UNIT.
int corps_pledged_line(const Scenario *scenario, const State *state);

// fight.c
void corps_begin_fight(const Scenario *scenario, State *state, const Party *attackers, int targets,
                       Sink *sink);
void corps_call_for_roll(const Scenario *scenario, State *state, Sink *sink);
void corps_roll_assault(const Scenario *scenario, State *state, int die, Sink *sink);
void corps_roll_stand(const Scenario *scenario, State *state, int die, Sink *sink);
// Carries the assault on to its next roll or choice, or to its end.
void corps_continue_fight(const Scenario *scenario, State *state, Sink *sink);
void corps_clear_fight(State *state);

// renewal.c
extern const ActionKind corps_renew;
// Whether any foot or horse of the assault still bear on the enemy in these hexes.
bool corps_can_go_on(const Scenario *scenario, const State *state, const Cell hexes[FIGHT_HEXES]);
// Calls for the next roll, or first for the choice of a target.
void corps_begin_renewal(const Scenario *scenario, State *state, Sink *sink);

// retreat.c
extern const ActionKind corps_retreat, corps_hold;
// True if the owner has a choice to make.
bool corps_begin_retreat(const Scenario *scenario, State *state, int unit, Sink *sink);

// advance.c
extern const ActionKind corps_advance, corps_stay, corps_leave;
// True if there is a roll or a choice to make.
bool corps_begin_advance(const Scenario *scenario, State *state, Sink *sink);
void corps_roll_advance(const Scenario *scenario, State *state, int die, Sink *sink);

// victory.c
Score corps_score(const Scenario *scenario, const State *state, int side);
int corps_points(const Scenario *scenario, const State *state, int side);
// Whether it has ended the game.
bool corps_judge_victory(const Scenario *scenario, State *state, bool last, Sink *sink);

// armies.c
extern const FieldKind corps_field_text; // only for a form, since such a field reads itself
extern const Field corps_list_fields[];
void corps_read_list(const FieldSource *source, const Node *list);
json_t *corps_write_list(const FieldOwner *owner);
// Gives each counter its corps and division, once the terms have been read.
void corps_organize(const Scenario *scenario, Setup *setup, const Node *root, Reader *reader);
int corps_full_strength(const Scenario *scenario, int corps);
int corps_demoralization_level(const Scenario *scenario, int corps);

// fields.c, unit.c
extern const Field corps_terms[], corps_objective_fields[], corps_state_fields[];
extern const Field corps_unit_fields[], corps_counter_fields[];

// figures.c, setup.c, deployment.c, invariants.c
void corps_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics);
bool corps_read_setup(Scenario *scenario, const Node *root, Reader *reader);
void corps_complete(const Scenario *scenario, State *state, const Node *root, Reader *reader);
const char *corps_check_invariants(const Scenario *scenario, const State *state);

// staging.c
bool corps_stage(const Scenario *scenario, State *state, Action action, Text *why_not);
const char *corps_result(const Scenario *scenario, const State *before, const State *after,
                         Action action, Text *out);

// picture.c, offers.c
void corps_keep_north_up(const Scenario *scenario, json_t *board);
void corps_draw_scene(Scene *scene);
// NULL where the step's own prompt will do.
const char *corps_prompt(Scene *scene);
void corps_offer(Scene *scene);

// The rulings that a user's own house rules can amend.
extern const Hook corps_assault_hook, corps_bombard_hook;
