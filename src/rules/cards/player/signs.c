// How a side stands, for `search` to judge the end of a playout by.
#include "rules/cards/player/appraisal.h"
#include "rules/cards/player/quick.h"

enum { FAR_HEXES = 7, CLOSE_HEXES = 2, FIGHTING_HEXES = 3 };

static int hexes_to_nearest(const Scenario *scenario, const State *state, Cell at, int side) {
    int unit = cards_nearest_unit(scenario, state, at, side);
    return unit == NO_PIECE
               ? FAR_HEXES
               : min(FAR_HEXES, hex_distance(grid_of(scenario), at, cell_of(state, unit)));
}

// Gives how far it is from the enemy.
static int read_unit(const Scenario *scenario, const State *state, int unit, int32_t *signs) {
    Cell at = cell_of(state, unit);
    int side = side_of(scenario, unit), figures = state->pieces[unit].figures,
        full = figures_of(scenario, unit)->figures;
    int hexes = hexes_to_nearest(scenario, state, at, enemy_of(side)),
        danger = cards_danger(scenario, state, unit) / 10;
    bool guns = type_of(scenario, unit) == ARTILLERY;
    signs[SIGN_HOLDINGS] += cards_scores(scenario, at, side);
    signs[SIGN_FIGURES_LOST] += full - figures;
    signs[SIGN_LAST_FIGURES] += figures == 1;
    signs[SIGN_TWO_FIGURES] += figures == 2;
    signs[SIGN_DANGER] += danger;
    signs[SIGN_WORST_DANGER] = max(signs[SIGN_WORST_DANGER], danger);
    signs[SIGN_WAY_TO_ENEMY] += guns || figures <= 2 ? 0 : hexes;
    signs[SIGN_CLOSE] += hexes <= CLOSE_HEXES;
    signs[SIGN_GUNS_IN_RANGE] += guns ? max(0, cards_range_of(scenario, unit, at) + 1 - hexes) : 0;
    signs[SIGN_COVER] += hexes <= FIGHTING_HEXES ? ground_at(scenario, at)->cover : 0;
    signs[SIGN_ON_THE_EDGE] += cards_is_home(scenario, side, at);
    signs[SIGN_LED] += !guns && cards_general_with(scenario, state, unit) != NO_PIECE ? figures : 0;
    signs[SIGN_WEAK_IN_REACH] += figures == 1 ? FAR_HEXES - hexes : 0;
    return hexes;
}

static void read_hand(const Scenario *scenario, const State *state, int side,
                      const int fighting[SECTION_COUNT], int32_t *signs) {
    for (int card = 0; card < ONE_IN_EACH; card++) {
        int pieces = min(scenario->setup->cards[card].pieces, 5);
        signs[SIGN_ORDERS_IN_HAND] += state->hands[side][card] * pieces;
        signs[SIGN_USEFUL_ORDERS] +=
            state->hands[side][card] * min(pieces, fighting[card % SECTION_COUNT]);
    }
    for (int card = ONE_IN_EACH; card < CARD_COUNT; card++)
        signs[SIGN_SPECIALS + card - ONE_IN_EACH] = state->hands[side][card];
}

void cards_read_signs(const Scenario *scenario, const State *state, int side, Signs *signs) {
    const Setup *setup = scenario->setup;
    int fighting[SECTION_COUNT] = {0}, wanted = setup->flags_to_win[side] - state->flags[side];
    for (int unit = 0; unit < state->unit_count; unit++)
        if (is_fielded_unit(scenario, state, unit, side) &&
            read_unit(scenario, state, unit, signs->of) <= FIGHTING_HEXES)
            for (int section = 0; section < SECTION_COUNT; section++)
                fighting[section] += setup->sections[cell_of(state, unit)][side] >> section & 1;
    for (int i = 0; i < scenario->objective_count; i++)
        if (cards_scores(scenario, scenario->objectives[i].at, side))
            signs->of[SIGN_WAY_TO_OBJECTIVES] +=
                hexes_to_nearest(scenario, state, scenario->objectives[i].at, side);
    signs->of[SIGN_PRESENT] = 1;
    signs->of[SIGN_FLAGS_WANTED] = wanted;
    signs->of[SIGN_NEARLY_WON] = max(0, 3 - wanted + signs->of[SIGN_HOLDINGS]);
    read_hand(scenario, state, side, fighting, signs->of);
}
