// A game as one self-contained text file. docs/records.md describes it.
#pragma once

#include "match/match.h"

// The scenario and the position fit in what the steps leave of a record.
enum { RECORD_FORMAT = 1, RECORD_MEBIBYTES = 64, STEPS_MEBIBYTES = 40 };

#define RECORD_LIMIT ((SizeLimit){"a record", RECORD_MEBIBYTES})
// A game that has been acknowledged has to open again, even one that outgrew a file.
#define STORED_RECORD_LIMIT ((SizeLimit){"a stored game", 1024})

// Anyone but the umpire gets a copy with only what they may know, which cannot be verified.
bool record_write(const Match *match, Viewer viewer, Text *out);
// For a store that keeps a game piece by piece: perhaps the heading, the steps from one on, and the
// position.
json_t *record_to_json(const Match *match, Viewer viewer, bool headed, size_t first_step);

// No fewer bytes than the last step takes in a record, as YAML or as JSON.
size_t record_last_step_size(const Match *match);
// Refuses the steps after the first so many, if they would make the game outgrow a record.
bool record_has_room(const Match *match, size_t steps, Refusal *refusal);

static inline bool is_record(const Node *root) {
    return node_get(root, "record") != NULL;
}

// Replays the record. If these rules give another game than the one stored, `difference` says
// where, and the match keeps the stored log and goes on from the stored position.
Match *record_read(const Node *root, Text *difference, Diagnostics *diagnostics);
