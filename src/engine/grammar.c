#include "engine/grammar.h"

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

static int find_verb(const Verb *verbs, const char *word, Text *why) {
    const char *names[VERB_LIMIT + 1] = {0};
    for (int i = 0; i < VERB_LIMIT && verbs[i].name; i++)
        names[i] = verbs[i].name;
    int kind = word_find(word, names);
    if (kind < 0)
        word_unknown(why, "action", word, names);
    return kind;
}

static bool show_usage(const Verb *verb, Text *why) {
    text_format(why, "write it as: %s", verb->name);
    for (int i = 0; i < ACTION_VALUES && verb->arguments[i]; i++) {
        text_add(why, " ");
        for (const char *letter = verb->arguments[i]->name; *letter; letter++)
            text_format(why, "%c", toupper((unsigned char)*letter));
    }
    return false;
}

static bool parse_words(const Verb *verbs, const Scenario *scenario, char *rest, ActionList *steps,
                        Text *why) {
    const char *name = word_next(&rest, spaces);
    Action action = {.kind = find_verb(verbs, name ? name : "", why)};
    if (action.kind < 0)
        return false;
    const Verb *verb = &verbs[action.kind];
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

bool grammar_parse(const Verb *verbs, const Scenario *scenario, const char *text, ActionList *steps,
                   Text *why) {
    Text words = {0};
    tighten(text, &words);
    bool parsed = !words.failed && parse_words(verbs, scenario, words.chars, steps, why);
    text_free(&words);
    return parsed;
}

void grammar_format(const Verb *verbs, const Scenario *scenario, Action action, Text *out) {
    const Verb *verb = &verbs[action.kind];
    text_add(out, verb->name);
    for (int i = 0; i < ACTION_VALUES && verb->arguments[i]; i++) {
        if (verb->arguments[i]->optional && action.values[i] == 0)
            continue;
        text_add(out, " ");
        argument_write(verb->arguments[i], scenario, action.values[i], out);
    }
}
