// The names of things, in files, actions and sentences.
#include "engine/grammar.h"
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
static const ArgumentType argument_any_hexes = {
    .name = "hexes", .read = read_hexes, .write = write_hexes, .optional = true};
static const ArgumentType argument_die = {.name = "die",
                                          .words = WORDS("1", "2", "3", "4", "5", "6")};
static const ArgumentType argument_hand = {.name = "hand", .words = WORDS("left", "right")};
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

const ArgumentType *const corps_argument_types[] = {
    &argument_number, &argument_decimal, &argument_piece,       &argument_side,
    &argument_hex,    &argument_hour,    &corps_argument_hexes, &corps_argument_corps,
    &argument_hand,   &argument_type,    &argument_ground,      &argument_edge,
    &argument_odds,   &argument_result,  &argument_time,        NULL};

const FrameKind corps_frame_kinds[STEP_OVER + 1] = {
    [STEP_COMMAND] = {"command", {{"unit", &argument_piece}}},
    [STEP_MOVE] = {.name = "move"},
    [STEP_BOMBARD] = {.name = "bombard"},
    [STEP_ASSAULT] = {.name = "assault"},
    [STEP_STRAGGLE] = {"straggle", {{"unit", &argument_piece}}},
    [STEP_REORGANIZE] = {"reorganize", {{"unit", &argument_piece}}},
    [STEP_GUN_ROLL] = {"gun-roll", {{"at", &argument_hex}, {"guns", &argument_number}}},
    [STEP_ASSAULT_ROLL] = {.name = "assault-roll"},
    [STEP_STAND_ROLL] = {"stand-roll", {{"unit", &argument_piece}}},
    [STEP_RETREAT] = {"retreat", {{"unit", &argument_piece}}},
    [STEP_ADVANCE] = {.name = "advance"},
    [STEP_ADVANCE_ROLL] = {"advance-roll",
                           {{"unit", &argument_piece}, {"to", &corps_argument_hexes}}},
    [STEP_LEAVE_GUNS] = {"leave-guns", {{"unit", &argument_piece}, {"in", &corps_argument_hexes}}},
    [STEP_RENEW] = {.name = "renew"},
};

static const Verb verbs[ACT_COUNT + 1] = {
    [ACT_ROLL] = {"roll", {&argument_die}},
    [ACT_MOVE] = {"move", {&argument_piece, &argument_hex}},
    [ACT_DETACH] = {"detach", {&argument_piece}},
    [ACT_BIVOUAC] = {"bivouac", {&corps_argument_corps}},
    [ACT_DEPLOY] = {"deploy", {&argument_piece, &argument_hour}},
    [ACT_PLOY] = {"ploy", {&argument_piece}},
    [ACT_EXTEND] = {"extend", {&argument_piece, &argument_hex}},
    [ACT_CLOSE] = {"close", {&argument_piece, &argument_hex}},
    [ACT_WHEEL] = {"wheel", {&argument_piece, &argument_hand}},
    [ACT_BOMBARD] = {"bombard", {&argument_piece, &argument_any_hexes}},
    [ACT_COMMIT] = {"commit", {&argument_piece, &corps_argument_hexes}},
    [ACT_ATTACK] = {"attack", {&argument_piece, &corps_argument_hexes}},
    [ACT_ASSAULT] = {"assault", {&corps_argument_hexes}},
    [ACT_END] = {.name = "end"},
    [ACT_RETREAT] = {"retreat", {&argument_piece, &argument_hex}},
    [ACT_HOLD] = {.name = "hold"},
    [ACT_ADVANCE] = {"advance", {&argument_piece, &corps_argument_hexes}},
    [ACT_STAY] = {.name = "stay"},
    [ACT_LEAVE] = {"leave", {&argument_piece, &argument_hex}},
    [ACT_RENEW] = {"renew", {&argument_hex}},
};

// `attack a,b E5` is one assault: it commits `a`, and attacks with `b`.
bool corps_parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                 Text *why) {
    int first = steps->count;
    bool parsed = grammar_parse(verbs, scenario, text, steps, why);
    for (int i = first; i < min(steps->count, steps->capacity) - 1; i++)
        if (steps->items[i].kind == ACT_ATTACK)
            steps->items[i].kind = ACT_COMMIT;
    return parsed;
}

void corps_format(const Scenario *scenario, const State *state, Action action, Text *out) {
    grammar_format(verbs, scenario, action, out);
}
