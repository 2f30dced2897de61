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

// The types of the request's fields have been checked, and there is a game if it needs one.
typedef json_t *Handler(Sandtable *session, const json_t *request);

Handler api_scenarios, api_rules, api_check, api_odds;                      // library.c
Handler api_new, api_load, api_game, api_position, api_record, api_history; // game.c
Handler api_status, api_act, api_decide, api_hint, api_preview, api_undo, api_news,
    api_luck;                                         // moves.c
Handler api_view;                                     // view.c
Handler api_seat;                                     // seat.c
Handler api_correct, api_resign, api_nonce;           // umpire.c
Handler api_forms, api_draft, api_export, api_import; // workshop.c
Handler api_study, api_trial, api_findings;           // lab.c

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
