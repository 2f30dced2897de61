// The state of a game of `orders`, and the setup that all its states share.
#pragma once

#include "board/hex_sight.h"
#include "engine/dispatch.h"
#include "engine/hexes.h"
#include "engine/objectives.h"
#include "engine/unit_index.h"
#include "rules/orders/rule_ids.h"
#include "rules/orders/unit.h"

enum { FULL_STEPS = 2, DELAY_LIMIT = 3, OBJECTIVE_LIMIT = 50, WIDTH_LIMIT = 15 };
enum { SHOCK_REACH = 2, FRONT_HOURS = 2 };

enum { CLEAR, HILL, VILLAGE, WOODS, SWAMP, GROUND_COUNT };
enum { STREAM, BRIDGE, RIVER };
enum { NO_ORDER, ATTACK, MOVE, DEFEND, RESERVE };
enum { AT_ONCE, ON_TURN, WHEN_NEAR, WHEN_TAKEN, WHEN_LOST, WHEN_ATTACKS, TRIGGERED };

// All zero for no order.
typedef struct {
    Cell at;
    Cell first;          // where the line moves before it attacks or defends, or NO_CELL
    Cell from;           // where the axis of an attack starts, or where a line was put in reserve
    int32_t watched;     // the place or the commander that a trigger is about
    int16_t kind, width; // a width of 0 is the commander's range
    int16_t start;       // AT_ONCE, or what it waits for
    int16_t count;       // the turn, the hexes of WHEN_NEAR, or the rolls left once TRIGGERED
    int16_t rolled;      // this turn
    int16_t accepted;    // ahead of its turn
} Order;

enum { SENT = 1 << 0, TRIED_INITIATIVE = 1 << 1, ACCEPTED = 1 << 2 }; // this turn

// All of it is secret.
typedef struct {
    Order order, waiting, tried;
    Order delayed[DELAY_LIMIT]; // the newest first
    int32_t marks;
} Line;

typedef struct {
    int16_t unit;
    uint8_t holder;
    uint8_t held_by; // a bit for each side that has ever controlled it
} Spot;

enum {
    STEP_ORDERS,
    STEP_DELAYS,
    STEP_GUNS,
    STEP_BARRAGE,
    STEP_CHIT_COUNT,
    STEP_CHIT,
    STEP_ACT,
    STEP_HALF_RATE,
    STEP_FLIGHT,
    STEP_ORDER_ROLL,
    STEP_INITIATIVE_ROLL,
    STEP_CHECK_ROLL,
    STEP_SECOND_ROLL,
    STEP_SHOCK_ROLL,
    STEP_RALLY_ROLL,
    STEP_OVER
};

// The pending steps are the phase, and over it the rolls that are under way. The units are followed
// by a Line for each line commander, and a Spot for each hex.
struct State {
    STATE_HEAD;
    int16_t chits, line_count;
    Unit units[];
};

typedef struct {
    int cost[2], cover, defence;
} GroundFigures;

typedef struct {
    int flank, disrupted, reduced;
} Handicaps;

typedef struct {
    int sure, hopeless, quiet, depth, notice, same_radius;
    int in_reserve, under_way, with_wing, to_attack, quiet_defence;
    bool overall_range, initiative_uses_rating, attack_compels;
} OrderFigures;

struct Setup {
    int *lines;           // for each line commander, the index of his Line
    UnitIndex combatants; // the brigades and batteries
    const SightTable *sight;
    int line_count, first_lines; // the first side's lines come first
    int first, overall[SIDE_COUNT];
    int zone[SIDE_COUNT], breaks_at[SIDE_COUNT], start[SIDE_COUNT];

    int move[TYPE_COUNT], turn_cost, line_gap, max_chits;
    GroundFigures grounds[GROUND_COUNT], edges[RIVER];
    Values musket_fire, gun_fire;
    Handicaps fire, shock;
    int led, horse_on_steady, horse_on_broken, against_guns;
    int drawn, beaten, crushed, run_through, relief;
    int rout_roll, rout_hexes, flight_hexes, rallies, rally_penalty, max_away, max_attached;
    OrderFigures orders;
};

#define EACH_UNIT(unit, state) for (int(unit) = 0; (unit) < (state)->unit_count; (unit)++)

static inline Line *lines_of(const State *state) {
    return (Line *)(state->units + state->unit_count);
}

static inline Line *line_of(const Scenario *scenario, const State *state, int commander) {
    return &lines_of(state)[scenario->setup->lines[commander]];
}

static inline Spot *spot_at(const State *state, Cell cell) {
    return (Spot *)(lines_of(state) + state->line_count) + cell;
}

static inline void take_spot(Spot *spot, int side) {
    spot->holder = (uint8_t)side;
    spot->held_by |= is_side(side) ? 1 << side : 0;
}

static inline int step_of(const State *state) {
    return state->pending.depth == 0 ? STEP_OVER : TOP_FRAME(&state->pending)->kind;
}

static inline int frame_value(const State *state, int index) {
    return TOP_FRAME(&state->pending)->values[index];
}

static inline int phase_of(const State *state) {
    return state->pending.depth == 0 ? STEP_OVER : state->pending.frames[0].kind;
}

// The first side, in a phase that belongs to neither.
static inline int side_of_phase(const State *state) {
    return state->pending.frames[0].values[0];
}

static inline void go_to_phase(State *state, int step, int side) {
    state->pending = (FrameStack){1, {{step, {side}}}};
    state->active = (int16_t)side;
}

static inline bool rule_on(const Scenario *scenario, int rule) {
    return in_force(&scenario->book, rule);
}

static inline bool is_combat(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) < LINE_COMMANDER;
}

static inline bool is_brigade(const Scenario *scenario, int unit) {
    return type_of(scenario, unit) < ARTILLERY;
}

static inline bool leads_a_line(const Scenario *scenario, int unit, int side) {
    return type_of(scenario, unit) == LINE_COMMANDER && side_of(scenario, unit) == side;
}

static inline Cell cell_of(const State *state, int unit) {
    return state->units[unit].at;
}

static inline bool has_mark(const State *state, int unit, int marks) {
    return state->units[unit].marks & marks;
}

static inline bool is_on_foot(const Scenario *scenario, const State *state, int unit) {
    return type_of(scenario, unit) == INFANTRY || has_mark(state, unit, DISMOUNTED);
}

// A brigade or battery on the map.
static inline bool is_fielded(const Scenario *scenario, const State *state, int unit) {
    return is_combat(scenario, unit) && cell_of(state, unit) != NO_CELL;
}

static inline bool is_enemy_unit(const Scenario *scenario, const State *state, int side, int unit) {
    return side_of(scenario, unit) != side && is_fielded(scenario, state, unit);
}

#define EACH_ENEMY(unit, scenario, state, side)                                                    \
    EACH_INDEXED(unit, (scenario)->setup->combatants, enemy_of(side),                              \
                 cell_of(state, (unit)) != NO_CELL)

// Whether it belongs to the commander, and has not run or been lost.
static inline bool serves(const Scenario *scenario, const State *state, int unit, int commander) {
    return state->units[unit].commander == commander && cell_of(state, unit) != NO_CELL &&
           !has_mark(state, unit, ROUTED);
}

static inline int hexes_between(const Scenario *scenario, Cell a, Cell b) {
    return hex_distance(grid_of(scenario), a, b);
}

static inline int distance_of(const Scenario *scenario, const State *state, int a, int b) {
    return hexes_between(scenario, cell_of(state, a), cell_of(state, b));
}

// Rows from a side's home edge, from 0.
static inline int depth_of(const Scenario *scenario, int side, Cell cell) {
    int row = hex_row(grid_of(scenario), cell);
    return side == SIDE_FIRST ? grid_of(scenario)->layout.rows - 1 - row : row;
}

static inline int width_of(const State *state, int commander, const Order *order) {
    return order->width > 0 ? order->width : state->units[commander].range;
}

// What only the unit's own side is told.
#define WHISPER(sink, scenario, unit, rule_index, ...)                                             \
    REPORT(sink, .rule = (rule_index), .secrecy = known_only_to(side_of((scenario), (unit))),      \
           .says = __VA_ARGS__)
