// The board, pieces, marks and panels that a viewer sees.
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/cards/cards.h"

void cards_draw_sections(const Scenario *scenario, json_t *board) {
    const HexGrid *grid = grid_of(scenario);
    int wing = cards_wing_width(scenario);
    put(board, "dividers",
        json_pack("[ii]", hex_x(grid, wing), hex_x(grid, 2 * grid->layout.columns - wing)));
    put(board, "sections", json_pack("[sss]", "Left", "Centre", "Right"));
}

static const char *status_of(const State *view, int piece) {
    if (!has_mark(view, piece, ORDERED))
        return NULL;
    return view->pieces[piece].battles > 0 ? "battled"
           : has_mark(view, piece, MOVED)  ? "moved"
                                           : "ordered";
}

static void draw_piece(Scene *scene, int index) {
    const Scenario *scenario = scene->scenario;
    const Unit *unit = &scene->view->pieces[index];
    int full = figures_of(scenario, index)->figures, type = type_of(scenario, index);
    PieceView piece = scene_piece_of(scene, index);
    Text note = {0};
    SAY(scenario, &note, "{side} {type}", side_of(scenario, index), type);
    if (type != GENERAL)
        SAY(scenario, &note, ", {n} of {figure|figures}", unit->figures, full);
    SAY(scenario, &note, ", {ground} at {hex}", scenario->hexes->ground[unit->at], unit->at);
    if (cards_has_facing(scenario, index)) {
        SAY(scenario, &note, ", facing {hour}", unit->facing);
        piece.facing = some(unit->facing % 12 * DEGREES_AN_HOUR);
        piece.spread = some(scenario->setup->front_hours * DEGREES_AN_HOUR);
    }
    piece.at = scene_word(scene, &argument_hex, unit->at);
    piece.full = some(full);
    piece.status = status_of(scene->view, index);
    piece.note = scene_keep(scene, &note);
    scene_add_piece(scene, &piece);
}

// An objective is a flag, and the unit that holds it stands on it.
static void draw_marks(Scene *scene) {
    EACH_OBJECTIVE(objective, scene->scenario) {
        MarkView mark = scene_objective_of(scene, objective);
        scene_add_mark(scene, &(MarkView){mark.kind, .cell = mark.cell, .side = mark.side});
    }
    EACH_DUG_SIDE(cell, side, scene->scenario, scene->view) {
        Cell beyond = grid_of(scene->scenario)->neighbours[cell][side];
        scene_add_mark(
            scene, &(MarkView){"fieldwork", .edge = {scene_word(scene, &argument_hex, cell),
                                                     scene_word(scene, &argument_hex, beyond)}});
    }
}

static void draw_score(Scene *scene, int side) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
    int reserves = 0;
    for (int piece = 0; piece < view->unit_count; piece++)
        reserves += side_of(scenario, piece) == side && cell_of(view, piece) == NO_CELL &&
                    view->pieces[piece].figures > 0;
    Text note = {0};
    SAY(scenario, &note, "{card|cards}", view->held[side]);
    if (reserves > 0)
        SAY(scenario, &note, ", {unit|units} in reserve", reserves);
    text_add(&note, side == scenario->attacker && !is_over(view) ? "; loses if time runs out" : "");
    scene_add_row(scene, &(RowView){.side = scenario->sides[side],
                                    .note = scene_keep(scene, &note),
                                    .value = cards_flags(scenario, view, side),
                                    .goal = some(scenario->setup->flags_to_win[side])});
}

// The enemy's card is seen from across the board. Onlookers sit with the first side.
typedef enum { CARD_OWN, CARD_PLAYABLE, CARD_ENEMY } CardPlace;

static void describe_card(const Scenario *scenario, int card, CardPlace place, Text *out) {
    int pieces = scenario->setup->cards[card].pieces;
    if (card > WHOLE_ARMY) {
        rulebook_fill_in(&scenario->book, scenario->book.rules[cards_kinds[card].rule].text, out);
        return;
    }
    SAY(scenario, out, pieces == UNIT_LIMIT ? "Order every piece" : "Order {piece|pieces}", pieces);
    if (card < ONE_IN_EACH)
        SAY(scenario, out,
            card % SECTION_COUNT == CENTRE ? " in the centre"
            : place == CARD_ENEMY          ? " on their {section}, your {section}"
                                           : " on your {section}",
            card % SECTION_COUNT, RIGHT - card % SECTION_COUNT);
    text_add(out, card == ONE_IN_EACH ? " in each section." : ".");
}

static void draw_card(Scene *scene, int card, CardPlace place) {
    const Scenario *scenario = scene->scenario;
    const CardKind *kind = &cards_kinds[card];
    bool playable = place == CARD_PLAYABLE;
    int left = place == CARD_ENEMY ? RIGHT : LEFT, count = 0;
    int effect = playable ? cards_effect_of(scene->view, card) : card;
    Text text = {0};
    describe_card(scenario, card, place, &text);
    if (effect != card)
        SAY(scenario, &text, " That is {card}.", effect);
    const char *pieces[UNIT_LIMIT + 1] = {0};
    for (int piece = 0; playable && piece < scenario->piece_count; piece++)
        if (cards_applies(scenario, scene->view, effect, piece))
            pieces[count++] = scenario->piece_ids[piece];
    bool sections[] = {kind->sections >> left & 1, kind->sections >> CENTRE & 1,
                       kind->sections >> (RIGHT - left) & 1};
    scene_add_card(scene, &(CardView){.id = cards_card_names[card],
                                      .title = kind->title,
                                      .text = scene_keep(scene, &text),
                                      .rule = scenario->book.rules[kind->rule].id,
                                      .pieces = pieces,
                                      .sections = card <= WHOLE_ARMY ? sections : NULL});
}

static void draw_played(Scene *scene) {
    const State *view = scene->view;
    int player = view->card != NO_CARD ? view->active : enemy_of(view->active);
    int shown = view->card != NO_CARD ? view->card : view->last_card[player];
    if (shown == NO_CARD || is_over(view))
        return;
    scene_add_panel(scene, &(PanelView){"played", view->card != NO_CARD ? "In play" : "Last played",
                                        .side = scene->scenario->sides[player]});
    draw_card(scene, shown, player == (scene->viewer == VIEWER_SECOND) ? CARD_OWN : CARD_ENEMY);
}

static void draw_hand(Scene *scene, int side) {
    const State *view = scene->view;
    bool playable = step_of(view) == STEP_PLAY && view->active == side;
    scene_add_panel(scene, &(PanelView){"hand", "Hand", .side = scene->scenario->sides[side]});
    for (int card = 0; card < CARD_COUNT; card++)
        for (int copy = 0; copy < view->hands[side][card]; copy++)
            draw_card(scene, card, playable ? CARD_PLAYABLE : CARD_OWN);
}

void cards_draw_scene(Scene *scene) {
    for (int piece = 0; piece < scene->view->unit_count; piece++)
        if (cell_of(scene->view, piece) != NO_CELL)
            draw_piece(scene, piece);
    draw_marks(scene);
    scene_add_panel(scene, &(PanelView){.kind = "score", .title = "Flags"});
    for (int side = 0; side < SIDE_COUNT; side++)
        draw_score(scene, side);
    draw_played(scene);
    for (int side = 0; side < SIDE_COUNT; side++)
        if (may_see(scene->viewer, known_only_to(side)))
            draw_hand(scene, side);
    scene->prompt = cards_prompt(scene);
    if (scene->legal->count > 0)
        cards_offer(scene);
}
