// What `lab` and `merge` share.
#pragma once

#include "cli/cli.h"

// lab_output.c
// False after a complaint that a file cannot be written, or would replace another of the command.
bool check_outputs(const Invocation *call);
// Tells the findings of a part, writes any report, and gives the exit status. The part itself goes
// into the JSON if it is not the whole.
int conclude(const Invocation *call, const json_t *part, bool whole, double seconds);

// lab_text.c
void say_findings(const json_t *findings);
void say_progress(int done, int games, double seconds_left);
