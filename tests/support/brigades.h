// Positions of `brigades` in a line or two. The Confederates face up the table and move first.
#pragma once

#include "support/harness.h"

#define PIECE(side, id, type, x, y, more)                                                          \
    "{id: " #id ", side: " side ", type: " #type ", at: [" #x ", " #y "], " more "},"
#define C(id, stands, x, y, more)                                                                  \
    PIECE("confederate", id, infantry, x, y, "stands: " #stands ", " more)
#define U(id, stands, x, y, more) PIECE("union", id, infantry, x, y, "stands: " #stands ", " more)
#define C_OTHER(id, type, x, y, more) PIECE("confederate", id, type, x, y, more)
#define U_OTHER(id, type, x, y, more) PIECE("union", id, type, x, y, more)
#define GROUND(kind, points) "map: {ground: [{kind: " #kind ", points: " points "}]}"

#define FAR_ENEMY U(z, 4, 44, 34, "")
#define CLASH C(a, 6, 20, 20, "") U(d, 6, 20, 20, "")
#define NO_FIRE                                                                                    \
    "settings: {musket-points: [0, 0], gun-points: [0, 0, 0, 0], confederate-gun-points: [0, 0, 0, 0]}"

static inline Match *lay_out(const char *units, const char *more) {
    return start("{rules: brigades, sides: [confederate, union], units: [%s], %s}", units, more);
}

static inline bool is_pending(const char *step) {
    return strstr(state_of("pending"), step) != NULL;
}

static inline void free_all(void) {
    while (is_pending("'manoeuvre'"))
        roll("10");
}

// Every brigade has its whole move.
static inline Match *table(const char *units, const char *more) {
    Match *match = lay_out(units, more);
    free_all();
    return match;
}

static inline void take_aim(void) {
    while (is_pending("'aim'"))
        act("fire");
}

// Ends the move, and rolls 1 for all fire.
static inline void end_quietly(void) {
    act("end");
    for (take_aim(); is_pending("'fire'"); take_aim())
        roll("1");
}

static inline void fight(const char *charges, const char *dice) {
    act(charges);
    end_quietly();
    roll(dice);
}

static inline void pass_turn(void) {
    end_quietly();
    free_all();
}

#define assert_fact(action, name, value) assert_string_equal(odds_fact((action), (name)), (value))
#define assert_role(action, role) assert_contains(odds_fact((action), "roles"), (role))
#define assert_fires(action, fires) assert_contains(odds_fact((action), "fires"), (fires))
#define assert_lacks(id, part) assert_null(strstr(unit(id), (part)))
