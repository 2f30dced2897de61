#include "base/faults.h"

#include "base/numbers.h"
#include "base/words.h"

#include <string.h>

static bool comes_after(Place a, Place b) {
    return a.line != b.line ? a.line > b.line : a.column > b.column;
}

// One node is read more than once through an alias, or as the value for both sides.
static bool is_known(const Faults *faults, const Fault *found) {
    for (int i = 0; i < least(faults->count, FAULT_LIMIT); i++)
        if (memcmp(&faults->kept[i].place, &found->place, sizeof(Place)) == 0 &&
            strcmp(text_of(&faults->kept[i].text), text_of(&found->text)) == 0)
            return true;
    return false;
}

bool fault(Faults *faults, Place place, const char *format, ...) {
    Fault found = {.place = place};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&found.text, format, arguments);
    va_end(arguments);
    int at = is_known(faults, &found) ? FAULT_LIMIT : faults->count++;
    if (at >= FAULT_LIMIT) {
        text_free(&found.text);
        return false;
    }
    for (; at > 0 && comes_after(faults->kept[at - 1].place, place); at--)
        faults->kept[at] = faults->kept[at - 1];
    faults->kept[at] = found;
    return false;
}

bool fault_unknown(Faults *faults, Place place, const char *what, const char *word,
                   const char *const *words) {
    Text message = {0};
    if (faults->count < FAULT_LIMIT)
        word_unknown(&message, what, word, words);
    fault(faults, place, "%s", text_of(&message));
    text_free(&message);
    return false;
}

bool fault_no_memory(Faults *faults) {
    return fault(faults, NOWHERE, "out of memory");
}

void faults_describe(const Faults *faults, const char *file, Text *out) {
    for (int i = 0; i < least(faults->count, FAULT_LIMIT); i++) {
        const Fault *one = &faults->kept[i];
        text_add(out, i > 0 ? "\n" : "");
        if (one->place.line > 0)
            text_format(out, "%s:%d:%d: ", file, one->place.line, one->place.column);
        text_add(out, text_of(&one->text));
    }
    if (faults->count > FAULT_LIMIT)
        text_format(out, "\n%s: and %d more faults", file, faults->count - FAULT_LIMIT);
}

void faults_free(Faults *faults) {
    for (int i = 0; i < least(faults->count, FAULT_LIMIT); i++)
        text_free(&faults->kept[i].text);
    faults->count = 0;
}
