// The parts above the seam that no bundled rule set exercises in full.
#include "support/harness.h"

#include "base/cell.h"
#include "board/table_map.h"
#include "engine/switches.h"
#include "lab/interval.h"
#include "odds/odds.h"

#include <math.h>
#include <stdlib.h>

static const char tangled[] =
    "{revision: 1, switches: [{name: track, title: T, text: T},"
    " {name: fatigue, title: F, text: F, needs: track}, {name: march, title: M, text: M, needs: fatigue},"
    " {name: density, title: D, text: D, default: no, excludes: track}],"
    " chapters: [{title: C, rules: [{id: base.move, title: M, text: M}, {id: march.cost, title: C, text: C}]}]}";

typedef struct {
    const char *name;
    bool on;
    Chooser chooser;
} Choice;

static void assert_settles(Choice first, Choice second, const char *expected) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Rulebook book;
    const Node *source =
        document_parse(tangled, strlen(tangled), SCENARIO_LIMIT, &arena, &diagnostics);
    assert_true(rulebook_read(&book, source, WORDS("base.move", "march.cost"),
                              &(Reader){&arena, &diagnostics}));
    switch_choose(&book, first.name, first.on, first.chooser, NOWHERE, &diagnostics);
    if (second.name)
        switch_choose(&book, second.name, second.on, second.chooser, NOWHERE, &diagnostics);
    switches_settle(&book, &diagnostics);
    Text result = {0};
    diagnostics_describe(&diagnostics, "", &result);
    for (int i = 0; i < book.switch_count && diagnostics.count == 0; i++)
        text_format(&result, "%s", book.switches[i].on ? book.switches[i].title : "");
    assert_string_equal(text_of(&result), expected);
    assert_true(in_force(&book, 0) && in_force(&book, 1) == book.switches[2].on);
    text_free(&result);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

TEST(switches_left_at_their_default_follow) {
    assert_settles((Choice){"track", false, CHOSEN_BY_USER}, (Choice){0}, "");
    assert_settles((Choice){"fatigue", false, CHOSEN_BY_USER}, (Choice){0}, "T");
    assert_settles((Choice){"density", true, CHOSEN_BY_SCENARIO}, (Choice){0}, "D");
}

TEST(the_lab_overrules_the_user_who_overrules_the_scenario) {
    assert_settles((Choice){"track", false, CHOSEN_BY_USER}, (Choice){"march", true, CHOSEN_BY_LAB},
                   "TFM");
    assert_settles((Choice){"density", true, CHOSEN_BY_SCENARIO},
                   (Choice){"fatigue", true, CHOSEN_BY_USER}, "TFM");
}

TEST(switches_that_clash_are_named) {
    assert_settles((Choice){"track", false, CHOSEN_BY_USER},
                   (Choice){"fatigue", true, CHOSEN_BY_USER},
                   "fatigue needs track; switch both on or both off");
    assert_settles((Choice){"track", true, CHOSEN_BY_USER},
                   (Choice){"density", true, CHOSEN_BY_USER},
                   "density excludes track; switch one of them off");
}

static json_t *odds_within(size_t budget) {
    Scenario *scenario = load_bundled("the-open-flank", NULL);
    Question question = {
        .action = "battle maine georgia", .asker = VIEWER_UMPIRE, .staged = true, .budget = budget};
    json_t *odds = odds_answer(scenario, scenario->opening, question, &(Refusal){0});
    scenario_free(scenario);
    return odds;
}

TEST(odds_past_the_budget_are_sampled_with_intervals) {
    json_t *exact = odds_within(0), *sampled = odds_within(10), *result = NULL;
    assert_true(true_at(exact, "exact"));
    assert_true(json_is_false(json_object_get(sampled, "exact")));
    assert_int_equal(json_array_size(json_object_get(sampled, "results")), 4);
    EACH_JSON(result, json_object_get(sampled, "results")) {
        const json_t *truth = json_array_get(json_object_get(exact, "results"), result_index);
        double width = real_at(result, "high") - real_at(result, "low");
        assert_string_equal(string_at(result, "result"), string_at(truth, "result"));
        assert_true(width > 0 && width < 0.02);
        assert_true(fabs(real_at(result, "probability") - real_at(truth, "probability")) < width);
    }
    json_decref(exact);
    json_decref(sampled);
}

// 86 pairs change one way and 150 the other, of 1,600. By hand, with half a pair added to each
// cell: 64 / 1602 = 0.03995, and 1.96 * sqrt(237 - 64 * 64 / 1602) / 1602 = 0.01873.
TEST(the_effect_has_the_paired_interval) {
    json_t *half_points = json_pack("[ii]", 2 * (150 - 86), 4 * (150 + 86));
    Interval effect = interval_of_change(half_points, 1600, 2);
    assert_true(fabs(effect.mean - 0.04) < 1e-12);
    assert_true(fabs(effect.low - 0.02122) < 1e-5);
    assert_true(fabs(effect.high - 0.05868) < 1e-5);
    json_decref(half_points);
}

TEST(grouping_like_rolls_changes_no_odds) {
    Scenario *scenario = load_bundled("the-stone-wall", NULL);
    Question question = {
        .action = "charge wright webb", .asker = VIEWER_UMPIRE, .staged = true, .ahead = true};
    Ruleset ungrouped = *scenario->rules;
    StepKind steps[32] = {0};
    for (int step = 0; ungrouped.steps[step].name; step++) {
        steps[step] = ungrouped.steps[step];
        steps[step].group = NULL;
    }
    ungrouped.steps = steps;
    json_t *quickly = odds_answer(scenario, scenario->opening, question, &(Refusal){0});
    scenario->rules = &ungrouped;
    json_t *slowly = odds_answer(scenario, scenario->opening, question, &(Refusal){0});
    assert_true(json_array_size(json_object_get(slowly, "outcomes")) > 20);
    assert_true(json_equal(quickly, slowly));
    json_decref(quickly);
    json_decref(slowly);
    scenario_free(scenario);
}

TEST(dice_are_fair_across_indices_and_streams_are_unrelated) {
    enum { ROLLS = 36000 };
    int pairs[6][6] = {0};
    for (uint64_t index = 0; index < ROLLS; index++) {
        Random dice = random_keyed(1, index / 100, ACTOR_DICE, index % 100);
        Random deck = random_keyed(1, index / 100, ACTOR_DECK, index % 100);
        pairs[random_below(&dice, 6)][random_below(&deck, 6)]++;
    }
    double chi_square = 0;
    for (int die = 0; die < 6; die++)
        for (int card = 0; card < 6; card++)
            chi_square += pow(pairs[die][card] - ROLLS / 36.0, 2) / (ROLLS / 36.0);
    assert_true(chi_square < 66.6); // the 99.9th percentile for 35 degrees of freedom
}

TEST(a_short_action_buffer_says_how_much_it_needs) {
    Match *match =
        start("{rules: cards, sides: [a, b], units: [{id: u, side: a, type: infantry, at: A1}]}");
    Action two[3] = {[2] = {.kind = -1}};
    ActionList list = {.items = two, .capacity = 2};
    state_list(match->scenario, match->state, &list);
    assert_int_equal(list.count, 25); // the kinds of card
    assert_int_equal(two[2].kind, -1);
}

static int hundredths_of(const char *inches) {
    int value = 0;
    return word_scaled(inches, 100, "\"", &value) ? value : -1;
}

TEST(lengths_are_read_as_typed_and_rounded_exactly) {
    for (const char *const *word = WORDS("2.5", " +2.50\" ", "2 1/2", "2-1/2”", "2.5 in", "25e-1");
         *word; word++)
        assert_int_equal(hundredths_of(*word), 250);
    for (const char *const *word =
             WORDS("", ".", "nan", "inf", "0x10", "1/0", "2 3", "2.5 1/2", "2 cm");
         *word; word++)
        assert_int_equal(hundredths_of(*word), -1);
    assert_int_equal(hundredths_of("-1 3/4"), -175);
    assert_int_equal(hundredths_of("1.004999999999"), 100);
    for (int half = 5; half < 100000; half += 10) {
        char word[32];
        snprintf(word, sizeof word, "%d.%03d", half / 1000, half % 1000);
        assert_int_equal(hundredths_of(word), half / 10 + 1);
    }
}

TEST(numbers_keep_to_their_range_and_form) {
    int number = 0;
    uint64_t seed = 0;
    assert_true(word_number(" -04.0 ", &number) && number == -4);
    assert_true(word_hundredths("1.15", &number) && number == 115);
    assert_true(word_seed("18446744073709551615", &seed) && seed == UINT64_MAX);
    for (const char *const *word = WORDS("", "1.000", "2147483648", "0x1", "1e2", "--1"); *word;
         word++)
        assert_false(word_number(*word, &number) || word_hundredths(*word, &number));
    for (const char *const *word = WORDS("", "-1", " 1", "18446744073709551616"); *word; word++)
        assert_false(word_seed(*word, &seed));
}

TEST(a_cell_is_quoted_and_never_a_formula) {
    Text row = {0};
    for (const char *const *cell = WORDS("plain", "=1", "@a,\"b\""); *cell; cell++)
        cell_write(*cell, false, &row);
    assert_string_equal(text_of(&row), "plain'=1\"'@a,\"\"b\"\"\"");
    assert_string_equal(cell_unguarded("'=1"), "=1");
    assert_string_equal(cell_unguarded("'t Hof"), "'t Hof");
    text_free(&row);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_are_read_as_typed_and_rounded_exactly),
        cmocka_unit_test(numbers_keep_to_their_range_and_form),
        cmocka_unit_test(a_cell_is_quoted_and_never_a_formula),
        cmocka_unit_test(switches_left_at_their_default_follow),
        cmocka_unit_test(the_lab_overrules_the_user_who_overrules_the_scenario),
        cmocka_unit_test(switches_that_clash_are_named),
        cmocka_unit_test(odds_past_the_budget_are_sampled_with_intervals),
        cmocka_unit_test(the_effect_has_the_paired_interval),
        cmocka_unit_test(grouping_like_rolls_changes_no_odds),
        cmocka_unit_test(dice_are_fair_across_indices_and_streams_are_unrelated),
        cmocka_unit_test(a_short_action_buffer_says_how_much_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
