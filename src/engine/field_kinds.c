// The ways in which a field's value can stand in a file.
#include "engine/scenario.h"

const char *const clock_hours[] = {"1", "2", "3",  "4",  "5",  "6", "7",
                                   "8", "9", "10", "11", "12", NULL};

static int max_in(const Field *field, const FieldSource *source) {
    return field->max_of ? field->max_of(source->scenario, source->state, source->piece)
                         : field->max;
}

static int read_count(const Field *field, const FieldSource *source, const Node *node,
                      int fallback) {
    return read_number(source->reader, node, field->min, max_in(field, source), fallback);
}

static json_t *write_count(const Field *field, const Scenario *scenario, int value) {
    return json_integer(value);
}

static int read_decimal(const Field *field, const FieldSource *source, const Node *node,
                        int fallback) {
    return read_hundredths(source->reader, node, max_in(field, source), fallback);
}

static json_t *write_decimal(const Field *field, const Scenario *scenario, int value) {
    return from_hundredths(value);
}

static int read_yes_no(const Field *field, const FieldSource *source, const Node *node,
                       int fallback) {
    return read_flag(source->reader, node, fallback);
}

static json_t *write_yes_no(const Field *field, const Scenario *scenario, int value) {
    return json_boolean(value);
}

static int read_word(const Field *field, const FieldSource *source, const Node *node,
                     int fallback) {
    return read_keyword(source->reader, node, field->key, field->words, fallback);
}

static json_t *write_word(const Field *field, const Scenario *scenario, int value) {
    return value < 0 ? NULL : json_string(field->words[value]);
}

static int read_named(const Field *field, const FieldSource *source, const Node *node,
                      int fallback) {
    return read_argument(source->reader, node, field->argument, source->scenario, fallback);
}

static json_t *write_named(const Field *field, const Scenario *scenario, int value) {
    return value < 0 ? NULL : argument_to_json(field->argument, scenario, value);
}

static int read_place(const Field *field, const FieldSource *source, const Node *node,
                      int fallback) {
    return node && node->text && word_is(node->text, "destroyed")
               ? -1
               : read_named(field, source, node, fallback);
}

static json_t *write_place(const Field *field, const Scenario *scenario, int value) {
    return value < 0 ? json_string("destroyed") : write_named(field, scenario, value);
}

static int read_bits(const Field *field, const FieldSource *source, const Node *node,
                     int fallback) {
    return node ? read_marks(source->reader, node, field->words) : fallback;
}

static json_t *write_bits(const Field *field, const Scenario *scenario, int value) {
    return from_marks(value, field->words);
}

static int read_sides(const Field *field, const FieldSource *source, const Node *node,
                      int fallback) {
    int sides = 0;
    for (int i = 0; i < node_length(node); i++)
        sides |= 1 << read_argument(source->reader, node_item(node, i), &argument_side,
                                    source->scenario, SIDE_FIRST);
    return node ? sides : fallback;
}

static json_t *write_sides(const Field *field, const Scenario *scenario, int value) {
    return from_marks(value, scenario->sides);
}

static const FieldKind field_number = {NULL, read_count, write_count},
                       field_word = {NULL, read_word, write_word},
                       field_named = {"text", read_named, write_named};
const FieldKind field_decimal = {NULL, read_decimal, write_decimal},
                field_flag = {"flag", read_yes_no, write_yes_no},
                field_marks = {"text", read_bits, write_bits},
                field_sides = {"sides", read_sides, write_sides},
                field_place = {"text", read_place, write_place};

const FieldKind *field_kind(const Field *field) {
    return field->kind       ? field->kind
           : field->argument ? &field_named
           : field->words    ? &field_word
                             : &field_number;
}
