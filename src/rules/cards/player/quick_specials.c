// How `quick` uses the cards that pick a piece, and where it falls back to.
#include "rules/cards/player/appraisal.h"
#include "rules/cards/player/quick.h"

enum { FIGURE_WORTH = 110, ARRIVAL_WORTH = 260, TEMPO_WORTH = 15 };
enum { OPTION_LIMIT = UNIT_LIMIT + 2 * GRID_LIMIT };

typedef struct {
    Cell at;
    int general;
    uint8_t facing;
} Whereabouts;

static Whereabouts shift(const Scenario *scenario, State *view, int piece, Cell to) {
    Whereabouts before = {.at = cell_of(view, piece),
                          .general = cards_general_with(scenario, view, piece),
                          .facing = view->pieces[piece].facing};
    cards_march(scenario, view, piece, true, to, NULL);
    return before;
}

static void restore(const Scenario *scenario, State *view, int piece, Whereabouts before) {
    cards_put(scenario, view, piece, before.at);
    if (before.general != NO_PIECE)
        cards_put(scenario, view, before.general, before.at);
    view->pieces[piece].facing = before.facing;
}

static int standing_at_home(const Scenario *scenario, State *view, int unit, Cell home,
                            const Style *style) {
    Whereabouts before = shift(scenario, view, unit, home);
    view->pieces[unit].facing = (uint8_t)forward_hour(side_of(scenario, unit));
    int standing = cards_standing(scenario, view, unit, style);
    restore(scenario, view, unit, before);
    return standing;
}

// Looks down the rest of the retreat, so as not to walk into a dead end. Past LOOKAHEAD flags the
// choice is made again anyway.
static int retreat_worth(const Scenario *scenario, State *view, int piece, Cell to, int flags,
                         const Style *style) {
    enum { LOOKAHEAD = 5 };
    Whereabouts before = shift(scenario, view, piece, to);
    Cell ways[HEX_SIDES];
    int count = cards_ways_back(scenario, view, piece, ways), worth = INT_MIN;
    int left = occupant_of(view, to) == piece ? min(flags, LOOKAHEAD) - 1 : 0;
    if (left > 0 && cards_is_home(scenario, side_of(scenario, piece), to))
        worth = -FLAG_WORTH * (FIGURE_LIMIT + 2) * FIGURE_LIMIT;
    else if (left == 0 || count == 0)
        worth = cards_standing(scenario, view, piece, style) - left * FLAG_WORTH * FIGURE_LIMIT;
    else
        for (int i = 0; i < count; i++)
            worth = max(worth, retreat_worth(scenario, view, piece, ways[i], left, style));
    restore(scenario, view, piece, before);
    return worth;
}

Action cards_best_refuge(const Scenario *scenario, State *view, const Style *style) {
    Action options[OPTION_LIMIT];
    ActionList list = {.items = options, .capacity = OPTION_LIMIT};
    state_list(scenario, view, &list);
    int piece = piece_concerned(view), flags = TOP_FRAME(&view->pending)->values[FRAME_LEFT];
    Choice best = {.worth = INT_MIN};
    for (int i = 0; i < list.count; i++)
        consider(&best,
                 options[i].kind == ACT_RETREAT
                     ? retreat_worth(scenario, view, piece, options[i].object, flags, style)
                     : standing_at_home(scenario, view, piece, options[i].object, style),
                 options[i].kind, piece, options[i].object);
    return best.action;
}

static int hexes_from_home(const Scenario *scenario, const State *view, int unit) {
    int row = hex_row(grid_of(scenario), cell_of(view, unit));
    return side_of(scenario, unit) == SIDE_FIRST ? grid_of(scenario)->layout.rows - 1 - row : row;
}

static int worst_threat(const Scenario *scenario, const State *view, int unit) {
    int threat = 0;
    for (int piece = 0; piece < view->unit_count; piece++)
        if (is_fielded_unit(scenario, view, piece, enemy_of(side_of(scenario, unit))))
            threat = max(threat, cards_threat(scenario, view, unit, piece));
    return threat;
}

// Its owner loses the unit's next attack, the more so if that is an enfilade, and its place in the
// line. He gains by its being out of danger.
static int sending_worth(const Scenario *scenario, const State *view, int unit) {
    int side = side_of(scenario, unit), march = hexes_from_home(scenario, view, unit);
    if (march == 0)
        return 0;
    int loss = worst_threat(scenario, view, unit) / 2 + TEMPO_WORTH * march +
               FLAG_WORTH / 2 * cards_scores(scenario, cell_of(view, unit), side);
    int danger = cards_danger(scenario, view, unit);
    return side == view->active ? danger * 5 / 4 - loss : loss - danger / 4;
}

static int pick_worth(const Scenario *scenario, State *view, Action pick, const Style *style) {
    const Setup *setup = scenario->setup;
    int piece = pick.subject, sides = 0;
    for (int face = 0; face < FACE_COUNT; face++)
        sides += setup->faces[face];
    switch (pick.kind) {
    case ACT_RALLY:
        return FIGURE_WORTH *
                   min(figures_of(scenario, piece)->figures - view->pieces[piece].figures,
                       (setup->rally_dice + 1) / 2) +
               cards_danger(scenario, view, piece) / 4;
    case ACT_REINFORCE:
        return ARRIVAL_WORTH + standing_at_home(scenario, view, piece, pick.object, style) / 4;
    case ACT_SHOOT:
        return FLAG_WORTH * min(setup->marksman_dice * setup->faces[FACE_SABRES], sides) / sides;
    case ACT_SEND:
        return sending_worth(scenario, view, piece);
    default:
        return 0;
    }
}

Choice cards_best_pick(const Scenario *scenario, State *view, const Style *style) {
    Action options[OPTION_LIMIT];
    ActionList list = {.items = options, .capacity = OPTION_LIMIT};
    FrameStack pending = view->pending;
    go_to_step(view, STEP_PICK);
    state_list(scenario, view, &list);
    view->pending = pending;
    Choice best = {{.kind = ACT_END}, 0};
    for (int i = 0; i < list.count; i++)
        consider(&best, pick_worth(scenario, view, options[i], style), options[i].kind,
                 options[i].subject, options[i].object);
    return best;
}
