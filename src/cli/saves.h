// Saves the game in play, and never over a file that holds anything else.
#pragma once

#include "cli/cli.h"

typedef struct {
    Sandtable *session;
    json_t *ours; // digests of the files that this sitting has opened or written
} Saves;

typedef enum {
    SAVE_DONE,
    SAVE_BEHIND, // the file has this game further on, and is left alone
    SAVE_FAILED  // after a complaint
} SaveResult;

// The game was loaded from this file, which it may therefore replace even after an undo.
void saves_adopt(Saves *saves, const char *path);
// Saves the copy of the "umpire", which is the whole game, or of the "spectator".
SaveResult save_game(Saves *saves, const char *path, const char *viewer);
// The same, with a complaint for SAVE_BEHIND too.
bool save_game_now(Saves *saves, const char *path, const char *viewer);
