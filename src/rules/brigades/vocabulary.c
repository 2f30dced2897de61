// The names of things, in files, actions and sentences.
#include "game/grammar.h"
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

static const Noun noun_die = {.name = "die",
                              .words = WORDS("1", "2", "3", "4", "5", "6", "7", "8", "9", "10")};
static const Noun noun_change = {.name = "formation", .words = brigades_change_names};
static const Noun noun_manner = {
    .name = "manner", .words = WORDS("direct", "wheel"), .optional = true};
static const Noun noun_yes_no = {.name = "yes-no", .words = WORDS("no", "yes")};
static const Noun noun_rating = {.name = "rating", .words = brigades_rating_names};
static const Noun noun_party = {.name = "party", .words = WORDS("attacker", "defender")};
static const Noun noun_ground = {.name = "ground",
                                 .words = WORDS("a hill", "a field", "woods", "rough ground",
                                                "buildings", "a fence", "a wall", "fieldworks",
                                                "a stream", "a road")};
static const Noun noun_type = {.name = "type",
                               .words = WORDS("infantry", "cavalry", "dismounted cavalry",
                                              "artillery", "horse artillery", "leader")};
static const Noun noun_order = {
    .name = "order", .words = WORDS("line", "supported line", "field column", "march column")};

static void say_objective(const Scenario *scenario, int objective, Text *out) {
    text_add(out, scenario->setup->objectives[objective].name);
}

static void say_points(const Scenario *scenario, int hundredths, Text *out) {
    say_hundredths(hundredths, out);
    text_add(out, hundredths == WHOLE ? " point" : " points");
}

static const Noun noun_points = {.name = "points", .say = say_points};
static const Noun noun_objective = {.name = "objective", .say = say_objective};

const Noun *const brigades_nouns[] = {&noun_number,    &noun_points,  &noun_piece, &noun_side,
                                      &noun_inches,    &noun_degrees, &noun_place, &noun_rating,
                                      &noun_party,     &noun_ground,  &noun_type,  &noun_order,
                                      &noun_objective, &noun_signed,  NULL};

const FrameKind brigades_frame_kinds[STEP_OVER + 1] = {
    [STEP_MANOEUVRE] = {"manoeuvre", {{"unit", &noun_piece}}},
    [STEP_MOVE] = {.name = "move"},
    [STEP_PURSUE] = {"pursue", {{"unit", &noun_piece}, {"guns", &noun_piece}}},
    [STEP_AIM] = {"aim", {{"side", &noun_side}}},
    [STEP_FIRE] = {"fire", {{"at", &noun_piece}, {"side", &noun_side}}},
    [STEP_LEADER_SHOT] = {"leader-under-fire", {{"unit", &noun_piece}, {"side", &noun_side}}},
    [STEP_LEND] = {"lend", {{"unit", &noun_piece}, {"to", &noun_piece}}},
    [STEP_ATTACK_ROLL] = {"attack-roll",
                          {
                              {"at", &noun_piece},
                          }},
    [STEP_DEFENCE_ROLL] = {"defence-roll", {{"at", &noun_piece}, {"against", &noun_die}}},
    [STEP_LEADER_ROUT] = {"leader-in-rout", {{"unit", &noun_piece}}},
    [STEP_BREAKTHROUGH] = {"breakthrough", {{"past", &noun_piece}, {"must", &noun_yes_no}}},
};

static const Verb verbs[ACT_COUNT + 1] = {
    [ACT_ROLL] = {"roll", {&noun_die}},
    [ACT_MOVE] = {"move", {&noun_piece, &noun_place}},
    [ACT_GO] = {"go", {&noun_piece, &noun_place}},
    [ACT_ADVANCE] = {"advance", {&noun_piece, &noun_inches}},
    [ACT_WHEEL] = {"wheel", {&noun_piece, &noun_degrees}},
    [ACT_FORM] = {"form", {&noun_piece, &noun_change}},
    [ACT_ATTACH] = {"attach", {&noun_piece, &noun_piece}},
    [ACT_HOLD] = {"hold", {&noun_piece}},
    [ACT_CHARGE] = {"charge", {&noun_piece, &noun_piece, &noun_manner}},
    [ACT_SUPPORT] = {"support", {&noun_piece, &noun_piece}},
    [ACT_MELEE] = {"melee", {&noun_piece, &noun_piece}},
    [ACT_AIM] = {"aim", {&noun_piece, &noun_piece}},
    [ACT_END] = {.name = "end"},
    [ACT_FIRE] = {.name = "fire"},
    [ACT_LEND] = {"lend", {&noun_number}},
    [ACT_PURSUE] = {.name = "pursue"},
    [ACT_BREAK_THROUGH] = {"break-through", {&noun_piece}},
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
