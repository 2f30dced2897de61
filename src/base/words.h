// Keywords, ids and numbers as people type them. A list of words ends with NULL.
#pragma once

#include "base/text.h"

#include <stdint.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { WORD_LIMIT = 64 }; // bytes in a keyword or an id

// Rewrites a word in its one spelling: lower case, `-` for a space or `_`, `center`, `defense`.
void word_fold(char *word);
bool word_is(const char *a, const char *b);
// The index of the word in the list, or -1.
int word_find(const char *word, const char *const *words);
// Adds `unknown WHAT "word"`, then the nearest right word or else the choices.
void word_unknown(Text *out, const char *what, const char *word, const char *const *words);

// A whole number, also when a spreadsheet has written it as `4.0`.
bool word_number(const char *word, int *number);
// A number with up to two decimals, as hundredths.
bool word_hundredths(const char *word, int *hundredths);
void say_hundredths(int hundredths, Text *out);
bool word_seed(const char *word, uint64_t *seed);
bool word_flag(const char *word, bool *flag);

// Cuts the next word out of `*rest`, in place. NULL when there are no more.
char *word_next(char **rest, const char *separators);
