// What `quick` does with an ordered piece.
#include "rules/cards/appraisal.h"
#include "rules/cards/quick.h"

enum { WIN_WORTH = 10 * FLAG_WORTH };

static int standing_facing(const Scenario *scenario, State *view, int piece, int hour) {
    uint8_t facing = view->pieces[piece].facing;
    if (cards_has_facing(scenario, piece))
        view->pieces[piece].facing = (uint8_t)hour;
    int standing = cards_standing(scenario, view, piece);
    view->pieces[piece].facing = facing;
    return standing;
}

static int standing_after_attack(const Scenario *scenario, State *view, int unit, int target) {
    return standing_facing(scenario, view, unit,
                           cards_hour_toward(scenario, cell_of(view, unit), cell_of(view, target)));
}

// What an ordered piece can make of the hex that it is in, by its best battle if it has one.
static int prospect(const Scenario *scenario, State *view, int piece) {
    if (view->pieces[piece].battles > 0)
        return cards_standing(scenario, view, piece);
    Attack attack = cards_best_attack(scenario, view, piece);
    if (attack.target == NO_PIECE)
        return standing_facing(scenario, view, piece, cards_default_facing(scenario, view, piece));
    return attack.worth * scenario->setup->cards[view->card].battles +
           standing_after_attack(scenario, view, piece, attack.target);
}

static bool has_won(const Scenario *scenario, const State *view, Cell taken) {
    return cards_scores(scenario, taken, view->active) &&
           cards_flags(scenario, view, view->active) >= scenario->setup->flags_to_win[view->active];
}

static int prospect_at(const Scenario *scenario, State *view, int piece, Cell to) {
    int general = cards_general_with(scenario, view, piece);
    Piece before = view->pieces[piece],
          escort = view->pieces[general == NO_PIECE ? piece : general];
    cards_take_step(scenario, view, piece, to, NULL);
    int worth = has_won(scenario, view, to) ? WIN_WORTH : prospect(scenario, view, piece);
    cards_put(scenario, view, piece, before.at);
    view->pieces[piece] = before;
    if (general != NO_PIECE) {
        cards_put(scenario, view, general, escort.at);
        view->pieces[general] = escort;
    }
    return worth;
}

// The action is ACT_END if the piece does best to stay.
static Choice best_move(const Scenario *scenario, State *view, int piece) {
    Choice best = {{.kind = ACT_END}, prospect(scenario, view, piece)};
    Reach reach = {0};
    if (cards_may_move(scenario, view, piece, NULL))
        cards_reach(scenario, view, piece, &reach);
    for (int i = 0; i < reach.count; i++)
        consider(&best, prospect_at(scenario, view, piece, reach.cells[i]), ACT_MOVE, piece,
                 reach.cells[i]);
    return best;
}

// Fieldworks last, so they are worth more than one turn's shelter.
static int digging_worth(const Scenario *scenario, State *view, int unit) {
    Spot *spot = spot_to_change(view, cell_of(view, unit));
    uint16_t dug = spot->dug;
    int exposed = cards_danger(scenario, view, unit);
    for (int side = 0; side < HEX_SIDES; side++)
        spot->dug |= cards_side_points(scenario, side, forward_hour(view->active)) << side;
    int sheltered = cards_danger(scenario, view, unit);
    spot->dug = dug;
    return 2 * (exposed - sheltered);
}

int cards_order_worth(const Scenario *scenario, State *view, int piece) {
    if (view->card == DIG_IN)
        return digging_worth(scenario, view, piece);
    int left_alone = cards_standing(scenario, view, piece);
    view->pieces[piece].marks |= ORDERED;
    int ordered = best_move(scenario, view, piece).worth;
    view->pieces[piece].marks &= ~ORDERED;
    return ordered - left_alone;
}

// Generals ride first if they ride at all, since a unit takes its general along.
static Action next_move(const Scenario *scenario, State *view) {
    for (int generals = 1; generals >= 0; generals--)
        for (int piece = 0; piece < view->piece_count; piece++) {
            if ((type_of(scenario, piece) == GENERAL) != generals ||
                !cards_may_move(scenario, view, piece, NULL))
                continue;
            Action move = best_move(scenario, view, piece).action;
            if (move.kind == ACT_MOVE)
                return move;
        }
    return (Action){.kind = ACT_END};
}

// A battle is worth less if it turns the unit's flank to someone else.
static Action next_battle(const Scenario *scenario, State *view) {
    Choice best = {{.kind = ACT_END}, 0};
    for (int unit = 0; unit < view->piece_count; unit++) {
        if (!cards_may_battle(scenario, view, unit, NULL))
            continue;
        int idle =
            standing_facing(scenario, view, unit, cards_default_facing(scenario, view, unit));
        for (int target = 0; target < view->piece_count; target++) {
            int dice = cards_aim(scenario, view, unit, target, NULL);
            if (dice > 0)
                consider(&best,
                         cards_roll_worth(scenario, view, target, dice) +
                             standing_after_attack(scenario, view, unit, target) - idle,
                         ACT_BATTLE, unit, target);
        }
    }
    return best.action;
}

static Action next_facing(const Scenario *scenario, State *view) {
    for (int unit = 0; unit < view->piece_count; unit++) {
        if (has_mark(view, unit, FACED) ||
            !cards_check(scenario, view, (Action){.kind = ACT_FACE, .subject = unit}, NULL))
            continue;
        int usual = cards_default_facing(scenario, view, unit);
        Choice best = {{.kind = ACT_END}, standing_facing(scenario, view, unit, usual)};
        for (int turn = 1; turn < 12; turn++) { // the smallest turns first: +1, -1, +2, ...
            int hour = (usual + 11 + (turn % 2 ? (turn + 1) / 2 : 12 - turn / 2)) % 12 + 1;
            consider(&best, standing_facing(scenario, view, unit, hour), ACT_FACE, unit, hour);
        }
        if (best.action.kind == ACT_FACE)
            return best.action;
    }
    return (Action){.kind = ACT_END};
}

Action cards_carry_out_orders(const Scenario *scenario, State *view) {
    Action action = next_move(scenario, view);
    if (action.kind == ACT_END)
        action = next_battle(scenario, view);
    return action.kind == ACT_END ? next_facing(scenario, view) : action;
}
