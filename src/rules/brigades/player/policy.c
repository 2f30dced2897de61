// The hand-written player of `brigades`, as the computer's players see it.
#include "rules/brigades/player/quick.h"

static void keep_unmeasured(const Scenario *scenario, const State *view, Action action,
                            ActionList *list) {
    action_put(list, action);
}

// Measuring a move is slow, so that is left until one is drawn. All units have theirs listed, since
// with fewer `random` would mostly stand still.
static void sample(const Scenario *scenario, const State *view, ActionList *list) {
    if (step_of(view) != STEP_MOVE) {
        state_list(scenario, view, list);
        return;
    }
    brigades_propose_moves(scenario, view, keep_unmeasured, list);
    brigades_propose_wheels(scenario, view, keep_unmeasured, list);
    brigades_propose_changes(scenario, view, keep_unmeasured, list);
    brigades_attach.list(scenario, view, list);
    brigades_hold.list(scenario, view, list);
    brigades_propose_charges(scenario, view, keep_unmeasured, list);
    brigades_support.list(scenario, view, list);
    brigades_end.list(scenario, view, list);
}

const Policy brigades_policy = {.quick = brigades_quick,
                                .evaluate = brigades_evaluate,
                                .sample = sample,
                                .keys_dice_by_step = true,
                                .read_signs = brigades_read_signs,
                                .schooling = &brigades_schooling,
                                .trait_count = TRAIT_COUNT,
                                .sign_count = SIGN_COUNT};
