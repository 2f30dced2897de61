// A scenario's own `house-rules`, which join the rulebook as switches and rules like any other.
#pragma once

#include "engine/clause.h"
#include "engine/scenario.h"

// house_rules.c
void house_rules_read(Scenario *scenario, const Node *list, Reader *reader);
// Once the switches are settled, puts those that are on into effect.
void house_rules_apply(Rulebook *book, Reader *reader);
json_t *house_rules_write(const Scenario *scenario);

// clauses.c
Clause clause_read(const Scenario *scenario, const Node *node, const char *title, Reader *reader);
json_t *clause_write(const Scenario *scenario, const Clause *clause);
// As a sentence of the rulebook.
void clause_say(const Scenario *scenario, const Clause *clause, Text *out);
// What clauses can ask and do in this rule set, for the editor.
json_t *hooks_describe(const Scenario *scenario);
