// Where losses fall, on a sketch of the battlefield. Each side has half of a disc.
#include "engine/picture.h"
#include "lab/report.h"
#include "lab/tally.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *tint_of(const char *ground) {
    static const char *const tints[] = {"#c3cb9a", "#c3cb9a", "#e3cd9c", "#cfe0e6",
                                        "#cfe0e6", "#e7c2b0", "#e7c2b0", "#e7c2b0"};
    int index = word_find(ground, WORDS("woods", "forest", "hill", "waterway", "swamp", "building",
                                        "village", "town"));
    return index < 0 ? "#f3ecd4" : tints[index];
}

static void add_points(Text *out, const json_t *points) {
    json_t *point = NULL;
    EACH_JSON(point, points)
        markup(out, "%.0f,%.0f ", json_number_value(json_array_get(point, 0)),
               json_number_value(json_array_get(point, 1)));
}

static void sketch_cell(Text *out, const json_t *cell, bool flat, double stroke) {
    json_t *border = NULL;
    markup(out, "<polygon fill=\"%s\" stroke=\"#c7b68c\" stroke-width=\"%.0f\" points=\"",
           tint_of(string_at(cell, "ground")), stroke);
    EACH_JSON(border, json_object_get(cell, "borders"))
        add_points(out, json_object_get(border, "points"));
    for (int corner = 0; !json_object_get(cell, "borders") && corner < 6; corner++) {
        double angle = (60 * corner + (flat ? 0 : 30)) * M_PI / 180, radius = POINT_SCALE / sqrt(3);
        markup(out, "%.0f,%.0f ", real_at(cell, "x") + radius * cos(angle),
               real_at(cell, "y") + radius * sin(angle));
    }
    markup(out, "\"/>");
}

static void sketch_board(Text *out, const json_t *board, double stroke) {
    json_t *item = NULL;
    EACH_JSON(item, json_object_get(board, "cells"))
        sketch_cell(out, item, true_at(board, "flat"), stroke);
    EACH_JSON(item, json_object_get(board, "features")) {
        markup(out, "<polyline fill=\"%s\" stroke=\"#9b8a62\" stroke-width=\"%.0f\" points=\"",
               true_at(item, "closed") ? tint_of(string_at(item, "kind")) : "none", stroke);
        add_points(out, json_object_get(item, "points"));
        markup(out, "\"/>");
    }
}

double heaviest_loss(const json_t *arm) {
    const char *key = NULL;
    json_t *losses = NULL;
    double heaviest = 0;
    json_object_foreach(json_object_get(arm, "places"), key, losses) {
        for (size_t side = 0; side < SIDE_COUNT; side++)
            heaviest = fmax(heaviest, json_number_value(json_array_get(losses, side)) /
                                          real_at(arm, "mapped"));
    }
    return heaviest;
}

static int by_text(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

// In the order of their keys, so that the page is the same however the games were split.
static void draw_losses(Text *out, const json_t *arm, double largest, double most) {
    json_t *places = json_object_get(arm, "places"), *losses = NULL;
    const char **keys = calloc(json_object_size(places) + 1, sizeof *keys), *key = NULL;
    size_t count = 0;
    if (!keys)
        return;
    json_object_foreach(places, key, losses) {
        keys[count++] = key;
    }
    qsort(keys, count, sizeof *keys, by_text);
    for (size_t i = 0; i < count; i++) {
        char *rest = NULL;
        double x = strtod(keys[i], &rest), y = *rest ? strtod(rest + 1, NULL) : 0;
        for (int side = 0; side < SIDE_COUNT; side++) {
            double radius = largest * sqrt((double)count_of(places, keys[i], (size_t)side) /
                                           real_at(arm, "mapped") / most);
            if (radius > largest / 20)
                markup(
                    out,
                    "<path d=\"M%.0f %.0fa%.0f %.0f 0 0 %d 0 %.0fz\" fill=\"%s\" opacity=\"0.85\"/>",
                    x, y - radius, radius, radius, side, 2 * radius, plot_colours[side]);
        }
    }
    free(keys);
}

void plot_losses(Text *out, const Scenario *scenario, const json_t *arm, double most) {
    json_t *board = picture_of_board(scenario);
    double width = real_at(board, "width"), height = real_at(board, "height"),
           span = fmax(width, height);
    markup(
        out,
        "<svg class=\"losses\" viewBox=\"0 0 %.0f %.0f\" role=\"img\" aria-label=\"Where each side's losses fell\"><rect width=\"%.0f\" height=\"%.0f\" fill=\"#f3ecd4\"/>",
        width, height, width, height);
    sketch_board(out, board, span / 500);
    draw_losses(out, arm, span / 22, most);
    markup(out, "</svg>");
    json_decref(board);
}
