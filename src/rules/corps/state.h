// What a game of `corps` is made of. Movement points and multiples are in hundredths.
#pragma once

#include "engine/frames.h"
#include "engine/hexes.h"
#include "engine/objectives.h"
#include "engine/ruling.h"
#include "rules/corps/rule_ids.h"

#include <limits.h>

enum { NO_UNIT = -1, NO_CORPS = -1, NO_SIDE = -1, IN_COLUMN = -1, NO_RESULT = -1 };
enum {
    DIE_FACES = 6,
    STRENGTH_LIMIT = 100,
    FIGHT_HEXES = 4,
    TURNS_A_DAY = 9,
    FIRST_NIGHT_TURN = 6
};

enum { INFANTRY, LIGHT, CAVALRY, ARTILLERY, HORSE_ARTILLERY, LEADER, TYPE_COUNT };
enum { CLEAR, WOODS, FOREST, SWAMP, VILLAGE, TOWN, CITY, FORTIFIED_TOWN, GROUND_COUNT };
enum { SLOPE, CREST, STREAM, BRIDGE, RIVER, EDGE_COUNT };
enum { AR2, AR, EX, DR, DR2, DS };
enum { ODDS_COUNT = 8 };
enum { FRONT, WING, FLANK, QUARTER, REAR, ASPECT_COUNT };
enum { LEFT, RIGHT };

// The bottom frame is the step of the turn. Above it lie the rolls of a bombardment, or one step
// of an assault.
enum {
    STEP_COMMAND,
    STEP_MOVE,
    STEP_BOMBARD,
    STEP_ASSAULT,
    STEP_STRAGGLE,
    STEP_REORGANIZE,
    STEP_GUN_ROLL,
    STEP_ASSAULT_ROLL,
    STEP_STAND_ROLL,
    STEP_RETREAT,
    STEP_ADVANCE,
    STEP_ADVANCE_ROLL,
    STEP_LEAVE_GUNS,
    STEP_RENEW,
    STEP_OVER, // never a frame
};

enum { FRAME_UNIT, FRAME_HEXES };  // the values of most frames
enum { FRAME_TARGET, FRAME_GUNS }; // those of a gun roll

enum {
    ACT_ROLL,
    ACT_MOVE,
    ACT_DETACH,
    ACT_BIVOUAC,
    ACT_DEPLOY,
    ACT_PLOY,
    ACT_EXTEND,
    ACT_CLOSE,
    ACT_WHEEL,
    ACT_BOMBARD,
    ACT_COMMIT,
    ACT_ATTACK,
    ACT_ASSAULT,
    ACT_END,
    ACT_RETREAT,
    ACT_HOLD,
    ACT_ADVANCE,
    ACT_STAY,
    ACT_LEAVE,
    ACT_RENEW,
    ACT_COUNT
};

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

// Off the field it is at NO_CELL: still to arrive if it has strength, and otherwise destroyed.
// A line is written on one of its infantry counters, its head.
typedef struct {
    Cell at, other; // `other` is the second hex of a line
    int32_t pledge; // the hexes that a line's guns have bound it to assault
    int16_t next;   // in the same hex, in the order of the roster
    int16_t spent;  // movement points
    uint16_t marks;
    int16_t front; // the hexside on the left of a line's facing, or IN_COLUMN
    int16_t strength, lost, regained, unused;
} Unit;

enum { MARCHED = 1, STIRRED = 2, IN_BIVOUAC = 4, DEMORALIZED = 8 };

// The track stands at casualties plus fatigue. MARCHED is for combat units, STIRRED for any.
typedef struct {
    int16_t casualties, fatigue, marches, marks;
} Track;

enum { HAS_FOOT = 1, HAS_HORSE = 2 };

// All but `holder` follows from the units, and is kept up by field.c.
typedef struct {
    int16_t first, line; // units
    int8_t side;         // of the combat units or line here
    int8_t arms;         // as they bear on the hexes around
    int8_t holder, unused;
} Spot;

typedef struct {
    Cell hexes[FIGHT_HEXES]; // the defenders', padded with NO_CELL
    int16_t result;          // while it is being carried out
    int16_t renewed;         // some have stood, so it goes on
} Fight;

// After the units come a Track for each corps and a Spot for each hex.
struct State {
    FrameStack pending; // empty once the game is over
    Fight fight;
    int16_t turn, active, winner, unit_count, corps_count, unused;
    Unit units[];
};

typedef struct {
    int type, morale, division, corps;
    int radius, initiative; // of a leader
    int arrives;
    Cell entry;
} Counter;

typedef struct {
    const char *id, *name;
    int side, level, full_strength;
} Corps;

typedef struct {
    int cost, cover, shelter;
    bool takes_line;
} GroundFigures;

enum { OBJECTIVE_LIMIT = 50 };

struct Setup {
    int (*column_costs)[HEX_SIDES]; // of the ground, by hex and the side that is left
    int move[TYPE_COUNT], way_cost[HIGHWAY + 1];
    GroundFigures grounds[GROUND_COUNT], edges[EDGE_COUNT];
    Values results[ODDS_COUNT], bombard_rolls, march_costs;
    int multiples[2][ASPECT_COUNT]; // for a line of one hex, and of two
    int stack_limit, contact_cost, straggle_roll, rout_morale, cut_off_loss, leaderless_initiative;
    int demoralized_points, losses_a_point, march_fatigue, rest, reorganize_limit, shatter_odds;
    int deploy_cost, extend_strength, fortified_loss;
    bool demoralization_lasts;

    int first, first_slot, start[SIDE_COUNT];
    bool tracked[SIDE_COUNT], linear[SIDE_COUNT], led[SIDE_COUNT];
    Counter *counters;
    const char **division_ids, **corps_ids;
    int corps_count, objective_count;
    Corps *corps;
    Objective objectives[OBJECTIVE_LIMIT];
    const int16_t *ways[OBJECTIVE_LIMIT]; // by hex: the cost of marching to each, for `quick`
};

// Some units. It is too large to clear, so set `count` to 0.
typedef struct {
    int count;
    int16_t units[UNIT_LIMIT];
} Party;

// `right` is NO_CELL for a line of one hex.
typedef struct {
    Cell left, right;
    int front;
} Line;

// One or two hexes as a single value of an action; 0 is none.
enum { HEXES_BASE = GRID_LIMIT * GRID_LIMIT + 1 };

static inline int hexes_of(Cell first, Cell second) {
    return first + 1 + (second + 1) * HEXES_BASE;
}

static inline Cell first_hex(int hexes) {
    return hexes % HEXES_BASE - 1;
}

static inline Cell second_hex(int hexes) {
    return hexes / HEXES_BASE - 1;
}

static inline bool same_hexes(int a, int b) {
    return a == b || (second_hex(b) != NO_CELL && a == hexes_of(second_hex(b), first_hex(b)));
}

static inline bool is_listed(const Cell hexes[FIGHT_HEXES], Cell cell) {
    for (int i = 0; i < FIGHT_HEXES && cell != NO_CELL; i++)
        if (hexes[i] == cell)
            return true;
    return false;
}

#define EACH_IN(unit, party)                                                                       \
    for (int unit##_index = 0, unit;                                                               \
         unit##_index < (party)->count && ((unit) = (party)->units[unit##_index], true);           \
         unit##_index++)
#define EACH_AT(unit, state, cell)                                                                 \
    for (int(unit) = spot_at((state), (cell))->first; (unit) != NO_UNIT;                           \
         (unit) = (state)->units[unit].next)

static inline void enlist(Party *party, int unit) {
    party->units[party->count++] = (int16_t)unit;
}

static inline bool is_among(const Party *party, int wanted) {
    EACH_IN(unit, party) {
        if (unit == wanted)
            return true;
    }
    return false;
}

static inline const Counter *counter_of(const Scenario *scenario, int unit) {
    return &scenario->setup->counters[unit];
}

static inline int type_of(const Scenario *scenario, int unit) {
    return counter_of(scenario, unit)->type;
}

static inline bool is_combat(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) != LEADER;
}

static inline bool is_foot(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) <= LIGHT;
}

static inline bool is_gun(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) == ARTILLERY || type_of(scenario, unit) == HORSE_ARTILLERY;
}

// Foot and horse: those that give an assault its strength.
static inline bool is_troops(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) <= CAVALRY;
}

static inline Cell cell_of(const State *state, int unit) {
    return state->units[unit].at;
}

static inline bool has_mark(const State *state, int unit, int mark) {
    return (state->units[unit].marks & mark) != 0;
}

static inline bool is_fielded(const Scenario *scenario, const State *state, int unit, int side) {
    return cell_of(state, unit) != NO_CELL && side_of(scenario, unit) == side;
}

static inline const Track *track_of(const State *state, int corps) {
    return (const Track *)(state->units + state->unit_count) + corps;
}

static inline Track *track_to_change(State *state, int corps) {
    return (Track *)(state->units + state->unit_count) + corps;
}

static inline const Spot *spot_at(const State *state, Cell cell) {
    return (const Spot *)track_of(state, state->corps_count) + cell;
}

static inline Spot *spot_to_change(State *state, Cell cell) {
    return (Spot *)track_to_change(state, state->corps_count) + cell;
}

static inline bool is_held_by(const State *state, Cell cell, int side) {
    return cell != NO_CELL && spot_at(state, cell)->side == side;
}

// Sides count round the hex, so any number that is not negative will do.
static inline Cell beside(const Scenario *scenario, Cell cell, int side) {
    return cell == NO_CELL ? NO_CELL : grid_of(scenario)->neighbours[cell][side % HEX_SIDES];
}

static inline const GroundFigures *ground_at(const Scenario *scenario, Cell cell) {
    return &scenario->setup->grounds[scenario->hexes->ground[cell]];
}

static inline bool has_edge(const Scenario *scenario, Cell cell, int side, int edge) {
    return scenario->hexes->edges[cell][side % HEX_SIDES] >> edge & 1;
}

static inline bool is_unbridged(const Scenario *scenario, Cell cell, int side) {
    return has_edge(scenario, cell, side, RIVER) && !has_edge(scenario, cell, side, BRIDGE);
}

static inline bool is_river(const Scenario *scenario, Cell cell, int side) {
    return has_edge(scenario, cell, side, RIVER) || has_edge(scenario, cell, side, BRIDGE);
}

static inline int step_of(const State *state) {
    return state->pending.depth > 0 ? TOP_FRAME(&state->pending)->kind : STEP_OVER;
}

static inline int unit_concerned(const State *state) {
    return TOP_FRAME(&state->pending)->values[FRAME_UNIT];
}

static inline void go_to_step(State *state, int step, int unit) {
    state->pending = (FrameStack){.depth = 1, .frames = {{step, {[FRAME_UNIT] = unit}}}};
}

// The turn of the day, from 0 at dawn.
static inline int slot_of(const Scenario *scenario, int turn) {
    return (scenario->setup->first_slot + turn - 1) % TURNS_A_DAY;
}

static inline bool is_night(const Scenario *scenario, const State *state) {
    return slot_of(scenario, state->turn) >= FIRST_NIGHT_TURN;
}
