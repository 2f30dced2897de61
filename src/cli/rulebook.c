// A rulebook as Markdown, which serves both the terminal and the manual.
#include "base/numbers.h"
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMN_LIMIT = 32 };

static int letters_in(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

static void widen(int widths[COLUMN_LIMIT], const json_t *row) {
    for (size_t i = 0; i < json_array_size(row) && i < COLUMN_LIMIT; i++)
        widths[i] = max(widths[i], letters_in(json_string_value(json_array_get(row, i))));
}

static void say_row(const int widths[COLUMN_LIMIT], const json_t *row) {
    for (size_t i = 0; i < json_array_size(row) && i < COLUMN_LIMIT; i++) {
        const char *cell = json_string_value(json_array_get(row, i));
        say(stdout, "| %s%*s ", cell, widths[i] - letters_in(cell), "");
    }
    say(stdout, "|\n");
}

static void say_table(const json_t *table) {
    json_t *heads = json_object_get(table, "columns"), *row = NULL;
    int widths[COLUMN_LIMIT] = {0};
    widen(widths, heads);
    EACH_JSON(row, json_object_get(table, "rows")) {
        widen(widths, row);
    }
    say(stdout, "\n### %s\n\n", string_at(table, "title"));
    say_row(widths, heads);
    for (size_t i = 0; i < json_array_size(heads) && i < COLUMN_LIMIT; i++)
        for (int dash = -1; dash < widths[i] + 2; dash++)
            fputc(dash < 0 ? '|' : '-', stdout);
    say(stdout, "|\n");
    EACH_JSON(row, json_object_get(table, "rows")) {
        say_row(widths, row);
    }
}

static void say_paragraph(const char *opening, const char *text) {
    Text whole = {0};
    text_format(&whole, "%s%s", opening, text);
    say(stdout, "\n");
    say_wrapped(stdout, 0, text_of(&whole));
    text_free(&whole);
}

static void say_rule(const json_t *rule) {
    json_t *reading = NULL;
    say(stdout, "\n### %s [%s]%s\n", string_at(rule, "title"), string_at(rule, "id"),
        true_at(rule, "in_force") ? "" : " (switched off)");
    say_paragraph("", string_at(rule, "text"));
    EACH_JSON(reading, json_object_get(rule, "readings")) {
        say_paragraph("*Our reading.* ", json_string_value(reading));
    }
}

static bool is_in(const json_t *item, const char *chapter) {
    return item && strcmp(chapter, string_at(item, "chapter")) == 0;
}

static void say_chapters(const json_t *book) {
    json_t *rules = json_object_get(book, "rules"), *rule = NULL, *table = NULL;
    EACH_JSON(rule, rules) {
        const char *chapter = string_at(rule, "chapter");
        if (!is_in(json_array_get(rules, rule_index - 1), chapter))
            say(stdout, "\n## %s\n", chapter);
        say_rule(rule);
        EACH_JSON(table, json_object_get(book, "tables")) {
            if (is_in(table, chapter) && !is_in(json_array_get(rules, rule_index + 1), chapter))
                say_table(table);
        }
    }
}

void say_rulebook(const json_t *book) {
    json_t *item = NULL;
    say(stdout, "# %s\n", string_at(book, "title"));
    say_paragraph("", string_at(book, "credit"));
    say_paragraph("", string_at(book, "caveat"));
    say_chapters(book);
    say(stdout, "\n## Switches, for --on and --off\n");
    EACH_JSON(item, json_object_get(book, "switches")) {
        say(stdout, "\n### %s (%s by default)\n", string_at(item, "name"),
            true_at(item, "default") ? "on" : "off");
        say_paragraph("", string_at(item, "text"));
    }
    say(stdout, "\n## Settings, for --set\n\n");
    EACH_JSON(item, json_object_get(book, "settings")) {
        char *value = json_dumps(json_object_get(item, "value"),
                                 JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
        say(stdout, "    %-26s %-11s %s\n", string_at(item, "name"), value ? value : "",
            string_at(item, "text"));
        free(value);
    }
}
