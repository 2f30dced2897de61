// Positions in which a player who understands the rules has one clear move.
#include "support/harness.h"

#define U(id, type, at, more) "{id: " #id ", side: union, type: " #type ", at: " #at ", " more "},"
#define C(id, type, at, more)                                                                      \
    "{id: " #id ", side: confederate, type: " #type ", at: " #at ", " more "},"

// `quick` plays the Union's turn with `card`, up to the first roll or the enemy's first choice.
static const char *last_decision(const char *card, const char *units, const char *more) {
    Match *match =
        start("{rules: cards, sides: [union, confederate], hand: 3, units: [%s], %s, state: "
              "{hands: {union: [%s, one-left, one-left], confederate: [raid, raid, rally]}}}",
              units, more, card);
    while (strcmp(to_move(), "union") == 0)
        assert_true(player_decide_once(PLAYER_QUICK, match, &(Refusal){0}));
    return match->steps[match->step_count - 1].text;
}

TEST(it_rides_round_to_the_flank) {
    last_decision("one-centre", U(h, cavalry, G6, "") C(c, artillery, G4, ""), "turns: 1");
    assert_int_equal(told("enfilade.die"), 1);
}

TEST(it_prefers_the_target_whose_back_is_turned) {
    const char *units =
        U(a, artillery, G7, "") C(x, artillery, F4, "") C(y, artillery, G4, "facing: 12");
    assert_string_equal(last_decision("one-centre", units, "turns: 9"), "battle a y");
    assert_string_equal(last_decision("one-centre", units, "settings: {enfilade-dice: 0}"),
                        "battle a x");
}

TEST(it_turns_to_cover_both_threats) {
    last_decision("one-centre",
                  U(h, cavalry, G5, "facing: 6") C(x, artillery, D5, "") C(y, artillery, I1, ""),
                  "settings: {cavalry.move: 0}");
    assert_unit("h", "'facing':11"); // the nearest enemy is at 9, and the other at 1
}

TEST(it_sends_away_the_unit_about_to_enfilade_it) {
    const char *units =
        U(u, artillery, G6, "") C(ahead, infantry, G4, "") C(beside, infantry, I6, "");
    assert_string_equal(last_decision("out-of-supplies", units, "turns: 9"), "send beside");
}

TEST(it_rescues_an_exposed_unit_with_out_of_supplies) {
    const char *units = U(u, infantry, G3, "figures: 1") C(a, infantry, F3, "")
        C(b, infantry, H3, "") C(c, infantry, G2, "");
    last_decision("out-of-supplies", units, "turns: 9");
    assert_unit("u", "9','figures':1");
}

TEST(it_takes_the_objective_that_wins) {
    last_decision("one-centre", U(u, infantry, G5, "") C(c, artillery, H5, "figures: 1"),
                  "flags: 1, objectives: F6");
    assert_string_equal(state_of("winner"), "'union'");
}

TEST(it_does_not_retreat_into_a_dead_end) {
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        Match *match = start(
            "{rules: cards, sides: [union, confederate], map: {terrain: {rough: [G3, %s]}},"
            "units: [" U(u, infantry, G6, "ordered: yes, battles: 1") C(
                c, infantry, G5,
                "") "], state: {card: one-centre, pending: [battle, {step: retreat, unit: c, flags: 2}]}}",
            mirrored ? "F3" : "H3");
        assert_true(player_decide_once(PLAYER_QUICK, match, &(Refusal){0}));
        assert_int_equal(told("base.retreat"), 2);
        assert_int_equal(told("base.retreat-blocked"), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_rides_round_to_the_flank),
        cmocka_unit_test(it_prefers_the_target_whose_back_is_turned),
        cmocka_unit_test(it_turns_to_cover_both_threats),
        cmocka_unit_test(it_sends_away_the_unit_about_to_enfilade_it),
        cmocka_unit_test(it_rescues_an_exposed_unit_with_out_of_supplies),
        cmocka_unit_test(it_takes_the_objective_that_wins),
        cmocka_unit_test(it_does_not_retreat_into_a_dead_end),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
