#include "ai/player.h"

#include "ai/bot.h"
#include "ai/search.h"
#include "engine/state.h"

#include <stdlib.h>

enum { PLAYOUT_LIMIT = 1000000 };

static const char *const names[] = {"human", "random", "quick", "bot", "search", NULL};

static Player player_named(const char *name, Text *why) {
    char kind[WORD_LIMIT + 1];
    size_t length = strcspn(name, ":");
    snprintf(kind, sizeof kind, "%.*s", (int)length, name);
    Player player = word_find(kind, names);
    int playouts = 0;
    if (player < 0 || (name[length] && player != PLAYER_SEARCH)) {
        word_unknown(why, "player", name, names);
        return -1;
    }
    if (!name[length] ||
        (word_number(name + length + 1, &playouts) && playouts >= 1 && playouts <= PLAYOUT_LIMIT))
        return player + playouts;
    text_format(why, "the player is \"%s\"; write search:N, with from 1 to %d playouts", name,
                PLAYOUT_LIMIT);
    return -1;
}

Player player_read(const char *name, Player fallback, Location location, Diagnostics *diagnostics) {
    Text why = {0};
    Player player = name ? player_named(name, &why) : fallback;
    if (player < 0)
        diagnose(diagnostics, location, "%s", text_of(&why));
    text_free(&why);
    return player < 0 ? fallback : player;
}

const char *player_failure(Player player) {
    return player == PLAYER_BOT
               ? "the bot has ended, taken over a minute, or given three illegal actions in a row"
               : "out of memory";
}

json_t *player_name(Player player) {
    return player > PLAYER_SEARCH ? json_sprintf("search:%d", player - PLAYER_SEARCH)
                                  : json_string(names[player]);
}

static bool take_view(const Scenario *scenario, const State *state, Workspace *workspace) {
    if (!workspace->view)
        workspace->view = malloc(scenario->state_size);
    if (!workspace->view)
        return false;
    state_copy(scenario, workspace->view, state);
    state_conceal(scenario, workspace->view, (Viewer)state_to_move(scenario, state));
    return true;
}

bool player_in_style(const Style *style, const Scenario *scenario, const State *state,
                     Workspace *workspace, Random *random, Action *choice) {
    if (!take_view(scenario, state, workspace))
        return false;
    *choice = scenario->policy->quick(scenario, workspace->view, style, random);
    return true;
}

// From a sample, which has the actions of a few pieces.
static bool choose_at_random(const Scenario *scenario, Workspace *workspace, Random *random,
                             Action *choice) {
    const Policy *policy = scenario->policy;
    ActionList *list = &workspace->actions;
    list->sample = 1 + random_below(random, INT32_MAX - 1);
    bool listed = state_list_with(policy->sample ? policy->sample : state_list, scenario,
                                  workspace->view, list);
    list->sample = 0;
    while (listed && list->count > 0) {
        Action *drawn = &list->items[random_below(random, list->count)];
        *choice = *drawn;
        if (!policy->sample || state_check(scenario, workspace->view, *choice, NULL))
            return true;
        *drawn = list->items[--list->count];
    }
    return false;
}

bool player_choose(Player player, const Scenario *scenario, const State *state,
                   Workspace *workspace, Random *random, Action *choice) {
    if (player == PLAYER_QUICK)
        return player_in_style(&(Style){0}, scenario, state, workspace, random, choice);
    if (!take_view(scenario, state, workspace))
        return false;
    if (player == PLAYER_BOT)
        return bot_choose(scenario, workspace, choice);
    if (player == PLAYER_RANDOM)
        return choose_at_random(scenario, workspace, random, choice);
    Mind *mind = &workspace->minds[state_to_move(scenario, state)];
    search_make_up(mind, scenario, workspace->view, player - PLAYER_SEARCH, workspace->host,
                   random);
    return player_in_style(&mind->style, scenario, state, workspace, random, choice);
}

bool player_or_chance(const Player players[SIDE_COUNT], const Scenario *scenario,
                      const State *state, Workspace *workspace, Random *random, Action *choice) {
    Actor mover = state_to_move(scenario, state);
    return is_side(mover)
               ? player_choose(players[mover], scenario, state, workspace, random, choice)
               : state_pick_outcome(scenario, state, &workspace->actions, random, choice);
}

void workspace_free(Workspace *workspace) {
    free(workspace->view);
    free(workspace->actions.items);
    *workspace = (Workspace){0};
}
