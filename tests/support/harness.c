#include "support/harness.h"

#include "base/embedded.h"
#include "odds/odds.h"

#include <stdlib.h>

static Match *current;
static Text answer;

Scenario *load(const char *yaml, const Overrides *overrides) {
    Diagnostics diagnostics = {0};
    Scenario *scenario =
        scenario_parse(yaml, strlen(yaml), overrides ? overrides : &(Overrides){0}, &diagnostics);
    text_clear(&answer);
    diagnostics_describe(&diagnostics, "scenario", &answer);
    diagnostics_free(&diagnostics);
    assert_string_equal(text_of(&answer), "");
    return scenario;
}

Scenario *load_bundled(const char *id, const Overrides *overrides) {
    return load(embedded_find(embedded_scenarios, id)->bytes, overrides);
}

Match *start(const char *format, ...) {
    Text yaml = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&yaml, format, arguments);
    va_end(arguments);
    Scenario *scenario = load(text_of(&yaml), NULL);
    text_free(&yaml);
    match_free(current);
    return current = match_new(scenario, (MatchOptions){.dice = DICE_MANUAL});
}

int finish(void **unused) {
    match_free(current);
    current = NULL;
    text_free(&answer);
    return 0;
}

void act(const char *command) {
    Refusal refusal = {0};
    if (!match_act(current, command, &refusal))
        fail_msg("%s: %s", command, text_of(&refusal.text));
}

void roll(const char *faces) {
    Text copy = {0}, command = {0};
    text_add(&copy, faces);
    for (char *rest = copy.chars, *face; (face = word_next(&rest, " "));) {
        text_clear(&command);
        text_format(&command, "roll %s", face);
        act(text_of(&command));
    }
    text_free(&copy);
    text_free(&command);
}

void assert_refused(const char *command, const char *rule) {
    Refusal refusal = {0};
    State *before = state_clone(current->scenario, current->state);
    size_t entries = current->log.count;
    if (match_act(current, command, &refusal))
        fail_msg("%s was accepted", command);
    assert_string_equal(refusal.rule ? refusal.rule : text_of(&refusal.text), rule);
    assert_null(strchr(text_of(&refusal.text), '{'));
    assert_true(state_equals(current->scenario, before, current->state));
    assert_int_equal(current->log.count, entries);
    text_free(&refusal.text);
    free(before);
}

int told(const char *rule) {
    int count = 0;
    for (size_t i = 0; i < current->log.count; i++)
        count += strcmp(current->log.entries[i].rule, rule) == 0;
    return count;
}

const char *to_move(void) {
    const Scenario *scenario = current->scenario;
    const char *name = actor_name(scenario, state_to_move(scenario, current->state));
    return name ? name : "nobody";
}

static const char *compact(const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    text_clear(&answer);
    for (const char *at = text; at && *at; at++)
        text_add_bytes(&answer, *at == '"' ? "'" : at, 1);
    free(text);
    return text_of(&answer);
}

const char *unit(const char *id) {
    json_t *position = scenario_write_position(current->scenario, current->state);
    int piece = word_find(id, current->scenario->piece_ids);
    json_t *entry = json_array_get(json_object_get(position, "units"), (size_t)piece);
    json_object_del(entry, "id");
    json_object_del(entry, "side");
    compact(entry);
    json_decref(position);
    return text_of(&answer);
}

const char *state_of(const char *key) {
    json_t *position = scenario_write_position(current->scenario, current->state);
    compact(json_object_get(json_object_get(position, "state"), key));
    json_decref(position);
    return text_of(&answer);
}

static json_t *preview(const char *action, bool staged) {
    Refusal refusal = {0};
    Question question = {
        .action = action, .asker = VIEWER_UMPIRE, .staged = staged, .ahead = staged};
    json_t *odds = odds_answer(current->scenario, current->state, question, &refusal);
    if (!odds)
        fail_msg("%s: %s", action, text_of(&refusal.text));
    return odds;
}

static const char *fact_in(json_t *odds, const char *name) {
    compact(json_object_get(json_object_get(odds, "facts"), name));
    json_decref(odds);
    return text_of(&answer);
}

const char *fact(const char *action, const char *name) {
    return fact_in(preview(action, false), name);
}

const char *odds_fact(const char *action, const char *name) {
    return fact_in(preview(action, true), name);
}

static const char *chance_in(json_t *odds, const char *result) {
    json_t *one = NULL;
    compact(NULL);
    EACH_JSON(one, json_object_get(odds, "results")) {
        if (strcmp(string_at(one, "result"), result) == 0)
            compact(json_object_get(one, "p"));
    }
    json_decref(odds);
    return text_of(&answer);
}

const char *chance(const char *action, const char *result) {
    return chance_in(preview(action, false), result);
}

const char *odds_chance(const char *action, const char *result) {
    return chance_in(preview(action, true), result);
}

// Gives their sum.
static json_int_t list_reasons(const json_t *odds) {
    json_t *reason = NULL;
    text_clear(&answer);
    json_int_t sum = 0;
    EACH_JSON(reason, json_object_get(odds, "reasons")) {
        text_format(&answer, "%s%s%+d", reason_index > 0 ? " " : "", string_at(reason, "rule"),
                    (int)number_at(reason, "value"));
        sum += number_at(reason, "value");
    }
    return sum;
}

const char *modifiers(const char *action) {
    json_t *odds = preview(action, false);
    json_t *total = json_object_iter_value(json_object_iter(json_object_get(odds, "facts")));
    assert_int_equal(list_reasons(odds), json_integer_value(total));
    json_decref(odds);
    return text_of(&answer);
}

const char *odds_reasons(const char *action) {
    json_t *odds = preview(action, true);
    list_reasons(odds);
    json_decref(odds);
    return text_of(&answer);
}

const char *quick_plan(void) {
    const char *side = to_move();
    text_clear(&answer);
    while (strcmp(to_move(), side) == 0) {
        assert_true(player_decide_once(PLAYER_QUICK, current, &(Refusal){0}));
        text_format(&answer, "%s; ", current->steps[current->step_count - 1].text);
    }
    return text_of(&answer);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text);
}

void assert_tests_cover(const Rulebook *book, int which, const struct CMUnitTest *tests,
                        int count) {
    for (int rule = 0; rule < book->rule_count; rule++) {
        int test = 0;
        while (test < count && strcmp(tests[test].name, book->rules[rule].id) != 0)
            test++;
        if (test == count &&
            (which & (book->rules[rule].governor == NO_SWITCH ? BASE_RULES : HOUSE_RULES)))
            fail_msg("%s has no test", book->rules[rule].id);
    }
}
