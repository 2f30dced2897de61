// One game with its history: steps, log and undo.
#pragma once

#include "game/command.h"
#include "game/journal.h"
#include "players/player.h"

typedef struct {
    Actor actor;
    Action action; // not known for a step that could not be replayed
    char *text;
    size_t log_end;
    Secrecy secrecy;
    bool chained;      // it belongs to the same command as the step before
    bool irreversible; // a roll, a draw or a reveal
} Step;

typedef struct {
    uint64_t seed;
    bool manual_dice;
    Player players[SIDE_COUNT];
} MatchOptions;

typedef struct {
    const Scenario *scenario;
    Scenario *owned; // the same, unless it is borrowed
    MatchOptions options;
    State *state;
    Step *steps;
    size_t step_count, step_capacity;
    uint64_t taken[ACTOR_COUNT]; // steps by each actor, which index their random streams
    Journal log;
    Desk desk; // of its computer players
    // A record that these rules do not reproduce has a gap in its history: the state is unknown
    // after step `gap_start`, until it is `resumed` at step `gap_end`.
    State *resumed;
    size_t gap_start, gap_end;
} Match;

// Takes over the scenario, also on failure. Nothing has been dealt until match_roll.
Match *match_new(Scenario *scenario, MatchOptions options);
Match *match_new_borrowing(const Scenario *scenario, MatchOptions options);
void match_free(Match *match);

// Plays the chance steps that are due, unless the dice are manual.
bool match_roll(Match *match);
// Applies all of a command or none of it, and then rolls.
bool match_act(Match *match, const char *text, Refusal *refusal);
// Has a computer player make the next decision for the side to move.
bool match_decide(Match *match, Player player, const SandtableHost *host, Refusal *refusal);

// Takes back the last command. A side may take back only its own; the umpire, anyone's.
bool match_can_undo(const Match *match, Viewer asker, Refusal *refusal);
bool match_undo(Match *match, Viewer asker, Refusal *refusal);

// The state after `steps` steps, or the last known one before it.
void match_state_at(const Match *match, size_t steps, State *state);
size_t match_log_end(const Match *match, size_t steps);
// How many steps the viewer has had word of.
size_t match_sequence(const Match *match, Viewer viewer);

// For records: what the seed gives for the chance step that is due; one checked step, with no
// rolling after it; a step that is only remembered; and a return to an earlier step.
bool match_seeded_outcome(const Match *match, Action *outcome);
bool match_apply(Match *match, Action action, bool chained);
bool match_remember(Match *match, Step step, const char *text);
void match_rewind(Match *match, size_t steps);
