// The umpire can correct each figure that the form of a unit offers, and play goes by the new one.
#include "support/corps.h"

#include "document/build.h"
#include "match/record.h"

#include <string.h>

static void assert_reopens(const Match *match) {
    Text record = {0}, difference = {0};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    assert_true(record_write(match, VIEWER_UMPIRE, &record));
    const Node *root =
        document_parse(record.chars, record.length, RECORD_LIMIT, &arena, &diagnostics);
    Match *reopened = record_read(root, &difference, &diagnostics);
    assert_non_null(reopened);
    assert_string_equal(text_of(&difference), "");
    assert_true(state_equals(match->scenario, match->state, reopened->state));
    match_free(reopened);
    arena_free(&arena);
    text_free(&record);
}

// The changes are a JSON object of the unit's keys.
static void correct(Match *match, const char *id, const char *changes) {
    const Scenario *scenario = match->scenario;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Reader reader = {&arena, &diagnostics};
    json_t *position = scenario_write_position(scenario, match->state);
    json_object_update_new(json_array_get(json_object_get(position, "units"),
                                          (size_t)word_find(id, scenario->piece_ids)),
                           json_loads(changes, 0, NULL));
    const State *state =
        scenario_read_position(scenario, node_from_json(&reader, position, NOWHERE), &reader);
    assert_non_null(state);
    assert_true(match_correct(match, state, NULL, &(Refusal){0}));
    json_decref(position);
    arena_free(&arena);
    assert_reopens(match);
}

TEST(strength) {
    correct(battle(DUEL, ""), "f", "{\"strength\": 8}");
    assert_string_equal(fact("attack f E5", "odds"), "'2:1'");
}

TEST(a_corrected_strength_is_no_loss) {
    Match *match = battle(F(f, infantry, E10, 4, "") P(p, infantry, E2, 9, ""), "turns: 1");
    correct(match, "p", "{\"strength\": 1}");
    pass(2);
    assert_string_equal(state_of("winner"), "'nobody'");
    match = battle(F(f, infantry, E10, 4, "") P(p, infantry, E2, 9, ""),
                   "turns: 1, settings: {reorganize-limit: 0}");
    correct(match, "p", "{\"strength\": 6, \"lost\": 3}");
    pass(2);
    assert_string_equal(state_of("winner"), "'french'");
}

TEST(morale) {
    Match *match = battle(DUEL, "");
    correct(match, "p", "{\"morale\": 6}");
    fight("attack f E5", "5 5"); // a loser of morale 4 would run
    assert_unit("p", "'strength':3,'morale':6,'at':'E5'");
    assert_reopens(match);
}

TEST(radius_and_initiative) {
    Match *match = battle(APART F(chief, leader, E12, 1, "corps: french"), "");
    correct(match, "chief", "{\"radius\": 1, \"initiative\": 5}");
    pass(2);
    assert_string_equal(to_move(), "dice");
    roll("5");
    assert_null(strstr(unit("f"), "out-of-command"));
}

TEST(arrival) {
    Match *match = battle(APART F(late, infantry, A1, 2, "arrives: 4"), "");
    correct(match, "late", "{\"arrives\": 2, \"at\": \"B1\"}");
    correct(match, "f", "{\"arrives\": 3}");
    pass(2);
    assert_unit("late", "'at':'B1','corps'");
    assert_unit("f", "'at':'E10','arrives':3");
    assert_reopens(match);
}

TEST(formation_and_facing) {
    Match *match = battle(DUEL, "");
    correct(match, "p", "{\"formation\": \"line\"}");
    assert_string_equal(fact("attack f E5", "odds"), "'1:2'");
    correct(match, "p", "{\"facing\": 2}");
    assert_string_equal(fact("attack f E5", "odds"), "'2:1'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strength), cmocka_unit_test(a_corrected_strength_is_no_loss),
        cmocka_unit_test(morale),   cmocka_unit_test(radius_and_initiative),
        cmocka_unit_test(arrival),  cmocka_unit_test(formation_and_facing),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
