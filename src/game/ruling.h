// A ruling is declared integer facts and a total. Every modifier reaches the total through
// `ruling_modify`, so previews, the log, play and the computer players cannot disagree.
#pragma once

#include "game/event.h"
#include "game/rulebook.h"

enum { FACT_LIMIT = 12 };

typedef struct {
    const char *name;
    const char *const *words; // the names of its values; NULL for a number
} Fact;

// The first fact is the total.
typedef struct {
    int fact_count;
    const Fact *facts;
} RulingKind;

struct Ruling {
    const RulingKind *kind;
    const Rulebook *book;
    Sink *sink;
    int32_t facts[FACT_LIMIT];
};

// Whether the modifier counted: it is not zero, and its rule is in force.
static inline bool ruling_modify(Ruling *ruling, int rule, int amount) {
    if (amount == 0 || !in_force(ruling->book, rule))
        return false;
    ruling->facts[0] += amount;
    return true;
}

// MODIFY(&ruling, RULE_WOODS, -1, "{piece} is in woods", target)
#define MODIFY_MEASURED(ruling, rule_index, by, measured, ...)                                     \
    (ruling_modify((ruling), (rule_index), (by))                                                   \
         ? REPORT((ruling)->sink, .kind = EVENT_MODIFIER, .rule = (rule_index), .amount = (by),    \
                  .measure = (measured), .says = __VA_ARGS__)                                      \
         : (void)0)
#define MODIFY(ruling, rule_index, by, ...)                                                        \
    MODIFY_MEASURED(ruling, rule_index, by, (Measure){0}, __VA_ARGS__)

// Reports the facts, and gives the total.
static inline int ruling_close(const Ruling *ruling) {
    if (ruling->sink && ruling->sink->hear_ruling)
        ruling->sink->hear_ruling(ruling->sink, ruling);
    return ruling->facts[0];
}
