// Dull plans that ask nothing of a player must lose to `quick`, as either side in both campaigns.
#include "support/harness.h"

#include "rules/areas/areas.h"

#include <stdlib.h>

#ifdef __SANITIZE_ADDRESS__
enum { GAMES = 5 };
#else
enum { GAMES = 20 };
#endif

enum { FAR_AWAY = AREA_LIMIT };
enum { STAFF = 1 << DUMMY | 1 << OFFICER | 1 << COMMANDER, HORSE = 1 << CAVALRY };
enum { EVERYONE = (1 << TYPE_COUNT) - 1 };

typedef struct {
    const char *name;
    int raiders;     // the types that go for a goal, as bits
    bool on_bases;   // and otherwise on key areas
    bool manoeuvres; // the others move as `quick` would, and otherwise they stay where they are
} Trick;

static const Trick tricks[] = {
    {"sit still", 0, false, false},
    {"manoeuvre and never attack", 0, false, true},
    {"leaders and dummies on the bases", STAFF, true, false},
    {"leaders and dummies on the bases, and manoeuvre", STAFF, true, true},
    {"cavalry on the bases", HORSE | STAFF, true, false},
    {"cavalry on the bases, and manoeuvre", HORSE, true, true},
    {"cavalry on the key areas", HORSE, false, false},
    {"cavalry on the key areas, and manoeuvre", HORSE, false, true},
    {"one great stack", EVERYONE, false, false},
};

typedef struct {
    const Trick *trick;
    const Scenario *scenario;
    State *state, *scratch;
    int side;
} Game;

static bool is_stack(const Game *game) {
    return game->trick->raiders == EVERYONE;
}

static bool raids(const Game *game, int unit) {
    return side_of(game->scenario, unit) == game->side && area_of(game->state, unit) != NO_AREA &&
           (game->trick->raiders >> type_of(game->scenario, unit) & 1);
}

// In areas, of which one that the enemy occupies counts as five.
static void measure_from(const Game *game, int area, int distance, int *distances) {
    distances[area] = distance;
    distance += occupies(game->state, enemy_of(game->side), area) ? 5 : 1;
    EACH_BORDER(border, game->scenario, area) {
        if (is_passable(border) && distance < distances[border->neighbour])
            measure_from(game, border->neighbour, distance, distances);
    }
}

// The stack gathers for two turns where most of it is, and then goes for the richest prize.
static int goal_of_stack(const Game *game) {
    int best = 0, best_worth = 0;
    EACH_AREA(area, game->state) {
        const Site *site = site_at(game->state, area);
        int worth = game->state->turn <= 2       ? site->pieces[game->side]
                    : site->holder != game->side ? game->scenario->setup->stakes[area].points
                                                 : 0;
        if (worth > best_worth) {
            best = area;
            best_worth = worth;
        }
    }
    return best;
}

static bool has_other_raider(const Game *game, int area, int unit) {
    EACH_UNIT(other, game->state) {
        if (other != unit && area_of(game->state, other) == area && raids(game, other))
            return true;
    }
    return false;
}

static bool is_goal(const Game *game, int unit, int area) {
    const Stake *stake = &game->scenario->setup->stakes[area];
    if (occupies(game->state, enemy_of(game->side), area) || has_other_raider(game, area, unit))
        return false;
    return game->trick->on_bases
               ? stake->base[enemy_of(game->side)]
               : stake->points > 0 && site_at(game->state, area)->holder != game->side;
}

static void measure_goals(const Game *game, int unit, int *distances) {
    EACH_AREA(area, game->state) {
        distances[area] = FAR_AWAY;
    }
    if (is_stack(game)) {
        measure_from(game, goal_of_stack(game), 0, distances);
        return;
    }
    EACH_AREA(area, game->state) {
        if (is_goal(game, unit, area))
            measure_from(game, area, 0, distances);
    }
}

// Raiders keep out of the enemy's way, and the stack goes through him.
static bool choose_raid(const Game *game, Action *action) {
    int distances[AREA_LIMIT];
    EACH_UNIT(unit, game->state) {
        if (!raids(game, unit) || has_mark(game->state, unit, STOPPED) ||
            game->state->units[unit].used >= allowance_of(game->scenario, unit))
            continue;
        int here = area_of(game->state, unit), best = here;
        measure_goals(game, unit, distances);
        EACH_BORDER(border, game->scenario, here) {
            int next = border->neighbour;
            if (is_passable(border) && distances[next] < distances[best] &&
                (is_stack(game) || !occupies(game->state, enemy_of(game->side), next)) &&
                state_check(game->scenario, game->state, action_of(ACT_MOVE, unit, next), NULL))
                best = next;
        }
        *action = action_of(ACT_MOVE, unit, best);
        if (best != here)
            return true;
    }
    return false;
}

// `quick` is shown the raiders as if they had no move left.
static Action ask_quick(const Game *game, Workspace *workspace, Random *random) {
    Action action;
    state_copy(game->scenario, game->scratch, game->state);
    EACH_UNIT(unit, game->state) {
        if (raids(game, unit))
            game->scratch->units[unit].used = allowance_of(game->scenario, unit);
    }
    assert_true(
        player_choose(PLAYER_QUICK, game->scenario, game->scratch, workspace, random, &action));
    return action;
}

// The stack attacks wherever it can, and stands in the center.
static bool choose_for_stack(const Game *game, Action *action) {
    const State *state = game->state;
    bool placing = step_of(state) == STEP_DEFENDER_PLACES || step_of(state) == STEP_ATTACKER_PLACES;
    EACH_UNIT(unit, state) {
        *action = placing ? action_of(ACT_PLACE, unit, CENTER)
                          : action_of(ACT_ATTACK, area_of(state, unit), 0);
        if (raids(game, unit) && state_check(game->scenario, state, *action, NULL))
            return true;
    }
    return false;
}

static Action choose_trick(const Game *game, Workspace *workspace, Random *random) {
    Action action;
    bool picking = false;
    EACH_UNIT(unit, game->state) {
        picking |= has_mark(game->state, unit, PICKED);
    }
    if ((step_of(game->state) == STEP_MOVE && !picking && choose_raid(game, &action)) ||
        (is_stack(game) && choose_for_stack(game, &action)))
        return action;
    if (step_of(game->state) <= STEP_ATTACK && !game->trick->manoeuvres)
        return action_of(ACT_END, 0, 0);
    action = ask_quick(game, workspace, random);
    return action.kind == ACT_ATTACK ? action_of(ACT_END, 0, 0) : action;
}

static bool wins(const Game *game, uint64_t seed) {
    static const Player quick[] = {PLAYER_QUICK, PLAYER_QUICK};
    const Scenario *scenario = game->scenario;
    Random random = random_keyed(seed, 0, ACTOR_DICE, 0);
    Workspace workspace = {0};
    state_copy(scenario, game->state, scenario->opening);
    while (!is_over(game->state)) {
        Action action;
        if ((int)state_to_move(scenario, game->state) == game->side)
            action = choose_trick(game, &workspace, &random);
        else
            assert_true(
                player_or_chance(quick, scenario, game->state, &workspace, &random, &action));
        assert_true(state_check(scenario, game->state, action, NULL));
        state_apply(scenario, game->state, action, NULL);
    }
    workspace_free(&workspace);
    return game->state->winner == game->side;
}

static void no_trick_wins(void **id) {
    Scenario *scenario = load_bundled(*id, NULL);
    Game game = {.scenario = scenario,
                 .state = state_clone(scenario, scenario->opening),
                 .scratch = state_clone(scenario, scenario->opening)};
    for (game.side = 0; game.side < SIDE_COUNT; game.side++)
        for (game.trick = tricks; game.trick < tricks + COUNT_OF(tricks); game.trick++) {
            int won = 0;
            for (int seed = 0; seed < GAMES; seed++)
                won += wins(&game, (uint64_t)seed);
            if (won > GAMES * 2 / 5)
                fail_msg("%s, %s: %d of %d", scenario->sides[game.side], game.trick->name, won,
                         GAMES);
        }
    free(game.state);
    free(game.scratch);
    scenario_free(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        {.name = "second-manassas", .test_func = no_trick_wins, .initial_state = "second-manassas"},
        {.name = "seven-days", .test_func = no_trick_wins, .initial_state = "seven-days"},
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
