// What a schooled style weighs, beyond what `quick` does.
#include "rules/cards/player/appraisal.h"
#include "rules/cards/player/quick.h"

enum { NEARLY_WON = 2, OUT_OF_REACH = 6 };

static int flags_wanted(const Scenario *scenario, const State *view, int side) {
    return scenario->setup->flags_to_win[side] - view->flags[side];
}

static int units_beside(const Scenario *scenario, const State *view, Cell at, int side) {
    int count = 0;
    for (int way = 0; way < HEX_SIDES; way++) {
        Cell cell = grid_of(scenario)->neighbours[at][way];
        int unit = cell == NO_CELL ? NO_PIECE : spot_at(view, cell)->unit;
        count += unit != NO_PIECE && side_of(scenario, unit) == side;
    }
    return count;
}

static int worth_of_ground(const Scenario *scenario, const State *view, int unit,
                           const Style *style) {
    Cell at = cell_of(view, unit), ways[HEX_SIDES];
    int side = side_of(scenario, unit), sections = scenario->setup->sections[at][side];
    return by_trait(style, TAKES_COVER, 60 * ground_at(scenario, at)->cover) -
           by_trait(style, SHUNS_HINDRANCE, 60 * ground_at(scenario, at)->hindrance) +
           by_trait(style, KEEPS_COMPANY, 30 * units_beside(scenario, view, at, side)) +
           by_trait(style, STRADDLES, sections & (sections - 1) ? 60 : 0) +
           (cards_is_home(scenario, side, at)
                ? -by_trait(style, SHUNS_EDGE, 100)
                : by_trait(style, KEEPS_A_WAY_BACK,
                           40 * cards_ways_back(scenario, view, unit, ways)));
}

static int worth_of_objectives(const Scenario *scenario, const State *view, int unit,
                               const Style *style) {
    Cell at = cell_of(view, unit);
    int side = side_of(scenario, unit), nearest = 2 * OUT_OF_REACH;
    for (int i = 0; i < scenario->objective_count; i++)
        nearest = min(nearest, hex_distance(grid_of(scenario), at, scenario->objectives[i].at));
    return by_trait(style, GUARDS, 200 * cards_scores(scenario, at, enemy_of(side))) -
           by_trait(style, NEARS_OBJECTIVES, 40 * nearest) +
           by_trait(style, HOLDS_TO_WIN,
                    100 * cards_scores(scenario, at, side) * view->flags[side]);
}

static int worth_of_range(const Scenario *scenario, const State *view, int unit,
                          const Style *style) {
    Cell at = cell_of(view, unit);
    int enemy = cards_nearest_unit(scenario, view, at, enemy_of(side_of(scenario, unit))),
        figures = view->pieces[unit].figures;
    int hexes = enemy == NO_PIECE ? OUT_OF_REACH
                                  : hex_distance(grid_of(scenario), at, cell_of(view, enemy));
    int worth = figures == 1 ? by_trait(style, WEAK_RETIRE, 80 * min(hexes, OUT_OF_REACH))
                : figures == figures_of(scenario, unit)->figures
                    ? -by_trait(style, FULL_CLOSE, 50 * hexes)
                    : 0;
    if (type_of(scenario, unit) != INFANTRY)
        return worth - by_trait(style,
                                type_of(scenario, unit) == CAVALRY ? HORSE_CLOSES : GUNS_CLOSE,
                                60 * hexes);
    return worth + (hexes <= RANGES_TOLD ? by_trait(style, ONE_HEX_OFF + hexes - 1, 70) : 0);
}

int cards_schooled_standing(const Scenario *scenario, const State *view, int piece,
                            const Style *style) {
    if (type_of(scenario, piece) == GENERAL) {
        int unit = spot_at(view, cell_of(view, piece))->unit;
        return unit == NO_PIECE
                   ? 0
                   : by_trait(style, LEADS, 130) +
                         by_trait(style, LEADS_THE_STRONG, 50 * view->pieces[unit].figures);
    }
    return worth_of_ground(scenario, view, piece, style) +
           worth_of_objectives(scenario, view, piece, style) +
           worth_of_range(scenario, view, piece, style);
}

int cards_schooled_caution(const Scenario *scenario, const State *view, int unit,
                           const Style *style) {
    int figures = view->pieces[unit].figures;
    return (figures <= 2
                ? by_trait(style, figures == 1 ? SPARES_LAST_FIGURE : SPARES_TWO_FIGURES, 60)
                : 0) +
           (flags_wanted(scenario, view, enemy_of(side_of(scenario, unit))) <= NEARLY_WON
                ? by_trait(style, FEARS_DEFEAT, 60)
                : 0);
}

int cards_schooled_attack(const Scenario *scenario, const State *view, int target, int worth,
                          const Style *style) {
    int side = enemy_of(side_of(scenario, target)), helpers = 0;
    for (int unit = 0; unit < view->unit_count; unit++)
        helpers += is_fielded_unit(scenario, view, unit, side) &&
                   hex_distance(grid_of(scenario), cell_of(view, unit), cell_of(view, target)) <= 2;
    return by_trait(style, ATTACKS, worth / 2) +
           by_trait(style, FINISHES_OFF, worth * worth / FLAG_WORTH) +
           by_trait(style, GANGS_UP, worth * helpers / 5) +
           (flags_wanted(scenario, view, side) <= NEARLY_WON
                ? by_trait(style, GOES_FOR_THE_WIN, worth)
                : 0);
}

int cards_schooled_card(const Scenario *scenario, const State *view, int card, int worth,
                        const Style *style) {
    if (card >= ONE_IN_EACH)
        return (card >= RALLY ? by_trait(style, PICKS, worth) : 0) -
               by_trait(style, SAVES_SPECIALS, 150);
    int alike = 0;
    for (int other = card % SECTION_COUNT; other < ONE_IN_EACH; other += SECTION_COUNT)
        alike += view->hands[view->active][other];
    return by_trait(style, KEEPS_SECTIONS, 70 * alike) -
           by_trait(style, SAVES_ORDERS, 50 * min(scenario->setup->cards[card].pieces, 6));
}
