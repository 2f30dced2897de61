#include "ai/decide.h"

#include "engine/grammar.h"
#include "engine/scenario.h"

#include <stdio.h>

Player player_seated(const Match *match, int side) {
    Diagnostics unused = {0};
    Player player = player_read(match_player(match, side), PLAYER_HUMAN, NOWHERE, &unused);
    diagnostics_free(&unused);
    return player;
}

void player_seat(MatchOptions *options, int side, Player player) {
    json_t *name = player == PLAYER_HUMAN ? NULL : player_name(player);
    snprintf(options->players[side], sizeof options->players[side], "%s",
             name ? json_string_value(name) : "");
    json_decref(name);
}

// The choice goes through its text, as a person's does, so a record holds nothing untypable.
bool player_decide(Player player, Match *match, Workspace *workspace, Refusal *refusal) {
    const Scenario *scenario = match->scenario;
    if (match_mover(match) == ACTOR_NOBODY)
        return refuse(refusal, "the game is over");
    for (size_t step = workspace->steps_heard; step < match->step_count; step++)
        workspace_hear(workspace, match->steps[step].actor);
    workspace->steps_heard = match->step_count;
    Random random = match_random(match);
    Action action;
    bool chosen = player_or_chance((Player[]){player, player}, scenario, match->state, workspace,
                                   &random, &action);
    if (!chosen)
        return refuse(refusal, "%s", player_failure(player));
    Text text = {0};
    action_format(scenario, match->state, action, &text);
    bool done = match_act(match, text_of(&text), refusal);
    text_free(&text);
    return done;
}

bool player_decide_once(Player player, Match *match, Refusal *refusal) {
    Workspace workspace = {.steps_heard = match->step_count};
    bool done = player_decide(player, match, &workspace, refusal);
    workspace_free(&workspace);
    return done;
}
