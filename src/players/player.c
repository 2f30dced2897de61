#include "players/player.h"

#include "game/state.h"
#include "players/bot.h"
#include "players/search.h"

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

Player player_read(const char *name, Player fallback, Place place, Faults *faults) {
    Text why = {0};
    Player player = name ? player_named(name, &why) : fallback;
    if (player < 0)
        fault(faults, place, "%s", text_of(&why));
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

static bool take_view(const Scenario *scenario, const State *state, Desk *desk) {
    if (!desk->view)
        desk->view = malloc(scenario->state_size);
    if (!desk->view)
        return false;
    state_copy(scenario, desk->view, state);
    scenario->rules->conceal(scenario, desk->view,
                             (Viewer)scenario->rules->to_move(scenario, state));
    return true;
}

bool player_in_style(const Style *style, const Scenario *scenario, const State *state, Desk *desk,
                     Random *random, Action *choice) {
    if (!take_view(scenario, state, desk))
        return false;
    *choice = scenario->rules->quick(scenario, desk->view, style, random);
    return true;
}

// From a sample, which has the actions of a few pieces.
static bool choose_at_random(const Scenario *scenario, Desk *desk, Random *random, Action *choice) {
    ActionList *list = &desk->actions;
    list->sample = 1 + random_below(random, INT32_MAX - 1);
    bool listed = state_list_actions(scenario, desk->view, list);
    bool unchecked = list->unchecked;
    list->sample = 0;
    list->unchecked = false;
    while (listed && list->count > 0) {
        Action *drawn = &list->items[random_below(random, list->count)];
        *choice = *drawn;
        if (!unchecked || scenario->rules->check(scenario, desk->view, *choice, NULL))
            return true;
        *drawn = list->items[--list->count];
    }
    return false;
}

bool player_choose(Player player, const Scenario *scenario, const State *state, Desk *desk,
                   Random *random, Action *choice) {
    if (player == PLAYER_QUICK)
        return player_in_style(&(Style){0}, scenario, state, desk, random, choice);
    if (!take_view(scenario, state, desk))
        return false;
    if (player == PLAYER_BOT)
        return bot_choose(scenario, desk, choice);
    if (player == PLAYER_RANDOM)
        return choose_at_random(scenario, desk, random, choice);
    Mind *mind = &desk->minds[scenario->rules->to_move(scenario, state)];
    search_make_up(mind, scenario, desk->view, player - PLAYER_SEARCH, desk->host, random);
    return player_in_style(&mind->style, scenario, state, desk, random, choice);
}

bool player_or_chance(const Player players[SIDE_COUNT], const Scenario *scenario,
                      const State *state, Desk *desk, Random *random, Action *choice) {
    Actor mover = scenario->rules->to_move(scenario, state);
    return is_side(mover) ? player_choose(players[mover], scenario, state, desk, random, choice)
                          : state_pick_outcome(scenario, state, &desk->actions, random, choice);
}

void desk_free(Desk *desk) {
    free(desk->view);
    free(desk->actions.items);
    *desk = (Desk){0};
}
