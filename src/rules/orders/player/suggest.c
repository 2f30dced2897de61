// The offers to leave a line, or the staff, to `quick`.
#include "engine/scene.h"
#include "engine/state.h"
#include "rules/orders/player/quick.h"

#include <stdlib.h>

// What it would do next, up to its first roll.
static void offer_to_carry_out(Scene *scene, int commander) {
    const Scenario *scenario = scene->scenario;
    State *state = state_clone(scenario, scene->view);
    Action steps[COMMAND_STEP_LIMIT];
    int count = 0;
    while (state && count < COMMAND_STEP_LIMIT && step_of(state) == step_of(scene->view) &&
           (type_of(scenario, commander) == LINE_COMMANDER
                ? orders_next_for_line(scenario, state, commander, &steps[count], &(Style){0})
                : orders_next_for_staff(scenario, state, &steps[count], &(Style){0})))
        state_apply(scenario, state, steps[count++], NULL);
    free(state);
    if (count > 0)
        scene_add_offer(scene, &(OfferView){"auto", scene_command(scene, steps, count),
                                            "Carry out the order",
                                            .piece = scenario->piece_ids[commander]});
}

void orders_suggest(Scene *scene) {
    const State *view = scene->view;
    if (step_of(view) == STEP_ORDERS)
        return;
    EACH_UNIT(unit, view)
        if (leads_a_line(scene->scenario, unit, view->active) ||
            unit == scene->scenario->setup->overall[view->active])
            offer_to_carry_out(scene, unit);
}
