// Keeps the file of `play --save` up to date.
#pragma once

#include "cli/saves.h"

typedef struct {
    Saves *saves;
    const char *path; // NULL if there is none
    bool unattended;  // the computer plays both sides and rolls the dice
    double due;       // when an unattended game is next saved
} Autosave;

// Each is false, after a complaint, if the game is not in the file and play should stop.
bool autosave_begin(Autosave *autosave);
bool autosave_step(Autosave *autosave);
bool autosave_end(Autosave *autosave);
