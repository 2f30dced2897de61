// The names of things, in files, actions and sentences.
#include "engine/grammar.h"
#include "rules/cards/cards.h"

const char *const cards_type_names[] = {"infantry", "cavalry", "artillery", "general", NULL};
const char *const cards_face_names[] = {"infantry", "cavalry", "artillery", "sabres", "flag", NULL};
const char *const cards_ground_names[] = {"clear", "woods",    "building", "hill",  "orchard",
                                          "field", "waterway", "bridge",   "rough", NULL};
const char *const cards_edge_names[] = {"fence", "fieldwork", "river", NULL};
const char *const cards_section_names[] = {"left", "centre", "right", NULL};
const char *const cards_mark_names[] = {"ordered", "moved", "faced", "moved-again", NULL};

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
static const ArgumentType argument_face = {.name = "face", .words = cards_face_names};
static const ArgumentType argument_edge = {.name = "edge", .words = cards_edge_names};
static const ArgumentType argument_section = {.name = "section", .words = cards_section_names};

const ArgumentType *const cards_argument_types[] = {
    &argument_number, &argument_piece,      &argument_side,    &argument_hex,
    &argument_hour,   &cards_argument_card, &argument_ground,  &argument_type,
    &argument_face,   &argument_edge,       &argument_section, NULL};

const FrameKind cards_frame_kinds[STEP_OVER + 1] = {
    [STEP_DRAW] = {.name = "draw"},
    [STEP_PLAY] = {.name = "play"},
    [STEP_SECTION] = {.name = "section"},
    [STEP_ORDER] = {.name = "order"},
    [STEP_MOVE] = {.name = "move"},
    [STEP_BATTLE] = {.name = "battle"},
    [STEP_PICK] = {.name = "pick"},
    [STEP_BATTLE_ROLL] = {"battle-roll",
                          {{"unit", &argument_piece},
                           {"dice", &argument_number},
                           {"hits", &argument_number},
                           {"flags", &argument_number},
                           {"by", &argument_piece}}},
    [STEP_RETREAT] = {"retreat", {{"unit", &argument_piece}, {"flags", &argument_number}}},
    [STEP_RALLY_ROLL] = {"rally-roll",
                         {{"unit", &argument_piece},
                          {"dice", &argument_number},
                          {"hits", &argument_number}}},
    [STEP_MARKSMAN_ROLL] = {"marksman-roll",
                            {{"unit", &argument_piece},
                             {"dice", &argument_number},
                             {"hits", &argument_number}}},
    [STEP_WITHDRAW] = {"withdraw", {{"unit", &argument_piece}}},
};

static const Verb verbs[ACT_COUNT + 1] = {
    [ACT_DRAW] = {"draw", {&cards_argument_card}},
    [ACT_PLAY] = {"play", {&cards_argument_card}},
    [ACT_DISCARD] = {"discard", {&cards_argument_card}},
    [ACT_SECTION] = {"section", {&argument_section}},
    [ACT_ORDER] = {"order", {&argument_piece}},
    [ACT_DONE] = {.name = "done"},
    [ACT_MOVE] = {"move", {&argument_piece, &argument_hex}},
    [ACT_FACE] = {"face", {&argument_piece, &argument_hour}},
    [ACT_BATTLE] = {"battle", {&argument_piece, &argument_piece}},
    [ACT_ROLL] = {"roll", {&argument_face}},
    [ACT_RETREAT] = {"retreat", {&argument_piece, &argument_hex}},
    [ACT_END] = {.name = "end"},
    [ACT_RALLY] = {"rally", {&argument_piece}},
    [ACT_REINFORCE] = {"reinforce", {&argument_piece, &argument_hex}},
    [ACT_SHOOT] = {"shoot", {&argument_piece}},
    [ACT_SEND] = {"send", {&argument_piece}},
    [ACT_WITHDRAW] = {"withdraw", {&argument_piece, &argument_hex}},
};

bool cards_parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                 Text *why) {
    return grammar_parse(verbs, scenario, text, steps, why);
}

void cards_format(const Scenario *scenario, const State *state, Action action, Text *out) {
    grammar_format(verbs, scenario, action, out);
}
