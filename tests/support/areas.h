// Positions of `areas` in a line or two. The Confederates move first. Clockwise around the hub `h`
// lie n, ne, e, s, w and the map's edge, and beyond n lie `far` and then `back`.
#pragma once

#include "support/harness.h"

#define PIECE(side, id, type, at, more)                                                            \
    "{id: " #id ", side: " side ", type: " #type ", at: " #at ", " more "},"
#define C(id, type, at, more) PIECE("confederate", id, type, at, more)
#define U(id, type, at, more) PIECE("union", id, type, at, more)
#define FOOT "strength: 12, "
#define ONE_ON_ONE C(a, infantry, s, FOOT) U(d, infantry, h, FOOT)
#define REAR_GUARDS C(c9, infantry, w, FOOT) U(u9, infantry, back, FOOT)
#define LINE(side, prefix)                                                                         \
    side(prefix##l, infantry, h, FOOT "position: left") side(prefix##c, infantry, h, FOOT)         \
        side(prefix##r, infantry, h, FOOT "position: right")
#define TWO_LINES LINE(C, a) LINE(U, d)
#define BATTLE(more) "battle: {area: h, attacker: confederate, " more "}, "
#define UNDER_WAY BATTLE("orders: {}")
#define ONLY_CENTER(order) BATTLE("orders: {left: hold, center: " #order ", right: hold}")
#define MARKER(side, kind, border)                                                                 \
    "{area: h, border: " #border ", side: " #side ", kind: " #kind "},"

static inline Match *campaign_on(const char *ground, const char *edges, const char *units,
                                 const char *more) {
    return start(
        "{rules: areas, sides: [confederate, union], turns: 9, units: [%s], map: {edges: {%s}, areas: ["
        "{id: h, ground: %s, borders: [n, ne, e, s, w, edge]}, {id: n, borders: [far, ne, h, edge]},"
        "{id: ne, borders: [edge, e, h, n]}, {id: e, borders: [edge, s, h, ne]},"
        "{id: s, borders: [edge, w, h, e]}, {id: w, borders: [edge, h, s]},"
        "{id: far, borders: [back, edge, n, edge]}, {id: back, borders: [edge, far]}]}, %s}",
        units, edges, ground, more);
}

static inline Match *campaign(const char *units, const char *more) {
    return campaign_on("clear", "", units, more);
}

static inline bool is_pending(const char *step) {
    return strstr(state_of("pending"), step) != NULL;
}

// Fights a round in which every die of one kind shows the same.
static inline void fight(const char *fire, const char *combat) {
    act("fight");
    while (strcmp(to_move(), "dice") == 0)
        roll(is_pending("fires") ? fire : combat);
}

// Up to the defender's marks, or the orders if he has none to make.
static inline void open_battle(void) {
    act("attack h");
    act("ready");
    act("ready");
}

// A battle of one round in which nothing is lost, after any marks.
static inline void skirmish(const char *marks) {
    open_battle();
    if (marks)
        act(marks);
    act("order center diversion");
    fight("1", "3");
    act("stand");
    act("break-off");
}

// The markers in h, such as "n:union:defended s:confederate:arrow".
static inline const char *markers(void) {
    static char listed[512];
    char border[16], side[16], kind[16];
    size_t used = 0;
    listed[0] = '\0';
    for (const char *at = state_of("markers"); (at = strstr(at, "'border'")); at++)
        if (sscanf(at, "'border':'%15[^']','side':'%15[^']','kind':'%15[^']", border, side, kind) ==
            3)
            used += (size_t)snprintf(listed + used, sizeof listed - used, "%s%s:%s:%s",
                                     used ? " " : "", border, side, kind);
    return listed;
}

// The modifiers in the log so far, such as "base.flank+2".
static inline const char *logged_modifiers(const Match *match) {
    static char listed[512];
    size_t used = 0;
    listed[0] = '\0';
    for (const Entry *entry = match->log.entries; entry < match->log.entries + match->log.count;
         entry++)
        if (entry->kind == EVENT_MODIFIER)
            used += (size_t)snprintf(listed + used, sizeof listed - used, "%s%s%+d",
                                     used ? " " : "", entry->rule, entry->amount / WHOLE);
    return listed;
}

static inline void assert_logged(const Match *match, const char *part) {
    for (size_t i = 0; i < match->log.count; i++)
        if (strstr(match->log.entries[i].text, part))
            return;
    fail_msg("the log lacks \"%s\"", part);
}

#define assert_markers(expected) assert_string_equal(markers(), (expected))
#define assert_lacks(id, part) assert_null(strstr(unit(id), (part)))
#define assert_at(id, area) assert_unit((id), "'at':'" #area "'")
#define assert_strength(id, points) assert_unit((id), "'strength':" #points)
