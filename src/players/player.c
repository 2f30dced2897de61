#include "players/player.h"

#include "game/state.h"

#include <stdlib.h>

const char *const player_names[] = {"human", "random", "quick", NULL};

bool player_choose(Player player, const Scenario *scenario, const State *state, Desk *desk,
                   Random *random, Action *choice) {
    if (!desk->view)
        desk->view = malloc(scenario->state_size);
    if (!desk->view)
        return false;
    state_copy(scenario, desk->view, state);
    scenario->rules->conceal(scenario, desk->view,
                             (Viewer)scenario->rules->to_move(scenario, state));
    if (player == PLAYER_QUICK) {
        *choice = scenario->rules->quick(scenario, desk->view, random);
        return true;
    }
    if (!state_list_actions(scenario, desk->view, &desk->actions))
        return false;
    *choice = desk->actions.items[random_below(random, desk->actions.count)];
    return true;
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
