#include "rules/cards/player/appraisal.h"

#include "rules/cards/player/quick.h"

enum {
    KILL_WORTH = 550, // the rest of a flag is spread over the unit's figures
    PUSH_WORTH = 30,  // for driving it back
    HOLD_WORTH = 520, // for standing on an objective
    GUARD_WORTH = 60, // for keeping the enemy off one
    DAMAGE_WORTH = 850,
    HOLDING_WORTH = 700,
    LEAD_WORTH = 130, // for a general with a unit that he helps
};

struct Appraisal {
    int16_t worth[FOOTING_COUNT][TYPE_COUNT][FIGURE_LIMIT + 1][DICE_APPRAISED + 1];
    int16_t kill[FOOTING_COUNT][TYPE_COUNT][FIGURE_LIMIT + 1][DICE_APPRAISED + 1];
};

static bool destroys(Footing footing, int figures, int hits, int flags) {
    return hits + (footing == HEMMED_IN ? flags : 0) >= figures ||
           (footing == ON_THE_EDGE && flags > 0) || (footing == NEAR_THE_EDGE && flags > 1);
}

static int result_worth(Footing footing, int full, int figures, int hits, int flags) {
    int lost = hits + (footing == HEMMED_IN ? flags : 0);
    if (destroys(footing, figures, hits, flags))
        return KILL_WORTH + (FLAG_WORTH - KILL_WORTH) * figures / full;
    return (FLAG_WORTH - KILL_WORTH) * lost / full + (flags > 0 ? PUSH_WORTH : 0);
}

typedef struct {
    double of[DICE_APPRAISED + 1][DICE_APPRAISED + 1]; // by hits and flags
} Chances;

static Chances roll_one_more(const Setup *setup, int type, const Chances *before) {
    Chances after = {0};
    int sides = 0;
    for (int face = 0; face < FACE_COUNT; face++)
        sides += setup->faces[face];
    for (int face = 0; face < FACE_COUNT && sides > 0; face++)
        for (int hits = 0; hits < DICE_APPRAISED; hits++)
            for (int flags = 0; flags < DICE_APPRAISED; flags++)
                after.of[hits + cards_hits(face, type)][flags + (face == FACE_FLAG)] +=
                    before->of[hits][flags] * setup->faces[face] / sides;
    return after;
}

static int16_t mean_worth(const Chances *chances, Footing footing, int full, int figures) {
    double sum = 0;
    for (int hits = 0; hits <= DICE_APPRAISED; hits++)
        for (int flags = 0; hits + flags <= DICE_APPRAISED; flags++)
            sum += chances->of[hits][flags] * result_worth(footing, full, figures, hits, flags);
    return (int16_t)(sum + 0.25); // off any round value, so that every machine truncates alike
}

static int16_t kill_chance(const Chances *chances, Footing footing, int figures) {
    double sum = 0;
    for (int hits = 0; hits <= DICE_APPRAISED; hits++)
        for (int flags = 0; hits + flags <= DICE_APPRAISED; flags++)
            sum += destroys(footing, figures, hits, flags) ? chances->of[hits][flags] : 0;
    return (int16_t)(sum * FLAG_WORTH + 0.25);
}

const void *cards_prepare(const Scenario *scenario, Arena *arena) {
    const Setup *setup = scenario->setup;
    Appraisal *appraisal = arena_take(arena, 1, sizeof *appraisal);
    for (int type = 0; appraisal && type < TYPE_COUNT; type++) {
        int full = setup->types[type].figures;
        Chances chances = {.of = {{1}}};
        for (int dice = 1; dice <= DICE_APPRAISED; dice++) {
            chances = roll_one_more(setup, type, &chances);
            for (Footing footing = 0; footing < FOOTING_COUNT; footing++)
                for (int figures = 1; figures <= full; figures++) {
                    appraisal->worth[footing][type][figures][dice] =
                        mean_worth(&chances, footing, full, figures);
                    appraisal->kill[footing][type][figures][dice] =
                        kill_chance(&chances, footing, figures);
                }
        }
    }
    return appraisal;
}

static Footing footing_of(const Scenario *scenario, const State *state, int piece) {
    int side = side_of(scenario, piece);
    Cell ways[HEX_SIDES];
    if (cards_is_home(scenario, side, cell_of(state, piece)))
        return ON_THE_EDGE;
    if (cards_ways_back(scenario, state, piece, ways) == 0)
        return HEMMED_IN;
    return cards_is_home(scenario, side, ways[0]) ? NEAR_THE_EDGE : ROOM_BEHIND;
}

// By dice.
static const int16_t *worths_against(const Scenario *scenario, const State *state, int target) {
    return appraisal_of(scenario)->worth[footing_of(scenario, state, target)]
                                        [type_of(scenario, target)][state->pieces[target].figures];
}

Prospects cards_prospects(const Scenario *scenario, const State *state, int target) {
    const Appraisal *appraisal = appraisal_of(scenario);
    Footing footing = footing_of(scenario, state, target);
    int type = type_of(scenario, target), figures = state->pieces[target].figures;
    return (Prospects){footing, appraisal->worth[footing][type][figures],
                       appraisal->kill[footing][type][figures]};
}

int cards_roll_worth(const Scenario *scenario, const State *state, int target, int dice) {
    int side = side_of(scenario, target);
    int worth = worths_against(scenario, state, target)[min(dice, DICE_APPRAISED)];
    Cell at = cell_of(state, target);
    bool on_objective =
        cards_scores(scenario, at, side) || cards_scores(scenario, at, enemy_of(side));
    return on_objective ? worth * 3 / 2 : worth;
}

Attack cards_best_attack(const Scenario *scenario, const State *state, int unit) {
    Attack best = {NO_PIECE, 0};
    if (!cards_may_battle(scenario, state, unit, NULL))
        return best;
    Cell from = cell_of(state, unit);
    int enemy = enemy_of(side_of(scenario, unit)), range = cards_range_of(scenario, unit, from);
    for (int target = 0; target < state->unit_count; target++) {
        if (!is_fielded(scenario, state, target, enemy) ||
            hex_distance(grid_of(scenario), from, cell_of(state, target)) > range)
            continue;
        int dice = cards_aim(scenario, state, unit, target, NULL);
        int worth = dice > 0 ? cards_roll_worth(scenario, state, target, dice) : 0;
        if (worth > best.worth)
            best = (Attack){target, worth};
    }
    return best;
}

// One piece under threat. The dice from each hex beside it are ruled once for each kind of
// attacker.
typedef struct {
    const Scenario *scenario;
    const State *state;
    int piece;
    Cell at;
    uint8_t beside[TYPE_COUNT][2][HEX_SIDES]; // by whether he is led; one more than the dice, or 0
} Exposure;

// Sight is traced only where there are more dice than the worst so far.
static int worse_from(const Exposure *exposed, int enemy, Cell from, int worst) {
    int dice = cards_dice(exposed->scenario, exposed->state, enemy, from, exposed->piece, NULL);
    return dice > worst &&
                   cards_obstacle(exposed->scenario, exposed->state, from, exposed->at) == NO_CELL
               ? dice
               : worst;
}

static bool can_attack_from(const Exposure *exposed, int enemy, Cell from) {
    return ground_at(exposed->scenario, from)->battle_on_entry &&
           cards_has_room(exposed->scenario, exposed->state, enemy, false, from);
}

static int worse_beside(Exposure *exposed, int enemy, int move, int worst) {
    const HexGrid *grid = grid_of(exposed->scenario);
    Cell start = cell_of(exposed->state, enemy);
    uint8_t *known = exposed->beside[type_of(exposed->scenario, enemy)]
                                    [spot_at(exposed->state, start)->general != NO_PIECE];
    for (int side = 0; side < HEX_SIDES; side++) {
        Cell from = grid->neighbours[exposed->at][side];
        if (from == NO_CELL || (known[side] > 0 && known[side] <= worst + 1) ||
            hex_distance(grid, start, from) > move || !can_attack_from(exposed, enemy, from))
            continue;
        if (known[side] == 0)
            known[side] = (uint8_t)(1 + cards_dice(exposed->scenario, exposed->state, enemy, from,
                                                   exposed->piece, NULL));
        worst = max(worst, known[side] - 1);
    }
    return worst;
}

// Paths are not traced: an enemy is taken to get beside the piece if it is near enough, and
// otherwise to come one hex closer. Dice up to `enough` need not be told apart.
static int worst_dice(Exposure *exposed, int enemy, int enough) {
    const HexGrid *grid = grid_of(exposed->scenario);
    const TypeFigures *figures = figures_of(exposed->scenario, enemy);
    Cell start = cell_of(exposed->state, enemy);
    int distance = hex_distance(grid, start, exposed->at),
        move = figures->moves_and_battles ? figures->move : 0;
    if (distance > move + cards_range_of(exposed->scenario, enemy, start))
        return 0;
    if (move > 0 && distance <= move + 1)
        return worse_from(exposed, enemy, start, worse_beside(exposed, enemy, move, enough));
    int worst = enough;
    for (int side = 0; move > 0 && side < HEX_SIDES; side++) {
        Cell from = grid->neighbours[start][side];
        if (from != NO_CELL && hex_distance(grid, from, exposed->at) < distance &&
            can_attack_from(exposed, enemy, from))
            worst = worse_from(exposed, enemy, from, worst);
    }
    return worse_from(exposed, enemy, start, worst);
}

int cards_threat_dice(const Scenario *scenario, const State *state, int enemy, int piece) {
    Exposure exposed = {
        .scenario = scenario, .state = state, .piece = piece, .at = cell_of(state, piece)};
    return min(worst_dice(&exposed, enemy, 0), DICE_APPRAISED);
}

int cards_threat(const Scenario *scenario, const State *state, int enemy, int piece) {
    int dice = cards_threat_dice(scenario, state, enemy, piece);
    return dice > 0 ? worths_against(scenario, state, piece)[dice] : 0;
}

// A card seldom orders every enemy in reach, so only the worst three count, for less and less.
int cards_danger(const Scenario *scenario, const State *state, int piece) {
    if (occupant_of(state, cell_of(state, piece)) != piece)
        return 0;
    Exposure exposed = {
        .scenario = scenario, .state = state, .piece = piece, .at = cell_of(state, piece)};
    int first = 0, second = 0, third = 0;
    EACH_FIELDED(enemy, scenario, state, enemy_of(side_of(scenario, piece))) {
        int dice = min(worst_dice(&exposed, enemy, third), DICE_APPRAISED);
        third = max(third, min(second, dice));
        second = max(second, min(first, dice));
        first = max(first, dice);
    }
    if (first == 0)
        return 0;
    const int16_t *worths = worths_against(scenario, state, piece);
    return (50 * worths[first] + 30 * worths[second] + 15 * worths[third]) / 100;
}

typedef struct {
    int urgency; // what a hex nearer the fight is worth
    int caution; // the percentage of a danger that is heeded
} Temper;

// The attacker grows bolder as time runs out, and the defender can afford to wait.
static Temper temper_of(const Scenario *scenario, const State *state, int side,
                        const Style *style) {
    int late = 60 * state->turn / scenario->turn_limit;
    Temper usual = side == scenario->attacker ? (Temper){85 + late, 72 - late} : (Temper){20, 55};
    return (Temper){
        usual.urgency + style->haste * 2 / 3 + by_trait(style, HURRIES_LATE, 2 * late - 60),
        usual.caution - style->boldness * 2 / 3 - by_trait(style, DARES_LATE, 2 * late - 60)};
}

static int distance_to_go(const Scenario *scenario, const State *state, int unit) {
    Cell at = cell_of(state, unit);
    int side = side_of(scenario, unit),
        enemy = cards_nearest_unit(scenario, state, at, enemy_of(side));
    int distance =
        enemy == NO_PIECE ? 0 : hex_distance(grid_of(scenario), at, cell_of(state, enemy));
    if (!figures_of(scenario, unit)->moves_and_battles)
        return max(distance - figures_of(scenario, unit)->dice.count / 2 - 1, 0);
    int to_go = max(distance - 1, 0);
    for (int i = 0; i < scenario->objective_count; i++) {
        int holder = spot_at(state, scenario->objectives[i].at)->unit;
        if (cards_scores(scenario, scenario->objectives[i].at, side) &&
            (holder == NO_PIECE || holder == unit))
            to_go = min(
                to_go, max(hex_distance(grid_of(scenario), at, scenario->objectives[i].at) - 1, 0));
    }
    return to_go;
}

static int general_standing(const Scenario *scenario, const State *state, int general) {
    Cell at = cell_of(state, general);
    int unit = spot_at(state, at)->unit;
    if (unit != NO_PIECE)
        return (type_of(scenario, unit) == ARTILLERY ? 0 : LEAD_WORTH) -
               12 * distance_to_go(scenario, state, unit) + 10 * state->pieces[unit].figures;
    int friend = cards_nearest_unit(scenario, state, at, side_of(scenario, general));
    int apart =
        friend == NO_PIECE ? 0 : hex_distance(grid_of(scenario), at, cell_of(state, friend));
    return -LEAD_WORTH - 25 * apart - cards_danger(scenario, state, general);
}

int cards_safe_standing(const Scenario *scenario, const State *state, int piece,
                        const Style *style) {
    int schooling = style->schooled ? cards_schooled_standing(scenario, state, piece, style) : 0;
    if (type_of(scenario, piece) == GENERAL)
        return schooling + general_standing(scenario, state, piece);
    Cell at = cell_of(state, piece);
    int side = side_of(scenario, piece);
    Temper temper = temper_of(scenario, state, side, style);
    int fitness = 100 * state->pieces[piece].figures / figures_of(scenario, piece)->figures;
    return schooling +
           leaning(HOLD_WORTH * cards_scores(scenario, at, side) +
                       GUARD_WORTH * cards_scores(scenario, at, enemy_of(side)),
                   style->greed) -
           temper.urgency * fitness * distance_to_go(scenario, state, piece) / 100;
}

int cards_worry(const Scenario *scenario, const State *state, int piece, const Style *style) {
    if (type_of(scenario, piece) == GENERAL)
        return 0;
    int caution = temper_of(scenario, state, side_of(scenario, piece), style).caution +
                  (style->schooled ? cards_schooled_caution(scenario, state, piece, style) : 0);
    return max(0, caution) * cards_danger(scenario, state, piece) / 100;
}

int cards_standing(const Scenario *scenario, const State *state, int piece, const Style *style) {
    return cards_safe_standing(scenario, state, piece, style) -
           cards_worry(scenario, state, piece, style);
}

// Flags and figures, and how far the attacker still has to go in the time that is left.
int cards_evaluate(const Scenario *scenario, const State *state) {
    const Setup *setup = scenario->setup;
    int progress[SIDE_COUNT] = {state->flags[0] * FLAG_WORTH, state->flags[1] * FLAG_WORTH};
    for (int piece = 0; piece < state->unit_count; piece++) {
        int side = side_of(scenario, piece), full = figures_of(scenario, piece)->figures;
        if (!is_fielded_unit(scenario, state, piece, side))
            continue;
        progress[enemy_of(side)] += DAMAGE_WORTH * (full - state->pieces[piece].figures) / full;
        progress[side] += HOLDING_WORTH * cards_scores(scenario, cell_of(state, piece), side);
    }
    int lead[SIDE_COUNT] = {progress[0] - setup->flags_to_win[0] * FLAG_WORTH,
                            progress[1] - setup->flags_to_win[1] * FLAG_WORTH};
    int late =
        -lead[scenario->attacker] - FLAG_WORTH * (scenario->turn_limit - state->turn) * 2 / 3;
    lead[scenario->attacker] -= max(late, 0);
    return (lead[0] - lead[1]) * 2 / 5;
}
