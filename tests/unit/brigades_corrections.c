// The umpire can correct each field of a unit's form, and play goes on with the new value.
#include "sandtable.h"
#include "support/brigades.h"

static Sandtable *session;
static char reply[1 << 16];

// Gives one part of the reply, as text.
static const char *ask(json_t *request, const char *part) {
    char *line = json_dumps(request, 0);
    const char *text = sandtable_request(session, line, strlen(line));
    json_t *answer = json_loads(text, 0, NULL);
    if (!true_at(answer, "ok"))
        fail_msg("%s", text);
    char *dumped = json_dumps(json_object_get(answer, part), JSON_ENCODE_ANY | JSON_COMPACT);
    snprintf(reply, sizeof reply, "%s", string_at(answer, part) ? string_at(answer, part) : dumped);
    free(dumped);
    free(line);
    json_decref(answer);
    json_decref(request);
    return reply;
}

typedef struct {
    const char *brigade, *guns, *leader;
} Entries;

static void send_file(const char *op, Entries keys) {
    json_t *text = json_sprintf(
        "{rules: brigades, sides: [confederate, union], state: {pending: [move]}, units: ["
        "{id: a, side: confederate, type: infantry, at: [20, 10], %s},"
        "{id: g, side: confederate, type: artillery, at: [30, 10], %s},"
        "{id: l, side: confederate, type: leader, at: [10, 10], %s}," FAR_ENEMY "]}",
        keys.brigade ? keys.brigade : "stands: 8", keys.guns ? keys.guns : "",
        keys.leader ? keys.leader : "");
    ask(json_pack("{ss so}", "op", op, "text", text), "ok");
}

// Gives a part of the view after the correction, which the game's record has to bring back.
static const char *corrected(Entries keys, const char *part) {
    send_file("new", (Entries){0});
    send_file("correct", keys);
    char *shown = strdup(ask(json_pack("{ss ss}", "op", "view", "side", "union"), part));
    const char *record = ask(json_pack("{ss ss}", "op", "record", "side", "umpire"), "record");
    assert_string_equal(ask(json_pack("{ss ss}", "op", "load", "text", record), "verified"),
                        "true");
    assert_string_equal(ask(json_pack("{ss ss}", "op", "view", "side", "union"), part), shown);
    free(shown);
    return reply;
}

TEST(each_field_of_the_form_can_be_corrected) {
    static const struct {
        Entries keys;
        const char *shows;
    } cases[] = {
        {{.brigade = "stands: 7"}, "7 stands, fresh"},
        {{.brigade = "stands: 8, facing: 12.5"}, "\"facing\":12.5"},
        {{.brigade = "stands: 8, formation: field-column"}, "in field column"},
        {{.brigade = "stands: 8, effectiveness: worn"}, "8 stands, worn (worn at 8, spent at 5)"},
        {{.brigade = "stands: 8, worn-at: 8"}, "8 stands, worn (worn at 8, spent at 4)"},
        {{.brigade = "stands: 8, spent-at: 2"}, "(worn at 6, spent at 2)"},
        {{.brigade = "stands: 8, refused-left: 2"}, "2 stands refused on the left"},
        {{.brigade = "stands: 8, refused-right: 1"}, "1 stand refused on the right"},
        {{.brigade = "stands: 8, disordered: yes"}, ", disordered"},
        {{.brigade = "stands: 8, leader: l"}, ", under l"},
        {{.guns = "silenced: yes"}, ", silenced"},
        {{.guns = "damaged: yes"}, ", damaged"},
        {{.guns = "limbered: yes"}, ", limbered"},
        {{.leader = "attached: a"}, ", with a"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(corrected(cases[i].keys, "pieces"), cases[i].shows);
    assert_contains(corrected((Entries){.guns = "arrives: 3"}, "panels"), "g is due in turn 3");
}

TEST(stands_that_the_umpire_takes_off_count_as_losses) {
    assert_contains(corrected((Entries){.brigade = "stands: 4"}, "pieces"),
                    "4 stands, spent (worn at 6, spent at 4)");
    char *by_losses = strdup(corrected((Entries){.brigade = "stands: 4"}, "panels"));
    assert_string_not_equal(corrected((Entries){.brigade = "stands: 7"}, "panels"), by_losses);
    assert_string_equal(
        corrected((Entries){.brigade = "stands: 8, effectiveness: spent"}, "panels"), by_losses);
    free(by_losses);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_field_of_the_form_can_be_corrected),
        cmocka_unit_test(stands_that_the_umpire_takes_off_count_as_losses),
    };
    session = sandtable_open(NULL);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sandtable_close(session);
    return failures;
}
