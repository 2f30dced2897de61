// The names of things, in files, actions and sentences.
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
    text_add(out, scenario->objectives[objective].name);
}

static void say_points(const Scenario *scenario, int hundredths, Text *out) {
    say_hundredths(hundredths, out);
    text_add(out, hundredths == WHOLE ? " point" : " points");
}

static const ArgumentType argument_points = {.name = "points", .say = say_points};
static const ArgumentType argument_objective = {.name = "objective", .say = say_objective};

const ArgumentType *const brigades_argument_types[] = {&argument_points,
                                                       &argument_inches,
                                                       &argument_degrees,
                                                       &argument_place,
                                                       &argument_rating,
                                                       &argument_party,
                                                       &argument_ground,
                                                       &argument_type,
                                                       &argument_order,
                                                       &argument_objective,
                                                       NULL};
