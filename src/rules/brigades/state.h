// The state of a game of `brigades`, and the setup that all its states share.
#pragma once

#include "engine/objectives.h"
#include "engine/table_arguments.h"
#include "rules/brigades/rule_ids.h"
#include "rules/brigades/unit.h"

enum { OBJECTIVE_LIMIT = 16, DIE_FACES = 10 };
enum { FINEST_WHEEL = DEGREE / 20 };

enum { HILL, FIELD, WOODS, ROUGH, BUILDING, FENCE, WALL, FIELDWORK, STREAM, ROAD };
enum { ON_FOOT, ON_HORSE, WITH_GUNS, GAIT_COUNT };
enum { QUITS, BREAKS, RETIRES, BACKS_OFF, HOLDS, RALLIES, HALF_MOVE, FREE };
enum { ATTACKER, DEFENDER };
// The farther a result is from STRUGGLE, the worse it is for the loser.
enum { REPULSED, FALTERS, CHECKED, STRUGGLE, HARD_PRESSED, DRIVEN_BACK, SWEPT };
enum { MUSKET_BANDS = 2, GUN_BANDS = 4, FIRE_COLUMNS = 14, ODDS_STEPS = 3 };

enum {
    STEP_MANOEUVRE,
    STEP_MOVE,
    STEP_PURSUE,
    STEP_AIM,
    STEP_FIRE,
    STEP_LEADER_SHOT,
    STEP_LEND,
    STEP_ATTACK_ROLL,
    STEP_DEFENCE_ROLL,
    STEP_LEADER_ROUT,
    STEP_BREAKTHROUGH,
    STEP_OVER,
    // Play never rests at these, so a file has no name for them.
    STEP_FIRE_OVER,   // a side's fire has been rolled
    STEP_COMBAT_OVER, // the loser of a close combat has gone back
    STEP_FREE_MOVE,   // a move outside any turn, in which a close combat can be declared
    STEP_COUNT
};
enum { WHILE_MOVING = 1 << STEP_MOVE | 1 << STEP_FREE_MOVE };

// The values of a frame. The first is a unit, except in the moves and STEP_AIM.
enum {
    FRAME_UNIT = 0,
    FRAME_SIDE = 1,
    FRAME_CLASH = 1,
    FRAME_MUST = 1,
    FRAME_DIE = 1,
    FRAME_RESULT = 1
};

// In a file without `held`, until the holders have been worked out.
enum { HOLDER_UNSTATED = INT8_MIN };

struct State {
    STATE_HEAD;
    int8_t holders[OBJECTIVE_LIMIT];
    Unit units[];
};

typedef struct {
    int cost[GAIT_COUNT]; // in hundredths
    int extra, cover, defence;
} GroundFigures;

typedef struct {
    int rating[RATING_COUNT], near, attached, column;
    Values results[2]; // in order, and disordered
} ManoeuvreFigures;

typedef struct {
    int musket_ranges[MUSKET_BANDS], gun_ranges[GUN_BANDS];
    Values musket_points, gun_points[2], needs[FIRE_COLUMNS];
    int dense, gap, targets, sight_depth, leader_falls;
    Vec arc;
} FireFigures;

typedef struct {
    int rating[RATING_COUNT], outnumbered[ODDS_STEPS];
    int disorder, supported, confederate, leader, breakthrough, stand_shot, outflanked;
    int flank_stands, support_range, neighbour_range, pushed_back;
} CombatFigures;

struct Setup {
    int first, start[SIDE_COUNT];
    int confederate;  // a bit for each Confederate side
    Feature *grounds; // the map's, with a polygon for each stretch of road in place of its line
    int ground_count;

    Vec stand, battery; // width and depth
    Vec oblique_edge;
    int move[TYPE_COUNT], oblique, back_cost, road_cost, road_width, passing_cost;
    int keep_off, command_range, objective_range;
    GroundFigures ground[ROAD + 1];
    ManoeuvreFigures manoeuvre;
    FireFigures fire;
    CombatFigures combat;
    int brigade_points[RATING_COUNT + 1], damaged_points, battery_points, leader_points;
};

#define EACH_UNIT(unit, state) for (int(unit) = 0; (unit) < (state)->unit_count; (unit)++)

static inline int step_of(const State *state) {
    return state->pending.depth == 0 ? STEP_OVER : TOP_FRAME(&state->pending)->kind;
}

static inline int frame_value(const State *state, int index) {
    return TOP_FRAME(&state->pending)->values[index];
}

static inline void go_to_step(State *state, int step, int first, int second) {
    state->pending = (FrameStack){1, {{step, {first, second}}}};
}

static inline bool is_on_table(const Unit *unit) {
    return unit->stands > 0 && !(unit->marks & WAITING);
}

static inline bool is_brigade(const Unit *unit) {
    return unit->type < ARTILLERY;
}

static inline bool is_battery(const Unit *unit) {
    return unit->type == ARTILLERY || unit->type == HORSE_ARTILLERY;
}

static inline bool is_foot(const Unit *unit) {
    return unit->type == INFANTRY || unit->type == DISMOUNTED_CAVALRY;
}

// A brigade or battery on the table. Leaders take no room.
static inline bool takes_room(const Unit *unit) {
    return is_on_table(unit) && unit->type != LEADER;
}

static inline bool in_column(const Unit *unit) {
    return unit->formation == FIELD_COLUMN || unit->formation == MARCH_COLUMN;
}

static inline bool are_friends(const Scenario *scenario, int a, int b) {
    return side_of(scenario, a) == side_of(scenario, b);
}

static inline bool is_enemy_body(const Scenario *scenario, const State *state, int unit,
                                 int other) {
    return takes_room(&state->units[other]) && !are_friends(scenario, unit, other);
}

static inline bool is_friendly_body(const Scenario *scenario, const State *state, int unit,
                                    int other) {
    return other != unit && takes_room(&state->units[other]) && are_friends(scenario, unit, other);
}

static inline bool rule_on(const Scenario *scenario, int rule) {
    return in_force(&scenario->book, rule);
}

static inline int full_move(const Scenario *scenario, const Unit *unit) {
    return scenario->setup->move[unit->type];
}

static inline int musket_range(const Scenario *scenario) {
    return scenario->setup->fire.musket_ranges[MUSKET_BANDS - 1];
}

static inline int unbent_stands(const Unit *unit) {
    return unit->stands - abs(unit->refused);
}

// 1 for its right, and -1 for its left.
static inline int refused_end(const Unit *unit) {
    return unit->refused < 0 ? -1 : 1;
}

static inline int front_rank(const Unit *unit) {
    return unit->formation == LINE ? unbent_stands(unit)
           : unit->formation == SUPPORTED_LINE
               ? (unbent_stands(unit) + 1) / 2
               : min(unit->stands, unit->formation == FIELD_COLUMN ? 2 : 1);
}

static inline bool is_one_rank(const Unit *unit) {
    return front_rank(unit) == unbent_stands(unit);
}

static inline bool is_supported_line(const Unit *unit) {
    return unit->formation == SUPPORTED_LINE && unit->stands > 1;
}

static inline int rating_with(const Unit *brigade, int stands) {
    return stands <= brigade->spent_at ? SPENT : stands <= brigade->worn_at ? WORN : FRESH;
}

static inline int effectiveness_of(const Scenario *scenario, const State *state, int unit) {
    if (is_battery(&state->units[unit]))
        return (state->units[unit].marks & DAMAGED) && rule_on(scenario, RULE_BATTERY_ALONE) ? SPENT
                                                                                             : WORN;
    return rating_with(&state->units[unit], state->units[unit].stands);
}

static inline bool is_confederate(const Scenario *scenario, int side) {
    return scenario->setup->confederate >> side & 1;
}

static inline Vec place_of(const Objective *objective) {
    return (Vec){objective->x, objective->y};
}

static inline Actor holder_of(const Scenario *scenario, const State *state,
                              const Objective *objective) {
    return (Actor)state->holders[objective - scenario->objectives];
}

// For the {inches} gap of a sentence.
static inline int inches(int length) {
    return in_parts(length, 100);
}

static inline Measure measured(const Scenario *scenario, MeasureKind kind, Vec from, Vec to) {
    return (Measure){kind, table_point(scenario->table, from), table_point(scenario->table, to), 0,
                     0};
}

// A zone or a block, along the front edge of a shape.
static inline Measure measured_front(const Scenario *scenario, MeasureKind kind, const Shape *shape,
                                     int spread) {
    Measure measure = measured(scenario, kind, shape_place(shape, -shape->half_width, 0),
                               shape_place(shape, shape->half_width, 0));
    measure.spread = in_parts(spread, POINT_SCALE);
    return measure;
}
