#include "engine/narrate.h"

#include "engine/argument.h"
#include "engine/scenario.h"

#include <string.h>

static const ArgumentType *const common_types[] = {
    &argument_number, &argument_piece,   &argument_side,   &argument_hex, &argument_area,
    &argument_hour,   &argument_decimal, &argument_signed, NULL};

static const ArgumentType *type_named(const ArgumentType *const *types, const char *name,
                                      int length) {
    for (; types && *types; types++)
        if (strncmp((*types)->name, name, (size_t)length) == 0 && (*types)->name[length] == '\0')
            return *types;
    return NULL;
}

static void fill_gap(const Scenario *scenario, const char *gap, int length, int value, Text *out) {
    if (length == 0) // "{}" passes over a value
        return;
    const char *bar = memchr(gap, '|', (size_t)length);
    if (bar && value == 1) {
        text_format(out, "1 %.*s", (int)(bar - gap), gap);
        return;
    }
    if (bar) {
        text_format(out, "%d %.*s", value, (int)(gap + length - bar - 1), bar + 1);
        return;
    }
    const ArgumentType *type = type_named(scenario->rules->argument_types, gap, length);
    type = type ? type : type_named(common_types, gap, length);
    if (type)
        argument_say(type, scenario, value, out);
    else
        text_format(out, "{%.*s}", length, gap);
}

void narrate(const Scenario *scenario, const Event *event, Text *out) {
    const int32_t values[] = {event->first, event->second, event->third, event->fourth};
    const char *rest = event->says;
    for (int i = 0; i < COUNT_OF(values) && strchr(rest, '{'); i++) {
        const char *gap = strchr(rest, '{') + 1;
        size_t length = strcspn(gap, "}");
        text_add_bytes(out, rest, (size_t)(gap - 1 - rest));
        fill_gap(scenario, gap, (int)length, values[i], out);
        rest = gap + length + 1;
    }
    text_add(out, rest);
}
