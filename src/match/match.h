// One game with its history: steps, log and undo.
#pragma once

#include "engine/command.h"
#include "match/log.h"
#include "match/seal.h"

typedef struct {
    Actor actor;   // ACTOR_NOBODY for the umpire
    Action action; // not known for a step that could not be replayed
    char *text;
    State *position; // that the umpire has corrected it to, or NULL
    size_t log_end;
    size_t size_so_far; // at most, of the steps up to this one in a record
    Secrecy secrecy;
    bool chained;      // it belongs to the same command as the step before
    bool irreversible; // a roll, a draw or a reveal
} Step;

typedef enum { DICE_SEEDED, DICE_MANUAL, DICE_SEALED } Dice;
extern const char *const dice_names[];

typedef struct {
    uint64_t seed;
    Dice dice;
    Seal seal, commitment;                    // in place of the seed, for sealed dice
    bool awaits_nonces;                       // nothing happens until each person has given one
    char players[SIDE_COUNT][WORD_LIMIT + 1]; // their names; empty for a person
} MatchOptions;

typedef struct {
    const Scenario *scenario;
    Scenario *owned; // the same, unless it is borrowed
    MatchOptions options;
    State *state;
    Step *steps;
    size_t step_count, step_capacity;
    uint64_t taken[ACTOR_NOBODY + 1]; // steps by each actor, which index their random streams
    Actor resigned;
    Seal stirred;
    bool nonces[SIDE_COUNT];
    Log log;
    // A record that these rules do not reproduce has a gap in its history: the state is unknown
    // after step `gap_start`, until it is `resumed` at step `gap_end`.
    State *resumed;
    size_t gap_start, gap_end;
} Match;

// Takes over the scenario, also on failure. Nothing has been dealt until match_roll.
Match *match_new(Scenario *scenario, MatchOptions options);
Match *match_new_borrowing(const Scenario *scenario, MatchOptions options);
void match_free(Match *match);

static inline bool match_is_human(const Match *match, int side) {
    return match->options.players[side][0] == '\0';
}

static inline const char *match_player(const Match *match, int side) {
    return match_is_human(match, side) ? "human" : match->options.players[side];
}

// As the rules say, unless a side has resigned.
Actor match_mover(const Match *match);
Actor match_winner(const Match *match);
bool match_awaits_nonces(const Match *match);

// Plays the chance steps that are due, unless the dice are manual.
bool match_roll(Match *match);
// Applies all of a command or none of it, and then rolls.
bool match_act(Match *match, const char *text, Refusal *refusal);
// The stream for whoever is to move.
Random match_random(const Match *match);

// umpire.c. None of these can be undone.
bool match_correct(Match *match, const State *position, const char *note, Refusal *refusal);
// Tells both sides that somebody has looked at their secrets.
bool match_inspect(Match *match, Refusal *refusal);
bool match_resign(Match *match, int side, Refusal *refusal);
bool match_add_nonce(Match *match, int side, const char *nonce, Refusal *refusal);
// Gives effect to such a step. False if it is none.
bool match_enact(Match *match, const Step *step);

// Takes back the last command. A side may take back only its own; the umpire, anyone's.
bool match_can_undo(const Match *match, Viewer asker, Refusal *refusal);
bool match_undo(Match *match, Viewer asker, Refusal *refusal);

// The state after `steps` steps, or the last known one before it.
void match_state_at(const Match *match, size_t steps, State *state);
size_t match_log_end(const Match *match, size_t steps);

// knowledge.c. Even the number of steps, and whether a die is due, can give a secret away.
// The umpire once the game is over, since nothing is secret then.
Viewer match_viewer(const Match *match, Viewer viewer);
// Who is to move, as far as the viewer can tell.
Actor match_mover_seen_by(const Match *match, Viewer viewer);
// The same, but a roll or a draw that is one side's secret counts as that side's move.
Actor match_decider_seen_by(const Match *match, Viewer viewer);
// How many steps the viewer has had word of.
size_t match_sequence(const Match *match, Viewer viewer);
// How many steps had been taken when the viewer had had word of so many. False if he has not.
bool match_steps_at(const Match *match, Viewer viewer, size_t sequence, size_t *steps);
// How many steps there were before the last command that the viewer has read a line of.
size_t match_latest_news(const Match *match, Viewer viewer);
// How many there were after a side's last decision, and the rolls that followed it.
size_t match_last_moved(const Match *match, Actor side);

// For records: what the seed gives for the chance step that is due; one checked step, with no
// rolling after it; a step that is only remembered; and a return to an earlier step.
bool match_seeded_outcome(const Match *match, Action *outcome);
bool match_apply(Match *match, Action action, bool chained);
bool match_remember(Match *match, Step step, const char *text);
void match_rewind(Match *match, size_t steps);
