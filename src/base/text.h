// A growing string. Start from `Text text = {0}`.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define FORMATS(string, first) __attribute__((format(printf, string, first)))

typedef struct {
    char *chars;
    size_t length, capacity;
    bool failed; // memory ran out, so something is missing
} Text;

void text_add(Text *text, const char *more);
void text_add_bytes(Text *text, const char *more, size_t length);
void text_format(Text *text, const char *format, ...) FORMATS(2, 3);
void text_vformat(Text *text, const char *format, va_list arguments) FORMATS(2, 0);
// Never NULL, and valid until the text next changes.
const char *text_of(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);
