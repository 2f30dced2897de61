// Turns a file's bytes into text. The encoding is never guessed.
#pragma once

#include "base/diagnostics.h"

// Gives UTF-8 with LF line ends and no byte order mark. The encoding is named as iconv does, and
// NULL means UTF-8.
bool encoding_decode(const char *bytes, size_t size, const char *encoding, Text *out,
                     Diagnostics *diagnostics);
// The kind of UTF-16 that libyaml finds a file to be marked as, or NULL.
const char *encoding_of_yaml(const char *bytes, size_t size);
// Text pasted from a web page has no-break spaces where YAML needs plain ones. Those between
// words are left alone.
void encoding_unify_spaces(Text *text);

// Where so many bytes of decoded text lead from a location.
Location location_after(Location location, const char *text, size_t length);
