// Resolves the figures of data/cards.yaml, as overridden, into the setup.
#include "game/settings.h"
#include "rules/cards/cards.h"

static void read_types(Setup *setup, const Rulebook *book, Faults *faults) {
    for (int type = 0; type < TYPE_COUNT; type++) {
        const char *name = cards_type_names[type];
        TypeFigures *figures = &setup->types[type];
        figures->figures = type == GENERAL ? 1 : setting_value(book, name, "figures", faults);
        figures->move = setting_value(book, name, "move", faults);
        if (type != GENERAL) {
            figures->moves_and_battles = setting_value(book, name, "move-and-battle", faults);
            figures->dice = setting_values(book, name, "dice", faults);
        }
    }
}

static void read_die(Setup *setup, const Rulebook *book, Faults *faults) {
    int faces = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        setup->faces[face] = setting_value(book, cards_face_names[face], "faces", faults);
        faces += setup->faces[face];
    }
    if (faces == 0)
        fault(faults, NOWHERE, "the die has no faces; set sabres.faces, for one, above 0");
}

static void read_grounds(Setup *setup, const Rulebook *book, Faults *faults) {
    setup->grounds[CLEAR] =
        (GroundFigures){.rule = RULE_MOVE, .passable = true, .battle_on_entry = true};
    for (int ground = WOODS; ground < GROUND_COUNT; ground++) {
        const char *name = cards_ground_names[ground];
        setup->grounds[ground] =
            (GroundFigures){.rule = RULE_WOODS + ground - WOODS,
                            .passable = setting_value(book, name, "passable", faults),
                            .stops = setting_value(book, name, "stops", faults),
                            .battle_on_entry = setting_value(book, name, "battle-on-entry", faults),
                            .blocks_sight = setting_value(book, name, "blocks-sight", faults),
                            .cover = setting_value(book, name, "cover", faults),
                            .hindrance = setting_value(book, name, "hindrance", faults)};
    }
    for (int edge = 0; edge < EDGE_COUNT; edge++)
        setup->edge_cover[edge] = setting_value(book, cards_edge_names[edge], "cover", faults);
}

static void read_deck(Setup *setup, const Rulebook *book, Faults *faults) {
    for (int card = 0; card < CARD_COUNT; card++) {
        const Setting *limit = setting_named(book, "%s.pieces", cards_card_names[card]);
        CardFigures *figures = &setup->cards[card];
        figures->copies = setting_value(book, cards_card_names[card], "copies", faults);
        figures->pieces = limit ? limit->values.at[0] : UNIT_LIMIT;
        figures->battles = card == DIG_IN ? 0 : 1;
        for (int type = 0; type < TYPE_COUNT; type++)
            figures->move[type] = card == VOLLEY || card == DIG_IN ? 0 : setup->types[type].move;
    }
}

static void read_special_cards(Setup *setup, const Rulebook *book, Faults *faults) {
    CardFigures *cards = setup->cards;
    cards[CANNONADE].move[ARTILLERY] = setting_value(book, "cannonade", "move", faults);
    cards[CANNONADE].battles = setting_value(book, "cannonade", "battles", faults);
    cards[DOUBLE_QUICK].move[INFANTRY] = setting_value(book, "double-quick", "move", faults);
    cards[FOLLOW_ME].extra_dice = setting_value(book, "follow-me", "dice", faults);
    cards[VOLLEY].extra_dice = setting_value(book, "volley", "dice", faults);
    setup->raid_move = setting_value(book, "raid", "move", faults);
    setup->rally_dice = setting_value(book, "rally", "dice", faults);
    setup->marksman_dice = setting_value(book, "marksman", "dice", faults);
    setup->marksman_reach = setting_value(book, "marksman", "reach", faults);
}

void cards_read_figures(Setup *setup, const Rulebook *book, Faults *faults) {
    read_types(setup, book, faults);
    read_die(setup, book, faults);
    read_grounds(setup, book, faults);
    read_deck(setup, book, faults);
    read_special_cards(setup, book, faults);
    setup->front_hours = setting_value(book, NULL, "front-arc", faults) / DEGREES_AN_HOUR;
    setup->enfilade_dice = setting_value(book, NULL, "enfilade-dice", faults);
    setup->general_dice = setting_value(book, NULL, "general-dice", faults);
    setup->hill_reach = setting_value(book, "hill-guns", "reach", faults);
    setup->hill_dice = setting_value(book, "hill-guns", "dice", faults);
}
