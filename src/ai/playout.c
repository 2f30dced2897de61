#include "ai/playout.h"

#include "ai/net.h"
#include "base/host.h"
#include "engine/state.h"

#include <stdlib.h>

enum { REROLLS = 3, RANDOM_KEY_LIMIT = 4093, STEPS_BETWEEN_LOOKS = 64 };

bool outset_is_over(const Outset *outset) {
    return host_says_stop(outset->host) ||
           (outset->deadline > 0 &&
            outset->host->seconds(outset->host->context) > outset->deadline);
}

static int score_of(const Outset *outset, State *state) {
    const Net *net = schooled_net(outset->scenario, outset->schooling);
    if (net)
        return net_score(net, outset->scenario, state, outset->side);
    int score = score_of_lead(outset->scenario, state,
                              schooled_lead(outset->scenario, outset->schooling, state));
    return outset->side == SIDE_FIRST ? score : -score;
}

void playout_deal(const Outset *outset, uint64_t number, State *state) {
    Random random = random_keyed(outset->seed, number, ACTOR_DECK, UINT32_MAX);
    state_copy(outset->scenario, state, outset->view);
    state_redeal(outset->scenario, state, &random);
}

typedef struct {
    const Outset *outset;
    uint64_t number;
    State *state, *other;
    Workspace workspace;
    int later;                        // turns since the outset
    uint16_t taken[RANDOM_KEY_LIMIT]; // in this turn, so that the dice fall into step again
    int luck;
    bool drawn; // a card was the last thing to happen
} Playout;

// The pending step and the piece that it is about, as one number.
static unsigned step_key(const State *state) {
    const Frame *frame = TOP_FRAME(&head_of(state)->pending);
    return (unsigned)(frame->kind * 101 + frame->values[0] + 1);
}

static Random next_random(Playout *playout, Actor mover) {
    bool by_step = playout->outset->scenario->policy->keys_dice_by_step;
    unsigned random_key =
        ((by_step ? step_key(playout->state) : 0) * ACTOR_COUNT + mover) % RANDOM_KEY_LIMIT;
    return random_keyed(playout->outset->seed, playout->number, mover,
                        ((uint64_t)playout->later * RANDOM_KEY_LIMIT + random_key) << 16 |
                            playout->taken[random_key]++);
}

// Up to the next decision, from `spare` or else from the playout's own dice.
static bool roll_on(Playout *playout, State *state, Random *spare) {
    const Scenario *scenario = playout->outset->scenario;
    for (Actor mover; is_chance(mover = state_to_move(scenario, state));) {
        Random own = spare ? (Random){0} : next_random(playout, mover);
        Action outcome;
        if (!state_pick_outcome(scenario, state, &playout->workspace.actions, spare ? spare : &own,
                                &outcome))
            return false;
        state_apply(scenario, state, outcome, NULL);
        playout->drawn = mover == ACTOR_DECK;
    }
    return true;
}

// Luck is how much better the dice fell than they do when rolled again. It is nothing on average,
// so taking it off the score leaves the mean as it was, with far less noise.
static bool roll_and_reckon(Playout *playout) {
    const Outset *outset = playout->outset;
    Random spare = next_random(playout, (Actor)outset->side);
    int others = 0;
    for (int i = 0; i < REROLLS; i++) {
        state_copy(outset->scenario, playout->other, playout->state);
        if (!roll_on(playout, playout->other, &spare))
            return false;
        others += score_of(outset, playout->other);
    }
    if (!roll_on(playout, playout->state, NULL))
        return false;
    playout->luck += (REROLLS * score_of(outset, playout->state) - others) / (REROLLS + 1);
    return true;
}

static bool decide(Playout *playout, Actor mover, const Style *style) {
    const Scenario *scenario = playout->outset->scenario;
    Random random = next_random(playout, mover);
    Action action;
    if (!player_in_style(style, scenario, playout->state, &playout->workspace, &random, &action))
        return false;
    state_apply(scenario, playout->state, action, NULL);
    playout->drawn = false;
    return true;
}

// A network judges only where a side is to decide. It has seen all but the enemy's reply already,
// so the shortest playout goes on to the side's own next card.
static bool may_stop(const Playout *playout, Actor mover) {
    const Outset *outset = playout->outset;
    if (!schooled_net(outset->scenario, outset->schooling))
        return true;
    return outset->depth > 0 ? is_side(mover) : (int)mover == outset->side && playout->drawn;
}

static bool play_out(Playout *playout, const Style *now, const Style *next) {
    const Outset *outset = playout->outset;
    int first = state_turn(outset->view), steps = 0;
    bool going = true;
    playout_deal(outset, playout->number, playout->state);
    playout->later = -1;
    playout->luck = 0;
    for (Actor mover;
         going && (mover = state_to_move(outset->scenario, playout->state)) != ACTOR_NOBODY;) {
        if (playout->later != state_turn(playout->state) - first)
            memset(playout->taken, 0, sizeof playout->taken);
        playout->later = state_turn(playout->state) - first;
        if (playout->later > outset->depth && may_stop(playout, mover))
            break;
        if (steps++ % STEPS_BETWEEN_LOOKS == 0 && outset_is_over(outset))
            return false;
        going = is_chance(mover) ? roll_and_reckon(playout)
                                 : decide(playout, mover,
                                          (int)mover != outset->side ? &(Style){0}
                                          : playout->later           ? next
                                                                     : now);
    }
    return going;
}

State *playout_open(const Outset *outset, const Style *style) {
    const Scenario *scenario = outset->scenario;
    State *view = state_clone(scenario, outset->view), *ahead = state_clone(scenario, outset->view);
    Workspace workspace = {0};
    Action action;
    while (view && ahead && (int)state_to_move(scenario, ahead) == outset->side) {
        state_copy(scenario, view, ahead);
        if (!player_in_style(style, scenario, view, &workspace, &(Random){0}, &action))
            break;
        state_apply(scenario, ahead, action, NULL);
    }
    workspace_free(&workspace);
    free(ahead);
    return view;
}

bool playouts_add(const Outset *outset, const Style *now, const Style *next, int first, int count,
                  Future *sum) {
    const Scenario *scenario = outset->scenario;
    Playout playout = {.outset = outset,
                       .number = (uint64_t)first,
                       .state = malloc(scenario->state_size),
                       .other = malloc(scenario->state_size)};
    int done = 0;
    for (; playout.state && playout.other && done < count && play_out(&playout, now, next);
         done++, playout.number++) {
        sum->count++;
        sum->score += score_of(outset, playout.state) - playout.luck;
        for (int piece = 0; piece < scenario->piece_count; piece++)
            sum->losses[side_of(scenario, piece)] +=
                scenario->rules->strength(scenario, outset->view, piece) -
                scenario->rules->strength(scenario, playout.state, piece);
    }
    workspace_free(&playout.workspace);
    free(playout.state);
    free(playout.other);
    return done == count;
}
