// What the exact odds of `corps` come to, by sums that can be followed on paper.
#include "support/corps.h"

#include "odds/odds.h"

// At 1:1, one against one: an exchange or a stand by either destroys both, so only a Dr (1/3) that
// the defender runs from (1/2) wins.
TEST(an_assault_that_leaves_no_attacker_is_not_won) {
    battle(F(f, infantry, E6, 1, "") P(p, infantry, E5, 1, ""), "");
    assert_string_equal(chance("attack f E5", "won"), "'1/6'");
    assert_string_equal(chance("attack f E5", "repulsed"), "'5/6'");
    battle(F(f, infantry, E6, 1, "") F(guns, artillery, E6, 1, "") P(p, infantry, E5, 1, ""), "");
    assert_string_equal(chance("assault E5", "won"), "'1/6'");
}

// With two each, a stand (5/12) leads to the fight above: 1/6 + 5/12 x 1/6.
TEST(odds_follow_an_assault_to_its_end) {
    battle(F(f, infantry, E6, 2, "") P(p, infantry, E5, 2, "") P(q, infantry, A1, 9, ""), ROOMY);
    assert_string_equal(chance("attack f E5", "won"), "'17/72'");
}

#define ALWAYS(result) "[" #result "," #result "," #result "," #result "," #result "," #result "]"

TEST(attackers_who_have_run_do_not_win_by_the_death_of_those_who_stood) {
    battle(F(f, infantry, E6, 1, "morale: 7") F(shy, infantry, E6, 2, "morale: 1")
               P(p, infantry, E5, 1, ""),
           ROOMY ", settings: {'3:1.results': " ALWAYS(Ar) "}");
    assert_string_equal(chance("assault E5", "repulsed"), "'1'");
}

TEST(a_retreat_along_the_enemy_is_a_repulse) {
    battle(
        F(f, infantry, B1, 4, "morale: 1") P(p, infantry, A1, 4, ""),
        "map: {edges: {river: [[B1, C1], [B1, B2]]}}, settings: {'1:1.results': " ALWAYS(Ar) "}");
    assert_string_equal(chance("attack f A1", "repulsed"), "'1'");
}

TEST(a_bombardment_lists_the_shelter_of_its_target) {
    battle(DUEL F(guns, artillery, E6, 3, ""), "map: {terrain: {fortified-town: E5}}");
    assert_string_equal(odds_reasons("bombard guns E5"), "base.bombard+3 base.bombard-2");
}

// The mean losses of an assault on 6, as "attacker's defender's".
static const char *costs(int attack, const char *more) {
    static char text[300];
    snprintf(text, sizeof text,
             "{id: f, side: french, type: infantry, at: E6, strength: %d}," P(
                 p, infantry, E5, 6, "") P(rest, infantry, A12, 30, ""),
             attack);
    const Match *match = battle(text, more);
    Question question = {
        .action = "attack f E5", .asker = VIEWER_UMPIRE, .staged = true, .ahead = true};
    json_t *odds = odds_answer(match->scenario, match->state, question, &(Refusal){0}), *one = NULL;
    double attacker = 0, defender = 0;
    EACH_JSON(one, json_object_get(odds, "outcomes")) {
        double p = json_number_value(json_object_get(one, "probability"));
        attacker += p * (double)number_at(json_object_get(one, "losses"), "f");
        defender += p * (double)number_at(json_object_get(one, "losses"), "p");
    }
    json_decref(odds);
    snprintf(text, sizeof text, "%.2f %.2f", attacker, defender);
    return text;
}

// At 40, two rolls in three take 5 at no cost, and one in six leads to an exchange and another
// roll.
TEST(overwhelming_odds_crush) {
    assert_string_equal(costs(18, ""), "0.91 1.08");
    assert_string_equal(costs(24, ""), "0.62 1.75");
    assert_string_equal(costs(30, ""), "0.20 3.40");
    assert_string_equal(costs(40, ""), "0.20 4.17");
    assert_string_equal(costs(48, ""), "0.20 4.84");
    assert_string_equal(costs(48, "map: {terrain: {city: E5}}"), "0.20 4.84");
}

TEST(a_table_without_ds_only_exchanges) {
    assert_string_equal(costs(40, "settings: {'5:1.results': [Dr, Dr, Dr2, Dr2, Dr2, Dr2]}"),
                        "0.98 0.98");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_assault_that_leaves_no_attacker_is_not_won),
        cmocka_unit_test(odds_follow_an_assault_to_its_end),
        cmocka_unit_test(attackers_who_have_run_do_not_win_by_the_death_of_those_who_stood),
        cmocka_unit_test(a_retreat_along_the_enemy_is_a_repulse),
        cmocka_unit_test(a_bombardment_lists_the_shelter_of_its_target),
        cmocka_unit_test(overwhelming_odds_crush),
        cmocka_unit_test(a_table_without_ds_only_exchanges),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
