// Fitted value iteration: the score at the start of a turn should be the score of a short playout
// from there. After each batch of games, the weights take a Gauss-Newton step toward that.
#include "school.h"

#include "engine/state.h"

#include <math.h>
#include <stdlib.h>

enum { TERMS = 4 * SIGN_LIMIT, SWEEPS = 3000, NUDGE = 100, DEPTH = 1 };

// The first holds back the weights of signs that always go together, and the second of rare ones.
static const double ridge = 0.002, doubt = 1e-5;

typedef struct {
    double products[TERMS][TERMS], pulls[TERMS], misses;
    int count;
} Fit;

static int32_t *weight_at(Schooling *schooling, int term) {
    Role *role = &schooling->roles[term / (2 * SIGN_LIMIT)];
    return &(term % 2 ? role->early : role->late)[term / 2 % SIGN_LIMIT];
}

static void learn_from(const Outset *outset, const Style *style, Fit *fit) {
    const Scenario *scenario = outset->scenario;
    Future future = {0};
    if (!playouts_add(outset, style, style, 0, 1, &future))
        exit(EXIT_FAILURE);
    int64_t lead = schooled_lead(scenario, outset->schooling, outset->view);
    double miss = (double)(outset->side == SIDE_FIRST ? future.score : -future.score) -
                  score_of_lead(scenario, outset->view, lead);
    double slope = (score_of_lead(scenario, outset->view, lead + NUDGE) -
                    score_of_lead(scenario, outset->view, lead - NUDGE)) /
                   (2.0 * NUDGE * WEIGHT_SCALE),
           terms[TERMS];
    for (int side = 0; side < SIDE_COUNT; side++) {
        Signs signs = {0};
        scenario->policy->read_signs(scenario, outset->view, side, &signs);
        for (int i = 0; i < SIGN_LIMIT; i++) {
            int term = 2 * ((side != scenario->attacker) * SIGN_LIMIT + i);
            terms[term] = (side == SIDE_FIRST ? slope : -slope) * signs.of[i];
            terms[term + 1] = terms[term] * share_to_come(scenario, outset->view) / WEIGHT_SCALE;
        }
    }
    for (int i = 0; i < TERMS; i++) {
        fit->pulls[i] += terms[i] * miss;
        for (int j = 0; j < TERMS; j++)
            fit->products[i][j] += terms[i] * terms[j];
    }
    fit->misses += miss * miss;
    fit->count++;
}

// One side follows a plan drawn afresh each turn, so that the positions are like those that
// `search` meets.
static void learn_from_game(const Scenario *scenario, const Schooling *schooling, int side,
                            Random *random, Fit *fit) {
    const Style *usual = &schooling->roles[side != scenario->attacker].style;
    State *state = state_clone(scenario, scenario->opening);
    Style plan = *usual;
    Workspace workspace = {0};
    Action action;
    for (int turn = state_turn(state), mover;
         (mover = state_to_move(scenario, state)) != ACTOR_NOBODY;) {
        if (turn != state_turn(state)) {
            turn = state_turn(state);
            plan = search_draw_style(*usual, random);
            learn_from(&(Outset){.scenario = scenario,
                                 .schooling = schooling,
                                 .view = state,
                                 .side = side,
                                 .seed = plan.whims[0],
                                 .depth = DEPTH},
                       usual, fit);
        }
        if (!(is_side(mover)
                  ? player_in_style(mover == side ? &plan : &(Style){0}, scenario, state,
                                    &workspace, random, &action)
                  : state_pick_outcome(scenario, state, &workspace.actions, random, &action)))
            exit(EXIT_FAILURE);
        state_apply(scenario, state, action, NULL);
    }
    workspace_free(&workspace);
    free(state);
}

// By Gauss-Seidel.
static void take_step(const Fit *fit, double stride, Schooling *schooling) {
    double step[TERMS] = {0};
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (int i = 0; i < TERMS; i++) {
            double drag = ridge * fit->products[i][i] + doubt;
            double left =
                fit->pulls[i] - drag * step[i] - (doubt + drag / 10) * *weight_at(schooling, i);
            for (int j = 0; j < TERMS; j++)
                left -= fit->products[i][j] * step[j];
            step[i] += left / (fit->products[i][i] + drag);
        }
    for (int i = 0; i < TERMS; i++)
        *weight_at(schooling, i) += (int32_t)lround(stride * step[i]);
}

void school_weights(const Course *course, Schooling *schooling) {
    static Fit fit;
    Random random = {(uint64_t)course->games};
    for (int batch = 0; batch < REPORTS; batch++) {
        fit = (Fit){0};
        for (int game = 0; game < course->games / REPORTS; game++)
            learn_from_game(course->scenarios[game / 2 % course->scenario_count], schooling,
                            game % 2, &random, &fit);
        fprintf(stderr, "missed by %.0f in %d positions\n", sqrt(fit.misses / fit.count),
                fit.count);
        take_step(&fit, fmin(1, 1.6 - 0.15 * batch), schooling);
    }
}
