#pragma once

#include "base/diagnostics.h"

// Turns a text file, however it was saved, into UTF-8 with LF line ends and no byte order mark.
bool encoding_decode(const char *bytes, size_t size, Text *out, Diagnostics *diagnostics);
// Text pasted from a web page has no-break spaces where YAML needs plain ones. Those between
// words are left alone.
void encoding_unify_spaces(Text *text);
// Does both.
bool encoding_to_utf8(const char *bytes, size_t size, Text *out, Diagnostics *diagnostics);

// The length of the first character if only an escape brings it through a file unchanged, or 0.
size_t encoding_fragile(const char *text, unsigned *code);

// The line and column of a byte in such a text.
Location encoding_place(const char *text, size_t offset);
