// What `quick` does as a general, and with a line.
#include "support/orders.h"

#define VILLAGE(more) "objectives: [{at: H5, points: 2}], " more
#define FOOT(order) C(H12, order) A(a, infantry, H12, "") A(b, infantry, I12, "")
#define GARRISON(order) K(H5, order) F(d, infantry, H5, "")

TEST(it_orders_an_attack_while_it_is_behind) {
    field(FOOT("") GARRISON(""), "", "", VILLAGE(""));
    assert_contains(quick_plan(), "order c attack H5");
    roll("9");
    assert_string_equal(quick_plan(), "end; ");
}

TEST(it_keeps_a_reserve_and_commits_it) {
    field(FOOT("") GARRISON(""), "", "", VILLAGE("points: {allied: 5}"));
    assert_contains(quick_plan(), "order c reserve");
    field(FOOT("order: {kind: reserve}") GARRISON(""), "", "", VILLAGE(""));
    assert_string_equal(quick_plan(), "end; ");
    field(FOOT("order: {kind: reserve}") GARRISON(""), "", "", VILLAGE("state: {turn: 5}"));
    assert_contains(quick_plan(), "order c attack H5");
}

TEST(it_calls_off_an_attack_that_is_spent) {
    field(C(H12, "order: {kind: attack, at: H5}") A(a, infantry, H12, "disrupted: yes")
              A(b, infantry, I12, "routed: yes") GARRISON(""),
          "", "", VILLAGE(""));
    assert_contains(quick_plan(), "order c defend H12");
}

TEST(it_uses_initiative_out_of_range) {
    field(WING(P16) LEADER(c, C10, "") A(a, infantry, C10, "") A(b, infantry, D10, "") GARRISON(""),
          "", "", VILLAGE(""));
    assert_contains(quick_plan(), "initiative c attack H5");
}

TEST(it_shocks_a_flank_under_an_attack_order) {
    under_orders(C(H10, "order: {kind: attack, at: H8}") A(a, cavalry, H10, "") K(H6, "")
                     F(d, infantry, H8, "facing: 12"));
    end_phases(2);
    assert_contains(quick_plan(), "shock a d");
}

TEST(it_ends_an_attack_by_riding_to_the_objective) {
    begin_acting(C(H8, "order: {kind: attack, at: H5}") A(a, infantry, H5, "")
                     A(b, infantry, I6, "") FAR_ENEMY,
                 "");
    assert_contains(quick_plan(), "move c H5");
}

TEST(it_takes_strays_along_with_a_new_order) {
    under_orders(LINE("") LEADER(e, A16, "") PIECE("allied", s, infantry, I12, "line: e"));
    order("order c attack H4", "0");
    end_phases(2);
    assert_contains(quick_plan(), "assign s c");
}

TEST(opening_orders_count_for_nothing_without_written_orders) {
    static const char *const openings[] = {
        FOOT("order: {kind: attack, at: A2}") GARRISON(""),
        FOOT("order: {kind: move, at: P16}") GARRISON(""),
        FOOT("order: {kind: defend, at: B10}") GARRISON(""),
        FOOT("order: {kind: reserve}, delayed: [{kind: attack, at: A2}]") GARRISON("")};
    static const char *const terms[] = {VILLAGE(""), VILLAGE("points: {allied: 5}")};
    for (int term = 0; term < COUNT_OF(terms); term++) {
        Text plain = {0};
        field(FOOT("") GARRISON(""), UNWRITTEN, "", terms[term]);
        text_add(&plain, quick_plan());
        for (int i = 0; i < COUNT_OF(openings); i++) {
            field(openings[i], UNWRITTEN, "", terms[term]);
            assert_string_equal(quick_plan(), text_of(&plain));
        }
        text_free(&plain);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_orders_an_attack_while_it_is_behind),
        cmocka_unit_test(it_keeps_a_reserve_and_commits_it),
        cmocka_unit_test(it_calls_off_an_attack_that_is_spent),
        cmocka_unit_test(it_uses_initiative_out_of_range),
        cmocka_unit_test(it_shocks_a_flank_under_an_attack_order),
        cmocka_unit_test(it_ends_an_attack_by_riding_to_the_objective),
        cmocka_unit_test(it_takes_strays_along_with_a_new_order),
        cmocka_unit_test(opening_orders_count_for_nothing_without_written_orders),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
