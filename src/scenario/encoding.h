#pragma once

#include "base/faults.h"

// Turns a text file, however it was saved, into UTF-8 with LF line ends and no byte order mark.
bool encoding_to_utf8(const char *bytes, size_t size, Text *out, Faults *faults);

// The line and column of a byte in such a text.
Place encoding_place(const char *text, size_t offset);
