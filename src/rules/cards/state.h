// What a game of `cards` is made of.
#pragma once

#include "board/hex_sight.h"
#include "engine/dispatch.h"
#include "engine/hexes.h"
#include "engine/objectives.h"
#include "engine/ruling.h"
#include "engine/unit_index.h"
#include "rules/cards/rule_ids.h"
#include "rules/cards/unit.h"

#include <limits.h>

enum { NO_PIECE = -1, NO_CARD = -1 };
enum { MOVE_LIMIT = 6, FIGURE_LIMIT = 8, DICE_LIMIT = 30, HAND_MIN = 3, HAND_MAX = 6 };

// A unit's own symbol has the number of its type.
enum { FACE_SABRES = GENERAL, FACE_FLAG, FACE_COUNT };
enum { CLEAR, WOODS, BUILDING, HILL, ORCHARD, FIELD, WATERWAY, BRIDGE, ROUGH, GROUND_COUNT };
enum { FENCE, FIELDWORK, EDGE_COUNT }; // that give cover
enum { LEFT, CENTRE, RIGHT, SECTION_COUNT, ALL_SECTIONS = (1 << SECTION_COUNT) - 1 };

// The first twelve cards are one, two, three and all pieces, each for left, centre and right.
enum {
    ONE_IN_EACH = 4 * SECTION_COUNT,
    WHOLE_ARMY,
    CANNONADE,
    DOUBLE_QUICK,
    RAID,
    FOLLOW_ME,
    ANSWER_IN_KIND,
    VOLLEY,
    DIG_IN,
    RALLY,
    REINFORCEMENTS,
    MARKSMAN,
    OUT_OF_SUPPLIES,
    CARD_COUNT
};

// The bottom frame is the step of the turn. One of the others may lie on it.
enum {
    STEP_DRAW,
    STEP_PLAY,
    STEP_SECTION,
    STEP_ORDER,
    STEP_MOVE,
    STEP_BATTLE,
    STEP_PICK,
    STEP_BATTLE_ROLL,
    STEP_RETREAT,
    STEP_RALLY_ROLL,
    STEP_MARKSMAN_ROLL,
    STEP_WITHDRAW,
    STEP_OVER, // never a frame
};

// A frame's values: the piece that is attacked, and how many dice or flags are still to come.
enum { FRAME_PIECE, FRAME_LEFT, FRAME_HITS, FRAME_FLAGS, FRAME_ATTACKER };

enum {
    ACT_DRAW,
    ACT_PLAY,
    ACT_DISCARD,
    ACT_SECTION,
    ACT_ORDER,
    ACT_DONE,
    ACT_MOVE,
    ACT_FACE,
    ACT_BATTLE,
    ACT_ROLL,
    ACT_RETREAT,
    ACT_END,
    ACT_RALLY,
    ACT_REINFORCE,
    ACT_SHOOT,
    ACT_SEND,
    ACT_WITHDRAW,
    ACT_COUNT
};

typedef struct {
    int16_t unit, general;
    uint16_t dug; // a bit for each side with fieldworks dug in play
} Spot;

// After the pieces comes a Spot for each hex.
struct State {
    STATE_HEAD;
    int16_t flags[SIDE_COUNT];           // for pieces destroyed
    int16_t card, last_card[SIDE_COUNT]; // for a copy, the card that was copied
    int16_t held[SIDE_COUNT];            // public, unlike the hands
    int16_t unused;                      // in place of padding
    // In a view, the deck also holds the hidden hands.
    uint8_t deck[CARD_COUNT], discards[CARD_COUNT], hands[SIDE_COUNT][CARD_COUNT];
    Unit pieces[];
};

typedef struct {
    int figures, move;
    bool moves_and_battles;
    Values dice; // by range
} TypeFigures;

typedef struct {
    int rule;
    bool passable, stops, battle_on_entry, blocks_sight;
    int cover, hindrance;
} GroundFigures;

typedef struct {
    int copies;
    int pieces;           // that it orders in a section
    int move[TYPE_COUNT]; // allowed to each type
    int battles, extra_dice;
} CardFigures;

struct Setup {
    TypeFigures types[TYPE_COUNT];
    GroundFigures grounds[GROUND_COUNT];
    CardFigures cards[CARD_COUNT];
    int faces[FACE_COUNT], edge_cover[EDGE_COUNT];
    int front_hours, enfilade_dice, general_dice, hill_reach, hill_dice;
    int raid_move, rally_dice, marksman_dice, marksman_reach;

    int first, flags_to_win[SIDE_COUNT], hand_size[SIDE_COUNT];
    uint8_t *scores_for;             // by hex: a bit for each side that it is an objective for
    UnitIndex units;                 // all but the generals
    uint8_t (*sections)[SIDE_COUNT]; // by hex: a bit for each that it lies in, as each side sees it
    const SightTable *sight;
};

static inline const TypeFigures *figures_of(const Scenario *scenario, int piece) {
    return &scenario->setup->types[type_of(scenario, piece)];
}

static inline const GroundFigures *ground_at(const Scenario *scenario, Cell cell) {
    return &scenario->setup->grounds[scenario->hexes->ground[cell]];
}

static inline Cell cell_of(const State *state, int piece) {
    return state->pieces[piece].at;
}

static inline bool has_mark(const State *state, int piece, int mark) {
    return (state->pieces[piece].marks & mark) != 0;
}

static inline bool is_fielded(const Scenario *scenario, const State *state, int piece, int side) {
    return cell_of(state, piece) != NO_CELL && side_of(scenario, piece) == side;
}

static inline bool is_fielded_unit(const Scenario *scenario, const State *state, int piece,
                                   int side) {
    return is_fielded(scenario, state, piece, side) && type_of(scenario, piece) != GENERAL;
}

// The units of a side that are on the field.
#define EACH_FIELDED(unit, scenario, state, side)                                                  \
    EACH_INDEXED(unit, (scenario)->setup->units, side, cell_of(state, (unit)) != NO_CELL)

static inline const Spot *spot_at(const State *state, Cell cell) {
    return (const Spot *)(state->pieces + state->unit_count) + cell;
}

static inline Spot *spot_to_change(State *state, Cell cell) {
    return (Spot *)(state->pieces + state->unit_count) + cell;
}

// Each hexside with fieldworks that were dug in play, from one of its two hexes.
#define EACH_DUG_SIDE(cell, side, scenario, state)                                                 \
    for (Cell(cell) = 0; (cell) < grid_of(scenario)->cell_count; (cell)++)                         \
        for (int(side) = 0; (side) < HEX_SIDES / 2; (side)++)                                      \
            if (spot_at(state, cell)->dug >> (side)&1)

// The unit in a hex, or else its lone general, or NO_PIECE.
static inline int occupant_of(const State *state, Cell cell) {
    const Spot *spot = spot_at(state, cell);
    return spot->unit != NO_PIECE ? spot->unit : spot->general;
}

static inline int step_of(const State *state) {
    return state->pending.depth > 0 ? TOP_FRAME(&state->pending)->kind : STEP_OVER;
}

static inline int piece_concerned(const State *state) {
    return TOP_FRAME(&state->pending)->values[FRAME_PIECE];
}

static inline void go_to_step(State *state, int step) {
    state->pending = (FrameStack){.depth = 1, .frames = {{.kind = step}}};
}

// The hour at which a side's pieces face the enemy's edge.
static inline int forward_hour(int side) {
    return side == SIDE_FIRST ? 12 : 6;
}
