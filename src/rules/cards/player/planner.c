// How a style with a network plays. `quick` puts forward a few
// hexes for each piece, and the network judges the whole field with the piece in each.
#include "rules/cards/player/appraisal.h"
#include "rules/cards/player/quick.h"
#include "rules/cards/player/survey.h"

#include <string.h>

// HEEDED is the percentage of `quick`'s own opinion that is added, which steadies close choices.
enum { HEXES_TRIED = 5, HEEDED = 20, MOVE_WHIM = 40, CARD_WHIM = 150 };

typedef struct {
    const Scenario *scenario;
    State *view;
    const Style *style;
    int side;
    Threats threats;
} Planner;

// Where an ordered piece does best to go, or NO_CELL to stay.
typedef struct {
    Cell to;
    int odds, bias; // the bias is the part of the odds that is not the network's
} Errand;

typedef struct {
    bool known[NET_PIECES];
    int of[NET_PIECES];
} Gains;

static int odds_with(const Planner *planner, Threats *threats) {
    Inputs inputs;
    cards_survey(planner->scenario, planner->view, planner->side, threats, &inputs);
    return net_odds(planner->style->net, &inputs);
}

static int odds_of_trial(const Planner *planner) {
    Threats threats = planner->threats;
    return odds_with(planner, &threats);
}

static void step_to(const Planner *planner, int piece, Cell to) {
    if (to != NO_CELL)
        cards_take_step(planner->scenario, planner->view, piece, to, NULL);
    cards_face_by_default(planner->scenario, planner->view, piece, NULL);
}

static void keep(const Planner *planner, Unit *kept) {
    memcpy(kept, planner->view->pieces, (size_t)planner->view->unit_count * sizeof *kept);
}

// All are lifted first, since one may stand where another stood.
static void put_back(const Planner *planner, const Unit *kept) {
    State *view = planner->view;
    for (int piece = 0; piece < view->unit_count; piece++)
        if (cell_of(view, piece) != kept[piece].at)
            cards_put(planner->scenario, view, piece, NO_CELL);
    for (int piece = 0; piece < view->unit_count; piece++) {
        if (cell_of(view, piece) != kept[piece].at)
            cards_put(planner->scenario, view, piece, kept[piece].at);
        view->pieces[piece] = kept[piece];
    }
}

static Errand best_errand(const Planner *planner, int piece) {
    State *view = planner->view;
    Unit kept[NET_PIECES];
    Choice hexes[HEXES_TRIED + 2];
    int standing = cards_standing(planner->scenario, view, piece, planner->style);
    keep(planner, kept);
    view->pieces[piece].marks |= ORDERED;
    int count =
        cards_likely_moves(planner->scenario, view, piece, planner->style, HEXES_TRIED, hexes);
    Errand best = {.odds = INT_MIN};
    for (int i = 0; i < count; i++) {
        Cell to = hexes[i].action.kind == ACT_MOVE ? (Cell)hexes[i].action.object : NO_CELL;
        int bias = hexes[i].worth == WIN_WORTH
                       ? WIN_WORTH
                       : (hexes[i].worth - standing) * HEEDED / 100 +
                             whim_about(planner->style, MOVE_WHIM, ACT_ORDER, piece, to);
        view->pieces[piece].marks |= ORDERED;
        step_to(planner, piece, to);
        int odds = odds_of_trial(planner) + bias;
        put_back(planner, kept);
        if (odds > best.odds)
            best = (Errand){to, odds, bias};
    }
    return best;
}

// The piece with the most to gain by the next order, or NO_PIECE.
static int best_order(const Planner *planner, const Gains *gains) {
    int best = NO_PIECE;
    for (int piece = 0; piece < planner->view->unit_count; piece++) {
        if (!cards_may_order(planner->scenario, planner->view, piece, NULL))
            continue;
        if (gains->of[piece] > (best == NO_PIECE ? -1 : gains->of[best]))
            best = piece;
    }
    return best;
}

// Moves each ordered piece in turn, and gives the sum of their biases.
static int run_errands(const Planner *planner) {
    int bias = 0;
    for (int piece = 0; piece < planner->view->unit_count; piece++)
        if (has_mark(planner->view, piece, ORDERED)) {
            Errand errand = best_errand(planner, piece);
            step_to(planner, piece, errand.to);
            bias += errand.bias;
        }
    return bias;
}

// The pieces are chosen by what each gains alone. `plain` holds that for the section cards.
static int odds_of_card(const Planner *planner, Gains *plain) {
    const Scenario *scenario = planner->scenario;
    State *view = planner->view;
    int card = view->card, idle = odds_of_trial(planner);
    if (card >= DIG_IN)
        return idle + cards_card_worth(scenario, view, card, planner->style);
    Unit kept[NET_PIECES];
    Gains own = {0}, *gains = card <= WHOLE_ARMY ? plain : &own;
    keep(planner, kept);
    if (card == DOUBLE_QUICK || card == VOLLEY) {
        int section = cards_best_section(scenario, view, planner->style).action.subject;
        for (int piece = 0; piece < view->unit_count; piece++)
            if (cards_applies(scenario, view, card, piece) &&
                scenario->setup->sections[cell_of(view, piece)][view->active] >> section & 1)
                view->pieces[piece].marks = ORDERED;
    } else {
        // Before any is ordered, or a gain would take in the battles of the others.
        for (int piece = 0; piece < view->unit_count; piece++)
            if (!gains->known[piece] && cards_applies(scenario, view, card, piece)) {
                gains->of[piece] = best_errand(planner, piece).odds - idle;
                gains->known[piece] = true;
            }
        for (int piece; (piece = best_order(planner, gains)) != NO_PIECE;)
            view->pieces[piece].marks = ORDERED;
    }
    int odds = run_errands(planner);
    odds += odds_of_trial(planner);
    put_back(planner, kept);
    return odds;
}

static Action best_card(const Planner *planner) {
    State *view = planner->view;
    uint8_t *hand = view->hands[view->active];
    Gains plain = {0};
    Choice best = {.worth = INT_MIN};
    go_to_step(view, STEP_MOVE);
    view->held[view->active]--;
    for (int card = 0; card < CARD_COUNT; card++) {
        if (hand[card] == 0)
            continue;
        hand[card]--;
        view->card = (int16_t)cards_effect_of(view, card);
        consider(&best,
                 odds_of_card(planner, &plain) +
                     whim_about(planner->style, CARD_WHIM, ACT_PLAY, card, 0),
                 ACT_PLAY, card, 0);
        hand[card]++;
    }
    return best.action;
}

// Those that have their orders are first put where they will go.
static Action next_order(const Planner *planner) {
    State *view = planner->view;
    bool open[NET_PIECES] = {0};
    for (int piece = 0; piece < view->unit_count; piece++)
        open[piece] = cards_may_order(planner->scenario, view, piece, NULL);
    run_errands(planner);
    Planner later = *planner;
    int idle = odds_with(&later, &later.threats);
    Choice best = {{.kind = ACT_DONE}, -1};
    for (int piece = 0; piece < view->unit_count; piece++)
        if (open[piece])
            consider(&best, best_errand(&later, piece).odds - idle, ACT_ORDER, piece, 0);
    return best.action;
}

// `quick` says which unit battles next, and the network at whom.
static Action next_battle(const Planner *planner) {
    const Scenario *scenario = planner->scenario;
    State *view = planner->view;
    Choice best = {cards_fight(scenario, view, planner->style), INT_MIN};
    if (best.action.kind != ACT_BATTLE)
        return best.action;
    int unit = best.action.subject;
    Unit before = view->pieces[unit];
    FrameStack pending = view->pending;
    for (int target = 0; target < view->unit_count; target++) {
        int dice = cards_aim(scenario, view, unit, target, NULL);
        if (dice == 0)
            continue;
        int bias = cards_roll_worth(scenario, view, target, dice) * HEEDED / 100 +
                   whim_about(planner->style, MOVE_WHIM, ACT_BATTLE, unit, target);
        state_apply(scenario, view, (Action){.kind = ACT_BATTLE, .subject = unit, .object = target},
                    NULL);
        consider(&best, odds_of_trial(planner) + bias, ACT_BATTLE, unit, target);
        view->pieces[unit] = before;
        view->pending = pending;
    }
    return best.action;
}

// Generals ride first if they ride at all, since a unit takes its general along.
static Action next_move(const Planner *planner) {
    for (int generals = 1; generals >= 0; generals--)
        for (int piece = 0; piece < planner->view->unit_count; piece++) {
            if ((type_of(planner->scenario, piece) == GENERAL) != generals ||
                !cards_may_move(planner->scenario, planner->view, piece, NULL))
                continue;
            Cell to = best_errand(planner, piece).to;
            if (to != NO_CELL)
                return (Action){.kind = ACT_MOVE, .subject = piece, .object = to};
        }
    return next_battle(planner);
}

static Action last_retreat(const Planner *planner) {
    const Scenario *scenario = planner->scenario;
    State *view = planner->view;
    Unit kept[NET_PIECES];
    Cell ways[HEX_SIDES];
    int piece = piece_concerned(view), count = cards_ways_back(scenario, view, piece, ways);
    Choice best = {.worth = INT_MIN};
    keep(planner, kept);
    frame_pop(&view->pending);
    for (int i = 0; i < count; i++) {
        cards_march(scenario, view, piece, true, ways[i], NULL);
        consider(&best,
                 odds_of_trial(planner) +
                     cards_standing(scenario, view, piece, planner->style) * HEEDED / 100,
                 ACT_RETREAT, piece, ways[i]);
        put_back(planner, kept);
    }
    return best.action;
}

bool cards_plan(const Scenario *scenario, State *view, const Style *style, Action *action) {
    int step = step_of(view);
    Action (*decide)(const Planner *) = NULL;
    if (step == STEP_PLAY)
        decide = best_card;
    else if (step == STEP_ORDER && view->card != DIG_IN)
        decide = next_order;
    else if (step == STEP_MOVE || step == STEP_BATTLE)
        decide = next_move;
    else if (step == STEP_RETREAT && TOP_FRAME(&view->pending)->values[FRAME_LEFT] == 1)
        decide = last_retreat;
    else
        return false;
    Planner planner = {
        .scenario = scenario, .view = view, .style = style, .side = state_to_move(scenario, view)};
    odds_with(&planner, &planner.threats);
    *action = decide(&planner);
    return true;
}
