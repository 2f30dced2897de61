// A rectangular grid of hexes: neighbours, distances and labels.
#pragma once

#include "base/arena.h"
#include "base/numbers.h"
#include "base/text.h"
#include "board/point.h"

#include <stdlib.h>

enum { NO_CELL = -1, HEX_SIDES = 6, GRID_LIMIT = 200 };

// Hexes are numbered row by row from the top left.
typedef int32_t Cell;

// Axial coordinates. Side 0 is {1, -1}: at 1 o'clock on a grid of upward-pointing hexes, and at
// 12 on a flat-topped one. The other sides follow clockwise.
typedef struct {
    int q, r;
} Axial;

typedef struct {
    int columns, rows;
    bool flat_topped;  // then columns are staggered, and not rows
    bool odd_shifted;  // the first row or column is shifted, and not the second
    bool trimmed;      // each shifted row or column is one hex shorter
    bool digit_labels; // 0505, and not E5
} HexLayout;

typedef struct {
    HexLayout layout;
    int cell_count; // includes the gaps that trimming leaves
    Axial *axials;
    Axial lowest, span; // of the box around all axials
    Cell *boxed;        // by place in that box, or NO_CELL
    Cell (*neighbours)[HEX_SIDES];
} HexGrid;

extern const Axial hex_steps[HEX_SIDES];

bool hex_grid_make(HexGrid *grid, HexLayout layout, Arena *arena);

// Both give NO_CELL off the map. Columns and rows count from 0.
Cell hex_cell(const HexGrid *grid, int column, int row);

static inline Cell hex_moved(const HexGrid *grid, Cell from, Axial offset) {
    int q = grid->axials[from].q + offset.q - grid->lowest.q,
        r = grid->axials[from].r + offset.r - grid->lowest.r;
    if (q < 0 || q >= grid->span.q || r < 0 || r >= grid->span.r)
        return NO_CELL;
    return grid->boxed[q * grid->span.r + r];
}

static inline int hex_column(const HexGrid *grid, Cell cell) {
    return cell % grid->layout.columns;
}

static inline int hex_row(const HexGrid *grid, Cell cell) {
    return cell / grid->layout.columns;
}

static inline bool hex_exists(const HexGrid *grid, Cell cell) {
    return hex_cell(grid, hex_column(grid, cell), hex_row(grid, cell)) == cell;
}

static inline Axial hex_offset(const HexGrid *grid, Cell from, Cell to) {
    return (Axial){grid->axials[to].q - grid->axials[from].q,
                   grid->axials[to].r - grid->axials[from].r};
}

static inline int hex_length(Axial offset) {
    return max(max(abs(offset.q), abs(offset.r)), abs(offset.q + offset.r));
}

static inline int hex_distance(const HexGrid *grid, Cell a, Cell b) {
    return hex_length(hex_offset(grid, a, b));
}

static inline int hex_opposite(int side) {
    return (side + HEX_SIDES / 2) % HEX_SIDES;
}

// The clock hour, from 1 to 12, at which a side lies.
static inline int hex_side_hour(const HexGrid *grid, int side) {
    return (2 * side + 12 - grid->layout.flat_topped) % 12 + 1;
}

// The side of `from` that touches `to`, or -1.
int hex_side_toward(const HexGrid *grid, Cell from, Cell to);

// The distance of a centre from the map's left edge, in half columns.
int hex_half_columns(const HexGrid *grid, Cell cell);
Point hex_centre(const HexGrid *grid, Cell cell);
// Where a line `half_columns` from the left edge is drawn.
int32_t hex_x(const HexGrid *grid, int half_columns);
// The bottom right corner of the whole map.
Point hex_extent(const HexGrid *grid);

void hex_write_label(const HexGrid *grid, Cell cell, Text *out);
// NO_CELL, with the reason in `why`, for anything but a hex of this map.
Cell hex_read_label(const HexGrid *grid, const char *label, Text *why);

// A flood that stays within a radius of its start needs only so many slots, however large the map.
#define HEX_SLOTS(radius) ((2 * (radius) + 1) * (2 * (radius) + 1))

static inline int hex_slot(const HexGrid *grid, Cell start, Cell cell, int radius) {
    Axial offset = hex_offset(grid, start, cell);
    return (offset.q + radius) * (2 * radius + 1) + offset.r + radius;
}
