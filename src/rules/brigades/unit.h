// A unit of `brigades`. Each line declares one of its fields; unit_fields.c has the functions that
// they name.
#pragma once

#include "board/shape.h"
#include "engine/field.h"

enum { NO_UNIT = -1, STAND_LIMIT = 40 };

enum { INFANTRY, CAVALRY, DISMOUNTED_CAVALRY, ARTILLERY, HORSE_ARTILLERY, LEADER, TYPE_COUNT };
enum { BRIGADES = (1 << ARTILLERY) - 1, TROOPS = (1 << LEADER) - 1, GUNS = TROOPS & ~BRIGADES };

// An unlimbered battery is in LINE. The last four are only changes.
enum {
    LINE,
    SUPPORTED_LINE,
    FIELD_COLUMN,
    MARCH_COLUMN,
    LIMBERED,
    UNLIMBER,
    MOUNT,
    DISMOUNT,
    FACE_ABOUT,
    CHANGE_COUNT
};
enum { FRESH, WORN, SPENT, RATING_COUNT };
enum { NO_ROLE, CONTACT, SUPPORT, INCIDENTAL, PARTICIPATING, ATTACHED };

enum {
    DISORDERED = 1 << 0, // for a battery, silenced
    DAMAGED = 1 << 1,
    LOW_ON_AMMUNITION = 1 << 2,
    WAITING = 1 << 3, // to arrive
    RESTING = 1 << 4, // it began its turn out of musket range
    MOVED = 1 << 5,
    WHEELED = 1 << 6,
    FORMED = 1 << 7,
    OUTFLANKING = 1 << 8,
    CLIMBING = 1 << 9, // its charge began below any hill
    BREAKING_THROUGH = 1 << 10,
    FLED = 1 << 11,
    SHAKEN = 1 << 12,   // disordered by this turn's fire
    SCREENED = 1 << 13, // it is a third rank
    IN_DANGER = 1 << 14,
    OWES_A_STAND = 1 << 15, // the brigade that it supports took the last loss
    FOLDED = 1 << 16,       // its refused stands lie flat behind the line, for want of room
    LASTING_MARKS = DISORDERED | DAMAGED | LOW_ON_AMMUNITION | WAITING | FOLDED,
};

// stands    1 for a battery or a leader, and 0 once it is lost
// refused   the stands bent back at its right end, or if negative at its left
// with      the brigade that it supports or is attached to
// arrives   0 once it has arrived
// rating    its effectiveness when the charges went in
// left      how much of its move it has left
// lost      the stands lost since it got its role in a combat
// shot      the stands lost to this turn's fire
// incoming  the fire points at it that are yet to be rolled, most of which come from `shooter`
// aim       the target that its owner puts first
// clash     the charged brigade or battery in whose combat it has a role
// lent      the stands that it adds as an incidental
// clang-format off
#define IN_TURN .within = "turn", .passing = true
#define NAMES_A_UNIT .argument = &argument_piece, .standard = NO_UNIT
#define BRIGADES_UNIT(MEMBER, PART) \
    MEMBER(int16_t, type, "type", .words = brigades_type_names, .required = true) \
    MEMBER(int16_t, stands, "stands", .read = read_stands, .default_of = usual_stands, .label = "Stands", .form_types = BRIGADES) \
    PART("at", .read = read_at, .write = write_at) \
    MEMBER(int32_t, facing, "facing", .kind = &field_degrees, .default_of = facing_the_enemy, .always = true, .applies = has_a_front, .label = "Facing, in degrees", .usual = "the enemy's edge", .form_types = TROOPS) \
    MEMBER(int16_t, formation, "formation", .read = read_formation, .write = write_formation, .label = "Formation", .usual = "line", .choices = WORDS("supported-line", "field-column", "march-column"), .form_types = BRIGADES) \
    PART("refused-left", .write = write_refused_left, .label = "Refused on the left", .usual = "no stands", .form_types = BRIGADES) \
    MEMBER(int16_t, refused, "refused-right", .read = read_refused, .write = write_refused_right, .label = "Refused on the right", .usual = "no stands", .form_types = BRIGADES) \
    PART("effectiveness", .label = "Effectiveness", .usual = "by its stands", .choices = WORDS("worn", "spent"), .form_types = BRIGADES) \
    MEMBER(int16_t, worn_at, "worn-at", .max = STAND_LIMIT, .default_of = three_quarters, .always = true, .applies = has_stands, .kept_without = WORDS("worn-at", "effectiveness"), .label = "Worn at", .usual = "three quarters", .form_types = BRIGADES) \
    MEMBER(int16_t, spent_at, "spent-at", .read = read_spent_at, .default_of = half, .always = true, .applies = has_stands, .kept_without = WORDS("spent-at", "effectiveness"), .label = "Spent at", .usual = "half", .form_types = BRIGADES) \
    MEMBER(int32_t, marks, "disordered", .kind = &field_flag, .mask = DISORDERED, .write = write_disordered, .label = "Disordered", .form_types = BRIGADES) \
    PART("silenced", KEPT_IN(Unit, marks), .kind = &field_flag, .mask = DISORDERED, .write = write_silenced, .label = "Silenced", .form_types = GUNS) \
    PART("damaged", KEPT_IN(Unit, marks), .kind = &field_flag, .mask = DAMAGED, .label = "Damaged", .form_types = GUNS) \
    PART("limbered", .kind = &field_flag, .write = write_limbered, .label = "Limbered", .form_types = GUNS) \
    MEMBER(int16_t, leader, "leader", NAMES_A_UNIT, .label = "Under", .usual = "all leaders", .of = 1 << LEADER, .form_types = TROOPS) \
    MEMBER(int16_t, with, "attached", NAMES_A_UNIT, .label = "Attached to", .usual = "nobody", .of = BRIGADES, .form_types = 1 << LEADER) \
    MEMBER(int16_t, arrives, "arrives", .min = 1, .max = TURN_LIMIT, .label = "Arrives in turn", .usual = "at the start") \
    PART("marks", KEPT_IN(Unit, marks), .kind = &field_marks, .words = brigades_mark_names, .mask = ~(DISORDERED | DAMAGED)) \
    MEMBER(int16_t, rating, "at-contact", IN_TURN, .words = brigades_rating_names, .default_of = effectiveness_of) \
    MEMBER(int32_t, left, "left", IN_TURN, .kind = &field_inches, .max = MOVE_LIMIT) \
    MEMBER(int16_t, lost, "lost", IN_TURN, .max = STAND_LIMIT) \
    MEMBER(int16_t, shot, "shot", IN_TURN, .max = STAND_LIMIT) \
    MEMBER(int32_t, incoming, "incoming", IN_TURN, .kind = &field_decimal, .max = FIRE_POINT_LIMIT) \
    MEMBER(int16_t, shooter, "from", IN_TURN, NAMES_A_UNIT) \
    MEMBER(int16_t, aim, "aims-at", IN_TURN, NAMES_A_UNIT) \
    MEMBER(int16_t, target, "charges", IN_TURN, NAMES_A_UNIT) \
    MEMBER(int16_t, clash, "clash", IN_TURN, NAMES_A_UNIT) \
    MEMBER(int16_t, role, "role", IN_TURN, .words = brigades_role_names) \
    MEMBER(int16_t, lent, "lends", IN_TURN, .max = STAND_LIMIT)
// clang-format on

typedef struct {
    Shape shape; // follows from its place, facing, stands and formation
    MEMBERS_OF(BRIGADES_UNIT)
} Unit;

_Static_assert(sizeof(Unit) == sizeof(Shape) + SIZE_OF_MEMBERS(BRIGADES_UNIT),
               "a state has no padding");
