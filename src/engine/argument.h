// The kinds of thing that actions, sentences and saved states name by number.
#pragma once

#include "base/json.h"
#include "document/reader.h"
#include "engine/head.h"

typedef struct {
    const char *name;
    const char *const *words; // if there are, its values are their indices and need no functions
    // -1, with the reason in `why`, for a word that names none.
    int (*read)(const Scenario *scenario, const char *word, Text *why);
    void (*write)(const Scenario *scenario, int value, Text *out);
    // As it stands in a sentence, where that differs from how it is typed.
    void (*say)(const Scenario *scenario, int value, Text *out);
    bool several;  // it reads a list with commas as one value
    bool optional; // an action may leave it out, which gives 0
} ArgumentType;

extern const ArgumentType argument_number, argument_piece, argument_side, argument_hex,
    argument_area, argument_hour, argument_decimal, argument_signed;

int argument_read(const ArgumentType *argument, const Scenario *scenario, const char *word,
                  Text *why);
void argument_write(const ArgumentType *argument, const Scenario *scenario, int value, Text *out);
void argument_say(const ArgumentType *argument, const Scenario *scenario, int value, Text *out);

// The same, to and from a file. A missing or faulty node gives the fallback.
int read_argument(Reader *reader, const Node *node, const ArgumentType *argument,
                  const Scenario *scenario, int fallback);
json_t *argument_to_json(const ArgumentType *argument, const Scenario *scenario, int value);
