// A ruling is declared integer facts and a total. Every modifier reaches the total through
// `ruling_modify`, so previews, the log, play and the computer players cannot disagree.
#pragma once

#include "base/numbers.h"
#include "engine/clause.h"
#include "engine/event.h"

enum { FACT_LIMIT = 14 };

typedef struct {
    const char *name;
    const char *const *words; // the names of its values; NULL for a number
    bool decimal;             // it is kept in hundredths
    bool list;                // it is the last fact, and takes all further values up to a zero
    bool fine;                // it is kept in thousandths
    bool yes_no;
    bool by_piece;     // it has a value for each piece, in `of_pieces` from the index that it holds
    const char *group; // facts of one group are reported together, under its name
} Fact;

// The first fact is the total that decides.
typedef struct RulingKind {
    int fact_count;
    const Fact *facts;
} RulingKind;

struct Ruling {
    const RulingKind *kind;
    const Rulebook *book;
    Sink *sink;
    int32_t facts[FACT_LIMIT];
    const int8_t *of_pieces;
    int side;        // that acts
    Secrecy secrecy; // of its modifiers
    bool amended;
};

// Whether the modifier counted: it is not zero, and its rule is in force.
static inline bool ruling_modify(Ruling *ruling, int fact, int rule, int amount) {
    if (amount == 0 || !in_force(ruling->book, rule))
        return false;
    ruling->facts[fact] += amount;
    return true;
}

#define MODIFY_FACT(ruling, fact, rule_index, by, ...)                                             \
    (ruling_modify((ruling), (fact), (rule_index), (by))                                           \
         ? REPORT((ruling)->sink, .kind = EVENT_MODIFIER, .rule = (rule_index),                    \
                  .amount = (by) * ((ruling)->kind->facts[fact].decimal ? 1 : WHOLE), __VA_ARGS__) \
         : (void)0)
// MODIFY(&ruling, RULE_WOODS, -1, "{piece} is in woods", target)
#define MODIFY(ruling, rule_index, by, ...)                                                        \
    MODIFY_FACT(ruling, 0, rule_index, by, .says = __VA_ARGS__)

// Keeps a total that counts along a list of words on that list.
void ruling_keep_in_bounds(Ruling *ruling, int fact);

// The user's own house rules hook in here. A rule set asks `has_clauses` first only where a ruling
// would otherwise not be needed.
static inline bool has_clauses(const Rulebook *book) {
    return book->clause_count > 0;
}

void ruling_add_clauses(Ruling *ruling);
int ruling_change_result(const Ruling *ruling, int result, Sink *sink);
// False, with a refusal, if a clause forbids the action.
bool ruling_allows(const Ruling *ruling, Sink *sink);

// Adds their modifiers, once. Closing does it too.
static inline void ruling_amend(Ruling *ruling) {
    if (ruling->book && has_clauses(ruling->book) && !ruling->amended)
        ruling_add_clauses(ruling);
    ruling->amended = true;
}

// A result, as an index of the hook's results, after they have had their say.
static inline int ruling_result(const Ruling *ruling, int result, Sink *sink) {
    return has_clauses(ruling->book) ? ruling_change_result(ruling, result, sink) : result;
}

// Reports the facts, and gives the total.
static inline int ruling_close(Ruling *ruling) {
    ruling_amend(ruling);
    if (ruling->sink && ruling->sink->hear_ruling)
        ruling->sink->hear_ruling(ruling->sink, ruling);
    return ruling->facts[0];
}
