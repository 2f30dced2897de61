// Sets up games from a few lines of YAML, and checks what the rules say in them.
#pragma once

#include "ai/decide.h"
#include "engine/state.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused)
// A test under the id of its rule.
#define RULE(id, test)                                                                             \
    { .name = (id), .test_func = (test) }

enum { BASE_RULES = 1, HOUSE_RULES = 2 };
void assert_tests_cover(const Rulebook *book, int which, const struct CMUnitTest *tests, int count);

// Both fail the test if the scenario has a fault.
Scenario *load(const char *yaml, const Overrides *overrides);
Scenario *load_bundled(const char *id, const Overrides *overrides);

// The game that the functions below act on, with manual dice. It replaces the last one.
Match *start(const char *format, ...) FORMATS(1, 2);
int finish(void **unused);

// Each command must be accepted.
void act(const char *command);
// Die faces, separated by spaces.
void roll(const char *faces);
// The rule must refuse it, and the game must stay as it was.
void assert_refused(const char *command, const char *rule);
// How often the log names a rule.
int told(const char *rule);
const char *to_move(void);

// The position's entry for a unit, as compact JSON with single quotes and without id or side.
const char *unit(const char *id);
// The same for a key of the position's `state`.
const char *state_of(const char *key);
// The modifiers of an action taken now, such as "base.range+4 base.woods-1".
const char *modifiers(const char *action);

// One fact of its ruling, and the exact chance of a result, as compact JSON.
const char *fact(const char *action, const char *name);
const char *chance(const char *action, const char *result);

// The same as `odds` gives them, out of turn: a fact, and the modifiers such as "base.combat+2".
const char *odds_fact(const char *action, const char *name);
const char *odds_reasons(const char *action);
const char *odds_chance(const char *action, const char *result);
// The texts of `quick`'s decisions, up to the first roll or the end of its turn.
const char *quick_plan(void);

void assert_contains(const char *text, const char *part);
#define assert_unit(id, part) assert_contains(unit(id), (part))
