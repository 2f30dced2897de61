#include "base/cell.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

// An apostrophe before any of these signs makes the cell text.
static bool needs_guard(const char *text) {
    return *text && strchr("=+-@\t\r'", *text);
}

static void add_quoted(const Text *cell, Text *out) {
    size_t size = csv_write(NULL, 0, text_of(cell), cell->length);
    char *quoted = malloc(size);
    if (quoted)
        text_add_bytes(out, quoted, csv_write(quoted, size, text_of(cell), cell->length));
    out->failed |= !quoted;
    free(quoted);
}

void cell_write(const char *text, bool always, Text *out) {
    Text cell = {0};
    text_format(&cell, "%s%s", needs_guard(text) ? "'" : "", text);
    if (always || strpbrk(text, ",;\"\n\r\t"))
        add_quoted(&cell, out);
    else
        text_add(out, text_of(&cell));
    out->failed |= cell.failed;
    text_free(&cell);
}

const char *cell_unguarded(const char *text) {
    return text + (*text == '\'' && needs_guard(text + 1));
}
