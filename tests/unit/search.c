// `search` and its hints, in every rule set.
#include "support/harness.h"

#include "ai/hint.h"
#include "ai/net.h"
#include "ai/search.h"
#include "engine/state.h"

#include <math.h>
#include <stdlib.h>

static const char *const lessons[] = {"the-open-flank", "auerstedt", "the-stone-wall",
                                      "the-late-order", "the-trap"};

static Match *opening_of(const char *id) {
    Match *match = match_new(load_bundled(id, NULL), (MatchOptions){.seed = 1});
    assert_true(match_roll(match));
    return match;
}

static Thought think(const Match *match, int playouts, const SandtableHost *host) {
    const Scenario *scenario = match->scenario;
    State *view = state_clone(scenario, match->state);
    int side = state_to_move(scenario, view);
    state_conceal(scenario, view, (Viewer)side);
    Thought thought = search_think(
        (Outset){.scenario = scenario, .view = view, .side = side, .seed = 5, .host = host},
        (Style){0}, playouts);
    free(view);
    return thought;
}

static void spread_backwards(void *context, SandtableJob *job, void *work, int count) {
    while (count > 0)
        job(work, --count);
}

TEST(it_makes_its_playouts_and_chooses_alike_in_whatever_order_they_run) {
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        Match *match = opening_of(lessons[i]);
        Thought forward = think(match, 48, NULL),
                backward = think(match, 48, &(SandtableHost){.spread = spread_backwards});
        assert_memory_equal(forward.style.whims, backward.style.whims, sizeof forward.style.whims);
        assert_int_equal(forward.style.boldness, backward.style.boldness);
        assert_in_range(forward.playouts, 44, 48);
        match_free(match);
    }
}

typedef struct {
    double sum, squares;
} Sums;

static void add_to(Sums *sums, int64_t score) {
    sums->sum += (double)score;
    sums->squares += (double)(score * score);
}

static double spread_of(Sums sums, int count) {
    return sqrt(sums.squares / count - pow(sums.sum / count, 2));
}

static int score_of_a_plain_turn(const Match *match, Random *random) {
    const Scenario *scenario = match->scenario;
    State *state = state_clone(scenario, match->state);
    Workspace workspace = {0};
    Action action;
    while (state_turn(state) == 1 && state_to_move(scenario, state) != ACTOR_NOBODY) {
        assert_true(player_or_chance((Player[]){PLAYER_QUICK, PLAYER_QUICK}, scenario, state,
                                     &workspace, random, &action));
        state_apply(scenario, state, action, NULL);
    }
    int score = score_of_lead(scenario, state, scenario->policy->evaluate(scenario, state));
    workspace_free(&workspace);
    free(state);
    return score;
}

TEST(taking_off_luck_leaves_the_mean_and_cuts_the_noise) {
    enum { PLAYOUTS = 400 };
    Match *match = opening_of("the-open-flank");
    Outset outset = {.scenario = match->scenario, .view = match->state, .seed = 1};
    Sums plain = {0}, steadied = {0};
    Random random = {1};
    for (int i = 0; i < PLAYOUTS; i++) {
        Future future = {0};
        assert_true(playouts_add(&outset, &(Style){0}, &(Style){0}, i, 1, &future));
        add_to(&steadied, future.score);
        add_to(&plain, score_of_a_plain_turn(match, &random));
    }
    assert_true(fabs(plain.sum - steadied.sum) < 3.5 * spread_of(plain, PLAYOUTS) * sqrt(PLAYOUTS));
    assert_true(spread_of(steadied, PLAYOUTS) < 0.75 * spread_of(plain, PLAYOUTS));
    match_free(match);
}

// Time passes only as the clock is read.
static double tick(void *now) {
    return *(double *)now += 0.001;
}

TEST(it_keeps_to_a_second_by_the_clock_that_it_is_lent) {
    Match *match = opening_of("the-trap");
    double now = 1;
    Thought thought = think(match, 0, &(SandtableHost){.context = &now, .seconds = tick});
    assert_true(now > 1.5 && now < 2 && thought.playouts > thought.plans);
    match_free(match);
}

static bool always(void *context) {
    return true;
}

TEST(stopped_at_once_it_still_moves) {
    Match *match = opening_of("ramillies");
    Workspace workspace = {.host = &(SandtableHost){.stopped = always}};
    assert_true(player_decide(PLAYER_SEARCH + 1000000, match, &workspace, &(Refusal){0}));
    workspace_free(&workspace);
    match_free(match);
}

TEST(a_game_can_be_played_on_hints_alone) {
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        Match *match = opening_of(lessons[i]);
        for (int hints = 0; hints < 6 && is_side(state_to_move(match->scenario, match->state));
             hints++) {
            json_t *hint = hint_for(match->scenario, match->state, 4, NULL, &(Random){1});
            Refusal refusal = {0};
            if (!match_act(match, string_at(hint, "action"), &refusal))
                fail_msg("%s: %s", string_at(hint, "action"), text_of(&refusal.text));
            assert_true(json_array_size(json_object_get(hint, "reasons")) >= 3);
            json_decref(hint);
        }
        match_free(match);
    }
}

TEST(a_hint_is_the_same_whatever_the_secrets_are) {
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        Match *match = opening_of(lessons[i]);
        const Scenario *scenario = match->scenario;
        json_t *first = hint_for(scenario, match->state, 4, NULL, &(Random){1});
        state_conceal(scenario, match->state, (Viewer)state_to_move(scenario, match->state));
        state_redeal(scenario, match->state, &(Random){9});
        json_t *second = hint_for(scenario, match->state, 4, NULL, &(Random){1});
        assert_true(json_equal(first, second));
        json_decref(first);
        json_decref(second);
        match_free(match);
    }
}

static int net_score_of(const Match *match, int side) {
    const Scenario *scenario = match->scenario;
    return net_score(search_usual_style(scenario, side).net, scenario, match->state, side);
}

TEST(the_network_reads_no_secrets_and_leaves_the_state_as_it_was) {
    Match *match = opening_of("first-bull-run");
    const Scenario *scenario = match->scenario;
    Workspace workspace = {0};
    Random random = {1};
    Action action;
    while (state_to_move(scenario, match->state) != ACTOR_NOBODY) {
        State *before = state_clone(scenario, match->state);
        int score = net_score_of(match, SIDE_FIRST);
        assert_memory_equal(before, match->state, scenario->state_size);
        state_conceal(scenario, match->state, (Viewer)SIDE_FIRST);
        state_redeal(scenario, match->state, &random);
        assert_int_equal(score, net_score_of(match, SIDE_FIRST));
        free(before);
        assert_true(player_or_chance((Player[]){PLAYER_SEARCH + 1, PLAYER_SEARCH + 4}, scenario,
                                     match->state, &workspace, &random, &action));
        assert_true(state_check(scenario, match->state, action, NULL));
        state_apply(scenario, match->state, action, NULL);
    }
    workspace_free(&workspace);
    match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_makes_its_playouts_and_chooses_alike_in_whatever_order_they_run),
        cmocka_unit_test(taking_off_luck_leaves_the_mean_and_cuts_the_noise),
        cmocka_unit_test(it_keeps_to_a_second_by_the_clock_that_it_is_lent),
        cmocka_unit_test(stopped_at_once_it_still_moves),
        cmocka_unit_test(a_game_can_be_played_on_hints_alone),
        cmocka_unit_test(a_hint_is_the_same_whatever_the_secrets_are),
        cmocka_unit_test(the_network_reads_no_secrets_and_leaves_the_state_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
