// A unit of `cards`. Each line declares one of its fields; fields.c has the functions that they
// name.
#pragma once

#include "board/hex.h"
#include "engine/field.h"

enum { INFANTRY, CAVALRY, ARTILLERY, GENERAL, TYPE_COUNT };
enum { TROOPS = (1 << GENERAL) - 1 };

// What it has done this turn.
enum { ORDERED = 1, MOVED = 2, FACED = 4, MOVED_AGAIN = 8 };

// Off the field it is at NO_CELL: in reserve if it has figures, and otherwise destroyed. Its facing
// is a clock hour, or 0 for a general and off the field.
// clang-format off
#define CARDS_UNIT(MEMBER, PART) \
    MEMBER(Cell, at, "at", .required = true, .read = read_at, .write = write_at) \
    MEMBER(uint8_t, figures, "figures", .min = 1, .max_of = all_figures, .default_of = all_figures, .applies = is_alive, .label = "Figures", .usual = "all", .form_types = TROOPS) \
    MEMBER(uint8_t, facing, "facing", .argument = &argument_hour, .default_of = facing_the_enemy, .always = true, .types = TROOPS, .applies = is_on_the_field, .label = "Facing, by the clock", .usual = "the enemy's edge", .choices = clock_hours) \
    MEMBER(uint8_t, battles, "battles", .max = UINT8_MAX, .passing = true) \
    MEMBER(uint8_t, marks, "ordered", .kind = &field_flag, .mask = ORDERED, .passing = true) \
    PART("moved", KEPT_IN(Unit, marks), .kind = &field_flag, .mask = MOVED, .passing = true) \
    PART("faced", KEPT_IN(Unit, marks), .kind = &field_flag, .mask = FACED, .passing = true) \
    PART("moved-again", KEPT_IN(Unit, marks), .kind = &field_flag, .mask = MOVED_AGAIN, .passing = true)
// clang-format on

typedef struct {
    MEMBERS_OF(CARDS_UNIT)
} Unit;

_Static_assert(sizeof(Unit) == SIZE_OF_MEMBERS(CARDS_UNIT), "a state has no padding");
