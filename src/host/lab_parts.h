// A part is what a shard or an unfinished run has played: its `study`, `fingerprint`, the `games`
// of the whole, those `from` and `to`, and their `tally`.
#pragma once

#include "host/client.h"

// Sets `failure` to a failed reply with this message, unless it has one already. Gives false.
bool lab_fail(json_t **failure, const char *format, ...) FORMATS(2, 3);

// These set `failure` if they give NULL or false.
json_t *part_read(const char *path, const char *encoding, json_t **failure);
bool part_save(const json_t *part, const char *path, json_t **failure);
// Adds a list of tallies to the part's own.
bool part_add(Sandtable *session, json_t *part, const json_t *tallies, json_t **failure);
// One part from the files of several, with the sum of their `seconds` and the number of games that
// are `missing`.
json_t *parts_merge(Sandtable *session, const json_t *paths, const char *encoding,
                    json_t **failure);

// The reply to `findings`.
json_t *part_findings(Sandtable *session, const json_t *part, bool report);
