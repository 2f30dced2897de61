// A scenario's own house rules.
#include "support/harness.h"

#include "document/writer.h"
#include "engine/house_rules.h"
#include "engine/picture.h"

#include <stdlib.h>

// Infantry `u` and cavalry `h` are next to `c`, and not to `far`.
#define FIELD                                                                                      \
    "rules: cards\nsides: [union, confederate]\nswitches: {enfilade: no}\nhand: 3\nunits:\n"       \
    "- {id: u, side: union, type: infantry, at: G5}\n"                                             \
    "- {id: h, side: union, type: cavalry, at: F5}\n"                                              \
    "- {id: c, side: confederate, type: infantry, at: F4}\n"                                       \
    "- {id: far, side: confederate, type: infantry, at: G7}\n"                                     \
    "state: {hands: {union: [whole-army, two-left, two-left], "                                    \
    "confederate: [two-right, two-right, all-centre]}}\nhouse-rules:\n"
#define OWN(body) "- {name: own, " body "}\n"
#define CLAUSE(body) OWN("clauses: [{" body "}]")

static Match *fight(const char *house_rules) {
    Match *match = start(FIELD "%s", house_rules);
    act("play whole-army");
    return match;
}

TEST(a_clause_adds_where_all_its_conditions_hold) {
    fight(CLAUSE("when: {attacker: [cavalry, artillery], side: union}, add: 2"));
    assert_string_equal(modifiers("battle h c"), "base.range+3 own.1+2");
    assert_string_equal(modifiers("battle u c"), "base.range+4");
    fight(CLAUSE("when: {attacker: cavalry, side: confederate}, add: 2"));
    assert_string_equal(modifiers("battle h c"), "base.range+3");
}

TEST(a_number_is_matched_exactly_or_between_bounds) {
    fight(OWN("clauses: [{when: {dice: 3}, add: -1}, {when: {dice: {from: 4}}, add: 1},"
              "{when: {dice: {from: 1, to: 2}}, add: 4}]"));
    assert_string_equal(modifiers("battle u c"), "base.range+4 own.2+1");
    assert_string_equal(modifiers("battle h c"), "base.range+3 own.1-1 own.3+4");
}

TEST(a_clause_forbids) {
    fight(CLAUSE("when: {attacker: cavalry}, forbid: yes"));
    assert_refused("battle h c", "own.1");
    act("battle u c");
}

TEST(a_clause_changes_a_result_in_play_and_in_the_odds) {
    fight(CLAUSE("when: {attacker: infantry}, change: {hit: miss, flag: two-hits}"));
    assert_string_equal(chance("battle u c", "miss"), "'625/1296'");
    act("battle u c");
    roll("infantry flag infantry cavalry");
    assert_unit("c", "'figures':2");
    assert_unit("c", "'at':'F4'");
    assert_int_equal(told("own.1"), 3);
}

TEST(a_rule_is_left_out) {
    fight(CLAUSE("add: 1"));
    assert_refused("battle u far", "base.neighbour");
    fight(OWN("without: base.neighbour"));
    act("battle u far");
}

TEST(a_figure_is_overridden) {
    fight(OWN("settings: {infantry.dice: [6, 1]}"));
    assert_string_equal(modifiers("battle u c"), "base.range+6");
}

TEST(one_that_is_off_does_nothing) {
    fight(OWN("default: no, settings: {infantry.dice: [6]}, without: base.neighbour,"
              "clauses: [{add: 1}, {forbid: yes}]"));
    assert_string_equal(modifiers("battle u c"), "base.range+4");
    assert_refused("battle u far", "base.neighbour");
}

static int front_arc(const Scenario *scenario) {
    const Rulebook *book = &scenario->book;
    return book->settings[word_find("front-arc", book->setting_names)].values.at[0];
}

// The file that is written, as into a record, must give the same.
static void assert_arc(const char *overrides, int arc) {
    json_t *lists = json_loads(overrides, 0, NULL);
    Scenario *scenario = load(
        FIELD OWN("settings: {front-arc: 60}") "settings: {front-arc: 30}",
        &(Overrides){.off = json_object_get(lists, "off"), .set = json_object_get(lists, "set")});
    json_t *file = scenario_write(scenario, scenario->opening, false);
    Scenario *again = scenario_from_json(file, &(Diagnostics){0});
    assert_int_equal(front_arc(scenario), arc);
    assert_int_equal(front_arc(again), arc);
    scenario_free(scenario);
    scenario_free(again);
    json_decref(file);
    json_decref(lists);
}

TEST(it_overrules_the_scenario_and_the_user_overrules_it) {
    assert_arc("{}", 60);
    assert_arc("{\"off\": [\"own\"]}", 30);
    assert_arc("{\"set\": [\"front-arc=90\"]}", 90);
    assert_arc("{\"set\": [\"front-arc=30\"]}", 30);
}

TEST(it_survives_its_file) {
    const Match *match =
        fight(OWN("title: '{Ours}', default: no, settings: {front-arc: 60}, without: base.general,"
                  "clauses: [{when: {side: Union, range: {to: 2}, ground: [woods, hill]}, add: -2},"
                  "{when: {dice: 1}, forbid: yes, change: {flag: hit}}]"));
    json_t *file = scenario_write(match->scenario, match->state, false);
    Text yaml = {0};
    assert_true(write_yaml(file, &yaml));
    Scenario *again = load(text_of(&yaml), NULL);
    json_t *written = house_rules_write(again);
    assert_true(json_equal(written, json_object_get(file, "house-rules")));
    const Switch *own = &again->book.switches[again->book.switch_count - 1];
    assert_false(own->on);
    assert_string_equal(own->title, "{Ours}");
    assert_string_equal(
        own->text, "\"front-arc\" is 60. \"Led by a general\" does not apply. "
                   "In a battle where \"side\" is union and \"range\" is 2 or less and "
                   "\"ground\" is woods or hill: -2 to \"dice\". In a battle where \"dice\" is 1: "
                   "\"flag\" becomes \"hit\"; it is forbidden.");
    json_decref(written);
    json_decref(file);
    scenario_free(again);
    text_free(&yaml);
}

TEST(faults_are_named_with_their_places) {
    static const char *const cases[][2] = {
        {CLAUSE("in: batle, add: 1"), "12:30: unknown ruling \"batle\"; did you mean \"battle\"?"},
        {CLAUSE("when: {rang: 1}, add: 1"),
         "12:33: unknown fact \"rang\"; did you mean \"range\"?"},
        {CLAUSE("when: {arc: flnk}, add: 1"), "12:38: unknown arc \"flnk\""},
        {CLAUSE("when: {range: {from: 3, to: 1}}, add: 1"), "12:40: \"from\" is above \"to\""},
        {CLAUSE("when: {arc: []}, add: 1"), "12:38: say what arc must be"},
        {CLAUSE("add: 11"), "12:31: add is \"11\"; use a whole number from -10 to 10"},
        {CLAUSE("change: {flag: rout}"), "12:41: unknown result \"rout\""},
        {CLAUSE("when: {range: 1}"), "12:25: this clause does nothing"},
        {OWN("title: Ours"), "12:3: the house rule \"own\" does nothing"},
        {OWN("without: base.range"), "12:24: other rules rest on base.range"},
        {OWN("settings: {front-arc: 45}"), "12:37: front-arc is \"45\""},
        {CLAUSE("add: 1") CLAUSE("add: 2"), "13:10: there is a switch \"own\" already"},
        {"- {name: a.b, clauses: {add: 1}}", "12:10: \"a.b\" cannot name a switch"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text yaml = {0}, said = {0};
        Diagnostics diagnostics = {0};
        text_format(&yaml, FIELD "%s", cases[i][0]);
        assert_null(scenario_parse(yaml.chars, yaml.length, &(Overrides){0}, &diagnostics));
        diagnostics_describe(&diagnostics, "file", &said);
        assert_contains(text_of(&said), cases[i][1]);
        assert_int_equal(diagnostics.count, 1);
        diagnostics_free(&diagnostics);
        text_free(&yaml);
        text_free(&said);
    }
}

static bool offers(const Match *match, const char *action) {
    json_t *scene = picture_of_state(match->scenario, match->state, VIEWER_FIRST, true),
           *offer = NULL;
    bool found = false;
    EACH_JSON(offer, json_object_get(scene, "offers"))
        found |= strcmp(string_at(offer, "action"), action) == 0;
    json_decref(scene);
    return found;
}

static const Match *two_against_one(const char *forbidden_odds) {
    return start("{rules: corps, sides: [a, b], map: {columns: 5, rows: 5}, units: ["
                 "{id: l, side: a, type: leader, at: B3},"
                 "{id: x, side: a, type: infantry, strength: 4, at: B3},"
                 "{id: y, side: a, type: infantry, strength: 4, at: D3},"
                 "{id: z, side: b, type: infantry, strength: 4, at: C3}],"
                 "house-rules: [{name: own, clauses: {when: {odds: '%s'}, forbid: yes}}]}",
                 forbidden_odds);
}

TEST(an_assault_is_offered_alone_and_together_as_each_is_allowed) {
    const Match *match = two_against_one("1:1");
    assert_true(offers(match, "assault C3"));
    assert_false(offers(match, "attack y C3"));
    match = two_against_one("2:1");
    assert_false(offers(match, "assault C3"));
    assert_true(offers(match, "attack y C3"));
}

static json_t *ask(Sandtable *session, json_t *request) {
    char *line = json_dumps(request, 0);
    json_t *reply = json_loads(sandtable_request(session, line, strlen(line)), 0, NULL);
    assert_true(true_at(reply, "ok"));
    free(line);
    return reply;
}

// Gives how often the rule fired.
static json_int_t compare_in_lab(const char *yaml, bool tested) {
    Sandtable *session = sandtable_open(NULL);
    json_t *request = json_pack("{ss ss ss si}", "op", "trial", "text", yaml, "compare", "own",
                                "count", 20),
           *trial = ask(session, request);
    put_string(request, "op", "findings");
    put(request, "tallies", json_pack("[O]", json_object_get(trial, "tally")));
    json_t *reply = ask(session, request);
    const json_t *effect = json_object_get(json_object_get(reply, "findings"), "effect");
    assert_int_equal(strcmp(string_at(effect, "verdict"), "untested") != 0, tested);
    json_int_t fired = number_at(effect, "fired");
    json_decref(reply);
    json_decref(trial);
    json_decref(request);
    sandtable_close(session);
    return fired;
}

TEST(the_lab_counts_a_clause) {
    assert_true(compare_in_lab(FIELD CLAUSE("add: 1"), true) >= 20);
    assert_int_equal(compare_in_lab(FIELD CLAUSE("when: {ground: woods}, add: 1"), false), 0);
}

TEST(a_figure_or_a_ban_is_tested_if_it_changes_games) {
    assert_int_equal(compare_in_lab(FIELD OWN("settings: {infantry.dice: [1]}"), true), 0);
    assert_int_equal(compare_in_lab(FIELD CLAUSE("when: {range: 1}, forbid: yes"), true), 0);
    compare_in_lab(FIELD CLAUSE("when: {ground: woods}, forbid: yes"), false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clause_adds_where_all_its_conditions_hold),
        cmocka_unit_test(a_number_is_matched_exactly_or_between_bounds),
        cmocka_unit_test(a_clause_forbids),
        cmocka_unit_test(a_clause_changes_a_result_in_play_and_in_the_odds),
        cmocka_unit_test(a_rule_is_left_out),
        cmocka_unit_test(a_figure_is_overridden),
        cmocka_unit_test(one_that_is_off_does_nothing),
        cmocka_unit_test(it_overrules_the_scenario_and_the_user_overrules_it),
        cmocka_unit_test(it_survives_its_file),
        cmocka_unit_test(faults_are_named_with_their_places),
        cmocka_unit_test(an_assault_is_offered_alone_and_together_as_each_is_allowed),
        cmocka_unit_test(the_lab_counts_a_clause),
        cmocka_unit_test(a_figure_or_a_ban_is_tested_if_it_changes_games),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
