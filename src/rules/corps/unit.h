// A unit of `corps`. Each line declares one of its fields; unit.c has the functions that they name.
#pragma once

#include "board/hex.h"
#include "engine/field.h"

enum { INFANTRY, LIGHT, CAVALRY, ARTILLERY, HORSE_ARTILLERY, LEADER, TYPE_COUNT };
enum { COMBAT_TYPES = (1 << LEADER) - 1 };
enum { DIE_FACES = 6, STRENGTH_LIMIT = 100, COUNT_LIMIT = 10000 };

// A unit's marks last for its side's turn, or from COMMITTED on for one assault.
enum {
    UNCOMMANDED = 1 << 0,
    DETACHED = 1 << 1,
    MOVED = 1 << 2,
    HALTED = 1 << 3,
    FIRED = 1 << 4,
    ASSAULTED = 1 << 5,
    COMMITTED = 1 << 6,
    ATTACKING = 1 << 7,
    DEFENDING = 1 << 8,
    CHECKED = 1 << 9, // it has answered this round's result
    FLEEING = 1 << 10,
    TRIED = 1 << 11, // to advance
    TRIED_TO_WHEEL = 1 << 12,
    WAITING = 1 << 13, // an attacker with no one left to fight, until the assault ends
    ASSAULT_MARKS =
        COMMITTED | ATTACKING | DEFENDING | CHECKED | FLEEING | TRIED | TRIED_TO_WHEEL | WAITING,
};

// Off the field a unit is at NO_CELL: still to arrive if it has strength, and otherwise destroyed.
// A leader has a strength of 1 for as long as he is in the game, which counts for nothing.
// A line is written on one of its infantry counters, its head. `front` is the hexside on the left
// of its facing, or IN_COLUMN, and `pledge` is the hexes that its guns have bound it to assault.
// clang-format off
#define CORPS_UNIT(MEMBER, PART) \
    MEMBER(int16_t, strength, "strength", .min = 1, .max = STRENGTH_LIMIT, .standard = 1, .always = true, .types = COMBAT_TYPES, .applies = is_alive, .label = "Strength") \
    MEMBER(int16_t, morale, "morale", .max = DIE_FACES + 1, .standard = 4, .always = true, .types = COMBAT_TYPES, .label = "Morale") \
    MEMBER(int16_t, radius, "radius", .max = GRID_LIMIT, .standard = 4, .always = true, .types = 1 << LEADER, .label = "Command radius") \
    MEMBER(int16_t, initiative, "initiative", .max = DIE_FACES, .standard = 3, .always = true, .types = 1 << LEADER, .label = "Initiative") \
    MEMBER(Cell, at, "at", .required = true, .read = read_at, .write = write_at) \
    MEMBER(int16_t, arrives, "arrives", .min = 1, .max = TURN_LIMIT, .applies = is_alive, .label = "Arrives in turn", .usual = "at the start") \
    MEMBER(int16_t, front, "formation", .read = read_formation, .write = write_formation, .label = "Formation", .usual = "column", .choices = WORDS("line"), .form_types = 1 << INFANTRY) \
    PART("facing", .write = write_facing, .applies = is_in_line, .label = "Facing of a line, by the clock", .choices = clock_hours, .form_types = 1 << INFANTRY) \
    MEMBER(int32_t, pledge, "will-assault", .argument = &corps_argument_hexes, .applies = is_in_line, .passing = true) \
    MEMBER(int16_t, lost, "lost", .max_of = loss_limit) \
    MEMBER(int16_t, regained, "regained", .max_of = own_losses) \
    MEMBER(int16_t, spent, "spent", .kind = &field_decimal, .max = STRENGTH_LIMIT, .passing = true) \
    MEMBER(uint16_t, marks, "marks", .kind = &field_marks, .words = corps_unit_marks, .passing = true)

#define CORPS_COUNTER(MEMBER, PART) \
    PART("corps", .kind = &corps_field_text, .read = read_corps, .write = write_corps, .label = "Corps", .usual = "the army") \
    PART("division", .kind = &corps_field_text, .read = read_division, .write = write_division, .label = "Division", .usual = "by itself", .form_types = COMBAT_TYPES)
// clang-format on

typedef struct {
    MEMBERS_OF(CORPS_UNIT)
    Cell other;   // the second hex of a line
    Cell entry;   // where it is still to arrive
    int16_t next; // in the same hex, in the order of the roster
    int16_t unused;
} Unit;

_Static_assert(sizeof(Unit) == SIZE_OF_MEMBERS(CORPS_UNIT) + 2 * sizeof(Cell) + 2 * sizeof(int16_t),
               "a state has no padding");

// A unit's place in the order of battle.
typedef struct {
    const char *corps_id, *division_id; // as the file has them; either may be NULL
    int corps, division;                // a division is known by its first unit
    MEMBERS_OF(CORPS_COUNTER)
} Counter;
