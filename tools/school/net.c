// The network learns by temporal differences (Sutton, 1988): it plays against `quick`, and is drawn
// toward what came of each position, less the luck of the dice.
#include "pupil.h"
#include "school.h"

#include "engine/state.h"

#include <math.h>
#include <stdlib.h>

enum { GAME_LIMIT = 2000, REROLLS = 3 };
enum { KEPT = 3, BATCHES_A_GAME = 3, GAMES_A_ROUNDING = 20, WHIMSY = 3 };
enum { UNAIDED = 30 }; // the first of so many parts of the games is played without it

static const float trace = 0.93F, first_rate = 0.002F;

// A position in a game, as it was judged, and the luck of the roll that led to it.
typedef struct {
    Example *example; // NULL for one that is not kept
    int score, luck;
} Moment;

typedef struct {
    const Scenario *scenario;
    const Net *net;
    int side, count;
    State *state, *other;
    Workspace workspace;
    Moment moments[GAME_LIMIT];
} Game;

static int score_after_rolling(Game *game, State *state, Random *random) {
    const Scenario *scenario = game->scenario;
    for (Action outcome; is_chance(state_to_move(scenario, state));) {
        if (!state_pick_outcome(scenario, state, &game->workspace.actions, random, &outcome))
            exit(EXIT_FAILURE);
        state_apply(scenario, state, outcome, NULL);
    }
    return net_score(game->net, scenario, state, game->side);
}

static void note(Pupil *pupil, Game *game, State *state, int score, int luck) {
    if (game->count == GAME_LIMIT)
        return;
    Moment *moment = &game->moments[game->count++];
    *moment = (Moment){NULL, score, luck};
    if (state_to_move(game->scenario, state) == ACTOR_NOBODY ||
        random_below(&pupil->random, KEPT) != 0)
        return;
    moment->example = &pupil->memory[pupil->examples++ % MEMORY];
    game->net->read(game->scenario, state, game->side, &moment->example->inputs);
}

// Notes the positions on either side of a roll. `other` holds the one before the last decision.
static void roll(Pupil *pupil, Game *game) {
    if (game->count > 0)
        note(pupil, game, game->other,
             net_score(game->net, game->scenario, game->other, game->side), 0);
    int others = 0;
    for (int i = 0; i < REROLLS; i++) {
        state_copy(game->scenario, game->other, game->state);
        others += score_after_rolling(game, game->other, &pupil->random);
    }
    int score = score_after_rolling(game, game->state, &pupil->random);
    note(pupil, game, game->state, score, (REROLLS * score - others) / (REROLLS + 1));
}

static void set_targets(Game *game) {
    float target = (float)net_score(game->net, game->scenario, game->state, game->side);
    for (int i = game->count - 1; i >= 0; i--) {
        const Moment *moment = &game->moments[i];
        if (moment->example)
            moment->example->target = target / SCORE_LIMIT;
        target = trace * target + (1 - trace) * (float)moment->score - (float)moment->luck;
    }
}

// Some turns follow a plan drawn afresh, so that it also sees what it would not choose. Gives
// whether it won.
static bool play_game(Pupil *pupil, Game *game, Style usual) {
    const Scenario *scenario = game->scenario;
    game->state = state_clone(scenario, scenario->opening);
    game->other = state_clone(scenario, scenario->opening);
    Style plan = usual;
    Action action;
    for (int turn = 0, mover; (mover = state_to_move(scenario, game->state)) != ACTOR_NOBODY;) {
        if (is_chance(mover)) {
            roll(pupil, game);
            continue;
        }
        if (turn != state_turn(game->state))
            plan = random_below(&pupil->random, WHIMSY) == 0
                       ? search_draw_style(usual, &pupil->random)
                       : usual;
        turn = state_turn(game->state);
        if (!player_in_style(mover == game->side ? &plan : &(Style){0}, scenario, game->state,
                             &game->workspace, &pupil->random, &action))
            exit(EXIT_FAILURE);
        state_copy(scenario, game->other, game->state);
        state_apply(scenario, game->state, action, NULL);
    }
    set_targets(game);
    bool won = (int)state_winner(game->state) == game->side;
    workspace_free(&game->workspace);
    free(game->state);
    free(game->other);
    return won;
}

void school_net(const Course *course, Net *net) {
    static Pupil pupil;
    static Game game;
    pupil_start(&pupil, (uint64_t)course->games);
    int between = course->games / REPORTS, wins[2] = {0};
    for (int played = 0; played < course->games; played++) {
        const Scenario *scenario = course->scenarios[played / 2 % course->scenario_count];
        game = (Game){.scenario = scenario, .net = net, .side = played % 2};
        if (played % GAMES_A_ROUNDING == 0)
            pupil_round_off(&pupil, net);
        Style usual = search_usual_style(scenario, game.side);
        usual.net = played < course->games / UNAIDED ? NULL : net;
        wins[game.side != scenario->attacker] += play_game(&pupil, &game, usual);
        for (int i = 0; i < BATCHES_A_GAME && pupil.examples > 0; i++)
            pupil_descend(&pupil, first_rate * (1.05F - (float)played / (float)course->games));
        if ((played + 1) % between == 0) {
            fprintf(stderr, "won %d%% attacking and %d%% defending, and missed by %.0f\n",
                    200 * wins[0] / between, 200 * wins[1] / between,
                    SCORE_LIMIT * sqrt(pupil.misses / between / BATCHES_A_GAME / BATCH));
            pupil.misses = wins[0] = wins[1] = 0;
        }
    }
    pupil_round_off(&pupil, net);
}
