// Positions of `cards` in a line or two.
#pragma once

#include "support/harness.h"

#define U(id, type, at) "{id: " #id ", side: union, type: " #type ", at: " #at "},"
#define C(id, type, at) "{id: " #id ", side: confederate, type: " #type ", at: " #at "},"
#define U_WITH(id, type, at, more)                                                                 \
    "{id: " #id ", side: union, type: " #type ", at: " #at ", " more "},"
#define C_WITH(id, type, at, more)                                                                 \
    "{id: " #id ", side: confederate, type: " #type ", at: " #at ", " more "},"

// Unit `u` faces unit `c` across one hexside.
#define DUEL U(u, infantry, G5) C(c, infantry, G4)

// The Union is to play, and holds `card`. Each side has a spare unit out of the way.
static inline Match *deal(const char *card, const char *units, const char *more) {
    return start(
        "{rules: cards, sides: [union, confederate], hand: 3, units: [%s" U(us, cavalry, M9)
            C(cs, cavalry, A1) "], state: {hands: {union: [%s, two-left, two-left], "
                               "confederate: [all-centre, answer-in-kind, two-right]}}, %s}",
        units, card, more);
}

static inline Match *play(const char *card, const char *units, const char *more) {
    Text command = {0};
    Match *match = deal(card, units, more);
    text_format(&command, "play %s", card);
    act(text_of(&command));
    text_free(&command);
    return match;
}

static inline Match *order_all(const char *units, const char *more) {
    return play("whole-army", units, more);
}

static inline void pass_the_turn(void) {
    act("end");
    act("draw three-left");
}
