// Measuring gives the same answer wherever a position lies on the table, and however it is turned.
#include "board/shape.h"
#include "odds/odds.h"
#include "rules/brigades/brigades.h"
#include "support/harness.h"

#include <math.h>

enum { PLACINGS = 24, SCATTERS = 150, FIGURE_LIMIT = 6 };

// Ids before `d` are Confederate. `more` is the rest of its entry.
typedef struct {
    const char *id, *more;
    double x, y, facing;
} Figure;

typedef struct {
    double x, y, turn;
    bool mirrored;
} Placing;

static double random_up_to(Random *random, int limit) {
    return random_below(random, limit * 100) / 100.0;
}

// The facts of the ruling without its distance, or else the rule that refuses.
static char *ruling_of(const Figure *figures, const char *action, Placing placing) {
    Text yaml = {0};
    text_add(
        &yaml,
        "{rules: brigades, sides: [confederate, union], map: {width: 100, depth: 100}, units: [");
    double sine = sin(placing.turn * M_PI / 180), cosine = cos(placing.turn * M_PI / 180),
           hand = placing.mirrored ? -1 : 1;
    for (const Figure *one = figures; one < figures + FIGURE_LIMIT && one->id; one++)
        text_format(&yaml, "{id: %s, side: %s, at: [%.5f, %.5f], facing: %.2f, %s},", one->id,
                    one->id[0] < 'd' ? "confederate" : "union",
                    placing.x + hand * one->x * cosine + one->y * sine,
                    placing.y - hand * one->x * sine + one->y * cosine,
                    fmod(360 + hand * one->facing + placing.turn, 360), one->more);
    text_add(&yaml, "]}");
    Diagnostics diagnostics = {0};
    Scenario *scenario = scenario_parse(yaml.chars, yaml.length, &(Overrides){0}, &diagnostics);
    Refusal refusal = {0};
    Question question = {
        .action = action, .asker = VIEWER_UMPIRE, .staged = true, .ahead = true, .brief = true};
    json_t *odds = scenario ? odds_answer(scenario, scenario->opening, question, &refusal) : NULL;
    json_object_del(json_object_get(odds, "facts"), "distance");
    char *answer = odds ? json_dumps(json_object_get(odds, "facts"), JSON_COMPACT)
                        : strdup(scenario ? refusal.rule : "overlap");
    json_decref(odds);
    text_free(&refusal.text);
    text_free(&yaml);
    diagnostics_free(&diagnostics);
    scenario_free(scenario);
    return answer;
}

// False if the position is no legal one for the action.
static bool holds_everywhere(const Figure *figures, const char *action, const char *part,
                             int placings) {
    Random random = {7};
    char *first = ruling_of(figures, action, (Placing){.x = 50, .y = 50});
    assert_contains(first, part);
    for (int i = 0; i < placings; i++) {
        Placing placing = {30 + random_up_to(&random, 40), 30 + random_up_to(&random, 40),
                           i < 2 ? 0 : random_up_to(&random, 360), i % 2};
        char *other = ruling_of(figures, action, placing);
        assert_string_equal(other, first);
        free(other);
    }
    bool legal = first[0] == '{';
    free(first);
    return legal;
}

#define FOOT(stands) "type: infantry, stands: " #stands
#define MELEE                                                                                      \
    {"a", FOOT(4), 0, 0, 0}, {                                                                     \
        "d", FOOT(6), 0, 0, 180                                                                    \
    }
#define ALWAYS(action, part, ...)                                                                  \
    holds_everywhere((Figure[FIGURE_LIMIT]){__VA_ARGS__}, action, part, PLACINGS)

TEST(one_inch_is_within_one_inch_and_a_hundredth_more_is_not) {
    const double gaps[] = {0.99, 1, 1.01};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        ALWAYS("melee a d", i < 2 ? "\"b\":\"support\"" : "\"b\":\"none\"", MELEE,
               {"b", FOOT(4), 0, -gaps[i], 0});
        ALWAYS("melee a d", i < 2 ? "\"e\":\"support\"" : "\"e\":\"none\"", MELEE,
               {"e", FOOT(4), 0, gaps[i], 180});
        ALWAYS("melee a d", i < 2 ? "\"e\":\"incidental\"" : "\"e\":\"none\"",
               {"a", FOOT(4), 0, 0, 0}, {"d", FOOT(4), 0, 0, 180},
               {"e", FOOT(4), 4 + gaps[i], 0, 180});
    }
}

TEST(a_gap_of_one_inch_can_be_fired_through_and_a_hundredth_less_cannot) {
    const double gaps[] = {1.01, 1, 0.99};
    for (int i = 0; i < COUNT_OF(gaps); i++)
        ALWAYS("melee a d", i < 2 ? "\"c\":true" : "\"c\":false",
               {"a", FOOT(4), -2 - gaps[i] / 2, 0, 0}, {"b", FOOT(4), 2 + gaps[i] / 2, 0, 0},
               {"c", FOOT(1), 0, -3, 0}, {"d", FOOT(6), 0, 0, 180});
}

TEST(forty_five_degrees_is_in_arc_and_a_hundredth_of_an_inch_more_is_not) {
    const double asides[] = {2.99, 3, 3.01};
    for (int i = 0; i < COUNT_OF(asides); i++)
        ALWAYS("aim a d", i < 2 ? "\"points\":" : "base.sight", {"a", FOOT(1), 0, 0, 0},
               {"d", FOOT(1), asides[i], 2.625, 180});
}

TEST(exactly_half_and_the_edge_of_a_strip_hold_at_any_angle) {
    ALWAYS("melee a d", "\"b\":\"none\"", MELEE, {"b", FOOT(4), 2, -0.75, 0});
    ALWAYS("melee a d", "\"b\":\"support\"", MELEE, {"b", FOOT(4), 1.5, -0.75, 0});
    ALWAYS("melee a d", "\"b\":\"none\"", MELEE, {"b", FOOT(4), 1.51, -0.75, 0});
    ALWAYS("charge a d", "\"outflanks\":false", {"a", FOOT(4), 7, -0.5, 270},
           {"d", FOOT(6), 0, 0, 180});
    ALWAYS("charge a d", "\"outflanks\":true", {"a", FOOT(4), 7, -0.49, 270},
           {"d", FOOT(6), 0, 0, 180});
}

// Places are on a quarter-inch grid, where edges and limits often meet exactly.
TEST(scattered_charges_are_ruled_alike_wherever_they_lie) {
    static const char *const kinds[] = {FOOT(3), FOOT(4), FOOT(5) ", formation: supported-line",
                                        "type: artillery"};
    Random random = {1};
    int ruled = 0;
    for (int i = 0; i < SCATTERS; i++) {
        Figure figures[FIGURE_LIMIT] = {
            {"a", FOOT(4), 0, i % 2 ? 0 : -3, 0},
            {"d", FOOT(4), random_below(&random, 25) / 4.0 - 3, 0, 180}};
        for (int more = 2; more < 5; more++)
            figures[more] = (Figure){
                WORDS("b", "e", "f")[more - 2], kinds[random_below(&random, COUNT_OF(kinds))],
                random_below(&random, 49) / 4.0 - 6,
                (more == 2 ? -1 : 1) * random_below(&random, 9) / 4.0, more == 2 ? 0 : 180};
        ruled += holds_everywhere(figures, i % 2 ? "melee a d" : "charge a d", "", 4);
    }
    assert_true(ruled > SCATTERS / 10);
}

TEST(headings_and_bearings_agree_with_the_library) {
    for (int angle = 0; angle < FULL_TURN; angle += 7) {
        Vec heading = heading_of(angle);
        assert_true(fabs((double)heading.x / UNIT_LENGTH - sin(angle * M_PI / HALF_TURN)) < 1e-8);
        assert_true(fabs((double)heading.y / UNIT_LENGTH - cos(angle * M_PI / HALF_TURN)) < 1e-8);
        assert_int_equal(bearing_of(ahead_by((Vec){0}, heading, 10 * INCH)), angle);
    }
}

static void assert_apart(const State *state) {
    EACH_UNIT(index, state)
        if (takes_room(&state->units[index]))
            assert_int_equal(
                brigades_overlapped(state, index, &state->units[index].shape, 2 * SLACK), NO_UNIT);
}

// A person can ask for any place and facing, and not only for the candidates.
static Action any_move(const Scenario *scenario, const State *state, Random *random) {
    int index = random_below(random, state->unit_count);
    Vec place = ahead_by(state->units[index].shape.at, heading_of(random_below(random, FULL_TURN)),
                         random_below(random, 10 * INCH));
    return random_below(random, 3) > 0
               ? brigades_go_toward(scenario, index, place)
               : action_of(ACT_WHEEL, index,
                           plain_angle(state->units[index].facing +
                                       random_below(random, RIGHT_ANGLE) - RIGHT_ANGLE / 2));
}

TEST(no_two_units_ever_end_a_move_overlapping) {
    int free_moves = 0;
    for (uint64_t game = 0; game < 24; game++) {
        Scenario *scenario = load_bundled(
            WORDS("cemetery-ridge", "third-winchester", "the-stone-wall")[game % 3], NULL);
        const Player players[] = {game % 4 == 1 ? PLAYER_RANDOM : PLAYER_QUICK, PLAYER_QUICK};
        State *state = state_clone(scenario, scenario->opening);
        Random random = {game};
        Workspace workspace = {0};
        while (step_of(state) != STEP_OVER) {
            Action action = any_move(scenario, state, &random);
            bool taken = game % 2 == 0 && state_check(scenario, state, action, NULL);
            assert_true(taken ||
                        player_or_chance(players, scenario, state, &workspace, &random, &action));
            assert_true(state_check(scenario, state, action, NULL));
            state_apply(scenario, state, action, NULL);
            assert_apart(state);
            free_moves += taken;
        }
        workspace_free(&workspace);
        free(state);
        scenario_free(scenario);
    }
    assert_true(free_moves > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_inch_is_within_one_inch_and_a_hundredth_more_is_not),
        cmocka_unit_test(a_gap_of_one_inch_can_be_fired_through_and_a_hundredth_less_cannot),
        cmocka_unit_test(forty_five_degrees_is_in_arc_and_a_hundredth_of_an_inch_more_is_not),
        cmocka_unit_test(exactly_half_and_the_edge_of_a_strip_hold_at_any_angle),
        cmocka_unit_test(scattered_charges_are_ruled_alike_wherever_they_lie),
        cmocka_unit_test(headings_and_bearings_agree_with_the_library),
        cmocka_unit_test(no_two_units_ever_end_a_move_overlapping),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
