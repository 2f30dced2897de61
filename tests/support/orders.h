// Positions of `orders` in a line or two. The Allies hold rows 9 to 16, face up and move first.
#pragma once

#include "support/harness.h"

#define PIECE(side, id, type, at, more)                                                            \
    "{id: " #id ", side: " side ", type: " #type ", at: " #at ", " more "},"
#define COMMANDER(side, id, rank, at, more)                                                        \
    "{id: " #id ", side: " side ", type: " #rank "-commander, at: " #at ", " more "},"
// Units of the lines of `c` and of `k`.
#define A(id, type, at, more) PIECE("allied", id, type, at, "morale: 5, line: c, " more)
#define F(id, type, at, more) PIECE("french", id, type, at, "morale: 5, line: k, " more)
#define LEADER(id, at, more)                                                                       \
    COMMANDER("allied", id, line, at, "wing: w, initiative: 2, range: 4, " more)
#define WING(at) COMMANDER("allied", w, wing, at, "initiative: 2, range: 8")
#define C(at, more) WING(H14) LEADER(c, at, more)
#define K(at, more) COMMANDER("french", k, line, at, "initiative: 2, range: 4, " more)
#define FAR_ENEMY K(A1, "") F(z, infantry, A1, "")
// Two hexes apart, and face to face.
#define CLASH(a_more, d_more)                                                                      \
    C(H12, "") K(H6, "") A(a, infantry, H10, a_more) F(d, infantry, H8, d_more)
#define LINE(order) C(H12, order) A(a, infantry, H12, "") K(H4, "") F(d, infantry, H4, "")
#define FACING(order) C(H10, order) A(a, infantry, H10, "") K(H6, "") F(d, infantry, H8, "")
#define SECOND_LINE LEADER(e, J12, "") PIECE("allied", b, cavalry, J12, "line: e")
#define ATTACKING "'order':{'kind':'attack'"
#define DEFENDING "'order':{'kind':'defend'"

static inline Match *field(const char *units, const char *off, const char *ground,
                           const char *more) {
    return start("{rules: orders, sides: [allied, french], turns: 9, units: [%s], switches: {%s},"
                 "map: {columns: 16, rows: 16, %s}, %s}",
                 units, off, ground, more);
}

// With every default house rule, as the Allies write their orders.
static inline Match *under_orders(const char *units) {
    return field(units, "", "", "breaks-at: 100");
}

// Without written orders, as the Allied guns or lines act.
#define UNWRITTEN "written-orders: off, "
static inline Match *unbound(const char *units) {
    return field(units, UNWRITTEN, "", "breaks-at: 100");
}

static inline bool is_pending(const char *step) {
    return strstr(state_of("pending"), step) != NULL;
}

static inline void end_phases(int count) {
    while (count-- > 0)
        act("end");
}

// Ends every phase up to the next one of a kind for a side. No roll may come between.
static inline void skip_to(const char *step, const char *side) {
    do
        act("end");
    while (!is_pending(step) || strcmp(to_move(), side) != 0);
}

static inline void order(const char *command, const char *dice) {
    act(command);
    roll(dice);
}

static inline void next_turn(void) {
    skip_to("orders", "allied");
}

static inline void begin_acting(const char *units, const char *switches) {
    field(units, switches, "", "");
    skip_to("act", "allied");
}

#define assert_lacks(id, part) assert_null(strstr(unit(id), (part)))
#define assert_at(id, hex) assert_unit((id), "'at':'" #hex "'")
