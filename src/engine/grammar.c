#include "engine/grammar.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

enum { VERB_LIMIT = 64 };

static const char spaces[] = " \t\r\n";

// Drops the spaces around commas, so that a list is one word.
static void tighten(const char *text, Text *out) {
    text_add(out, "");
    for (const char *at = text; *at;) {
        size_t gap = strspn(at, spaces);
        if (gap == 0)
            text_add_bytes(out, at++, 1);
        else if (at > text && at[-1] != ',' && at[gap] != ',')
            text_add(out, " ");
        at += gap;
    }
}

static int find_verb(const Ruleset *rules, const char *word, Text *why) {
    const char *names[VERB_LIMIT + 1] = {0};
    for (int i = 0; i < VERB_LIMIT && i < rules->action_count; i++)
        names[i] = rules->actions[i]->verb;
    int kind = word_find(word, names);
    if (kind < 0)
        word_unknown(why, "action", word, names);
    return kind;
}

static bool show_usage(const ActionKind *verb, Text *why) {
    text_format(why, "write it as: %s", verb->verb);
    for (int i = 0; i < ACTION_VALUES && verb->arguments[i]; i++) {
        text_add(why, " ");
        for (const char *letter = verb->arguments[i]->name; *letter; letter++)
            text_format(why, "%c", toupper((unsigned char)*letter));
    }
    return false;
}

static bool parse_arguments(const Scenario *scenario, int kind, char *rest, ActionList *steps,
                            Text *why) {
    const ActionKind *verb = scenario->rules->actions[kind];
    Action action = {.kind = kind};
    char *words[ACTION_VALUES] = {0};
    for (int i = 0; i < ACTION_VALUES && verb->arguments[i]; i++) {
        words[i] = word_next(&rest, spaces);
        if (!words[i] && !verb->arguments[i]->optional)
            return show_usage(verb, why);
    }
    if (word_next(&rest, spaces))
        return show_usage(verb, why);
    for (int i = 1; i < ACTION_VALUES && words[i]; i++) {
        action.values[i] = argument_read(verb->arguments[i], scenario, words[i], why);
        if (action.values[i] < 0)
            return false;
    }
    if (!words[0]) {
        action_put(steps, action);
        return true;
    }
    int before = steps->count;
    for (char *subject; (subject = word_next(&words[0], verb->arguments[0]->several ? "" : ","));) {
        action.subject = argument_read(verb->arguments[0], scenario, subject, why);
        if (action.subject < 0)
            return false;
        action_put(steps, action);
    }
    return steps->count > before || show_usage(verb, why);
}

static bool parse_words(const Scenario *scenario, const State *state, char *rest, ActionList *steps,
                        Text *why) {
    const char *verb = word_next(&rest, spaces);
    int index = find_verb(scenario->rules, verb ? verb : "", why);
    if (index < 0)
        return false;
    const ActionKind *kind = scenario->rules->actions[index];
    if (kind->parse)
        return kind->parse(scenario, state, rest, steps, why);
    if (!kind->expand)
        return parse_arguments(scenario, index, rest, steps, why);
    Action items[COMMAND_STEP_LIMIT];
    ActionList typed = {.items = items, .capacity = COMMAND_STEP_LIMIT};
    if (!parse_arguments(scenario, index, rest, &typed, why))
        return false;
    steps->count += max(0, typed.count - typed.capacity); // so that too many show
    typed.count = min(typed.count, typed.capacity);
    kind->expand(scenario, state, &typed, steps);
    return true;
}

bool action_parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                  Text *why) {
    Text words = {0};
    tighten(text, &words);
    bool parsed = !words.failed && parse_words(scenario, state, words.chars, steps, why);
    text_free(&words);
    return parsed;
}

void action_format(const Scenario *scenario, const State *state, Action action, Text *out) {
    const ActionKind *kind = scenario->rules->actions[action.kind];
    text_add(out, kind->verb);
    if (kind->format) {
        kind->format(scenario, state, action, out);
        return;
    }
    for (int i = 0; i < ACTION_VALUES && kind->arguments[i]; i++) {
        if (kind->arguments[i]->optional && action.values[i] == 0)
            continue;
        text_add(out, " ");
        argument_write(kind->arguments[i], scenario, action.values[i], out);
    }
}
