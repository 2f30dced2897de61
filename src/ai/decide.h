// The computer's players in a match.
#pragma once

#include "ai/player.h"
#include "match/match.h"

Player player_seated(const Match *match, int side);
void player_seat(MatchOptions *options, int side, Player player);

// For a player that has nothing to remember from one decision to the next.
bool player_decide_once(Player player, Match *match, Refusal *refusal);
// Has a computer player make the next decision for the side to move, or makes a roll that is
// waiting to be typed in. The workspace serves one match.
bool player_decide(Player player, Match *match, Workspace *workspace, Refusal *refusal);
