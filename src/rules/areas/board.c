// The battle board: who stands in each position, and what they weigh.
#include "rules/areas/areas.h"

static int better_officer(const Unit *units, int best, int officer, bool offense) {
    if (best == NO_UNIT || officer == NO_UNIT)
        return max(best, officer);
    const Unit *old = &units[best], *rival = &units[officer];
    return (offense ? rival->offense > old->offense : rival->defense > old->defense) ? officer
                                                                                     : best;
}

static void enrol(const Scenario *scenario, const State *state, int unit, Post *post) {
    const Unit *piece = &state->units[unit];
    const TypeFigures *figures = &scenario->setup->types[type_of(scenario, unit)];
    post->commander |= type_of(scenario, unit) == COMMANDER;
    if (type_of(scenario, unit) == OFFICER) {
        post->best_offense = better_officer(state->units, post->best_offense, unit, true);
        post->best_defense = better_officer(state->units, post->best_defense, unit, false);
    }
    if (!is_real(scenario, unit))
        return;
    int halves = has_mark(state, unit, SPENT) ? 1 : 2;
    post->units++;
    post->effective += is_effective(scenario, state, unit);
    post->strength += piece->strength;
    post->fire += piece->strength * figures->fire * halves / 2;
    post->whole_combat += piece->strength * figures->combat * halves / 2;
    post->crossed |= has_mark(state, unit, CROSSED);
}

static bool is_overcrowded(const Board *board, const Post *post) {
    return rule_on(board->scenario, RULE_DENSITY) &&
           post->strength > ground_of(board->scenario, board->area)->density;
}

static int counted(const Board *board, const Post *post, int weight) {
    int full = board->scenario->setup->full_weight * WHOLE;
    if (is_overcrowded(board, post))
        weight = (int)((int64_t)weight * ground_of(board->scenario, board->area)->density /
                       max(post->strength, 1));
    return min(weight, full) + min(max(weight - full, 0), full) / 2 + max(weight - 2 * full, 0) / 4;
}

Board areas_board(const Scenario *scenario, const State *state) {
    Board board = {.scenario = scenario,
                   .units = state->units,
                   .area = state->battle.area,
                   .attacker = state->active};
    for (int position = LEFT; position <= RESERVE; position++)
        board.attack[position] = board.defense[position] =
            (Post){.best_offense = NO_UNIT, .best_defense = NO_UNIT};
    EACH_UNIT(unit, state) {
        Post *posts = side_of(scenario, unit) == state->active ? board.attack : board.defense;
        if (area_of(state, unit) == board.area)
            enrol(scenario, state, unit, &posts[state->units[unit].position]);
    }
    for (int i = 0; i < SIDE_COUNT * LINE_POSITIONS; i++) {
        Post *post = &(i < LINE_POSITIONS ? board.attack : board.defense)[i % LINE_POSITIONS];
        post->fire = counted(&board, post, post->fire);
        post->combat = counted(&board, post, post->whole_combat);
    }
    return board;
}

Post areas_as_one(const Board *board, int positions) {
    Post one = {.best_offense = NO_UNIT, .best_defense = NO_UNIT};
    EACH_POSITION(position) {
        const Post *post = &board->attack[position];
        if (!(positions >> position & 1))
            continue;
        one.strength += post->strength;
        one.whole_combat += post->whole_combat;
        one.crossed |= post->crossed;
        one.best_offense = better_officer(board->units, one.best_offense, post->best_offense, true);
    }
    one.combat = counted(board, &one, one.whole_combat);
    return one;
}

void areas_tell_density(const Board *board, Sink *sink) {
    for (int side = 0; side < SIDE_COUNT; side++)
        EACH_POSITION(position) {
            const Post *post =
                &(side == board->attacker ? board->attack : board->defense)[position];
            if (is_overcrowded(board, post))
                TELL(sink, RULE_DENSITY,
                     "The ground lets only {n} of the {n} on the {side} {position} fight.",
                     ground_of(board->scenario, board->area)->density, post->strength, side,
                     position);
        }
}
