// The names of things, in files, actions and sentences.
#include "rules/cards/cards.h"

const char *const cards_type_names[] = {"infantry", "cavalry", "artillery", "general", NULL};
const char *const cards_face_names[] = {"infantry", "cavalry", "artillery", "sabres", "flag", NULL};
const char *const cards_ground_names[] = {"clear", "woods",    "building", "hill",  "orchard",
                                          "field", "waterway", "bridge",   "rough", NULL};
const char *const cards_edge_names[] = {"fence", "fieldwork", "river", NULL};

// clang-format off
const char *const cards_card_names[CARD_COUNT + 1] = {
    "one-left", "one-centre", "one-right",
    "two-left", "two-centre", "two-right",
    "three-left", "three-centre", "three-right",
    "all-left", "all-centre", "all-right",
    "one-in-each", "whole-army", "cannonade", "double-quick", "raid", "follow-me",
    "answer-in-kind", "volley", "dig-in", "rally", "reinforcements", "marksman", "out-of-supplies"};
// clang-format on

enum { ANY_TYPE = (1 << TYPE_COUNT) - 1 };

const CardKind cards_kinds[CARD_COUNT] = {
    {"One on the Left", RULE_ORDER, 1 << LEFT, ANY_TYPE},
    {"One in the Centre", RULE_ORDER, 1 << CENTRE, ANY_TYPE},
    {"One on the Right", RULE_ORDER, 1 << RIGHT, ANY_TYPE},
    {"Two on the Left", RULE_ORDER, 1 << LEFT, ANY_TYPE},
    {"Two in the Centre", RULE_ORDER, 1 << CENTRE, ANY_TYPE},
    {"Two on the Right", RULE_ORDER, 1 << RIGHT, ANY_TYPE},
    {"Three on the Left", RULE_ORDER, 1 << LEFT, ANY_TYPE},
    {"Three in the Centre", RULE_ORDER, 1 << CENTRE, ANY_TYPE},
    {"Three on the Right", RULE_ORDER, 1 << RIGHT, ANY_TYPE},
    {"All on the Left", RULE_ORDER, 1 << LEFT, ANY_TYPE},
    {"All in the Centre", RULE_ORDER, 1 << CENTRE, ANY_TYPE},
    {"All on the Right", RULE_ORDER, 1 << RIGHT, ANY_TYPE},
    [ONE_IN_EACH] = {"One in Each", RULE_ORDER, ALL_SECTIONS, ANY_TYPE},
    [WHOLE_ARMY] = {"The Whole Army", RULE_ORDER, ALL_SECTIONS, ANY_TYPE},
    [CANNONADE] = {"Cannonade", RULE_CANNONADE, ALL_SECTIONS, 1 << ARTILLERY},
    [DOUBLE_QUICK] = {"Double Quick", RULE_DOUBLE_QUICK, ALL_SECTIONS, 1 << INFANTRY},
    [RAID] = {"Raid", RULE_RAID, ALL_SECTIONS, 1 << CAVALRY},
    [FOLLOW_ME] = {"Follow Me", RULE_FOLLOW_ME, ALL_SECTIONS, ANY_TYPE},
    [ANSWER_IN_KIND] = {"Answer in Kind", RULE_ANSWER_IN_KIND, 0, 0},
    [VOLLEY] = {"Volley", RULE_VOLLEY, ALL_SECTIONS, 1 << INFANTRY},
    [DIG_IN] = {"Dig In", RULE_DIG_IN, ALL_SECTIONS, 1 << INFANTRY | 1 << ARTILLERY},
    [RALLY] = {"Rally", RULE_RALLY, 0, 0},
    [REINFORCEMENTS] = {"Reinforcements", RULE_REINFORCEMENTS, 0, 0},
    [MARKSMAN] = {"Marksman", RULE_MARKSMAN, 0, 0},
    [OUT_OF_SUPPLIES] = {"Out of Supplies", RULE_OUT_OF_SUPPLIES, 0, 0},
};

static void say_card(const Scenario *scenario, int card, Text *out) {
    text_add(out, cards_kinds[card].title);
}

static void say_ground(const Scenario *scenario, int ground, Text *out) {
    static const char *const phrases[GROUND_COUNT] = {
        "in the open", "in woods",      "in a building", "on a hill",      "in an orchard",
        "in a field",  "in a waterway", "on a bridge",   "on rough ground"};
    text_add(out, phrases[ground]);
}

const ArgumentType cards_argument_card = {
    .name = "card", .words = cards_card_names, .say = say_card};
static const ArgumentType argument_ground = {
    .name = "ground", .words = cards_ground_names, .say = say_ground};
static const ArgumentType argument_type = {.name = "type", .words = cards_type_names};
const ArgumentType cards_argument_face = {.name = "face", .words = cards_face_names};
static const ArgumentType argument_edge = {.name = "edge", .words = cards_edge_names};
const ArgumentType cards_argument_section = {.name = "section",
                                             .words = WORDS("left", "centre", "right")};

const ArgumentType *const cards_argument_types[] = {&cards_argument_card,
                                                    &argument_ground,
                                                    &argument_type,
                                                    &cards_argument_face,
                                                    &argument_edge,
                                                    &cards_argument_section,
                                                    NULL};
