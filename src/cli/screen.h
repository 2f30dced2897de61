// Whose eyes the terminal is for. Two people at one keyboard must not see each other's secrets.
#pragma once

#include "cli/cli.h"

typedef struct {
    Sandtable *session;
    FILE *out;          // NULL when nobody is watching
    const char *viewer; // a side, "spectator" or "umpire"
    json_t *told;       // for each viewer, the number of steps that he has been told of
} Screen;

// Tells the viewer what he has not heard, in a game that has so many steps.
void screen_catch_up(Screen *screen, json_int_t steps);
// Clears the screen, and waits until a side is alone at it. False at the end of the input.
bool screen_hand_over(Screen *screen, const char *viewer, json_int_t steps);
