// Draws the battlefield in plain characters.
#include "base/words.h"
#include "cli/cli.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Board units to a character and to a line. A hex is six characters wide and three lines high.
enum { UNITS_A_COLUMN = 166, UNITS_A_LINE = 288, HEX_WIDTH = 6 };
// On a table, a character is half an inch wide and a line is an inch high.
enum { TABLE_COLUMN = 500, TABLE_LINE = 1000, LINE_STEPS = 400, LETTERS = 26 };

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

const char *brackets_of(const json_t *game, const json_t *owner) {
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

static void paint_hexes(Canvas *canvas, const json_t *game, const json_t *view) {
    json_t *cell = NULL;
    EACH_JSON(cell, json_object_get(json_object_get(game, "board"), "cells")) {
        char ground[HEX_WIDTH] = "";
        snprintf(ground, 5, "%s", is(cell, "ground", "clear") ? "" : string_at(cell, "ground"));
        paint_pieces(canvas, game, view, cell);
        paint(canvas, cell, 1, string_at(cell, "id"));
        paint(canvas, cell, 2, ground);
    }
}

static double item_at(const json_t *list, size_t index) {
    return json_number_value(json_array_get(list, index));
}

static void dot(Canvas *canvas, double x, double y, char sign) {
    int column = (int)(x / TABLE_COLUMN), line = (int)(y / TABLE_LINE);
    if (column >= 0 && column < canvas->width && line >= 0 && line < canvas->height)
        canvas->chars[(size_t)line * (size_t)canvas->width + (size_t)column] = sign;
}

static const char *const table_kinds[] = {"hill",     "field", "woods", "rough",
                                          "building", "fence", "wall",  "fieldwork",
                                          "stream",   "road",  NULL};
static const char table_signs[] = "^,&%#-=@~.";

static void paint_outline(Canvas *canvas, const json_t *feature) {
    const json_t *points = json_object_get(feature, "points");
    size_t count = json_array_size(points);
    int kind = word_find(string_at(feature, "kind"), table_kinds);
    for (size_t i = !true_at(feature, "closed"); kind >= 0 && i < count; i++) {
        const json_t *from = json_array_get(points, (i + count - 1) % count),
                     *to = json_array_get(points, i);
        for (int step = 0; step <= LINE_STEPS; step++)
            dot(canvas, item_at(from, 0) + (item_at(to, 0) - item_at(from, 0)) * step / LINE_STEPS,
                item_at(from, 1) + (item_at(to, 1) - item_at(from, 1)) * step / LINE_STEPS,
                table_signs[kind]);
    }
}

char map_letter(const json_t *game, const json_t *view, const json_t *piece) {
    int before = 0;
    json_t *other = NULL;
    EACH_JSON(other, json_object_get(view, "pieces")) {
        if (other == piece)
            break;
        before += is(other, "side", string_at(piece, "side"));
    }
    return (char)((brackets_of(game, piece)[0] == '[' ? 'A' : 'a') + before % LETTERS);
}

static void paint_stands(Canvas *canvas, const json_t *piece, char letter) {
    const json_t *point = json_object_get(piece, "point"), *size = json_object_get(piece, "stand");
    double facing = json_number_value(json_object_get(piece, "facing")) * M_PI / 180;
    json_t *stand = NULL;
    if (json_array_size(json_object_get(piece, "stands")) == 0)
        dot(canvas, item_at(point, 0), item_at(point, 1), letter);
    EACH_JSON(stand, json_object_get(piece, "stands")) {
        for (int half = -1; half <= 1; half += 2) {
            double right = item_at(stand, 0) + half * item_at(size, 0) / 4,
                   back = item_at(stand, 1) + item_at(size, 1) / 2;
            dot(canvas, item_at(point, 0) + right * cos(facing) - back * sin(facing),
                item_at(point, 1) + right * sin(facing) + back * cos(facing), letter);
        }
    }
}

static void paint_table(Canvas *canvas, const json_t *game, const json_t *view) {
    json_t *item = NULL;
    EACH_JSON(item, json_object_get(json_object_get(game, "board"), "features")) {
        paint_outline(canvas, item);
    }
    EACH_JSON(item, json_object_get(view, "pieces")) {
        paint_stands(canvas, item, map_letter(game, view, item));
    }
}

static void say_rulers(FILE *out, const Canvas *canvas) {
    for (int inches = 0; 2 * inches < canvas->width; inches += 5)
        say(out, "%*d", inches == 0 ? 5 : 10, inches);
    for (int kind = 0; table_kinds[kind]; kind++)
        say(out, "%s%c %s", kind == 0 ? "\n" : "  ", table_signs[kind], table_kinds[kind]);
    say(out, "\n");
}

static void list_areas(FILE *out, const json_t *board) {
    json_t *cell = NULL, *border = NULL;
    say(out, "Each area, with its neighbours clockwise:\n");
    EACH_JSON(cell, json_object_get(board, "cells")) {
        say(out, "  %-18s %-6s", string_at(cell, "id"), string_at(cell, "ground"));
        EACH_JSON(border, json_object_get(cell, "borders")) {
            say(out, " %s", string_at(border, "to"));
        }
        say(out, "\n");
    }
}

void say_map(FILE *out, const json_t *game, const json_t *view) {
    const json_t *board = json_object_get(game, "board");
    if (is(board, "kind", "area")) {
        list_areas(out, board);
        return;
    }
    bool table = is(board, "kind", "table");
    Canvas canvas = {(int)number_at(board, "width") / (table ? TABLE_COLUMN : UNITS_A_COLUMN) + 1,
                     (int)number_at(board, "height") / (table ? TABLE_LINE : UNITS_A_LINE), NULL};
    canvas.chars = malloc((size_t)canvas.width * (size_t)canvas.height);
    if (!canvas.chars)
        return;
    memset(canvas.chars, ' ', (size_t)canvas.width * (size_t)canvas.height);
    (table ? paint_table : paint_hexes)(&canvas, game, view);
    for (int y = 0; y < canvas.height; y++) {
        const char *line = canvas.chars + (size_t)y * (size_t)canvas.width;
        int length = canvas.width;
        while (length > 0 && line[length - 1] == ' ')
            length--;
        if (table)
            say(out, "%3d|", canvas.height - 1 - y);
        say(out, "%.*s\n", length, line);
    }
    if (table)
        say_rulers(out, &canvas);
    free(canvas.chars);
}
