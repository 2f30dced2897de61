// The hand-written player of `orders`, as the computer's players see it.
#include "ai/policy.h"

#include "rules/orders/player/quick.h"

// In armies this large, looking for one unit that can fire, another that can turn and so on would
// take most of a random game. So a sample is of the first unit that has more to choose than the
// end.
static void list_for_one(const Scenario *scenario, const State *view, ActionList *list) {
    int start = list->sample;
    list->alone = true;
    for (int i = 0; i < view->unit_count && list->count == 0; i++) {
        int unit = (start % view->unit_count + i) % view->unit_count;
        if (!can_act(view, unit))
            continue;
        list->sample = view->unit_count + unit;
        state_list(scenario, view, list);
        list->count = list->count > 1 ? list->count : 0;
    }
    list->sample = start;
    list->alone = false;
}

static void sample(const Scenario *scenario, const State *view, ActionList *list) {
    if (MOVING_STEPS >> step_of(view) & 1)
        list_for_one(scenario, view, list);
    if (list->count == 0)
        state_list(scenario, view, list);
}

const Policy orders_policy = {.quick = orders_quick,
                              .evaluate = orders_evaluate,
                              .sample = sample,
                              .keys_dice_by_step = true,
                              .read_signs = orders_read_signs,
                              .schooling = &orders_schooling,
                              .trait_count = TRAIT_COUNT,
                              .sign_count = SIGN_COUNT};
