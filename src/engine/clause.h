// One clause of a user's own house rule: under conditions over a ruling's facts, it adds a
// modifier, forbids the action or changes its result.
#pragma once

#include "engine/rulebook.h"

#include <stdint.h>

enum { NO_TOTAL = -1, FACT_OF_SIDE = -1, RESULT_LIMIT = 8 };

// What a rule set lets such clauses do to one kind of ruling.
typedef struct {
    const char *name, *title; // "battle", "a battle"
    const struct RulingKind *kind;
    int total; // the fact that a modifier adds to, or NO_TOTAL
    bool may_forbid;
    const char *const *results; // NULL if they cannot be changed
} Hook;

// A fact with words must be one of `words`, as bits. Any other must lie between the bounds.
typedef struct {
    int fact, lowest, highest;
    uint32_t words;
} Condition;

typedef struct Clause {
    const Hook *hook;
    int rule, condition_count;
    Condition *conditions;
    int adds;
    bool forbids;
    int becomes[RESULT_LIMIT];
    const char *says, *says_refusal, *says_change[RESULT_LIMIT]; // for the log
} Clause;

// A named switch of the user's.
typedef struct HouseRule {
    int governor;
    const char *text;       // NULL if the user gave none
    Setting *figures;       // like the rulebook's; those with a `line` override them
    const bool *leaves_out; // by rule
    int clause_count;
    Clause *clauses;
} HouseRule;
