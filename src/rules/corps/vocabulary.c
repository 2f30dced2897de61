// The names of things, in files, actions and sentences.
#include "rules/corps/corps.h"

const char *const corps_type_names[] = {"infantry",        "light",  "cavalry", "artillery",
                                        "horse-artillery", "leader", NULL};
const char *const corps_ground_names[] = {"clear", "woods", "forest",         "swamp", "village",
                                          "town",  "city",  "fortified-town", NULL};
const char *const corps_edge_names[] = {"slope", "crest", "stream", "bridge", "river", NULL};
const char *const corps_odds_names[] = {"1:3", "1:2", "1:1", "3:2", "2:1",
                                        "3:1", "4:1", "5:1", NULL};
const char *const corps_result_names[] = {"Ar2", "Ar", "EX", "Dr", "Dr2", "Ds", NULL};
const char *const corps_hours[] = {"4:00",  "8:00",  "10:00", "12:00",    "14:00",
                                   "16:00", "18:00", "20:00", "midnight", NULL};
const char *const corps_unit_marks[] = {"out-of-command", "detached",  "moved",     "halted",
                                        "fired",          "assaulted", "committed", "attacking",
                                        "defending",      "checked",   "fleeing",   "tried",
                                        "tried-to-wheel", "waiting",   NULL};
const char *const corps_track_marks[] = {"marched", "stirred", "bivouac", "demoralized", NULL};

static int read_hexes(const Scenario *scenario, const char *word, Text *why) {
    Cell cells[2] = {NO_CELL, NO_CELL};
    Text list = {0};
    text_add(&list, word);
    int count = 0;
    bool sound = !list.failed;
    for (char *rest = list.chars, *label; sound && (label = word_next(&rest, ", ")); count++) {
        cells[min(count, 1)] = argument_read(&argument_hex, scenario, label, why);
        sound = cells[min(count, 1)] != NO_CELL;
    }
    text_free(&list);
    if (sound && count == 0)
        text_add(why, "name a hex");
    // No rule allows more than two, or one twice, so all such lists become the first hex twice.
    return sound && count > 0 ? hexes_of(cells[0], count > 2 ? cells[0] : cells[1]) : -1;
}

static void write_hexes(const Scenario *scenario, int hexes, Text *out) {
    argument_write(&argument_hex, scenario, first_hex(hexes), out);
    if (second_hex(hexes) != NO_CELL) {
        text_add(out, ",");
        argument_write(&argument_hex, scenario, second_hex(hexes), out);
    }
}

static void say_hexes(const Scenario *scenario, int hexes, Text *out) {
    argument_say(&argument_hex, scenario, first_hex(hexes), out);
    if (second_hex(hexes) != NO_CELL) {
        text_add(out, " and ");
        argument_say(&argument_hex, scenario, second_hex(hexes), out);
    }
}

static int read_corps(const Scenario *scenario, const char *word, Text *why) {
    ArgumentType listed = {.name = "corps", .words = scenario->setup->corps_ids};
    return argument_read(&listed, scenario, word, why);
}

static void write_corps(const Scenario *scenario, int corps, Text *out) {
    text_add(out, scenario->setup->corps[corps].id);
}

static void say_corps(const Scenario *scenario, int corps, Text *out) {
    text_add(out, scenario->setup->corps[corps].name);
}

const ArgumentType corps_argument_hexes = {
    .name = "hexes", .read = read_hexes, .write = write_hexes, .say = say_hexes, .several = true};
const ArgumentType corps_argument_corps = {
    .name = "corps", .read = read_corps, .write = write_corps, .say = say_corps};
const ArgumentType corps_argument_any_hexes = {
    .name = "hexes", .read = read_hexes, .write = write_hexes, .optional = true};
const ArgumentType corps_argument_hand = {.name = "hand", .words = WORDS("left", "right")};
static const ArgumentType argument_type = {
    .name = "type",
    .words =
        WORDS("infantry", "light infantry", "cavalry", "artillery", "horse artillery", "leader")};
static const ArgumentType argument_ground = {.name = "ground",
                                             .words = WORDS("open ground", "woods", "forest",
                                                            "swamp", "a village", "a town",
                                                            "a city", "a fortified town")};
static const ArgumentType argument_edge = {.name = "edge", .words = corps_edge_names};
static const ArgumentType argument_odds = {.name = "odds", .words = corps_odds_names};
static const ArgumentType argument_result = {.name = "result", .words = corps_result_names};
static const ArgumentType argument_time = {.name = "time", .words = corps_hours};

const ArgumentType *const corps_argument_types[] = {&corps_argument_hexes, &corps_argument_corps,
                                                    &corps_argument_hand,  &argument_type,
                                                    &argument_ground,      &argument_edge,
                                                    &argument_odds,        &argument_result,
                                                    &argument_time,        NULL};
