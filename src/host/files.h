#pragma once

#include "sandtable.h"

#include <stdbool.h>

SandtableReadFile read_file;
// For a command that asks several times: a pipe can be read only once, and a file may be edited.
SandtableReadFile read_file_once;

// Replaces a file all at once, so that a failure leaves the old one. Both set errno if false.
bool save_file(const char *path, const char *text);
bool can_save(const char *path);
// False if either is NULL.
bool is_same_file(const char *one, const char *other);

// Saves the session's game, or says on standard error why it could not.
bool save_record(Sandtable *session, const char *path);
