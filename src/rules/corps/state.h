// What a game of `corps` is made of. Movement points and multiples are in hundredths.
#pragma once

#include "engine/dispatch.h"
#include "engine/hexes.h"
#include "engine/objectives.h"
#include "engine/ruling.h"
#include "rules/corps/rule_ids.h"
#include "rules/corps/unit.h"

#include <limits.h>

enum { NO_UNIT = -1, NO_CORPS = -1, NO_SIDE = -1, IN_COLUMN = -1, NO_RESULT = -1 };
enum { FIGHT_HEXES = 4, TURNS_A_DAY = 9, FIRST_NIGHT_TURN = 6 };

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

// The steps in which a side may begin an assault or end its turn.
enum { TURN_STEPS = 1 << STEP_MOVE | 1 << STEP_BOMBARD | 1 << STEP_ASSAULT };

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

enum { MARCHED = 1, STIRRED = 2, IN_BIVOUAC = 4, DEMORALIZED = 8 };

// The track stands at casualties plus fatigue. MARCHED is for combat units, STIRRED for any.
typedef struct {
    int16_t casualties, fatigue, marches, marks;
} Track;

enum { HAS_FOOT = 1, HAS_HORSE = 2 };

// All but `holder` follows from the units, and is kept up by spots.c.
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
    STATE_HEAD;
    Fight fight;
    int16_t corps_count, unused;
    Unit units[];
};

typedef struct {
    const char *id, *name;
    int side;
    int level; // at which its track demoralizes it, or 0 if the file leaves that to its strength
} Corps;

typedef struct {
    int cost, cover, shelter;
    bool takes_line;
} GroundFigures;

enum { OBJECTIVE_LIMIT = 50, CORPS_LIMIT = 100 };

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
    int tracked, linear; // a bit for each side
    bool led[SIDE_COUNT];
    int corps_count, listed_count; // those that the file lists come first
    Corps corps[CORPS_LIMIT];
    const char *corps_ids[CORPS_LIMIT + 1];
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
    return (const Counter *)scenario->counters + unit;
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

static inline bool fights_in_line(const Scenario *scenario, int side) {
    return scenario->setup->linear >> side & 1;
}

static inline Actor holder_of(const Scenario *scenario, const State *state,
                              const Objective *objective) {
    int holder = (int)spot_at(state, objective->at)->holder;
    return holder == NO_SIDE ? ACTOR_NOBODY : (Actor)holder;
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
