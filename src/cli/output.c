#include "base/words.h"
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

enum { WRAP_COLUMN = 80 };

// Names come from users' files, and a terminal would obey an escape sequence in one.
static void write_plainly(FILE *out, const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool high_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0x9F;
        at += high_control;
        fputc(high_control || *at == 0x7F || (*at < ' ' && *at != '\n') ? '?' : *at, out);
    }
}

static void say_list(FILE *out, const char *format, va_list arguments) FORMATS(2, 0);
static void say_list(FILE *out, const char *format, va_list arguments) {
    Text text = {0};
    text_vformat(&text, format, arguments);
    write_plainly(out, text_of(&text));
    text_free(&text);
}

void say(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_list(out, format, arguments);
    va_end(arguments);
}

void say_wrapped(FILE *out, int indent, const char *text) {
    while (text && *text) {
        int room = WRAP_COLUMN - indent, length = (int)strcspn(text, "\n");
        if (length > room) {
            for (length = room; length > 0 && text[length] != ' ';)
                length--;
            length = length > 0 ? length : (int)strcspn(text, " \n");
        }
        say(out, "%*s%.*s\n", indent, "", length, text);
        text += length + (text[length] != '\0');
    }
}

static bool is_kind(const json_t *event, const char *kind) {
    return event && strcmp(string_at(event, "kind"), kind) == 0;
}

static void say_reason(FILE *out, const json_t *reason) {
    say(out, "  %+3g  %s [%s]\n", json_number_value(json_object_get(reason, "value")),
        string_at(reason, "text"), string_at(reason, "rule"));
}

void say_events(FILE *out, const json_t *events) {
    bool rolling = false;
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        if (is_kind(event, "modifier")) {
            say_reason(out, event);
        } else if (string_at(event, "face")) {
            say(out, "%s%s", rolling ? ", " : "  Dice: ", string_at(event, "face"));
            rolling = string_at(json_array_get(events, i + 1), "face") != NULL;
            say(out, "%s", rolling ? "" : "\n");
        } else if (*string_at(event, "text")) {
            say(out, "%s\n", string_at(event, "text"));
        }
    }
}

static void say_chance(FILE *out, const json_t *chance, const char *what) {
    say(out, "  %5.1f%%  %-12s %s\n", 100 * json_real_value(json_object_get(chance, "probability")),
        json_object_get(chance, "low") ? "sampled" : string_at(chance, "p"), what);
}

void say_odds(FILE *out, const json_t *odds) {
    if (!true_at(odds, "legal")) {
        say(out, "Not allowed: %s [%s]\n", string_at(odds, "text"), string_at(odds, "rule"));
        return;
    }
    json_t *item = NULL;
    say_events(out, json_object_get(odds, "events"));
    say_events(out, json_object_get(odds, "reasons"));
    say(out, "\n");
    EACH_JSON(item, json_object_get(odds, "outcomes")) {
        say_chance(out, item, string_at(item, "text"));
    }
    if (json_array_size(json_object_get(odds, "results")) > 1) {
        say(out, "\nIn all:\n");
        EACH_JSON(item, json_object_get(odds, "results")) {
            say_chance(out, item, string_at(item, "result"));
        }
    }
    if (string_at(odds, "note"))
        say(out, "\n%s\n", string_at(odds, "note"));
}

void say_file(const char *text) {
    if (isatty(STDOUT_FILENO))
        say(stdout, "%s", text);
    else
        fputs(text, stdout);
}

void say_json(json_t *reply) {
    json_object_del(reply, "ok");
    json_dumpf(reply, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    fputc('\n', stdout);
}

int complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("sandtable: ", stderr);
    say_list(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

int complain_unknown(const char *what, const char *word, const char *const *words) {
    Text message = {0};
    word_unknown(&message, what, word, words);
    complain("%s", text_of(&message));
    text_free(&message);
    return EXIT_BAD_INPUT;
}

int complain_of(json_t *reply) {
    if (json_object_get(reply, "faults")) // each line starts with its place
        say(stderr, "%s\n", string_at(reply, "error"));
    else
        complain("%s", reply ? string_at(reply, "error") : "out of memory");
    json_decref(reply);
    return EXIT_BAD_INPUT;
}
