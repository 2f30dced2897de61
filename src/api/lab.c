// The lab as several requests, so that a caller can spread the games over threads and machines.
#include "api/api.h"

#include "lab/findings.h"
#include "lab/report.h"
#include "lab/tally.h"
#include "lab/trial.h"

typedef json_t *Work(const Sandtable *session, const json_t *request);

// The session keeps its last study, since a run asks about the same one many times.
static json_t *with_study(Sandtable *session, const json_t *request, Work *work) {
    json_t *fields = study_fields_of(request), *failed = NULL;
    if (!session->study || !json_equal(fields, session->study->request)) {
        study_free(session->study);
        session->study = request_study(session, request, &failed);
    }
    json_decref(fields);
    return session->study ? work(session, request) : failed;
}

// Its threads are the caller's to use, and it has no clock, so that every game repeats.
static SandtableHost lab_host(const Sandtable *session) {
    return (SandtableHost){.context = session->host.context,
                           .stopped = session->host.stopped,
                           .consult = session->host.consult};
}

static json_t *describe(const Sandtable *session, const json_t *request) {
    return json_pack("{sO so ss}", "study", session->study->request, "fingerprint",
                     study_fingerprint(session->study), "heading", trial_csv_heading);
}

static json_t *play(const Sandtable *session, const json_t *request) {
    SandtableHost host = lab_host(session);
    Text rows = {0};
    Trial trial = {number_at(request, "first"), number_at(request, "count"),
                   true_at(request, "mapped"), true_at(request, "rows") ? &rows : NULL, &host};
    json_t *tally = trial_play(session->study, &trial), *text = string_from(&rows);
    if (tally)
        return json_pack("{so so}", "tally", tally, "rows", text);
    json_decref(text);
    const Player *players = session->study->players;
    return failure("%s", host.stopped && host.stopped(host.context)
                             ? "the games were stopped"
                             : player_failure(players[players[0] != PLAYER_BOT]));
}

static json_t *sum_of(const json_t *request) {
    json_t *sum = json_object(), *tally = NULL;
    EACH_JSON(tally, json_object_get(request, "tallies"))
        tally_add(sum, tally);
    return sum;
}

// Adds the report to the reply, as data and as a page.
static bool put_report(const Sandtable *session, const json_t *request, json_t *reply) {
    SandtableHost host = lab_host(session);
    json_t *findings = json_object_get(reply, "findings"), *battle = NULL,
           *data = report_data(session->study, json_object_get(reply, "tally"), findings, &host);
    EACH_JSON(battle, json_object_get(data, "battles"))
        put(battle, "game", describe_game(session->study->scenarios[battle_index][0]));
    json_object_set(data, "findings", findings);
    put_unless_zero(data, "missing", number_at(request, "missing"));
    put(reply, "report_data", data);
    put(reply, "report", data ? report_page(data) : NULL);
    return string_at(reply, "report") != NULL;
}

static json_t *sum_up(const Sandtable *session, const json_t *request) {
    json_t *tally = sum_of(request);
    if (number_at(tally, "games") <= 0) {
        json_decref(tally);
        return failure("give the \"tallies\" of at least one game");
    }
    json_t *reply =
        json_pack("{so so}", "findings", findings_from(session->study, tally), "tally", tally);
    if (!true_at(request, "report") || put_report(session, request, reply))
        return reply;
    json_decref(reply);
    return failure("the report could not be put together");
}

// clang-format off
#define STUDY_FIELDS SOURCE_FIELDS, {"scenarios", AS_LIST}, {"players", AS_TEXTS}, {"seed", AS_SEED}, \
    {"confirm", AS_TEXT}, {"compare", AS_TEXT}, {"rank", AS_FLAG}, {"sweep", AS_TEXT}, {"arms", AS_TEXTS}
// clang-format on

static json_t *api_study(Sandtable *session, const json_t *request) {
    return with_study(session, request, describe);
}

const Operation op_study = {"study", api_study, NEEDS_NO_GAME, TAKES(STUDY_FIELDS)};

static json_t *api_trial(Sandtable *session, const json_t *request) {
    return with_study(session, request, play);
}

const Operation op_trial = {"trial", api_trial, NEEDS_NO_GAME,
                            TAKES(STUDY_FIELDS, {"first", AS_COUNT}, {"count", AS_COUNT},
                                  {"mapped", AS_FLAG}, {"rows", AS_FLAG})};

static json_t *api_findings(Sandtable *session, const json_t *request) {
    return with_study(session, request, sum_up);
}

const Operation op_findings = {
    "findings", api_findings, NEEDS_NO_GAME,
    TAKES(STUDY_FIELDS, {"tallies", AS_LIST}, {"report", AS_FLAG}, {"missing", AS_COUNT})};
