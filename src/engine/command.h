// From a person's text to steps that the rules accept, or to the reason why not.
#pragma once

#include "engine/dispatch.h"

// `rule` is NULL where no rule refused: the text could not be read, for one.
typedef struct {
    const char *rule;
    Text text;
    Measure measure;
} Refusal;

typedef struct {
    Action steps[COMMAND_STEP_LIMIT];
    int count;
} Command;

// False, for `return refuse(...)`.
bool refuse(Refusal *refusal, const char *format, ...) FORMATS(2, 3);

// Several actions may be joined with `;`.
bool command_parse(const Scenario *scenario, const State *state, const char *text, Command *command,
                   Refusal *refusal);

// Whether step `index` may follow those before it, which `state` has had applied. All of a
// command's steps belong to `mover`, so that none is chosen after seeing a roll.
bool command_check(const Scenario *scenario, const State *state, const Command *command, int index,
                   Actor mover, Refusal *refusal);
