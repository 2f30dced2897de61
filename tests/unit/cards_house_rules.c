// A test for each house rule of `cards`, under that rule's id.
#include "support/cards.h"

TEST(facing) {
    const char *units = U(u, infantry, G5) C(c, infantry, J5) U(v, infantry, B7) U(w, infantry, D7)
        C(near, infantry, B8);
    order_all(units, "");
    assert_unit("u", "'facing':12");
    assert_unit("c", "'facing':6");
    act("face w 1; face w 2; battle u c");
    assert_unit("u", "'facing':3");
    roll("cavalry cavalry cavalry");
    act("end");
    assert_unit("v", "'facing':5"); // the nearest enemy
    assert_unit("w", "'facing':2");
    order_all(units, "switches: {enfilade: off}");
    assert_refused("face w 2", "base.move");
    act("battle u c");
    assert_unit("u", "'facing':12");
}

TEST(locked) {
    play("one-centre", DUEL C(d, infantry, F5) U(v, infantry, I7), "");
    act("order u");
    assert_refused("face v 3", "enfilade.locked");
    act("battle u c");
    roll("sabres sabres sabres sabres");
    act("draw out-of-supplies");
    assert_unit("u", "'facing':1}"); // though the nearest enemy is now at 9
    act("play all-centre; battle d u");
    roll("flag cavalry cavalry cavalry cavalry");
    act("retreat u G6");
    act("draw three-left");
    assert_unit("u", "'at':'G6','facing':1}");
    act("play out-of-supplies; send u; withdraw u G9");
    assert_unit("u", "'facing':12}");
    order_all(DUEL, "");
    act("battle u c");
    roll("cavalry cavalry cavalry cavalry");
    assert_refused("face u 6", "enfilade.locked");
}

TEST(die) {
    const char *units = U(front, infantry, G5) U(side, cavalry, H4) U(back, artillery, G2)
        U(far, infantry, B4) C(c, infantry, G4) C(g, general, I4);
    order_all(units, "map: {terrain: {building: G4}}");
    assert_string_equal(modifiers("battle front c"), "base.range+4 base.building-2");
    assert_string_equal(modifiers("battle side c"), "base.range+3 enfilade.die+1 base.building-2");
    assert_string_equal(modifiers("battle back c"), "base.range+4 enfilade.die+1 base.building-2");
    assert_string_equal(modifiers("battle side g"), "base.range+3");
    assert_refused("battle far c", "base.range");
    order_all(units, "settings: {front-arc: 90}");
    assert_string_equal(modifiers("battle side c"), "base.range+3");
    order_all(units, "switches: {enfilade: off}");
    assert_string_equal(modifiers("battle back c"), "base.range+4");
}

TEST(every_rule_has_a_test);

static const struct CMUnitTest tests[] = {
    RULE("enfilade.facing", facing),
    RULE("enfilade.locked", locked),
    RULE("enfilade.die", die),
    cmocka_unit_test(every_rule_has_a_test),
};

TEST(every_rule_has_a_test) {
    assert_tests_cover(&deal("raid", DUEL, "")->scenario->book, HOUSE_RULES, tests,
                       COUNT_OF(tests));
}

int main(void) {
    return cmocka_run_group_tests(tests, NULL, finish);
}
