// For odds: setting up an action out of turn, and telling how it came out.
#include "engine/narrate.h"
#include "rules/cards/cards.h"

static int card_for(int kind) {
    switch (kind) {
    case ACT_MOVE:
    case ACT_FACE:
    case ACT_BATTLE:
        return WHOLE_ARMY;
    case ACT_RALLY:
        return RALLY;
    case ACT_REINFORCE:
        return REINFORCEMENTS;
    case ACT_SHOOT:
        return MARKSMAN;
    case ACT_SEND:
        return OUT_OF_SUPPLIES;
    default:
        return NO_CARD;
    }
}

bool cards_stage(const Scenario *scenario, State *state, Action action, Text *why_not) {
    int card = card_for(action.kind);
    if (card == NO_CARD) {
        text_add(why_not, "odds takes battle, move, face, rally, reinforce, shoot or send");
        return false;
    }
    int side = side_of(scenario, action.subject);
    cards_clear_orders(state);
    state->card = (int16_t)card;
    state->active = (int16_t)(card == MARKSMAN ? enemy_of(side) : side);
    state->winner = ACTOR_NOBODY;
    go_to_step(state, card == WHOLE_ARMY ? STEP_MOVE : STEP_PICK);
    for (int piece = 0; piece < state->unit_count; piece++)
        if (cards_applies(scenario, state, card, piece))
            state->pieces[piece].marks = ORDERED;
    return true;
}

static const char *tell_fate(const Scenario *scenario, const State *before, const State *after,
                             int piece, Text *out) {
    int lost = before->pieces[piece].figures - after->pieces[piece].figures;
    if (cell_of(after, piece) == NO_CELL) {
        SAY(scenario, out, "{piece} is destroyed", piece);
        return "destroyed";
    }
    int back = hex_distance(grid_of(scenario), cell_of(before, piece), cell_of(after, piece));
    if (lost > 0 && back > 0)
        SAY(scenario, out, "{piece} loses {figure|figures} and falls back {hex|hexes}", piece, lost,
            back);
    else if (lost > 0)
        SAY(scenario, out, "{piece} loses {figure|figures}", piece, lost);
    else if (back > 0)
        SAY(scenario, out, "{piece} falls back {hex|hexes}", piece, back);
    else
        SAY(scenario, out, "{piece} is unharmed", piece);
    return lost > 0 ? "hit" : back > 0 ? "retreat" : "miss";
}

const char *cards_result(const Scenario *scenario, const State *before, const State *after,
                         Action action, Text *out) {
    if (action.kind == ACT_BATTLE || action.kind == ACT_SHOOT)
        return tell_fate(scenario, before, after,
                         action.kind == ACT_BATTLE ? action.object : action.subject, out);
    if (action.kind == ACT_RALLY) {
        int regained =
            after->pieces[action.subject].figures - before->pieces[action.subject].figures;
        SAY(scenario, out, "{piece} regains {figure|figures}", action.subject, regained);
        return regained > 0 ? "rallied" : "miss";
    }
    text_add(out, "It is done, with no roll");
    return "done";
}
