#pragma once

#include "sandtable.h"

#include <stdbool.h>

SandtableReadFile read_file;

// Saves the session's game, or says on standard error why it could not.
bool save_record(Sandtable *session, const char *path);
