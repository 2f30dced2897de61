// The names of things, in files, actions and sentences.
#include "rules/areas/areas.h"

const char *const areas_type_names[] = {"infantry", "cavalry",   "artillery", "dummy",
                                        "officer",  "commander", NULL};
const char *const areas_ground_names[] = {"clear", "woods", "swamp", "hill", "town", NULL};
const char *const areas_edge_names[] = {"open", "river", "bridge", "ridge", NULL};
const char *const areas_position_names[] = {"left", "center", "right", "reserve", NULL};
const char *const areas_order_names[] = {"hold", "advance", "assault", "diversion", NULL};
const char *const areas_marker_names[] = {"arrow", "defended", "left", "center", "right", NULL};
const char *const areas_mark_names[] = {"known",  "spent",  "stopped", "crossed",
                                        "fought", "picked", NULL};

const ArgumentType areas_argument_position = {.name = "position", .words = areas_position_names};

static int read_pair(const Scenario *scenario, const char *word, Text *why) {
    Text copy = {0};
    text_add(&copy, word);
    int positions = 0, count = 0;
    for (char *rest = copy.chars, *name; !copy.failed && (name = word_next(&rest, ",")); count++)
        positions |= word_find(name, areas_position_names) < 0
                         ? ~0
                         : 1 << word_find(name, areas_position_names);
    text_free(&copy);
    if (count == 2 && positions > 0 && positions < ALL_POSITIONS && (positions & (positions - 1)))
        return positions;
    text_format(why, "\"%s\" is not two line positions, such as left,center", word);
    return -1;
}

static void join_pair(int positions, const char *joint, Text *out) {
    text_format(out, "%s%s%s", areas_position_names[positions & 1 << LEFT ? LEFT : CENTER], joint,
                areas_position_names[positions & 1 << RIGHT ? RIGHT : CENTER]);
}

static void write_pair(const Scenario *scenario, int positions, Text *out) {
    join_pair(positions, ",", out);
}

static void say_pair(const Scenario *scenario, int positions, Text *out) {
    join_pair(positions, " and ", out);
}

const ArgumentType areas_argument_pair = {
    .name = "positions", .read = read_pair, .write = write_pair, .say = say_pair, .several = true};
const ArgumentType areas_argument_order = {.name = "order", .words = areas_order_names};
static const ArgumentType argument_type = {.name = "type", .words = areas_type_names};
static const ArgumentType argument_edge = {.name = "edge", .words = areas_edge_names};
static const ArgumentType argument_ground = {
    .name = "ground", .words = WORDS("open ground", "woods", "a swamp", "hills", "a town")};
static const ArgumentType argument_deed = {
    .name = "deed",
    .words = WORDS("holds before", "advances on", "assaults", "makes a diversion against")};
static const ArgumentType argument_cause = {
    .name = "cause",
    .words = WORDS("it is no longer shared", "their owner has no effective unit there",
                   "their owner is attacked")};
static const ArgumentType argument_verdict = {
    .name = "verdict",
    .words =
        WORDS("The attack is repulsed.", "The attack is checked.",
              "The fight is hard, and the line holds.", "The line gives way.", "The line breaks.")};

const ArgumentType *const areas_argument_types[] = {&areas_argument_position, &areas_argument_pair,
                                                    &areas_argument_order,    &argument_type,
                                                    &argument_edge,           &argument_ground,
                                                    &argument_deed,           &argument_cause,
                                                    &argument_verdict,        NULL};
