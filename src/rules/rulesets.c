// The one list of rule sets, and the only place that joins each to its player.
#include "ai/policy.h"

extern const Ruleset cards_ruleset, corps_ruleset, brigades_ruleset, orders_ruleset, areas_ruleset;
extern const Policy cards_policy, corps_policy, brigades_policy, orders_policy, areas_policy;
extern Preparation cards_prepare, corps_prepare;
void orders_suggest(Scene *scene);

const Listing rulesets[] = {{&cards_ruleset, &cards_policy, .prepare = cards_prepare},
                            {&corps_ruleset, &corps_policy, .prepare = corps_prepare},
                            {&brigades_ruleset, .policy = &brigades_policy},
                            {&orders_ruleset, &orders_policy, .suggest = orders_suggest},
                            {&areas_ruleset, .policy = &areas_policy},
                            {0}};
