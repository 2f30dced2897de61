// A unit of `orders`: a brigade, a battery or a commander. Each line declares one of its fields;
// unit_fields.c has the functions that they name.
#pragma once

#include "board/hex.h"
#include "engine/field.h"

enum { NO_UNIT = -1, DIE_FACES = 10, MOVE_LIMIT = 12, RANGE_LIMIT = 200 };

enum {
    INFANTRY,
    CAVALRY,
    DRAGOONS,
    ARTILLERY,
    LINE_COMMANDER,
    WING_COMMANDER,
    OVERALL_COMMANDER,
    TYPE_COUNT
};
enum { TROOPS = (1 << LINE_COMMANDER) - 1, COMMANDERS = (1 << TYPE_COUNT) - 1 - TROOPS };
enum { NO_ARM = -1, FOOT, HORSE };
enum { NO_CAUSE, BY_FIRE, BY_SHOCK, BY_RETREAT, BY_RELIEF };

enum {
    DISRUPTED = 1 << 0,
    ROUTED = 1 << 1,
    DISMOUNTED = 1 << 2,
    ACTIVE = 1 << 3,
    STRAY = 1 << 4, // active, but not in its line
    MOVED = 1 << 5,
    FIRED = 1 << 6,
    FINISHED = 1 << 7,  // it does nothing more this turn
    ACTIVATED = 1 << 8, // it has been active this turn
    ROUT_DUE = 1 << 9,
    JUST_ROUTED = 1 << 10,
    LASTING_MARKS = DISRUPTED | ROUTED | DISMOUNTED,
};

// A unit that is lost is at NO_CELL. `home` is the commander that it started with, `left` its
// movement points, and `stepped_from` the start of its last move, if that was by choice. `cause`
// and `severity` are of a check that it has yet to take. A commander's orders are kept in his Line.
// clang-format off
#define ORDERS_UNIT(MEMBER, PART) \
    MEMBER(Cell, at, "at", .kind = &field_place, .argument = &argument_hex, .required = true, .read = read_at) \
    MEMBER(int16_t, facing, "facing", .argument = &argument_hour, .default_of = facing_the_enemy, .always = true, .types = TROOPS, .applies = is_fielded, .label = "Facing, by the clock", .usual = "the enemy's edge", .choices = clock_hours) \
    MEMBER(int16_t, morale, "morale", .max = DIE_FACES - 1, .standard = 6, .always = true, .types = TROOPS, .label = "Morale") \
    MEMBER(int16_t, commander, "line", .kind = &field_superior, .argument = &argument_piece, .standard = NO_UNIT, .label = "Line commander", .usual = "none", .form_types = TROOPS, .of = 1 << LINE_COMMANDER, .nearest = true) \
    MEMBER(int16_t, home, "home", .kind = &field_home, .default_of = present_commander, .form_types = TROOPS, .of = 1 << LINE_COMMANDER) \
    MEMBER(int16_t, reduced, "reduced", .kind = &field_flag, .types = TROOPS, .applies = is_fielded, .label = "Reduced") \
    MEMBER(uint16_t, marks, "disrupted", .kind = &field_flag, .mask = DISRUPTED, .label = "Disrupted", .form_types = TROOPS) \
    PART("routed", KEPT_IN(Unit, marks), .kind = &field_flag, .mask = ROUTED, .label = "Routed", .form_types = TROOPS) \
    PART("dismounted", KEPT_IN(Unit, marks), .kind = &field_flag, .mask = DISMOUNTED, .label = "Dismounted", .form_types = 1 << DRAGOONS) \
    MEMBER(int16_t, initiative, "initiative", .max = DIE_FACES - 1, .standard = 1, .always = true, .types = COMMANDERS, .label = "Initiative") \
    MEMBER(int16_t, range, "range", .max = RANGE_LIMIT, .default_of = range_of_rank, .always = true, .types = COMMANDERS, .label = "Command range", .usual = "by his rank") \
    MEMBER(int16_t, wing, "wing", .kind = &field_superior, .argument = &argument_piece, .standard = NO_UNIT, .label = "Wing commander", .usual = "none", .form_types = 1 << LINE_COMMANDER, .of = 1 << WING_COMMANDER, .nearest = true) \
    MEMBER(int16_t, arm, "arm", .words = orders_arm_names, .standard = NO_ARM, .types = 1 << LINE_COMMANDER, .label = "Arm", .usual = "that of his units") \
    PART("order", .read = read_order, .write = write_order, .types = 1 << LINE_COMMANDER, .secret = true, .parts = orders_order_fields) \
    PART("delayed", .read = read_delayed, .write = write_delayed, .types = 1 << LINE_COMMANDER, .secret = true) \
    PART("waiting", .read = read_waiting, .write = write_waiting, .types = 1 << LINE_COMMANDER, .secret = true) \
    PART("marks", THIS_TURN, KEPT_IN(Unit, marks), .kind = &field_marks, .words = orders_mark_names, .mask = UINT16_MAX & ~LASTING_MARKS) \
    MEMBER(int32_t, left, "left", THIS_TURN, .max = MOVE_LIMIT) \
    MEMBER(Cell, stepped_from, "stepped-from", THIS_TURN, .argument = &argument_hex, .standard = NO_CELL) \
    MEMBER(int16_t, target, "declared", THIS_TURN, .argument = &argument_piece, .standard = NO_UNIT) \
    MEMBER(int16_t, cause, "check", THIS_TURN, .words = orders_cause_names) \
    MEMBER(int16_t, severity, "at", THIS_TURN, .min = -100, .max = 100) \
    MEMBER(int16_t, rallies, "rallies", THIS_TURN, .max = 100) \
    PART("tries", THIS_TURN, .read = read_tried, .write = write_tried, .types = 1 << LINE_COMMANDER, .secret = true) \
    PART("orders", THIS_TURN, .read = read_line_marks, .write = write_line_marks, .types = 1 << LINE_COMMANDER, .secret = true)
// clang-format on

#define THIS_TURN .within = "turn", .passing = true

typedef struct {
    MEMBERS_OF(ORDERS_UNIT)
} Unit;

_Static_assert(sizeof(Unit) == SIZE_OF_MEMBERS(ORDERS_UNIT), "a state has no padding");
