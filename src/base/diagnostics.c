#include "base/diagnostics.h"

#include "base/numbers.h"
#include "base/words.h"

#include <string.h>

static bool comes_after(Location a, Location b) {
    return a.line != b.line ? a.line > b.line : a.column > b.column;
}

// One node is read more than once through an alias, or as the value for both sides.
static bool is_known(const Diagnostics *diagnostics, const Diagnostic *found) {
    for (int i = 0; i < min(diagnostics->count, DIAGNOSTIC_LIMIT); i++)
        if (memcmp(&diagnostics->kept[i].location, &found->location, sizeof(Location)) == 0 &&
            strcmp(text_of(&diagnostics->kept[i].text), text_of(&found->text)) == 0)
            return true;
    return false;
}

bool diagnose(Diagnostics *diagnostics, Location location, const char *format, ...) {
    Diagnostic found = {.location = location};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&found.text, format, arguments);
    va_end(arguments);
    int at = is_known(diagnostics, &found) ? DIAGNOSTIC_LIMIT : diagnostics->count++;
    if (at >= DIAGNOSTIC_LIMIT) {
        text_free(&found.text);
        return false;
    }
    for (; at > 0 && comes_after(diagnostics->kept[at - 1].location, location); at--)
        diagnostics->kept[at] = diagnostics->kept[at - 1];
    diagnostics->kept[at] = found;
    return false;
}

bool diagnose_unknown(Diagnostics *diagnostics, Location location, const char *what,
                      const char *word, const char *const *words) {
    Text message = {0};
    if (diagnostics->count < DIAGNOSTIC_LIMIT)
        word_unknown(&message, what, word, words);
    diagnose(diagnostics, location, "%s", text_of(&message));
    text_free(&message);
    return false;
}

bool diagnose_no_memory(Diagnostics *diagnostics) {
    return diagnose(diagnostics, NOWHERE, "out of memory");
}

void diagnostics_describe(const Diagnostics *diagnostics, const char *file, Text *out) {
    for (int i = 0; i < min(diagnostics->count, DIAGNOSTIC_LIMIT); i++) {
        const Diagnostic *one = &diagnostics->kept[i];
        text_add(out, i > 0 ? "\n" : "");
        if (one->location.line > 0)
            text_format(out, "%s:%d:%d: ", file, one->location.line, one->location.column);
        text_add(out, text_of(&one->text));
    }
    if (diagnostics->count > DIAGNOSTIC_LIMIT)
        text_format(out, "\n%s: and %d more faults", file, diagnostics->count - DIAGNOSTIC_LIMIT);
}

void diagnostics_free(Diagnostics *diagnostics) {
    for (int i = 0; i < min(diagnostics->count, DIAGNOSTIC_LIMIT); i++)
        text_free(&diagnostics->kept[i].text);
    diagnostics->count = 0;
}
