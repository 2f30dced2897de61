// The fields of `areas`: what the umpire can correct, and what a tidy file keeps.
#include "support/areas.h"

#include "sandtable.h"

#include <stdlib.h>

static Sandtable *session;
static json_t *reply;

// Takes over the request. The reply lasts until the next.
static json_t *ask(json_t *request) {
    char *text = json_dumps(request, 0);
    json_decref(request);
    json_decref(reply);
    reply = json_loads(sandtable_request(session, text, strlen(text)), 0, NULL);
    free(text);
    if (string_at(reply, "error"))
        fail_msg("%s", string_at(reply, "error"));
    return reply;
}

static json_t *scenario_of(const Match *match) {
    return scenario_write(match->scenario, match->state, false);
}

static json_t *with_file(const char *op, json_t *file) {
    char *text = json_dumps(file, 0);
    json_t *request = json_pack("{ss ss}", "op", op, "text", text);
    free(text);
    json_decref(file);
    return request;
}

static void open_game(const Match *match) {
    ask(with_file("new", scenario_of(match)));
}

// Makes the session's position the one that the harness acts on.
static Match *position(void) {
    return start("%s", string_at(ask(json_pack("{ss}", "op", "position")), "position"));
}

static void correct(int piece, const char *changes) {
    json_t *file = scenario_of(position());
    json_object_update_new(json_array_get(json_object_get(file, "units"), (size_t)piece),
                           json_loads(changes, 0, NULL));
    ask(with_file("correct", file));
    ask(json_pack("{ss}", "op", "record"));
    ask(json_pack("{ss ss}", "op", "load", "text", string_at(reply, "record")));
    position();
}

static json_int_t union_points(void) {
    json_t *panels =
        json_object_get(ask(json_pack("{ss ss}", "op", "view", "side", "union")), "panels");
    return number_at(json_array_get(json_object_get(json_array_get(panels, 0), "rows"), 1),
                     "value");
}

TEST(a_corrected_strength_keeps_the_full_strength) {
    open_game(campaign(C(a, infantry, h, FOOT) U(d, infantry, h, FOOT), ONLY_CENTER(advance)));
    correct(0, "{\"strength\": 8}");
    assert_unit("a", "'strength':8,'full':12");
    assert_int_equal(union_points(), 4);
    assert_contains(odds_reasons("fight"), "base.close-combat-1");
    correct(0, "{\"strength\": 12}");
    assert_int_equal(union_points(), 0);
    correct(0, "{\"strength\": 24}");
    assert_int_equal(union_points(), 0);
    assert_contains(odds_reasons("fight"), "base.close-combat+2");
    correct(0, "{\"strength\": 21}");
    assert_int_equal(union_points(), 3);
}

TEST(a_stated_full_strength_is_taken) {
    open_game(campaign(ONE_ON_ONE, ""));
    correct(0, "{\"strength\": 8, \"full\": 8}");
    assert_strength("a", 8);
    assert_int_equal(union_points(), 0);
    correct(0, "{\"full\": 20}");
    assert_int_equal(union_points(), 12);
}

TEST(corrected_ratings_are_used) {
    open_game(campaign(C(o, officer, h, "offense: 1") U(p, officer, h, "defense: 1")
                           C(a, infantry, h, FOOT) U(d, infantry, h, FOOT),
                       ONLY_CENTER(advance)));
    correct(0, "{\"offense\": 2}");
    assert_contains(odds_reasons("fight"), "base.close-combat+1");
    correct(1, "{\"defense\": 3}");
    assert_contains(odds_reasons("fight"), "base.close-combat-1");
}

TEST(the_other_fields_of_the_form_can_be_corrected) {
    open_game(
        campaign(C(a, infantry, h, FOOT) U(d, infantry, h, FOOT) U(r, infantry, far, FOOT), ""));
    correct(0, "{\"effective\": false}");
    assert_refused("attack h", "base.battle");
    correct(1, "{\"known\": true}");
    assert_unit("d", "'known':true");
    correct(2, "{\"arrives\": 1}");
    assert_unit("r", "'arrives':1");
    act("end");
    assert_lacks("r", "arrives");
    assert_at("r", far);
}

static void assert_survives_tidying(const Match *match) {
    json_t *file = scenario_write_tidily(match->scenario);
    Scenario *read = scenario_from_json(file, &(Diagnostics){0});
    assert_non_null(read);
    assert_true(state_equals(read, read->opening, match->scenario->opening));
    scenario_free(read);
    json_decref(file);
}

TEST(a_tidy_file_opens_at_the_same_position) {
    assert_survives_tidying(campaign(TWO_LINES, BATTLE("")));
    assert_survives_tidying(campaign(TWO_LINES, UNDER_WAY));
    assert_survives_tidying(
        campaign(TWO_LINES C(x, dummy, h, ""),
                 ONLY_CENTER(assault) "markers: [" MARKER(union, arrow, n) "]"));
    assert_survives_tidying(campaign(
        ONE_ON_ONE C(r, cavalry, w, "arrives: 1") C(x, dummy, destroyed, "")
            U(lost, infantry, destroyed, FOOT) U(weak, infantry, far, "strength: 6, full: 9"),
        ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corrected_strength_keeps_the_full_strength),
        cmocka_unit_test(a_stated_full_strength_is_taken),
        cmocka_unit_test(corrected_ratings_are_used),
        cmocka_unit_test(the_other_fields_of_the_form_can_be_corrected),
        cmocka_unit_test(a_tidy_file_opens_at_the_same_position),
    };
    session = sandtable_open(NULL);
    int failed = cmocka_run_group_tests(tests, NULL, finish);
    json_decref(reply);
    sandtable_close(session);
    return failed;
}
