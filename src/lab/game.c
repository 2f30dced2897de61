#include "lab/game.h"

#include "base/hash.h"
#include "base/host.h"
#include "engine/ruling.h"
#include "engine/state.h"
#include "lab/tally.h"

#include <stdlib.h>

typedef struct {
    int strength;
    Point place;
} Trace;

static void count_firing(Sink *sink, const Event *event) {
    Game *game = (Game *)sink;
    if (event->kind != EVENT_ROLL && event->kind != EVENT_SKETCH &&
        may_see(VIEWER_UMPIRE, event->secrecy))
        game->fired[event->rule][event->ruling ? event->ruling->side : game->side]++;
}

bool game_open(Game *game, const Scenario *scenario, bool mapped, const SandtableHost *host) {
    *game = (Game){.sink = {count_firing, NULL},
                   .scenario = scenario,
                   .state = malloc(scenario->state_size),
                   .workspace.host = host,
                   .fired = calloc((size_t)scenario->book.rule_count, sizeof *game->fired),
                   .places = mapped ? json_object() : NULL};
    return game->state && game->fired;
}

// A loss is put where the piece stood before the step. A table's places are kept to whole inches.
static void map_losses(const Game *game, Trace *traces, bool opening) {
    const Scenario *scenario = game->scenario;
    for (int piece = 0; piece < scenario->piece_count; piece++) {
        Trace *trace = &traces[piece];
        int strength = scenario->rules->strength(scenario, game->state, piece),
            grain = scenario->table ? POINT_SCALE : 1;
        if (!opening && strength < trace->strength) {
            char key[32];
            snprintf(key, sizeof key, "%d,%d", trace->place.x / grain * grain + grain / 2,
                     trace->place.y / grain * grain + grain / 2);
            tally_count_at(game->places, key, (size_t)side_of(scenario, piece),
                           trace->strength - strength);
        }
        trace->strength = strength;
        scenario->rules->locate(scenario, game->state, piece, &trace->place);
    }
}

static void note_end(const Game *game, Outcome *outcome) {
    const Scenario *scenario = game->scenario;
    outcome->winner = state_winner(game->state);
    outcome->turns = state_turn(game->state);
    for (int piece = 0; piece < scenario->piece_count; piece++)
        outcome->losses[side_of(scenario, piece)] +=
            scenario->rules->strength(scenario, scenario->opening, piece) -
            scenario->rules->strength(scenario, game->state, piece);
}

bool game_play(Game *game, const Player players[SIDE_COUNT], uint64_t seed, Outcome *outcome) {
    const Scenario *scenario = game->scenario;
    uint64_t taken[ACTOR_COUNT] = {0};
    Trace traces[UNIT_LIMIT];
    *outcome = (Outcome){.trace = HASH_START};
    state_copy(scenario, game->state, scenario->opening);
    memset(game->workspace.minds, 0, sizeof game->workspace.minds);
    game->side = SIDE_FIRST;
    const bool mapped = game->places != NULL;
    if (mapped) {
        memset(traces, 0, sizeof traces);
        map_losses(game, traces, true);
    }
    for (Actor mover; (mover = state_to_move(scenario, game->state)) != ACTOR_NOBODY;) {
        Random random = random_keyed(seed, 0, mover, taken[mover]++);
        Action action;
        if (!player_or_chance(players, scenario, game->state, &game->workspace, &random, &action))
            return false;
        workspace_hear(&game->workspace, mover);
        game->side = is_side(mover) ? (int)mover : game->side;
        state_apply(scenario, game->state, action, &game->sink);
        outcome->actions++;
        outcome->trace = hash_add(outcome->trace, (uint32_t)action.kind);
        for (int i = 0; i < ACTION_VALUES; i++)
            outcome->trace = hash_add(outcome->trace, (uint32_t)action.values[i]);
        if (mapped)
            map_losses(game, traces, false);
    }
    note_end(game, outcome);
    return !host_says_stop(game->workspace.host);
}

void game_close(Game *game) {
    free(game->state);
    free(game->fired);
    json_decref(game->places);
    workspace_free(&game->workspace);
}
