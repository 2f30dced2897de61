// The report's charts. They carry their own colours and type, so that one can be saved as a
// picture.
#include "lab/interval.h"
#include "lab/report.h"
#include "lab/tally.h"

#include <math.h>

enum { WIDTH = 720, LABELS = 230, ROW = 28, MARGIN = 24, BARS = 130 };

const char *const plot_colours[] = {"#5d3a8a", "#d9822b",
                                    "#8d8778"}; // the sides, in no army's colour, and draws

static void open_plot(Text *out, const char *kind, int width, int height, const char *label) {
    markup(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"%s\" viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#2c2418\">"
        "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>",
        kind, width, height, label, width, height);
}

static double reach_of(const json_t *effects) {
    double reach = 0.02;
    json_t *effect = NULL;
    EACH_JSON(effect, effects)
        for (const json_t *one = effect; one; one = json_object_get(one, "confirm"))
            reach = fmax(reach, fmax(fabs(real_at(one, "low")), fabs(real_at(one, "high"))));
    return reach <= 0.04 ? 0.04 : ceil(reach * 10) / 10;
}

static double x_of(double change, double reach) {
    return LABELS + (WIDTH - LABELS - MARGIN) * (change + reach) / (2 * reach);
}

static void plot_interval(Text *out, Interval change, double reach, int y, const char *colour,
                          const char *fill) {
    markup(
        out,
        "<path d=\"M%.1f %dH%.1f\" stroke=\"%s\" stroke-width=\"2\"/><circle cx=\"%.1f\" cy=\"%d\" r=\"4.5\" fill=\"%s\" stroke=\"%s\" stroke-width=\"2\"/>",
        x_of(change.low, reach), y, x_of(change.high, reach), colour, x_of(change.mean, reach), y,
        fill, colour);
}

void plot_effects(Text *out, const json_t *effects, const char *axis, const char *caption) {
    double reach = reach_of(effects);
    int bottom = MARGIN + ROW * (int)json_array_size(effects);
    json_t *effect = NULL;
    open_plot(out, "effects", WIDTH, bottom + 72, axis);
    for (int tick = -2; tick <= 2; tick++)
        markup(
            out,
            "<path d=\"M%.1f 10V%d\" stroke=\"%s\"/><text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%+.0f</text>",
            x_of(reach * tick / 2, reach), bottom, tick ? "#e4ddc8" : "#2c2418",
            x_of(reach * tick / 2, reach), bottom + 16, 50 * reach * tick);
    EACH_JSON(effect, effects) {
        const json_t *confirm = json_object_get(effect, "confirm");
        int y = MARGIN + ROW * (int)effect_index;
        markup(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>", LABELS - 12, y + 4,
               string_at(effect, "arm"));
        if (word_is(string_at(effect, "verdict"), "untested"))
            markup(out, "<text x=\"%.1f\" y=\"%d\" font-style=\"italic\">untested</text>",
                   x_of(0, reach) + 8, y + 4);
        else
            plot_interval(out, interval_from_json(effect), reach, y, "#8c2318", "#8c2318");
        if (confirm)
            plot_interval(out, interval_from_json(confirm), reach, y + 11, "#65563d", "#fff");
    }
    markup(
        out,
        "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text><text x=\"10\" y=\"%d\" font-size=\"11\" fill=\"#65563d\">%s</text></svg>",
        WIDTH - 10, bottom + 38, axis, bottom + 62, caption);
}

static json_int_t games_of_length(const json_t *lengths, int turns, size_t result) {
    char key[16];
    snprintf(key, sizeof key, "%d", turns);
    return count_of(lengths, key, result);
}

void plot_lengths(Text *out, const Scenario *scenario, const json_t *arm, json_int_t games) {
    const json_t *lengths = json_object_get(arm, "lengths");
    double pitch = (WIDTH / 2.0 - 2 * MARGIN) / scenario->turn_limit, tallest = 1;
    for (int turns = 1; turns <= scenario->turn_limit; turns++)
        tallest = fmax(tallest, (double)(games_of_length(lengths, turns, 0) +
                                         games_of_length(lengths, turns, 1) +
                                         games_of_length(lengths, turns, 2)));
    open_plot(out, "lengths", WIDTH / 2, BARS + 2 * MARGIN,
              "Games by their length in turns, and by winner");
    for (int turns = 1; turns <= scenario->turn_limit; turns++) {
        double x = MARGIN + pitch * (turns - 1), y = MARGIN + BARS;
        for (size_t result = 0; result <= SIDE_COUNT; result++) {
            double height = BARS * (double)games_of_length(lengths, turns, result) / tallest;
            y -= height;
            if (height > 0)
                markup(out,
                       "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>",
                       x, y, pitch * 0.9, height, plot_colours[result]);
        }
        if (turns % (1 + scenario->turn_limit / 15) == 0)
            markup(out, "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%d</text>",
                   x + pitch * 0.45, MARGIN + BARS + 16, turns);
    }
    markup(out, "<text x=\"%d\" y=\"15\">The tallest bar is %.0f%% of the games.</text></svg>",
           MARGIN, 100 * tallest / (double)games);
}

void plot_firings(Text *out, const Scenario *scenario, const json_t *by_side, json_int_t games) {
    const char *rule = NULL;
    json_t *counts = NULL;
    double longest = 1;
    int y = 6;
    json_object_foreach((json_t *)by_side, rule, counts) {
        longest = fmax(longest,
                       real_at(counts, scenario->sides[0]) + real_at(counts, scenario->sides[1]));
    }
    open_plot(out, "firings", WIDTH, 20 * (int)json_object_size(by_side) + 10,
              "How often each house rule fired in a game, by side");
    json_object_foreach((json_t *)by_side, rule, counts) {
        double x = LABELS;
        markup(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>", LABELS - 12, y + 13,
               rulebook_title_of(&scenario->book, rule));
        for (int side = 0; side < SIDE_COUNT; side++) {
            double width =
                (WIDTH - LABELS - 130) * real_at(counts, scenario->sides[side]) / longest;
            markup(out, "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"16\" fill=\"%s\"/>", x,
                   y, width, plot_colours[side]);
            x += width;
        }
        markup(out, "<text x=\"%.1f\" y=\"%d\">%.2f + %.2f</text>", x + 6, y + 13,
               real_at(counts, scenario->sides[0]) / (double)games,
               real_at(counts, scenario->sides[1]) / (double)games);
        y += 20;
    }
    markup(out, "</svg>");
}
