// The names of things, in files, actions and sentences.
#include "engine/grammar.h"
#include "rules/brigades/brigades.h"

const char *const brigades_type_names[] = {
    "infantry", "cavalry", "dismounted-cavalry", "artillery", "horse-artillery", "leader", NULL};
const char *const brigades_change_names[] = {
    "line",       "supported-line", "field-column", "march-column", "limbered",
    "unlimbered", "mounted",        "dismounted",   "about",        NULL};
const char *const brigades_rating_names[] = {"fresh", "worn", "spent", NULL};
const char *const brigades_role_names[] = {"none",          "contact",  "support", "incidental",
                                           "participating", "attached", NULL};
const char *const brigades_shelter_names[] = {"open",      "hill",     "field", "woods",
                                              "rough",     "building", "fence", "wall",
                                              "fieldwork", "stream",   "road",  NULL};
const char *const brigades_result_names[] = {"repulsed",     "falters",     "checked", "struggle",
                                             "hard-pressed", "driven-back", "swept",   NULL};
const char *const brigades_mark_names[] = {
    "disordered", "damaged",  "low-on-ammunition", "waiting",      "resting",          "moved",
    "wheeled",    "formed",   "outflanking",       "climbing",     "breaking-through", "fled",
    "shaken",     "screened", "in-danger",         "owes-a-stand", "folded",           NULL};

static const ArgumentType argument_die = {
    .name = "die", .words = WORDS("1", "2", "3", "4", "5", "6", "7", "8", "9", "10")};
static const ArgumentType argument_change = {.name = "formation", .words = brigades_change_names};
static const ArgumentType argument_manner = {
    .name = "manner", .words = WORDS("direct", "wheel"), .optional = true};
static const ArgumentType argument_yes_no = {.name = "yes-no", .words = WORDS("no", "yes")};
static const ArgumentType argument_rating = {.name = "rating", .words = brigades_rating_names};
static const ArgumentType argument_party = {.name = "party",
                                            .words = WORDS("attacker", "defender")};
static const ArgumentType argument_ground = {
    .name = "ground",
    .words = WORDS("a hill", "a field", "woods", "rough ground", "buildings", "a fence", "a wall",
                   "fieldworks", "a stream", "a road")};
static const ArgumentType argument_type = {.name = "type",
                                           .words =
                                               WORDS("infantry", "cavalry", "dismounted cavalry",
                                                     "artillery", "horse artillery", "leader")};
static const ArgumentType argument_order = {
    .name = "order", .words = WORDS("line", "supported line", "field column", "march column")};

static void say_objective(const Scenario *scenario, int objective, Text *out) {
    text_add(out, scenario->setup->objectives[objective].name);
}

static void say_points(const Scenario *scenario, int hundredths, Text *out) {
    say_hundredths(hundredths, out);
    text_add(out, hundredths == WHOLE ? " point" : " points");
}

static const ArgumentType argument_points = {.name = "points", .say = say_points};
static const ArgumentType argument_objective = {.name = "objective", .say = say_objective};

const ArgumentType *const brigades_argument_types[] = {
    &argument_number,  &argument_points, &argument_piece,     &argument_side,   &argument_inches,
    &argument_degrees, &argument_place,  &argument_rating,    &argument_party,  &argument_ground,
    &argument_type,    &argument_order,  &argument_objective, &argument_signed, NULL};

const FrameKind brigades_frame_kinds[STEP_OVER + 1] = {
    [STEP_MANOEUVRE] = {"manoeuvre", {{"unit", &argument_piece}}},
    [STEP_MOVE] = {.name = "move"},
    [STEP_PURSUE] = {"pursue", {{"unit", &argument_piece}, {"guns", &argument_piece}}},
    [STEP_AIM] = {"aim", {{"side", &argument_side}}},
    [STEP_FIRE] = {"fire", {{"at", &argument_piece}, {"side", &argument_side}}},
    [STEP_LEADER_SHOT] = {"leader-under-fire",
                          {{"unit", &argument_piece}, {"side", &argument_side}}},
    [STEP_LEND] = {"lend", {{"unit", &argument_piece}, {"to", &argument_piece}}},
    [STEP_ATTACK_ROLL] = {"attack-roll",
                          {
                              {"at", &argument_piece},
                          }},
    [STEP_DEFENCE_ROLL] = {"defence-roll", {{"at", &argument_piece}, {"against", &argument_die}}},
    [STEP_LEADER_ROUT] = {"leader-in-rout", {{"unit", &argument_piece}}},
    [STEP_BREAKTHROUGH] = {"breakthrough", {{"past", &argument_piece}, {"must", &argument_yes_no}}},
};

static const Verb verbs[ACT_COUNT + 1] = {
    [ACT_ROLL] = {"roll", {&argument_die}},
    [ACT_MOVE] = {"move", {&argument_piece, &argument_place}},
    [ACT_GO] = {"go", {&argument_piece, &argument_place}},
    [ACT_ADVANCE] = {"advance", {&argument_piece, &argument_inches}},
    [ACT_WHEEL] = {"wheel", {&argument_piece, &argument_degrees}},
    [ACT_FORM] = {"form", {&argument_piece, &argument_change}},
    [ACT_ATTACH] = {"attach", {&argument_piece, &argument_piece}},
    [ACT_HOLD] = {"hold", {&argument_piece}},
    [ACT_CHARGE] = {"charge", {&argument_piece, &argument_piece, &argument_manner}},
    [ACT_SUPPORT] = {"support", {&argument_piece, &argument_piece}},
    [ACT_MELEE] = {"melee", {&argument_piece, &argument_piece}},
    [ACT_AIM] = {"aim", {&argument_piece, &argument_piece}},
    [ACT_END] = {.name = "end"},
    [ACT_FIRE] = {.name = "fire"},
    [ACT_LEND] = {"lend", {&argument_number}},
    [ACT_PURSUE] = {.name = "pursue"},
    [ACT_BREAK_THROUGH] = {"break-through", {&argument_piece}},
    [ACT_GO_ON] = {.name = "go-on"},
    [ACT_HALT] = {.name = "halt"},
};

bool brigades_parse(const Scenario *scenario, const State *state, const char *text,
                    ActionList *steps, Text *why) {
    return grammar_parse(verbs, scenario, text, steps, why);
}

void brigades_format(const Scenario *scenario, const State *state, Action action, Text *out) {
    grammar_format(verbs, scenario, action, out);
}
