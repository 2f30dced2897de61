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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_orders_an_attack_while_it_is_behind),
        cmocka_unit_test(it_keeps_a_reserve_and_commits_it),
        cmocka_unit_test(it_calls_off_an_attack_that_is_spent),
        cmocka_unit_test(it_uses_initiative_out_of_range),
        cmocka_unit_test(it_shocks_a_flank_under_an_attack_order),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
