// The commands that answer one question: scenarios, rules, check and odds.
#include "cli/cli.h"

static void say_scenarios(const json_t *scenarios) {
    json_t *one = NULL;
    EACH_JSON(one, scenarios) {
        say(stdout, "%-18s %-9s %s (%d units, about %d minutes)\n", string_at(one, "id"),
            string_at(one, "rules"), string_at(one, "name"), (int)number_at(one, "units"),
            (int)number_at(one, "minutes"));
    }
}

int run_scenarios(const Invocation *call) {
    json_t *reply = ask(call->session, request_from(call, "scenarios", NULL));
    if (!true_at(reply, "ok"))
        return complain_of(reply);
    if (wants_json(call))
        say_json(json_object_get(reply, "scenarios"));
    else
        say_scenarios(json_object_get(reply, "scenarios"));
    json_decref(reply);
    return EXIT_DONE;
}

int run_rules(const Invocation *call) {
    json_t *request = request_from(call, "rules", NULL);
    put_string(request, "rules", argument(call, 0));
    json_t *book = ask(call->session, request);
    if (!true_at(book, "ok"))
        return complain_of(book);
    if (wants_json(call))
        say_json(book);
    else
        say_rulebook(book);
    json_decref(book);
    return EXIT_DONE;
}

int run_check(const Invocation *call) {
    int status = EXIT_DONE;
    json_t *file = NULL, *results = json_array();
    EACH_JSON(file, call->words) {
        json_t *reply = ask(call->session, request_from(call, "check", json_string_value(file)));
        json_object_set(reply, "file", file);
        json_array_append(results, reply);
        if (!true_at(reply, "ok")) {
            status = complain_of(reply);
            continue;
        }
        json_t *flag = NULL;
        EACH_JSON(flag, json_object_get(reply, "ignored"))
            say(stderr, "%s: warning: --%s does not apply to a %s\n", json_string_value(file),
                json_string_value(flag), string_at(reply, "kind"));
        if (!wants_json(call))
            say(stdout, "%s: a sound %s, %s\n", json_string_value(file), string_at(reply, "kind"),
                string_at(reply, "name"));
        json_decref(reply);
    }
    if (wants_json(call))
        say_json(results);
    json_decref(results);
    return status;
}

int run_odds(const Invocation *call) {
    Text action = {0};
    for (size_t i = 1; argument(call, i); i++) // forgives an action without its quotes
        text_format(&action, "%s ", argument(call, i));
    json_t *request = request_from(call, "odds", argument(call, 0));
    put(request, "action", string_from(&action));
    json_t *odds = ask(call->session, request);
    if (!true_at(odds, "ok"))
        return complain_of(odds);
    if (wants_json(call))
        say_json(odds);
    else
        say_odds(stdout, odds);
    int status = true_at(odds, "legal") ? EXIT_DONE : EXIT_NO;
    json_decref(odds);
    return status;
}
