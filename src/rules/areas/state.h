// What a scenario of `areas` fixes, and what changes in a game of it.
#pragma once

#include "base/numbers.h"
#include "board/area_map.h"
#include "engine/dispatch.h"
#include "rules/areas/rule_ids.h"
#include "rules/areas/unit.h"

enum { NO_UNIT = -1, NO_POSITION = -1, DIE_FACES = 6 };

enum { CLEAR, WOODS, SWAMP, HILL, TOWN, GROUND_COUNT };
enum { OPEN_BORDER, RIVER, BRIDGE, RIDGE };
enum { HOLD, ADVANCE, ASSAULT, DIVERSION, ORDER_COUNT };
enum { FIRE_ROWS = 3 };
enum { REPULSED, CHECKED, HARD_FOUGHT, DRIVEN, ROUTED, COMBAT_ROWS };

typedef struct {
    int move, fire, combat;
} TypeFigures;

typedef struct {
    int cost, cover, defense, density;
} GroundFigures;

typedef struct {
    int from;
    Values losses;
} FireRow;

typedef struct {
    int from, attacker, defender;
} CombatRow;

typedef struct {
    int fire, combat;
} Bonus;

// What the terms of a scenario say of one area.
typedef struct {
    int points; // of its objective, or 0
    bool base[SIDE_COUNT];
} Stake;

struct Setup {
    Stake *stakes;
    int first, start[SIDE_COUNT];
    bool has_base[SIDE_COUNT];

    TypeFigures types[TYPE_COUNT];
    GroundFigures grounds[GROUND_COUNT];
    FireRow fire[FIRE_ROWS];
    CombatRow combat[COMBAT_ROWS];
    Bonus assault, flank;
    int assault_loss, diversion_fire, diversion_own_fire, better_officer, piecemeal, bridge_defense;
    int rounds, full_weight, worn_share, driven_limit, cavalry_edge, cavalry_wins;
    int attrition, cut_points, leader_points, coordination_needed, coordination_commander;
};

enum {
    STEP_MOVE,
    STEP_ATTACK, // a battle has been fought, so nothing more moves
    STEP_MEET,
    STEP_CAVALRY_ROLL,
    STEP_DEFENDER_PLACES,
    STEP_ATTACKER_PLACES,
    STEP_MARK,
    STEP_ORDERS,
    STEP_COORDINATION_ROLL,
    STEP_DEFENDER_FIRES,
    STEP_ATTACKER_FIRES,
    STEP_CLOSE_COMBAT,
    STEP_STAND, // the defender brings up reserves, and stands or withdraws
    STEP_PRESS, // the attacker does, and goes on or breaks off
    STEP_OVER,
};

enum {
    ACT_WITH,
    ACT_MOVE,
    ACT_PROBE,
    ACT_MEET,
    ACT_PASS,
    ACT_ATTACK,
    ACT_PLACE,
    ACT_READY,
    ACT_MARK,  // its values go by position; each is one more than its area, or 0 for none
    ACT_ORDER, // its target is one more than the position, or 0 for the usual one
    ACT_COORDINATE,
    ACT_FIGHT,
    ACT_STAND,
    ACT_WITHDRAW,
    ACT_PRESS,
    ACT_BREAK_OFF,
    ACT_END,
    ACT_ROLL,
    ACT_MARCH,
    ACT_COUNT,
};

enum { ATTACKED = 1 << 0, PROBED = 1 << 1 };

typedef struct {
    int16_t pieces[SIDE_COUNT];
    int16_t holder; // of a key area
    uint16_t marks;
} Site;

// A side's markers on one border of one area. Those of a line follow the order of the positions.
enum { ARROW = 1 << 0, DEFENDED = 1 << 1, LEFT_MARK = 1 << 2, LINE_MARKS = 7 << 2 };

// Why markers go.
enum { NOT_SHARED, NONE_EFFECTIVE, OWNER_ATTACKED };

typedef struct {
    int area; // NO_AREA if there is no battle
    int round, driven;
    int orders[LINE_POSITIONS], targets[LINE_POSITIONS];
    int tried;    // the two positions that rolled to combine in this round, as bits
    int combined; // whether they did
    int position; // whose die is due
    int mounted;  // whether cavalry began the attack alone
} Battle;

// Cavalry that may be met. The riders are PICKED.
typedef struct {
    int at; // NO_AREA if there is none
    int to; // NO_AREA for a probe
} Ride;

// The units are followed by a Site for each area, and then two bytes of markers for each border.
struct State {
    STATE_HEAD;
    int area_count;
    int cuts[SIDE_COUNT]; // times that a force of this side was cut off
    int veiled_lines;     // only in a view: the sides whose positions are hidden, as bits
    Battle battle;
    Ride ride;
    Unit units[];
};

#define EACH_UNIT(unit, state) for (int(unit) = 0; (unit) < (state)->unit_count; (unit)++)
#define EACH_AREA(area, state) for (int(area) = 0; (area) < (state)->area_count; (area)++)
#define EACH_POSITION(position)                                                                    \
    for (int(position) = LEFT; (position) < LINE_POSITIONS; (position)++)
#define EACH_BORDER(border, scenario, area)                                                        \
    for (const Border *(border) = ring_of(scenario, area)->borders,                                \
                      *border##_end = (border) + ring_of(scenario, area)->border_count;            \
         (border) < border##_end; (border)++)
#define EACH_PIECE_AT(unit, scenario, state, area, side)                                           \
    EACH_UNIT(unit, state)                                                                         \
        if ((state)->units[unit].at == (area) && side_of(scenario, unit) == (side))

// No step interrupts another, so only one is ever pending.
static inline int step_of(const State *state) {
    return is_over(state) ? STEP_OVER : state->pending.frames[0].kind;
}

static inline void go_to(State *state, int step) {
    state->pending.depth = 1;
    state->pending.frames[0].kind = step;
}

static inline bool is_rolling(const Scenario *scenario, const State *state) {
    return state_to_move(scenario, state) == ACTOR_DICE;
}

static inline Site *site_at(const State *state, int area) {
    return (Site *)&state->units[state->unit_count] + area;
}

static inline uint8_t *markers_on(const State *state, int border, int side) {
    return (uint8_t *)site_at(state, state->area_count) + (size_t)border * SIDE_COUNT + side;
}

static inline const Area *ring_of(const Scenario *scenario, int area) {
    return &scenario->areas->areas[area];
}

// NULL if the two are not neighbours.
static inline const Border *border_between(const Scenario *scenario, int from, int to) {
    int place = border_toward(ring_of(scenario, from), to);
    return place == NO_BORDER ? NULL : &ring_of(scenario, from)->borders[place];
}

static inline bool is_passable(const Border *border) {
    return border->neighbour != MAP_EDGE && border->kind != RIVER && border->kind != RIDGE;
}

static inline const GroundFigures *ground_of(const Scenario *scenario, int area) {
    return &scenario->setup->grounds[scenario->areas->ground[area]];
}

static inline bool rule_on(const Scenario *scenario, int rule) {
    return in_force(&scenario->book, rule);
}

static inline int allowance_of(const Scenario *scenario, int unit) {
    return scenario->setup->types[type_of(scenario, unit)].move;
}

// Whether the piece has the movement points to enter the area, having used so many.
static inline bool can_pay(const Scenario *scenario, int unit, int used, int area) {
    return used == 0 || used + ground_of(scenario, area)->cost <= allowance_of(scenario, unit);
}

static inline bool is_real(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) < DUMMY;
}

static inline bool is_foot(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) == INFANTRY || type_of(scenario, unit) == ARTILLERY;
}

static inline bool is_leader(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) > DUMMY;
}

static inline bool has_mark(const State *state, int unit, int marks) {
    return (state->units[unit].marks & marks) != 0;
}

static inline int area_of(const State *state, int unit) {
    return state->units[unit].at;
}

static inline bool is_effective(const Scenario *scenario, const State *state, int unit) {
    return is_real(scenario, unit) && !has_mark(state, unit, SPENT);
}

static inline bool occupies(const State *state, int side, int area) {
    return site_at(state, area)->pieces[side] > 0;
}

static inline bool occupies_alone(const State *state, int side, int area) {
    return occupies(state, side, area) && !occupies(state, enemy_of(side), area);
}

static inline bool is_shared(const State *state, int area) {
    return occupies(state, SIDE_FIRST, area) && occupies(state, SIDE_SECOND, area);
}

static inline bool is_barred(const State *state, const Border *border, int side) {
    return (*markers_on(state, border->index, enemy_of(side)) & (ARROW | DEFENDED)) != 0;
}

static inline int defender_of(const State *state) {
    return enemy_of(state->active);
}

static inline int opposite(int position) {
    return RIGHT - position;
}

static inline bool closes(int order) {
    return order == ADVANCE || order == ASSAULT;
}
