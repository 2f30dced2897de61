// Positions of `corps` in a line or two.
#pragma once

#include "support/harness.h"

#include <stdio.h>

#define COUNTER(side, id, type, at, strength, more)                                                \
    "{id: " #id ", side: " side ", type: " #type ", at: " at ", strength: " #strength ", " more "},"
#define F(id, type, at, strength, more) COUNTER("french", id, type, #at, strength, more)
#define P(id, type, at, strength, more) COUNTER("prussian", id, type, #at, strength, more)
// The infantry `p` of division `d`, in line and facing 12.
#define LINE(at, strength)                                                                         \
    COUNTER("prussian", p, infantry, at, strength, "division: d, formation: line, facing: 12")

#define DUEL F(f, infantry, E6, 4, "") P(p, infantry, E5, 4, "")
#define APART F(f, infantry, E10, 4, "") P(p, infantry, E2, 4, "")
#define PRUSSIANS_FIRST "first: prussian"
#define WIDE LINE("[E5, F5]", 9)
#define FAR_FRENCH F(far, infantry, L12, 20, "")
#define ROOMY "corps: [{id: french, level: 20}]"
#define WEAK(id, at) F(id, infantry, at, 1, "")

// The French move first, unless `more` says otherwise.
static inline Match *battle(const char *units, const char *more) {
    return start("{rules: corps, sides: [french, prussian], units: [%s], %s}", units, more);
}

static inline void pass(int times) {
    while (times-- > 0)
        act("end");
}

static inline void assert_track(const char *track) {
    char expected[200];
    snprintf(expected, sizeof expected, *track ? "{'french':{%s}}" : "%s", track);
    assert_string_equal(state_of("tracks"), expected);
}

static inline void fight(const char *attack, const char *dice) {
    act(attack);
    roll(dice);
}
