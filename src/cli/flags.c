#include "base/words.h"
#include "cli/cli.h"

#include <string.h>

static bool takes_no_value(const char *name) {
    return word_find(name, WORDS("json", "no-browser", "rank", "signature")) >= 0;
}

static json_t *split_list(const char *value) {
    Text copy = {0};
    text_add(&copy, value);
    json_t *list = json_array();
    for (char *rest = copy.chars, *word; rest && (word = word_next(&rest, ", "));)
        append(list, json_string(word));
    text_free(&copy);
    return list;
}

static void store(json_t *flags, const char *name, const char *value) {
    bool switches = word_is(name, "on") || word_is(name, "off");
    if (!switches && word_find(name, WORDS("set", "arm", "tile", "bot", "name")) < 0) {
        put(flags, name, word_is(name, "players") ? split_list(value) : json_string(value));
        return;
    }
    if (!json_object_get(flags, name))
        put(flags, name, json_array());
    json_t *more = switches ? split_list(value) : json_pack("[s]", value);
    json_array_extend(json_object_get(flags, name), more);
    json_decref(more);
}

// Returns how many arguments the flag took, or 0 after a complaint.
static int parse_flag(char **arguments, const char *const *allowed, json_t *flags) {
    char typed[WORD_LIMIT + 1];
    const char *equals = strchr(arguments[0], '=');
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(arguments[0] + 2, "="), arguments[0] + 2);
    int index = word_find(typed, allowed);
    if (index < 0) {
        complain_unknown("flag", typed, allowed);
        return 0;
    }
    const char *name = allowed[index], *value = equals ? equals + 1 : arguments[1];
    if (takes_no_value(name) ? equals != NULL : value == NULL) {
        complain("--%s %s", name, equals ? "takes no value" : "needs a value");
        return 0;
    }
    if (takes_no_value(name))
        put(flags, name, json_true());
    else
        store(flags, name, value);
    return takes_no_value(name) || equals ? 1 : 2;
}

static bool is_utf8(const char *text) {
    json_t *string = json_string(text);
    json_decref(string);
    return string != NULL;
}

bool parse_arguments(char **arguments, const char *const *allowed, Invocation *call) {
    for (int i = 0; arguments[i]; i++)
        if (!is_utf8(arguments[i])) {
            complain("argument %d is not UTF-8 text; if it names a file, rename that", i + 2);
            return false;
        }
    for (bool flags_over = false; *arguments;) {
        int taken = 1;
        if (!flags_over && strcmp(*arguments, "--") == 0)
            flags_over = true;
        else if (!flags_over && strncmp(*arguments, "--", 2) == 0)
            taken = parse_flag(arguments, allowed, call->flags);
        else
            append(call->words, json_string(*arguments));
        if (taken == 0)
            return false;
        arguments += taken;
    }
    return true;
}

json_t *request_from(const Invocation *call, const char *op, const char *scenario) {
    json_t *request = json_pack("{ss ss*}", "op", op, "scenario", scenario);
    for (const char *const *name = WORDS("on", "off", "set", "players", "seed", "dice", "compare",
                                         "rank", "sweep", "confirm");
         *name; name++)
        if (json_object_get(call->flags, *name))
            json_object_set(request, *name, json_object_get(call->flags, *name));
    return request;
}

bool number_flag(const Invocation *call, const char *name, int lowest, int highest, int *number) {
    const char *value = string_at(call->flags, name);
    if (!value || (word_number(value, number) && *number >= lowest && *number <= highest))
        return true;
    complain("--%s is \"%s\"; use a whole number from %d to %d", name, value, lowest, highest);
    return false;
}
