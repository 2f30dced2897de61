#include "players/playout.h"

#include "base/lent.h"
#include "game/state.h"

#include <stdlib.h>

enum { DOUBT = 900, WIN_SCORE = 600, STEPS_A_TURN = 1 << 20, STEPS_BETWEEN_LOOKS = 64 };

bool outset_is_over(const Outset *outset) {
    return lent_says_stop(outset->host) || (outset->deadline > 0 && outset->host->seconds(outset->host->context) > outset->deadline);
}

// A lead counts for more as the end nears. A finished game keeps some of its margin, which steadies
// the mean.
static int score_of(const Outset *outset, const State *state) {
    const Scenario *scenario = outset->scenario;
    const Ruleset *rules = scenario->rules;
    int64_t lead = rules->lead(scenario, state), score = 0;
    if (rules->to_move(scenario, state) == ACTOR_NOBODY) {
        Actor winner = rules->winner(state);
        score = (winner == SIDE_FIRST ? WIN_SCORE : winner == SIDE_SECOND ? -WIN_SCORE : 0) + (SCORE_LIMIT - WIN_SCORE) * lead / (llabs(lead) + DOUBT);
    } else {
        int left = scenario->turn_limit - rules->turn(state) + 1;
        score = SCORE_LIMIT * lead / (llabs(lead) + DOUBT / 2 + (int64_t)DOUBT * left / scenario->turn_limit);
    }
    return (int)(outset->side == SIDE_FIRST ? score : -score);
}

void playout_deal(const Outset *outset, uint64_t number, State *state) {
    Random random = random_keyed(outset->seed, number, ACTOR_DECK, UINT32_MAX);
    state_copy(outset->scenario, state, outset->view);
    outset->scenario->rules->redeal(outset->scenario, state, &random);
}

static bool play_out(const Outset *outset, const Style *now, const Style *next, uint64_t number, State *state, Desk *desk) {
    const Scenario *scenario = outset->scenario;
    const Ruleset *rules = scenario->rules;
    int first = rules->turn(outset->view), steps = 0;
    uint64_t taken[2][ACTOR_COUNT] = {0}; // by turn, so that the dice fall into step again
    playout_deal(outset, number, state);
    for (Actor mover; (mover = rules->to_move(scenario, state)) != ACTOR_NOBODY;) {
        int later = rules->turn(state) - first;
        if (later > 1)
            break;
        Random random = random_keyed(outset->seed, number, mover, (uint64_t)later * STEPS_A_TURN + taken[later][mover]++);
        const Style *style = (int)mover != outset->side ? &(Style){0} : later ? next : now;
        Action action;
        if ((steps++ % STEPS_BETWEEN_LOOKS == 0 && outset_is_over(outset)) ||
            !(is_side(mover) ? player_in_style(style, scenario, state, desk, &random, &action)
                             : state_pick_outcome(scenario, state, &desk->actions, &random, &action)))
            return false;
        rules->apply(scenario, state, action, NULL);
    }
    return true;
}

bool playouts_add(const Outset *outset, const Style *now, const Style *next, int first, int count, Future *sum) {
    const Scenario *scenario = outset->scenario;
    State *state = malloc(scenario->state_size);
    Desk desk = {0};
    int done = 0;
    for (; state && done < count && play_out(outset, now, next, (uint64_t)first + (uint64_t)done, state, &desk); done++) {
        sum->count++;
        sum->score += score_of(outset, state);
        for (int piece = 0; piece < scenario->piece_count; piece++)
            sum->losses[side_of(scenario, piece)] += scenario->rules->strength(scenario, outset->view, piece) - scenario->rules->strength(scenario, state, piece);
    }
    desk_free(&desk);
    free(state);
    return done == count;
}
