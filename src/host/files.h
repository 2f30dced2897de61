#pragma once

#include "sandtable.h"

#include <stdbool.h>

SandtableReadFile read_file;
// For a command that asks several times: a pipe can be read only once, and a file may be edited.
SandtableReadFile read_file_once;
// Whether that has been asked for this file, by any name.
bool was_read(const char *path);

// Replaces a file all at once, so that a failure leaves the old one. These set errno if false.
bool save_file(const char *path, const char *text);
// For its owner's eyes alone.
bool save_private_file(const char *path, const char *text);
bool can_save(const char *path);
// Renames a finished file, durably.
bool put_in_place(const char *draft, const char *path);

// A pipe or a device, which is written to and never replaced.
bool is_stream(const char *path);
// False if either is NULL.
bool is_same_file(const char *one, const char *other);
