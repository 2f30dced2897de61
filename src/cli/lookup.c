// The commands that answer one question: scenarios, rules, check and odds.
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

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

static void say_table(const json_t *table) {
    json_t *heads = json_object_get(table, "columns"), *row = NULL, *cell = NULL;
    say(stdout, "\n  %s\n", string_at(table, "title"));
    EACH_JSON(row, json_object_get(table, "rows")) {
        Text line = {0};
        EACH_JSON(cell, row) {
            if (cell_index > 0 && json_string_length(cell) > 0)
                text_format(&line, "%s%s: %s", line.length > 0 ? "; " : "",
                            json_string_value(json_array_get(heads, cell_index)),
                            json_string_value(cell));
        }
        say(stdout, "    %-16s %s\n", json_string_value(json_array_get(row, 0)), text_of(&line));
        text_free(&line);
    }
}

static void say_rule(const json_t *rule) {
    json_t *reading = NULL;
    say(stdout, "\n  %s [%s]%s\n", string_at(rule, "title"), string_at(rule, "id"),
        true_at(rule, "in_force") ? "" : " (switched off)");
    say_wrapped(stdout, 4, string_at(rule, "text"));
    EACH_JSON(reading, json_object_get(rule, "readings")) {
        say(stdout, "    Reading:\n");
        say_wrapped(stdout, 6, json_string_value(reading));
    }
}

static void say_chapters(const json_t *book) {
    const char *chapter = "";
    json_t *rule = NULL, *table = NULL;
    EACH_JSON(rule, json_object_get(book, "rules")) {
        if (strcmp(chapter, string_at(rule, "chapter")) != 0) {
            chapter = string_at(rule, "chapter");
            say(stdout, "\n== %s ==\n", chapter);
            EACH_JSON(table, json_object_get(book, "tables")) {
                if (strcmp(chapter, string_at(table, "chapter")) == 0)
                    say_table(table);
            }
        }
        say_rule(rule);
    }
}

static void say_rulebook(const json_t *book) {
    json_t *item = NULL;
    say(stdout, "%s\n\n", string_at(book, "title"));
    say_wrapped(stdout, 0, string_at(book, "credit"));
    say_wrapped(stdout, 0, string_at(book, "caveat"));
    say_chapters(book);
    say(stdout, "\n== Switches, for --on and --off ==\n");
    EACH_JSON(item, json_object_get(book, "switches")) {
        say(stdout, "\n  %s (%s by default)\n", string_at(item, "name"),
            true_at(item, "default") ? "on" : "off");
        say_wrapped(stdout, 4, string_at(item, "text"));
    }
    say(stdout, "\n== Settings, for --set ==\n\n");
    EACH_JSON(item, json_object_get(book, "settings")) {
        char *value = json_dumps(json_object_get(item, "value"), JSON_ENCODE_ANY | JSON_COMPACT);
        say(stdout, "  %-26s %-11s %s\n", string_at(item, "name"), value ? value : "",
            string_at(item, "text"));
        free(value);
    }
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
