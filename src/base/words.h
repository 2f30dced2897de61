// Keywords, ids and numbers as people type them. A list of words ends with NULL.
#pragma once

#include "base/text.h"

#include <stdint.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { WORD_LIMIT = 64 }; // bytes in a keyword or an id

// Rewrites a word in its one spelling: lower case, `-` for a space or `_`, `center`, `defense`.
void word_fold(char *word);
// Whether both have the same such spelling, and so cannot be two ids.
bool word_is(const char *a, const char *b);
// Whether they differ only in letter case, in any script, or in spaces around the first.
bool word_is_like(const char *a, const char *b);
// The index of the word in the list, or else of one like it, or -1.
int word_find(const char *word, const char *const *words);
// The index of the word itself, or -1. This is the test for a duplicate id.
int word_find_same(const char *word, const char *const *words);
// Adds `unknown WHAT "word"`, then the word that was nearly hit, or else the choices if they are
// few.
void word_unknown(Text *out, const char *what, const char *word, const char *const *words);

// Reads a decimal with a point, in any locale. Gives its end, or NULL if there is none.
const char *scan_real(const char *text, double *number);
// A whole number, also when a spreadsheet has written it as `4.0`.
bool word_number(const char *word, int *number);
// A number with up to two decimals, as hundredths.
bool word_hundredths(const char *word, int *hundredths);
void say_hundredths(int hundredths, Text *out);
bool word_seed(const char *word, uint64_t *seed);
bool word_flag(const char *word, bool *flag);

// Cuts the next word out of `*rest`, in place. NULL when there are no more.
char *word_next(char **rest, const char *separators);
