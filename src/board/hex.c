#include "board/hex.h"

#include "base/words.h"

#include <string.h>

// Opposite sides are POINT_SCALE apart. These are the distances between staggered lines of
// hexes, and from a centre to a corner.
enum { LINE_PITCH = 866, CORNER_RADIUS = 577, LETTERS = 26 };

const Axial hex_steps[HEX_SIDES] = {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}};

static bool is_shifted(const HexLayout *layout, int line) {
    return (line & 1) != layout->odd_shifted;
}

// How many hexes the staggered lines up to this one have slanted from the first.
static int slant(const HexLayout *layout, int line) {
    return (line + layout->odd_shifted) / 2;
}

// A flat-topped grid is an upward-pointing one turned back by an hour.
static Axial axial_of(const HexLayout *layout, int column, int row) {
    if (!layout->flat_topped)
        return (Axial){column - slant(layout, row), row};
    int down = row - slant(layout, column);
    return (Axial){-down, column + down};
}

Cell hex_cell(const HexGrid *grid, int column, int row) {
    const HexLayout *layout = &grid->layout;
    bool flat = layout->flat_topped;
    bool shorter = layout->trimmed && is_shifted(layout, flat ? column : row);
    if (column < 0 || row < 0 || column >= layout->columns - (shorter && !flat) ||
        row >= layout->rows - (shorter && flat))
        return NO_CELL;
    return row * layout->columns + column;
}

static bool make_box(HexGrid *grid, Arena *arena) {
    Axial low = grid->axials[0], high = low;
    for (const Axial *at = grid->axials; at < grid->axials + grid->cell_count; at++) {
        low = (Axial){min(low.q, at->q), min(low.r, at->r)};
        high = (Axial){max(high.q, at->q), max(high.r, at->r)};
    }
    grid->lowest = low;
    grid->span = (Axial){high.q - low.q + 1, high.r - low.r + 1};
    int size = grid->span.q * grid->span.r;
    grid->boxed = arena_take(arena, (size_t)size, sizeof *grid->boxed);
    for (int i = 0; grid->boxed && i < size; i++)
        grid->boxed[i] = NO_CELL;
    for (Cell cell = 0; grid->boxed && cell < grid->cell_count; cell++)
        if (hex_exists(grid, cell))
            grid->boxed[(grid->axials[cell].q - low.q) * grid->span.r + grid->axials[cell].r -
                        low.r] = cell;
    return grid->boxed != NULL;
}

bool hex_grid_make(HexGrid *grid, HexLayout layout, Arena *arena) {
    grid->layout = layout;
    grid->cell_count = layout.columns * layout.rows;
    grid->axials = arena_take(arena, (size_t)grid->cell_count, sizeof *grid->axials);
    grid->neighbours = arena_take(arena, (size_t)grid->cell_count, sizeof *grid->neighbours);
    if (!grid->axials || !grid->neighbours)
        return false;
    for (Cell cell = 0; cell < grid->cell_count; cell++)
        grid->axials[cell] = axial_of(&layout, hex_column(grid, cell), hex_row(grid, cell));
    if (!make_box(grid, arena))
        return false;
    for (Cell cell = 0; cell < grid->cell_count; cell++)
        for (int side = 0; side < HEX_SIDES; side++)
            grid->neighbours[cell][side] = hex_moved(grid, cell, hex_steps[side]);
    return true;
}

int hex_side_toward(const HexGrid *grid, Cell from, Cell to) {
    for (int side = 0; side < HEX_SIDES; side++)
        if (grid->neighbours[from][side] == to)
            return side;
    return -1;
}

int hex_half_columns(const HexGrid *grid, Cell cell) {
    bool shifted = !grid->layout.flat_topped && is_shifted(&grid->layout, hex_row(grid, cell));
    return 2 * hex_column(grid, cell) + 1 + shifted;
}

int32_t hex_x(const HexGrid *grid, int half_columns) {
    if (grid->layout.flat_topped)
        return CORNER_RADIUS + (half_columns - 1) * LINE_PITCH / 2;
    return half_columns * POINT_SCALE / 2;
}

Point hex_centre(const HexGrid *grid, Cell cell) {
    int32_t x = hex_x(grid, hex_half_columns(grid, cell));
    int row = hex_row(grid, cell);
    if (!grid->layout.flat_topped)
        return (Point){x, CORNER_RADIUS + row * LINE_PITCH};
    int half_rows = 2 * row + 1 + is_shifted(&grid->layout, hex_column(grid, cell));
    return (Point){x, half_rows * POINT_SCALE / 2};
}

Point hex_extent(const HexGrid *grid) {
    const HexLayout *layout = &grid->layout;
    bool flat = layout->flat_topped;
    int along = (flat ? layout->rows : layout->columns) * POINT_SCALE +
                (layout->trimmed ? 0 : POINT_SCALE / 2);
    int across = ((flat ? layout->columns : layout->rows) - 1) * LINE_PITCH + 2 * CORNER_RADIUS;
    return flat ? (Point){across, along} : (Point){along, across};
}

static int label_digits(const HexLayout *layout) {
    return max(layout->columns, layout->rows) > 99 ? 3 : 2;
}

void hex_write_label(const HexGrid *grid, Cell cell, Text *out) {
    int column = hex_column(grid, cell), row = hex_row(grid, cell);
    int digits = label_digits(&grid->layout);
    if (grid->layout.digit_labels)
        text_format(out, "%0*d%0*d", digits, column + 1, digits, row + 1);
    else if (column < LETTERS)
        text_format(out, "%c%d", 'A' + column, row + 1);
    else
        text_format(out, "%c%c%d", 'A' + column / LETTERS - 1, 'A' + column % LETTERS, row + 1);
}

static bool split_label(const HexLayout *layout, const char *label, int *column, int *row) {
    size_t letters = 0;
    for (*column = 0; letters < 2 && (label[letters] | 32) >= 'a' && (label[letters] | 32) <= 'z';)
        *column = *column * LETTERS + (label[letters++] | 32) - 'a' + 1;
    const char *digits = label + letters;
    if ((letters == 0) != layout->digit_labels || digits[strspn(digits, "0123456789")] != '\0' ||
        !word_number(digits, row))
        return false;
    if (layout->digit_labels) {
        int base = label_digits(layout) == 3 ? 1000 : 100;
        *column = *row / base;
        *row %= base;
    }
    return true;
}

Cell hex_read_label(const HexGrid *grid, const char *label, Text *why) {
    int column = 0, row = 0;
    bool readable = split_label(&grid->layout, label, &column, &row);
    Cell cell = readable ? hex_cell(grid, column - 1, row - 1) : NO_CELL;
    if (cell != NO_CELL)
        return cell;
    text_format(why, readable ? "%s is off the map" : "\"%s\" is not a hex", label);
    text_add(why, "; the hexes run from ");
    hex_write_label(grid, 0, why);
    text_add(why, " to ");
    Cell last = grid->cell_count - 1;
    hex_write_label(grid, hex_exists(grid, last) ? last : last - 1, why);
    if (readable && grid->layout.trimmed)
        text_format(why, ", and every other %s is one hex shorter",
                    grid->layout.flat_topped ? "column" : "row");
    return NO_CELL;
}
