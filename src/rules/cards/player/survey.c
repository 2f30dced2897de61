#include "rules/cards/player/survey.h"

#include "rules/cards/player/appraisal.h"

#include <string.h>

enum { ONE = INPUT_ONE, FAR_HEXES = 8, TOLD = 3, WORTH_A_STEP = 8 };

// The greatest few of some figures, in order, and the sum of all.
typedef struct {
    int of[TOLD], sum;
} Best;

typedef struct {
    Prospects prospects;
    int due;      // dice that are still to be rolled at it in this turn
    int survival; // in thousandths, after those
    int orders;   // cards in hand that apply to it; the enemy's are unknown
    int nearest, friends;
    Best dice, danger; // of the attacks that it may suffer
    int ordered_danger, own_dice, own_worth;
} Outlook;

typedef struct {
    const Scenario *scenario;
    const State *state;
    int side, next; // that it is for, and that plays the next card
    int counts[SIDE_COUNT], pieces[SIDE_COUNT][NET_PIECES];
    int wanted[SIDE_COUNT];
    Outlook of[NET_PIECES];
} Survey;

static void rank(Best *best, int figure) {
    best->of[2] = max(best->of[2], min(best->of[1], figure));
    best->of[1] = max(best->of[1], min(best->of[0], figure));
    best->of[0] = max(best->of[0], figure);
    best->sum += figure;
}

static int sum_of_best(const Best *best, int count) {
    return count > TOLD ? best->sum
                        : best->of[0] + (count > 1) * best->of[1] + (count > 2) * best->of[2];
}

static int capped(int dice) {
    return min(dice, DICE_APPRAISED);
}

static unsigned sections_of(const Survey *survey, int piece) {
    return survey->scenario->setup
        ->sections[cell_of(survey->state, piece)][side_of(survey->scenario, piece)];
}

// A general who is with a unit counts as part of it.
static void index(Survey *survey) {
    const State *state = survey->state;
    int held[SECTION_COUNT] = {0};
    for (int card = 0; card < ONE_IN_EACH; card++)
        held[card % SECTION_COUNT] += state->hands[survey->side][card];
    for (int piece = 0; piece < state->unit_count; piece++) {
        if (cell_of(state, piece) == NO_CELL || occupant_of(state, cell_of(state, piece)) != piece)
            continue;
        int side = side_of(survey->scenario, piece);
        Outlook *outlook = &survey->of[piece];
        survey->pieces[side][survey->counts[side]++] = piece;
        *outlook = (Outlook){.prospects = cards_prospects(survey->scenario, state, piece),
                             .nearest = FAR_HEXES};
        for (int section = 0; side == survey->side && section < SECTION_COUNT; section++)
            outlook->orders += sections_of(survey, piece) >> section & 1 ? held[section] : 0;
    }
}

// Each ordered unit is taken to turn on the target where its dice add most.
static void aim(Survey *survey, State *state, int unit) {
    const Scenario *scenario = survey->scenario;
    int enemy = enemy_of(state->active), best = NO_PIECE, best_gain = 0, best_dice = 0;
    for (int i = 0; i < survey->counts[enemy]; i++) {
        int target = survey->pieces[enemy][i];
        if (hex_distance(grid_of(scenario), cell_of(state, unit), cell_of(state, target)) >
            cards_range_of(scenario, unit, cell_of(state, unit)))
            continue;
        const Outlook *outlook = &survey->of[target];
        int dice = cards_aim(scenario, state, unit, target, NULL) *
                   (scenario->setup->cards[state->card].battles - state->pieces[unit].battles);
        int gain = outlook->prospects.worth[capped(outlook->due + dice)] -
                   outlook->prospects.worth[capped(outlook->due)];
        if (gain > best_gain) {
            best = target;
            best_gain = gain;
            best_dice = dice;
        }
    }
    if (best == NO_PIECE)
        return;
    survey->of[best].due += best_dice;
    cards_face_target(scenario, state, unit, best, NULL);
}

static void update_threats(const Survey *survey, Threats *threats) {
    const State *state = survey->state;
    bool changed[NET_PIECES];
    for (int piece = 0; piece < state->unit_count; piece++) {
        Unit now = state->pieces[piece], *seen = &threats->seen[piece];
        // Of its marks, only whether it is led or alone matters here.
        now.marks = now.at != NO_CELL && spot_at(state, now.at)->general != NO_PIECE &&
                    spot_at(state, now.at)->unit != NO_PIECE;
        changed[piece] = now.at != seen->at || now.facing != seen->facing ||
                         now.figures != seen->figures || now.marks != seen->marks;
        *seen = now;
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < survey->counts[side]; i++)
            for (int j = 0; j < survey->counts[enemy_of(side)]; j++) {
                int unit = survey->pieces[side][i], target = survey->pieces[enemy_of(side)][j];
                if (changed[unit] || changed[target])
                    threats->dice[unit][target] =
                        (uint8_t)(type_of(survey->scenario, unit) == GENERAL
                                      ? 0
                                      : cards_threat_dice(survey->scenario, state, unit, target));
            }
}

static void weigh_threats(Survey *survey, const Threats *threats, int unit) {
    const HexGrid *grid = grid_of(survey->scenario);
    int side = side_of(survey->scenario, unit);
    Cell at = cell_of(survey->state, unit);
    Outlook *own = &survey->of[unit];
    own->survival = FLAG_WORTH - own->prospects.kill[capped(own->due)];
    for (int i = 0; i < survey->counts[side]; i++)
        own->friends +=
            hex_distance(grid, at, cell_of(survey->state, survey->pieces[side][i])) <= 2;
    for (int i = 0; i < survey->counts[enemy_of(side)]; i++) {
        int target = survey->pieces[enemy_of(side)][i], dice = threats->dice[unit][target];
        own->nearest = min(own->nearest, hex_distance(grid, at, cell_of(survey->state, target)));
        if (dice == 0)
            continue;
        Outlook *other = &survey->of[target];
        int worth = other->prospects.worth[dice] * own->survival / FLAG_WORTH;
        rank(&other->dice, dice);
        rank(&other->danger, worth);
        other->ordered_danger += worth * min(own->orders, 2) / 2;
        own->own_dice = max(own->own_dice, dice);
        own->own_worth = max(own->own_worth, worth);
    }
}

static void store(int16_t *inputs, const int figures[NET_INPUTS]) {
    for (int i = 0; i < NET_INPUTS; i++)
        inputs[i] = (int16_t)max(0, min(figures[i], INPUT_MOST));
}

static int hexes_to_objective(const Scenario *scenario, Cell at) {
    int hexes = FAR_HEXES;
    for (int i = 0; i < scenario->objective_count; i++)
        hexes = min(hexes, hex_distance(grid_of(scenario), at, scenario->objectives[i].at));
    return hexes;
}

static int turns_left(const Survey *survey) {
    return survey->scenario->turn_limit - survey->state->turn;
}

static void tell_piece(const Survey *survey, int piece, int16_t *inputs) {
    const Scenario *scenario = survey->scenario;
    const State *state = survey->state;
    const Outlook *own = &survey->of[piece];
    Cell at = cell_of(state, piece);
    int side = side_of(scenario, piece), type = type_of(scenario, piece),
        figures = state->pieces[piece].figures, objective = hexes_to_objective(scenario, at);
    unsigned sections = sections_of(survey, piece);
    bool driven = step_of(state) == STEP_RETREAT && piece_concerned(state) == piece;
    // clang-format off
    store(inputs, (const int[NET_INPUTS]){
        ONE, ONE * (type == CAVALRY), ONE * (type == ARTILLERY), ONE * (type == GENERAL),
        ONE * (figures == 1), ONE * (figures == 2), ONE * figures / 4,
        ONE * (cards_general_with(scenario, state, piece) != NO_PIECE),
        ONE * ground_at(scenario, at)->cover, ONE * ground_at(scenario, at)->hindrance,
        ONE * (own->prospects.footing == ON_THE_EDGE), ONE * (own->prospects.footing == HEMMED_IN),
        ONE * (own->prospects.footing == NEAR_THE_EDGE),
        ONE * cards_scores(scenario, at, side), ONE * cards_scores(scenario, at, enemy_of(side)),
        ONE * (FAR_HEXES - objective) / 6, ONE * (objective == 1),
        ONE * own->nearest / 4, ONE * (own->nearest == 1), ONE * (own->nearest == 2),
        ONE * own->friends / 4, ONE * ((sections & (sections - 1)) != 0),
        own->danger.of[0] / WORTH_A_STEP, own->danger.of[1] / WORTH_A_STEP,
        (own->danger.sum - sum_of_best(&own->danger, 2)) / WORTH_A_STEP,
        own->ordered_danger / WORTH_A_STEP, ONE * own->dice.of[0] / 4,
        own->prospects.kill[capped(own->due + sum_of_best(&own->dice, 2))] / WORTH_A_STEP,
        own->own_worth / WORTH_A_STEP, ONE * own->own_dice / 4,
        ONE * min(own->orders, 3) / 2, own->own_worth * (own->orders > 0) / WORTH_A_STEP,
        (FLAG_WORTH - own->survival) / WORTH_A_STEP,
        own->prospects.worth[capped(own->due)] / WORTH_A_STEP,
        driven ? ONE * TOP_FRAME(&state->pending)->values[FRAME_LEFT] : 0,
        ONE * (side == scenario->attacker), ONE * (side == survey->next),
        ONE * (12 - turns_left(survey)) / 8,
        ONE * (4 - survey->wanted[side]) / 3, ONE * (4 - survey->wanted[enemy_of(side)]) / 3});
    // clang-format on
}

// What the cards in the side's hand threaten, and what those for the enemy's sections would.
static void weigh_cards(const Survey *survey, Best *hand, Best *replies) {
    Best attacks[SIDE_COUNT][SECTION_COUNT] = {0};
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < survey->counts[side]; i++)
            for (int section = 0, piece = survey->pieces[side][i]; section < SECTION_COUNT;
                 section++)
                if (sections_of(survey, piece) >> section & 1)
                    rank(&attacks[side][section], survey->of[piece].own_worth);
    for (int section = 0; section < SECTION_COUNT; section++)
        rank(replies, sum_of_best(&attacks[enemy_of(survey->side)][section], TOLD));
    for (int card = 0; card <= WHOLE_ARMY; card++)
        for (int copy = 0; copy < survey->state->hands[survey->side][card]; copy++) {
            int worth = 0;
            for (int section = 0; section < SECTION_COUNT; section++)
                if (cards_kinds[card].sections >> section & 1)
                    worth += sum_of_best(&attacks[survey->side][section],
                                         survey->scenario->setup->cards[card].pieces);
            rank(hand, worth);
        }
}

static void tell_field(const Survey *survey, int16_t *inputs) {
    const Scenario *scenario = survey->scenario;
    const State *state = survey->state;
    const uint8_t *held = state->hands[survey->side];
    int side = survey->side, enemy = enemy_of(side), orders = 0, kills[SIDE_COUNT] = {0};
    Best hand = {0}, replies = {0};
    weigh_cards(survey, &hand, &replies);
    for (int card = 0; card < ONE_IN_EACH; card++)
        orders += held[card] * min(scenario->setup->cards[card].pieces, 5);
    for (int each = 0; each < SIDE_COUNT; each++)
        for (int i = 0; i < survey->counts[each]; i++)
            kills[enemy_of(each)] += FLAG_WORTH - survey->of[survey->pieces[each][i]].survival;
    bool attacking = side == scenario->attacker, playing = state->card != NO_CARD;
    int hurry = ONE * (8 - turns_left(survey)) / 4;
    // clang-format off
    int figures[NET_INPUTS] = {
        ONE, ONE * attacking, ONE * (survey->next == side), ONE * playing,
        ONE * (playing && state->active == side), ONE * turns_left(survey) / 12,
        attacking * hurry, !attacking * hurry, ONE * (3 - turns_left(survey)) / 2,
        ONE * survey->wanted[side] / 3, ONE * survey->wanted[enemy] / 3,
        ONE * (survey->wanted[side] <= 1), ONE * (survey->wanted[enemy] <= 1),
        ONE * (survey->wanted[side] <= 2), ONE * (survey->wanted[enemy] <= 2),
        kills[side] / WORTH_A_STEP, kills[enemy] / WORTH_A_STEP,
        kills[side] * (survey->wanted[side] <= 1) / WORTH_A_STEP,
        kills[enemy] * (survey->wanted[enemy] <= 1) / WORTH_A_STEP,
        hand.of[0] / 16, hand.of[1] / 16, hand.sum / 32,
        replies.of[0] / 16, replies.of[1] / 16, replies.of[2] / 16,
        ONE * orders / 8, ONE * state->held[side] / 5};
    // clang-format on
    for (int card = ONE_IN_EACH; card < CARD_COUNT; card++)
        figures[NET_INPUTS - CARD_COUNT + card] = ONE * held[card];
    store(inputs, figures);
}

void cards_survey(const Scenario *scenario, State *state, int side, Threats *threats,
                  Inputs *inputs) {
    Survey survey;
    survey.scenario = scenario;
    survey.state = state;
    survey.side = side;
    survey.next = state->card == NO_CARD ? state->active : (int)enemy_of(state->active);
    for (int each = 0; each < SIDE_COUNT; each++) {
        survey.counts[each] = 0;
        survey.wanted[each] =
            scenario->setup->flags_to_win[each] - cards_flags(scenario, state, each);
    }
    index(&survey);
    if (step_of(state) == STEP_BATTLE_ROLL)
        survey.of[piece_concerned(state)].due = TOP_FRAME(&state->pending)->values[FRAME_LEFT];
    Unit before[NET_PIECES];
    memcpy(before, state->pieces, (size_t)state->unit_count * sizeof(Unit));
    EACH_FIELDED(unit, scenario, state, state->active)
        if (has_mark(state, unit, ORDERED) && cards_may_battle(scenario, state, unit, NULL))
            aim(&survey, state, unit);
    // This turn's card lends no dice to the next.
    for (int piece = 0; piece < state->unit_count; piece++)
        state->pieces[piece].marks = 0;
    update_threats(&survey, threats);
    memcpy(state->pieces, before, (size_t)state->unit_count * sizeof(Unit));
    for (int each = 0; each < SIDE_COUNT; each++)
        for (int i = 0; i < survey.counts[each]; i++)
            weigh_threats(&survey, threats, survey.pieces[each][i]);
    inputs->count = 0;
    for (int each = 0; each < SIDE_COUNT; each++)
        for (int i = 0; i < survey.counts[each]; i++) {
            inputs->hostile[inputs->count] = each != side;
            tell_piece(&survey, survey.pieces[each][i], inputs->pieces[inputs->count++]);
        }
    tell_field(&survey, inputs->field);
}

void cards_read_inputs(const Scenario *scenario, State *state, int side, Inputs *inputs) {
    cards_survey(scenario, state, side, &(Threats){0}, inputs);
}
