#pragma once

#include "engine/ruleset.h"

// Makes an event's sentence. Each gap takes the next of its numbers: {piece} or the name of any
// other type of argument says it, and {die|dice} gives "1 die" or "3 dice".
void narrate(const Scenario *scenario, const Event *event, Text *out);

// The same for a sentence that belongs to no rule: SAY(scenario, out, "{side} wins.", side)
#define SAY(scenario, out, ...) narrate((scenario), &(Event){.says = __VA_ARGS__}, (out))
