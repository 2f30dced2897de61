// Climbs by simultaneous perturbation (Spall, 1992): two games against `quick` on the same dice,
// with every figure of the style pushed one way and then the other.
#include "school.h"

#include <math.h>
#include <stdlib.h>

enum { SHARED = 3, FIGURES = SHARED + TRAIT_LIMIT, PUSH = 35, BOUND = 300 };

static const double first_step = 0.7;

typedef struct {
    double of[FIGURES];
} Figures;

static Figures figures_in(const Style *style) {
    Figures figures = {{style->boldness, style->haste, style->greed}};
    for (int i = 0; i < TRAIT_LIMIT; i++)
        figures.of[SHARED + i] = style->traits[i];
    return figures;
}

static Style style_from(const Figures *figures, const int *pushes, int way) {
    int whole[FIGURES];
    for (int i = 0; i < FIGURES; i++)
        whole[i] = (int)lround(figures->of[i]) + way * pushes[i];
    Style style = {.boldness = whole[0], .haste = whole[1], .greed = whole[2], .schooled = true};
    for (int i = 0; i < TRAIT_LIMIT; i++)
        style.traits[i] = (int16_t)whole[SHARED + i];
    return style;
}

static double score_in(const Scenario *scenario, int side, const Style *style, int seed) {
    Outset outset = {.scenario = scenario,
                     .schooling = scenario->policy->schooling,
                     .view = scenario->opening,
                     .side = side,
                     .seed = (uint64_t)seed,
                     .depth = scenario->turn_limit};
    Future future = {0};
    if (!playouts_add(&outset, style, style, 0, 1, &future))
        exit(EXIT_FAILURE);
    return (double)future.score / SCORE_LIMIT;
}

// Gives how many of the two games it won.
static int climb(const Scenario *scenario, int role, Figures *figures, int seed, double step) {
    Random random = {(uint64_t)seed};
    int pushes[FIGURES], side = role == 0 ? scenario->attacker : enemy_of(scenario->attacker);
    for (int i = 0; i < FIGURES; i++)
        pushes[i] = random_below(&random, 2) ? PUSH : -PUSH;
    Style more = style_from(figures, pushes, 1), less = style_from(figures, pushes, -1);
    double with_more = score_in(scenario, side, &more, seed),
           with_less = score_in(scenario, side, &less, seed);
    for (int i = 0; i < FIGURES; i++)
        figures->of[i] = fmax(-BOUND, fmin(BOUND, figures->of[i] + step * (with_more - with_less) *
                                                                       pushes[i] / PUSH));
    return (with_more > 0) + (with_less > 0);
}

void school_styles(const Course *course, Schooling *schooling) {
    Figures roles[2] = {figures_in(&schooling->roles[0].style),
                        figures_in(&schooling->roles[1].style)};
    int rounds = course->games / 4, between = rounds / REPORTS, wins[2] = {0};
    for (int round = 0; round < rounds; round++) {
        for (int role = 0; role < 2; role++)
            wins[role] += climb(course->scenarios[round % course->scenario_count], role,
                                &roles[role], course->games + 2 * round + role,
                                first_step * (1.1 - (double)round / rounds));
        if ((round + 1) % between == 0) {
            fprintf(stderr, "won %d%% attacking and %d%% defending\n", 50 * wins[0] / between,
                    50 * wins[1] / between);
            wins[0] = wins[1] = 0;
        }
    }
    for (int role = 0; role < 2; role++)
        schooling->roles[role].style = style_from(&roles[role], (int[FIGURES]){0}, 0);
}
