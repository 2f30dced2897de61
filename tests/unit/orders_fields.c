// The fields of `orders`: the umpire's corrections, and what a file leaves to be worked out.
#include "support/orders.h"

#include "document/build.h"
#include "engine/picture.h"
#include "match/record.h"

#include <stdlib.h>

static void assert_reopens(const Match *match) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Text record = {0}, difference = {0};
    assert_true(record_write(match, VIEWER_UMPIRE, &record));
    Match *again = record_read(
        document_parse(record.chars, record.length, SCENARIO_LIMIT, &arena, &diagnostics),
        &difference, &diagnostics);
    assert_non_null(again);
    assert_string_equal(text_of(&difference), "");
    assert_true(state_equals(match->scenario, match->state, again->state));
    match_free(again);
    text_free(&record);
    arena_free(&arena);
}

// Takes over the value.
static void correct(Match *match, const char *id, const char *key, json_t *value) {
    const Scenario *scenario = match->scenario;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Reader reader = {&arena, &diagnostics};
    json_t *position = scenario_write_position(scenario, match->state),
           *units = json_object_get(position, "units");
    put(json_array_get(units, (size_t)word_find(id, scenario->piece_ids)), key, value);
    const State *corrected =
        scenario_read_position(scenario, node_from_json(&reader, position, NOWHERE), &reader);
    assert_non_null(corrected);
    assert_true(match_correct(match, corrected, NULL, &(Refusal){0}));
    json_decref(position);
    arena_free(&arena);
    assert_reopens(match);
}

static int modifier_of(const char *action) {
    return (int)strtol(fact(action, "modifier"), NULL, 10);
}

TEST(a_shock_uses_the_corrected_brigades) {
    Match *match = unbound(CLASH("", ""));
    int before = modifier_of("shock a d");
    correct(match, "a", "morale", json_integer(8));
    assert_int_equal(modifier_of("shock a d"), before + 3);
    static const char *const flags[] = {"reduced", "disrupted"};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        before = modifier_of("shock a d");
        correct(match, "d", flags[i], json_true());
        assert_true(modifier_of("shock a d") > before);
    }
    correct(match, "a", "facing", json_integer(6));
    assert_refused("shock a d", "base.facing");
}

TEST(a_corrected_rout_counts_toward_breaking) {
    Match *match = unbound(CLASH("", ""));
    correct(match, "d", "routed", json_true());
    assert_unit("d", "'disrupted':true");
    skip_to("act", "french");
    act("end");
    assert_int_equal(state_winner(match->state), SIDE_FIRST);
}

TEST(corrected_dragoons_fire_on_foot) {
    Match *match = unbound(C(H12, "") K(H6, "") A(a, dragoons, H10, "") F(d, infantry, H8, ""));
    assert_refused("fire a d", "base.fire");
    correct(match, "a", "dismounted", json_true());
    act("fire a d");
}

TEST(orders_use_the_corrected_commanders) {
    Match *match = under_orders(LINE("") COMMANDER("allied", v, wing, H13, "initiative: 5"));
    assert_string_equal(fact("order c attack H4", "rating"), "4");
    correct(match, "c", "initiative", json_integer(3));
    assert_string_equal(fact("order c attack H4", "rating"), "5");
    correct(match, "c", "wing", json_string("v"));
    assert_string_equal(fact("order c attack H4", "rating"), "8");
    correct(match, "v", "range", json_integer(0));
    assert_refused("order c attack H4", "written-orders.range");
}

TEST(a_line_follows_its_corrected_order_and_arm) {
    Match *match = field(LINE("") SECOND_LINE, "arm-commanders: on", "", "");
    correct(match, "c", "order", json_pack("{ss ss}", "kind", "attack", "at", "H4"));
    correct(match, "a", "line", json_string("e"));
    correct(match, "e", "arm", json_string("foot"));
    assert_unit("c", ATTACKING);
    assert_unit("a", "'line':'e'");
    skip_to("act", "allied");
    assert_lacks("a", "stray");
    assert_unit("b", "stray");
}

TEST(a_lost_unit_keeps_its_figures) {
    unbound(CLASH("", "routed: yes"));
    act("shock a d");
    assert_at("d", destroyed);
    assert_unit("d", "'morale':5,'line':'k'");
}

static int objectives_after(json_t *file) {
    Scenario *scenario = scenario_from_json(file, &(Diagnostics){0});
    int count = scenario->objective_count;
    scenario_free(scenario);
    json_decref(file);
    return count;
}

TEST(villages_are_the_objectives_unless_a_file_lists_them) {
    static const char *const terms[] = {"objectives: []", ""};
    for (int count = 0; count < COUNT_OF(terms); count++) {
        const Scenario *scenario =
            field(LINE(""), "", "terrain: {village: [B2]}", terms[count])->scenario;
        json_t *tidy = scenario_write_tidily(scenario);
        assert_int_equal(json_object_get(tidy, "objectives") == NULL, count);
        assert_int_equal(objectives_after(tidy), count);
        assert_int_equal(objectives_after(scenario_write(scenario, scenario->opening, false)),
                         count);
    }
}

TEST(a_line_can_be_left_to_carry_out_its_order) {
    Match *match = under_orders(LINE("order: {kind: attack, at: H4}"));
    skip_to("act", "allied");
    json_t *scene = picture_of_state(match->scenario, match->state, VIEWER_FIRST, true);
    char *seen = json_dumps(scene, 0);
    assert_contains(seen, "Carry out the order");
    free(seen);
    json_decref(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shock_uses_the_corrected_brigades),
        cmocka_unit_test(a_corrected_rout_counts_toward_breaking),
        cmocka_unit_test(corrected_dragoons_fire_on_foot),
        cmocka_unit_test(orders_use_the_corrected_commanders),
        cmocka_unit_test(a_line_follows_its_corrected_order_and_arm),
        cmocka_unit_test(a_lost_unit_keeps_its_figures),
        cmocka_unit_test(villages_are_the_objectives_unless_a_file_lists_them),
        cmocka_unit_test(a_line_can_be_left_to_carry_out_its_order),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
