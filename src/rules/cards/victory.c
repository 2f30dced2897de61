// Flags, objectives and the end of the game.
#include "rules/cards/cards.h"

void cards_lose_figures(const Scenario *scenario, State *state, int piece, int count, Sink *sink) {
    if (count < state->pieces[piece].figures) {
        state->pieces[piece].figures -= count;
        return;
    }
    int victor = enemy_of(side_of(scenario, piece));
    TELL_OUTCOME(sink, RULE_FLAG,
                 type_of(scenario, piece) == GENERAL
                     ? "{piece} falls, and the {side} army takes a flag."
                     : "{piece} is destroyed, and the {side} army takes a flag.",
                 piece, victor);
    cards_march(scenario, state, piece, false, NO_CELL, sink);
    state->pieces[piece] = (Unit){.at = NO_CELL};
    state->flags[victor]++;
}

bool cards_scores(const Scenario *scenario, Cell cell, int side) {
    return cell != NO_CELL && (scenario->setup->scores_for[cell] >> side & 1);
}

Actor cards_holder(const Scenario *scenario, const State *state, const Objective *objective) {
    int unit = spot_at(state, objective->at)->unit;
    return unit == NO_PIECE ? ACTOR_NOBODY : (Actor)side_of(scenario, unit);
}

int cards_flags(const Scenario *scenario, const State *state, int side) {
    return state->flags[side] + objectives_points(scenario, state, side, cards_holder);
}

void cards_march(const Scenario *scenario, State *state, int piece, bool escorted, Cell to,
                 Sink *sink) {
    int side = side_of(scenario, piece);
    int general = escorted ? cards_general_with(scenario, state, piece) : NO_PIECE;
    Cell from = cell_of(state, piece);
    cards_put(scenario, state, piece, to);
    if (general != NO_PIECE) {
        cards_put(scenario, state, general, to);
        TELL(sink, RULE_ESCORT, "{piece} goes along.", general);
    }
    if (type_of(scenario, piece) == GENERAL || from == to)
        return;
    if (cards_scores(scenario, from, side))
        TELL_GROUND(sink, RULE_OBJECTIVE, "{side} no longer holds {hex}, nor its flag.", side,
                    from);
    if (cards_scores(scenario, to, side))
        TELL_GROUND(sink, RULE_OBJECTIVE, "{side} holds {hex}, which is worth a flag.", side, to);
}

static void declare_winner(State *state, int side) {
    cards_clear_orders(state);
    state->pending = (FrameStack){0};
    state->winner = (int16_t)side;
}

static bool has_units(const Scenario *scenario, const State *state, int side) {
    EACH_FIELDED(unit, scenario, state, side)
        return true;
    return false;
}

static bool judge_side(const Scenario *scenario, State *state, int side, Sink *sink) {
    int flags = cards_flags(scenario, state, side);
    if (flags >= scenario->setup->flags_to_win[side])
        TELL(sink, RULE_VICTORY, "The {side} army wins, with {flag|flags}.", side, flags);
    else if (!has_units(scenario, state, enemy_of(side)))
        TELL(sink, RULE_VICTORY, "The {side} army wins: no enemy unit is left on the field.", side);
    else
        return false;
    declare_winner(state, side);
    return true;
}

bool cards_judge_victory(const Scenario *scenario, State *state, Sink *sink) {
    return judge_side(scenario, state, state->active, sink) ||
           judge_side(scenario, state, enemy_of(state->active), sink);
}

void cards_judge_time(const Scenario *scenario, State *state, Sink *sink) {
    int attacker = scenario->attacker;
    TELL(sink, RULE_TIME, "Time has run out for the {side} attack, and the {side} army wins.",
         attacker, enemy_of(attacker));
    declare_winner(state, enemy_of(attacker));
}
