#include "engine/state.h"

#include <stdlib.h>

State *state_clone(const Scenario *scenario, const State *state) {
    State *clone = malloc(scenario->state_size);
    if (clone)
        state_copy(scenario, clone, state);
    return clone;
}

State *state_view(const Scenario *scenario, const State *state, Viewer viewer) {
    State *view = state_clone(scenario, state);
    if (view)
        state_conceal(scenario, view, viewer);
    return view;
}

State *state_guess(const Scenario *scenario, const State *state, Viewer viewer) {
    State *guess = state_view(scenario, state, viewer);
    if (guess && viewer != VIEWER_UMPIRE)
        state_redeal(scenario, guess, &(Random){0});
    return guess;
}

bool state_list_with(Lister *lister, const Scenario *scenario, const State *state,
                     ActionList *list) {
    for (;;) {
        list->count = 0;
        lister(scenario, state, list);
        if (list->count <= list->capacity)
            return true;
        Action *items = realloc(list->items, 2 * (size_t)list->count * sizeof *items);
        if (!items)
            return false;
        *list = (ActionList){.items = items, .capacity = 2 * list->count, .sample = list->sample};
    }
}

bool state_list_actions(const Scenario *scenario, const State *state, ActionList *list) {
    return state_list_with(state_list, scenario, state, list);
}

Actor state_decider(const Scenario *scenario, const State *state) {
    Actor mover = state_to_move(scenario, state);
    if (!is_chance(mover))
        return mover;
    Action first = {0};
    state_list(scenario, state, &(ActionList){.items = &first, .capacity = 1});
    Secrecy secrecy = state_secrecy(scenario, state, first);
    return may_see(VIEWER_SPECTATOR, secrecy) ? mover
           : may_see(VIEWER_FIRST, secrecy)   ? SIDE_FIRST
                                              : SIDE_SECOND;
}

int state_total_weight(const Scenario *scenario, const State *state, const ActionList *outcomes) {
    int total = 0;
    for (int i = 0; i < outcomes->count; i++)
        total += state_weight(scenario, state, outcomes->items[i]);
    return total;
}

bool state_pick_outcome(const Scenario *scenario, const State *state, ActionList *scratch,
                        Random *random, Action *outcome) {
    if (!state_list_actions(scenario, state, scratch))
        return false;
    int ticket = random_below(random, state_total_weight(scenario, state, scratch));
    for (int i = 0; ticket >= 0; i++) {
        *outcome = scratch->items[i];
        ticket -= state_weight(scenario, state, *outcome);
    }
    return true;
}

const char *actor_name(const Scenario *scenario, Actor actor) {
    return is_side(actor) ? scenario->sides[actor] : is_chance(actor) ? "dice" : NULL;
}
