#include "lab/trial.h"

#include "game/state.h"

#include <stdlib.h>

typedef struct {
    Sink sink;
    const Scenario *scenario;
    State *state;
    Desk desk;
    int64_t *fired; // by rule
    int64_t wins[SIDE_COUNT], losses[SIDE_COUNT], draws, turns, actions;
} Arm;

static void count_firing(Sink *sink, const Event *event) {
    if (event->kind != EVENT_ROLL && may_see(VIEWER_UMPIRE, event->secrecy))
        ((Arm *)sink)->fired[event->rule]++;
}

static bool play_game(const Trial *trial, Arm *arm, int64_t game) {
    const Scenario *scenario = arm->scenario;
    uint64_t taken[ACTOR_COUNT] = {0};
    state_copy(scenario, arm->state, scenario->opening);
    for (Actor mover; (mover = scenario->rules->to_move(scenario, arm->state)) != ACTOR_NOBODY;) {
        Random random = random_keyed(trial->seed, (uint64_t)game, mover, taken[mover]++);
        Action action;
        if (!player_or_chance(trial->players, scenario, arm->state, &arm->desk, &random, &action))
            return false;
        scenario->rules->apply(scenario, arm->state, action, &arm->sink);
        arm->actions++;
    }
    return true;
}

// The first side's score in half points.
static int note_result(Arm *arm) {
    Actor winner = arm->scenario->rules->winner(arm->state);
    arm->turns += arm->scenario->rules->turn(arm->state);
    for (int piece = 0; piece < arm->scenario->piece_count; piece++)
        arm->losses[arm->scenario->roster[piece].side] +=
            arm->scenario->rules->strength(arm->scenario, arm->scenario->opening, piece) -
            arm->scenario->rules->strength(arm->scenario, arm->state, piece);
    if (is_side(winner))
        arm->wins[winner]++;
    else
        arm->draws++;
    return winner == SIDE_FIRST ? 2 : winner == SIDE_SECOND ? 0 : 1;
}

static json_t *arm_to_json(const Arm *arm) {
    const Scenario *scenario = arm->scenario;
    json_t *house = json_object(), *base = json_object();
    for (int i = 0; i < scenario->book.rule_count; i++)
        if (arm->fired[i] > 0)
            put_number(scenario->book.rules[i].governor == NO_SWITCH ? base : house,
                       scenario->book.rules[i].id, arm->fired[i]);
    return json_pack("{so so sI so so sI sI}", "wins",
                     numbers_by_side(scenario, arm->wins[0], arm->wins[1]), "losses",
                     numbers_by_side(scenario, arm->losses[0], arm->losses[1]), "draws",
                     (json_int_t)arm->draws, "fired", house, "fired_base", base, "turns",
                     (json_int_t)arm->turns, "actions", (json_int_t)arm->actions);
}

static json_t *play_arms(const Trial *trial, Arm *arms) {
    json_int_t changes = 0, squares = 0;
    for (int64_t game = trial->first; game < trial->first + trial->count; game++) {
        json_int_t change = 0;
        for (int i = 0; i < trial->arm_count; i++) {
            if (!play_game(trial, &arms[i], game))
                return NULL;
            change = note_result(&arms[i]) - change;
        }
        changes += change;
        squares += change * change;
    }
    json_t *tallies = json_array();
    for (int i = 0; i < trial->arm_count; i++)
        append(tallies, arm_to_json(&arms[i]));
    return json_pack("{sI so sI sI}", "games", (json_int_t)trial->count, "arms", tallies,
                     "half_point_changes", changes, "half_point_squares", squares);
}

json_t *trial_play(const Trial *trial) {
    Arm arms[ARM_LIMIT] = {0};
    bool ready = true;
    for (int i = 0; i < trial->arm_count; i++) {
        const Scenario *scenario = trial->arms[i];
        arms[i] = (Arm){.sink = {count_firing, NULL},
                        .scenario = scenario,
                        .state = state_clone(scenario, scenario->opening),
                        .fired = calloc((size_t)scenario->book.rule_count, sizeof(int64_t))};
        ready = ready && arms[i].state && arms[i].fired;
    }
    json_t *tally = ready ? play_arms(trial, arms) : NULL;
    for (int i = 0; i < trial->arm_count; i++) {
        free(arms[i].state);
        free(arms[i].fired);
        desk_free(&arms[i].desk);
    }
    return tally;
}
