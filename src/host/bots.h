// Outside programs that take a seat. Each reads a view as a line of JSON, and writes an action.
#pragma once

#include "base/json.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    const json_t *commands; // one for both sides, or one for each
    pid_t processes[2];
    FILE *lines[2]; // NULL until the side first moves
    char *answer;
    size_t room;
} Bots;

// For SandtableHost, whose context must then start with the Bots.
const char *bots_consult(void *context, int side, const char *view);
void bots_dismiss(Bots *bots);
