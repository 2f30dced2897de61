// What is wrong with an input, gathered so that all of it is reported in one go.
#pragma once

#include "base/text.h"

enum { DIAGNOSTIC_LIMIT = 200 };

// Lines and columns count from 1. Line 0 is outside any file, such as a flag.
typedef struct {
    int line, column;
} Location;

#define NOWHERE ((Location){0, 0})

typedef struct {
    Location location;
    Text text;
} Diagnostic;

typedef struct {
    Diagnostic kept[DIAGNOSTIC_LIMIT]; // in the order of the file
    int count;                         // may pass DIAGNOSTIC_LIMIT
} Diagnostics;

// Both return false, for `return diagnose(...)`.
bool diagnose(Diagnostics *diagnostics, Location location, const char *format, ...) FORMATS(3, 4);
bool diagnose_unknown(Diagnostics *diagnostics, Location location, const char *what,
                      const char *word, const char *const *words);
bool diagnose_no_memory(Diagnostics *diagnostics);

// One `FILE:LINE:COLUMN: text` a line.
void diagnostics_describe(const Diagnostics *diagnostics, const char *file, Text *out);
void diagnostics_free(Diagnostics *diagnostics);
