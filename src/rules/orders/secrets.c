// Orders are secret until the game ends, and so are the rolls for them.
#include "rules/orders/orders.h"

static bool is_about_orders(const State *state) {
    return phase_of(state) == STEP_ORDERS || phase_of(state) == STEP_DELAYS;
}

Secrecy orders_secrecy(const Scenario *scenario, const State *state, Action action) {
    return is_about_orders(state) && action.kind != ACT_END ? known_only_to(state->active)
                                                            : SECRECY_PUBLIC;
}

void orders_conceal(const Scenario *scenario, State *state, Viewer viewer) {
    if (step_of(state) == STEP_OVER)
        return;
    for (int line = 0; line < state->line_count; line++)
        if (!may_see(viewer, known_only_to(line >= scenario->setup->first_lines)))
            lines_of(state)[line] = (Line){0};
    if (is_about_orders(state) && !may_see(viewer, known_only_to(state->active)))
        go_to_phase(state, STEP_ORDERS, state->active);
}

// Each unknown line is taken to hold where one of its units is, or to attack where an enemy is.
void orders_redeal(const Scenario *scenario, State *view, Random *random) {
    for (int line = 0; line < view->line_count; line++) {
        Order *order = &lines_of(view)[line].order;
        if (order->kind != NO_ORDER)
            continue;
        Cell guess = view->units[random_below(random, view->unit_count)].at;
        bool own = guess != NO_CELL &&
                   spot_at(view, guess)->holder == (line >= scenario->setup->first_lines);
        *order = orders_make(guess == NO_CELL ? RESERVE : own ? DEFEND : ATTACK, guess);
    }
}
