// A game as one self-contained text file. docs/records.md describes it.
#pragma once

#include "game/match.h"

enum { RECORD_FORMAT = 1, RECORD_MEBIBYTES = 64 };

#define RECORD_LIMIT ((SizeLimit){"a record", RECORD_MEBIBYTES})

// Anyone but the umpire gets a copy with only what they may know, which cannot be verified.
bool record_write(const Match *match, Viewer viewer, Text *out);
// For a store that keeps a game piece by piece: perhaps the heading, the steps from one on, and the
// position.
json_t *record_to_json(const Match *match, Viewer viewer, bool headed, size_t first_step);

static inline bool is_record(const Node *root) {
    return node_get(root, "record") != NULL;
}

// Replays the record. If these rules give another game than the one stored, `difference` says
// where, and the match keeps the stored log and goes on from the stored position.
Match *record_read(const Node *root, Text *difference, Faults *faults);
