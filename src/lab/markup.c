#include "lab/report.h"

#include <string.h>

static void add_escaped(Text *out, const char *text) {
    for (; text && *text; text++) {
        if (strchr("&<>\"'", *text))
            text_format(out, "&#%d;", *text);
        else
            text_add_bytes(out, text, 1);
    }
}

void markup(Text *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    while (*format) {
        size_t plain = strcspn(format, "%");
        text_add_bytes(out, format, plain);
        format += plain;
        if (!*format)
            break;
        size_t length = 2 + strspn(format + 1, "+.0123456789");
        const char *point = memchr(format, '.', length);
        char kind = format[length - 1];
        if (kind == 's')
            add_escaped(out, va_arg(arguments, const char *));
        else if (kind == 'd')
            text_format(out, "%d", va_arg(arguments, int));
        else if (kind == 'f')
            text_format(out, format[1] == '+' ? "%+.*f" : "%.*f", point ? point[1] - '0' : 0,
                        va_arg(arguments, double));
        else
            text_add(out, "%");
        format += length;
    }
    va_end(arguments);
}
