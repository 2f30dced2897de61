#pragma once

#include "lab/study.h"

// The reply of `lab`, from the tally of at least one game.
json_t *findings_from(const Study *study, const json_t *tally);

// answer.c: an effect in a sentence, and the whole of the findings in one.
json_t *answer_for_effect(const json_t *effect, const char *who, const char *where);
json_t *answer_for_defenders(const json_t *effect, const Study *study, const json_t *found);
json_t *answer_for_one_arm(const json_t *arm, const Scenario *scenario);
