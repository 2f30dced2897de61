// House rules as named switches, some of which need or exclude others.
#pragma once

#include "engine/rulebook.h"

bool switches_declare(Rulebook *book, const Node *source, Reader *reader);

void switch_choose(Rulebook *book, const char *name, bool on, Chooser chooser, Location location,
                   Diagnostics *diagnostics);
// A scenario's `switches`.
void switches_read(Rulebook *book, const Node *node, Reader *reader);

// Makes the switches agree with each other, and so decides which rules are in force.
void switches_settle(Rulebook *book, Diagnostics *diagnostics);

// Those that differ from the default, or all.
json_t *switches_write(const Rulebook *book, bool all);
json_t *switches_that_are_on(const Rulebook *book);
