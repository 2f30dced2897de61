// The requests behind sandtable_request. Each gives the fields of its reply, or a failure.
#pragma once

#include "ai/decide.h"
#include "engine/scenario.h"
#include "lab/study.h"
#include "sandtable.h"

struct Sandtable {
    SandtableReadFile *read_file;
    SandtableHost host;
    Match *match;
    Workspace workspace; // of its computer players
    Study *study;
    char *reply;
};

// The request holds only the fields that its operation declares, each of the right type and none
// of them null. There is a game if the operation needs one.
typedef json_t *Handler(Sandtable *session, const json_t *request);

typedef enum {
    AS_TEXT,
    AS_COUNT,
    AS_FLAG,
    AS_TEXTS,
    AS_LIST,
    AS_OBJECT,
    AS_SOURCE, // the name of a scenario, or an object with DOCUMENT_FIELDS
    AS_SEED,   // The handler checks it, since its form depends on the dice.
} RequestType;

typedef struct {
    const char *name;
    RequestType type;
} RequestField;

typedef struct {
    const char *name;
    Handler *handle;
    enum { NEEDS_NO_GAME, NEEDS_GAME } needs;
    const RequestField *fields; // NULL if it takes none
} Operation;

// clang-format off
#define TAKES(...) (const RequestField[]){__VA_ARGS__, {0}}
#define DOCUMENT_FIELDS {"scenario", AS_TEXT}, {"file", AS_TEXT}, {"encoding", AS_TEXT}, {"text", AS_TEXT}
#define OVERRIDE_FIELDS {"on", AS_TEXTS}, {"off", AS_TEXTS}, {"set", AS_TEXTS}
#define SOURCE_FIELDS DOCUMENT_FIELDS, OVERRIDE_FIELDS
#define SIDE_FIELD {"side", AS_TEXT}
// These are the fields that describe_view reads.
#define VIEW_FIELDS {"brief", AS_FLAG}, {"since", AS_COUNT}, {"base", AS_COUNT}
// clang-format on

extern const Operation op_scenarios, op_rules, op_check, op_odds;                    // library.c
extern const Operation op_new, op_load, op_game, op_position, op_record, op_history; // game.c
extern const Operation op_status, op_act, op_decide, op_hint, op_preview, op_undo, op_news,
    op_luck;                                                     // moves.c
extern const Operation op_view;                                  // view.c
extern const Operation op_seat;                                  // seat.c
extern const Operation op_correct, op_resign, op_nonce;          // umpire.c
extern const Operation op_forms, op_draft, op_export, op_import; // workshop.c
extern const Operation op_study, op_trial, op_findings;          // lab.c

// fields.c. Parts a request into the fields that are `taken` and the names of those `ignored`.
// Gives a failure if one that is taken has the wrong type, and otherwise NULL.
json_t *request_sort_fields(const RequestField *fields, json_t *request, json_t *taken,
                            json_t *ignored);
// Lists those of the fields that the request has in the reply's "ignored", and gives the reply.
json_t *reply_ignoring(json_t *reply, const json_t *request, const RequestField *fields);

// moves.c
bool may_move(const Match *match, Viewer viewer, Refusal *refusal);

// view.c. A view is drawn from what one viewer `knows`, as one who `faces` the table sees it. It
// has the actions of the one who `plays`, and the log of the one who `reads`.
typedef struct {
    Viewer knows, faces, plays, reads;
} Outlook;

static inline Outlook outlook_of(Viewer viewer) {
    return (Outlook){viewer, viewer, viewer, viewer};
}

json_t *describe_view(const Match *match, size_t steps, Outlook outlook, const json_t *request);

// replies.c. Those that take a refusal or faults free them.
json_t *failure(const char *format, ...) FORMATS(1, 2);
json_t *failure_refused(Refusal *refusal);
json_t *failure_diagnosed(Diagnostics *diagnostics, const char *file);
json_t *describe_scenario(const Scenario *scenario);
// The same, with its board and the switches that are on.
json_t *describe_game(const Scenario *scenario);
// Who is to move, and what the viewer has been told since a step.
json_t *describe_news(const Match *match, size_t first_step, Viewer viewer);
// The reply of `odds`, also for an illegal action.
json_t *reply_odds(json_t *odds, Refusal *refusal);

// inputs.c. Each records a fault if it fails.
// The request's `text`, or else the bundled scenario or file that it names.
char *request_bytes(const Sandtable *session, const json_t *request, size_t *size,
                    Diagnostics *diagnostics);
// The encoding of those bytes, or NULL if they are a file's and the request names none.
const char *request_encoding(const json_t *request);
const Node *request_document(const Sandtable *session, const json_t *request, Arena *arena,
                             Diagnostics *diagnostics);
const Node *request_scenario_document(const Sandtable *session, const json_t *request, Arena *arena,
                                      Diagnostics *diagnostics);
const char *request_source_name(const json_t *request);
Overrides request_overrides(const json_t *request);
Scenario *request_scenario(const Sandtable *session, const json_t *request,
                           const Overrides *overrides, Diagnostics *diagnostics);
// Leaves the viewer as it is if the request names no `side`.
bool request_viewer(const Match *match, const json_t *request, Viewer *viewer, Refusal *refusal);
// The steps taken at the request's `step`, or now. A side counts only those it has had word of.
bool request_steps(const Match *match, const json_t *request, size_t *steps, Refusal *refusal);
uint64_t request_seed(const json_t *request, Diagnostics *diagnostics);
void request_players(const json_t *request, Player fallback, Player players[SIDE_COUNT],
                     Diagnostics *diagnostics);

// study.c. Without a study, `failed` gets the reply.
Study *request_study(const Sandtable *session, const json_t *request, json_t **failed);
json_t *study_fields_of(const json_t *request);
