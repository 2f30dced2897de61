#include "engine/argument.h"

#include "board/area_map.h"
#include "engine/hexes.h"

enum { NUMBER_LIMIT = 1000000 };

static int read_listed(const char *what, const char *word, const char *const *words, Text *why) {
    int index = word_find(word, words);
    if (index < 0)
        word_unknown(why, what, word, words);
    return index;
}

static int read_count(const Scenario *scenario, const char *word, Text *why) {
    int number = 0;
    if (word_number(word, &number) && number >= 0 && number <= NUMBER_LIMIT)
        return number;
    text_format(why, "\"%s\" is not a whole number from 0 to %d", word, NUMBER_LIMIT);
    return -1;
}

static void write_count(const Scenario *scenario, int value, Text *out) {
    text_format(out, "%d", value);
}

static int read_hour(const Scenario *scenario, const char *word, Text *why) {
    int hour = 0;
    if (word_number(word, &hour) && hour >= 1 && hour <= 12)
        return hour;
    text_format(why, "\"%s\" is not a clock hour; use 1 to 12", word);
    return -1;
}

static void say_hour(const Scenario *scenario, int hour, Text *out) {
    text_format(out, "%d o'clock", hour);
}

static int read_piece(const Scenario *scenario, const char *word, Text *why) {
    return read_listed("unit", word, scenario->piece_ids, why);
}

static void write_piece(const Scenario *scenario, int piece, Text *out) {
    text_add(out, scenario->piece_ids[piece]);
}

static void say_piece(const Scenario *scenario, int piece, Text *out) {
    text_add(out, scenario->roster[piece].name);
}

static int read_side(const Scenario *scenario, const char *word, Text *why) {
    return read_listed("side", word, scenario->sides, why);
}

static void write_side(const Scenario *scenario, int side, Text *out) {
    text_add(out, scenario->sides[side]);
}

static void say_side(const Scenario *scenario, int side, Text *out) {
    text_add(out, scenario->side_names[side]);
}

static int read_hex(const Scenario *scenario, const char *word, Text *why) {
    return hex_read_label(&scenario->hexes->grid, word, why);
}

static void write_hex(const Scenario *scenario, int cell, Text *out) {
    hex_write_label(&scenario->hexes->grid, cell, out);
}

static void say_hex(const Scenario *scenario, int cell, Text *out) {
    const char *place = scenario->hexes->places[cell];
    if (place)
        text_format(out, "%s (", place);
    write_hex(scenario, cell, out);
    text_add(out, place ? ")" : "");
}

static int read_area(const Scenario *scenario, const char *word, Text *why) {
    return area_named(scenario->areas, word, why);
}

static void write_area(const Scenario *scenario, int area, Text *out) {
    text_add(out, scenario->areas->ids[area]);
}

static void say_area(const Scenario *scenario, int area, Text *out) {
    text_add(out, scenario->areas->names[area]);
}

const ArgumentType argument_area = {
    .name = "area", .read = read_area, .write = write_area, .say = say_area};

static void say_decimal(const Scenario *scenario, int hundredths, Text *out) {
    say_hundredths(hundredths, out);
}

static void say_signed(const Scenario *scenario, int number, Text *out) {
    text_format(out, number < 0 ? "−%d" : "+%d", abs(number));
}

const ArgumentType argument_signed = {.name = "signed", .say = say_signed};
const ArgumentType argument_decimal = {.name = "decimal", .say = say_decimal};
const ArgumentType argument_number = {.name = "n", .read = read_count, .write = write_count};
const ArgumentType argument_hour = {
    .name = "hour", .read = read_hour, .write = write_count, .say = say_hour};
const ArgumentType argument_piece = {
    .name = "piece", .read = read_piece, .write = write_piece, .say = say_piece};
const ArgumentType argument_side = {
    .name = "side", .read = read_side, .write = write_side, .say = say_side};
const ArgumentType argument_hex = {
    .name = "hex", .read = read_hex, .write = write_hex, .say = say_hex};

int argument_read(const ArgumentType *argument, const Scenario *scenario, const char *word,
                  Text *why) {
    return argument->words ? read_listed(argument->name, word, argument->words, why)
                           : argument->read(scenario, word, why);
}

void argument_write(const ArgumentType *argument, const Scenario *scenario, int value, Text *out) {
    if (argument->words)
        text_add(out, argument->words[value]);
    else
        argument->write(scenario, value, out);
}

void argument_say(const ArgumentType *argument, const Scenario *scenario, int value, Text *out) {
    if (argument->say)
        argument->say(scenario, value, out);
    else
        argument_write(argument, scenario, value, out);
}

int read_argument(Reader *reader, const Node *node, const ArgumentType *argument,
                  const Scenario *scenario, int fallback) {
    const char *word = read_scalar(reader, node);
    Text why = {0};
    int value = word ? argument_read(argument, scenario, word, &why) : -1;
    if (word && value < 0)
        diagnose(reader->diagnostics, node->location, "%s", text_of(&why));
    text_free(&why);
    return value < 0 ? fallback : value;
}

json_t *argument_to_json(const ArgumentType *argument, const Scenario *scenario, int value) {
    if (argument->write == write_count)
        return json_integer(value);
    Text text = {0};
    argument_write(argument, scenario, value, &text);
    return string_from(&text);
}
