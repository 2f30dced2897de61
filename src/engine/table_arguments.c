#include "engine/table_arguments.h"

#include <stdlib.h>
#include <string.h>

enum { PLACE_BASE = 1 << 15 };

static int read_angle(const Scenario *scenario, const char *word, Text *why) {
    int angle = 0;
    if (word_scaled(word, DEGREE, "°", &angle) && abs(angle) <= 2 * FULL_TURN)
        return plain_angle(angle);
    text_format(why, "\"%s\" is not a facing; use degrees clockwise from the top, 0 to 360", word);
    return -1;
}

int read_degrees(Reader *reader, const Node *node, int fallback) {
    return read_argument(reader, node, &argument_degrees, NULL, fallback);
}

int place_to_value(const TableMap *map, Vec place) {
    return in_parts(max(0, min(place.x, map->size.x)), 100) * PLACE_BASE +
           in_parts(max(0, min(place.y, map->size.y)), 100);
}

Vec place_of_value(int value) {
    return (Vec){from_inch_hundredths(value / PLACE_BASE),
                 from_inch_hundredths(value % PLACE_BASE)};
}

static int read_length(const Scenario *scenario, const char *word, Text *why) {
    int hundredths = 0;
    if (word_scaled(word, 100, "\"", &hundredths) && hundredths >= 0 &&
        hundredths <= 100 * TABLE_INCH_LIMIT)
        return hundredths;
    text_format(why, "\"%s\" is not a number of inches from 0 to %d", word, TABLE_INCH_LIMIT);
    return -1;
}

static int read_place(const Scenario *scenario, const char *word, Text *why) {
    const char *comma = strchr(word, ',');
    if (!comma) {
        text_format(why, "\"%s\" is not a place; write it as X,Y in inches, such as 20,14.5", word);
        return -1;
    }
    Text first = {0};
    text_add_bytes(&first, word, (size_t)(comma - word));
    int x = read_length(scenario, text_of(&first), why);
    int y = x < 0 ? -1 : read_length(scenario, comma + 1, why);
    text_free(&first);
    return y < 0 ? -1 : x * PLACE_BASE + y;
}

static void write_place(const Scenario *scenario, int value, Text *out) {
    say_hundredths(value / PLACE_BASE, out);
    text_add(out, ",");
    say_hundredths(value % PLACE_BASE, out);
}

static void write_decimal(const Scenario *scenario, int hundredths, Text *out) {
    say_hundredths(hundredths, out);
}

static void say_degrees(const Scenario *scenario, int angle, Text *out) {
    text_format(out, "%d°", (angle + DEGREE / 2) / DEGREE);
}

static void say_inches(const Scenario *scenario, int hundredths, Text *out) {
    say_hundredths(hundredths, out);
    text_add(out, "\"");
}

const ArgumentType argument_place = {
    .name = "place", .read = read_place, .write = write_place, .several = true};
const ArgumentType argument_degrees = {
    .name = "degrees", .read = read_angle, .write = write_decimal, .say = say_degrees};
const ArgumentType argument_inches = {
    .name = "inches", .read = read_length, .write = write_decimal, .say = say_inches};
