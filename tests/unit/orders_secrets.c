// Nothing that happens by itself gives an order away.
#include "support/orders.h"

#include <stdlib.h>

typedef struct {
    Text log;
    State *view;
} Seen;

static Seen seen_by_the_french(const char *units, const char *command, const char *die,
                               const char *moves) {
    Match *match = field(units, "", "", "settings: {attack-compels: no}");
    order(command, die);
    skip_to("act", "allied");
    act(moves);
    Seen seen = {.view = state_clone(match->scenario, match->state)};
    state_conceal(match->scenario, seen.view, VIEWER_SECOND);
    for (size_t i = 0; i < match->log.count; i++)
        if (may_see(VIEWER_SECOND, match->log.entries[i].secrecy))
            text_add(&seen.log, match->log.entries[i].text);
    return seen;
}

static void assert_alike(const char *units, const char *one, const char *other,
                         const char *other_die, const char *moves) {
    Seen first = seen_by_the_french(units, one, "0", moves),
         second = seen_by_the_french(units, other, other_die, moves);
    assert_string_equal(text_of(&first.log), text_of(&second.log));
    assert_true(state_equals(under_orders(units)->scenario, first.view, second.view));
    text_free(&first.log);
    text_free(&second.log);
    free(first.view);
    free(second.view);
}

#define STRAY_BESIDE LINE("") LEADER(e, A16, "") PIECE("allied", s, infantry, I12, "line: e")

TEST(a_stray_does_not_show_that_an_order_has_come) {
    assert_alike(STRAY_BESIDE, "order c attack H4", "order c attack H4", "9", "end");
    under_orders(STRAY_BESIDE);
    order("order c attack H4", "0");
    skip_to("act", "allied");
    assert_unit("s", "'line':'e'");
    act("assign s c; move s I9");
}

TEST(keeping_up_does_not_show_the_objective) {
    assert_alike(C(H10, "") A(a, infantry, G10, "") A(b, infantry, H10, "") A(f, infantry, I10, "")
                     FAR_ENEMY,
                 "order c attack I8", "order c attack I5", "0", "move f I8; end");
}

TEST(a_unit_that_cannot_move_does_not_show_its_order) {
    assert_alike(C(A16, "") A(a, infantry, A16, "") PIECE("allied", b, infantry, A15, "")
                     PIECE("allied", f, infantry, B15, "") PIECE("allied", g, infantry, B16, "")
                         FAR_ENEMY,
                 "order c move H12", "order c defend A16", "0", "end");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stray_does_not_show_that_an_order_has_come),
        cmocka_unit_test(keeping_up_does_not_show_the_objective),
        cmocka_unit_test(a_unit_that_cannot_move_does_not_show_its_order),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
