#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(Text *text, size_t more) {
    size_t wanted = text->length + more + 1;
    if (text->chars && wanted <= text->capacity)
        return true;
    char *chars = realloc(text->chars, wanted * 2);
    if (!chars) {
        text->failed = true;
        return false;
    }
    text->chars = chars;
    text->capacity = wanted * 2;
    return true;
}

void text_add_bytes(Text *text, const char *more, size_t length) {
    if (!reserve(text, length))
        return;
    memcpy(text->chars + text->length, more, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *more) {
    text_add_bytes(text, more, strlen(more));
}

void text_vformat(Text *text, const char *format, va_list arguments) {
    char brief[128]; // most fit, and are then formatted only once
    va_list measuring;
    va_copy(measuring, arguments);
    int length = vsnprintf(brief, sizeof brief, format, measuring);
    va_end(measuring);
    if (length < 0 || !reserve(text, (size_t)length))
        return;
    if ((size_t)length < sizeof brief)
        memcpy(text->chars + text->length, brief, (size_t)length + 1);
    else
        vsnprintf(text->chars + text->length, (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

const char *text_of(const Text *text) {
    return text->chars ? text->chars : "";
}

void text_clear(Text *text) {
    text->length = 0;
    if (text->chars)
        text->chars[0] = '\0';
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}
