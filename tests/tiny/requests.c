// The unchanged core gives a new rule set odds, players and the lab.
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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(odds_heed_both_kinds_of_house_rule),
                                       cmocka_unit_test(a_game_is_played_to_its_end),
                                       cmocka_unit_test(the_lab_compares_its_switch)};
    session = sandtable_open(NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sandtable_close(session);
    return failed;
}
