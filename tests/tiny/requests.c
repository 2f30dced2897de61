// The unchanged core gives a new rule set files, forms, rosters, corrections, odds and the lab.
#include "support/harness.h"

#include "sandtable.h"

#include <stdlib.h>

static Sandtable *session;

// Takes over the request. The reply lasts until the next one.
static json_t *ask(json_t *request) {
    static json_t *reply;
    char *line = json_dumps(request, 0);
    const char *answer = sandtable_request(session, line, strlen(line));
    free(line);
    json_decref(request);
    json_decref(reply);
    reply = json_loads(answer, 0, NULL);
    if (!true_at(reply, "ok"))
        fail_msg("%s", answer);
    return reply;
}

static const char *chance_to_hit(const char *action) {
    json_t *odds =
               ask(json_pack("{ss ss ss}", "op", "odds", "scenario", "the-ford", "action", action)),
           *result = NULL;
    EACH_JSON(result, json_object_get(odds, "results"))
        if (strcmp(string_at(result, "result"), "hit") == 0)
            return string_at(result, "p");
    return "0";
}

TEST(odds_heed_both_kinds_of_house_rule) {
    assert_string_equal(chance_to_hit("shoot r3 b3"), "1/6");
    assert_string_equal(chance_to_hit("shoot r2 b3"), "1/3");
    assert_string_equal(chance_to_hit("shoot b1 r1"), "1/2");
}

TEST(a_game_is_played_to_its_end) {
    ask(json_pack("{ss ss ss}", "op", "new", "scenario", "the-ford", "dice", "manual"));
    ask(json_pack("{ss ss}", "op", "act", "action", "shoot r1 b1"));
    json_t *reply = ask(json_pack("{ss ss}", "op", "act", "action", "roll 4"));
    while (string_at(reply, "to_move"))
        reply = ask(json_pack("{ss ss}", "op", "act", "action", "pass"));
    reply = ask(json_pack("{ss ss}", "op", "view", "side", "blue"));
    assert_string_equal(string_at(reply, "winner"), "red");
}

TEST(the_lab_compares_its_switch) {
    json_t *reply = ask(json_pack("{ss ss ss si si}", "op", "trial", "scenario", "the-ford",
                                  "compare", "volley", "first", 0, "count", 50));
    reply = ask(json_pack("{ss ss ss s[O] sb}", "op", "findings", "scenario", "the-ford", "compare",
                          "volley", "tallies", json_object_get(reply, "tally"), "report", true));
    assert_int_equal(number_at(json_object_get(reply, "tally"), "games"), 50);
    const json_t *battle =
        json_array_get(json_object_get(json_object_get(reply, "report_data"), "battles"), 0);
    assert_string_equal(string_at(json_array_get(json_object_get(battle, "firings"), 0), "rule"),
                        "volley.close");
    assert_contains(string_at(reply, "report"), "volley.close");
}

static json_t *first_unit(const json_t *reply) {
    return json_array_get(json_object_get(json_object_get(reply, "scenario"), "units"), 0);
}

TEST(a_declared_field_is_on_the_form_and_in_rosters) {
    const json_t *form =
        json_object_get(ask(json_pack("{ss ss}", "op", "forms", "rules", "tiny")), "unit");
    assert_string_equal(string_at(json_object_get(form, "rounds"), "label"), "Rounds left");
    json_t *reply =
        ask(json_pack("{ss ss ss}", "op", "import", "rules", "tiny", "text",
                      "id,side,type,at,rounds\na,red,infantry,A1,2\nb,blue,infantry,C3,6\n"));
    assert_int_equal(number_at(first_unit(reply), "rounds"), 2);
    reply = ask(
        json_pack("{ss ss ss}", "op", "export", "as", "roster", "text", string_at(reply, "text")));
    assert_contains(string_at(reply, "text"), "rounds");
    assert_contains(string_at(reply, "text"), "A1,2");
}

TEST(a_declared_field_can_be_corrected) {
    ask(json_pack("{ss ss}", "op", "new", "scenario", "the-ford"));
    json_t *reply = ask(json_pack("{ss ss}", "op", "export", "scenario", "the-ford"));
    put_number(first_unit(reply), "rounds", 0);
    char *text = json_dumps(json_object_get(reply, "scenario"), 0);
    ask(json_pack("{ss ss}", "op", "correct", "text", text));
    free(text);
    reply = ask(json_pack("{ss}", "op", "record"));
    assert_true(true_at(ask(json_pack("{ss ss}", "op", "load", "text", string_at(reply, "record"))),
                        "verified"));
    const char *shot = "{\"op\": \"act\", \"action\": \"shoot r1 b1\"}";
    assert_contains(sandtable_request(session, shot, strlen(shot)), "has no round left");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_declared_field_is_on_the_form_and_in_rosters),
        cmocka_unit_test(a_declared_field_can_be_corrected),
        cmocka_unit_test(odds_heed_both_kinds_of_house_rule),
        cmocka_unit_test(a_game_is_played_to_its_end),
        cmocka_unit_test(the_lab_compares_its_switch)};
    session = sandtable_open(NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sandtable_close(session);
    return failed;
}
