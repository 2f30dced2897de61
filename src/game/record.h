// A game as one self-contained text file. docs/records.md describes it.
#pragma once

#include "game/match.h"

// The steps may take half of a record. The scenario and the position fit in the rest.
enum { RECORD_FORMAT = 1, RECORD_MEBIBYTES = 512, STEPS_MEBIBYTES = RECORD_MEBIBYTES / 2 };

#define RECORD_LIMIT ((SizeLimit){"a record", RECORD_MEBIBYTES})

// Anyone but the umpire gets a copy with only what they may know, which cannot be verified.
bool record_write(const Match *match, Viewer viewer, Text *out);
// For a store that keeps a game piece by piece: perhaps the heading, the steps from one on, and the
// position.
json_t *record_to_json(const Match *match, Viewer viewer, bool headed, size_t first_step);

// No fewer bytes than the last step takes in a record, as YAML or as JSON.
size_t record_last_step_size(const Match *match);
// Refuses a game that has outgrown a record.
bool record_has_room(const Match *match, Refusal *refusal);

static inline bool is_record(const Node *root) {
    return node_get(root, "record") != NULL;
}

// Replays the record. If these rules give another game than the one stored, `difference` says
// where, and the match keeps the stored log and goes on from the stored position.
Match *record_read(const Node *root, Text *difference, Faults *faults);
