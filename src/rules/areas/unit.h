// A unit of `areas`. Each line declares one of its fields; unit_fields.c has the functions that
// they name.
#pragma once

#include "engine/field.h"

enum { NO_AREA = -1, STRENGTH_LIMIT = 999, RATING_LIMIT = 9, MOVE_LIMIT = 100 };

enum { INFANTRY, CAVALRY, ARTILLERY, DUMMY, OFFICER, COMMANDER, TYPE_COUNT };
enum { TROOPS = (1 << DUMMY) - 1, LEADERS = 1 << OFFICER | 1 << COMMANDER };
enum { LEFT, CENTER, RIGHT, RESERVE, LINE_POSITIONS = RESERVE, ALL_POSITIONS = 7 };

enum {
    KNOWN = 1 << 0, // to the enemy
    SPENT = 1 << 1, // it is not effective
    STOPPED = 1 << 2,
    CROSSED = 1 << 3, // it came into its area over a bridge
    FOUGHT = 1 << 4,
    PICKED = 1 << 5, // for the next move or probe
    VEILED = 1 << 6, // only in a view: some hidden piece is here, which may not be this one
    LASTING_MARKS = KNOWN | SPENT,
    TURN_MARKS = STOPPED | CROSSED | FOUGHT | PICKED,
};

// A unit that is lost or yet to come is at NO_AREA. Outside a battle its position is CENTER. `used`
// counts movement points.
// clang-format off
#define AREAS_UNIT(MEMBER, PART) \
    MEMBER(int, at, "at", .kind = &field_place, .argument = &argument_area, .standard = NO_AREA, .required = true, .write = write_at, .secret = true) \
    MEMBER(int, strength, "strength", .min = 1, .max = STRENGTH_LIMIT, .types = TROOPS, .label = "Strength", .usual = "6") \
    MEMBER(int, full, "full", .min = 1, .max = STRENGTH_LIMIT, .types = TROOPS, .write = write_full) \
    MEMBER(int, wear, "wear", .max = STRENGTH_LIMIT, .secret = true) \
    MEMBER(int, marks, "effective", .kind = &field_flag, .mask = SPENT, .inverted = true, .standard = true, .types = TROOPS, .secret = true, .label = "Effective") \
    PART("known", KEPT_IN(Unit, marks), .kind = &field_flag, .mask = KNOWN, .label = "Known to the enemy") \
    MEMBER(int, offense, "offense", .max = RATING_LIMIT, .types = LEADERS, .label = "Offense", .form_types = 1 << OFFICER) \
    MEMBER(int, defense, "defense", .max = RATING_LIMIT, .types = LEADERS, .label = "Defense", .form_types = 1 << OFFICER) \
    MEMBER(int, position, "position", .words = areas_position_names, .standard = CENTER, .secret = true, .passing = true) \
    MEMBER(int, due, "arrives", .read = read_arrival, .label = "Arrives in turn", .usual = "at the start") \
    PART("marks", .within = "turn", KEPT_IN(Unit, marks), .kind = &field_marks, .words = areas_mark_names, .mask = TURN_MARKS, .secret = true, .passing = true) \
    MEMBER(int, used, "used", .within = "turn", .max = MOVE_LIMIT - 1, .secret = true, .passing = true)
// clang-format on

typedef struct {
    MEMBERS_OF(AREAS_UNIT)
    int entry; // the area where a reinforcement arrives; this and `due` are 0 once it has
} Unit;

_Static_assert(sizeof(Unit) == SIZE_OF_MEMBERS(AREAS_UNIT) + sizeof(int), "a state has no padding");

// Takes off all that is not public: where it stands, how worn it is and what it has done.
static inline void clear_standing(Unit *unit) {
    unit->at = NO_AREA;
    unit->position = CENTER;
    unit->wear = unit->marks = unit->used = 0;
}
