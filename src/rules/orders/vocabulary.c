// The names of things, in files, actions and sentences.
#include "engine/grammar.h"
#include "rules/orders/orders.h"

const char *const orders_type_names[] = {
    "infantry",       "cavalry",        "dragoons",          "artillery",
    "line-commander", "wing-commander", "overall-commander", NULL};
const char *const orders_ground_names[] = {"clear", "hill", "village", "woods", "swamp", NULL};
const char *const orders_edge_names[] = {"stream", "bridge", "river", NULL};
const char *const orders_mark_names[] = {"disrupted", "routed",   "dismounted",  "active",
                                         "stray",     "moved",    "fired",       "finished",
                                         "activated", "rout-due", "just-routed", NULL};
const char *const orders_line_mark_names[] = {"sent", "tried-initiative", "accepted", NULL};
const char *const orders_kind_names[] = {"attack", "move", "defend", "reserve",
                                         NULL}; // from ATTACK
const char *const orders_start_names[] = {"now",  "turn",    "near",      "taken",
                                          "lost", "attacks", "triggered", NULL};
const char *const orders_cause_names[] = {"none", "fire", "shock", "retreat", "relief", NULL};
const char *const orders_arm_names[] = {"foot", "horse", NULL};

static const ArgumentType argument_die = {
    .name = "die", .words = WORDS("0", "1", "2", "3", "4", "5", "6", "7", "8", "9")};
static const ArgumentType argument_index = {.name = "index",
                                            .words = WORDS("newest", "second", "third")};
static const ArgumentType argument_kind = {
    .name = "kind", .words = WORDS("wait at", "attack", "move to", "defend", "stay in reserve at")};
static const ArgumentType argument_arm = {.name = "arm", .words = orders_arm_names};
static const ArgumentType argument_ground = {
    .name = "ground", .words = WORDS("open ground", "a hill", "a village", "woods", "a swamp")};
static const ArgumentType argument_edge = {.name = "edge", .words = orders_edge_names};
static const ArgumentType argument_type = {.name = "type",
                                           .words = WORDS("infantry", "cavalry", "dragoons",
                                                          "artillery", "line commander",
                                                          "wing commander", "overall commander")};

const ArgumentType *const orders_argument_types[] = {
    &argument_number, &argument_signed, &argument_piece, &argument_side,
    &argument_hex,    &argument_hour,   &argument_kind,  &argument_arm,
    &argument_ground, &argument_edge,   &argument_type,  NULL};

const FrameKind orders_frame_kinds[STEP_OVER + 1] = {
    [STEP_ORDERS] = {"orders", {{"side", &argument_side}}},
    [STEP_DELAYS] = {"delays", {{"side", &argument_side}}},
    [STEP_GUNS] = {"guns", {{"side", &argument_side}}},
    [STEP_BARRAGE] = {"barrage", {{"side", &argument_side}}},
    [STEP_CHIT_COUNT] = {.name = "chit-count"},
    [STEP_CHIT] = {.name = "chit"},
    [STEP_ACT] = {"act", {{"side", &argument_side}}},
    [STEP_HALF_RATE] = {"half-rate", {{"side", &argument_side}}},
    [STEP_FLIGHT] = {.name = "flight"},
    [STEP_ORDER_ROLL] = {"order-roll", {{"unit", &argument_piece}, {"order", &argument_index}}},
    [STEP_INITIATIVE_ROLL] = {"initiative-roll", {{"unit", &argument_piece}}},
    [STEP_CHECK_ROLL] = {"check-roll", {{"unit", &argument_piece}}},
    [STEP_SECOND_ROLL] = {"second-roll", {{"unit", &argument_piece}}},
    [STEP_SHOCK_ROLL] = {"shock-roll", {{"unit", &argument_piece}, {"target", &argument_piece}}},
    [STEP_RALLY_ROLL] = {"rally-roll", {{"unit", &argument_piece}, {"by", &argument_piece}}},
};

static const Verb verbs[ACT_COUNT + 1] = {
    [ACT_ORDER] = {.name = "order"},
    [ACT_INITIATIVE] = {.name = "initiative"},
    [ACT_BOMBARD] = {"bombard", {&argument_piece, &argument_piece}},
    [ACT_MOVE] = {"move", {&argument_piece, &argument_hex}},
    [ACT_FACE] = {"face", {&argument_piece, &argument_hour}},
    [ACT_REMOUNT] = {"remount", {&argument_piece}},
    [ACT_RELIEVE] = {"relieve", {&argument_piece, &argument_piece}},
    [ACT_FIRE] = {"fire", {&argument_piece, &argument_piece}},
    [ACT_SHOCK] = {"shock", {&argument_piece, &argument_piece}},
    [ACT_RALLY] = {"rally", {&argument_piece, &argument_piece}},
    [ACT_ASSIGN] = {"assign", {&argument_piece, &argument_piece}},
    [ACT_HOLD] = {"hold", {&argument_piece}},
    [ACT_END] = {.name = "end"},
    [ACT_ROLL] = {"roll", {&argument_die}},
    [ACT_CHITS] = {"chits", {&argument_number}},
    [ACT_DRAW] = {"draw", {&argument_piece}},
    [ACT_MARCH] = {"march", {&argument_piece, &argument_hex}},
};

static bool parse_plain(const Scenario *scenario, const State *state, const char *text,
                        ActionList *steps, Text *why) {
    Action parsed[COMMAND_STEP_LIMIT];
    ActionList list = {.items = parsed, .capacity = COMMAND_STEP_LIMIT};
    bool sound = grammar_parse(verbs, scenario, text, &list, why);
    for (int i = 0; sound && i < list.count; i++) {
        Action action = parsed[min(i, COMMAND_STEP_LIMIT - 1)];
        if (action.kind == ACT_MARCH)
            sound = orders_plan_march(scenario, state, action.subject, action.object, steps, why);
        else
            action_put(steps, action);
    }
    return sound;
}

bool orders_parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                  Text *why) {
    Text copy = {0};
    text_add(&copy, text);
    char *rest = copy.chars;
    const char *verb = copy.failed || !rest ? NULL : word_next(&rest, " \t\r\n");
    int act = verb ? word_find(verb, WORDS(verbs[ACT_ORDER].name, verbs[ACT_INITIATIVE].name)) : -1;
    Action action;
    bool sound = act < 0 ? parse_plain(scenario, state, text, steps, why)
                         : orders_parse_order(scenario, act, rest, &action, why);
    if (sound && act >= 0)
        action_put(steps, action);
    text_free(&copy);
    return sound;
}

void orders_format(const Scenario *scenario, const State *state, Action action, Text *out) {
    grammar_format(verbs, scenario, action, out);
    if (action.kind <= ACT_INITIATIVE)
        orders_format_order(scenario, action, out);
}
