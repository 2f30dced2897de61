#include "base/words.h"
#include "cli/cli.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>

// Each flag's code for getopt_long is its index, counted from past the letters.
enum { FLAG_LIMIT = 32, FIRST_CODE = 256, NOT_A_FLAG = 1 };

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

static bool complain_of_flag(int code, const char *typed, const char *const *allowed) {
    if (optopt >= FIRST_CODE || optopt == 'h')
        return !complain("--%s %s", optopt == 'h' ? "help" : allowed[optopt - FIRST_CODE],
                         code == ':' ? "needs a value" : "takes no value");
    if (typed[1] != '-')
        return !complain("\"%s\" is not a flag; flags start with two dashes, and a file with such "
                         "a name goes after --",
                         typed);
    char name[WORD_LIMIT + 1];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(typed + 2, "="), typed + 2);
    return !complain_unknown("flag", name, allowed);
}

static bool is_utf8(const char *text) {
    json_t *string = json_string(text);
    json_decref(string);
    return string != NULL;
}

bool parse_arguments(char **arguments, const char *const *allowed, Invocation *call) {
    int count = 0;
    for (; arguments[count]; count++)
        if (!is_utf8(arguments[count]))
            return !complain("argument %d is not UTF-8 text; if it names a file, rename that",
                             count + 1);
    struct option options[FLAG_LIMIT + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; i < FLAG_LIMIT && allowed[i]; i++)
        options[i + 1] = (struct option){
            allowed[i], takes_no_value(allowed[i]) ? no_argument : required_argument, NULL,
            FIRST_CODE + i};
    // Words come in their order among the flags. The digits make a negative number one of them.
    const char *letters = "-:h0::1::2::3::4::5::6::7::8::9::";
    for (int at = 1, code; (code = getopt_long(count, arguments, letters, options, NULL)) != -1;
         at = optind) {
        if (code >= FIRST_CODE && optarg)
            store(call->flags, allowed[code - FIRST_CODE], optarg);
        else if (code >= FIRST_CODE || code == 'h')
            put(call->flags, code == 'h' ? "help" : allowed[code - FIRST_CODE], json_true());
        else if (code == NOT_A_FLAG || isdigit(code))
            append(call->words, json_string(arguments[at]));
        else
            return complain_of_flag(code, arguments[at], allowed);
    }
    for (int i = optind; i < count; i++)
        append(call->words, json_string(arguments[i]));
    return true;
}

json_t *request_from(const Invocation *call, const char *op, const char *scenario) {
    json_t *request = json_pack("{ss ss*}", "op", op, "scenario", scenario);
    for (const char *const *name = WORDS("on", "off", "set", "players", "seed", "dice", "compare",
                                         "rank", "sweep", "confirm", "encoding");
         *name; name++)
        if (json_object_get(call->flags, *name))
            json_object_set(request, *name, json_object_get(call->flags, *name));
    return request;
}

bool number_flag(const Invocation *call, const char *name, int min, int max, int *number) {
    const char *value = string_at(call->flags, name);
    if (!value || (word_number(value, number) && *number >= min && *number <= max))
        return true;
    complain("--%s is \"%s\"; use a whole number from %d to %d", name, value, min, max);
    return false;
}
