// A turn plays out alike however the table is turned or mirrored.
#include "engine/grammar.h"
#include "rules/brigades/brigades.h"
#include "support/harness.h"

#include <math.h>

enum { SIZE = 100, FIGURE_LIMIT = 7, PATCH_LIMIT = 3, CORNER_LIMIT = 4, SCATTERS = 150 };

// Ids before `d` are Confederate. `more` is the rest of its entry.
typedef struct {
    const char *id, *more;
    double x, y, facing;
} Figure;

typedef struct {
    const char *kind;
    int count;
    double corners[CORNER_LIMIT][2];
} Patch;

// Places are from the middle of the table.
typedef struct {
    Figure figures[FIGURE_LIMIT];
    Patch patches[PATCH_LIMIT];
    const char *commands[FIGURE_LIMIT];
    uint64_t seed;
} Layout;

typedef struct {
    double turn, hand;
} Placing;

static const Placing placings[] = {{0, -1}, {90, 1}, {180, 1}, {270, -1}, {33, 1}, {211.5, -1}};

static void add_place(Text *yaml, Placing placing, double x, double y) {
    double sine = sin(placing.turn * M_PI / 180), cosine = cos(placing.turn * M_PI / 180);
    text_format(yaml, "[%.5f, %.5f],", SIZE / 2.0 + placing.hand * x * cosine + y * sine,
                SIZE / 2.0 - placing.hand * x * sine + y * cosine);
}

static void write_scenario(const Layout *layout, Placing placing, Text *yaml) {
    text_add(yaml, "{rules: brigades, sides: [confederate, union], units: [");
    for (const Figure *one = layout->figures; one < layout->figures + FIGURE_LIMIT && one->id;
         one++) {
        text_format(yaml, "{id: %s, side: %s, %s, facing: %.2f, at: ", one->id,
                    one->id[0] < 'd' ? "confederate" : "union", one->more,
                    fmod(360 + placing.hand * one->facing + placing.turn, 360));
        add_place(yaml, placing, one->x, one->y);
        text_add(yaml, "},");
    }
    text_format(yaml, "], map: {width: %d, depth: %d, ground: [", SIZE, SIZE);
    for (const Patch *one = layout->patches; one < layout->patches + PATCH_LIMIT && one->kind;
         one++) {
        text_format(yaml, "{kind: %s, points: [", one->kind);
        for (int i = 0; i < one->count; i++)
            add_place(yaml, placing, one->corners[i][0], one->corners[i][1]);
        text_add(yaml, "]},");
    }
    text_add(yaml, "]}}");
}

static void try_command(const Scenario *scenario, State *state, const char *text) {
    Action action;
    ActionList steps = {.items = &action, .capacity = 1};
    Text why = {0};
    if (action_parse(scenario, state, text, &steps, &why) &&
        state_check(scenario, state, action, NULL))
        state_apply(scenario, state, action, NULL);
    text_free(&why);
}

// The Confederates' turn, with the same dice and choices in each placing.
static void play_turn(const Scenario *scenario, State *state, const Layout *layout) {
    Random random = {layout->seed};
    while (step_of(state) == STEP_MANOEUVRE)
        try_command(scenario, state, "roll 10");
    for (const char *const *command = layout->commands; *command; command++) {
        try_command(scenario, state, *command);
        try_command(scenario, state, "pursue");
    }
    while (state->active == SIDE_FIRST && step_of(state) != STEP_OVER) {
        Action roll = action_of(ACT_ROLL, random_below(&random, DIE_FACES), 0);
        if (state_to_move(scenario, state) == ACTOR_DICE)
            state_apply(scenario, state, roll, NULL);
        for (const char *const *choice = WORDS("fire", "lend 1", "break-through e", "go-on", "end");
             *choice && state->active == SIDE_FIRST; choice++)
            try_command(scenario, state, *choice);
    }
}

// How the turn leaves the units, or NULL if the layout is no legal one.
static State *outcome_of(const Layout *layout, Placing placing) {
    Text yaml = {0};
    Diagnostics diagnostics = {0};
    write_scenario(layout, placing, &yaml);
    Scenario *scenario = scenario_parse(yaml.chars, yaml.length, &(Overrides){0}, &diagnostics);
    State *state = scenario ? state_clone(scenario, scenario->opening) : NULL;
    if (state) {
        play_turn(scenario, state, layout);
        assert_null(brigades_check_invariants(scenario, state));
    }
    text_free(&yaml);
    diagnostics_free(&diagnostics);
    scenario_free(scenario);
    return state;
}

static bool is_image(const Unit *unit, const Unit *image, Placing placing) {
    Vec middle = {SIZE * INCH / 2, SIZE * INCH / 2};
    Vec seen = seen_from(middle, heading_of((int)(placing.turn * DEGREE)), image->shape.at);
    seen.x *= (int)placing.hand;
    return unit->stands == image->stands && unit->marks == image->marks &&
           unit->refused == image->refused * (int)placing.hand &&
           (unit->stands == 0 || distance_between(offset_to(middle, unit->shape.at), seen) < TOUCH);
}

// False if the layout is no legal one.
static bool plays_alike(const Layout *layout) {
    State *first = outcome_of(layout, (Placing){0, 1});
    for (int i = 0; first && i < COUNT_OF(placings); i++) {
        State *other = outcome_of(layout, placings[i]);
        assert_non_null(other);
        EACH_UNIT(unit, first)
            if (!is_image(&first->units[unit], &other->units[unit], placings[i]))
                fail_msg("%s differs with seed %d in placing %d", layout->figures[unit].id,
                         (int)layout->seed, i);
        free(other);
    }
    free(first);
    return first != NULL;
}

static void assert_plays_alike(Layout layout) {
    for (layout.seed = 1; layout.seed <= 8; layout.seed++)
        assert_true(plays_alike(&layout));
}

#define FOOT(stands) "type: infantry, stands: " #stands
#define BLOCK(kind, left, near, right, far)                                                        \
    {                                                                                              \
        kind, 4, {                                                                                 \
            {left, near}, {right, near}, {right, far}, {                                           \
                left, far                                                                          \
            }                                                                                      \
        }                                                                                          \
    }

TEST(fire_along_the_edge_of_a_wood_or_a_hill) {
    for (int i = 0; i < 2; i++)
        assert_plays_alike(
            (Layout){{{"a", "type: artillery", 0, -10, 0}, {"d", FOOT(1), 0, 2, 180}},
                     .patches = {BLOCK(WORDS("woods", "hill")[i], 0, -7, 5, -1)}});
}

TEST(a_move_along_the_edge_of_a_wood_or_up_to_a_wall) {
    assert_plays_alike((Layout){{{"a", FOOT(4), 0, -10, 0}, {"d", FOOT(1), 30, 30, 180}},
                                {BLOCK("woods", 0, -7, 5, -1)},
                                .commands = {"advance a 12"}});
    assert_plays_alike((Layout){{{"a", FOOT(4), 0, -10, 0}, {"d", FOOT(1), 30, 30, 180}},
                                {{"wall", 2, {{-5, -7}, {0, -7}}}, BLOCK("rough", -5, -7, 5, -6)},
                                .commands = {"advance a 3", "advance a 12"}});
}

TEST(a_retreat_that_could_swerve_as_far_either_way) {
    assert_plays_alike((Layout){{{"a", FOOT(8), 0, 0, 0},
                                 {"b", FOOT(1), 0, 3.5, 0},
                                 {"d", FOOT(2), 0, 0, 180},
                                 {"e", FOOT(2), 30, 30, 180}},
                                .commands = {"charge a d"}});
}

// On a half-inch grid, where edges and limits often meet exactly.
static double on_grid(Random *random, int low, int high) {
    return low + random_below(random, 2 * (high - low) + 1) / 2.0;
}

static Layout scattered(uint64_t seed) {
    static const char *const kinds[] = {FOOT(3), FOOT(5), FOOT(5) ", formation: supported-line",
                                        "type: artillery", "type: artillery, limbered: yes"};
    Random random = {seed};
    Layout layout = {{{"a", FOOT(6), 0.25, -4, 0},
                      {"b", FOOT(4), on_grid(&random, -7, 7), -6, 0},
                      {"d", FOOT(4), on_grid(&random, -2, 2), 0, 180}},
                     .commands = {"charge a d", "support b a", "charge b e", "advance b 5"},
                     .seed = seed};
    for (int i = 0; i < 3; i++)
        layout.figures[3 + i] =
            (Figure){WORDS("e", "f", "g")[i], kinds[random_below(&random, COUNT_OF(kinds))],
                     on_grid(&random, -7, 7), on_grid(&random, 0, 2 * i), 180};
    double x = on_grid(&random, -6, 2), y = on_grid(&random, -5, 1);
    layout.patches[0] = (Patch)BLOCK(WORDS("woods", "hill")[seed % 2], x, y, x + 4, y + 3);
    y = on_grid(&random, -2, 1);
    layout.patches[1] =
        (Patch){"wall", 2, {{on_grid(&random, -6, 0), y}, {on_grid(&random, 1, 6), y}}};
    return layout;
}

// A wheel can leave a charger pressed a hair into its target, and it still has its way back.
TEST(a_check_after_a_wheel_into_contact) {
    Layout layout = scattered(865);
    assert_true(plays_alike(&layout));
}

TEST(scattered_charges_among_woods_hills_and_walls) {
    int played = 0;
    for (uint64_t seed = 0; seed < SCATTERS; seed++) {
        Layout layout = scattered(seed);
        played += plays_alike(&layout);
    }
    assert_true(played > SCATTERS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_along_the_edge_of_a_wood_or_a_hill),
        cmocka_unit_test(a_move_along_the_edge_of_a_wood_or_up_to_a_wall),
        cmocka_unit_test(a_retreat_that_could_swerve_as_far_either_way),
        cmocka_unit_test(a_check_after_a_wheel_into_contact),
        cmocka_unit_test(scattered_charges_among_woods_hills_and_walls),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
