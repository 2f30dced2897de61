// Two games that differ only in which hidden piece is where must look the same to the other side.
#include "support/areas.h"

#include "engine/picture.h"
#include "odds/odds.h"

static const char *const twins[] = {
    U(d, infantry, h, FOOT) U(guard, cavalry, n, "") U(ruse, dummy, far, "") C(a, infantry, s, FOOT)
        C(scout, cavalry, s, ""),
    U(d, infantry, far, FOOT "effective: no") U(guard, cavalry, n, "") U(ruse, dummy, h, "")
        C(a, infantry, s, FOOT) C(scout, cavalry, s, ""),
    U(d, infantry, n, FOOT) U(guard, cavalry, h, "") U(ruse, dummy, far, "") C(a, infantry, s, FOOT)
        C(scout, cavalry, s, ""),
};

static json_t *preview(const Match *match, const char *action) {
    Refusal refusal = {0};
    json_t *odds =
        odds_answer(match->scenario, match->state,
                    (Question){.action = action, .asker = VIEWER_FIRST, .ahead = true}, &refusal);
    return odds ? odds : string_from(&refusal.text);
}

static json_t *all_that_is_seen(const Match *match) {
    json_t *seen =
        json_pack("[o o I]", picture_of_state(match->scenario, match->state, VIEWER_FIRST, true),
                  log_to_json(&match->log, 0, match->log.count, VIEWER_FIRST),
                  (json_int_t)match_sequence(match, VIEWER_FIRST));
    for (const char *const *action = WORDS("attack h", "probe scout", "move scout n", "move d n",
                                           "march ruse e", "with guard", "end");
         *action; action++)
        append(seen, preview(match, *action));
    return seen;
}

TEST(nothing_tells_a_dummy_from_a_division) {
    json_t *first = NULL;
    for (int i = 0; i < COUNT_OF(twins); i++) {
        Match *match = campaign(twins[i], "");
        act("move a,scout h; end");
        act(i == 1 ? "move d back" : "move ruse back");
        act("end");
        json_t *seen = all_that_is_seen(match);
        for (const char *const *action =
                 WORDS("march d s", "march guard s", "attack h; ready", "probe scout; end");
             *action; action++) {
            Refusal refusal = {0};
            assert_false(match_act(match, *action, &refusal));
            append(seen, string_from(&refusal.text));
        }
        append(seen, json_string(quick_plan()));
        assert_true(!first || json_equal(first, seen));
        json_decref(first);
        first = seen;
    }
    json_decref(first);
}

static double chance_of(const json_t *odds, const char *result) {
    json_t *one = NULL;
    EACH_JSON(one, json_object_get(odds, "results")) {
        if (strcmp(string_at(one, "result"), result) == 0)
            return json_real_value(json_object_get(one, "probability"));
    }
    return 0;
}

TEST(odds_against_the_unseen_say_so_and_weigh_what_it_could_be) {
    const Match *match = campaign(twins[0], "");
    act("move a h");
    json_t *odds = preview(match, "attack h");
    assert_true(true_at(odds, "unseen") && !true_at(odds, "exact"));
    assert_contains(string_at(odds, "note"), "from what this side knows");
    assert_int_equal(json_array_size(json_object_get(odds, "events")), 0);
    assert_true(chance_of(odds, "unopposed") > 0.28 && chance_of(odds, "unopposed") < 0.39);
    json_decref(odds);
    match = campaign(C(a, infantry, h, FOOT) U(d, infantry, h, FOOT) U(ruse, dummy, n, ""),
                     "markers: [" MARKER(union, arrow, e) "]");
    odds = preview(match, "attack h");
    assert_true(chance_of(odds, "unopposed") == 0 && chance_of(odds, "defender-holds") > 0);
    json_decref(odds);
}

TEST(the_attacker_places_without_seeing_the_defender) {
    json_t *seen[2];
    for (int i = 0; i < 2; i++) {
        const Match *match =
            campaign(C(a, infantry, h, FOOT) C(scout, cavalry, s, "") U(d, infantry, h, FOOT)
                         U(guard, cavalry, h, "") U(ruse, dummy, n, ""),
                     "");
        act("attack h");
        act(i == 0 ? "ready" : "place d right; place guard reserve; ready");
        seen[i] = all_that_is_seen(match);
        append(seen[i], preview(match, "ready"));
    }
    assert_true(json_equal(seen[0], seen[1]));
    json_decref(seen[0]);
    json_decref(seen[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_tells_a_dummy_from_a_division),
        cmocka_unit_test(odds_against_the_unseen_say_so_and_weigh_what_it_could_be),
        cmocka_unit_test(the_attacker_places_without_seeing_the_defender),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
