// The kinds of thing that actions, sentences and saved states name by number.
#pragma once

#include "game/ruleset.h"

struct Noun {
    const char *name;
    const char *const *words; // if there are, its values are their indices and need no functions
    // -1, with the reason in `why`, for a word that names none.
    int (*read)(const Scenario *scenario, const char *word, Text *why);
    void (*write)(const Scenario *scenario, int value, Text *out);
    // As it stands in a sentence, where that differs from how it is typed.
    void (*say)(const Scenario *scenario, int value, Text *out);
    bool several;  // it reads a list with commas as one value
    bool optional; // an action may leave it out, which gives 0
};

extern const Noun noun_number, noun_piece, noun_side, noun_hex, noun_hour, noun_decimal,
    noun_signed;

int noun_read(const Noun *noun, const Scenario *scenario, const char *word, Text *why);
void noun_write(const Noun *noun, const Scenario *scenario, int value, Text *out);
void noun_say(const Noun *noun, const Scenario *scenario, int value, Text *out);

// The same, to and from a file. A missing or faulty node gives the fallback.
int read_noun(Reader *reader, const Node *node, const Noun *noun, const Scenario *scenario,
              int fallback);
json_t *noun_to_json(const Noun *noun, const Scenario *scenario, int value);
