#include "odds/luck.h"

#include "base/json.h"
#include "engine/grammar.h"
#include "engine/state.h"

#include <stdlib.h>

enum { REPLAYS = 100 };

typedef struct {
    const Match *match;
    const Scenario *scenario;
    Viewer viewer;
    State *state, *known, *trial;
    ActionList outcomes;
    json_t *faces[SIDE_COUNT];
    int rolls[SIDE_COUNT], lost[SIDE_COUNT];
    double expected[SIDE_COUNT];
    bool sound;
} LuckSums;

static int lost_by(const Scenario *scenario, const State *before, const State *after, int side) {
    int lost = 0;
    for (int piece = 0; piece < scenario->piece_count; piece++)
        if (side_of(scenario, piece) == side)
            lost += scenario->rules->strength(scenario, before, piece) -
                    scenario->rules->strength(scenario, after, piece);
    return lost;
}

// Rolls the dice that are due many times over, up to the next choice or draw.
static void expect_losses(LuckSums *sums, size_t step) {
    const Scenario *scenario = sums->scenario;
    Random random = random_keyed(0, step, ACTOR_DICE, 0);
    state_copy(scenario, sums->known, sums->state);
    if (sums->viewer != VIEWER_UMPIRE) {
        state_conceal(scenario, sums->known, sums->viewer);
        state_redeal(scenario, sums->known, &random);
    }
    for (int replay = 0; replay < REPLAYS && sums->sound; replay++) {
        state_copy(scenario, sums->trial, sums->known);
        for (Action outcome; state_to_move(scenario, sums->trial) == ACTOR_DICE &&
                             (sums->sound = state_pick_outcome(
                                  scenario, sums->trial, &sums->outcomes, &random, &outcome));)
            state_apply(scenario, sums->trial, outcome, NULL);
        for (int side = 0; side < SIDE_COUNT; side++)
            sums->expected[side] +=
                (double)lost_by(scenario, sums->known, sums->trial, side) / REPLAYS;
    }
}

static void count_faces(LuckSums *sums, const Step *step, int side) {
    const Scenario *scenario = sums->scenario;
    sums->sound &= state_list_actions(scenario, sums->state, &sums->outcomes);
    double total = sums->sound ? state_total_weight(scenario, sums->state, &sums->outcomes) : 1;
    sums->rolls[side]++;
    for (int i = 0; sums->sound && i < sums->outcomes.count; i++) {
        Action outcome = sums->outcomes.items[i];
        Text text = {0};
        action_format(scenario, sums->state, outcome, &text);
        const char *face = text_of(&text) + strcspn(text_of(&text), " ");
        face += *face == ' ';
        const json_t *so_far = json_object_get(sums->faces[side], face);
        put(sums->faces[side], face,
            json_pack("{sf sI}", "expected",
                      real_at(so_far, "expected") +
                          state_weight(scenario, sums->state, outcome) / total,
                      "actual",
                      number_at(so_far, "actual") +
                          (memcmp(&outcome, &step->action, sizeof outcome) == 0)));
        text_free(&text);
    }
}

// A run of dice counts for the side whose action called for it.
static void reckon(LuckSums *sums) {
    const Match *match = sums->match;
    const Scenario *scenario = sums->scenario;
    bool counting = false;
    int side = SIDE_FIRST;
    size_t first = match->resumed ? match->gap_end : 0;
    match_state_at(match, first, sums->state);
    for (size_t i = first; i < match->step_count && sums->sound; i++) {
        const Step *step = &match->steps[i];
        bool public = step->actor == ACTOR_DICE && step->secrecy == SECRECY_PUBLIC;
        side = is_side(step->actor) && step->secrecy == SECRECY_PUBLIC ? (int)step->actor : side;
        if (public && !counting)
            expect_losses(sums, i);
        if (public)
            count_faces(sums, step, side);
        counting = public || (counting && step->actor == ACTOR_DICE);
        state_copy(scenario, sums->trial, sums->state);
        if (step->position)
            state_copy(scenario, sums->state, step->position);
        else if (step->actor != ACTOR_NOBODY)
            state_apply(scenario, sums->state, step->action, NULL);
        for (int loser = 0; counting && loser < SIDE_COUNT; loser++)
            sums->lost[loser] += lost_by(scenario, sums->trial, sums->state, loser);
    }
}

json_t *luck_of(const Match *match, Viewer viewer) {
    const Scenario *scenario = match->scenario;
    LuckSums sums = {.match = match,
                     .scenario = scenario,
                     .viewer = viewer,
                     .state = state_clone(scenario, match->state),
                     .known = state_clone(scenario, match->state),
                     .trial = state_clone(scenario, match->state),
                     .faces = {json_object(), json_object()}};
    sums.sound = sums.state && sums.known && sums.trial;
    if (sums.sound)
        reckon(&sums);
    json_t *luck = json_array();
    for (int side = 0; side < SIDE_COUNT; side++)
        append(luck, json_pack("{ss si s{sf si} so}", "side", scenario->sides[side], "rolls",
                               sums.rolls[side], "losses", "expected", sums.expected[side],
                               "actual", sums.lost[side], "faces", sums.faces[side]));
    free(sums.state);
    free(sums.known);
    free(sums.trial);
    free(sums.outcomes.items);
    if (sums.sound)
        return luck;
    json_decref(luck);
    return NULL;
}
