// The names of things, in files, actions and sentences.
#include "game/grammar.h"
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
        cells[least(count, 1)] = noun_read(&noun_hex, scenario, label, why);
        sound = cells[least(count, 1)] != NO_CELL;
    }
    text_free(&list);
    if (sound && count == 0)
        text_add(why, "name a hex");
    // No rule allows more than two, or one twice, so all such lists become the first hex twice.
    return sound && count > 0 ? hexes_of(cells[0], count > 2 ? cells[0] : cells[1]) : -1;
}

static void write_hexes(const Scenario *scenario, int hexes, Text *out) {
    noun_write(&noun_hex, scenario, first_hex(hexes), out);
    if (second_hex(hexes) != NO_CELL) {
        text_add(out, ",");
        noun_write(&noun_hex, scenario, second_hex(hexes), out);
    }
}

static void say_hexes(const Scenario *scenario, int hexes, Text *out) {
    noun_say(&noun_hex, scenario, first_hex(hexes), out);
    if (second_hex(hexes) != NO_CELL) {
        text_add(out, " and ");
        noun_say(&noun_hex, scenario, second_hex(hexes), out);
    }
}

static int read_corps(const Scenario *scenario, const char *word, Text *why) {
    Noun listed = {.name = "corps", .words = scenario->setup->corps_ids};
    return noun_read(&listed, scenario, word, why);
}

static void write_corps(const Scenario *scenario, int corps, Text *out) {
    text_add(out, scenario->setup->corps[corps].id);
}

static void say_corps(const Scenario *scenario, int corps, Text *out) {
    text_add(out, scenario->setup->corps[corps].name);
}

const Noun corps_noun_hexes = {
    .name = "hexes", .read = read_hexes, .write = write_hexes, .say = say_hexes, .several = true};
const Noun corps_noun_corps = {
    .name = "corps", .read = read_corps, .write = write_corps, .say = say_corps};
static const Noun noun_any_hexes = {
    .name = "hexes", .read = read_hexes, .write = write_hexes, .optional = true};
static const Noun noun_die = {.name = "die", .words = WORDS("1", "2", "3", "4", "5", "6")};
static const Noun noun_hand = {.name = "hand", .words = WORDS("left", "right")};
static const Noun noun_type = {.name = "type",
                               .words = WORDS("infantry", "light infantry", "cavalry", "artillery",
                                              "horse artillery", "leader")};
static const Noun noun_ground = {.name = "ground",
                                 .words =
                                     WORDS("open ground", "woods", "forest", "swamp", "a village",
                                           "a town", "a city", "a fortified town")};
static const Noun noun_edge = {.name = "edge", .words = corps_edge_names};
static const Noun noun_odds = {.name = "odds", .words = corps_odds_names};
static const Noun noun_result = {.name = "result", .words = corps_result_names};
static const Noun noun_time = {.name = "time", .words = corps_hours};

const Noun *const corps_nouns[] = {
    &noun_number,      &noun_decimal,     &noun_piece, &noun_side, &noun_hex,    &noun_hour,
    &corps_noun_hexes, &corps_noun_corps, &noun_hand,  &noun_type, &noun_ground, &noun_edge,
    &noun_odds,        &noun_result,      &noun_time,  NULL};

const FrameKind corps_frame_kinds[STEP_OVER + 1] = {
    [STEP_COMMAND] = {"command", {{"unit", &noun_piece}}},
    [STEP_MOVE] = {.name = "move"},
    [STEP_BOMBARD] = {.name = "bombard"},
    [STEP_ASSAULT] = {.name = "assault"},
    [STEP_STRAGGLE] = {"straggle", {{"unit", &noun_piece}}},
    [STEP_REORGANIZE] = {"reorganize", {{"unit", &noun_piece}}},
    [STEP_GUN_ROLL] = {"gun-roll", {{"at", &noun_hex}, {"guns", &noun_number}}},
    [STEP_ASSAULT_ROLL] = {.name = "assault-roll"},
    [STEP_STAND_ROLL] = {"stand-roll", {{"unit", &noun_piece}}},
    [STEP_RETREAT] = {"retreat", {{"unit", &noun_piece}}},
    [STEP_ADVANCE] = {.name = "advance"},
    [STEP_ADVANCE_ROLL] = {"advance-roll", {{"unit", &noun_piece}, {"to", &corps_noun_hexes}}},
    [STEP_LEAVE_GUNS] = {"leave-guns", {{"unit", &noun_piece}, {"in", &corps_noun_hexes}}},
    [STEP_RENEW] = {.name = "renew"},
};

static const Verb verbs[ACT_COUNT + 1] = {
    [ACT_ROLL] = {"roll", {&noun_die}},
    [ACT_MOVE] = {"move", {&noun_piece, &noun_hex}},
    [ACT_DETACH] = {"detach", {&noun_piece}},
    [ACT_BIVOUAC] = {"bivouac", {&corps_noun_corps}},
    [ACT_DEPLOY] = {"deploy", {&noun_piece, &noun_hour}},
    [ACT_PLOY] = {"ploy", {&noun_piece}},
    [ACT_EXTEND] = {"extend", {&noun_piece, &noun_hex}},
    [ACT_CLOSE] = {"close", {&noun_piece, &noun_hex}},
    [ACT_WHEEL] = {"wheel", {&noun_piece, &noun_hand}},
    [ACT_BOMBARD] = {"bombard", {&noun_piece, &noun_any_hexes}},
    [ACT_COMMIT] = {"commit", {&noun_piece, &corps_noun_hexes}},
    [ACT_ATTACK] = {"attack", {&noun_piece, &corps_noun_hexes}},
    [ACT_ASSAULT] = {"assault", {&corps_noun_hexes}},
    [ACT_END] = {.name = "end"},
    [ACT_RETREAT] = {"retreat", {&noun_piece, &noun_hex}},
    [ACT_HOLD] = {.name = "hold"},
    [ACT_ADVANCE] = {"advance", {&noun_piece, &corps_noun_hexes}},
    [ACT_STAY] = {.name = "stay"},
    [ACT_LEAVE] = {"leave", {&noun_piece, &noun_hex}},
    [ACT_RENEW] = {"renew", {&noun_hex}},
};

// `attack a,b E5` is one assault: it commits `a`, and attacks with `b`.
bool corps_parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                 Text *why) {
    int first = steps->count;
    bool parsed = grammar_parse(verbs, scenario, text, steps, why);
    for (int i = first; i < least(steps->count, steps->capacity) - 1; i++)
        if (steps->items[i].kind == ACT_ATTACK)
            steps->items[i].kind = ACT_COMMIT;
    return parsed;
}

void corps_format(const Scenario *scenario, const State *state, Action action, Text *out) {
    grammar_format(verbs, scenario, action, out);
}
