// Checks the integer geometry against plain trigonometry, for every pair of hexes.
#include "support/harness.h"

#include "rules/cards/cards.h"

#include <math.h>

typedef struct {
    double x, y;
} Position;

// From the layout's description alone, with neighbours 1 apart.
static Position centre(const HexLayout *layout, int column, int row) {
    int line = layout->flat_topped ? column : row;
    double along =
        (layout->flat_topped ? row : column) + (abs(line) % 2 != layout->odd_shifted) / 2.0;
    double across = line * sqrt(3) / 2;
    return layout->flat_topped ? (Position){across, along} : (Position){along, across};
}

static Position centre_of(const HexGrid *grid, Cell cell) {
    return centre(&grid->layout, hex_column(grid, cell), hex_row(grid, cell));
}

typedef struct {
    double enters, leaves;
} Passage;

// Clips the segment, moved aside by `nudge`, to the points within half a hex of the centre in each
// of the six directions.
static Passage clip(const HexLayout *layout, Position a, Position b, double nudge, Position hex) {
    Passage inside = {0, 1};
    Position run = {b.x - a.x, b.y - a.y};
    Position from = {a.x - hex.x - run.y * nudge, a.y - hex.y + run.x * nudge};
    for (int side = 0; side < 6; side++) {
        double angle = (60 * side + 30 * layout->flat_topped) * M_PI / 180;
        double room = 0.5 - from.x * cos(angle) - from.y * sin(angle);
        double speed = run.x * cos(angle) + run.y * sin(angle);
        if (fabs(speed) < 1e-9)
            inside.leaves = room < 0 ? 0 : inside.leaves;
        else if (speed > 0)
            inside.leaves = fmin(inside.leaves, room / speed);
        else
            inside.enters = fmax(inside.enters, room / speed);
    }
    return inside;
}

static bool is_obstacle(const Scenario *scenario, Cell cell) {
    return ground_at(scenario, cell)->blocks_sight ||
           occupant_of(scenario->opening, cell) != NO_PIECE;
}

// Blocked if, for some stretch, there is an obstacle both just left and just right of the line.
static bool is_blocked(const Scenario *scenario, Cell from, Cell to, int *along_hexsides) {
    const HexGrid *grid = grid_of(scenario);
    Position a = centre_of(grid, from), b = centre_of(grid, to);
    Passage passages[2][2 * SIGHT_LIMIT];
    Cell cells[2][2 * SIGHT_LIMIT];
    int counts[2] = {0};
    for (Cell cell = 0; cell < grid->cell_count; cell++)
        for (int side = 0; side < 2 && cell != from && cell != to && is_obstacle(scenario, cell);
             side++) {
            Passage inside = clip(&grid->layout, a, b, side ? 1e-7 : -1e-7, centre_of(grid, cell));
            if (inside.leaves - inside.enters < 1e-4)
                continue;
            passages[side][counts[side]] = inside;
            cells[side][counts[side]++] = cell;
        }
    bool blocked = false;
    for (int i = 0; i < counts[0]; i++)
        for (int j = 0; j < counts[1]; j++) {
            bool overlap = fmin(passages[0][i].leaves, passages[1][j].leaves) -
                               fmax(passages[0][i].enters, passages[1][j].enters) >
                           1e-4;
            *along_hexsides += overlap && cells[0][i] != cells[1][j];
            blocked |= overlap;
        }
    return blocked;
}

static void compare_sight(const Scenario *scenario) {
    const HexGrid *grid = grid_of(scenario);
    int along_hexsides = 0, clear = 0;
    for (Cell from = 0; from < grid->cell_count; from++)
        for (Cell to = 0; to < grid->cell_count; to++) {
            if (from == to || !hex_exists(grid, from) || !hex_exists(grid, to) ||
                hex_distance(grid, from, to) > SIGHT_LIMIT)
                continue;
            bool blocked = is_blocked(scenario, from, to, &along_hexsides);
            if (blocked != (cards_obstacle(scenario, scenario->opening, from, to) != NO_CELL))
                fail_msg("%s: sight differs from hex %d to hex %d", scenario->name, from, to);
            clear += !blocked;
        }
    assert_true(along_hexsides > 0 && clear > 0);
}

static const char *const layouts[] = {"hexes: pointed", "shifted: odd, trimmed: no", "hexes: flat",
                                      "hexes: flat, shifted: odd, trimmed: no"};

// One hex in `rarity` is woods.
static Scenario *scatter_woods(const char *layout, int rarity, const char *settings) {
    Text yaml = {0};
    Random random = {(uint64_t)rarity};
    text_format(&yaml,
                "{rules: cards, sides: [a, b], settings: {%s}, units: [{id: u, side: a, type: "
                "infantry, at: A1}], map: {%s, terrain: {woods: [",
                settings, layout);
    for (int column = 0; column < 12; column++)
        for (int row = 1; row <= 8; row++)
            if (random_below(&random, rarity) == 0)
                text_format(&yaml, "%c%d,", 'A' + column, row);
    text_add(&yaml, "]}}}");
    Scenario *scenario = load(text_of(&yaml), NULL);
    text_free(&yaml);
    return scenario;
}

TEST(sight_agrees_on_every_layout) {
    for (int i = 0; i < COUNT_OF(layouts); i++)
        for (int rarity = 3; rarity <= 7; rarity += 2) {
            Scenario *scenario = scatter_woods(layouts[i], rarity, "");
            compare_sight(scenario);
            scenario_free(scenario);
        }
}

TEST(sight_agrees_on_a_bundled_map) {
    Scenario *scenario = load_bundled("first-bull-run", NULL);
    compare_sight(scenario);
    scenario_free(scenario);
}

static void compare_arcs(const Scenario *scenario, State *state, Cell at, Cell from, int arc) {
    Position a = centre_of(grid_of(scenario), at), b = centre_of(grid_of(scenario), from);
    double degrees = atan2(b.x - a.x, a.y - b.y) * 180 / M_PI;
    assert_int_equal(cards_hour_toward(scenario, at, from),
                     ((int)lround(degrees / 30) + 23) % 12 + 1);
    cards_put(scenario, state, 0, at);
    for (int hour = 1; hour <= 12; hour++) {
        state->pieces[0].facing = (uint8_t)hour;
        bool outside = fabs(remainder(degrees - 30 * hour, 360)) > arc + 1e-6;
        assert_int_equal(cards_is_flank(scenario, state, 0, from), outside);
    }
}

TEST(arcs_and_nearest_hours_agree) {
    const char *const settings[] = {"front-arc: 30", "front-arc: 60", "front-arc: 90"};
    for (int i = 0; i < COUNT_OF(layouts) * COUNT_OF(settings); i++) {
        Scenario *scenario = scatter_woods(layouts[i / 3], 9, settings[i % 3]);
        const HexGrid *grid = grid_of(scenario);
        State *state = state_clone(scenario, scenario->opening);
        for (Cell at = 0; at < grid->cell_count; at++)
            for (Cell from = 0; from < grid->cell_count; from++)
                if (at != from && hex_exists(grid, at) && hex_exists(grid, from))
                    compare_arcs(scenario, state, at, from, 30 * (i % 3 + 1));
        free(state);
        scenario_free(scenario);
    }
}

TEST(neighbours_are_the_hexes_one_apart) {
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        Scenario *scenario = scatter_woods(layouts[i], 9, "");
        const HexGrid *grid = grid_of(scenario);
        for (Cell from = 0; from < grid->cell_count; from++)
            for (Cell to = 0; to < grid->cell_count && hex_exists(grid, from); to++) {
                Position a = centre_of(grid, from), b = centre_of(grid, to);
                Point p = hex_centre(grid, from), q = hex_centre(grid, to);
                bool touch = hex_exists(grid, to) && fabs(hypot(a.x - b.x, a.y - b.y) - 1) < 1e-6;
                assert_int_equal(hex_side_toward(grid, from, to) >= 0, touch);
                assert_true(
                    hypot((q.x - p.x) - 1000 * (b.x - a.x), (q.y - p.y) - 1000 * (b.y - a.y)) < 2);
            }
        scenario_free(scenario);
    }
}

TEST(e5_touches_the_hexes_that_the_manual_says) {
    Arena arena = {0};
    HexGrid grid;
    Text text = {0};
    hex_grid_make(&grid, (HexLayout){.columns = 13, .rows = 9}, &arena);
    Cell e5 = hex_read_label(&grid, "e5", &text);
    for (int side = 0; side < HEX_SIDES; side++) {
        text_format(&text, " %d:", hex_side_hour(&grid, side));
        hex_write_label(&grid, grid.neighbours[e5][side], &text);
    }
    assert_string_equal(text_of(&text), " 1:E4 3:F5 5:E6 7:D6 9:D5 11:D4");
    text_free(&text);
    arena_free(&arena);
}

TEST(labels_read_back_on_the_largest_maps) {
    for (int digits = 0; digits < 2; digits++) {
        Arena arena = {0};
        HexGrid grid;
        Text text = {0};
        hex_grid_make(&grid, (HexLayout){.columns = 200, .rows = 200, .digit_labels = digits},
                      &arena);
        for (Cell cell = 0; cell < grid.cell_count; cell++) {
            text_clear(&text);
            hex_write_label(&grid, cell, &text);
            assert_int_equal(hex_read_label(&grid, text_of(&text), &text), cell);
        }
        text_free(&text);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_agrees_on_every_layout),
        cmocka_unit_test(sight_agrees_on_a_bundled_map),
        cmocka_unit_test(arcs_and_nearest_hours_agree),
        cmocka_unit_test(neighbours_are_the_hexes_one_apart),
        cmocka_unit_test(e5_touches_the_hexes_that_the_manual_says),
        cmocka_unit_test(labels_read_back_on_the_largest_maps),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
