// The names of things, in files, actions and sentences.
#include "engine/grammar.h"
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
const char *const areas_step_names[] = {"move",           "attack",          "meet",
                                        "cavalry-roll",   "defender-places", "attacker-places",
                                        "mark",           "orders",          "coordination-roll",
                                        "defender-fires", "attacker-fires",  "close-combat",
                                        "stand",          "press",           NULL};

static const ArgumentType argument_position = {.name = "position", .words = areas_position_names};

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
static const ArgumentType argument_target = {
    .name = "target",
    .words = WORDS("usual", "left", "center", "right", "reserve"),
    .optional = true};
static const ArgumentType argument_order = {.name = "order", .words = areas_order_names};
static const ArgumentType argument_die = {.name = "die",
                                          .words = WORDS("1", "2", "3", "4", "5", "6")};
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

const ArgumentType *const areas_argument_types[] = {
    &argument_number,   &argument_decimal,    &argument_piece, &argument_side,    &argument_area,
    &argument_position, &areas_argument_pair, &argument_order, &argument_type,    &argument_edge,
    &argument_ground,   &argument_deed,       &argument_cause, &argument_verdict, NULL};

static const Verb verbs[ACT_COUNT + 1] = {
    [ACT_WITH] = {"with", {&argument_piece}},
    [ACT_MOVE] = {"move", {&argument_piece, &argument_area}},
    [ACT_PROBE] = {"probe", {&argument_piece}},
    [ACT_MEET] = {.name = "meet"},
    [ACT_PASS] = {.name = "pass"},
    [ACT_ATTACK] = {"attack", {&argument_area}},
    [ACT_PLACE] = {"place", {&argument_piece, &argument_position}},
    [ACT_READY] = {.name = "ready"},
    [ACT_MARK] = {.name = "mark"},
    [ACT_ORDER] = {"order", {&argument_position, &argument_order, &argument_target}},
    [ACT_COORDINATE] = {"coordinate", {&areas_argument_pair, &argument_position}},
    [ACT_FIGHT] = {.name = "fight"},
    [ACT_STAND] = {.name = "stand"},
    [ACT_WITHDRAW] = {"withdraw", {&argument_area}},
    [ACT_PRESS] = {.name = "press"},
    [ACT_BREAK_OFF] = {.name = "break-off"},
    [ACT_END] = {.name = "end"},
    [ACT_ROLL] = {"roll", {&argument_die}},
    [ACT_MARCH] = {"march", {&argument_piece, &argument_area}},
};

// All but the last of a list of pieces go `with` it.
static void put_group(const ActionList *group, int kind, int area, ActionList *steps) {
    for (int i = 0; i < group->count; i++)
        action_add(steps, i + 1 < group->count ? ACT_WITH : kind, group->items[i].subject,
                   i + 1 < group->count ? 0 : area);
}

// The cheapest way is the same for all who can reach the goal. Where none can, one move is
// tried, so that the rules say why not.
static void put_march(const Scenario *scenario, const State *state, const ActionList *group,
                      ActionList *steps) {
    int goal = group->items[0].object, way[MOVE_LIMIT] = {goal}, length = 1;
    Reach reach;
    for (int i = 0; i < group->count; i++) {
        int unit = group->items[i].subject;
        if (area_of(state, unit) == NO_AREA || has_mark(state, unit, VEILED))
            continue;
        areas_reach(scenario, state, unit, &reach);
        for (length = 1;
             reach.used[goal] < MOVE_LIMIT && reach.from[way[length - 1]] != reach.areas[0];
             length++)
            way[length] = reach.from[way[length - 1]];
        if (length > 1)
            break;
    }
    while (length > 0)
        put_group(group, ACT_MOVE, way[--length], steps);
}

static bool parse_plain(const Scenario *scenario, const State *state, const char *text,
                        ActionList *steps, Text *why) {
    Action parsed[COMMAND_STEP_LIMIT];
    ActionList list = {.items = parsed, .capacity = COMMAND_STEP_LIMIT};
    if (!grammar_parse(verbs, scenario, text, &list, why))
        return false;
    int kind = parsed[0].kind;
    steps->count += max(0, list.count - COMMAND_STEP_LIMIT); // so that too many show
    list.count = min(list.count, COMMAND_STEP_LIMIT);
    if (kind == ACT_MARCH)
        put_march(scenario, state, &list, steps);
    else if (kind == ACT_MOVE || kind == ACT_PROBE)
        put_group(&list, kind, parsed[0].object, steps);
    else
        for (int i = 0; i < list.count; i++)
            action_put(steps, parsed[i]);
    return true;
}

bool areas_parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                 Text *why) {
    Text copy = {0};
    text_add(&copy, text);
    char *rest = copy.chars;
    const char *verb = copy.failed || !rest ? NULL : word_next(&rest, " \t\r\n");
    bool sound = verb && word_is(verb, verbs[ACT_MARK].name)
                     ? areas_parse_marks(scenario, rest, steps, why)
                     : parse_plain(scenario, state, text, steps, why);
    text_free(&copy);
    return sound;
}

void areas_format(const Scenario *scenario, const State *state, Action action, Text *out) {
    grammar_format(verbs, scenario, action, out);
    if (action.kind == ACT_MARK)
        areas_format_marks(scenario, action, out);
}
