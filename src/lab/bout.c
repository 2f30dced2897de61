#include "lab/bout.h"

#include "base/hash.h"
#include "base/lent.h"
#include "game/ruling.h"
#include "game/state.h"
#include "lab/tally.h"

#include <stdlib.h>

typedef struct {
    int strength;
    Point place;
} Trace;

static void count_firing(Sink *sink, const Event *event) {
    Bout *bout = (Bout *)sink;
    if (event->kind != EVENT_ROLL && event->kind != EVENT_SKETCH &&
        may_see(VIEWER_UMPIRE, event->secrecy))
        bout->fired[event->rule][event->ruling ? event->ruling->side : bout->side]++;
}

bool bout_open(Bout *bout, const Scenario *scenario, bool mapped, const SandtableHost *host) {
    *bout = (Bout){.sink = {count_firing, NULL},
                   .scenario = scenario,
                   .state = malloc(scenario->state_size),
                   .desk.host = host,
                   .fired = calloc((size_t)scenario->book.rule_count, sizeof *bout->fired),
                   .places = mapped ? json_object() : NULL};
    return bout->state && bout->fired;
}

// A loss is put where the piece stood before the step. A table's places are kept to whole inches.
static void map_losses(const Bout *bout, Trace *traces, bool opening) {
    const Scenario *scenario = bout->scenario;
    for (int piece = 0; piece < scenario->piece_count; piece++) {
        Trace *trace = &traces[piece];
        int strength = scenario->rules->strength(scenario, bout->state, piece),
            grain = scenario->table ? POINT_SCALE : 1;
        if (!opening && strength < trace->strength) {
            char key[32];
            snprintf(key, sizeof key, "%d,%d", trace->place.x / grain * grain + grain / 2,
                     trace->place.y / grain * grain + grain / 2);
            tally_count_at(bout->places, key, (size_t)side_of(scenario, piece),
                           trace->strength - strength);
        }
        trace->strength = strength;
        scenario->rules->locate(scenario, bout->state, piece, &trace->place);
    }
}

static void note_end(const Bout *bout, Outcome *outcome) {
    const Scenario *scenario = bout->scenario;
    outcome->winner = scenario->rules->winner(bout->state);
    outcome->turns = scenario->rules->turn(bout->state);
    for (int piece = 0; piece < scenario->piece_count; piece++)
        outcome->losses[side_of(scenario, piece)] +=
            scenario->rules->strength(scenario, scenario->opening, piece) -
            scenario->rules->strength(scenario, bout->state, piece);
}

bool bout_play(Bout *bout, const Player players[SIDE_COUNT], uint64_t seed, Outcome *outcome) {
    const Scenario *scenario = bout->scenario;
    uint64_t taken[ACTOR_COUNT] = {0};
    Trace traces[UNIT_LIMIT];
    *outcome = (Outcome){.trace = HASH_START};
    state_copy(scenario, bout->state, scenario->opening);
    memset(bout->desk.minds, 0, sizeof bout->desk.minds);
    bout->side = SIDE_FIRST;
    const bool mapped = bout->places != NULL;
    if (mapped) {
        memset(traces, 0, sizeof traces);
        map_losses(bout, traces, true);
    }
    for (Actor mover; (mover = scenario->rules->to_move(scenario, bout->state)) != ACTOR_NOBODY;) {
        Random random = random_keyed(seed, 0, mover, taken[mover]++);
        Action action;
        if (!player_or_chance(players, scenario, bout->state, &bout->desk, &random, &action))
            return false;
        desk_hear(&bout->desk, mover);
        bout->side = is_side(mover) ? (int)mover : bout->side;
        scenario->rules->apply(scenario, bout->state, action, &bout->sink);
        outcome->actions++;
        outcome->trace = hash_add(outcome->trace, (uint32_t)action.kind);
        for (int i = 0; i < ACTION_VALUES; i++)
            outcome->trace = hash_add(outcome->trace, (uint32_t)action.values[i]);
        if (mapped)
            map_losses(bout, traces, false);
    }
    note_end(bout, outcome);
    return !lent_says_stop(bout->desk.host);
}

void bout_close(Bout *bout) {
    free(bout->state);
    free(bout->fired);
    json_decref(bout->places);
    desk_free(&bout->desk);
}
