#include "document/json.h"

#include "document/encoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// YAML looks no further than 1,024 characters for a key's colon, and an escape takes six.
enum { LONG_KEY = 1024 / 8 };

static long escaped_unit(const char *at) {
    char digits[5] = {0};
    if (at[0] != '\\' || at[1] != 'u')
        return 0;
    strncpy(digits, at + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : 0;
}

// JSON writes a character past U+FFFF as two escapes, which libyaml refuses.
static void join_surrogates(Text *text) {
    enum { HIGH = 0xD800, LOW = 0xDC00, MASK = 0xFC00, ESCAPE = 6, JOINED = 10 };
    char *kept = text->chars;
    for (const char *at = text->chars; *at;) {
        long high = escaped_unit(at), low = (high & MASK) == HIGH ? escaped_unit(at + ESCAPE) : 0;
        if ((low & MASK) == LOW) {
            unsigned code = (unsigned)(0x10000 + (high - HIGH) * 0x400 + low - LOW);
            kept += snprintf(kept, JOINED + 1, "\\U%08X", code);
            at += 2 * (size_t)ESCAPE;
            continue;
        }
        if (*at == '\\' && at[1])
            *kept++ = *at++;
        *kept++ = *at++;
    }
    *kept = '\0';
    text->length = (size_t)(kept - text->chars);
}

// The closing quote, or the end of the text.
static const char *string_end(const char *quote) {
    const char *at = quote + 1;
    while (*at && *at != '"')
        at += *at == '\\' && at[1] ? 2 : 1;
    return at;
}

// YAML may start with a brace too, and a quote in its plain text opens no string.
static bool is_json(const char *at) {
    static const char between_strings[] = "{}[],: \t\n0123456789+-.Etruefalsn";
    while (*(at += strspn(at, between_strings)) == '"') {
        at = string_end(at);
        at += *at == '"';
    }
    return *at == '\0';
}

static void add_string(Text *out, const char *start, const char *end) {
    for (const char *at = start; at < end;) {
        unsigned code = 0;
        size_t length = encoding_fragile(at, &code);
        if (length > 0) {
            text_add_bytes(out, start, (size_t)(at - start));
            text_format(out, "\\u%04X", code);
            start = at + length;
        }
        at += length > 0 ? length : 1;
    }
    text_add_bytes(out, start, (size_t)(end - start));
}

static void escape_strings(Text *text) {
    Text out = {0};
    const char *at = text->chars;
    for (const char *quote; (quote = strchr(at, '"'));) {
        text_add_bytes(&out, at, (size_t)(quote - at));
        at = string_end(quote);
        at += *at == '"';
        if (at - quote > LONG_KEY && at[strspn(at, " \t\n")] == ':')
            text_add(&out, "? ");
        add_string(&out, quote, at);
    }
    text_add(&out, at);
    text_free(text);
    *text = out;
}

void respell_json(Text *text) {
    if (text->chars[strspn(text->chars, " \t\n")] != '{')
        return;
    join_surrogates(text);
    if (is_json(text->chars))
        escape_strings(text);
}
