// What `quick` does with an ordered piece.
#include "rules/cards/player/appraisal.h"
#include "rules/cards/player/quick.h"

enum { MOVE_WHIM = 70, BATTLE_WHIM = 50 };

static int worry_facing(const Scenario *scenario, State *view, int piece, int hour,
                        const Style *style) {
    uint8_t facing = view->pieces[piece].facing;
    if (cards_has_facing(scenario, piece))
        view->pieces[piece].facing = (uint8_t)hour;
    int worry = cards_worry(scenario, view, piece, style);
    view->pieces[piece].facing = facing;
    return worry;
}

static int hour_toward(const Scenario *scenario, const State *view, int unit, int target) {
    return cards_hour_toward(scenario, cell_of(view, unit), cell_of(view, target));
}

// What an ordered piece can make of the hex that it is in, by its best battle if it has one. Its
// danger takes the longest to work out, and is left out where it cannot beat `rival` anyway.
static int prospect(const Scenario *scenario, State *view, int piece, int rival,
                    const Style *style) {
    if (view->pieces[piece].battles > 0)
        return cards_standing(scenario, view, piece, style);
    Attack attack = cards_best_attack(scenario, view, piece);
    if (style->schooled && attack.target != NO_PIECE)
        attack.worth += cards_schooled_attack(scenario, view, attack.target, attack.worth, style);
    int worth = attack.worth * scenario->setup->cards[view->card].battles +
                cards_safe_standing(scenario, view, piece, style) +
                whim_about(style, MOVE_WHIM, ACT_MOVE, piece, cell_of(view, piece));
    if (worth <= rival)
        return worth;
    return worth - worry_facing(scenario, view, piece,
                                attack.target == NO_PIECE
                                    ? cards_default_facing(scenario, view, piece)
                                    : hour_toward(scenario, view, piece, attack.target),
                                style);
}

static bool has_won(const Scenario *scenario, const State *view, Cell taken) {
    return cards_scores(scenario, taken, view->active) &&
           cards_flags(scenario, view, view->active) >= scenario->setup->flags_to_win[view->active];
}

static int prospect_at(const Scenario *scenario, State *view, int piece, Cell to, int rival,
                       const Style *style) {
    int general = cards_general_with(scenario, view, piece);
    Unit before = view->pieces[piece], escort = view->pieces[general == NO_PIECE ? piece : general];
    cards_take_step(scenario, view, piece, to, NULL);
    int worth =
        has_won(scenario, view, to) ? WIN_WORTH : prospect(scenario, view, piece, rival, style);
    cards_put(scenario, view, piece, before.at);
    view->pieces[piece] = before;
    if (general != NO_PIECE) {
        cards_put(scenario, view, general, escort.at);
        view->pieces[general] = escort;
    }
    return worth;
}

// The most promising hexes go first. The action is ACT_END if the piece does best to stay.
static Choice best_move(const Scenario *scenario, State *view, int piece, const Style *style) {
    Choice best = {{.kind = ACT_END}, prospect(scenario, view, piece, INT_MIN, style)};
    Reach reach;
    reach.count = 0;
    if (cards_may_move(scenario, view, piece, NULL))
        cards_reach(scenario, view, piece, &reach);
    int hopes[REACH_LIMIT];
    for (int i = 0; i < reach.count; i++)
        hopes[i] = prospect_at(scenario, view, piece, reach.cells[i], INT_MAX, style);
    while (reach.count > 0) {
        int next = 0;
        for (int i = 1; i < reach.count; i++)
            next = hopes[i] > hopes[next] ? i : next;
        if (hopes[next] <= best.worth)
            break;
        consider(&best, prospect_at(scenario, view, piece, reach.cells[next], best.worth, style),
                 ACT_MOVE, piece, reach.cells[next]);
        hopes[next] = INT_MIN;
    }
    return best;
}

int cards_likely_moves(const Scenario *scenario, State *view, int piece, const Style *style,
                       int wanted, Choice *moves) {
    moves[0] = (Choice){{.kind = ACT_END}, prospect(scenario, view, piece, INT_MIN, style)};
    Reach reach;
    reach.count = 0;
    if (cards_may_move(scenario, view, piece, NULL))
        cards_reach(scenario, view, piece, &reach);
    for (int i = 0; i < reach.count; i++) {
        int worth = prospect_at(scenario, view, piece, reach.cells[i],
                                i < wanted ? INT_MIN : moves[wanted].worth, style),
            place = min(i, wanted) + 1;
        for (; place > 1 && moves[place - 1].worth < worth; place--)
            moves[place] = moves[place - 1];
        moves[place] =
            (Choice){{.kind = ACT_MOVE, .subject = piece, .object = reach.cells[i]}, worth};
    }
    return 1 + min(reach.count, wanted);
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

int cards_order_worth(const Scenario *scenario, State *view, int piece, const Style *style) {
    if (view->card == DIG_IN)
        return digging_worth(scenario, view, piece);
    int left_alone = cards_standing(scenario, view, piece, style);
    view->pieces[piece].marks |= ORDERED;
    int ordered = best_move(scenario, view, piece, style).worth;
    view->pieces[piece].marks &= ~ORDERED;
    return ordered - left_alone;
}

// Generals ride first if they ride at all, since a unit takes its general along.
static Action next_move(const Scenario *scenario, State *view, const Style *style) {
    for (int generals = 1; generals >= 0; generals--)
        for (int piece = 0; piece < view->unit_count; piece++) {
            if ((type_of(scenario, piece) == GENERAL) != generals ||
                !cards_may_move(scenario, view, piece, NULL))
                continue;
            Action move = best_move(scenario, view, piece, style).action;
            if (move.kind == ACT_MOVE)
                return move;
        }
    return (Action){.kind = ACT_END};
}

// A battle is worth less if it turns the unit's flank to someone else.
static Action next_battle(const Scenario *scenario, State *view, const Style *style) {
    Choice best = {{.kind = ACT_END}, 0};
    for (int unit = 0; unit < view->unit_count; unit++) {
        if (!cards_may_battle(scenario, view, unit, NULL))
            continue;
        int idle = -1;
        for (int target = 0; target < view->unit_count; target++) {
            int dice = cards_aim(scenario, view, unit, target, NULL);
            if (dice == 0)
                continue;
            int usual = cards_default_facing(scenario, view, unit),
                hour = hour_toward(scenario, view, unit, target);
            int worth = cards_roll_worth(scenario, view, target, dice);
            worth +=
                style->schooled ? cards_schooled_attack(scenario, view, target, worth, style) : 0;
            worth = max(1, worth + whim_about(style, BATTLE_WHIM, ACT_BATTLE, unit, target));
            if (hour != usual && idle < 0)
                idle = worry_facing(scenario, view, unit, usual, style);
            if (hour != usual)
                worth += idle - worry_facing(scenario, view, unit, hour, style);
            consider(&best, worth, ACT_BATTLE, unit, target);
        }
    }
    return best.action;
}

static Action next_facing(const Scenario *scenario, State *view, const Style *style) {
    for (int unit = 0; unit < view->unit_count; unit++) {
        if (has_mark(view, unit, FACED) ||
            !state_check(scenario, view, (Action){.kind = ACT_FACE, .subject = unit}, NULL))
            continue;
        int usual = cards_default_facing(scenario, view, unit);
        Choice best = {{.kind = ACT_END}, -worry_facing(scenario, view, unit, usual, style)};
        // The smallest turns first: +1, -1, +2 and so on.
        for (int turn = 1; turn < 12 && best.worth < 0; turn++) {
            int hour = (usual + 11 + (turn % 2 ? (turn + 1) / 2 : 12 - turn / 2)) % 12 + 1;
            consider(&best, -worry_facing(scenario, view, unit, hour, style), ACT_FACE, unit, hour);
        }
        if (best.action.kind == ACT_FACE)
            return best.action;
    }
    return (Action){.kind = ACT_END};
}

Action cards_fight(const Scenario *scenario, State *view, const Style *style) {
    Action action = next_battle(scenario, view, style);
    return action.kind == ACT_END ? next_facing(scenario, view, style) : action;
}

Action cards_carry_out_orders(const Scenario *scenario, State *view, const Style *style) {
    Action action = next_move(scenario, view, style);
    return action.kind == ACT_END ? cards_fight(scenario, view, style) : action;
}
