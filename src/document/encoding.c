#include "document/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *mark, *encoding;
} ByteOrderMark;

static const ByteOrderMark marks[] = {
    {"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}};

// On failure, `out` holds what came before the bad byte.
static bool convert(const char *encoding, const char *bytes, size_t size, Text *out) {
    text_clear(out);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    char *rest = (char *)bytes;
    bool sound = true;
    while (size > 0 && sound) {
        char chunk[4096], *end = chunk;
        size_t room = sizeof chunk;
        sound = iconv(converter, &rest, &size, &end, &room) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(out, chunk, (size_t)(end - chunk));
    }
    iconv_close(converter);
    return sound;
}

static bool decode(const char *bytes, size_t size, Text *out) {
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        size_t length = strlen(marks[i].mark);
        if (size >= length && memcmp(bytes, marks[i].mark, length) == 0)
            return convert(marks[i].encoding, bytes + length, size - length, out);
    }
    return convert("UTF-8", bytes, size, out) || convert("WINDOWS-1252", bytes, size, out);
}

static void unify_line_ends(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++)
        if (text->chars[i] != '\r')
            text->chars[kept++] = text->chars[i];
        else if (text->chars[i + 1] != '\n')
            text->chars[kept++] = '\n';
    text->length = kept;
    text_add(text, "");
}

void encoding_unify_spaces(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        bool structural = text->chars[i] == '\xC2' && text->chars[i + 1] == '\xA0' &&
                          (kept == 0 || strchr("\n :,-", text->chars[kept - 1]));
        i += structural;
        text->chars[kept++] = (char)(structural ? ' ' : text->chars[i]);
    }
    text->length = kept;
    text_add(text, "");
}

bool encoding_decode(const char *bytes, size_t size, Text *out, Diagnostics *diagnostics) {
    bool sound = decode(bytes, size, out);
    unify_line_ends(out);
    if (out->failed)
        return diagnose_no_memory(diagnostics);
    size_t readable = strlen(text_of(out));
    if (sound && readable == out->length)
        return true;
    return diagnose(diagnostics, encoding_place(text_of(out), readable),
                    "this is not text; save the file as plain text in UTF-8");
}

bool encoding_to_utf8(const char *bytes, size_t size, Text *out, Diagnostics *diagnostics) {
    if (!encoding_decode(bytes, size, out, diagnostics))
        return false;
    encoding_unify_spaces(out);
    return true;
}

size_t encoding_fragile(const char *text, unsigned *code) {
    const unsigned char *at = (const unsigned char *)text;
    if (at[0] < 0x80) {
        *code = at[0];
        return (*code < ' ' && *code != '\n' && *code != '\t') || *code == 0x7F;
    }
    if (at[0] == 0xC2) {
        *code = at[1];
        return *code >= 0x80 && *code <= 0xA0 ? 2 : 0;
    }
    if ((at[0] & 0xF0) != 0xE0 || !at[1])
        return 0;
    *code = (at[0] & 0xFU) << 12 | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU);
    return *code == 0x2028 || *code == 0x2029 || *code == 0xFEFF || *code >= 0xFFFE ? 3 : 0;
}

Location encoding_place(const char *text, size_t offset) {
    Location location = {1, 1};
    for (size_t i = 0; i < offset && text[i]; i++) {
        if (text[i] == '\n')
            location = (Location){location.line + 1, 1};
        else if ((text[i] & 0xC0) != 0x80)
            location.column++;
    }
    return location;
}
