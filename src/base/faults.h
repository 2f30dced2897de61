// What is wrong with an input, gathered so that all of it is reported in one go.
#pragma once

#include "base/text.h"

enum { FAULT_LIMIT = 200 };

// Lines and columns count from 1. Line 0 is outside any file, such as a flag.
typedef struct {
    int line, column;
} Place;

#define NOWHERE ((Place){0, 0})

typedef struct {
    Place place;
    Text text;
} Fault;

typedef struct {
    Fault kept[FAULT_LIMIT]; // in the order of the file
    int count;               // may pass FAULT_LIMIT
} Faults;

// Both return false, for `return fault(...)`.
bool fault(Faults *faults, Place place, const char *format, ...) FORMATS(3, 4);
bool fault_unknown(Faults *faults, Place place, const char *what, const char *word,
                   const char *const *words);
bool fault_no_memory(Faults *faults);

// One `FILE:LINE:COLUMN: text` a line.
void faults_describe(const Faults *faults, const char *file, Text *out);
void faults_free(Faults *faults);
