// The state of a game of `brigades`, and the setup that all its states share.
#pragma once

#include "board/shape.h"
#include "engine/frames.h"
#include "engine/scenario.h"
#include "engine/table_arguments.h"
#include "rules/brigades/rule_ids.h"

enum { NO_UNIT = -1, STAND_LIMIT = 40, OBJECTIVE_LIMIT = 16, DIE_FACES = 10 };
enum { FINEST_WHEEL = DEGREE / 20 };

enum { INFANTRY, CAVALRY, DISMOUNTED_CAVALRY, ARTILLERY, HORSE_ARTILLERY, LEADER, TYPE_COUNT };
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
enum { HILL, FIELD, WOODS, ROUGH, BUILDING, FENCE, WALL, FIELDWORK, STREAM, ROAD };
enum { ON_FOOT, ON_HORSE, WITH_GUNS, GAIT_COUNT };
enum { QUITS, BREAKS, RETIRES, BACKS_OFF, HOLDS, RALLIES, HALF_MOVE, FREE };
enum { ATTACKER, DEFENDER };
// Each is as far from STRUGGLE as it is grave.
enum { REPULSED, FALTERS, CHECKED, STRUGGLE, HARD_PRESSED, DRIVEN_BACK, SWEPT };
enum { MUSKET_BANDS = 2, GUN_BANDS = 4, FIRE_COLUMNS = 14, ODDS_STEPS = 3 };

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

typedef struct {
    Shape shape; // follows from its place, facing, stands and formation
    int32_t facing;
    int32_t left;     // of its move
    int32_t incoming; // fire points yet to be rolled, in hundredths
    int32_t marks;
    int16_t stands; // 1 for a battery or leader; 0 once it is lost
    int16_t type, formation;
    int16_t refused; // the stands bent back at its right end, or if negative at its left
    int16_t rating;  // its effectiveness when the charges went in
    int16_t lost;    // stands lost since it got its role in a combat
    int16_t shot;    // stands lost to this turn's fire
    int16_t shooter; // who gives the most of `incoming`
    int16_t aim;     // the target that its owner puts first
    int16_t target;  // of its charge
    int16_t clash;   // the charged brigade or battery in whose combat it has a role
    int16_t role;
    int16_t with; // the brigade that it supports or is attached to
    int16_t lent; // the stands that it adds as an incidental
} Unit;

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
    STEP_OVER
};
// The values of a frame. All but STEP_MOVE and STEP_AIM have a unit first.
enum {
    FRAME_UNIT = 0,
    FRAME_SIDE = 1,
    FRAME_CLASH = 1,
    FRAME_MUST = 1,

    FRAME_DIE = 1
};

enum { NO_TRIAL = -1, TRIAL_STAGED = -2, TRIAL_OF_FIRE = UNIT_LIMIT };

struct State {
    FrameStack pending;
    int16_t turn, active, winner, unit_count;
    // Only for odds: the target of the one fire or combat being tried, and how that came out.
    int16_t trial, result;
    int8_t holders[OBJECTIVE_LIMIT];
    Unit units[];
};

typedef struct {
    int worn_at, spent_at, leader, arrives;
} Profile;

typedef struct {
    int cost[GAIT_COUNT]; // in hundredths
    int extra, cover, defence;
} GroundFigures;

typedef struct {
    const char *name;
    Vec at;
    int points;
} Objective;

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
    Profile *profiles;
    Objective objectives[OBJECTIVE_LIMIT];
    int objective_count, first, start[SIDE_COUNT];
    bool confederate[SIDE_COUNT];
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

static inline int effectiveness_of(const Scenario *scenario, const State *state, int unit) {
    const Profile *profile = &scenario->setup->profiles[unit];
    int stands = state->units[unit].stands;
    if (is_battery(&state->units[unit]))
        return (state->units[unit].marks & DAMAGED) && rule_on(scenario, RULE_BATTERY_ALONE) ? SPENT
                                                                                             : WORN;
    return stands <= profile->spent_at ? SPENT : stands <= profile->worn_at ? WORN : FRESH;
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
