#include "game/ruleset.h"

extern const Ruleset cards_ruleset;

const Ruleset *const rulesets[] = {&cards_ruleset, NULL};
