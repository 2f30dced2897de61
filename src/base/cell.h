// The text of a CSV cell, which a spreadsheet must never run as a formula.
#pragma once

#include "base/text.h"

// Puts it in quotes if it needs them, or `always`.
void cell_write(const char *text, bool always, Text *out);
// The text without the apostrophe that kept it from being run.
const char *cell_unguarded(const char *text);
