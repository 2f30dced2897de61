#include "engine/ruleset.h"

extern const Ruleset cards_ruleset, corps_ruleset, brigades_ruleset, orders_ruleset, areas_ruleset;

const Ruleset *const rulesets[] = {&cards_ruleset,  &corps_ruleset, &brigades_ruleset,
                                   &orders_ruleset, &areas_ruleset, NULL};
