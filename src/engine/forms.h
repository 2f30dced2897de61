// The editor's forms, made from the table of fields and from what the rule set's data file adds.
#pragma once

#include "engine/scenario.h"

// The scenario with nothing in it that a new battle starts from.
Scenario *forms_open_blank(const char *rules, Diagnostics *diagnostics);
json_t *forms_describe(const Scenario *blank);
