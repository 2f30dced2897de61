#include "document/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <yaml.h>

// On failure, `out` holds what came before the bad byte.
static bool convert(iconv_t converter, const char *bytes, size_t size, Text *out) {
    char *rest = (char *)bytes;
    for (bool flushed = false; !flushed;) {
        char chunk[4096], *end = chunk;
        size_t room = sizeof chunk;
        flushed = size == 0; // some encodings hold a letter back, in case an accent follows
        bool sound = iconv(converter, flushed ? NULL : &rest, &size, &end, &room) != (size_t)-1 ||
                     errno == E2BIG;
        text_add_bytes(out, chunk, (size_t)(end - chunk));
        if (!sound)
            return false;
    }
    return true;
}

// Drops the byte order mark, and ends every line with LF.
static void normalize(Text *text) {
    size_t kept = 0;
    for (size_t i = strncmp(text_of(text), "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; i < text->length; i++)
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

bool encoding_decode(const char *bytes, size_t size, const char *encoding, Text *out,
                     Diagnostics *diagnostics) {
    const char *name = encoding ? encoding : "UTF-8";
    // To iconv, no name means the locale's, and a name with //IGNORE drops what it cannot read.
    iconv_t converter = iconv_open("UTF-8", *name && !strchr(name, '/') ? name : "unknown");
    if ((intptr_t)converter == -1)
        return diagnose(diagnostics, NOWHERE,
                        "unknown encoding \"%s\"; use a name such as windows-1252, windows-1251 or "
                        "utf-16",
                        name);
    bool sound = convert(converter, bytes, size, out);
    iconv_close(converter);
    normalize(out);
    if (out->failed)
        return diagnose_no_memory(diagnostics);
    size_t readable = strlen(text_of(out));
    if (sound && readable == out->length)
        return true;
    bool has_nulls = memchr(bytes, '\0', size) != NULL;
    return diagnose(diagnostics, location_after((Location){1, 1}, text_of(out), readable),
                    "this is %snot %s text; save the file as UTF-8, or name its encoding, as in "
                    "--encoding %s",
                    has_nulls ? "not text, or " : "", name, has_nulls ? "utf-16" : "windows-1252");
}

const char *encoding_of_yaml(const char *bytes, size_t size) {
    yaml_parser_t parser;
    yaml_event_t start;
    if (size < 2 || !yaml_parser_initialize(&parser))
        return NULL;
    yaml_parser_set_input_string(&parser, (const unsigned char *)bytes, 2);
    yaml_encoding_t found =
        yaml_parser_parse(&parser, &start) ? start.data.stream_start.encoding : YAML_ANY_ENCODING;
    yaml_parser_delete(&parser);
    return found == YAML_UTF16LE_ENCODING   ? "UTF-16LE"
           : found == YAML_UTF16BE_ENCODING ? "UTF-16BE"
                                            : NULL;
}

Location location_after(Location location, const char *text, size_t length) {
    for (size_t i = 0; i < length && text[i]; i++) {
        if (text[i] == '\n')
            location = (Location){location.line + 1, 1};
        else if ((text[i] & 0xC0) != 0x80)
            location.column++;
    }
    return location;
}
