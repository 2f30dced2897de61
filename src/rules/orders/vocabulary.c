// The names of things, in files, actions and sentences.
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
    &argument_kind, &argument_arm, &argument_ground, &argument_edge, &argument_type, NULL};
