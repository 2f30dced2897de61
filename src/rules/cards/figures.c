// Resolves the figures of data/cards.yaml, as overridden, into the setup.
#include "engine/settings.h"
#include "rules/cards/cards.h"

static void read_types(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    for (int type = 0; type < TYPE_COUNT; type++) {
        const char *name = cards_type_names[type];
        TypeFigures *figures = &setup->types[type];
        figures->figures = type == GENERAL ? 1 : setting_value(book, name, "figures", diagnostics);
        figures->move = setting_value(book, name, "move", diagnostics);
        if (type != GENERAL) {
            figures->moves_and_battles = setting_value(book, name, "move-and-battle", diagnostics);
            figures->dice = setting_values(book, name, "dice", diagnostics);
        }
    }
}

static void read_die(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    int faces = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        setup->faces[face] = setting_value(book, cards_face_names[face], "faces", diagnostics);
        faces += setup->faces[face];
    }
    if (faces == 0)
        diagnose(diagnostics, NOWHERE, "the die has no faces; set sabres.faces, for one, above 0");
}

static void read_grounds(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    setup->grounds[CLEAR] =
        (GroundFigures){.rule = RULE_MOVE, .passable = true, .battle_on_entry = true};
    for (int ground = WOODS; ground < GROUND_COUNT; ground++) {
        const char *name = cards_ground_names[ground];
        setup->grounds[ground] = (GroundFigures){
            .rule = RULE_WOODS + ground - WOODS,
            .passable = setting_value(book, name, "passable", diagnostics),
            .stops = setting_value(book, name, "stops", diagnostics),
            .battle_on_entry = setting_value(book, name, "battle-on-entry", diagnostics),
            .blocks_sight = setting_value(book, name, "blocks-sight", diagnostics),
            .cover = setting_value(book, name, "cover", diagnostics),
            .hindrance = setting_value(book, name, "hindrance", diagnostics)};
    }
    for (int edge = 0; edge < EDGE_COUNT; edge++)
        setup->edge_cover[edge] = setting_value(book, cards_edge_names[edge], "cover", diagnostics);
}

static void read_deck(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    for (int card = 0; card < CARD_COUNT; card++) {
        const Setting *limit = setting_named(book, "%s.pieces", cards_card_names[card]);
        CardFigures *figures = &setup->cards[card];
        figures->copies = setting_value(book, cards_card_names[card], "copies", diagnostics);
        figures->pieces = limit ? limit->values.at[0] : UNIT_LIMIT;
        figures->battles = card == DIG_IN ? 0 : 1;
        for (int type = 0; type < TYPE_COUNT; type++)
            figures->move[type] = card == VOLLEY || card == DIG_IN ? 0 : setup->types[type].move;
    }
}

static void read_special_cards(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    CardFigures *cards = setup->cards;
    cards[CANNONADE].move[ARTILLERY] = setting_value(book, "cannonade", "move", diagnostics);
    cards[CANNONADE].battles = setting_value(book, "cannonade", "battles", diagnostics);
    cards[DOUBLE_QUICK].move[INFANTRY] = setting_value(book, "double-quick", "move", diagnostics);
    cards[FOLLOW_ME].extra_dice = setting_value(book, "follow-me", "dice", diagnostics);
    cards[VOLLEY].extra_dice = setting_value(book, "volley", "dice", diagnostics);
    setup->raid_move = setting_value(book, "raid", "move", diagnostics);
    setup->rally_dice = setting_value(book, "rally", "dice", diagnostics);
    setup->marksman_dice = setting_value(book, "marksman", "dice", diagnostics);
    setup->marksman_reach = setting_value(book, "marksman", "reach", diagnostics);
}

void cards_read_figures(Setup *setup, const Rulebook *book, Diagnostics *diagnostics) {
    read_types(setup, book, diagnostics);
    read_die(setup, book, diagnostics);
    read_grounds(setup, book, diagnostics);
    read_deck(setup, book, diagnostics);
    read_special_cards(setup, book, diagnostics);
    setup->front_hours = setting_value(book, NULL, "front-arc", diagnostics) / DEGREES_AN_HOUR;
    setup->enfilade_dice = setting_value(book, NULL, "enfilade-dice", diagnostics);
    setup->general_dice = setting_value(book, NULL, "general-dice", diagnostics);
    setup->hill_reach = setting_value(book, "hill-guns", "reach", diagnostics);
    setup->hill_dice = setting_value(book, "hill-guns", "dice", diagnostics);
}
