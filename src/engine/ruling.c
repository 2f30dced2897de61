// Puts a ruling to the clauses of the user's house rules.
#include "engine/ruling.h"

static bool holds(const Condition *condition, const Ruling *ruling) {
    int value = condition->fact == FACT_OF_SIDE ? ruling->side : ruling->facts[condition->fact];
    return condition->words ? condition->words >> value & 1
                            : value >= condition->lowest && value <= condition->highest;
}

static bool applies(const Clause *clause, const Ruling *ruling) {
    bool all = clause->hook->kind->facts == ruling->kind->facts;
    for (int i = 0; all && i < clause->condition_count; i++)
        all = holds(&clause->conditions[i], ruling);
    return all;
}

void ruling_add_clauses(Ruling *ruling) {
    for (int i = 0; i < ruling->book->clause_count; i++) {
        const Clause *clause = &ruling->book->clauses[i];
        if (clause->adds == 0 || !applies(clause, ruling))
            continue;
        MODIFY_FACT(ruling, clause->hook->total, clause->rule, clause->adds,
                    .secrecy = ruling->secrecy, .ruling = ruling, .says = clause->says);
        ruling_keep_in_bounds(ruling, clause->hook->total);
    }
}

bool ruling_allows(const Ruling *ruling, Sink *sink) {
    for (int i = 0; i < ruling->book->clause_count; i++) {
        const Clause *clause = &ruling->book->clauses[i];
        if (clause->forbids && applies(clause, ruling))
            return REFUSE(sink, clause->rule, clause->says_refusal);
    }
    return true;
}

int ruling_change_result(const Ruling *ruling, int result, Sink *sink) {
    for (int i = 0; i < ruling->book->clause_count; i++) {
        const Clause *clause = &ruling->book->clauses[i];
        if (!clause->says_change[result] || !applies(clause, ruling))
            continue;
        REPORT(sink, .rule = clause->rule, .ruling = ruling, .says = clause->says_change[result]);
        result = clause->becomes[result];
    }
    return result;
}

void ruling_keep_in_bounds(Ruling *ruling, int fact) {
    const char *const *words = ruling->kind->facts[fact].words;
    int last = 0;
    while (words && words[last + 1])
        last++;
    ruling->facts[fact] = words ? max(0, min(ruling->facts[fact], last)) : ruling->facts[fact];
}
