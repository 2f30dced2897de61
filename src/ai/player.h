// The computer players. Each starts from its side's view, and never sees the state.
#pragma once

#include "ai/policy.h"
#include "sandtable.h"

// `search` keeps to a time, and `search:N` is PLAYER_SEARCH + N.
enum { PLAYER_HUMAN, PLAYER_RANDOM, PLAYER_QUICK, PLAYER_BOT, PLAYER_SEARCH };
typedef int Player;

// The fallback for no name, and with a fault for one that names none.
Player player_read(const char *name, Player fallback, Location location, Diagnostics *diagnostics);
// Why it gave no action.
const char *player_failure(Player player);
json_t *player_name(Player player);

// What `search` has decided for a side.
typedef struct {
    Style style, earlier; // that it follows, and that it last chose
    int turn, thoughts;   // that it has had in that turn
    bool answered;        // the enemy has moved since
} Mind;

// Working memory, kept between decisions in one game. Start from `Desk desk = {0}`.
typedef struct {
    State *view;
    ActionList actions;
    Mind minds[SIDE_COUNT];
    size_t steps_heard;        // of a match
    const SandtableHost *host; // may be NULL
} Workspace;

// For the side that is to move. Each is false if memory has run out, or a bot has failed.
bool player_choose(Player player, const Scenario *scenario, const State *state,
                   Workspace *workspace, Random *random, Action *choice);
bool player_in_style(const Style *style, const Scenario *scenario, const State *state,
                     Workspace *workspace, Random *random, Action *choice);
// The same for whoever is to move, chance included.
bool player_or_chance(const Player players[SIDE_COUNT], const Scenario *scenario,
                      const State *state, Workspace *workspace, Random *random, Action *choice);

// For each step that is taken, by anyone.
static inline void workspace_hear(Workspace *workspace, Actor mover) {
    if (is_side(mover))
        workspace->minds[enemy_of(mover)].answered = true;
}

void workspace_free(Workspace *workspace);
