// Draws a view in plain characters.
#include "base/numbers.h"
#include "cli/cli.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Board units to a character and to a line. A hex is six characters wide and three lines high.
enum { UNITS_A_COLUMN = 166, UNITS_A_LINE = 288, HEX_WIDTH = 6 };

typedef struct {
    int width, height;
    char *chars;
} Canvas;

static bool is(const json_t *object, const char *key, const char *value) {
    return string_at(object, key) && value && strcmp(string_at(object, key), value) == 0;
}

static void paint(Canvas *canvas, const json_t *cell, int line, const char *text) {
    int x = (int)number_at(cell, "x") / UNITS_A_COLUMN - (int)strlen(text) / 2;
    int y = (int)number_at(cell, "y") / UNITS_A_LINE - 2 + line;
    for (; *text && y >= 0 && y < canvas->height; text++, x++)
        if (x >= 0 && x < canvas->width)
            canvas->chars[(size_t)y * (size_t)canvas->width + (size_t)x] = *text;
}

// The first side's pieces stand in square brackets, and the second's in round ones.
static const char *brackets_of(const json_t *game, const json_t *owner) {
    const char *first = json_string_value(json_array_get(json_object_get(game, "sides"), 0));
    return is(owner, "side", first) ? "[]" : "()";
}

static void paint_pieces(Canvas *canvas, const json_t *game, const json_t *view,
                         const json_t *cell) {
    char inside[HEX_WIDTH] = "", counter[2 * HEX_WIDTH] = ".";
    json_t *piece = NULL;
    EACH_JSON(piece, json_object_get(view, "pieces")) {
        if (!is(piece, "at", string_at(cell, "id")) && !is(piece, "also", string_at(cell, "id")))
            continue;
        size_t used = strlen(inside);
        snprintf(inside + used, sizeof inside - used, "%c%.0d",
                 toupper((unsigned char)string_at(piece, "type")[0]),
                 number_at(piece, "full") != 1 ? (int)number_at(piece, "strength") : 0);
        const char *brackets = brackets_of(game, piece);
        snprintf(counter, sizeof counter, "%c%s%c", brackets[0], inside, brackets[1]);
    }
    paint(canvas, cell, 0, counter);
}

static void say_map(FILE *out, const json_t *game, const json_t *view) {
    const json_t *board = json_object_get(game, "board");
    Canvas canvas = {(int)number_at(board, "width") / UNITS_A_COLUMN + 1,
                     (int)number_at(board, "height") / UNITS_A_LINE, NULL};
    canvas.chars = malloc((size_t)canvas.width * (size_t)canvas.height);
    if (!canvas.chars)
        return;
    memset(canvas.chars, ' ', (size_t)canvas.width * (size_t)canvas.height);
    json_t *cell = NULL;
    EACH_JSON(cell, json_object_get(board, "cells")) {
        char ground[HEX_WIDTH] = "";
        snprintf(ground, 5, "%s", is(cell, "ground", "clear") ? "" : string_at(cell, "ground"));
        paint_pieces(&canvas, game, view, cell);
        paint(&canvas, cell, 1, string_at(cell, "id"));
        paint(&canvas, cell, 2, ground);
    }
    for (int y = 0; y < canvas.height; y++) {
        const char *line = canvas.chars + (size_t)y * (size_t)canvas.width;
        int length = canvas.width;
        while (length > 0 && line[length - 1] == ' ')
            length--;
        say(out, "%.*s\n", length, line);
    }
    free(canvas.chars);
}

static void add_edge(Text *line, const json_t *edge) {
    text_format(line, " %s/%s", json_string_value(json_array_get(edge, 0)),
                json_string_value(json_array_get(edge, 1)));
}

static void say_features(FILE *out, const json_t *game, const json_t *view) {
    Text line = {0};
    const char *kind = NULL;
    json_t *edges = NULL, *item = NULL;
    json_object_foreach(json_object_get(json_object_get(game, "board"), "edges"), kind, edges) {
        text_format(&line, "%s:", kind);
        EACH_JSON(item, edges) {
            add_edge(&line, item);
        }
        text_add(&line, ". ");
    }
    EACH_JSON(item, json_object_get(view, "marks")) {
        text_format(&line, "%s:", string_at(item, "kind"));
        if (json_object_get(item, "edge"))
            add_edge(&line, json_object_get(item, "edge"));
        else
            text_format(&line, " %s", string_at(item, "cell"));
        if (string_at(item, "side"))
            text_format(&line, " for %s", string_at(item, "side"));
        if (json_object_get(item, "points"))
            text_format(&line, " worth %d, held by %s", (int)number_at(item, "points"),
                        string_at(item, "holder") ? string_at(item, "holder") : "nobody");
        text_add(&line, ". ");
    }
    say_wrapped(out, 0, text_of(&line));
    text_free(&line);
}

static void say_pieces(FILE *out, const json_t *game, const json_t *view) {
    json_t *piece = NULL;
    EACH_JSON(piece, json_object_get(view, "pieces")) {
        const char *brackets = brackets_of(game, piece), *status = string_at(piece, "status");
        say(out, "%c%s%c%*s %s%s%s\n", brackets[0], string_at(piece, "id"), brackets[1],
            most(0, 12 - (int)strlen(string_at(piece, "id"))), "", string_at(piece, "note"),
            status ? "; " : "", status ? status : "");
        json_t *counter = NULL;
        EACH_JSON(counter, json_object_get(piece, "counters")) {
            say(out, "    %-24s %s\n", string_at(counter, "id"), string_at(counter, "note"));
        }
        if (json_string_length(json_object_get(piece, "warning")) > 0)
            say(out, "    %s\n", string_at(piece, "warning"));
    }
}

static void say_panel(FILE *out, const json_t *panel) {
    json_t *item = NULL;
    say(out, "%s%s%s\n", string_at(panel, "title"), string_at(panel, "side") ? ", " : "",
        string_at(panel, "side") ? string_at(panel, "side") : "");
    EACH_JSON(item, json_object_get(panel, "rows")) {
        say(out, "  %-16s %d", string_at(item, string_at(item, "id") ? "id" : "side"),
            (int)number_at(item, "value"));
        if (json_object_get(item, "goal"))
            say(out, " of %d", (int)number_at(item, "goal"));
        say(out, "  %s%s%s\n", string_at(item, "name") ? string_at(item, "name") : "",
            string_at(item, "name") ? "  " : "", string_at(item, "note"));
    }
    EACH_JSON(item, json_object_get(panel, "cards")) {
        say(out, "  %-16s %s\n", string_at(item, "id"), string_at(item, "text"));
    }
}

void say_board(FILE *out, const json_t *game, const json_t *view) {
    json_t *panel = NULL;
    say(out, "\n%s, turn %d of %d\n\n", string_at(game, "name"), (int)number_at(view, "turn"),
        (int)number_at(view, "turns"));
    say_map(out, game, view);
    say_features(out, game, view);
    say(out, "\n");
    say_pieces(out, game, view);
    say(out, "\n");
    EACH_JSON(panel, json_object_get(view, "panels")) {
        say_panel(out, panel);
    }
}
